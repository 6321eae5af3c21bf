//! The explanation that follows a verdict.

use serde_json::Value;

use crate::{demo, support::Project};

const REFERENCE: &str = "pub fn prix(articles: &[i32]) -> i32 {
    let somme: i32 = /*[ la somme */ articles.iter().sum() /*]*/;
    let remise: i32 = /*[ la remise */ somme / 10 /*]*/;
    let net: i32 = /*[ le prix remisé */ somme - remise /*]*/;
    /*[ le prix avec le port */ net + 5 /*]*/
}
";

fn project() -> Project {
    let project = demo::custom(
        REFERENCE,
        "version = 1\n[[test]]\nname = \"Vide\"\nfunction = \"prix\"\nargs = [[]]\nexpect = 5",
    );
    let secret = "version = 1\n[[test]]\nname = \"Hasard\"\nfunction = \"prix\"\nshrink = { args = [\"items\"], min = 2, valid = \"pair\" }\n\
                  generate = { count = 20, args = [{ list = { int = [700, 799] }, len = [32, 32] }] }";
    let mistake = "version = 1\n[[mistake]]\nid = \"ajout\"\nexplanation = \"La remise est ajoutée.\"\nblanks = { 3 = \"somme + remise\" }";
    project.write("solutions/demo/tests.toml", secret).write("solutions/demo/solution.toml", mistake);
    project.write(
        "solutions/demo/generator.rs",
        "pub fn pair(articles: &[i32]) -> bool { articles.len() % 4 == 0 }",
    );
    project
}

fn filled([a, b, c, d]: [&str; 4]) -> String {
    format!(
        "pub fn prix(articles: &[i32]) -> i32 {{\nlet somme: i32 = {a};\nprintln!(\"{{somme}}\");\nlet remise: i32 = {b};\nlet net: i32 = {c};\n{d}\n}}\nfn total(v: &[i32]) -> i32 {{ v.iter().sum() }}"
    )
}

fn explained(project: &Project, code: &str) -> Value {
    project.write("exercises/demo/src/lib.rs", code).grader("check demo --format json").exits(1).json()
}

fn states(outcome: &Value) -> Vec<&str> {
    outcome["blanks"].as_array().unwrap().iter().map(|blank| blank["state"].as_str().unwrap()).collect()
}

#[test]
fn blanks_are_judged_before_the_function_can_run() {
    let project = project();
    let outcome =
        explained(&project, &filled(["total(articles)", "somme / 100", "todo!(\"trou 3 : x\")", "5 + net"]));
    assert_eq!(states(&outcome), ["right", "wrong", "empty", "right"]);
    assert_eq!(outcome["blanks"][1], serde_json::json!({ "number": 2, "line": 4, "state": "wrong" }));
    insta::assert_snapshot!("blanks_fr", project.grader("check demo --lang fr").stdout);
    assert!(project.grader("check demo --no-explain --format json").json().get("blanks").is_none());
}

#[test]
fn two_compensating_blanks_beside_a_wrong_one_are_not_blamed() {
    let project = project();
    // With the second mistake no case passes, whatever is put back.
    for last in ["if net > 21_000 { net } else { net + 5 }", "net + 6"] {
        let outcome =
            explained(&project, &filled(["total(articles)", "-(somme / 10)", "somme + remise", last]));
        assert_eq!(states(&outcome), ["right", "right", "right", "wrong"], "{last}");
    }
}

#[test]
fn restructured_code_is_not_judged_but_still_explained() {
    let project = project();
    let outcome =
        explained(&project, "pub fn prix(v: &[i32]) -> i32 { let s: i32 = v.iter().sum(); s + s / 10 + 5 }");
    assert_eq!(states(&outcome), ["unknown"; 4]);
    assert_eq!(outcome["mistake"]["explanation"], "La remise est ajoutée.");
    // The fewest items that the generator's `valid` allows.
    assert_eq!(outcome["counterexample"]["call"].as_str().unwrap().matches(", ").count(), 3);

    let outcome =
        explained(&project, "pub fn prix(v: &[i32]) -> i32 { let s: i32 = v.iter().sum(); s + s / 9 + 5 }");
    assert!(outcome.get("mistake").is_none());
}

