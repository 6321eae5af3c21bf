//! What several commands have in common.

use std::path::PathBuf;

use super::Status;
use crate::{
    engine::{Engine, Options, Slow},
    error::Result,
    kit::{Exercise, Kit},
    outcome::Verdict,
    report::{console, words},
    sandbox::Isolation,
    sources::Sources,
};

/// Whose code a command takes: by default the learner's own, in the kit.
#[derive(clap::Args)]
pub struct Whose {
    #[arg(long, value_name = "PATH", help = t!("help-file"))]
    pub file: Option<PathBuf>,
    #[arg(long, conflicts_with = "file", help = t!("help-solution"))]
    pub solution: bool,
}

/// Some code, and the name under which its incremental state is kept.
pub struct Work {
    pub sources: Sources,
    workspace: Option<PathBuf>,
}

impl Whose {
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
        Ok(Work { sources: Sources::read(path, exercise.edition)?, workspace: None })
    }
}

impl Work {
    pub fn of_learner(kit: &Kit, exercise: &Exercise) -> Result<Self> {
        let folder = kit.exercise_dir(&exercise.name);
        // The learner's own folder may be a link.
        let folder = folder.canonicalize().unwrap_or(folder);
        Ok(Self { sources: Sources::read(&folder, exercise.edition)?, workspace: Some(folder) })
    }

    /// For a person who is waiting: every core, and a word when something takes long.
    pub fn options(&self) -> Options<'_> {
        Options {
            workspace: self.workspace.as_deref(),
            jobs: crate::parallel::cores(),
            on_slow: Some(&say_slow),
            ..Options::default()
        }
    }
}

fn say_slow(slow: Slow) {
    console::status(&match slow {
        Slow::Compiling => t!("still-compiling"),
        Slow::Testing(test) if test.name.get().is_empty() => t!("still-running"),
        Slow::Testing(test) => t!("still-testing", test = test.name),
    });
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
