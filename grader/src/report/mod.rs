//! Shows outcomes to people and to programs. Nothing here grades.

pub mod authoring;
pub mod console;
pub mod explanation;
pub mod json;
pub mod terminal;
pub mod words;
