//! How often the tutor names the right blank: `cargo bench --bench tutor [-- NAME...]`.
//!
//! Each caught mutant that lies inside one blank becomes a submission. Its other blanks are reworded
//! without a change of meaning, so that the tutor has to try them and could wrongly blame them.

#[path = "../tests/e2e/support.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod support;

use std::time::{Duration, Instant};

use serde_json::Value;
use support::Project;

fn main() {
    let mut names: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    if names.is_empty() {
        names = ["scrabble", "poker", "profils"].map(String::from).into();
    }
    let project = Project::with(&names.iter().map(String::as_str).collect::<Vec<_>>());
    let (mut named, mut slandered, mut times) = (0, 0, Vec::<Duration>::new());
    for name in &names {
        let reference = project.read(&format!("solutions/{name}/src/lib.rs"));
        let verified = project.grader(&format!("verify {name} --format json")).exits(0).json();
        for mutant in verified["exercises"][0]["mutants"].as_array().unwrap() {
            let (Some(blank), true) = (mutant["blank"].as_u64(), mutant["status"] == "caught") else {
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
            let blanks = outcome["blanks"].as_array().into_iter().flatten();
            let blamed: Vec<u64> =
                blanks.filter(|it| it["state"] == "wrong").filter_map(|it| it["number"].as_u64()).collect();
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

/// The mutant as a student's file: no markers, and no blank worded as in the reference.
fn submission(reference: &str, mutant: &Value) -> String {
    let offset = |key: &str| mutant[key].as_u64().unwrap() as usize;
    let mut mutated = reference.to_owned();
    mutated.replace_range(offset("start")..offset("end"), mutant["replacement"].as_str().unwrap());
    let mut parts = mutated.split("/*[");
    let mut code = parts.next().unwrap().to_owned();
    for part in parts {
        let (filling, skeleton) = part.split_once("*/").unwrap().1.split_once("/*]*/").unwrap();
        let last_line = code.lines().map(str::trim).rfind(|line| !line.is_empty() && !line.starts_with("//"));
        let is_statement = last_line.unwrap().ends_with([';', '{', '}']);
        code += &if is_statement { format!("let _ = 0; {filling}") } else { format!("({filling})") };
        code += skeleton;
    }
    code
}
