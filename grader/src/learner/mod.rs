//! Learning without a teacher: progress, attempts, the workspace and watching it.

pub mod attempts;
pub mod course;
pub mod progress;
