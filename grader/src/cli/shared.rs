//! What several commands have in common.

use std::path::{Path, PathBuf};

use clap::{
    ValueEnum,
    builder::{EnumValueParser, PossibleValue, TypedValueParser},
};

use super::Status;
use crate::{
    engine::{Engine, Options, Slow},
    error::{Error, Result},
    kit::{Exercise, Kit, Level},
    learner::{course, progress::Progress},
    outcome::Verdict,
    report::{console, words},
    sandbox::Isolation,
    sources::Sources,
    text::slug,
};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
}

/// Whose code a command takes: by default the learner's own, in the kit.
#[derive(clap::Args)]
pub struct Whose {
    #[arg(long, value_name = "PATH", help = t!("help-file"))]
    pub file: Option<PathBuf>,
    #[arg(long, conflicts_with = "file", help = t!("help-solution"))]
    pub solution: bool,
}

/// Reads a level as it is spelt too: `à compléter`.
#[derive(Clone)]
pub struct LevelParser;

impl TypedValueParser for LevelParser {
    type Value = Level;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        typed: &std::ffi::OsStr,
    ) -> std::result::Result<Level, clap::Error> {
        EnumValueParser::new().parse_ref(command, arg, slug(&typed.to_string_lossy()).as_ref())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Level::ALL.iter().filter_map(Level::to_possible_value)))
    }
}

/// Some code, and the name under which its incremental state is kept.
pub struct Work {
    pub sources: Sources,
    workspace: Option<PathBuf>,
}

impl Whose {
    pub fn is_learner(&self) -> bool {
        self.file.is_none() && !self.solution
    }

    pub fn read(&self, engine: &Engine, kit: &Kit, exercise: &Exercise) -> Result<Work> {
        if self.solution {
            return Ok(Work { sources: exercise.required_solution()?.reference.clone(), workspace: None });
        }
        let Some(path) = &self.file else { return Work::of_learner(kit, exercise) };
        let isolation = engine.sandbox.isolation();
        if isolation != Isolation::Full {
            console::warn(&t!("weak-isolation", isolation = words::isolation(isolation)));
        }
        // No state is kept: the same path may hold another student's work next time.
        Ok(Work { sources: exercise.completed(Sources::read(path, exercise.edition)?)?, workspace: None })
    }
}

impl Work {
    pub fn of_learner(kit: &Kit, exercise: &Exercise) -> Result<Self> {
        let folder = kit.work_dir(&exercise.name);
        Ok(Self { sources: Sources::read(&folder, exercise.edition)?, workspace: Some(folder) })
    }

    /// Only the learner's own work counts towards progress.
    pub fn is_learners(&self) -> bool {
        self.workspace.is_some()
    }

    /// For a person who is waiting: every core, and a word when something takes long.
    pub fn options(&self) -> Options<'_> {
        Options {
            workspace: self.workspace.as_deref(),
            jobs: crate::parallel::cores(),
            on_slow: Some(&|slow| console::status(&slow_message(slow))),
            ..Options::default()
        }
    }
}

pub fn slow_message(slow: Slow) -> String {
    match slow {
        Slow::Compiling => t!("still-compiling"),
        Slow::Testing(test) if test.name.get().is_empty() => t!("still-running"),
        Slow::Testing(test) => t!("still-testing", test = test.name),
    }
}

pub fn progress(kit: &Kit) -> Result<Progress<'_>> {
    Progress::load(&kit.root, &console::warn)
}

pub fn exercise_here(kit: &Kit) -> Option<&str> {
    course::exercise_at(kit, Path::new("."))
}

/// The exercise that was named, else that of the current folder, else the next, else the last.
pub fn exercise_meant<'k>(kit: &'k Kit, typed: Option<&str>) -> Result<&'k str> {
    if let Some(typed) = typed {
        let as_folder = || course::exercise_at(kit, Path::new(typed));
        return kit.resolve(typed).or_else(|unknown| as_folder().ok_or(unknown));
    }
    if let Some(name) = exercise_here(kit) {
        return Ok(name);
    }
    require_exercises(kit)?;
    Ok(course::next(kit, &progress(kit)?, None).unwrap_or(&kit.names[kit.names.len() - 1]))
}

pub fn require_exercises(kit: &Kit) -> Result<()> {
    if kit.names.is_empty() { Err(Error::Input(t!("kit-empty"))) } else { Ok(()) }
}

impl From<&Error> for Status {
    fn from(error: &Error) -> Self {
        if matches!(error, Error::Input(_)) { Self::BadInput } else { Self::GraderFailed }
    }
}

impl From<Verdict> for Status {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Passed => Self::Done,
            Verdict::GraderError => Self::GraderFailed,
            _ => Self::NotPassed,
        }
    }
}
