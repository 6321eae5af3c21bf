//! Compiles a submission with the harness, in one go if it fits the tests. Otherwise, finds out whether
//! the code is at fault or only some of the calls to it, and leaves those calls out.

use super::{diagnosis::Diagnosis, overrides};
use crate::{
    engine::{
        Engine, Suite,
        compiler::{Compiled, Compiler, Pass},
        diagnostics::CompilerError,
        harness::{Entry, Harness, Names, Outline, Reach},
        mir::Mir,
        rules,
    },
    kit::Target,
    outcome::Unusable,
    rust::{lexer, sources::Sources},
    support::error::Result,
};

/// For each callee of the suite, why it cannot be called.
type Unusables = Vec<Option<Unusable>>;

/// How far a submission got.
pub enum Fit {
    Built(Fitted),
    /// The errors of the student's code alone, so that none can quote a test.
    DoesNotCompile(Vec<CompilerError>),
    OverLimit,
    /// The code compiles alone, but not beside even an empty harness.
    Clashes,
}

pub struct Fitted {
    pub unusable: Unusables,
    /// Empty unless the rules or a test needed it.
    pub mir: Mir,
}

pub struct Fitting<'a> {
    compiler: &'a Compiler<'a>,
    suite: &'a Suite<'a>,
    sources: &'a Sources,
    names: Names<'a>,
    diagnosis: Diagnosis<'a>,
    unusable: Unusables,
    reaches: Vec<Reach>,
    /// Runs during each compilation.
    meanwhile: &'a mut dyn FnMut(),
}

/// The outlines that a suite's harness needs. One without `code` tests is spared reading them.
#[derive(Default)]
pub struct Outlines {
    exercise: Outline,
    student: Outline,
}

impl Outlines {
    pub fn of(engine: &Engine, suite: &Suite, sources: &Sources) -> Self {
        if !has_code_tests(suite) {
            return Self::default();
        }
        Self { exercise: Outline::of_exercise(engine, suite.exercise), student: Outline::of(sources) }
    }

    pub fn names(&self) -> Names<'_> {
        Names { exercise: &self.exercise, student: &self.student }
    }
}

pub fn has_code_tests(suite: &Suite) -> bool {
    suite.callees.iter().any(|callee| matches!(callee.target, Target::Code(_) | Target::Rejected(_)))
}

impl<'a> Fitting<'a> {
    pub fn new(
        compiler: &'a Compiler<'a>,
        suite: &'a Suite<'a>,
        sources: &'a Sources,
        outlines: &'a Outlines,
        meanwhile: &'a mut dyn FnMut(),
    ) -> Self {
        let diagnosis = Diagnosis::new(suite.exercise, has_code_tests(suite).then_some(sources));
        let unusable = suite.callees.iter().map(|callee| diagnosis.private_method(callee)).collect();
        let reaches = vec![Reach::Exercise; suite.callees.len()];
        Self { compiler, suite, sources, names: outlines.names(), diagnosis, unusable, reaches, meanwhile }
    }

    pub fn run(mut self) -> Result<Fit> {
        if ends_with_an_item(self.root()) {
            let harness = self.harness(&self.usable_entries());
            match self.compile(&harness, Pass::Strict)? {
                Compiled::Done => return self.finish(&harness),
                Compiled::OverLimit => return Ok(Fit::OverLimit),
                Compiled::Errors(_) => {}
            }
        }
        self.compiler.write_mir(false);
        match self.compiler.compile(self.root(), Pass::Alone, self.meanwhile)? {
            Compiled::Done => self.leave_out_what_does_not_fit(),
            Compiled::OverLimit => Ok(Fit::OverLimit),
            Compiled::Errors(errors) => Ok(Fit::DoesNotCompile(errors)),
        }
    }

    /// Errors come in waves (names, then types, then borrows), and each wave changes some entries.
    fn leave_out_what_does_not_fit(mut self) -> Result<Fit> {
        loop {
            let harness = self.harness(&self.usable_entries());
            let errors = match self.compile(&harness, Pass::Lenient)? {
                Compiled::Done => return self.finish(&harness),
                Compiled::OverLimit => return Ok(Fit::OverLimit),
                Compiled::Errors(errors) => errors,
            };
            if !self.answer_errors(&harness, &errors) && !self.leave_out_by_trial()? {
                return Ok(Fit::Clashes);
            }
        }
    }

