//! The explanation that follows a verdict.

use serde_json::{Value, json};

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

/// For each blank, its reason, or its state if it has none.
fn findings(outcome: &Value) -> Vec<&str> {
    let blanks = outcome["blanks"].as_array().unwrap().iter();
    blanks.map(|blank| blank.get("reason").unwrap_or(&blank["state"]).as_str().unwrap()).collect()
}

#[test]
fn blanks_are_judged_before_the_function_can_run() {
    let project = project();
    let outcome =
        explained(&project, &filled(["total(articles)", "somme / 100", "todo!(\"trou 3 : x\")", "5 + net"]));
    assert_eq!(states(&outcome), ["right", "wrong", "empty", "right"]);
    assert_eq!(
        outcome["blanks"][1],
        json!({ "number": 2, "file": "src/lib.rs", "line": 4, "state": "wrong", "reason": "fails-tests" })
    );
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
    let outcome = project.grader("check poker --format json").exits(1).json();
    // One round is already shown. Only `victoires_joueur_1` can be shrunk, and its call would be longer.
    let mut failures =
        outcome["tests"].as_array().unwrap().iter().filter_map(|test| test["failure"]["call"].as_str());
    assert!(failures.next().unwrap().starts_with("gagnant("), "{outcome}");
    assert!(failures.any(|call| call.starts_with("victoires_joueur_1(")));
    assert!(outcome.get("counterexample").is_none());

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
    assert_eq!(outcome["blanks"][1]["reason"], "together");
    assert_eq!(outcome["blanks"][2]["group"], json!([2, 3]));
    project.grader("check demo").says("blanks 2, 3: they fail together");
}

#[test]
fn a_blank_that_prints_too_much_is_not_called_wrong() {
    let chatty = "{ for _ in 0..100_000 { println!(\"{somme}\") } somme / 10 }";
    let outcome = explained(&project(), &filled(["total(articles)", chatty, "somme - remise", "net + 5"]));
    assert_eq!(states(&outcome), ["right", "unknown", "right", "right"]);
    assert_eq!(outcome["blanks"][1]["reason"], "prints-too-much");
}

#[test]
fn right_blanks_in_failing_code_point_outside_them() {
    let reference = format!("const PORT: i32 = 5;\n{}", REFERENCE.replace("net + 5", "net + PORT"));
    let project = project();
    project.write("solutions/demo/src/lib.rs", &reference);
    project.write("exercises/demo/src/lib.rs", reference.replace("= 5", "= 6"));
    project.grader("check demo").exits(1).says("outside the blanks");
}

#[test]
fn a_compile_error_is_put_in_its_blank_and_the_others_are_still_judged() {
    let project = project();
    let broken = [
        (1, ["total(articles", "somme / 9", "somme - remise", "5 + net"]),
        (3, ["total(articles)", "somme / 9", "somme - remise if remise else somme", "5 + net"]),
        // rustc points at the signature.
        (4, ["total(articles)", "somme / 9", "somme - remise", "5 + net;"]),
    ];
    for (number, fillings) in broken {
        let outcome = explained(&project, &filled(fillings));
        let mut expected = ["right", "fails-tests", "right", "right"];
        expected[number - 1] = "compile-error";
        assert_eq!(findings(&outcome), expected, "{fillings:?}");
        assert_eq!(outcome["errors"][0]["blank"], number);
    }
    project.grader("check demo").says("blank 4, line 6: does not compile");
}

#[test]
fn an_error_that_another_hides_is_found_but_the_reference_is_never_quoted() {
    let project = project();
    let outcome = explained(&project, &filled(["total(articles)", "somme // 10", "1.5", "5 + net"]));
    assert_eq!(findings(&outcome), ["right", "compile-error", "compile-error", "right"]);
    project.grader("check demo --verbose").never_says("somme / 10").never_says("somme - remise");
}

#[test]
fn a_moved_value_is_blamed_on_the_blank_that_moves_it() {
    let reference = "pub fn f(mot: String) -> usize {
        let a: usize = /*[ a */ mot.len() /*]*/;
        let b: usize = /*[ b */ mot.chars().count() /*]*/;
        a + b
    }";
    let tests = "version = 1\n[[test]]\nname = \"t\"\nfunction = \"f\"\nargs = [\"é\"]\nexpect = 3";
    let code = reference.replace("mot.len()", "mot.into_bytes().len()").replace("chars()", "chars().rev()");
    let outcome = explained(&demo::custom(reference, tests), &code);
    assert_eq!(findings(&outcome), ["compile-error", "right"]);
}

#[test]
fn edits_around_the_blanks_do_not_hide_the_wrong_one() {
    let code = "pub fn prix(v: &[i32]) -> i32 {
        let s = v.iter().copied().sum::<i32>();
        let taux = 10;
        let remise = s / taux;
        let net: i32 = s + remise;
        5 + net
    }";
    assert_eq!(findings(&explained(&project(), code)), ["right", "right", "fails-tests", "right"]);
}

