//! The parts of an outcome as plain text, for the formats that another program displays.

use super::{
    terminal::{self, Detail},
    words,
};
use crate::{
    outcome::{Explanation, Obstacle, TestOutcome},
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

pub fn explanation(explanation: &Explanation) -> String {
    let mut lines: Vec<String> = explanation.mistake.iter().map(|it| it.explanation.to_string()).collect();
    for blank in &explanation.blanks {
        let name = t!("blank-number", number = blank.number);
        let place =
            blank.line.map_or(name.clone(), |line| format!("{name}, {}", t!("page-line", line = line)));
        lines.push(t!("labelled", label = place, text = words::blank_state(blank.state)));
    }
    if let Some(example) = &explanation.counterexample {
        let compared = example.expected.as_ref().zip(example.actual.as_ref());
        let diff = compared.map(|(expected, actual)| terminal::comparison(expected, actual, Detail::Verbose));
        lines.push(t!("page-counterexample"));
        lines.push(unstyled(&(terminal::code(&example.call, Detail::Verbose) + &diff.unwrap_or_default())));
    }
    printable(&lines.join("\n"))
}

fn unstyled(styled: &str) -> String {
    clip(textwrap::dedent(&anstream::adapter::strip_str(styled).to_string()).trim_end(), MAX_CHARS)
}
