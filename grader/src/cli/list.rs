//! `grader list`

use super::{
    Global, Status,
    shared::{self, Format},
};
use crate::{
    error::Result,
    learner::course::{self, Entry},
    report::{
        self,
        console::{self, FAINT, wrapped},
    },
};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value = "text", help = t!("help-format"))]
    format: Format,
}

pub fn run(global: &Global, args: &Args) -> Result<Status> {
    let kit = global.kit()?;
    let progress = shared::progress(&kit)?;
    let (entries, next) = (Entry::all(&kit, &progress)?, course::next(&kit, &progress, None));
    if args.format == Format::Json {
        console::out(&report::course::list_json(kit.manifest.kind, &entries, next));
        return Ok(Status::Done);
    }
    shared::require_exercises(&kit)?;
    let bar = report::course::progress_bar(course::solved_count(&kit, &progress), entries.len());
    let mut page = format!("{}\n{bar}\n", report::course::list(&entries, next));
    if entries.iter().any(|entry| entry.config.attempts.is_some()) {
        page += &wrapped(FAINT, 0, &t!("attempts-rule"));
    }
    page.extend(next.map(|name| wrapped(FAINT, 0, &t!("next-is", name = name))));
    console::out(&page);
    Ok(Status::Done)
}
