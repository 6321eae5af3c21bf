//! One confined run of rustc and of the linker, in a folder laid out for them.

use std::{
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use super::{
    Engine, Options, Slow,
    diagnostics::{self, CompilerError},
    runtime::CRATE_NAME,
    toolchain::on_path,
};
use crate::{
    digest,
    error::{Error, Result},
    kit::Exercise,
    sandbox::{Budget, Ending, Finished, Job, Limit, Process, Role, remove_tree},
    sources::Sources,
    text::clip,
};

pub const BUDGET: Budget = Budget {
    cpu: Duration::from_secs(10),
    memory_bytes: 1 << 30,
    output_bytes: 4 << 20,
    disk_bytes: 512 << 20,
};

/// What a linker needs to find its libraries on macOS and Windows.
const LINKER_VARIABLES: &[&str] = &[
    "PATH",
    "SDKROOT",
    "DEVELOPER_DIR",
    "SystemRoot",
    "ProgramData",
    "ProgramFiles",
    "ProgramFiles(x86)",
    "VCINSTALLDIR",
    "LIB",
];

pub enum Compiled {
    Done,
    /// Possibly none, if the linker is what failed.
    Errors(Vec<CompilerError>),
    OverLimit,
}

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
    engine: &'a Engine,
    exercise: &'a Exercise,
    sources: &'a Sources,
    options: &'a Options<'a>,
    /// Holds `kit/`, which rustc reads, and `out/`, which it writes.
    folder: PathBuf,
    library: &'a Path,
    /// Held while a kept folder is in use.
    lock: Option<fs::File>,
    pub line_tables: bool,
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
        let kept = options.workspace.filter(|_| engine.runtime.direct_link).and_then(|workspace| {
            let folder =
                engine.cache.entry(&digest::of(&("workspace", workspace, &exercise.name, &engine.runtime)));
            fs::create_dir_all(&folder).ok()?;
            let lock = fs::File::create(folder.join("lock")).ok()?;
            lock.try_lock().ok()?;
            Some((folder, Some(lock)))
        });
        let (folder, lock) = kept.unwrap_or_else(|| (scratch.join("build"), None));
        let compiler = Self { engine, exercise, sources, options, folder, library, lock, line_tables: false };
        compiler.lay_out()?;
        Ok(compiler)
    }

    /// As in a kit, so that `include_str!("../../../data/…")` finds the public data.
    fn crate_folder(&self) -> PathBuf {
        self.folder.join("kit/exercises/crate")
    }

    fn lay_out(&self) -> Result<()> {
        remove_tree(&self.folder.join("kit"));
        for (path, bytes) in self.sources.files().filter(|(path, _)| *path != self.sources.root()) {
            write(&self.crate_folder().join(path), bytes)?;
        }
        for (name, text) in included_data(self.exercise, self.sources)? {
            write(&self.folder.join("kit/data").join(name), text.as_bytes())?;
        }
        let out = self.folder.join("out");
        fs::create_dir_all(&out).map_err(Error::writing(&out))
    }

    /// Compiles with `root` as the crate root. `meanwhile` runs while rustc does.
    pub fn compile(&self, root: &str, pass: Pass, meanwhile: &mut dyn FnMut()) -> Result<Compiled> {
        write(&self.crate_folder().join(self.sources.root()), root.as_bytes())?;
        let rustc = self.spawn(self.rustc_job(pass))?;
        // The linker takes longer to start than to link, so it starts now and waits for its input.
        let linker =
            self.linker_job().filter(|_| pass != Pass::Alone).map(|job| self.spawn(job)).transpose()?;
        meanwhile();
        match self.interpret(self.wait(rustc)?) {
            Ok(Compiled::Done) => linker.map_or(Ok(Compiled::Done), |linker| self.link(linker)),
            Ok(Compiled::Errors(errors)) => Ok(Compiled::Errors(errors)),
            // What rustc left behind may be why it failed, or may make the next run fail.
            abnormal => {
                remove_tree(&self.folder.join("out/incremental"));
                abnormal
            }
        }
    }

    /// The files that the last compilation read, as its `Makefile` rules list them.
    pub fn files_read(&self) -> Result<Vec<String>> {
        let rules = fs::read_to_string(self.folder.join("out/files.d")).map_err(Error::system)?;
        let files = rules.lines().filter_map(|line| line.strip_suffix(':'));
        Ok(files.map(|file| diagnostics::plain_path(&file.replace("\\ ", " "))).collect())
    }

    fn rustc_job(&self, pass: Pass) -> Job {
        let (engine, name) = (self.engine, &self.exercise.name);
        let links = !engine.runtime.direct_link && pass != Pass::Alone;
        let out = self.folder.join("out");
        let mut args: Vec<OsString> = vec![
            root_argument(self.sources.root()).into(),
            format!("--crate-name={}", crate_name(name)).into(),
            format!("--edition={}", self.sources.edition().year()).into(),
            if links { "--crate-type=cdylib" } else { "--crate-type=rlib" }.into(),
            joined(&format!("--extern={CRATE_NAME}="), &engine.runtime.library()),
            joined("--out-dir=", &out),
        ];
        args.extend(
            ["--error-format=json", "--diagnostic-width=80", "-Awarnings", "-Cembed-bitcode=no"]
                .map(OsString::from),
        );
        let optional: [(bool, OsString); 8] = [
            (links, joined("--emit=link=", self.library)),
            (links, "-Cprefer-dynamic".into()),
            // An archive is moved into place from another folder, which the first Landlock refuses.
            (!links, if engine.runtime.direct_link { "--emit=link" } else { "--emit=obj" }.into()),
            (!self.exercise.config.forbid.is_empty(), joined("--emit=dep-info=", &out.join("files.d"))),
            (pass == Pass::Lenient, "--cap-lints=allow".into()),
            (self.line_tables, "-Cdebuginfo=line-tables-only".into()),
            (self.lock.is_some(), joined("-Cincremental=", &out.join("incremental"))),
            (self.lock.is_none(), "-Ccodegen-units=1".into()),
        ];
        args.extend(optional.into_iter().filter(|(wanted, _)| *wanted).map(|(_, arg)| arg));

        let mut job = self.tool_job(&engine.toolchain.rustc, args);
        job.env = cargo_variables(name, &self.crate_folder());
        job.env.extend(["TMPDIR", "TMP"].map(|name| (name.to_owned(), out.clone().into())));
        job.readable.push(self.folder.join("kit"));
        job.writable.push(out);
        if links {
            job.role = Role::Driver;
            job.writable.extend(self.library.parent().map(Path::to_owned));
            let cc = on_path(&"cc".into()).and_then(|cc| Some(cc.parent()?.to_owned()));
            match cc.filter(|_| cfg!(target_os = "linux")) {
                Some(folder) => job.env.push(("PATH".to_owned(), joined("/usr/bin:/bin:", &folder))),
                None => job.env.extend(
                    LINKER_VARIABLES
                        .iter()
                        .filter_map(|name| Some((name.to_string(), std::env::var_os(name)?))),
                ),
            }
        }
        job
    }

    /// Links no library: whatever stays undefined, the runner has loaded already.
    fn linker_job(&self) -> Option<Job> {
        let lld = self.engine.toolchain.lld.as_ref().filter(|_| self.engine.runtime.direct_link)?;
        let flags = "-flavor gnu -shared --threads=1 --eh-frame-hdr --gc-sections -z noexecstack --undefined=__grader_entry";
        let mut args: Vec<OsString> = flags.split(' ').map(OsString::from).collect();
        args.extend([
            joined("--version-script=", &self.engine.runtime.exports()),
            joined("--output=", self.library),
            "/proc/self/fd/0".into(),
            lld.compiler_builtins.clone().into(),
        ]);
        let mut job = self.tool_job(&lld.program, args);
        job.cwd = self.folder.join("out");
        job.readable.push(job.cwd.clone());
        job.writable.extend(self.library.parent().map(Path::to_owned));
        Some(job)
    }

    fn tool_job(&self, program: &Path, args: Vec<OsString>) -> Job {
        let engine = self.engine;
        let readable = vec![
            engine.toolchain.sysroot.join("lib"),
            engine.toolchain.libdir.clone(),
            engine.runtime.folder.clone(),
        ];
        let (program, cwd) = (program.to_owned(), self.crate_folder());
        Job {
            role: Role::Tool,
            program,
            args,
            env: Vec::new(),
            cwd,
            readable,
            writable: Vec::new(),
            budget: BUDGET,
        }
    }

    fn link(&self, mut linker: Process) -> Result<Compiled> {
        linker.send(format!("INPUT(lib{}.rlib)", crate_name(&self.exercise.name)).as_bytes());
        let finished = self.wait(linker)?;
        let complaint = String::from_utf8_lossy(&finished.stderr);
        if finished.ending == Ending::Exited(1)
            && (complaint.contains("symbol") || complaint.contains("relocation"))
        {
            return Ok(Compiled::Errors(Vec::new()));
        }
        self.interpret(finished)
    }

    fn spawn(&self, job: Job) -> Result<Process> {
        self.engine.sandbox.spawn(job).map_err(Error::system)
    }

    fn wait(&self, process: Process) -> Result<Finished> {
        process.wait(&self.options.watching(Slow::Compiling)).map_err(Error::system)
    }

    fn interpret(&self, finished: Finished) -> Result<Compiled> {
        let errors = diagnostics::errors(&finished.stderr);
        let complaint = String::from_utf8_lossy(&finished.stderr);
        let exhausted =
            ["overflowed its stack", "SIGSEGV", "memory allocation of", "out of memory", "File too large"];
        match finished.ending {
            Ending::Exited(0) => Ok(Compiled::Done),
            Ending::Cancelled => Err(Error::Cancelled),
            Ending::Exited(1) | Ending::Exceeded(Limit::Output)
                if !errors.is_empty() && !errors.iter().any(CompilerError::is_environmental) =>
            {
                Ok(Compiled::Errors(errors))
            }
            Ending::Exceeded(limit) if limit != Limit::Wall => Ok(Compiled::OverLimit),
            _ if exhausted.iter().any(|sign| complaint.contains(sign)) => Ok(Compiled::OverLimit),
            ending => {
                // Its output may quote the harness, so only errors about no code are passed on.
                let about_no_code = errors.into_iter().filter(CompilerError::is_environmental).collect();
                let reasons: String =
                    diagnostics::for_student(about_no_code).into_iter().map(|error| error.rendered).collect();
                let first_line = complaint
                    .lines()
                    .find(|line| !line.is_empty() && !line.starts_with('{'))
                    .unwrap_or_default();
                Err(Error::Internal(t!(
                    "compiler-failed",
                    detail = format!("{ending:?} {reasons}{}", clip(first_line, 300))
                )))
            }
        }
    }
}

