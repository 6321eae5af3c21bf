//! The one flow of a check, which `check` and `watch` share: grade, record progress, tell.

use std::sync::atomic::AtomicBool;

use super::{
    Status,
    shared::{Work, slow_message},
};
use crate::{
    engine::{DEFAULT_SEED, Engine, Options, Slow},
    error::Result,
    kit::{Exercise, Kit, Scope},
    learner::{
        attempts::{Attempts, Trial},
        progress::{Progress, Record},
    },
    outcome::{Outcome, Verdict},
    report::{
        console::{self, FAINT, wrapped},
        explanation,
        terminal::{self, Detail},
    },
    tutor,
};

/// The flags that `check` and `watch` both take.
#[derive(Clone, clap::Args)]
pub struct Settings {
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED, help = t!("help-seed"))]
    pub seed: u64,
    #[arg(short, long, help = t!("help-verbose"))]
    pub verbose: bool,
    #[arg(long, help = t!("help-no-explain"))]
    pub no_explain: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { seed: DEFAULT_SEED, verbose: false, no_explain: false }
    }
}

/// Something to tell the learner. `watch` draws it itself, so the flow never prints.
pub enum Say {
    /// Comes first, and holds only what the exercise reveals.
    Verdict(Box<Outcome>, Detail),
    /// Styled lines, like `Note`. It may be empty.
    Explanation(String),
    Note(String),
    Warning(String),
    /// Work is going on.
    Status(String),
}

impl Say {
    pub fn print(self) {
        match self {
            Self::Verdict(outcome, detail) => console::out(&terminal::outcome(&outcome, detail)),
            Self::Explanation(text) | Self::Note(text) => console::out(&text),
            Self::Warning(message) => console::warn(&message),
            Self::Status(message) => console::status(&message),
        }
    }
}

/// What the caller wants of a check.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    /// The page for a person, said as it comes.
    Page,
    /// The whole outcome, for a document.
    Outcome,
    /// The verdict alone, for one line of a table.
    Verdict,
}

pub struct Grading<'a> {
    pub kit: &'a Kit,
    pub engine: &'a Engine,
    pub settings: &'a Settings,
    pub wanted: Wanted,
    pub cancel: Option<&'a AtomicBool>,
    pub say: &'a (dyn Fn(Say) + Sync),
}

pub struct Checked {
    /// Holds only what the exercise reveals.
    pub outcome: Outcome,
    /// `None` for code that is not the learner's own.
    pub record: Option<Record>,
    pub attempts: Option<Attempts>,
    /// The secret tests were asked for, but no attempt was left.
    pub barred: bool,
}

impl Checked {
    pub fn status(&self) -> Status {
        let status = Status::from(self.outcome.verdict());
        if self.barred { status.max(Status::NotPassed) } else { status }
    }
}

impl Grading<'_> {
    pub fn check(&self, exercise: &Exercise, work: &Work, scope: Scope) -> Result<Checked> {
        let warn = |message: &str| (self.say)(Say::Warning(message.to_owned()));
        let mut learner = match work.is_learners() {
            true => Some((Progress::load(&self.kit.root, &warn)?, Trial::new(exercise, &work.sources))),
            false => None,
        };
        let barred = scope == Scope::All
            && learner
                .as_ref()
                .is_some_and(|(progress, trial)| trial.is_barred(&progress.of(&exercise.name)));

        let on_slow = |slow: Slow| (self.say)(Say::Status(slow_message(slow)));
        let options = Options { cancel: self.cancel, on_slow: Some(&on_slow), ..work.options() };
        let suite =
            self.engine.suite(exercise, if barred { Scope::Public } else { scope }, self.settings.seed)?;
        let mut outcome = self.engine.grade(&suite, &work.sources, &options)?;

        let record = learner.as_mut().map(|(progress, trial)| {
            // A kit that cannot be written to still gives verdicts.
            progress.update(&exercise.name, |record| trial.record(&outcome, record)).unwrap_or_else(|error| {
                warn(&t!("progress-not-saved", cause = error.to_string()));
                progress.of(&exercise.name)
            })
        });
        let reveal = exercise.config.reveal;
        if self.wanted == Wanted::Page {
            (self.say)(Say::Verdict(Box::new(outcome.clone().revealing(reveal)), self.detail()));
        }

        if self.wanted != Wanted::Verdict && !self.settings.no_explain {
            outcome.explanation = tutor::explain(self.engine, &suite, &work.sources, &outcome, &options)?;
        }

        let attempts = record.as_ref().map(|record| Attempts::of(&exercise.config, record));
        let checked = Checked { outcome: outcome.revealing(reveal), record, attempts, barred };
        if self.wanted == Wanted::Page {
            (self.say)(Say::Explanation(explanation::explanation(&checked.outcome, self.detail())));
            (self.say)(Say::Note(wrapped_note(exercise, &checked)));
        }
        Ok(checked)
    }

    fn detail(&self) -> Detail {
        if self.settings.verbose { Detail::Verbose } else { Detail::Brief }
    }
}

/// Which tests were left out and why, or what is left of limited attempts.
fn wrapped_note(exercise: &Exercise, checked: &Checked) -> String {
    let mut notes = Vec::new();
    if !exercise.tests.iter().any(|test| test.secret) {
        return wrapped(FAINT, 0, &t!("no-secret-tests"));
    } else if checked.barred {
        return wrapped(console::NOTICE, 0, &t!("attempts-barred", name = exercise.name));
    } else if checked.outcome.scope == Scope::Public {
        notes.push(t!("public-only"));
    }
    if let Some(Attempts { left: Some(left), max: Some(max), .. }) = checked.attempts
        && checked.record.as_ref().is_some_and(|record| !record.solved)
        && checked.outcome.verdict() != Verdict::GraderError
    {
        notes.push(t!("attempts-left", left = left, max = max, name = exercise.name));
    }
    notes.iter().map(|note| wrapped(FAINT, 0, note)).collect()
}
