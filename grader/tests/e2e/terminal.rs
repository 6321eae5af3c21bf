//! What the student reads.

use insta::assert_snapshot;

use crate::demo::{self, CRIER, REFERENCE};

const BOTH_WRONG: &str = "pub fn double(n: u32) -> u32 { println!(\"n vaut {n}\"); n * n }\npub fn crier(m: &str) -> String { println!(\"reçu {m}\"); m.to_ascii_uppercase() + \" \" }";

#[test]
fn the_first_failure_leads_in_both_languages() {
    let project = demo::project();
    assert_snapshot!("wrong_en", project.check(BOTH_WRONG, "").stdout);
    assert_snapshot!("wrong_verbose_fr", project.check(BOTH_WRONG, "--verbose --lang fr").stdout);
    project.grader_with(&[("LC_ALL", "fr_CA.UTF-8")], "check demo").says("À corriger d'abord");
    project.grader_with(&[("LC_ALL", "de_DE.UTF-8")], "check demo").says("Fix this first");
}

#[test]
fn an_empty_blank_does_not_read_like_a_panic() {
    let code = format!("pub fn double(n: u32) -> u32 {{\n    todo!(\"trou 1 : doubler n\")\n}}{CRIER}");
    assert_snapshot!("unfinished_fr", demo::project().check(code, "--lang fr").stdout);
}

#[test]
fn long_values_are_cut_down_to_what_differs() {
    let code = "pub fn texte() -> String { (0..40).map(|n| if n == 25 { \"ligne\\u{a0}25\\r\\n\".into() } else { format!(\"ligne {n}\\n\") }).collect() }\n\
                pub fn liste() -> Vec<u32> { (0..900).filter(|n| *n != 500).collect() }";
    let text: String = (0..40).map(|n| format!("ligne {n}\n")).collect();
    let test = |name, expected| {
        format!("version = 1\n[[test]]\nname = \"{name}\"\nfunction = \"{name}\"\nexpect = {expected}")
    };
    assert_snapshot!(
        "long_text",
        demo::custom(code, &test("texte", format!("{text:?}"))).check(code, "").stdout
    );
    assert_snapshot!(
        "long_list",
        demo::custom(code, &test("liste", format!("{:?}", Vec::from_iter(0..900)))).check(code, "").stdout
    );
}

#[test]
fn a_secret_test_reveals_what_the_exercise_allows() {
    let project = demo::project();
    let code = BOTH_WRONG.replace("n * n", "2 * n");
    for flags in ["--verbose", "--format json"] {
        let with = |reveal: &str| {
            project.configure(&format!("reveal = \"{reveal}\"")).check(&code, flags).says("Indice secret.")
        };
        with("all").says("été").says("ÉTÉ").says("reçu").never_says("caché");
        with("call").says("été").never_says("ÉTÉ").never_says("éTé").never_says("reçu");
        with("name").says("Capitals").never_says("été").never_says("ÉTÉ").never_says("éTé");
        project.check(REFERENCE.replace("mot.to_uppercase()", "todo!(\"{mot}\")"), flags).never_says("été");
    }
}

#[test]
fn colour_is_for_terminals_or_on_request() {
    let project = demo::project();
    project.check(BOTH_WRONG, "").never_says("\x1b");
    project.check(BOTH_WRONG, "--color always").says("\x1b[");
    project.grader_with(&[("CLICOLOR_FORCE", "1")], "check demo").says("\x1b[");
    project.grader_with(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")], "check demo").never_says("\x1b");
}
