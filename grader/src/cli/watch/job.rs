//! One check made by `watch`, on a thread of its own.

use std::sync::{Arc, atomic::AtomicBool};

use crate::{
    cli::{
        grading::{Grading, Say, Settings, Wanted},
        shared::Work,
    },
    engine::Engine,
    error::{Error, Result},
    kit::{Kit, Scope},
    learner::{code, progress::Progress, tools},
};

#[derive(Clone)]
pub struct Job {
    pub kit: Kit,
    pub name: String,
    /// The learner accepts to spend an attempt.
    pub validate: bool,
    pub cancel: Arc<AtomicBool>,
}

/// What a check finds, in the order in which it does.
pub enum News {
    BlanksLeft(usize),
    Said(Say),
    Checked { passed: bool },
    Advice(Vec<String>),
    Failed(Error),
}

impl Job {
    pub fn run(&self, engine: &Engine, settings: &Settings, tell: &(dyn Fn(News) + Sync)) {
        match self.check(engine, settings, tell) {
            Ok(()) | Err(Error::Cancelled) => {}
            Err(error) => tell(News::Failed(error)),
        }
    }

    fn check(&self, engine: &Engine, settings: &Settings, tell: &(dyn Fn(News) + Sync)) -> Result<()> {
        let (kit, say) = (&self.kit, &|said| tell(News::Said(said)));
        let exercise = kit.exercise(&self.name)?;
        let work = Work::of_learner(kit, &exercise)?;
        tell(News::BlanksLeft(code::blanks_left(&work.sources)));
        let record =
            Progress::load(&kit.root, &|damage| say(Say::Warning(damage.to_owned())))?.of(&self.name);
        let scope =
            if record.is_rationed(&exercise.config) && !self.validate { Scope::Public } else { Scope::All };
        let grading =
            Grading { kit, engine, settings, wanted: Wanted::Page, cancel: Some(&self.cancel), say };
        let checked = grading.check(&exercise, &work, scope)?;
        let succeeded = checked.outcome.passed() && checked.record.is_some_and(|record| record.solved);
        tell(News::Checked { passed: checked.outcome.passed() });
        if succeeded
            && let Some(advice) = tools::advice(&engine.toolchain, &engine.cache, &work.sources, &self.cancel)
        {
            tell(News::Advice(advice));
        }
        Ok(())
    }
}
