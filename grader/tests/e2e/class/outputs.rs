//! What is graded, and the files that come out.

use super::*;

#[test]
fn the_choice_of_exercises_is_made_once() {
    let project = kit();
    project.hand_in(&[
        ("a/demo.rs", RIGHT),
        ("a/moitie.rs", HALF),
        ("b/demo.rs", TWELVE),
        ("c/demo.rs", EIGHT),
    ]);
    project.write("in/c/moitie.rs", project.read("exercises/moitie/src/lib.rs"));
    project.class("in --scale 10 --seed 7").says("worked on: demo (3/3)").says("Left out: moitie (1/3)");
    assert_eq!(project.marks(), ["a=10", "b=6", "c=4"]);

    let saved = project.read("out/assignment.toml") + "# Une remarque.\n";
    project
        .write("out/assignment.toml", &saved)
        .hand_in(&[("b/moitie.rs", HALF)])
        .class("in")
        .says("No mark changed");
    assert_eq!((project.read("out/assignment.toml"), project.results()["seed"].clone()), (saved, 7.into()));

    project.class("in --exercise demo=1,5 --exercise Moitié --rounding 0.5");
    assert_eq!(project.marks(), ["a=10", "b=7.5", "c=2.5"]);
    project.class("in").says("demo ×1.5, moitie ×1, out of 10").says("No mark changed");

    project
        .write("out/assignment.toml", "version = 2\n")
        .grader("class in --out out")
        .exits(2)
        .says("update the grader");
    project
        .write("few/x.rs", "fn main() {}")
        .grader("class few --out other")
        .exits(2)
        .says("--exercise NAME");
}

#[test]
fn spreadsheets_hold_numbers_and_names_that_stay_text() {
    let project = kit();
    let download =
        zip(&[("=1+1;<b>é.rs", TWELVE.as_bytes()), ("007.rs", EIGHT.as_bytes()), ("@\u{1b}[2J/a.pdf", b"")]);
    project.write("in.zip", download).class("in.zip --scale 12.5 --lang fr").never_says("\u{1b}");
    let csv = project.read("out/marks.csv");
    let lines: Vec<&str> = csv.lines().collect();
    assert_eq!(lines[0], "\u{feff}id;nom;état;note /12,5;demo /5;ajustement;remarques");
    assert_eq!(lines[1..3], ["007;007;noté;5;2;;", "\"'=1+1;<b>é\";\"'=1+1;<b>é\";noté;7,5;3;;"]);
    assert!(lines[3].starts_with("'@\\u{1b}[2J;'@\\u{1b}[2J;à vérifier;;;;"), "{csv}");

    let parts = project.unzip("out/marks.xlsx");
    let part = |name: &str| &parts.iter().find(|(path, _)| path.ends_with(name)).unwrap().1;
    assert!(
        part("sharedStrings.xml").contains(">=1+1;&lt;b&gt;é<")
            && part("sharedStrings.xml").contains(">007<")
    );
    assert!(part("sheet1.xml").contains("<c r=\"D3\"><v>7.5</v>") && !part("sheet1.xml").contains("<f>"));

    project.class("in.zip");
    assert!(project.read("out/marks.csv").contains("é,graded,7.5,3,,"));
}

#[test]
fn feedback_keeps_secrets_unless_asked() {
    let project = kit();
    project.hand_in(&[("Zoé_1_assignsubmission_file/lib.rs", EIGHT)]);
    let shows_secret = || {
        let pages = [project.read("out/feedback/zoe-1.html"), project.unzip("out/feedback.zip").remove(0).1];
        pages.map(|page| page.contains("été"))
    };
    project.class("in --reveal --junit");
    assert_eq!(shows_secret(), [true; 2]);
    assert!(project.read("out/junit.xml").contains("<failure"));
    project.class("in");
    assert_eq!(shows_secret(), [false; 2]);
    assert!(!project.path("out/junit.xml").exists());
}

#[test]
fn failures_are_explained_unless_asked_not_to() {
    let project = kit();
    project.write("solutions/demo/src/lib.rs", RIGHT.replace("2 * n", "/*[ le double */ 2 * n /*]*/"));
    project.hand_in(&[("zoe.rs", &RIGHT.replace("2 * n", "n * n"))]).class("in");
    assert!(project.student("zoe")["exercises"][0]["blanks"].is_null());
    project.grader("class in --out out").exits(0);
    assert_eq!(project.student("zoe")["exercises"][0]["blanks"][0]["state"], "wrong");
}
