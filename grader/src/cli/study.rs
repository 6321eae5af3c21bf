//! `grader show`, `grader hint` and `grader solution`: what a learner reads about one exercise.

use super::{
    Global, Status,
    shared::{self, Work},
};
use crate::{
    error::Result,
    kit::{Kind, Kit},
    learner::{code, course::Entry, tools},
    report::{
        self,
        console::{self, FAINT, NOTICE, wrapped},
        solution::Comparison,
    },
};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = t!("help-name-or-next"))]
    name: Option<String>,
}

#[derive(clap::Args)]
pub struct SolutionArgs {
    #[command(flatten)]
    exercise: Args,
    #[arg(long, help = t!("help-give-up"))]
    give_up: bool,
}

pub fn show(global: &Global, args: &Args) -> Result<Status> {
    let kit = global.kit()?;
    let name = shared::exercise_meant(&kit, args.name.as_deref())?;
    let page = statement(&kit, &Entry::new(&kit, &shared::progress(&kit)?, name)?)?;
    console::out(&(page + &wrapped(FAINT, 0, &t!("statement-then", name = name))));
    Ok(Status::Done)
}

pub fn statement(kit: &Kit, entry: &Entry) -> Result<String> {
    let markdown = kit.exercise_folder(entry.name).translated_markdown("README")?;
    Ok(report::course::statement(entry, markdown.as_deref()))
}

pub fn hint(global: &Global, args: &Args) -> Result<Status> {
    let kit = global.kit()?;
    let name = shared::exercise_meant(&kit, args.name.as_deref())?;
    let mut progress = shared::progress(&kit)?;
    let mut entry = Entry::new(&kit, &progress, name)?;
    entry.take_hint(&mut progress)?;
    console::out(&hints(&kit, &entry, &t!("hint-again", name = name)));
    Ok(Status::Done)
}

/// `again` says how to get the next one.
pub fn hints(kit: &Kit, entry: &Entry, again: &str) -> String {
    let note = match entry.config.hints.len() {
        0 => return report::course::hints(entry),
        total if entry.record.hints < total => again.to_owned(),
        _ if kit.manifest.kind == Kind::Handout || entry.record.solved => t!("hint-last"),
        _ => format!("{} {}", t!("hint-last"), t!("hint-give-up", name = entry.name)),
    };
    format!("{}\n{}", report::course::hints(entry), wrapped(FAINT, 0, &note))
}

pub fn solution(global: &Global, args: &SolutionArgs) -> Result<Status> {
    let kit = global.kit()?;
    let name = shared::exercise_meant(&kit, args.exercise.name.as_deref())?;
    let exercise = kit.exercise(name)?;
    let solution = exercise.required_solution()?;
    let mut progress = shared::progress(&kit)?;
    if !progress.of(name).opens_solution(&exercise.config) {
        if !args.give_up {
            console::err(&wrapped(NOTICE, 0, &t!("solution-closed", name = name)));
            return Ok(Status::NotPassed);
        }
        progress.update(name, |record| record.gave_up = true)?;
    }
    let own = Work::of_learner(&kit, &exercise)?.sources;
    let mut files = Vec::new();
    for (path, text) in solution.reference.rust_files() {
        let is_root = path == solution.reference.root();
        let reference = if is_root { code::unmarked(solution)? } else { text.to_owned() };
        let reference = tools::formatted(&reference, exercise.edition).unwrap_or(reference);
        let own = if is_root { own.root_text() } else { own.text(path) };
        let (reference, own) = (code::without_scaffolding(&reference), own.map(code::without_scaffolding));
        files.push(Comparison { path, reference, own });
    }
    let remarks = solution.folder.translated_markdown("remarks")?;
    console::out(&report::solution::page(name, &files, remarks.as_deref()));
    Ok(Status::Done)
}
