//! Proves that an exercise is sound and that its tests are strong.
//!
//! The reference is run first, as nothing else means anything until it passes. Then come the stubs, the
//! blanks, the known mistakes and the mutants, side by side. All that is found is data, for a report to
//! word.

mod mutants;
mod order;
mod reference;
mod settings;
mod shared;
mod stubs;

use std::{
    collections::BTreeMap,
    path::PathBuf,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
};

pub use mutants::{Fate, Trial};
use shared::SharedTrials;

use super::{
    mutate, origin,
    sync::{self, Mode},
};
use crate::{
    engine::{Engine, Options, Suite},
    kit::{Exercise, Kit, Mistake, Scope, Solution, Target, Waiver, blanks::Blank, translation::Gap},
    outcome::{Obstacle, Outcome, Verdict},
    rust::sources::Sources,
    support::{
        error::{Error, Result},
        message::Text,
    },
};

#[derive(Debug, Default)]
pub struct Verification {
    pub exercise: String,
    /// The reference's files by their paths, to which the mutants' ranges refer.
    pub reference: BTreeMap<String, String>,
    pub blanks: usize,
    pub mistakes: usize,
    pub problems: Vec<Problem>,
    pub remarks: Vec<Remark>,
    pub mutants: Vec<Trial>,
}

/// Worth a look, but no reason to refuse the exercise: the author may mean it.
#[derive(Debug)]
pub enum Remark {
    StubPassesTest {
        test: Text,
    },
    /// A hand-written stub, and its first error.
    StubDoesNotCompile {
        path: String,
        error: String,
    },
}

/// Paths are from the kit's root.
#[derive(Debug)]
pub enum Problem {
    /// It stopped the verification.
    Error(Error),
    Stale {
        path: String,
    },
    /// The reference, or another solution that should be right.
    SolutionFails {
        path: String,
        outcome: Box<Outcome>,
    },
    NearLimits {
        test: Text,
    },
    Unsteady {
        test: Text,
    },
    ExactFloat {
        test: Text,
    },
    /// The copy that students get is absent, or is not the reference's.
    ModuleDiffers {
        reference: String,
        provided: String,
    },
    ToolMissing {
        component: &'static str,
    },
    Clippy {
        said: String,
    },
    Unformatted {
        path: String,
        code: String,
        formatted: String,
    },
    /// `only_blank` is the one left in a stub that is otherwise filled in.
    StubUnclean {
        path: String,
        only_blank: Option<usize>,
        said: String,
    },
    StubPasses {
        path: String,
    },
    BlankUnreached {
        number: usize,
        label: String,
    },
    /// Every test passes although this blank, which is a comment, is left empty.
    BlankUnneeded {
        number: usize,
        label: String,
    },
    /// Every test passes with its faulty text.
    RepairUnneeded {
        number: usize,
        label: String,
    },
    /// rustfmt would break the markers of this blank.
    MarkerAtRisk {
        path: String,
        line: usize,
        number: usize,
    },
    MistakePasses {
        id: String,
    },
    MistakeUnbuildable {
        id: String,
        obstacle: Obstacle,
    },
    /// `later` is the lesson or the exercise that introduces it too late, if any does.
    IdeaNotTaught {
        idea: String,
        later: Option<String>,
    },
    IdeaTaughtTwice {
        idea: String,
        earlier: String,
    },
    /// The reference spells a word that belongs to an idea still to come.
    WordNotTaught {
        path: String,
        word: String,
        idea: String,
    },
    /// The exercise has a `comments.en.toml`, which lacks these.
    Untranslated {
        path: String,
        gaps: Vec<Gap>,
    },
    WaiverUnused(Waiver),
    WaiverWithoutReason(Waiver),
}

impl Verification {
    pub fn count(&self, fate: Fate) -> usize {
        self.mutants.iter().filter(|trial| trial.fate == fate).count()
    }

    pub fn passed(&self) -> bool {
        self.problems.is_empty() && self.count(Fate::Survived) == 0
    }
}

/// Whoever waits for a verification.
#[derive(Clone, Copy)]
pub struct Watcher<'a> {
    /// Told how many of the exercise's steps are done, and of how many.
    pub on_progress: &'a (dyn Fn(usize, usize) + Sync),
    pub cancel: Option<&'a AtomicBool>,
}

pub fn run(engine: &Engine, kit: &Kit, name: &str, seed: u64, watcher: Watcher) -> Verification {
    let mut found = Verification { exercise: name.to_owned(), ..Verification::default() };
    if let Err(error) = verify(engine, kit, seed, watcher, &mut found) {
        found.problems.push(Problem::Error(error));
    }
    found
}