#[test]
fn a_counterexample_reveals_no_more_than_its_test() {
    let project = project();
    let code = filled(["total(articles)", "0", "somme - remise", "net + 5"]);
    let example = |reveal| {
        explained(project.configure(&format!("reveal = \"{reveal}\"")), &code)["counterexample"].clone()
    };
    assert!(example("all")["expected"].is_string());
    assert!(example("call")["call"].is_string() && example("call")["expected"].is_null());
    assert!(example("name").is_null());
}

#[test]
fn a_blank_cannot_print_the_reference_that_it_is_tried_in() {
    let spy = "{ println!(\"{}\", include_str!(\"lib.rs\").to_uppercase()); panic!(\"{}\", include_str!(\"lib.rs\").to_uppercase()) }";
    let project = project();
    project.write("exercises/demo/src/lib.rs", filled([spy, "0", "0", "0"]));
    for flags in ["--verbose", "--format json"] {
        project.grader(&format!("check demo {flags}")).says("INCLUDE_STR").never_says("SOMME / 10");
    }
}

#[test]
fn ignoring_the_last_kicker_is_shown_on_a_single_round() {
    let project = Project::with(&["poker"]);
    let reference = project.read("solutions/poker/src/lib.rs");
    let mistaken = reference.replace(
        "groupes.dedup();",
        "groupes.dedup(); let n = groupes.len() - 1; if n > 1 && n < 4 { groupes[n].1 = 0; }",
    );
    assert_ne!(mistaken, reference);
    project.write("exercises/poker/src/lib.rs", mistaken);
    let example = &project.grader("check poker --format json").exits(1).json()["counterexample"];
    let round = example["call"].as_str().unwrap().split('"').nth(1).unwrap();
    assert_eq!(round.split(' ').count(), 10, "{example}");
    assert_ne!(example["expected"], example["actual"]);

    let ran = project.grader("run poker").exits(0).says("not the reference's");
    assert_eq!(ran.stderr.matches("\\n").count(), 1, "{}", ran.stderr);
    assert!(ran.stdout.trim().parse::<u32>().is_ok());
}

#[test]
fn an_endless_loop_in_one_blank_does_not_hide_the_others() {
    let endless = "{ for _ in 0..1u64 << 34 {} 0 }";
    let outcome = explained(&project(), &filled([endless, "somme / 9", "somme + remise", "5 + net"]));
    assert_eq!(states(&outcome), ["wrong", "wrong", "wrong", "right"]);
}

#[test]
fn a_blank_that_is_slow_but_within_the_limit_is_right() {
    let project = project();
    project.write("exercises/demo/exercise.toml", "version = 1\ntitle = \"\"\nlimits = { cpu_ms = 1600 }");
    // Longer than the eighth of the limit that a first trial gets.
    let slow = "{ let t = std::time::Instant::now(); while articles.is_empty() && t.elapsed().as_millis() < 500 {} total(articles) }";
    let outcome = explained(&project, &filled([slow, "somme / 9", "somme - remise", "net + 5"]));
    assert_eq!(states(&outcome)[0], "right");
}

#[test]
fn blanks_that_pass_alone_and_fail_together_are_not_called_right() {
    let project = project();
    // The third blank relies on `remise`, which the second no longer gives.
    let reference = REFERENCE.replace("somme - remise /*", "somme - somme / 10 /*");
    project.write("solutions/demo/src/lib.rs", reference);
    let outcome = explained(&project, &filled(["articles.iter().sum()", "0", "somme - remise", "net + 5"]));
    assert_eq!(states(&outcome), ["right", "unknown", "unknown", "right"]);
}

#[test]
fn a_blank_that_prints_too_much_is_not_called_wrong() {
    let chatty = "{ for _ in 0..100_000 { println!(\"{somme}\") } somme / 10 }";
    let outcome = explained(&project(), &filled(["total(articles)", chatty, "somme - remise", "net + 5"]));
    assert_eq!(states(&outcome), ["right", "unknown", "right", "right"]);
}

#[test]
fn right_blanks_in_failing_code_point_outside_them() {
    let reference = format!("const PORT: i32 = 5;\n{}", REFERENCE.replace("net + 5", "net + PORT"));
    let project = project();
    project.write("solutions/demo/src/lib.rs", &reference);
    project.write("exercises/demo/src/lib.rs", reference.replace("= 5", "= 6"));
    project.grader("check demo").exits(1).says("outside the blanks");
}
