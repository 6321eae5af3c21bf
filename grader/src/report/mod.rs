//! Shows outcomes to people and to programs. Nothing here grades.

pub mod authoring;
pub mod console;
pub mod explanation;
pub mod html;
pub mod json;
pub mod junit;
mod plain;
pub mod terminal;
pub mod verification;
pub mod words;
