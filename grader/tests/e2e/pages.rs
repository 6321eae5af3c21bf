//! The report, the feedback pages and JUnit. `.ci/checks/report.sh` tries the pages in a browser.

use std::collections::BTreeSet;

use crate::{demo, support::Project};

const STUB: &str = "pub fn double(n: u32) -> u32 { todo!() }
pub fn crier(mot: &str) -> String { todo!() }";
/// Fails the public test with 7, and the secret one with its input reversed, which it prints.
pub const WRONG: &str = "pub fn double(_: u32) -> u32 { 7 }
pub fn crier(mot: &str) -> String { println!(\"vu {mot}\"); mot.chars().rev().collect::<String>() + \"<b>\" }";
/// The secret test's input, its expected value, and what `WRONG` prints.
pub const SECRETS: [&str; 3] = ["été", "ÉTÉ", "vu é"];

fn graded(students: &[(&str, &str)], flags: &str) -> Project {
    let project = demo::project();
    project.write("exercises/demo/src/lib.rs", STUB);
    for (name, code) in students {
        project.write(&format!("in/{name}/demo.rs"), code);
    }
    project.grader(&format!("class in --out out --exercise demo --junit {flags}")).exits(0);
    project
}

fn only_page(project: &Project) -> String {
    let pages: Vec<_> = std::fs::read_dir(project.path("out/feedback")).unwrap().collect();
    assert_eq!(pages.len(), 1);
    std::fs::read_to_string(pages[0].as_ref().unwrap().path()).unwrap()
}

fn without_tags(html: &str) -> String {
    html.split('<').map(|part| part.split_once('>').map_or(part, |(_, text)| text)).collect()
}

/// Each case's name, with the element and text of its problem.
fn cases(xml: &str) -> Vec<(String, Option<(String, String)>)> {
    let document = roxmltree::Document::parse(xml).unwrap();
    let cases = document.descendants().filter(|node| node.has_tag_name("testcase")).map(|case| {
        let problem = case.first_element_child();
        let problem = problem.map(|it| (it.tag_name().name().into(), it.text().unwrap_or_default().into()));
        (case.attribute("name").unwrap().to_owned(), problem)
    });
    let cases: Vec<_> = cases.collect();
    assert_eq!(document.root_element().attribute("tests"), Some(&*cases.len().to_string()));
    assert_eq!(cases.iter().map(|case| &case.0).collect::<BTreeSet<_>>().len(), cases.len());
    cases
}

#[test]
fn a_student_sees_only_the_name_verdict_and_hint_of_a_secret_test() {
    let project = graded(&[("Ada", WRONG)], "");
    let page = without_tags(&only_page(&project));
    for shown in ["Capitals", "wrong answer", "Indice secret.", "double(2)", "expected4obtained7", "rev()"] {
        assert!(page.contains(shown), "{shown}");
    }
    for secret in SECRETS {
        assert!(!page.contains(secret) && !project.read("out/junit.xml").contains(secret), "{secret}");
        assert!(without_tags(&project.read("out/report.html")).contains(secret), "{secret}");
    }
    project.grader("class in --out out --junit --reveal").exits(0);
    for secret in SECRETS {
        assert!(without_tags(&only_page(&project)).contains(secret), "{secret}");
        assert!(project.read("out/junit.xml").contains(secret), "{secret}");
    }
}

#[test]
fn a_secret_panic_shows_neither_its_message_nor_its_line() {
    let code =
        "pub fn double(n: u32) -> u32 { 2 * n }\npub fn crier(mot: &str) -> String { panic!(\"{mot}\") }";
    let page = only_page(&graded(&[("Ada", code)], "--lang fr"));
    assert!(page.contains("panique") && page.contains("lang=\"fr\""));
    assert!(!page.contains("été") && !page.contains("class=\"blamed\""));
}

#[test]
fn markup_and_control_characters_stay_text() {
    let code =
        format!("// <u>\x1b\u{ffff}\n{WRONG}").replace("{ 7 }", r#"{ print!("\0\u{ffff}]]><u>"); 7 }"#);
    let project = graded(&[("A&B 'x'", &code), ("Bob", demo::REFERENCE)], "");
    let report = project.read("out/report.html");
    assert!(!report.contains("<u>") && !report.contains(['\x1b', '\0']) && report.contains("\\u{1b}"));
    let cases = cases(&project.read("out/junit.xml"));
    assert_eq!(cases.len(), 4);
    assert!(cases[0].0.starts_with("A&B 'x'") && cases[0].1.as_ref().unwrap().1.contains("]]><u>"));
    assert_eq!(cases[3], ("Bob / demo / Capitals".to_owned(), None));
}

#[test]
fn the_members_of_a_team_are_not_paired_with_each_other() {
    let code = "pub fn double(n: u32) -> u32 {
        let mut chiffres = Vec::new();
        let mut reste = n;
        while reste > 0 { chiffres.push(reste % 10); reste /= 10; }
        chiffres.iter().rev().fold(0, |somme, chiffre| somme * 10 + chiffre + chiffre)
    }";
    let project = graded(&[("Ada", code), ("Bob", code)], "");
    assert_eq!(project.read("out/report.html").matches("<details class=\"pair\"").count(), 1);

    project.write("teams/Rouge_7_assignsubmission_file/demo.rs", code);
    project.write("roster.csv", "Full name,Group\nAda,Rouge\nBob,Rouge\nEve,Bleu\n");
    project.grader("class teams --out out --roster roster.csv --junit").exits(0).says("2 graded");
    assert!(project.read("out/report.html").contains("No two submissions are unusually alike."));
    let (name, problem) = cases(&project.read("out/junit.xml")).pop().unwrap();
    assert_eq!((&*name, &*problem.unwrap().0), ("Eve", "skipped"));
}

#[test]
fn every_output_shows_an_adjustment() {
    let project = graded(&[("Ada", demo::REFERENCE)], "");
    let adjustment = "version = 1\n[[adjustment]]\nstudent = 'Ada'\npenalty = 2.5\ncomment = 'A day late'";
    project.write("out/adjustments.toml", adjustment).grader("class in --out out --junit").exits(0);
    for output in [only_page(&project), project.read("out/report.html"), project.read("out/junit.xml")] {
        assert!(output.contains("A day late") && output.contains("17.5"));
    }
}

#[test]
fn a_huge_file_is_cut_short() {
    let page = only_page(&graded(&[("Ada", &format!("{WRONG}\n{}", "// é\n".repeat(100_000)))], ""));
    assert!(page.contains("too long to show") && page.len() < 400_000, "{}", page.len());
}

#[test]
fn check_writes_junit() {
    let project = demo::project();
    let junit = |code: &str, status| cases(&project.check(code, "--format junit").exits(status).stdout);
    assert_eq!(
        junit(demo::REFERENCE, 0),
        [("demo / Doubling".into(), None), ("demo / Capitals".into(), None)]
    );

    project.configure("reveal = \"name\"");
    let [public, secret] = [0, 1].map(|at| junit(WRONG, 1)[at].1.clone().unwrap());
    assert!(
        public.0 == "failure" && public.1.starts_with("double(2)") && public.1.contains("Twice, no more.")
    );
    assert!(secret.1.contains("Indice secret.") && SECRETS.iter().all(|it| !secret.1.contains(it)));
    assert!(junit("pub fn double(", 1)[1].1.as_ref().unwrap().1.contains("unclosed delimiter"));
}

#[test]
fn junit_of_all_exercises_has_an_error_for_a_broken_one() {
    let project = demo::project();
    project.write("exercises/zut/exercise.toml", "version = ");
    let cases = cases(&project.grader("check --all --format junit").exits(2).stdout);
    assert_eq!(cases.len(), 3);
    assert_eq!((&*cases[2].0, &*cases[2].1.as_ref().unwrap().0), ("zut", "error"));
}
