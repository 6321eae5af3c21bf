//! Where the learner stands in the course, and which exercise comes next.

use std::path::Path;

use super::{attempts::Attempts, progress::Progress};
use crate::kit::Kit;

/// The exercise whose folder holds `path`.
pub fn exercise_at<'k>(kit: &'k Kit, path: &Path) -> Option<&'k str> {
    let path = path.canonicalize().ok()?;
    let holds = |name: &&String| kit.exercise_dir(name).canonicalize().is_ok_and(|dir| path.starts_with(dir));
    kit.names.iter().find(holds).map(String::as_str)
}

/// The first exercise that can still be solved, going round the course from the one after `after`.
pub fn next<'k>(kit: &'k Kit, progress: &Progress, after: Option<&str>) -> Option<&'k str> {
    let start = kit.names.iter().position(|name| Some(name.as_str()) == after).map_or(0, |at| at + 1);
    let is_open = |name: &&String| {
        let record = progress.of(name);
        let exhausted = || kit.config(name).is_ok_and(|config| Attempts::of(&config, &record).exhausted());
        !record.solved && !exhausted()
    };
    kit.names[start..].iter().chain(&kit.names[..start]).find(is_open).map(String::as_str)
}

pub fn solved_count(kit: &Kit, progress: &Progress) -> usize {
    kit.names.iter().filter(|name| progress.of(name).solved).count()
}
