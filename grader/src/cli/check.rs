//! `grader check`

use super::{Global, Status, shared::Whose};
use crate::{
    engine::{DEFAULT_SEED, Engine},
    error::Result,
    kit::Scope,
    report::{
        console::{self, FAINT, wrapped},
        json,
        terminal::{self, Detail},
    },
};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = t!("help-name"))]
    name: String,
    #[command(flatten)]
    whose: Whose,
    #[arg(long, help = t!("help-public"))]
    public: bool,
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED, help = t!("help-seed"))]
    seed: u64,
    #[arg(short, long, help = t!("help-verbose"))]
    verbose: bool,
    #[arg(long, default_value = "text", help = t!("help-format"))]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

pub fn run(global: &Global, args: &Args) -> Result<Status> {
    let kit = global.kit()?;
    let exercise = kit.exercise(&args.name)?;
    let engine = Engine::new()?;
    let work = args.whose.read(&engine, &kit, &exercise)?;
    let suite = engine.suite(&exercise, if args.public { Scope::Public } else { Scope::All }, args.seed)?;
    let outcome = engine.grade(&suite, &work.sources, &work.options())?.revealing(exercise.config.reveal);
    match args.format {
        Format::Json => console::out(&json::document(&json::Exercise::from(&outcome))),
        Format::Text => {
            console::out(&terminal::outcome(
                &outcome,
                if args.verbose { Detail::Verbose } else { Detail::Brief },
            ));
            if outcome.scope == Scope::Public {
                console::out(&wrapped(
                    FAINT,
                    0,
                    &if args.public { t!("public-only") } else { t!("no-secret-tests") },
                ));
            }
        }
    }
    Ok(outcome.verdict().into())
}
