//! Grades a submission: builds it with a harness, runs each test confined, and compares outside.
//!
//! What is cached is what a submission *did*, never how that was judged. A corrected expected value
//! thus changes every mark at once, with nothing rebuilt or rerun.

mod build;
mod cache;
mod catches;
mod compiler;
pub mod crates;
mod diagnostics;
mod doubt;
mod fitting;
mod generate;
mod harness;
pub mod judge;
mod meter;
mod mir;
pub mod misfit;
mod observe;
mod parts;
mod probe;
mod reference;
mod rules;
mod runner;
mod runtime;
mod seal;
mod second_try;
pub mod shared_builds;
mod suite;
pub mod switched;
mod toolchain;
pub mod tools;
mod unfinished;

#[path = "../../runtime/rng.rs"]
#[allow(dead_code, reason = "generators written in Rust use the rest")]
mod rng;
#[path = "../../runtime/wire.rs"]
#[allow(dead_code, reason = "the runner uses the rest")]
mod wire;

use std::{
    path::Path,
    sync::atomic::{AtomicBool, Ordering},
};

pub use cache::Cache;
pub use catches::MAX_OWN_TESTS;
use compiler::EarlyCompiler;
pub use harness::split_result;
pub use meter::CpuMeter;
pub use observe::Observation;
pub use probe::Protection;
pub use rules::spells_forbidden_name;
pub use runner::{Answer, Refusal, Reply, Run};
pub use runtime::READ_SWITCHES;
use runtime::Runtime;
pub use second_try::{FirstTry, Unsettled};
pub use suite::{DEFAULT_SEED, Suite};
pub use toolchain::Toolchain;

use crate::{
    outcome::{Obstacle, Outcome},
    rust::sources::Sources,
    sandbox::{Sandbox, resources},
    support::{
        error::{Error, Result, contained},
        message::{Text, ToMessage},
        parallel::{self, Pool, Slot},
    },
};

pub struct Engine {
    pub cache: Cache,
    /// Bounds all the builds and runs of this engine, whichever threads ask for them.
    pub pool: Pool,
    pub sandbox: Sandbox,
    pub toolchain: Toolchain,
    runtime: Runtime,
    early_compiler: EarlyCompiler,
    /// Stands for the grader, the toolchain and the isolation in every cache key.
    pub identity: String,
}

/// Something that has been running long enough for a person to wonder.
#[derive(Debug, Clone, Copy)]
pub enum Slow<'a> {
    Compiling,
    /// Cargo is building the crates that the exercise offers.
    Crates,
    /// Holds the test's name.
    Testing(&'a Text),
}

/// How to go about one grading. None of it changes a verdict.
#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    /// Names work that comes back with small edits, whose incremental state is worth keeping.
    /// Only one person's code may ever use a name.
    pub workspace: Option<&'a Path>,
    /// How many tests may ask for a slot of the pool at once; 0 counts as 1.
    pub jobs: usize,
    /// Leave out the tests after the first that fails.
    pub stop_at_failure: bool,
    /// Run again even if the result is cached.
    pub rerun: bool,
    /// Let a test run a little past its CPU limit, to learn how far past it is. It fails all the same.
    pub overtime: bool,
    /// This is the known-good control: it is built afresh, and its failures are not checked by another.
    pub is_control: bool,
    /// Once set, the grading ends promptly with `Error::Cancelled`.
    pub cancel: Option<&'a AtomicBool>,
    /// For a build that chooses between versions of its code as it runs: what `READ_SWITCHES` gives.
    pub switches: Option<u64>,
    /// Receives the CPU time of the compiler and the linker.
    pub compiler_time: Option<&'a CpuMeter>,
    pub on_slow: Option<&'a (dyn Fn(Slow) + Sync)>,
}

impl Options<'_> {
    /// The callback for `Process::wait`.
    fn watching<'a>(&'a self, what: Slow<'a>) -> impl Fn(std::time::Duration) -> bool + 'a {
        let reported = std::cell::Cell::new(false);
        move |elapsed| {
            if elapsed.as_millis() > 700 && !reported.replace(true) {
                self.on_slow.inspect(|report| report(what));
            }
            !self.cancelled()
        }
    }

    pub fn cancelled(&self) -> bool {
        self.cancel.is_some_and(|cancel| cancel.load(Ordering::Relaxed))
    }
}

impl Engine {
    /// Finds the toolchain and, the first time, builds the runtime for it.
    pub fn new() -> Result<Self> {
        Self::with_jobs(parallel::cores())
    }

    /// An engine that has at most `jobs` builds and runs going on at once, and fewer if the system
    /// allows too few open files for that many.
    pub fn with_jobs(jobs: usize) -> Result<Self> {
        Self::with_cache(Cache::open()?, jobs)
    }

    pub fn with_cache(cache: Cache, jobs: usize) -> Result<Self> {
        let sandbox = Sandbox::detect();
        let toolchain = Toolchain::find(&cache)?;
        let runtime = Runtime::install(&cache, &toolchain, sandbox)?;
        let grader = std::env::current_exe().ok().and_then(|path| toolchain::stamp(&path));
        let identity = crate::support::digest::of(&(env!("CARGO_PKG_VERSION"), grader, &runtime, sandbox));
        let pool = Pool::new(resources::jobs_that_fit(jobs));
        let engine = Self {
            cache,
            pool,
            sandbox,
            toolchain,
            runtime,
            early_compiler: EarlyCompiler::default(),
            identity,
        };
        engine.prove_once()?;
        Ok(engine)
    }

    /// The outcome holds everything, secret or not: see `Shown`. The grader's own
    /// failure is an outcome too, so the only error is `Error::Cancelled`.
    pub fn grade(&self, suite: &Suite, sources: &Sources, options: &Options) -> Result<Outcome> {
        let observation = match contained(|| self.observe(suite, sources, options)) {
            Ok(observation) => observation,
            Err(Error::Cancelled) => return Err(Error::Cancelled),
            Err(error) => Err(Obstacle::Grader(error.to_message())),
        };
        Ok(self.judge(suite, observation))
    }

    /// Has a compiler ready for the next check of the workspace that was last built. It lasts as long as the
    /// thread that calls this.
    pub fn expect_another_check(&self) {
        self.early_compiler.start(self.sandbox);
    }

    /// Waits until the pool lets one more build or run start.
    fn slot(&self, options: &Options) -> Result<Slot<'_>> {
        self.pool.slot(|| options.cancelled())
    }

    /// The outcome of what was observed, or of an obstacle met before any grading.
    pub fn judge(&self, suite: &Suite, observation: Observation) -> Outcome {
        judge::outcome(suite, observation, self.sandbox.isolation())
    }
}
