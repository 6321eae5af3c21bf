//! How often the tutor names the right blank: `cargo bench --bench tutor [-- NAME...]`.
//!
//! Each caught mutant that lies inside one blank becomes a submission. Its other blanks are reworded
//! without a change of meaning, so that the tutor has to try them and could wrongly blame them.
//!
//! With `RELEASED_GRADER` set to the path of release 0.1.0, it also compares the CPU time that each takes
//! to explain a wrong `poker`. That part needs Linux.

#[path = "../tests/e2e/support.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod support;

use std::{
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use serde_json::Value;
use support::{Project, Ran};

const POKER_ROUNDS: usize = 8;

fn main() {
    if let Some(released) = std::env::var_os("RELEASED_GRADER") {
        compare_with_release(Path::new(&released));
    }
    name_the_blanks_of_mutants();
}

fn compare_with_release(released: &Path) {
    let project = Project::with(&["poker"]);
    // Hints have keys that the release does not know, and play no part here.
    let settings = project.read("exercises/poker/exercise.toml");
    project.write("exercises/poker/exercise.toml", settings.split("[[hints]]").next().unwrap());
    let before = ticks_to_explain_poker(&project, released);
    let now = ticks_to_explain_poker(&project, Path::new(&support::grader_under_test()));
    println!("CPU time to explain poker: {:.2} of the release's", now as f64 / before as f64);
    assert!(2 * now <= before);
}

/// The first round is not counted: it builds the reference and the known mistakes, which a class shares.
fn ticks_to_explain_poker(project: &Project, grader: &Path) -> u64 {
    let wrong = project.read("solutions/poker/src/lib.rs").replace("plus_bas == 4", "plus_bas == 5");
    let cache = tempfile::tempdir().unwrap();
    let check = |flags: &[&str]| {
        let mut command = Command::new(grader);
        command.current_dir(project.path("")).env("GRADER_CACHE_DIR", cache.path());
        Ran::of(command.args(["check", "poker", "--file", "wrong.rs", "--format", "json"]).args(flags))
            .exits(1)
    };
    let mut ticks = 0;
    for round in 0..=POKER_ROUNDS {
        project.write("wrong.rs", reworded(&wrong, round));
        check(&["--no-explain"]);
        let start = ticks_of_children();
        assert_eq!(blamed(&check(&[]).json()), [3]);
        if round > 0 {
            ticks += ticks_of_children() - start;
        }
    }
    ticks
}

/// The CPU time of all the processes that this one has waited for.
fn ticks_of_children() -> u64 {
    let status = std::fs::read_to_string("/proc/self/stat").unwrap();
    let after_name = status.rsplit_once(')').unwrap().1;
    after_name.split_whitespace().skip(13).take(2).map(|field| field.parse::<u64>().unwrap()).sum()
}

fn blamed(outcome: &Value) -> Vec<u64> {
    let blanks = outcome["blanks"].as_array().into_iter().flatten();
    blanks.filter(|blank| blank["state"] == "wrong").filter_map(|blank| blank["number"].as_u64()).collect()
}

fn name_the_blanks_of_mutants() {
    let mut names: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    if names.is_empty() {
        names = ["scrabble", "poker", "profils"].map(String::from).into();
    }
    let project = Project::with(&names.iter().map(String::as_str).collect::<Vec<_>>());
    let mut named = 0;
    let mut slandered = 0;
    let mut times = Vec::<Duration>::new();
    for name in &names {
        let reference = project.read(&format!("solutions/{name}/src/lib.rs"));
        let verified = project.grader(&format!("verify {name} --format json")).exits(0).json();
        for mutant in verified["exercises"][0]["mutants"].as_array().unwrap() {
            let Some(blank) = mutant["blank"].as_u64().filter(|_| mutant["status"] == "caught") else {
                continue;
            };
            project.write("mutant.rs", submission(&reference, mutant));
            let check = |flags| {
                project.grader(&format!("check {name} --file mutant.rs --format json {flags}")).exits(1)
            };
            check("--no-explain");
            let start = Instant::now();
            let outcome = check("").json();
            times.push(start.elapsed());
            let blamed = blamed(&outcome);
            named += usize::from(blamed.contains(&blank));
            slandered += blamed.iter().filter(|number| **number != blank).count();
            if blamed != [blank] {
                println!(
                    "{name}, blank {blank}, {} into {}: blamed {blamed:?}",
                    mutant["from"], mutant["to"]
                );
            }
        }
    }
    times.sort();
    let total = times.len();
    println!("wrong blank named: {named} of {total}; right blanks called wrong: {slandered}");
    println!("time to explain: median {:.2?}, longest {:.2?}", times[total / 2], times[total - 1]);
    assert!(100 * named >= 95 * total && slandered == 0);
}

/// The mutant as a student's file.
fn submission(reference: &str, mutant: &Value) -> String {
    let offset = |key: &str| mutant[key].as_u64().unwrap() as usize;
    let mut mutated = reference.to_owned();
    mutated.replace_range(offset("start")..offset("end"), mutant["replacement"].as_str().unwrap());
    reworded(&mutated, 0)
}

/// Without its markers, and with no blank worded as in the reference. Each `variant` is another wording.
fn reworded(marked: &str, variant: usize) -> String {
    let mut parts = marked.split("/*[");
    let mut code = parts.next().unwrap().to_owned();
    for part in parts {
        let (filling, skeleton) = part.split_once("*/").unwrap().1.split_once("/*]*/").unwrap();
        let last_line = code.lines().map(str::trim).rfind(|line| !line.is_empty() && !line.starts_with("//"));
        let is_statement = last_line.unwrap().ends_with([';', '{', '}']);
        code += &if is_statement {
            format!("let _ = {variant}; {filling}")
        } else {
            format!("({}{filling}{})", "(".repeat(variant), ")".repeat(variant))
        };
        code += skeleton;
    }
    code
}
