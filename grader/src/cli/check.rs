//! `grader check`

use std::io::IsTerminal;

use serde::Serialize;

use super::{
    Global, Status,
    grading::{Checked, Grading, Say, Settings, Wanted},
    shared::{self, Whose},
};
use crate::{
    engine::Engine,
    error::{Error, Result},
    kit::{Kit, Scope, toml_file::Version},
    learner::{attempts::Attempts, course},
    parallel,
    report::{
        console::{self, FAINT, PLAIN, STRONG, paint, wrapped},
        json, junit, terminal,
    },
};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = t!("help-name-or-next"))]
    name: Option<String>,
    #[arg(long, conflicts_with_all = ["name", "file"], help = t!("help-all"))]
    all: bool,
    #[command(flatten)]
    whose: Whose,
    #[arg(long, help = t!("help-public"))]
    public: bool,
    #[command(flatten)]
    settings: Settings,
    #[arg(long, default_value = "text", help = t!("help-format"))]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Junit,
}

#[derive(Serialize)]
struct ExerciseJson<'a> {
    #[serde(flatten)]
    outcome: json::Exercise<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    attempts: Option<Attempts>,
}

impl<'a> From<&'a Checked> for ExerciseJson<'a> {
    fn from(checked: &'a Checked) -> Self {
        Self { outcome: (&checked.outcome).into(), attempts: checked.attempts }
    }
}

#[derive(Serialize)]
struct AllJson<'a> {
    version: Version,
    exercises: Vec<ExerciseJson<'a>>,
}

pub fn run(global: &Global, args: &Args) -> Result<Status> {
    let kit = global.kit()?;
    if args.all { every_exercise(&kit, args) } else { one_exercise(&kit, args) }
}

impl Args {
    fn scope(&self) -> Scope {
        if self.public { Scope::Public } else { Scope::All }
    }

    fn grading<'a>(&'a self, kit: &'a Kit, engine: &'a Engine, wanted: Wanted) -> Grading<'a> {
        Grading { kit, engine, settings: &self.settings, wanted, cancel: None, say: &Say::print }
    }
}

fn one_exercise(kit: &Kit, args: &Args) -> Result<Status> {
    let name = match args.name.as_deref() {
        None if !args.whose.is_learner() => {
            shared::exercise_here(kit).ok_or_else(|| Error::Input(t!("name-needed")))?
        }
        typed => shared::exercise_meant(kit, typed)?,
    };
    let exercise = kit.exercise(name)?;
    let engine = Engine::new()?;
    let work = args.whose.read(&engine, kit, &exercise)?;
    let wanted = if args.format == Format::Text { Wanted::Page } else { Wanted::Outcome };
    let checked = args.grading(kit, &engine, wanted).check(&exercise, &work, args.scope())?;
    match args.format {
        Format::Json => console::out(&json::document(&ExerciseJson::from(&checked))),
        Format::Junit => console::out(&junit::exercises([(name, Ok(&checked.outcome))])),
        Format::Text if checked.outcome.passed() && checked.record.as_ref().is_some_and(|it| it.solved) => {
            console::out(&what_next(kit, name, exercise.solution.is_some())?);
        }
        Format::Text => {}
    }
    Ok(checked.status())
}

fn what_next(kit: &Kit, name: &str, has_solution: bool) -> Result<String> {
    let progress = shared::progress(kit)?;
    let (solved, total) = (course::solved_count(kit, &progress), kit.names.len());
    let mut lines = vec![t!("solved-count", solved = solved, total = total)];
    lines.extend(course::next(kit, &progress, Some(name)).map(|next| t!("next-is", name = next)));
    let solution = if has_solution { wrapped(FAINT, 0, &t!("see-solution", name = name)) } else { "".into() };
    Ok(format!("\n{solution}{}", wrapped(FAINT, 0, &lines.join(" "))))
}

fn every_exercise(kit: &Kit, args: &Args) -> Result<Status> {
    shared::require_exercises(kit)?;
    let engine = Engine::new()?;
    let grading = args.grading(kit, &engine, Wanted::Verdict);
    let results = parallel::map(&kit.names, parallel::cores(), |name| {
        if std::io::stderr().is_terminal() {
            console::status(&t!("checking", name = name));
        }
        let exercise = kit.exercise(name)?;
        grading.check(&exercise, &args.whose.read(&engine, kit, &exercise)?, args.scope())
    });
    let checked: Vec<&Checked> = results.iter().flatten().collect();
    match args.format {
        Format::Json => {
            let exercises = checked.iter().map(|checked| (*checked).into()).collect();
            console::out(&json::document(&AllJson { version: Version, exercises }));
        }
        Format::Junit => {
            let outcomes = results.iter().map(|result| result.as_ref().map(|checked| &checked.outcome));
            console::out(&junit::exercises(kit.names.iter().map(String::as_str).zip(outcomes)));
        }
        Format::Text => console::out(&table(&checked, kit.names.len())),
    }
    // One broken exercise does not hide the others.
    for (name, result) in kit.names.iter().zip(&results) {
        if let Err(error) = result {
            let message = t!("labelled", label = name, text = error.to_string());
            console::err(&super::error_text(&message));
        }
    }
    let statuses = results.iter().map(|result| result.as_ref().map_or_else(Status::from, Checked::status));
    Ok(statuses.max().unwrap_or(Status::Done))
}

fn table(checked: &[&Checked], total: usize) -> String {
    let width = checked.iter().map(|it| it.outcome.exercise.chars().count()).max().unwrap_or(0);
    let mut text = String::new();
    for Checked { outcome, barred, .. } in checked {
        let note = match outcome.scope {
            _ if *barred => format!(" · {}", t!("status-exhausted")),
            Scope::Public => format!(" · {}", t!("public-tests").to_lowercase()),
            Scope::All => String::new(),
        };
        let name = paint(PLAIN, &format!("{:width$}", outcome.exercise));
        text += &format!("{name}  {}{}\n", terminal::total(outcome).trim_end(), paint(FAINT, &note));
    }
    let passed = checked.iter().filter(|it| it.status() == Status::Done).count();
    text + "\n" + &wrapped(STRONG, 0, &t!("passed-count", passed = passed, total = total))
}
