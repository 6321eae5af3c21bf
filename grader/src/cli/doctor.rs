//! `grader doctor`

use super::Status;
use crate::{
    engine::{Engine, Protection},
    error::Result,
    parallel,
    report::{
        console::{self, BAD, GOOD, NOTICE, PLAIN, STRONG, paint, wrapped},
        words,
    },
    sandbox::Sandbox,
};

pub fn run() -> Result<Status> {
    // A missing compiler or linker ends here, with the fix.
    let engine = Engine::new()?;
    let line = |holds: bool, text: &str| {
        let (style, word) = if holds { (GOOD, t!("doctor-ok")) } else { (BAD, t!("doctor-lacking")) };
        console::out(&format!("{} {}\n", paint(style, &format!("{word:8}")), paint(PLAIN, text)));
    };
    line(true, &engine.toolchain.version);
    line(true, &t!("doctor-cache", path = engine.cache.root()));
    for (tool, component) in [("clippy-driver", "clippy"), ("rustfmt", "rustfmt")] {
        match engine.toolchain.tool(tool) {
            Some(_) => line(true, component),
            None => line(false, &t!("doctor-component", component = component)),
        }
    }
    let tried = parallel::map(&Protection::ALL, parallel::cores(), |protection| engine.holds(*protection));
    let tried = tried.into_iter().collect::<Result<Vec<bool>>>()?;
    for (protection, holds) in Protection::ALL.iter().zip(&tried) {
        line(*holds, &describe(*protection));
    }
    let isolation = words::isolation(engine.sandbox.isolation());
    console::out(&format!("\n{}", wrapped(STRONG, 0, &t!("doctor-isolation", isolation = isolation))));
    if tried.iter().all(|holds| *holds) {
        return Ok(Status::Done);
    }
    console::out(&wrapped(NOTICE, 0, &fix(engine.sandbox)));
    Ok(Status::NotPassed)
}

fn describe(protection: Protection) -> String {
    match protection {
        Protection::Cpu => t!("doctor-cpu"),
        Protection::Memory => t!("doctor-memory"),
        Protection::Output => t!("doctor-output"),
        Protection::CompilerReading => t!("doctor-compiler-reading"),
        Protection::Reading => t!("doctor-reading"),
        Protection::Writing => t!("doctor-writing"),
        Protection::Sockets => t!("doctor-sockets"),
        Protection::Processes => t!("doctor-processes"),
    }
}

fn fix(sandbox: Sandbox) -> String {
    match (sandbox.landlock, sandbox.seccomp) {
        _ if !cfg!(target_os = "linux") => t!("doctor-fix-system"),
        _ if std::env::var_os("GRADER_ISOLATION").is_some() => t!("doctor-fix-variable"),
        (None, _) => t!("doctor-fix-landlock"),
        (_, false) => t!("doctor-fix-seccomp"),
        _ => t!("doctor-fix-unknown"),
    }
}