fn verify(engine: &Engine, kit: &Kit, seed: u64, watcher: Watcher, found: &mut Verification) -> Result<()> {
    for (changes, done) in sync::run(engine, kit, std::slice::from_ref(&found.exercise), Mode::Check) {
        found.problems.extend(changes.into_iter().map(|(path, _)| Problem::Stale { path }));
        done?;
    }
    let exercise = kit.exercise(&found.exercise)?;
    let solution = exercise.required_solution()?;
    let are_stale = !found.problems.is_empty();
    let blanks = solution.blanks()?;
    let notes = solution.notes()?;
    found.reference =
        solution.reference.rust_files().map(|(path, code)| (path.into(), code.into())).collect();
    found.blanks = blanks.len();
    found.mistakes = notes.mistakes.len();
    found.problems.extend(order::problems(kit, &exercise, solution));

    let mut suite = engine.suite(&exercise, Scope::All, seed)?;
    // What the author wrote must compile as it is.
    suite.partial = false;
    let workspaces = (0..engine.pool.size()).map(|slot| kit.root.join(format!("verify-{slot}"))).collect();
    let verifier = Verifier {
        engine,
        kit,
        exercise: &exercise,
        solution,
        blanks,
        suite,
        cancel: watcher.cancel,
        workspaces: Mutex::new(workspaces),
    };
    let verifier = &verifier;
    // Nothing else means anything until the reference passes.
    let Some(slowest) = verifier.reference(&mut found.problems)? else { return Ok(()) };

    let others = solution.others()?;
    let files = origin::stub_files(engine, &exercise)?;
    let stubs = verifier.stubs(&files, are_stale)?;
    let skeleton = &stubs[0];
    found.problems.extend(verifier.settings(&files, &skeleton.sources)?);
    found.remarks = verifier.remarks(skeleton)?;

    let mut mutants =
        mutate::mutants(&solution.reference, &verifier.blanks, &skeleton.sources, &notes.waivers);
    // Where only the student's tests are marked, no slip in their code could cost a point.
    if exercise.tests.iter().all(|test| matches!(test.callee.target, Target::Catches(_))) {
        mutants.clear();
    }
    let hurried = verifier.suite_for_mutants(slowest);
    let mut variants = verifier.with_each_blank_left()?;
    let blanks_are_clean = verifier.are_all_clean(&variants)?;
    variants.extend(notes.mistakes.iter().map(|mistake| mistake.sources.clone()));
    variants.extend(mutants.iter().map(|mutant| verifier.sources_of(mutant)));
    let shared = &verifier.share_builds(&hurried, &variants)?;

    let mut steps: Vec<Step> = vec![Box::new(|| verifier.clippy()), Box::new(|| Ok(verifier.rustfmt()))];
    steps.extend(others.iter().map(|(path, sources)| -> Step { Box::new(|| verifier.other(path, sources)) }));
    steps.extend(stubs.iter().map(|stub| -> Step { Box::new(|| verifier.stub(stub, &files)) }));
    for blank in &verifier.blanks {
        steps.push(Box::new(move || verifier.blank(blank, shared, blanks_are_clean)));
    }
    for mistake in &notes.mistakes {
        steps.push(Box::new(|| verifier.mistake(mistake, shared)));
    }

    let done = AtomicUsize::new(0);
    let advance =
        || (watcher.on_progress)(done.fetch_add(1, Ordering::Relaxed) + 1, steps.len() + mutants.len());
    for problem in engine.pool.map(&steps, |step| step().inspect(|_| advance())) {
        found.problems.extend(problem?);
    }
    found.mutants = verifier.mutants(&mutants, &hurried, shared, &advance)?;
    found.problems.extend(mutants::waive(&mut found.mutants, &notes.waivers));
    Ok(())
}

type Step<'a> = Box<dyn Fn() -> Result<Option<Problem>> + Sync + 'a>;

struct Verifier<'a> {
    engine: &'a Engine,
    kit: &'a Kit,
    exercise: &'a Exercise,
    solution: &'a Solution,
    blanks: Vec<Blank>,
    suite: Suite<'a>,
    cancel: Option<&'a AtomicBool>,
    /// The names of the incremental builds that no thread is using.
    workspaces: Mutex<Vec<PathBuf>>,
}

impl Verifier<'_> {
    /// Lends options that stop at the first failure and build on the last variant of the reference.
    fn quickly<R>(&self, work: impl FnOnce(&Options) -> R) -> R {
        let idle = || self.workspaces.lock().unwrap_or_else(PoisonError::into_inner);
        let workspace = idle().pop();
        let result = work(&Options {
            workspace: workspace.as_deref(),
            stop_at_failure: true,
            cancel: self.cancel,
            ..Options::default()
        });
        idle().extend(workspace);
        result
    }

    /// The grader's own failure is an error here, as it must not pass for a test that did its job.
    fn grade(&self, suite: &Suite, sources: &Sources) -> Result<Outcome> {
        let attempt = || self.quickly(|options| self.engine.observe(suite, sources, options));
        let outcome = self.engine.judge(suite, attempt()?);
        Ok(if outcome.hit_wall_clock() { self.engine.judge(suite, attempt()?) } else { outcome })
    }

    fn other(&self, path: &str, sources: &Sources) -> Result<Option<Problem>> {
        // Another way to write the code need not come with tests of its own.
        let has_tests = sources.mentions("#[test]");
        let suite = self.suite.only(|target| has_tests || !matches!(target, Target::Catches(_)));
        let (outcome, _) = self.run_right_solution(&suite, sources)?;
        let path = self.solution.folder.describe(path);
        Ok((!outcome.passed()).then(|| Problem::SolutionFails { path, outcome: Box::new(outcome) }))
    }

    fn mistake(&self, mistake: &Mistake, shared: &SharedTrials) -> Result<Option<Problem>> {
        // A shared build has the mutants' short time limit, which a mistake may pass and still be in time.
        if self.shared_failure(shared, &mistake.sources)?.is_some_and(|it| it.verdict() != Verdict::Timeout) {
            return Ok(None);
        }
        let outcome = self.grade(&self.suite, &mistake.sources)?;
        let id = mistake.id.clone();
        Ok(match outcome.obstacle {
            Some(Obstacle::Forbidden(_)) => None,
            Some(obstacle) => Some(Problem::MistakeUnbuildable { id, obstacle }),
            // The reference passed that test, so its own tests catch this mistake.
            None if self
                .suite
                .tests()
                .iter()
                .any(|test| test.callee.target == Target::Catches(id.clone())) =>
            {
                None
            }
            None => outcome.passed().then_some(Problem::MistakePasses { id }),
        })
    }
}
