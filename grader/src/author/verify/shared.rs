//! Tries the mutants, the known mistakes and the empty blanks of an exercise in a few shared builds.
//!
//! Nearly all of them fail a test, as they should, and that is the only thing that a shared build is
//! trusted to say. One that passes there, does not compile there or cannot be switched is built alone.

use super::Verifier;
use crate::{
    engine::{
        Options, Suite,
        shared_builds::{SharedBuilds, is_built_apart, may_be_unfair},
    },
    outcome::Cause,
    rust::sources::Sources,
    support::error::Result,
};

pub(super) struct SharedTrials<'a> {
    /// The tests that a shared build can run.
    suite: Suite<'a>,
    builds: SharedBuilds,
}

impl<'a> Verifier<'a> {
    /// `suite` has the limits that the variants run under.
    pub(super) fn share_builds(&self, suite: &Suite<'a>, crates: &[Sources]) -> Result<SharedTrials<'a>> {
        let suite = suite.only(|target| !is_built_apart(target));
        let options = Options { cancel: self.cancel, ..Options::default() };
        let builds = self.engine.share_builds(&suite, &self.solution.reference, crates, &options)?;
        Ok(SharedTrials { suite, builds })
    }

    /// Why a variant fails its first test in a shared build. `None` if it takes a build of its own to tell.
    pub(super) fn shared_failure(&self, trials: &SharedTrials, variant: &Sources) -> Result<Option<Cause>> {
        let Some(place) = trials.builds.place_of(variant) else { return Ok(None) };
        let options = Options {
            switches: Some(place.number),
            stop_at_failure: true,
            cancel: self.cancel,
            ..Options::default()
        };
        let observation = self.engine.observe(&trials.suite, &place.sources, &options)?;
        let outcome = self.engine.judge(&trials.suite, observation);
        let cause = outcome.tests.into_iter().find_map(|test| test.failure?.cause);
        Ok(cause.filter(|cause| !may_be_unfair(cause)))
    }
}
