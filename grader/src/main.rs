//! Auto-graded fill-in-the-blank exercises for teaching Rust.
//!
//! Data flows one way: `kit` → `engine` → `outcome` → `report`. See `docs/architecture.md`.

#[macro_use]
mod i18n;

mod author;
mod classroom;
mod cli;
mod digest;
mod engine;
mod error;
mod files;
mod kit;
mod learner;
mod lexer;
mod outcome;
mod parallel;
mod report;
mod sandbox;
mod sources;
mod syntax;
mod text;
mod tutor;
mod value;
mod zipping;

fn main() -> std::process::ExitCode {
    cli::main()
}