#[test]
fn an_error_outside_the_blanks_is_blamed_on_none_of_them() {
    let code =
        filled(["total(articles)", "somme / 9", "somme - remise", "5 + net"]).replace("\"{somme}\"", "somme");
    let outcome = explained(&project(), &code);
    assert_eq!(findings(&outcome), ["right", "fails-tests", "right", "right"]);
    assert!(outcome["errors"][0].get("blank").is_none());
}

#[test]
fn an_answer_inside_todo_is_not_an_empty_blank() {
    let code = filled([
        "todo!(\"à faire\")",
        "todo!(\"somme / 10\")",
        "todo!(\"trou 3 : le prix remisé\")",
        "todo!()",
    ]);
    assert_eq!(findings(&explained(&project(), &code)), ["empty", "inside-todo", "empty", "empty"]);
}

#[test]
fn nothing_that_could_read_the_reference_enters_a_trial() {
    let project = project();
    let peek = "somme / 10 + i32::from(include_str!(\"lib.rs\").contains(concat!(\"net \", \"+ 5\")))";
    let outcome = explained(&project, &filled(["total(articles)", peek, "somme - remise", "6 + net"]));
    assert_eq!(findings(&outcome), ["right", "reads-source", "right", "fails-tests"]);

    // The same through a helper, which the student's own frame would bring along.
    let helper = "\nuse std::include_str as lire;\nfn voit() -> bool { lire!(\"lib.rs\").contains(concat!(\"net \", \"+ 5\")) }";
    let code =
        filled(["total(articles)", "somme / 10 + i32::from(voit())", "somme - remise", "6 + net"]) + helper;
    assert_eq!(
        findings(&explained(&project, &code)),
        ["right", "depends-on-other-code", "right", "fails-tests"]
    );
}

#[test]
fn a_switch_does_not_lend_the_references_type() {
    let reference = "pub fn f(n: u8) -> u64 {
        let mut total: u64 = /*[ a */ 0u64 /*]*/;
        for _ in 0..n { total += 1 << 30; }
        total as u64
    }";
    let tests = "version = 1\n[[test]]\nname = \"t\"\nfunction = \"f\"\nargs = [2]\nexpect = 2147483648";
    let code = reference.replace(": u64 =", " =").replace("0u64", "0");
    assert_eq!(findings(&explained(&demo::custom(reference, tests), &code)), ["fails-tests"]);
}

#[test]
fn types_derives_and_repairs_are_judged_in_any_file() {
    let module = "#[derive(/*[ traits */ Debug, Clone /*]*/)]
        pub struct Jeton(pub /*[ type */ u16 /*]*/);
        pub fn double(jeton: /*[ emprunter */ &Jeton /*= Jeton ]*/) -> u32 {
            /*[ double */ u32::from(jeton.0 * 2) /*]*/
        }";
    let tests = "version = 1\n[[test]]\nname = \"t\"\ncode = \"let j = Jeton(200); double(&j.clone())\"\nexpect = 400";
    let project = demo::custom("mod jeton;\npub use jeton::*;", tests);
    project.write("solutions/demo/src/jeton.rs", module);
    let check = |edits: [(&str, &str); 2]| {
        let code = edits.iter().fold(module.to_owned(), |code, (from, to)| code.replace(from, to));
        project.write("exercises/demo/src/jeton.rs", code).grader("check demo --format json").exits(1).json()
    };
    let outcome = check([("u16", "u8"), ("Debug, Clone", "Clone")]);
    assert_eq!(findings(&outcome), ["right", "fails-tests", "right", "right"]);
    assert_eq!(outcome["blanks"][1]["file"], "src/jeton.rs");
    let outcome = check([("&Jeton", "Jeton"), ("* 2", "+ jeton.0")]);
    assert_eq!(findings(&outcome), ["right", "right", "signature", "right"]);
}

#[test]
fn the_blanks_of_a_program_and_of_its_library_are_judged() {
    let library = "pub fn double(n: u32) -> u32 { /*[ double */ 2 * n /*]*/ }";
    let program = "fn main() { let n: u32 = /*[ n */ demo::double(21) /*]*/; println!(\"{n}\"); }";
    let project =
        demo::custom(library, "version = 1\n[[test]]\nname = \"t\"\nprogram = true\nprints = \"42\"");
    project.write("solutions/demo/src/main.rs", program);
    project.write("exercises/demo/src/main.rs", program.replace("21", "12"));
    assert_eq!(findings(&explained(&project, &library.replace("2 * n", "n + n"))), ["right", "fails-tests"]);
}

