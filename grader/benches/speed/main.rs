//! Measures the grader beside its peers in one run: `cargo bench --bench speed`.
//!
//! Give `checks` or `class` after `--` to run one half. `docs/performance.md` has the method.

mod checks;
mod class;
mod stage;

use std::time::Duration;

use stage::{PUZZLES, Stage};

fn main() {
    let asked: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let wants = |half: &str| asked.is_empty() || asked.iter().any(|arg| arg == half);
    for puzzle in &PUZZLES {
        println!("\n{}", puzzle.name);
        let stage = Stage::new(puzzle);
        if wants("checks") {
            checks::measure(&stage);
        }
        if wants("class") {
            class::measure(&stage);
        }
    }
}

enum Target {
    TimesFaster(f64),
    AtMostTimes(f64),
    None,
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

fn compare(what: &str, own: Duration, other: Duration, target: Target) {
    let ratio = own.as_secs_f64() / other.as_secs_f64();
    let met = |met: bool| if met { "met" } else { "MISSED" };
    let result = match target {
        Target::TimesFaster(least) => {
            format!("{:5.2}x faster   target {least}: {}", 1.0 / ratio, met(1.0 / ratio >= least))
        }
        Target::AtMostTimes(most) => format!("{ratio:5.2}x its time target {most}: {}", met(ratio <= most)),
        Target::None => format!("{:5.2}x faster", 1.0 / ratio),
    };
    println!("  {what:48} {:7.0} ms against {:6.0} ms {result}", milliseconds(own), milliseconds(other));
}
