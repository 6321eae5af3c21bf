//! Recognises a known mistake by its answers.
//!
//! The student's code is never compared with the mistake's. Both are run, so any wording of the same
//! mistake is recognised.

use super::{Tutor, budget::Budget};
use crate::{
    engine::{
        Options, Reply, Run, Suite, judge,
        shared_builds::{Place, may_be_unfair},
    },
    kit::{Scope, Test},
    outcome::{Cause, NamedMistake, Verdict},
    rust::sources::Sources,
    support::{digest, error::OrLog, parallel},
};

impl Tutor<'_> {
    /// The one known mistake that answers every case as the student does.
    pub(super) fn known_mistake(&self, runs: &[Run]) -> Option<NamedMistake> {
        let suite = self.suite.for_variants();
        let is_unfinished = suite.tests().iter().zip(runs).any(|(test, run)| reaches_a_todo(test, run));
        // On the few public cases, different mistakes look alike.
        if suite.scope == Scope::Public || runs.is_empty() || is_unfinished || self.is_interrupted() {
            return None;
        }
        let mut mistakes = self.solution.notes().or_log("reading the known mistakes")?.mistakes;
        let crates: Vec<Sources> = mistakes.iter().map(|mistake| mistake.sources.clone()).collect();
        let shared = self.engine.share_builds(&suite, &self.solution.reference, &crates, &self.options);
        let shared = shared.or_log("building the known mistakes together").unwrap_or_default();
        // In an order of each student's own, so that a class's threads do not all try the same one.
        let student = digest::of(self.student);
        mistakes.sort_by_cached_key(|mistake| digest::of(&(&student, &mistake.id)));
        let is_alike = parallel::map(&mistakes, self.options.jobs, |mistake| {
            let place = shared.place_of(&mistake.sources);
            let runs_of_mistake = |stop_at_failure| {
                let in_shared = place.and_then(|place| self.runs_in(place, &suite, stop_at_failure));
                in_shared
                    .or_else(|| self.observe(&suite, &mistake.sources, stop_at_failure, &Budget::unlimited()))
            };
            behaves_like(&suite, runs, runs_of_mistake)
        });
        let mut alike = mistakes.into_iter().zip(is_alike).filter(|(_, is_alike)| *is_alike);
        let (mistake, _) = alike.next()?;
        let named = NamedMistake { id: mistake.id, explanation: mistake.explanation };
        alike.next().is_none().then_some(named)
    }

    /// `None` if it takes a build of its own to tell what this mistake does.
    fn runs_in(&self, place: &Place, suite: &Suite, stop_at_failure: bool) -> Option<Vec<Run>> {
        let options = Options { switches: Some(place.number), stop_at_failure, ..self.options };
        let runs = self.observe_with(suite, &place.sources, &options, &Budget::unlimited())?.ok()?;
        let is_unfair = runs.iter().flat_map(|run| &run.stop).any(|(cause, _)| may_be_unfair(cause));
        (!is_unfair).then_some(runs)
    }
}

/// `runs_of_mistake` is told whether to stop at the first test that fails.
fn behaves_like(suite: &Suite, own: &[Run], runs_of_mistake: impl Fn(bool) -> Option<Vec<Run>>) -> bool {
    // Most mistakes are ruled out by their first failing test, which spares their slow ones.
    let Some(start) = runs_of_mistake(true) else { return false };
    if !same_runs(suite, own, &start) {
        return false;
    }
    // Right on small inputs and too slow on a large one: more time-outs would add nothing.
    if let [_, .., Run { stop: Some((Cause::CpuLimit { .. }, _)), .. }] = start[..] {
        return true;
    }
    runs_of_mistake(false).is_some_and(|all| same_runs(suite, own, &all))
}

fn reaches_a_todo(test: &Test, run: &Run) -> bool {
    let answers = test.cases.iter().zip(&run.answers);
    let mut faults = answers.filter_map(|(case, answer)| judge::fault(&case.expected, answer));
    faults.any(|cause| cause.verdict() == Verdict::Unfinished)
}

/// As far as the mistake's runs go.
fn same_runs(suite: &Suite, own: &[Run], mistakes: &[Run]) -> bool {
    suite.tests().iter().zip(own).zip(mistakes).all(|((test, own), mistakes)| same_run(test, own, mistakes))
}

fn same_run(test: &Test, own: &Run, mistakes: &Run) -> bool {
    for ((case, own), mistakes) in test.cases.iter().zip(&own.answers).zip(&mistakes.answers) {
        let printing_counts = case.expected.prints.is_some() && matches!(mistakes.reply, Reply::Value(_));
        if !judge::agree(case, &own.reply, &mistakes.reply)
            || (printing_counts && own.stdout != mistakes.stdout)
        {
            return false;
        }
    }
    own.answers.len() == mistakes.answers.len() && stop_of(own) == stop_of(mistakes)
}

fn stop_of(run: &Run) -> Option<Verdict> {
    run.stop.as_ref().map(|(cause, _)| cause.verdict())
}
