//! Runs the tests on every mutant, and looks for the case that each survivor calls for.
//!
//! Telling an author that a test is missing is of little use without the test, so the exercise's own
//! generators are asked for an input that tells the survivor from the reference.

use std::time::Duration;

use serde::Serialize;

use super::{Problem, SharedTrials, Verifier};
use crate::{
    author::mutate::Mutant,
    engine::{Suite, judge},
    kit::{Case, Test, Waiver},
    outcome::Cause,
    rust::sources::Sources,
    support::{
        error::{OrLog, Result},
        message::Text,
    },
};

/// Many mutants loop for ever, so one that takes this many times the reference's time is caught.
const SLOWDOWN: u64 = 20;
/// CPU time varies with the load by far less than this.
const MIN_CPU_MS: u64 = 250;
/// How many times more cases than a test generates are tried on a survivor.
const SEARCH_FACTOR: u64 = 20;
const MAX_SEARCHED_CASES: u64 = 2000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    Caught,
    Survived,
    Waived,
    /// It does not compile, and so proves nothing.
    Unviable,
}

#[derive(Debug)]
pub struct Trial {
    pub mutant: Mutant,
    pub fate: Fate,
    /// For a survivor, a case that it fails and the name of the test that could hold it.
    pub telling_case: Option<(Text, Case)>,
    /// A waiver names it, although that case tells it from the reference.
    pub waiver_refuted: bool,
}

impl<'a> Verifier<'a> {
    /// `slowest` is the time of the reference's slowest test.
    pub(super) fn suite_for_mutants(&self, slowest: Duration) -> Suite<'a> {
        let mut suite = self.suite.for_variants();
        suite.limits.cpu_ms =
            (slowest.as_millis() as u64 * SLOWDOWN).max(MIN_CPU_MS).min(suite.limits.cpu_ms);
        suite
    }

    pub(super) fn mutants(
        &self,
        mutants: &[Mutant],
        suite: &Suite,
        shared: &SharedTrials,
        advance: &(dyn Fn() + Sync),
    ) -> Result<Vec<Trial>> {
        let fates =
            self.engine.pool.map(mutants, |mutant| self.fate(suite, shared, mutant).inspect(|_| advance()));
        let fates = fates.into_iter().collect::<Result<Vec<_>>>()?;

        let more_tests =
            if fates.contains(&Fate::Survived) { self.more_generated_tests() } else { Vec::new() };
        let mut search = suite.with_tests(more_tests);
        search.limits = self.suite.limits;
        let trial = |(mutant, fate): &(&Mutant, Fate)| {
            let is_sought = *fate == Fate::Survived && !search.tests().is_empty();
            let telling_case = if is_sought { self.telling_case(&search, mutant)? } else { None };
            Ok(Trial { mutant: (*mutant).clone(), fate: *fate, telling_case, waiver_refuted: false })
        };
        self.engine.pool.map(&mutants.iter().zip(fates).collect::<Vec<_>>(), trial).into_iter().collect()
    }

    pub(super) fn sources_of(&self, mutant: &Mutant) -> Sources {
        let reference = &self.solution.reference;
        reference
            .with_file(&mutant.file, &mutant.applied_to(reference.text(&mutant.file).unwrap_or_default()))
    }

    fn fate(&self, suite: &Suite, shared: &SharedTrials, mutant: &Mutant) -> Result<Fate> {
        let sources = self.sources_of(mutant);
        if self.shared_failure(shared, &sources)?.is_some() {
            return Ok(Fate::Caught);
        }
        let outcome = self.grade(suite, &sources)?;
        let cause = outcome.tests.iter().find_map(|test| test.failure.as_ref()?.cause.as_ref());
        Ok(match (&outcome.obstacle, cause) {
            (Some(_), _) | (_, Some(Cause::Unusable(_))) => Fate::Unviable,
            _ if outcome.passed() => Fate::Survived,
            _ => Fate::Caught,
        })
    }

    /// The tests that generate cases, each with many new ones instead of its own.
    fn more_generated_tests(&self) -> Vec<Test> {
        let mut more = Vec::new();
        for test in &self.exercise.tests {
            // So many cases may not fit the limits of one test, in which case the usual number is tried.
            more.extend(self.redrawn(test, SEARCH_FACTOR).or_else(|| self.redrawn(test, 1)));
        }
        more
    }

    /// The test with `factor` times its generated cases, from another seed. `None` if it generates none.
    fn redrawn(&self, test: &Test, factor: u64) -> Option<Test> {
        let mut tests = [Test { cases: Vec::new(), ..test.clone() }];
        let generate = tests[0].generate.as_mut()?;
        generate.count = (generate.count * factor).min(MAX_SEARCHED_CASES);
        self.engine
            .add_generated_cases(self.exercise, &mut tests, !self.suite.seed)
            .or_log("drawing more cases")?;
        tests.into_iter().next()
    }

    /// The shortest of the cases that the mutant fails.
    fn telling_case(&self, search: &Suite, mutant: &Mutant) -> Result<Option<(Text, Case)>> {
        let sources = self.sources_of(mutant);
        let runs =
            self.quickly(|options| self.engine.observe(search, &sources, options))?.unwrap_or_default();
        let mut failed = Vec::new();
        for (test, run) in search.tests().iter().zip(&runs) {
            // The case after the last answer is the one on which the run stopped.
            for (at, case) in test.cases.iter().enumerate().take(run.answers.len() + 1) {
                if !judge::case_passes(test, run, at) {
                    failed.push((test, case));
                }
            }
        }
        let Some((test, case)) =
            failed.into_iter().min_by_key(|(test, case)| case.written(&test.callee, "").len())
        else {
            return Ok(None);
        };
        // It must fail on its own, not for the time that the cases before it took.
        let alone = search.with_tests(vec![Test { cases: vec![case.clone()], ..test.clone() }]);
        Ok((!self.grade(&alone, &sources)?.passed()).then(|| (test.name.clone(), case.clone())))
    }
}

/// Excuses the survivors that a waiver names, and finds the waivers that are at fault.
pub(super) fn waive(trials: &mut [Trial], waivers: &[Waiver]) -> Vec<Problem> {
    let mut problems = Vec::new();
    for waiver in waivers {
        let is_named = |trial: &&mut Trial| trial.fate == Fate::Survived && trial.mutant.is_named_by(waiver);
        let named: Vec<_> = trials.iter_mut().filter(is_named).collect();
        if named.is_empty() {
            problems.push(Problem::WaiverUnused(waiver.clone()));
        } else if !waiver.reason.fr.contains(char::is_alphanumeric) {
            problems.push(Problem::WaiverWithoutReason(waiver.clone()));
        }
        for trial in named {
            match trial.telling_case {
                Some(_) => trial.waiver_refuted = true,
                None => trial.fate = Fate::Waived,
            }
        }
    }
    problems
}
