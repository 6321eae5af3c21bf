//! What `grader verify` found, for a terminal.

pub mod json;
mod paste;

use similar::{ChangeTag, TextDiff};

use super::{
    console::{BAD, CODE, FAINT, GOOD, PLAIN, STRONG, paint, wrapped},
    terminal::{self, Detail},
};
use crate::{
    author::verify::{Fate, Problem, Trial, Verification},
    outcome::{Cause, Failure, Unusable},
};

const MAX_QUOTED_LINES: usize = 30;

/// One line if all is well.
pub fn exercise(found: &Verification) -> String {
    let (mark, style) = if found.passed() { ('✓', GOOD) } else { ('✗', BAD) };
    let mut page = paint(style.bold(), &format!("{mark} {}", found.exercise));
    if !found.mutants.is_empty() {
        let waived = found.count(Fate::Waived);
        let counts = t!(
            "verify-counts",
            blanks = found.blanks,
            mistakes = found.mistakes,
            caught = found.count(Fate::Caught),
            viable = found.mutants.len() - found.count(Fate::Unviable) - waived,
            waived = waived,
        );
        page += &paint(FAINT, &format!(" · {counts}"));
    }
    page += "\n";
    for problem in &found.problems {
        let Described { sentence, detail, .. } = describe(problem);
        page += &format!("\n{}{detail}", wrapped(STRONG, 2, &sentence));
    }
    for trial in found.mutants.iter().filter(|trial| trial.fate == Fate::Survived) {
        page += &format!("\n{}", survivor(found, trial));
    }
    if found.passed() { page } else { page + "\n" }
}

pub fn total(all: &[Verification]) -> String {
    match all.iter().filter(|found| !found.passed()).count() {
        0 => wrapped(GOOD, 0, &t!("verify-passed", count = all.len())),
        failed => wrapped(BAD, 0, &t!("verify-failed", failed = failed, count = all.len())),
    }
}

fn survivor(found: &Verification, trial: &Trial) -> String {
    let mutant = &trial.mutant;
    let place = format!("solutions/{}/src/lib.rs:{}", found.exercise, mutant.line);
    let mut text = wrapped(STRONG, 2, &t!("verify-survivor", function = mutant.function, place = place));
    text += &diff(&found.reference, &mutant.applied_to(&found.reference));
    let (advice, pasted) = match &trial.telling_case {
        Some((test, case)) => {
            if trial.waiver_refuted {
                text += &wrapped(PLAIN, 2, &t!("verify-waiver-refuted"));
            }
            (t!("verify-add-case", test = test, name = found.exercise), paste::case(case) + ",")
        }
        None => (t!("verify-add-waiver", name = found.exercise), paste::waiver(mutant)),
    };
    // Never wrapped or cut, so that it can be pasted.
    let pasted: String = pasted.lines().map(|line| format!("    {}\n", paint(CODE, line))).collect();
    text + &wrapped(PLAIN, 2, &advice) + &pasted
}

struct Described {
    /// The name that JSON gives it.
    kind: &'static str,
    sentence: String,
    /// Styled lines.
    detail: String,
}