    fn finish(mut self, harness: &Harness) -> Result<Fit> {
        let mir = if self.needs_mir() { self.compiler.mir()? } else { Mir::default() };
        if overrides::are_possible(self.suite, self.sources, self.names) {
            for (number, unusable) in overrides::found(&mir, harness, self.suite, self.sources, self.names) {
                self.unusable[number] = Some(unusable);
            }
        }
        Ok(Fit::Built(Fitted { unusable: self.unusable, mir }))
    }

    fn root(&self) -> &'a str {
        self.sources.root_text().unwrap_or_default()
    }

    fn needs_mir(&self) -> bool {
        let forbidden = &self.suite.exercise.config.forbid;
        let for_rules =
            self.suite.applies_rules && !forbidden.is_empty() && rules::need_mir(forbidden, self.sources);
        for_rules || overrides::are_possible(self.suite, self.sources, self.names)
    }

    fn entry(&self, number: usize) -> Entry<'a> {
        Entry { number, callee: &self.suite.callees[number], reach: self.reaches[number] }
    }

    fn usable_entries(&self) -> Vec<Entry<'a>> {
        let numbers = (0..self.unusable.len()).filter(|number| self.unusable[*number].is_none());
        let entries = numbers.map(|number| self.entry(number));
        entries.filter(|entry| !matches!(entry.callee.target, Target::Rejected(_))).collect()
    }

    fn harness(&self, entries: &[Entry]) -> Harness {
        Harness::after(self.root(), entries, self.names)
    }

    fn compile(&mut self, harness: &Harness, pass: Pass) -> Result<Compiled> {
        self.compiler.write_mir(self.needs_mir());
        self.compiler.compile(&harness.text, pass, self.meanwhile)
    }

    /// Lets each entry that has an error see more of the student's traits, or else leaves it out. Says
    /// whether any entry changed.
    fn answer_errors(&mut self, harness: &Harness, errors: &[CompilerError]) -> bool {
        let mut changed = Vec::new();
        for error in errors {
            let location = error.location().filter(|location| location.file == self.sources.root());
            let Some(number) = location.and_then(|location| harness.entry_at(location.line)) else {
                continue;
            };
            if changed.contains(&number) {
                continue;
            }
            changed.push(number);
            if self.could_reach_further(number) {
                self.reaches[number] = Reach::AllTraits;
            } else {
                self.unusable[number] = Some(self.diagnosis.of_error(&self.suite.callees[number], error));
            }
        }
        !changed.is_empty()
    }

    fn could_reach_further(&self, number: usize) -> bool {
        let entry = self.entry(number);
        let further = Entry { reach: Reach::AllTraits, ..entry };
        Harness::after("", &[entry], self.names).text != Harness::after("", &[further], self.names).text
    }

    /// For errors that point into the student's generic code: tries each entry on its own.
    fn leave_out_by_trial(&mut self) -> Result<bool> {
        if !matches!(self.compile(&self.harness(&[]), Pass::Lenient)?, Compiled::Done) {
            return Ok(false);
        }
        let mut left_out = false;
        for entry in self.usable_entries() {
            let unusable: Unusable = match self.compile(&self.harness(&[entry]), Pass::Lenient)? {
                Compiled::Done => continue,
                Compiled::Errors(errors) if !errors.is_empty() => {
                    self.diagnosis.of_error(entry.callee, &errors[0])
                }
                _ => self.diagnosis.without_error(entry.callee),
            };
            self.unusable[entry.number] = Some(unusable);
            left_out = true;
        }
        Ok(left_out)
    }
}

/// Otherwise a dangling attribute, doc comment or `pub` might take the harness for its item.
fn ends_with_an_item(root: &str) -> bool {
    let counts = |token: &lexer::Token| match token.kind {
        lexer::Kind::Comment => token.text.starts_with("///") || token.text.starts_with("/**"),
        kind => kind != lexer::Kind::Space,
    };
    lexer::tokens(root).filter(counts).last().is_none_or(|last| matches!(last.text, "}" | ";"))
}