#[test]
fn a_blank_in_the_students_own_tests_is_judged() {
    let reference = "pub fn majeur(age: u8) -> bool { /*[ règle */ age >= 18 /*]*/ }
        #[cfg(test)]
        mod tests { #[test] fn borne() { /*[ assertions */ assert!(super::majeur(18)); /*]*/ } }";
    let tests = "version = 1\n[[test]]\nname = \"t\"\ncatches = \"borne\"";
    let mistake =
        "version = 1\n[[mistake]]\nid = \"borne\"\nexplanation = \"x\"\nblanks = { 1 = \"age > 18\" }";
    let project = demo::custom(reference, tests);
    project.write("solutions/demo/solution.toml", mistake);
    let outcome = explained(&project, &reference.replace("majeur(18)", "majeur(40)"));
    assert_eq!(findings(&outcome), ["right", "fails-tests"]);
}

#[test]
fn a_feedback_page_names_the_blank_of_an_error_before_what_could_not_be_judged() {
    let project = project();
    let peek = "include_str!(\"lib.rs\").len() as i32";
    project.write("class/Ada/lib.rs", filled([peek, "somme / 10", "somme - remise", "net and 5"]));
    project.grader("class class --out out").exits(0);
    let pages = std::fs::read_dir(project.path("out/feedback")).unwrap().map(|entry| entry.unwrap().path());
    let page = pages.filter(|path| path.extension().is_some_and(|it| it == "html")).min().unwrap();
    let page = std::fs::read_to_string(page).unwrap();
    assert!(
        page.find("src/lib.rs:6, blank 4").unwrap() < page.find("blank 1: could not be judged (").unwrap()
    );
}

#[test]
fn the_blank_of_a_function_that_was_emptied_is_named() {
    let reference = "pub fn un() -> u8 { /*[ un */ 1 /*]*/ }\npub fn deux() -> u8 { /*[ deux */ 2 /*]*/ }\n\
                     pub fn trois() -> u8 { /*[ trois */ 3 /*]*/ }";
    let tests = "version = 1\n[[test]]\nname = \"t\"\ncode = \"[un(), deux(), trois()]\"\nexpect = [1, 2, 3]";
    let project = demo::custom(reference, tests);
    project.configure("partial = true");
    let outcome = explained(
        &project,
        "pub fn un() -> u8 { 1 + }\npub fn deux() -> u8 { 2.0 }\npub fn trois() -> u8 { 4 }",
    );
    assert_eq!(outcome["emptied"].as_array().unwrap().len(), 2);
    assert_eq!(findings(&outcome), ["compile-error", "compile-error", "fails-tests"]);
    assert_eq!([&outcome["errors"][0]["blank"], &outcome["errors"][1]["blank"]], [1, 2]);
}

#[test]
fn each_known_mistake_is_named_whether_or_not_it_shares_a_build() {
    let reference = "const DEUX: u32 = 2;\npub fn double(n: u32) -> u32 {\n    DEUX * n\n}\n";
    let tests = "version = 1\n[[test]]\nname = 'a'\nfunction = 'double'\nargs = [5]\nexpect = 10\n";
    let project = demo::custom(reference, tests);
    project.write("solutions/demo/tests.toml", tests.replace("'a'", "'b'"));
    let mistake = |id: &str, from: &str, to: &str| {
        format!(
            "[[mistake]]\nid = '{id}'\nexplanation = 'x'\nreplace = [{{ from = '{from}', to = '{to}' }}]\n"
        )
    };
    // The last is outside any function, so it has a build of its own.
    let mistakes = [
        mistake("somme", "DEUX * n", "DEUX + n"),
        mistake("carre", "DEUX * n", "n * n"),
        mistake("triple", "= 2", "= 3"),
    ];
    // One that does not compile is left out of the shared build.
    for broken in [String::new(), mistake("casse", "DEUX * n", "inconnu")] {
        project.write("solutions/demo/solution.toml", format!("version = 1\n{}{broken}", mistakes.concat()));
        for (answer, id) in [(7, Some("somme")), (25, Some("carre")), (15, Some("triple")), (1, None)] {
            project
                .write("exercises/demo/src/lib.rs", format!("pub fn double(_: u32) -> u32 {{ {answer} }}"));
            let outcome = project.grader("check demo --format json").exits(1).json();
            assert_eq!(outcome["mistake"]["id"].as_str(), id, "{answer} {broken}");
        }
    }
}

#[test]
fn a_blank_is_judged_in_a_library_that_a_test_or_a_program_uses() {
    let library = "pub struct Jeton;\npub fn double(n: u32) -> u32 {\n    /*[ le double */ 2 * n /*]*/\n}\n";
    let call = "version = 1\n[[test]]\nname = 'a'\nfunction = 'double'\nargs = [5]\nexpect = 10\n";
    let rejected = "[[test]]\nname = 'b'\ncode = 'Jeton.clone()'\nrejected = ['E0599']\n";
    let program = "[[test]]\nname = 'b'\nprogram = true\nprints = '6'\n";
    for other_test in [rejected, program] {
        let project = demo::custom(library, &format!("{call}{other_test}"));
        if other_test == program {
            let main = "fn main() { println!(\"{}\", demo::double(3)); }\n";
            project.write("solutions/demo/src/main.rs", main).write("exercises/demo/src/main.rs", main);
        }
        let outcome = explained(&project, &library.replace("/*[ le double */ 2 * n /*]*/", "2 + n"));
        assert_eq!(findings(&outcome), ["fails-tests"], "{other_test}");
    }
}
