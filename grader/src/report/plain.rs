//! The parts of an outcome as plain text, for the formats that another program displays.

use super::{
    terminal::{self, Detail},
    words,
};
use crate::{
    outcome::{Obstacle, Outcome, TestOutcome},
    text::{clip, printable},
};

const MAX_CHARS: usize = 8000;

pub fn obstacle(obstacle: &Obstacle) -> String {
    unstyled(&terminal::obstacle(obstacle, Detail::Verbose))
}

/// Why a test that ran did not pass.
pub fn test(test: &TestOutcome) -> String {
    let failure = test.failure.as_ref().map(|failure| unstyled(&terminal::failure(failure, Detail::Verbose)));
    let is_withheld = test.failure.as_ref().is_none_or(|failure| failure.cause.is_none());
    let withheld = is_withheld.then(|| t!("secret-withheld", verdict = words::verdict(test.verdict)));
    let hint = test.hint.as_ref().map(|hint| t!("test-hint", hint = hint));
    printable(&[failure, withheld, hint].into_iter().flatten().collect::<Vec<_>>().join("\n"))
}

pub fn explanation(outcome: &Outcome) -> String {
    unstyled(super::explanation::explanation(outcome, Detail::Verbose).trim_start())
}

fn unstyled(styled: &str) -> String {
    clip(textwrap::dedent(&anstream::adapter::strip_str(styled).to_string()).trim_end(), MAX_CHARS)
}
