//! `grader verify`

use std::io::IsTerminal;

use super::{Global, Status, shared::Format};
use crate::{
    author::{
        self,
        verify::{self, Problem, Verification},
    },
    engine::{DEFAULT_SEED, Engine},
    error::Result,
    report::{
        console, json,
        verification::{self, json::Document},
    },
};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "NAME", help = t!("help-author-names"))]
    names: Vec<String>,
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED, help = t!("help-seed"))]
    seed: u64,
    #[arg(long, default_value = "text", help = t!("help-format"))]
    format: Format,
}

pub fn run(global: &Global, args: &Args) -> Result<Status> {
    let kit = global.kit()?;
    let names = author::chosen(&kit, &args.names)?;
    let engine = Engine::new()?;
    // In a log, a line for each exercise is progress enough.
    let is_watched = std::io::stderr().is_terminal();
    let mut all = Vec::new();
    for name in &names {
        let heading = format!("[{}/{}] {name}", all.len() + 1, names.len());
        if is_watched || args.format == Format::Json {
            console::status(&heading);
        }
        let found = verify::run(&engine, &kit, name, args.seed, &|done, total| {
            if is_watched {
                console::status(&format!(
                    "{heading} · {}",
                    t!("verify-progress", done = done, total = total)
                ));
            }
        });
        if args.format == Format::Text {
            console::out(&verification::exercise(&found));
        }
        all.push(found);
    }
    console::out(&match args.format {
        Format::Text => verification::total(&all),
        Format::Json => json::document(&Document::of(&all, args.seed)),
    });
    Ok(all.iter().map(status).max().unwrap_or(Status::Done))
}

fn status(found: &Verification) -> Status {
    match found.problems.last() {
        Some(Problem::Error(error)) => error.into(),
        _ if found.passed() => Status::Done,
        _ => Status::NotPassed,
    }
}
