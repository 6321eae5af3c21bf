//! The command line: one file a command. Each reads its flags, calls a module below and picks a report.

mod asserts;
mod check;
mod doctor;
mod grading;
mod run;
mod shared;
mod sync;
mod verify;

use std::{path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand, ValueEnum};

use crate::{
    error::{Error, Result},
    i18n::Lang,
    kit::Kit,
    report::console::{self, BAD, PLAIN, paint},
};

#[derive(Parser)]
#[command(name = "grader", version, about = t!("help-grader"), long_about = None)]
struct Cli {
    #[command(flatten)]
    global: Global,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Args)]
struct Global {
    #[arg(long, global = true, value_name = "DIR", help = t!("help-kit"))]
    kit: Option<PathBuf>,
    #[arg(long, global = true, ignore_case = true, help = t!("help-lang"))]
    lang: Option<Lang>,
    #[arg(long, global = true, default_value = "auto", help = t!("help-color"))]
    color: Color,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = t!("help-check"))]
    Check(check::Args),
    #[command(about = t!("help-run"))]
    Run(run::Args),
    #[command(about = t!("help-sync"))]
    Sync(sync::Args),
    #[command(about = t!("help-asserts"))]
    Asserts(asserts::Args),
    #[command(about = t!("help-verify"))]
    Verify(verify::Args),
    #[command(about = t!("help-doctor"))]
    Doctor,
}

#[derive(Clone, Copy, ValueEnum)]
enum Color {
    Auto,
    Always,
    Never,
}

/// How a command ended, short of an error.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done = 0,
    NotPassed = 1,
    BadInput = 2,
    GraderFailed = 3,
}

impl Global {
    fn kit(&self) -> Result<Kit> {
        Kit::find(self.kit.as_deref())
    }
}

pub fn main() -> ExitCode {
    // Before parsing, since the help is translated too.
    language_asked_for().unwrap_or_else(Lang::of_system).select();
    let Cli { global, command } = Cli::parse();
    match global.color {
        Color::Auto => {}
        Color::Always => anstream::ColorChoice::Always.write_global(),
        Color::Never => anstream::ColorChoice::Never.write_global(),
    }
    let status = dispatch(&global, command).unwrap_or_else(|error| fail(&error));
    console::clear_status();
    ExitCode::from(status as u8)
}

/// Shows the error, and gives the status that goes with it.
fn fail(error: &Error) -> Status {
    console::err(&format!("{} {}\n", paint(BAD.bold(), &t!("error")), paint(PLAIN, &error.to_string())));
    Status::from(error)
}

fn dispatch(global: &Global, command: Command) -> Result<Status> {
    match command {
        Command::Check(args) => check::run(global, &args),
        Command::Run(args) => run::run(global, &args),
        Command::Verify(args) => verify::run(global, &args),
        Command::Sync(args) => sync::run(global, &args),
        Command::Asserts(args) => asserts::run(global, &args),
        Command::Doctor => doctor::run(),
    }
}

fn language_asked_for() -> Option<Lang> {
    let args: Vec<String> = std::env::args_os().map(|arg| arg.to_string_lossy().into_owned()).collect();
    let mut values = args.windows(2).filter_map(|pair| {
        if pair[0] == "--lang" { Some(&*pair[1]) } else { pair[1].strip_prefix("--lang=") }
    });
    Lang::from_str(values.next_back()?, true).ok()
}
