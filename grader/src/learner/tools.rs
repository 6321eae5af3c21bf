//! Clippy and rustfmt, where they are installed. Their failure only means no help from them.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use serde::Deserialize;

use crate::{
    engine::{Cache, Toolchain},
    files,
    sources::{Edition, Sources},
};

const PATIENCE: Duration = Duration::from_secs(30);

/// Clippy's remarks on the learner's own code, each as clippy prints it.
pub fn advice(
    toolchain: &Toolchain,
    cache: &Cache,
    code: &Sources,
    cancel: &AtomicBool,
) -> Option<Vec<String>> {
    #[derive(Deserialize)]
    struct Remark {
        rendered: String,
        spans: Vec<serde::de::IgnoredAny>,
    }
    let mut clippy = Command::new(toolchain.tool("clippy-driver")?);
    let scratch = cache.scratch().ok()?;
    let (folder, log) = (scratch.path().join("crate"), scratch.path().join("remarks.json"));
    for (path, bytes) in code.files() {
        files::write(&folder.join(path), bytes).ok()?;
    }
    clippy.args([
        code.root(),
        "--edition",
        code.edition().year(),
        "--crate-type=lib",
        "--crate-name=exercise",
    ]);
    clippy.args(["--emit=metadata", "--error-format=json", "--cap-lints=warn"]);
    clippy.env("CLIPPY_DISABLE_DOCS_LINKS", "1").stderr(fs::File::create(&log).ok()?);
    run(&mut clippy, &folder, cancel)?;
    let log = files::read_text(&log).ok()?;
    let remarks = log.lines().filter_map(|line| serde_json::from_str::<Remark>(line).ok());
    Some(remarks.filter(|remark| !remark.spans.is_empty()).map(|remark| remark.rendered).collect())
}

/// In the default style, whatever `rustfmt.toml` the learner has.
pub fn formatted(code: &str, edition: Edition) -> Option<String> {
    let cache = Cache::open().ok()?;
    let scratch = cache.scratch().ok()?;
    files::write(&scratch.path().join("rustfmt.toml"), "").ok()?;
    Toolchain::find(&cache).ok()?.formatted(scratch.path(), edition, code)
}

/// `Some` if it succeeded.
fn run(command: &mut Command, folder: &Path, cancel: &AtomicBool) -> Option<()> {
    let mut child = command.current_dir(folder).stdin(Stdio::null()).stdout(Stdio::null()).spawn().ok()?;
    let start = Instant::now();
    while !cancel.load(Ordering::Relaxed) && start.elapsed() < PATIENCE {
        match child.try_wait() {
            Ok(Some(status)) => return status.success().then_some(()),
            Ok(None) => std::thread::sleep(Duration::from_millis(5)),
            Err(_) => break,
        }
    }
    let _ = child.kill();
    let _ = child.wait();
    None
}
