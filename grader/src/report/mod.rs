//! Shows outcomes to people and to programs. Nothing here grades.

pub mod authoring;
pub mod class;
pub mod console;
pub mod course;
pub mod explanation;
pub mod gradescope;
pub mod html;
pub mod json;
pub mod junit;
mod markdown;
mod plain;
pub mod screen;
pub mod solution;
pub mod terminal;
pub mod verification;
pub mod words;
