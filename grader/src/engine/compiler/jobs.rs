//! The command lines of rustc and of the linker, and what each may touch.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    time::Duration,
};

use super::{Compiler, Pass};
use crate::{
    engine::{
        runtime::CRATE_NAME,
        toolchain::{crate_name, on_path},
    },
    sandbox::{Budget, Job, Role},
};

const BUDGET: Budget = Budget {
    cpu: Duration::from_secs(10),
    memory_bytes: 1 << 30,
    output_bytes: 4 << 20,
    disk_bytes: 512 << 20,
};

/// Much of a short compilation goes to page faults, which huge pages spare rustc's jemalloc.
const ALLOCATOR_SETTINGS: &str = "thp:always,metadata_thp:always,dirty_decay_ms:-1,narenas:1";
const ALLOCATOR_VARIABLES: &[&str] =
    if cfg!(target_os = "linux") { &["MALLOC_CONF", "_RJEM_MALLOC_CONF"] } else { &[] };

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

const RUSTC_FLAGS: &[&str] =
    &["--error-format=json", "--diagnostic-width=80", "-Awarnings", "-Cembed-bitcode=no"];
const LINKER_FLAGS: &str =
    "-flavor gnu -shared --threads=1 --eh-frame-hdr --gc-sections -z noexecstack --undefined=__grader_entry";

impl Compiler<'_> {
    pub(super) fn rustc_job(&self, pass: Pass) -> Job {
        let mut job = self.rustc_with(self.rustc_arguments(pass));
        self.ask_for_mir(&mut job);
        if self.rustc_links(pass) {
            job.role = Role::Driver;
            job.writable.extend(self.library.parent().map(Path::to_owned));
            job.env.extend(system_linker_variables());
        }
        job
    }

    /// A run of rustc that may read the crate and write in `out`.
    pub(super) fn rustc_with(&self, args: Vec<OsString>) -> Job {
        let out = self.folder.out();
        let mut job = self.tool_job(&self.engine.toolchain.rustc, args);
        // Builds that must not be told apart see the same paths in their environment.
        let (crate_folder, temporary) = if self.sources.is_unreadable() && cfg!(target_os = "linux") {
            ("/proc/self/cwd".into(), "/proc/self/cwd/../../../out".into())
        } else {
            (self.folder.crate_folder(), out.clone())
        };
        job.env.extend(cargo_variables(&self.exercise.name, &crate_folder));
        for name in ["TMPDIR", "TMP"] {
            job.env.push((name.to_owned(), temporary.clone().into()));
        }
        for name in ALLOCATOR_VARIABLES {
            job.env.push((name.to_string(), ALLOCATOR_SETTINGS.into()));
        }
        job.readable.push(self.folder.kit());
        job.writable.push(out);
        job
    }

    /// Asks rustc for one output. It would cut the path at a comma, which the cache's own may hold, so
    /// the path is given from the crate's folder.
    pub(super) fn emit(&self, kind: &str, path: &Path) -> OsString {
        let mut way_up = PathBuf::new();
        for ancestor in self.folder.crate_folder().ancestors() {
            if let Ok(way_down) = path.strip_prefix(ancestor) {
                return joined(&format!("--emit={kind}="), &way_up.join(way_down));
            }
            way_up.push("..");
        }
        joined(&format!("--emit={kind}="), path)
    }

    /// Whether rustc makes the library itself, through the system's linker.
    fn rustc_links(&self, pass: Pass) -> bool {
        !self.engine.runtime.direct_link && pass != Pass::Alone
    }

    fn rustc_arguments(&self, pass: Pass) -> Vec<OsString> {
        let runtime = &self.engine.runtime;
        let mut args = self.common_arguments(self.sources.root(), &self.folder.out(), pass);
        args.extend(self.library_arguments());
        if self.rustc_links(pass) {
            args.push("--crate-type=cdylib".into());
            args.push("-Cprefer-dynamic".into());
            args.push(self.emit("link", self.library));
        } else {
            args.push("--crate-type=rlib".into());
            // An archive is moved into place from another folder, which the first Landlock refuses.
            args.push(if runtime.direct_link { "--emit=link" } else { "--emit=obj" }.into());
        }
        args
    }

    /// What is the same whatever kind of crate is made of `root`.
    pub(super) fn common_arguments(&self, root: &str, out: &Path, pass: Pass) -> Vec<OsString> {
        let mut args: Vec<OsString> = vec![
            if self.sources.is_unreadable() { "-".into() } else { root_argument(root).into() },
            format!("--crate-name={}", crate_name(&self.exercise.name)).into(),
            format!("--edition={}", self.sources.edition().year()).into(),
            joined(&format!("--extern={CRATE_NAME}="), &self.engine.runtime.library()),
            // Where rustc looks when it is a crate that this one uses, and not this one, that calls the runtime.
            joined("-Ldependency=", &self.engine.runtime.folder),
            joined("--out-dir=", out),
        ];
        args.extend(RUSTC_FLAGS.iter().map(OsString::from));
        args.extend(self.sources.feature_arguments().map(OsString::from));
        args.extend(self.crates.rustc_arguments());
        if !self.exercise.config.forbid.is_empty() {
            args.push(self.emit("dep-info", &out.join("files.d")));
        }
        if pass == Pass::Lenient {
            args.push("--cap-lints=allow".into());
        }
        if self.line_tables {
            args.push("-Cdebuginfo=line-tables-only".into());
        }
        match self.folder.incremental() {
            // Each unit costs a thread and a file even when it is reused, and rustc would make up to 256.
            Some(state) => args.extend([joined("-Cincremental=", &state), "-Ccodegen-units=16".into()]),
            None => args.push("-Ccodegen-units=1".into()),
        }
        args
    }

    /// Links no library: whatever stays undefined, the runner has loaded already.
    pub(super) fn linker_job(&self) -> Option<Job> {
        if !self.engine.runtime.direct_link {
            return None;
        }
        let lld = self.engine.toolchain.lld.as_ref()?;
        let mut args: Vec<OsString> = LINKER_FLAGS.split(' ').map(OsString::from).collect();
        args.extend([
            joined("--version-script=", &self.engine.runtime.exports()),
            joined("--output=", self.library),
            "/proc/self/fd/0".into(),
        ]);
        args.extend(self.archives().into_iter().map(OsString::from));
        args.push(lld.compiler_builtins.clone().into());
        let mut job = self.tool_job(&lld.program, args);
        job.cwd = self.folder.out();
        job.readable.push(self.folder.out());
        job.writable.extend(self.library.parent().map(Path::to_owned));
        Some(job)
    }

    fn tool_job(&self, program: &Path, args: Vec<OsString>) -> Job {
        let mut readable = self.engine.library_folders();
        readable.extend(self.crates.folder().map(Path::to_owned));
        Job {
            role: Role::Tool,
            program: program.to_owned(),
            args,
            env: Vec::from_iter(self.engine.toolchain.environment()),
            cwd: self.folder.crate_folder(),
            readable,
            writable: Vec::new(),
            budget: BUDGET,
        }
    }
}

