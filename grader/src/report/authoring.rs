//! What an author's commands did to files.

use super::console::{BAD, CODE, GOOD, NOTICE, PLAIN, paint, wrapped};
use crate::author::sync::{Change, Changes};

pub fn changes(changes: &Changes) -> String {
    let line = |(path, change): &(String, Change)| match change {
        Change::Stale => wrapped(BAD, 0, &t!("sync-stale", path = path)),
        Change::Written => wrapped(PLAIN, 0, &t!("sync-written", path = path)),
        Change::Replaced(copy) => wrapped(NOTICE, 0, &t!("sync-replaced", path = path, copy = copy)),
        Change::WorkKept => wrapped(NOTICE, 0, &t!("sync-work-kept", path = path)),
    };
    changes.iter().map(line).collect()
}

/// The files of a new exercise, and what to do with them.
pub fn created(name: &str) -> String {
    let files = [
        ("solutions", "src/lib.rs", t!("new-reference")),
        ("solutions", "tests.toml", t!("new-secret-tests")),
        ("solutions", "solution.toml", t!("new-mistakes")),
        ("exercises", "README.md", t!("new-statement")),
        ("exercises", "exercise.toml", t!("new-settings")),
        ("exercises", "tests.toml", t!("new-public-tests")),
    ];
    let width = format!("solutions/{name}/solution.toml").len();
    let line = |(side, path, role): (&str, &str, String)| {
        format!(
            "  {}  {}\n",
            paint(CODE, &format!("{:width$}", format!("{side}/{name}/{path}"))),
            paint(PLAIN, &role)
        )
    };
    wrapped(GOOD, 0, &t!("new-done", name = name))
        + &files.map(line).concat()
        + &wrapped(PLAIN, 0, &t!("new-next", name = name))
}
