//! From a submission to a library that the runners can load, or to what stands in the way.
//!
//! `fitting` compiles the code with the harness, `diagnosis` says why a test does not fit it, and
//! `overrides` checks that the tests kept their meaning. If the code does not compile, `partial` may empty
//! some of its functions. Then the rules are judged, and `rejection` tries what must not compile.

mod built;
mod diagnosis;
mod draft;
mod fitting;
mod modules;
mod overrides;
mod partial;
mod rejection;

use std::{fs, path::Path};

use serde::{Deserialize, Serialize};

pub use built::Built;
use fitting::{Fit, Fitted, Fitting, Outlines, has_code_tests};
use partial::Partial;
use rejection::Rejection;

use super::{
    Engine, Run, Suite,
    compiler::{Compiler, included_data},
    diagnostics,
    harness::Outline,
    rules::{self, Evidence},
};
use crate::{
    kit::Target,
    outcome::{Cause, Obstacle, Violation},
    rust::sources::Sources,
    support::{
        digest,
        error::{OrLog, Result},
    },
};

pub type Build = std::result::Result<Built, Obstacle>;

#[derive(Serialize, Deserialize)]
struct Stored {
    build: Build,
    /// A library cut short by a power failure would otherwise read as the student's crash. Every trial
    /// checks it, and the danger is no forger, so a CRC will do.
    library_checksum: u32,
}

impl Engine {
    /// Stands for all that a build depends on.
    pub(super) fn build_key(&self, suite: &Suite, sources: &Sources) -> Result<String> {
        let exercise = suite.exercise;
        let api: Vec<_> = exercise
            .api
            .items
            .iter()
            .map(|item| (&item.owner, &item.signature, item.public, &item.derives))
            .collect();
        let rules = suite.applies_rules.then_some(&exercise.config.forbid).filter(|rules| !rules.is_empty());
        Ok(digest::of(&(
            &self.identity,
            &exercise.name,
            exercise.crates.to_toml()?,
            sources,
            &suite.callees,
            api,
            has_code_tests(suite).then(|| Outline::of_exercise(self, exercise)),
            rules,
            main_is_graded(suite),
            suite.partial,
            included_data(exercise, sources)?,
        )))
    }

    /// Puts a cached build's library at `library`.
    pub(super) fn stored_build(&self, key: &str, library: &Path) -> Option<Build> {
        let stored: Stored = self.cache.get(key)?;
        if stored.build.is_ok() {
            let bytes =
                fs::read(self.cache.entry(&format!("{key}.lib"))).or_log("reading a stored library")?;
            if crc32fast::hash(&bytes) != stored.library_checksum {
                return None;
            }
            fs::write(library, bytes).or_log("copying a stored library")?;
        }
        Some(stored.build)
    }

    pub(super) fn store_build(&self, key: &str, build: &Build, library: &Path) {
        let bytes = fs::read(library).unwrap_or_default();
        if build.is_err()
            || self.cache.put_bytes(&format!("{key}.lib"), &bytes).or_log("storing a library").is_some()
        {
            self.cache.put(key, &Stored { build: build.clone(), library_checksum: crc32fast::hash(&bytes) });
        }
    }
}

/// `meanwhile` runs during each compilation.
pub fn build(
    compiler: &Compiler,
    suite: &Suite,
    sources: &Sources,
    meanwhile: &mut dyn FnMut(),
) -> Result<Build> {
    let mut fit = |sources: &Sources| {
        let outlines = Outlines::of(compiler.engine, suite, sources);
        Fitting::new(compiler, suite, sources, &outlines, meanwhile).run()
    };
    let errors = match fit(sources)? {
        Fit::Built(fitted) => return CompiledCode { compiler, suite, sources, partial: None }.finish(fitted),
        Fit::DoesNotCompile(errors) => errors,
        Fit::OverLimit => return Ok(Err(Obstacle::CompilerLimit)),
        Fit::Clashes => return Ok(Err(Obstacle::HarnessClash)),
    };
    if suite.partial
        && let Some(partial) = Partial::of(compiler, sources, &errors)?
    {
        let emptied = partial.sources();
        if let Fit::Built(fitted) = fit(&emptied)? {
            return CompiledCode { compiler, suite, sources: &emptied, partial: Some(&partial) }
                .finish(fitted);
        }
    }
    Ok(Err(Obstacle::Compile(diagnostics::for_student(errors))))
}

/// The code that compiled: the student's, or what emptying has left of it.
struct CompiledCode<'a> {
    compiler: &'a Compiler<'a>,
    suite: &'a Suite<'a>,
    sources: &'a Sources,
    partial: Option<&'a Partial<'a>>,
}

impl CompiledCode<'_> {
    fn finish(&self, fitted: Fitted) -> Result<Build> {
        let violations = self.violations(&fitted)?;
        if !violations.is_empty() {
            return Ok(Err(Obstacle::Forbidden(violations)));
        }
        let mut rejection = None;
        if self.suite.callees.iter().any(|callee| matches!(callee.target, Target::Rejected(_))) {
            match Rejection::prepare(self.compiler, self.suite, self.sources)? {
                Ok(prepared) => rejection = Some(prepared),
                Err(obstacle) => return Ok(Err(obstacle)),
            }
        }
        let mut settled = Vec::new();
        for (number, unusable) in fitted.unusable.into_iter().enumerate() {
            let callee = &self.suite.callees[number];
            let code = callee.code_with_helpers();
            let run = match (&rejection, &callee.target, unusable) {
                (Some(rejection), Target::Rejected(_), _) => {
                    match self.partial.and_then(|partial| partial.reached_by(&code)) {
                        Some(function) => Some(Run::stopped_by(Cause::Emptied(function))),
                        None => Some(rejection.run(number)?),
                    }
                }
                (_, _, Some(unusable)) => {
                    let removed = self.partial.and_then(|partial| partial.removed_in(&code));
                    Some(Run::stopped_by(removed.map_or(Cause::Unusable(unusable), Cause::Emptied)))
                }
                (_, _, None) => None,
            };
            settled.push(run);
        }
        Ok(Ok(Built { settled, emptying: self.partial.map(Partial::emptying) }))
    }

    fn violations(&self, fitted: &Fitted) -> Result<Vec<Violation>> {
        if !self.suite.applies_rules || self.suite.exercise.config.forbid.is_empty() {
            return Ok(Vec::new());
        }
        let evidence = Evidence {
            sources: self.sources,
            files_read: &self.compiler.files_read()?,
            mir: &fitted.mir,
            main_is_graded: main_is_graded(self.suite),
            removed: &self.partial.map(Partial::removed_code).unwrap_or_default(),
        };
        let mut violations = rules::violations(self.suite.exercise, &evidence);
        violations.retain(|violation| !self.partial.is_some_and(|partial| partial.caused(violation)));
        Ok(violations)
    }
}

/// Whether any test of the exercise runs `fn main`, be it in this suite or not.
fn main_is_graded(suite: &Suite) -> bool {
    let calls_main = |target: &Target| match target {
        Target::Program => true,
        other => other.code() == "main" || other.code().contains("main()"),
    };
    suite.exercise.tests.iter().any(|test| calls_main(&test.callee.target))
}
