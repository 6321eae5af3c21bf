//! The sentences that every report uses for an outcome, as plain text.

use crate::{
    outcome::{BlankState, Cause, Fault, Location, Obstacle, Verdict},
    sandbox::{Isolation, MAX_SCRATCH_FILES, MAX_THREADS},
};

pub fn verdict(verdict: Verdict) -> String {
    t!(&format!("verdict-{}", verdict.name()))
}

pub fn isolation(isolation: Isolation) -> String {
    match isolation {
        Isolation::Full => t!("isolation-full"),
        Isolation::Partial => t!("isolation-partial"),
        Isolation::LimitsOnly => t!("isolation-limits-only"),
    }
}

pub fn blank_state(state: BlankState) -> String {
    match state {
        BlankState::Right => t!("blank-right"),
        BlankState::Wrong => t!("blank-wrong"),
        BlankState::Empty => t!("blank-empty"),
        BlankState::Unknown => t!("blank-unknown"),
    }
}

/// For a compiler error, only the heading: the diagnostics are in the obstacle.
pub fn obstacle(obstacle: &Obstacle) -> String {
    match obstacle {
        Obstacle::NoSource => t!("no-source"),
        Obstacle::Compile(_) => t!("does-not-compile"),
        Obstacle::CompilerLimit => t!("compiler-limit"),
        Obstacle::HarnessClash => t!("harness-clash"),
        Obstacle::Forbidden(violations) => {
            let lines = violations
                .iter()
                .map(|it| t!("forbidden-use", found = it.found, place = it.location.to_string()));
            lines.collect::<Vec<_>>().join("\n")
        }
        Obstacle::Grader(why) => t!("grader-failed", why = why),
    }
}

/// The expected and obtained texts, where the cause is best shown as their diff.
pub fn compared(cause: &Cause) -> Option<(&str, &str)> {
    match cause {
        Cause::WrongValue { expected, actual, .. } | Cause::WrongPrint { expected, actual } => {
            Some((expected, actual))
        }
        _ => None,
    }
}

/// `None` where the diff says it all. It may have several lines.
pub fn cause(cause: &Cause) -> Option<String> {
    let seconds = |ms: &u64| *ms as f64 / 1000.0;
    Some(match cause {
        Cause::WrongValue { signature, .. } => {
            format!("{}\n  {}", t!("wrong-result-type"), signature.as_ref()?)
        }
        Cause::WrongPrint { .. } => t!("wrong-print"),
        Cause::NoPanic { actual } => t!("no-panic", actual = actual),
        Cause::Unfinished { blank, label, location } => unfinished(*blank, label, location.as_ref()),
        Cause::Panic { message, location } => {
            let sentence = match location {
                Some(place) => t!("panicked-at", place = place.to_string(), message = message),
                None => t!("panicked", message = message),
            };
            gloss(message).into_iter().fold(sentence, |sentence, gloss| format!("{sentence}\n{gloss}"))
        }
        Cause::StackOverflow => t!("stack-overflow"),
        Cause::Exited { code } => t!("exited", code = code),
        Cause::Crashed { signal: Some(signal) } => t!("crashed-with", signal = signal),
        Cause::Crashed { signal: None } => t!("crashed"),
        Cause::TooManyThreads => t!("too-many-threads", max = MAX_THREADS),
        Cause::CpuLimit { ms } => t!("cpu-limit", seconds = decimal(seconds(ms))),
        Cause::WallLimit { ms } => t!("wall-limit", seconds = decimal(seconds(ms))),
        Cause::MemoryLimit { mib } => t!("memory-limit", mib = mib),
        Cause::OutputLimit { kib } => t!("output-limit", kib = kib),
        Cause::DiskLimit => t!("disk-limit", files = MAX_SCRATCH_FILES),
        Cause::Unusable(unusable) => {
            let heading = match unusable.fault {
                _ if unusable.signatures.is_empty() => t!("item-unfit"),
                Fault::Absent => t!("item-absent"),
                Fault::Private => t!("item-private"),
                Fault::WrongType => t!("item-wrong-type"),
                Fault::NoDerive => t!("item-no-derive"),
                Fault::NoDebug => t!("item-no-debug"),
            };
            unusable.signatures.iter().fold(heading, |text, signature| format!("{text}\n  {signature}"))
        }
    })
}

/// What the commonest panics mean, as Rust words them tersely and in English only.
fn gloss(message: &str) -> Option<String> {
    Some(match message {
        "attempt to subtract with overflow" => t!("gloss-subtraction"),
        _ if message.starts_with("attempt to") && message.ends_with("with overflow") => t!("gloss-overflow"),
        _ if message.starts_with("attempt to") && message.ends_with(" zero") => t!("gloss-zero"),
        _ if message.starts_with("index out of bounds") => t!("gloss-index"),
        _ if message.contains("is not a char boundary") => t!("gloss-boundary"),
        _ if message.starts_with("called `Option::unwrap()`") => t!("gloss-none"),
        _ => return None,
    })
}

/// `trou 2, src/lib.rs:18 : appliquer le bonus`
pub fn unfinished(blank: Option<usize>, label: &str, location: Option<&Location>) -> String {
    let name = blank.map_or_else(|| "todo!()".to_owned(), |number| t!("blank-number", number = number));
    let place = location.map_or(name.clone(), |location| format!("{name}, {location}"));
    if label.is_empty() {
        t!("blank-unlabelled", place = place)
    } else {
        t!("labelled", label = place, text = label)
    }
}

/// With a decimal comma in French.
pub fn decimal(number: f64) -> String {
    number.to_string().replace('.', &t!("decimal-mark"))
}
