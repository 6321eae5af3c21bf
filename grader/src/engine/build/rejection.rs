//! Compiles the code of each `rejected` test, and records what rustc says of it.
//!
//! Each is a crate of its own that uses the student's. So one test's errors cannot hide another's, and
//! what the student keeps private is private to it. Which errors are expected is not known here.

use super::diagnosis::Diagnosis;
use crate::{
    engine::{
        Answer, Refusal, Reply, Run, Suite,
        compiler::{Compiled, Compiler, STUDENTS_CRATE},
        diagnostics::CompilerError,
        harness::{Entry, Harness, Names, Outline, Reach, STANDARD_LIBRARY},
    },
    kit::Api,
    outcome::{Cause, Obstacle},
    rust::sources::Sources,
    support::error::{Error, Result},
};

pub struct Rejection<'a> {
    compiler: &'a Compiler<'a>,
    suite: &'a Suite<'a>,
    exercise: Outline,
    student: Outline,
    diagnosis: Diagnosis<'a>,
}

impl<'a> Rejection<'a> {
    /// Compiles the student's code, which is known to compile, as a crate that others can use.
    pub fn prepare(
        compiler: &'a Compiler<'a>,
        suite: &'a Suite<'a>,
        sources: &'a Sources,
    ) -> Result<std::result::Result<Self, Obstacle>> {
        match compiler.compile_as_dependency(sources.root_text().unwrap_or_default())? {
            Compiled::Done => {}
            Compiled::OverLimit => return Ok(Err(Obstacle::CompilerLimit)),
            Compiled::Errors(_) => return Ok(Err(Obstacle::HarnessClash)),
        }
        let mut student = Outline::of(sources);
        student.root.retain(|_, definition| definition.public);
        let reference = suite.exercise.solution.as_ref().and_then(|solution| solution.reference.root_text());
        // A stub's items would not do: the task may be to make one of them private.
        let expected = Api::of(reference.unwrap_or_default()).unwrap_or_default();
        Ok(Ok(Self {
            compiler,
            suite,
            exercise: Outline::of_exercise(compiler.engine, suite.exercise),
            student,
            diagnosis: Diagnosis::against(expected, suite.exercise, Some(sources)),
        }))
    }

    /// The run of the callee of this number. Its one answer holds rustc's errors.
    pub fn run(&self, number: usize) -> Result<Run> {
        let callee = &self.suite.callees[number];
        // Without a reference, nothing says which traits the exercise asks for.
        let reach = if self.suite.exercise.solution.is_some() { Reach::Exercise } else { Reach::AllTraits };
        let root = format!("extern crate {STUDENTS_CRATE}; pub use {STUDENTS_CRATE}::*;");
        let names = Names { exercise: &self.exercise, student: &self.student };
        let harness = Harness::after(&root, &[Entry { number, callee, reach }], names);
        let file = format!("__test{number}.rs");
        let diagnosis = &self.diagnosis;
        let errors = match self.compiler.compile_dependent(&file, &harness.text)? {
            Compiled::Done => return Ok(answered(&[])),
            Compiled::Errors(errors) => errors,
            Compiled::OverLimit => {
                return Ok(Run::stopped_by(Cause::Unusable(diagnosis.without_error(callee))));
            }
        };
        // An item that is missing, or a helper that does not fit, is not the error that the test is about.
        for error in &errors {
            let in_the_harness = error.location().filter(|location| location.file.ends_with(&file));
            let is_beside_the_test = match in_the_harness.map(|location| location.line) {
                Some(line) if harness.entry_at(line).is_none() => {
                    return Err(Error::Internal(message!("compiler-failed", detail = error.summary())));
                }
                Some(line) => !harness.is_in_a_block(line),
                None => false,
            };
            if is_beside_the_test || diagnosis.is_for_a_lacking_item(callee, error) {
                return Ok(Run::stopped_by(Cause::Unusable(diagnosis.of_error(callee, error))));
            }
        }
        Ok(answered(&errors))
    }
}

/// The reply lists the codes, so that two submissions agree if they are refused alike.
fn answered(errors: &[CompilerError]) -> Run {
    let mut refusals = Vec::new();
    for error in errors {
        let message = error.with_label().replace(STANDARD_LIBRARY, "std");
        refusals.push(Refusal { code: error.diagnostic().code, message });
    }
    let codes: Vec<&str> = refusals.iter().map(|it| it.code.as_deref().unwrap_or_default()).collect();
    let reply = Reply::Value(format!("{codes:?}"));
    Run { answers: vec![Answer { refusals, ..Answer::of(reply) }], ..Run::default() }
}