fn describe(problem: &Problem) -> Described {
    let (kind, sentence) = match problem {
        Problem::Error(error) => ("error", error.to_string().lines().next().unwrap_or_default().to_owned()),
        Problem::Stale { path } => ("stale", t!("verify-stale", path = path)),
        Problem::SolutionFails { path, .. } => ("solution-fails", t!("verify-solution-fails", path = path)),
        Problem::NearLimits { test } => ("near-limits", t!("verify-near-limits", test = test)),
        Problem::Unsteady { test } => ("unsteady", t!("verify-unsteady", test = test)),
        Problem::ExactFloat { test } => ("exact-float", t!("verify-exact-float", test = test)),
        Problem::ModuleDiffers { reference, provided } => {
            ("module-differs", t!("verify-module-differs", reference = reference, provided = provided))
        }
        Problem::ToolMissing { component } => {
            ("tool-missing", t!("verify-tool-missing", component = component))
        }
        Problem::Clippy { .. } => ("clippy", t!("verify-clippy")),
        // It moves the arm's comma into the blank.
        Problem::Unformatted { path, code, formatted }
            if formatted.contains(", /*]*/") && !code.contains(", /*]*/") =>
        {
            ("rustfmt", t!("verify-rustfmt-arm", path = path))
        }
        Problem::Unformatted { path, .. } => ("rustfmt", t!("verify-rustfmt", path = path)),
        Problem::StubUnclean { only_blank: Some(number), .. } => {
            ("stub-unclean", t!("verify-blank-unclean", number = number))
        }
        Problem::StubUnclean { path, .. } => ("stub-unclean", t!("verify-stub-unclean", path = path)),
        Problem::StubPasses { path } => ("stub-passes", t!("verify-stub-passes", path = path)),
        Problem::BlankUnreached { number, label } => {
            ("blank-unreached", t!("verify-blank-unreached", number = number, label = label))
        }
        Problem::MistakePasses { id } => ("mistake-passes", t!("verify-mistake-passes", id = id)),
        Problem::MistakeUnbuildable { id, .. } => {
            ("mistake-unbuildable", t!("verify-mistake-unbuildable", id = id))
        }
        Problem::WaiverUnused(it) => {
            ("waiver-unused", t!("verify-waiver-unused", function = it.function, from = it.from, to = it.to))
        }
        Problem::WaiverWithoutReason(it) => (
            "waiver-without-reason",
            t!("verify-waiver-reason", function = it.function, from = it.from, to = it.to),
        ),
    };
    let detail = match problem {
        Problem::Error(error) => quoted(error.to_string().split_once('\n').unwrap_or_default().1),
        Problem::Clippy { said } | Problem::StubUnclean { said, .. } => quoted(said),
        Problem::Unformatted { code, formatted, .. } => diff(code, formatted),
        Problem::MistakeUnbuildable { obstacle, .. } => {
            indented(&terminal::obstacle(obstacle, Detail::Verbose))
        }
        Problem::SolutionFails { outcome, .. } => match &outcome.obstacle {
            Some(obstacle) => indented(&terminal::obstacle(obstacle, Detail::Verbose)),
            None => {
                let failed =
                    outcome.tests.iter().filter_map(|test| Some((&test.name, test.failure.as_ref()?)));
                let shown = failed.take(3).map(|(name, failure)| {
                    wrapped(PLAIN, 2, &t!("verify-in-test", test = name)) + &authors_failure(failure)
                });
                shown.collect()
            }
        },
        _ => String::new(),
    };
    Described { kind, sentence, detail }
}

/// Where a right solution fails, the test is the likelier culprit, and its author may read it all.
fn authors_failure(failure: &Failure) -> String {
    match &failure.cause {
        Some(Cause::Unusable(Unusable { error: Some(error), .. })) => {
            wrapped(PLAIN, 2, &t!("verify-test-unbuildable", error = error))
        }
        Some(Cause::WrongValue { expected, actual, signature: Some(_) }) => {
            terminal::comparison(expected, actual, Detail::Verbose)
                + &wrapped(PLAIN, 2, &t!("verify-value-form"))
        }
        _ => terminal::failure(failure, Detail::Brief),
    }
}

fn indented(styled: &str) -> String {
    shortened(styled.lines().map(|line| format!("  {line}").trim_end().to_owned() + "\n"))
}

fn quoted(text: &str) -> String {
    shortened(text.lines().map(|line| format!("    {}\n", paint(PLAIN, line))))
}

fn diff(old: &str, new: &str) -> String {
    let diff = TextDiff::from_lines(old, new);
    let line = |change: similar::Change<&str>| {
        let (sign, style) = match change.tag() {
            ChangeTag::Equal => return None,
            ChangeTag::Delete => ('-', GOOD),
            ChangeTag::Insert => ('+', BAD),
        };
        Some(format!("    {}\n", paint(style, format!("{sign} {}", change.value()).trim_end())))
    };
    shortened(diff.iter_all_changes().filter_map(line))
}

fn shortened(mut lines: impl Iterator<Item = String>) -> String {
    let text: String = lines.by_ref().take(MAX_QUOTED_LINES).collect();
    if lines.next().is_some() { text + "    …\n" } else { text }
}
