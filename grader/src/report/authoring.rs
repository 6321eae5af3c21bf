//! What an author's commands did to files.

use super::console::{BAD, NOTICE, PLAIN, wrapped};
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