/// The public data files, if the sources may include them.
pub fn included_data<'a>(exercise: &'a Exercise, sources: &Sources) -> Result<Vec<(&'a str, String)>> {
    let mut files = Vec::new();
    for name in exercise.public_data.iter().filter(|name| sources.mentions(&format!("data/{name}"))) {
        files.extend(exercise.data.text(name)?.map(|text| (name.as_str(), text)));
    }
    Ok(files)
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(path, bytes))
        .map_err(Error::writing(path))
}

fn joined(flag: &str, path: &Path) -> OsString {
    let mut joined = OsString::from(flag);
    joined.push(path);
    joined
}

/// A student names their file, which must not read as an option or a list of options.
fn root_argument(root: &str) -> String {
    if root.starts_with(['-', '@']) { format!("./{root}") } else { root.to_owned() }
}

fn crate_name(exercise: &str) -> String {
    let name = crate::text::slug(exercise).replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    if name.is_empty() { "exercise".to_owned() } else { name }
}

fn cargo_variables(name: &str, folder: &Path) -> Vec<(String, OsString)> {
    let empty = [
        "AUTHORS",
        "DESCRIPTION",
        "HOMEPAGE",
        "REPOSITORY",
        "LICENSE",
        "LICENSE_FILE",
        "README",
        "RUST_VERSION",
        "VERSION_PRE",
    ];
    let package = [
        ("NAME", name),
        ("VERSION", "0.1.0"),
        ("VERSION_MAJOR", "0"),
        ("VERSION_MINOR", "1"),
        ("VERSION_PATCH", "0"),
    ];
    let package = package
        .into_iter()
        .chain(empty.map(|key| (key, "")))
        .map(|(key, value)| (format!("CARGO_PKG_{key}"), value.into()));
    let others = [("CARGO_CRATE_NAME", crate_name(name).into()), ("CARGO_MANIFEST_DIR", folder.into())];
    package.chain(others.map(|(key, value)| (key.to_owned(), value))).collect()
}
