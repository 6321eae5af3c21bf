//! No stub passes, what it gives compiles cleanly, and each of its blanks and repairs matters.
//!
//! A stub may fail to compile on purpose: through a repair, through a blank that is a comment, or
//! because its author wrote it so. Only what surrounds such a fault must then be clean.

use super::{Problem, Remark, SharedTrials, Verifier};
use crate::{
    author::{
        lint,
        origin::{self, StubFile},
        stub::Marked,
    },
    engine::{
        Options,
        switched::{Switched, Variant},
    },
    kit::{
        Level,
        blanks::{Blank, PREAMBLE},
    },
    outcome::Verdict,
    rust::sources::Sources,
    support::error::Result,
};

/// The crate that students get at one level.
pub(super) struct Stub {
    level: Level,
    /// Where its root file is kept, from the kit's root.
    path: String,
    pub sources: Sources,
}

impl Verifier<'_> {
    /// Each distinct stub, the skeleton first. If the files are stale, it is what `sync` would write.
    pub(super) fn stubs(&self, files: &[StubFile], are_stale: bool) -> Result<Vec<Stub>> {
        let kept = self.exercise.stubs()?;
        let root = self.solution.reference.root();
        let mut stubs: Vec<Stub> = Vec::new();
        for level in Level::ALL {
            let sources = if are_stale {
                origin::stub_crate(self.exercise, files, level)?
            } else {
                self.exercise.stub(level)?
            };
            let place = kept.place(level, root).map_or_else(|| level.stub_path_of(root), str::to_owned);
            if stubs.iter().all(|other| other.sources != sources) {
                stubs.push(Stub { level, path: self.exercise.folder.describe(&place), sources });
            }
        }
        Ok(stubs)
    }

    pub(super) fn stub(&self, stub: &Stub, files: &[StubFile]) -> Result<Option<Problem>> {
        let path = stub.path.clone();
        let reference = &self.solution.reference;
        let is_authors_own = |file: &StubFile| reference.text(&file.path) != Some(&file.text(stub.level));
        let is_by_hand = files.iter().any(|file| !file.is_derived() && is_authors_own(file));
        let said = self.complaints(&self.without_faults(stub)?)?;
        let fails_on_purpose =
            |said: &String| is_by_hand && said.lines().any(|line| line.starts_with("error"));
        if let Some(said) = said.filter(|said| !fails_on_purpose(said)) {
            let said = said.replace(&self.exercise.folder.describe(stub.sources.root()), &path);
            return Ok(Some(Problem::StubUnclean { path, only_blank: None, said }));
        }
        Ok(self.grade(&self.suite, &stub.sources)?.passed().then_some(Problem::StubPasses { path }))
    }

    /// The stub with the reference's answer in every blank that is no `todo!()`.
    fn without_faults(&self, stub: &Stub) -> Result<Sources> {
        let mut sources = stub.sources.clone();
        for blank in self.blanks.iter().filter(|blank| !blank.is_todo()) {
            let marked = Marked::new(self.solution, &self.blanks, &blank.file);
            sources = sources.with_file(&blank.file, &marked.stub(stub.level, Blank::is_todo)?);
        }
        Ok(sources)
    }

    /// What the author should know of the untouched skeleton, although it may be just what they meant.
    pub(super) fn remarks(&self, skeleton: &Stub) -> Result<Vec<Remark>> {
        let options = Options { jobs: self.engine.pool.size(), cancel: self.cancel, ..Options::default() };
        let mut suite = self.suite.for_variants();
        suite.partial = self.exercise.config.partial;
        let outcome = self.engine.judge(&suite, self.engine.observe(&suite, &skeleton.sources, &options)?);
        let mut remarks = Vec::new();
        if let Some(first) = outcome.compile_errors().first().filter(|_| self.blanks.is_empty()) {
            remarks.push(Remark::StubDoesNotCompile {
                path: skeleton.path.clone(),
                error: first.message.clone(),
            });
        }
        // A stub that passes them all is a problem, or is stopped by a rule.
        for test in outcome.tests.iter().filter(|test| test.passed() && !outcome.passed()) {
            remarks.push(Remark::StubPassesTest { test: test.name.clone() });
        }
        Ok(remarks)
    }

    /// For each blank that is a `todo!()`, the reference with that one left to do.
    pub(super) fn with_each_blank_left(&self) -> Result<Vec<Sources>> {
        self.blanks.iter().filter(|blank| blank.is_todo()).map(|blank| self.with_left(blank)).collect()
    }

    fn with_left(&self, blank: &Blank) -> Result<Sources> {
        let left = Marked::new(self.solution, &self.blanks, &blank.file).leaving(blank)?;
        Ok(self.solution.reference.with_file(&blank.file, &left))
    }

    /// Whether one run of rustc shows that all these variants of the reference would make clean stubs.
    pub(super) fn are_all_clean(&self, crates: &[Sources]) -> Result<bool> {
        let reference = &self.solution.reference;
        let variants: Option<Vec<Variant>> = crates.iter().map(|it| Variant::of(reference, it)).collect();
        let Some(variants) = variants.filter(|variants| variants.len() > 1) else { return Ok(false) };
        let numbered: Vec<_> = variants.iter().enumerate().collect();
        // This crate is only read, so its switch need not work.
        let all = Switched::of(reference, &numbered, "0").sources;
        let root = format!("{PREAMBLE}\n{}", all.root_text().unwrap_or_default());
        Ok(self.complaints(&all.with_root_text(&root))?.is_none())
    }

    /// Leaves this blank alone as the stub has it, and expects a test to fail for it.
    pub(super) fn blank(
        &self,
        blank: &Blank,
        shared: &SharedTrials,
        is_clean: bool,
    ) -> Result<Option<Problem>> {
        let marked = Marked::new(self.solution, &self.blanks, &blank.file);
        let left = marked.stub(Level::ACompleter, |other| other.number == blank.number)?;
        let sources = self.with_preamble()?.with_file(&blank.file, &left);
        let Blank { number, label, .. } = blank.clone();
        if !blank.is_todo() {
            let is_needed = !self.grade(&self.suite, &sources)?.passed();
            return Ok(match blank.faulty {
                _ if is_needed => None,
                Some(_) => Some(Problem::RepairUnneeded { number, label }),
                None => Some(Problem::BlankUnneeded { number, label }),
            });
        }
        if !is_clean && let Some(said) = self.complaints(&sources)? {
            let path = self.exercise.folder.describe(&blank.file);
            return Ok(Some(Problem::StubUnclean { path, only_blank: Some(number), said }));
        }
        let failure = self.shared_failure(shared, &self.with_left(blank)?)?;
        if failure.is_some_and(|cause| cause.verdict() == Verdict::Unfinished) {
            return Ok(None);
        }
        let outcome = self.grade(&self.suite, &sources)?;
        let mut causes = outcome.tests.iter().filter_map(|test| test.failure.as_ref()?.cause.as_ref());
        let is_reached = causes.any(|cause| cause.verdict() == Verdict::Unfinished);
        Ok((!is_reached).then_some(Problem::BlankUnreached { number, label }))
    }

    /// The reference with the root of its stub, all filled in, which allows unused code in every module.
    fn with_preamble(&self) -> Result<Sources> {
        let reference = &self.solution.reference;
        let root = Marked::new(self.solution, &self.blanks, reference.root());
        Ok(reference.with_root_text(&root.stub(Level::ACompleter, |_| false)?))
    }

    fn complaints(&self, sources: &Sources) -> Result<Option<String>> {
        let folder = format!("exercises/{}", self.exercise.name);
        let said =
            lint::complaints(self.engine, &self.engine.toolchain.rustc, self.exercise, &folder, sources)?;
        Ok(Some(said).filter(|said| !said.is_empty()))
    }
}
