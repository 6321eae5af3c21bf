use std::process::Command;

use super::*;
use crate::{support::Ran, test_format};

#[test]
fn drift_is_found_and_mended_at_the_level_in_use() {
    let project = majeur();
    project.grader("sync --check").exits(1).says(&format!("out of date: {SKELETON}"));
    assert!(!project.path(SKELETON).exists());
    project.sync().grader("sync --check").exits(0);
    assert!(project.read(WORK).contains("let oui: bool = todo!(\"trou 1 : la règle\");"));
    assert!(project.read(EMPTY).contains("{\n    todo!()\n}"));
    assert!(project.read(EMPTY).contains("assert!(majeur(40));") && !project.read(EMPTY).contains("18"));

    project.edit(REFERENCE, "la règle", "la loi").grader("sync --check").exits(1).says(WORK);
    assert!(project.sync().read(WORK).contains("la loi"));
    project.write(WORK, project.read(EMPTY)).edit("exercises/demo/tests.toml", "40", "41").sync();
    assert_eq!(project.read(WORK), project.read(EMPTY));
    assert!(project.read(WORK).contains("41") && !project.path(".grader").exists());
}

#[test]
fn layout_and_line_ends_are_not_drift() {
    let project = majeur();
    project.sync().edit(SKELETON, "majeur(40)", "majeur(\n40,\n)");
    for path in [SKELETON, EMPTY, WORK, REFERENCE] {
        project.write(path, format!("\u{feff}{}", project.read(path).replace('\n', "\r\n")));
    }
    project.grader("sync --check").exits(0);
    project.edit(SKELETON, "40", "41").grader("sync --check").exits(1);
}

#[test]
fn work_is_no_drift_and_goes_only_with_a_copy() {
    let project = majeur();
    let work = project.sync().edit(WORK, "todo!(\"trou 1 : la règle\")", "age > 20").read(WORK);
    project.grader("sync --check").exits(0);
    project.edit(REFERENCE, "la règle", "la loi").grader("sync").exits(0).says("alone");
    assert_eq!(project.read(WORK), work);
    project.grader("sync --force").exits(0).says(&format!(".grader/backups/{WORK}.1"));
    assert_eq!(project.read(&format!(".grader/backups/{WORK}.1")), work);
    assert_eq!(project.read(WORK), project.read(SKELETON));
}

#[test]
fn a_reference_without_markers_keeps_its_own_stub() {
    let project = majeur();
    let stub = "pub fn majeur(_age: u8) -> bool {\n    todo!()\n}\n";
    project.write(REFERENCE, "pub fn majeur(age: u8) -> bool {\n    age >= 18\n}\n").write(WORK, stub);
    project.grader("sync --force").exits(0);
    assert_eq!(project.read(WORK), stub);
    assert!(!project.path(SKELETON).exists());
    assert_eq!(project.faults(), NO_FAULT);
}

#[test]
fn a_derived_stub_follows_a_reference_that_has_lost_its_markers() {
    let project = majeur();
    project.sync().write(REFERENCE, "pub fn adulte(age: u8) -> bool {\n    age >= 18\n}\n");
    for tests in [SECRET_TESTS, "exercises/demo/tests.toml"] {
        project.edit(tests, "majeur", "adulte");
    }
    assert!(project.sync().read(WORK).contains("pub fn adulte(age: u8) -> bool {\n    todo!()\n}"));
}

#[test]
fn data_is_generated_before_the_tests_that_name_it() {
    let reference = "pub fn lignes(texte: &str) -> usize {\n    /*[ */ texte.lines().count() /*]*/\n}\n";
    let tests = "version = 1\n[[test]]\nname = \"t\"\nfunction = \"lignes\"\nargs = [{ file = \"f.txt\" }]\nexpect = 1";
    let project = unsynced(reference, tests);
    let generator = "pub fn fichier(rng: &mut grader::Rng) -> String { rng.text(\"ab\", 40) }";
    project.write("solutions/demo/generator.rs", generator);
    project.write(NOTES, "version = 1\n[[data]]\nfile = \"f.txt\"\nwith = \"fichier\"\nseed = 7");
    project.grader("sync --check").exits(1).says("data/f.txt");
    let first = project.sync().read("data/f.txt");
    assert_eq!(first.len(), 40);
    assert!(project.read(WORK).contains("include_str!(\"../../../data/f.txt\")"));
    assert_ne!(project.edit(NOTES, "7", "8").sync().read("data/f.txt"), first);
    assert_eq!(project.read(".grader/backups/data/f.txt.1"), first);
}

#[test]
fn a_broken_reference_is_located_and_a_students_kit_is_refused() {
    let project = majeur();
    project.edit(REFERENCE, " /*]*/", "").grader("sync").exits(2).says(&format!("{REFERENCE}:2:21"));
    project.write(REFERENCE, MAJEUR.replace("18", "dix")).grader("sync").exits(2).says("`dix`");
    assert!(!project.path(WORK).exists());
    project.write("exercises/kit.toml", "version = 1\nkind = \"handout\"");
    for command in ["sync", "verify", "new autre", "handout sujet"] {
        project.grader(command).exits(2).says("student's kit");
    }
}

#[test]
fn the_asserts_agree_with_the_grader_on_every_form_and_option() {
    let cases = test_format::CASES;
    let bodies =
        cases.iter().flat_map(|(call, right, wrong)| [right, wrong].map(|it| format!("{call}\n{it}")));
    let project = unsynced(test_format::LIBRARY, &test_format::tests(bodies));
    project.write("data/f.txt", "\u{feff}a\r\nb\r\n").sync();
    let stub = project.read(WORK);
    let clashing = "use std::fmt::Write; fn essai() {} mod outils {} mod tests {} fn test_t0() {}\n";
    let asserts = &stub[stub.find("#[cfg(test)]").unwrap()..];
    project.write(WORK, [test_format::LIBRARY, clashing, asserts].concat());

    let program = project.path(&format!("asserts{}", std::env::consts::EXE_SUFFIX));
    Ran::of(
        Command::new("rustc").args(["--test", "--edition=2024", "-o"]).args([&program, &project.path(WORK)]),
    )
    .exits(0);
    let ran = Ran::of(Command::new(program).env("RUST_BACKTRACE", "0"));
    for (at, case) in cases.iter().enumerate() {
        for (number, result) in [(2 * at, "ok"), (2 * at + 1, "FAILED")] {
            assert!(
                ran.stdout.contains(&format!("::test_t{number} ... {result}")),
                "{case:?}\n{}",
                ran.stdout
            );
        }
    }
}
