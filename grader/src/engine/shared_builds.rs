//! Builds many variants of the reference, such as mutants and known mistakes, in a few switched crates.
//!
//! A variant that cannot be switched, or does not compile there, gets no place: its caller builds it alone.

use std::{collections::HashMap, sync::Arc};

use super::{
    Engine, Options, READ_SWITCHES, Suite,
    switched::{Switched, Variant},
};
use crate::{
    kit::Target,
    outcome::{Cause, Obstacle},
    rust::sources::Sources,
    support::error::Result,
};

/// The most copied code in one build, which keeps it far from the compiler's limits.
const MAX_COPIED_BYTES: usize = 64 << 10;
/// No variant has this number.
const THE_REFERENCE: u64 = 0;

#[derive(Default)]
pub struct SharedBuilds {
    /// By the variant's own crate.
    places: HashMap<Sources, Place>,
}

/// A crate that behaves as the variant when `Options::switches` has this number.
pub struct Place {
    pub sources: Arc<Sources>,
    pub number: u64,
}

/// Variants with their numbers.
type Batch<'a> = Vec<(usize, &'a Variant)>;

/// A switched crate that passes as the reference does, and the variants in it.
struct Holder {
    sources: Sources,
    numbers: Vec<usize>,
}

impl SharedBuilds {
    pub fn place_of(&self, variant: &Sources) -> Option<&Place> {
        self.places.get(variant)
    }
}

/// These tests are judged by builds of their own, in which no switch is set.
pub fn is_built_apart(target: &Target) -> bool {
    matches!(target, Target::Catches(_) | Target::Rejected(_))
}

/// Whether a variant might not have failed so in a crate of its own. The copies make each call take more of
/// the stack, and the wall clock depends on the machine.
pub fn may_be_unfair(cause: &Cause) -> bool {
    matches!(cause, Cause::StackOverflow | Cause::Crashed { .. } | Cause::WallLimit { .. })
}

impl Engine {
    /// No variant gets a place if the suite is empty, or has a test that is built apart.
    pub fn share_builds(
        &self,
        suite: &Suite,
        reference: &Sources,
        crates: &[Sources],
        options: &Options,
    ) -> Result<SharedBuilds> {
        let mut builds = SharedBuilds::default();
        let tests = suite.tests();
        if tests.is_empty() || tests.iter().any(|test| is_built_apart(&test.callee.target)) {
            return Ok(builds);
        }
        let variants: Vec<_> = crates.iter().map(|it| Variant::of(reference, it)).collect();
        let options = Options { switches: Some(THE_REFERENCE), stop_at_failure: true, ..*options };
        let build = |batch: &Batch<'_>| self.build_holder(suite, reference, batch, &options);
        for holder in self.pool.map(&batches(&variants), build) {
            let Some(Holder { sources, numbers }) = holder? else { continue };
            let sources = Arc::new(sources);
            for number in numbers {
                let place = Place { sources: sources.clone(), number: number as u64 };
                builds.places.insert(crates[number - 1].clone(), place);
            }
        }
        Ok(builds)
    }

    /// Leaves out the variants that do not compile. `None` if the crate fails with no variant switched on.
    fn build_holder(
        &self,
        suite: &Suite,
        reference: &Sources,
        batch: &Batch,
        options: &Options,
    ) -> Result<Option<Holder>> {
        let mut batch = batch.clone();
        while !batch.is_empty() {
            let switched = Switched::of(reference, &batch, READ_SWITCHES);
            let errors = match self.observe(suite, &switched.sources, options)? {
                Err(Obstacle::Compile(errors)) => errors,
                observation => {
                    let passes = self.judge(suite, observation).passed();
                    let numbers = batch.iter().map(|(number, _)| *number).collect();
                    return Ok(passes.then_some(Holder { sources: switched.sources, numbers }));
                }
            };
            let broken: Vec<usize> = errors.iter().filter_map(|error| switched.holder_of(error)).collect();
            if broken.is_empty() {
                break;
            }
            batch.retain(|(number, _)| !broken.contains(number));
        }
        Ok(None)
    }
}

/// The variants that can be switched, numbered from 1 by their rank among all.
fn batches(variants: &[Option<Variant>]) -> Vec<Batch<'_>> {
    let mut batches = vec![Batch::new()];
    let mut bytes = 0;
    for (number, variant) in (1..).zip(variants) {
        let Some(variant) = variant else { continue };
        bytes += variant.bytes();
        match batches.last_mut() {
            Some(batch) if bytes <= MAX_COPIED_BYTES => batch.push((number, variant)),
            _ => {
                batches.push(vec![(number, variant)]);
                bytes = variant.bytes();
            }
        }
    }
    batches
}