/// What rustc needs in its environment to find and run the system's linker.
fn system_linker_variables() -> Vec<(String, OsString)> {
    if cfg!(target_os = "linux")
        && let Some(cc) = on_path(&"cc".into())
        && let Some(folder) = cc.parent()
    {
        return vec![("PATH".to_owned(), joined("/usr/bin:/bin:", folder))];
    }
    let mut variables = Vec::new();
    for name in LINKER_VARIABLES {
        if let Some(value) = std::env::var_os(name) {
            variables.push((name.to_string(), value));
        }
    }
    variables
}

pub(super) fn joined(flag: &str, path: &Path) -> OsString {
    let mut joined = OsString::from(flag);
    joined.push(path);
    joined
}

/// A student names their file, which must not read as an option or a list of options.
fn root_argument(root: &str) -> String {
    if root.starts_with(['-', '@']) { format!("./{root}") } else { root.to_owned() }
}

/// What cargo would set, so that `env!("CARGO_PKG_NAME")` compiles here too.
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
    let mut variables = vec![
        ("CARGO_CRATE_NAME".to_owned(), crate_name(name).into()),
        ("CARGO_MANIFEST_DIR".to_owned(), folder.into()),
    ];
    for (key, value) in package {
        variables.push((format!("CARGO_PKG_{key}"), value.into()));
    }
    for key in empty {
        variables.push((format!("CARGO_PKG_{key}"), OsString::new()));
    }
    variables
}
