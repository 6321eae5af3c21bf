//! One confined run of rustc and of the linker.
//!
//! `folder` lays out what they read, `jobs` writes their command lines, and `verdict` reads how
//! they ended.

mod beside;
mod dependent;
mod early;
mod folder;
mod jobs;
mod resolution;
mod verdict;
mod warnings;

use std::{
    fs,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
};

pub use dependent::STUDENTS_CRATE;
pub use early::EarlyCompiler;
use folder::BuildFolder;
pub use folder::included_data;
pub use verdict::Compiled;
use verdict::Finding;

use super::{Engine, Options, Slow, cache, crates::BuiltCrates, diagnostics, toolchain::crate_name};
use crate::{
    kit::Exercise,
    rust::sources::Sources,
    sandbox::{self, Finished, Job, Process},
    support::{
        error::{Error, Result},
        files,
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    /// With the harness. The first try, and the only one for code that fits the tests.
    Strict,
    /// The student's code alone, with no library made.
    Alone,
    /// With the harness, once the code is known to compile: its lints no longer apply.
    Lenient,
}

pub struct Compiler<'a> {
    pub engine: &'a Engine,
    exercise: &'a Exercise,
    sources: &'a Sources,
    options: &'a Options<'a>,
    folder: BuildFolder,
    crates: BuiltCrates,
    /// Where the linked library goes.
    library: &'a Path,
    /// Lets a backtrace name lines, at the cost of a slower build.
    pub line_tables: bool,
    writes_mir: AtomicBool,
    notes_warnings: AtomicBool,
}

impl<'a> Compiler<'a> {
    /// Lays out the sources, in the workspace's kept folder if it is free, else in `scratch`.
    pub fn new(
        engine: &'a Engine,
        exercise: &'a Exercise,
        sources: &'a Sources,
        options: &'a Options<'a>,
        scratch: &Path,
        library: &'a Path,
    ) -> Result<Self> {
        let kept = match options.workspace {
            Some(workspace) => BuildFolder::kept_for(workspace, exercise, engine),
            None => None,
        };
        let folder = kept.unwrap_or_else(|| BuildFolder::temporary(scratch));
        folder.lay_out(exercise, sources)?;
        Ok(Self {
            engine,
            exercise,
            sources,
            options,
            folder,
            crates: BuiltCrates::of(&engine.cache, &engine.toolchain, exercise, options)?,
            library,
            line_tables: false,
            writes_mir: false.into(),
            notes_warnings: false.into(),
        })
    }

    /// Compiles with `root` as the crate root. `meanwhile` runs while rustc does.
    pub fn compile(&self, root: &str, pass: Pass, meanwhile: &mut dyn FnMut()) -> Result<Compiled> {
        if !self.sources.is_unreadable() {
            files::write_scratch(&self.folder.crate_folder().join(self.sources.root()), root.as_bytes())?;
        }
        match self.try_once(root, pass, meanwhile) {
            Ok(Finding::Sure(compiled)) => return Ok(compiled),
            Err(error) if error == Error::Cancelled || self.options.is_control => return Err(error),
            Ok(Finding::Doubtful(compiled)) if self.options.is_control => return Ok(compiled),
            Ok(Finding::Doubtful(_)) | Err(_) => {}
        }
        self.engine.control(self.options)?;
        let (Finding::Sure(compiled) | Finding::Doubtful(compiled)) = self.try_once(root, pass, meanwhile)?;
        Ok(compiled)
    }

