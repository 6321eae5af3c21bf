//! Attempts, and the file that counts them.

use serde_json::json;

use super::{CODE, PROGRESS, STUB, course, wrong};
use crate::demo::REFERENCE;

#[test]
fn only_changed_code_that_reaches_the_secret_tests_spends_an_attempt() {
    let project = course();
    project.configure("attempts = 3");
    project.check(STUB.replace('\n', "\r\n"), "").exits(1).says("Attempts left: 3/3").says("honour");
    project.check("pub fn double(", "").exits(1).says("Attempts left: 3/3");
    project.check("pub fn double(n: u32) -> u32 { 2 * n }", "").exits(1).says("Attempts left: 3/3");
    project.check(wrong("a"), "--public").exits(0).says("Attempts left: 3/3");
    project.check(wrong("a"), "").exits(1).says("Attempts left: 2/3");
    project.check(wrong("a").replace('\n', "\r\n"), "").says("Attempts left: 2/3");
    project.check(wrong("b"), "").says("Attempts left: 1/3");
    project.check(wrong("a"), "").says("Attempts left: 1/3");
    project.grader("solution demo").exits(1).never_says("to_uppercase");
    project.check(REFERENCE, "").exits(0).says("Solved: 1/2");
    // Success is for good, and experiments are free.
    project.check(wrong("c"), "").exits(1).says("Secret tests").never_says("Attempts left");
    assert_eq!(project.row("demo")["status"], "solved");
    assert_eq!(project.row("demo")["attempts"], json!({ "used": 3, "left": 0, "max": 3 }));
}

#[test]
fn after_the_last_attempt_the_secret_tests_close_and_the_solution_opens() {
    let project = course();
    project.configure("attempts = 1");
    project.check(wrong("a"), "").exits(1).says("The solution is open");
    assert_eq!(project.check(wrong("a"), "--format json").json()["scope"], "all");
    assert_eq!(project.check(REFERENCE, "--format json").exits(1).json()["scope"], "public");
    project.check(REFERENCE, "").exits(1).says("No attempt is left").never_says("Secret tests");
    assert_eq!(project.row("demo")["status"], "exhausted");
    project.grader("solution demo").exits(0).says("to_uppercase");
    project.grader("show").says("exercises/autre/src/lib.rs");
    project.grader("reset demo").exits(0).says("progress is kept");
    project.grader("reset demo --progress").exits(0);
    project.check(REFERENCE, "").exits(0);
}

#[test]
fn other_code_and_public_runs_solve_nothing() {
    let project = course();
    project.write("other.rs", REFERENCE);
    project.grader("check demo --file other.rs").exits(0);
    project.grader("check --all --solution").exits(0);
    project.grader("check --solution").exits(2).says("name the exercise");
    assert!(!project.path(".grader").exists());
    project.check(REFERENCE, "--public").exits(0);
    assert_eq!(project.row("demo")["status"], "started");
}

#[test]
fn damaged_progress_is_set_aside_and_later_progress_is_refused() {
    let project = course();
    for (number, damage) in (1..).zip(["version = 1\n[exercises.demo\n", "", "version = 1\nexercises = 3"]) {
        let aside = format!("progress-damaged-{number}.toml");
        project.write(PROGRESS, damage).grader("list").exits(0).says("damaged").says(&aside);
        assert_eq!(project.read(&format!(".grader/{aside}")), damage);
        project.grader("list").exits(0).never_says("damaged");
    }
    let later = "version = 2\nnew = true\n";
    project.write(PROGRESS, later).grader("hint demo").exits(2).says("update the grader");
    assert_eq!(project.read(PROGRESS), later);
}

#[test]
fn progress_is_keyed_by_name_however_it_is_saved() {
    let project = course();
    let saved =
        "\u{feff}version = 1\r\n[exercises.autre]\r\nsolved = true\r\n[exercises.parti]\r\nhints = 1\r\n";
    project.write(PROGRESS, saved).write("exercises/kit.toml", "version = 1");
    project.grader("hint").exits(0).says("demo · hint 1/2");
    assert_eq!(project.row("autre")["status"], "solved");
    assert!(project.read(PROGRESS).contains("[exercises.parti]"));
}

#[test]
fn graders_running_at_once_lose_nothing() {
    let project = course();
    project.configure(&format!("hints = {:?}", ["un indice"; 20])).write(CODE, wrong("a"));
    std::thread::scope(|scope| {
        for args in ["hint demo"; 12].into_iter().chain(["check demo --no-explain"; 2]) {
            let project = &project;
            scope.spawn(move || project.grader(args));
        }
    });
    let row = project.row("demo");
    assert_eq!((&row["hints_shown"], &row["attempts"]["used"]), (&json!(12), &json!(1)));
}
