//! What a teacher does to a kit: derives its stubs, proves its tests strong, and hands it out.

pub mod asserts;
mod format;
mod lint;
pub mod mutate;
mod outline;
mod stub;
pub mod sync;
pub mod verify;

use std::ops::Range;

use crate::{
    error::{Error, Result},
    kit::{Kind, Kit},
};

/// The exercises that the user names, or else all, in a kit that holds their solutions.
pub fn chosen(kit: &Kit, typed: &[String]) -> Result<Vec<String>> {
    if kit.manifest.kind != Kind::Author {
        return Err(Error::Input(t!("author-kit-only")));
    }
    let named = typed.iter().map(|name| kit.resolve(name)).collect::<Result<Vec<_>>>()?;
    let wanted = kit.names.iter().filter(|name| named.is_empty() || named.contains(&name.as_str()));
    Some(wanted.cloned().collect::<Vec<_>>())
        .filter(|names| !names.is_empty())
        .ok_or_else(|| Error::Input(t!("author-empty-kit")))
}

/// `source` with each range replaced. An edit inside another is dropped with it.
fn edited(source: &str, mut edits: Vec<(Range<usize>, String)>) -> String {
    edits.sort_by_key(|(range, _)| (range.start, !range.is_empty(), std::cmp::Reverse(range.end)));
    let (mut text, mut done) = (String::new(), 0);
    for (range, replacement) in edits {
        if range.start >= done {
            text.extend([&source[done..range.start], &replacement]);
            done = range.end;
        }
    }
    text + &source[done..]
}

fn encloses(outer: &Range<usize>, inner: &Range<usize>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}