    fn try_once(&self, root: &str, pass: Pass, meanwhile: &mut dyn FnMut()) -> Result<Finding> {
        // A tool's word that it succeeded is not enough, and an earlier pass's file must not stand in.
        let product = self.product(pass);
        cache::remove(&self.archive());
        cache::remove(&product);
        let mut finding = self.run_tools(root, pass, meanwhile);
        let is_made = fs::metadata(&product).is_ok_and(|file| file.len() > 0);
        if matches!(finding, Ok(Finding::Sure(Compiled::Done))) && !is_made {
            finding = Err(Error::Internal(message!("nothing-built")));
        }
        if !matches!(finding, Ok(Finding::Sure(Compiled::Done | Compiled::Errors(_)))) {
            // What rustc left behind may be why it failed, or may make the next run fail.
            self.folder.forget_incremental_state();
        }
        finding
    }

    /// The last file that a pass writes when it succeeds.
    fn product(&self, pass: Pass) -> PathBuf {
        match pass {
            Pass::Alone if self.engine.runtime.direct_link => self.archive(),
            Pass::Alone => self.folder.out().join(format!("{}.o", crate_name(&self.exercise.name))),
            _ => self.library.to_owned(),
        }
    }

    fn archive(&self) -> PathBuf {
        self.folder.out().join(format!("lib{}.rlib", crate_name(&self.exercise.name)))
    }

    fn run_tools(&self, root: &str, pass: Pass, meanwhile: &mut dyn FnMut()) -> Result<Finding> {
        let slot = self.engine.slot(self.options)?;
        if let Some(library) = self.sources.library() {
            match self.compile_library(&library.root, pass)? {
                Finding::Sure(Compiled::Done) => {}
                failure => return Ok(failure),
            }
        }
        let mut job = self.rustc_job(pass);
        let gives_warnings = self.ask_for_warnings_once(&mut job);
        let mut rustc = self.start_rustc(job, pass)?;
        if self.sources.is_unreadable() {
            rustc.offer(root.into());
        }
        // The linker takes longer to start than to link, so it starts now and waits for its input.
        let linker = match self.linker_job() {
            Some(job) if pass != Pass::Alone => Some(self.spawn(job)?),
            _ => None,
        };
        meanwhile();
        let rustc = self.wait(rustc)?;
        if gives_warnings {
            if warnings::may_have_cut_it_short(&rustc) {
                drop((linker, slot));
                return self.run_tools(root, pass, meanwhile);
            }
            self.keep_warnings(&rustc)?;
        }
        match (verdict::of_rustc(rustc)?, linker) {
            (Finding::Sure(Compiled::Done), Some(linker)) => self.link(linker),
            (finding, _) => Ok(finding),
        }
    }

    fn start_rustc(&self, job: Job, pass: Pass) -> Result<Process> {
        // Only a kept folder is there before the build is. Its root is never read from standard input.
        let may_be_waiting =
            pass == Pass::Strict && self.folder.incremental().is_some() && !self.sources.is_unreadable();
        if may_be_waiting && let Some(rustc) = self.engine.early_compiler.take_for(&job) {
            return Ok(rustc);
        }
        self.spawn(job)
    }

    /// The files that the last compilation read, as its `Makefile` rules list them.
    pub fn files_read(&self) -> Result<Vec<String>> {
        let rules = fs::read_to_string(self.folder.out().join("files.d")).map_err(Error::system)?;
        let files = rules.lines().filter_map(|line| line.strip_suffix(':'));
        Ok(files.map(|file| diagnostics::path_in_crate(&file.replace("\\ ", " "))).collect())
    }

    fn link(&self, mut linker: Process) -> Result<Finding> {
        linker.send(format!("INPUT(lib{}.rlib)", crate_name(&self.exercise.name)).as_bytes());
        verdict::of_linker(self.wait(linker)?)
    }

    fn spawn(&self, job: Job) -> Result<Process> {
        self.engine.sandbox.spawn(job).map_err(sandbox::cannot_spawn)
    }

    fn wait(&self, process: Process) -> Result<Finished> {
        let finished = process.wait(&self.options.watching(Slow::Compiling)).map_err(Error::system)?;
        if let Some(meter) = self.options.compiler_time {
            meter.add(finished.cpu);
        }
        Ok(finished)
    }
}
