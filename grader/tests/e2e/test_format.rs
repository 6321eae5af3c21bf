//! Every form of value and every option of `tests.toml`, and the errors of a broken kit.

use crate::demo::{self, REFERENCE};

pub const LIBRARY: &str = r#"
use std::collections::*;
pub type Grille = [[u8; COTE]; 1];
const COTE: usize = 2;
pub fn nombres(a: u128, b: i8, c: f32, d: f64) -> (u128, i8, f32, f64) { (a, b, c, d) }
pub fn textes(a: char, b: &str, c: String, d: &[&str]) -> String { format!("{a}{b}{c}{}", d.concat()) }
pub fn imbrique(a: &Vec<(Option<bool>, Grille)>) -> Vec<(Option<bool>, Grille)> { a.clone() }
pub fn table(a: HashMap<u8, BTreeSet<char>>, b: &mut VecDeque<u8>) -> HashMap<u8, BTreeSet<char>> { b.clear(); a }
pub fn ensemble(a: &HashSet<String>) -> Vec<String> { a.iter().cloned().collect() }
pub fn trois() -> u8 { 3 }
pub fn tiers(x: f64) -> f64 { assert!(x >= 0.0); if x > 9.0 { todo!() } x / 3.0 }
pub fn echo() { let mut ligne = String::new(); std::io::stdin().read_line(&mut ligne).unwrap(); eprintln!("bruit"); print!("{ligne}") }
#[derive(Debug)] pub enum Erreur { Vide }
#[derive(Debug, Default)] pub struct Pile(Vec<u8>);
impl Pile {
    pub fn empiler(&mut self, x: u8) { self.0.push(x) }
    pub fn sommet(&self) -> Result<&u8, Erreur> { self.0.last().ok_or(Erreur::Vide) }
}
pub trait Double { fn double(self) -> Self; }
impl Double for u8 { fn double(self) -> u8 { 2 * self } }
"#;

/// A call, what it must be found to give, and what it must not.
pub const CASES: &[(&str, &str, &str)] = &[
    (
        r#"function = "nombres"; args = [{ rust = "340282366920938463463374607431768211455" }, -128, 0.1, nan]"#,
        r#"expect = [{ rust = "340282366920938463463374607431768211455" }, -128, 0.1, nan]"#,
        r#"expect = [{ rust = "340282366920938463463374607431768211454" }, -128, 0.1, nan]"#,
    ),
    (
        r#"function = "textes"; args = ["é", "\"\u0000", { file = "f.txt" }, ["x", "y"]]"#,
        r#"expect = "é\"\u0000a\nb\nxy""#,
        r#"expect = "é\"\u0000a\r\nb\r\nxy""#,
    ),
    (
        r#"function = "imbrique"; args = [[[{ rust = "Some(true)" }, [[1, 2]]]]]"#,
        r#"expect = { rust = "[(Some(true), [[1, 2]])]" }"#,
        r#"expect = { rust = "[(None, [[1, 2]])]" }"#,
    ),
    (
        r#"function = "table"; args = [{ map = { 10 = ["b", "a"], 9 = [] } }, [1]]"#,
        r#"expect = { map = { 9 = [], 10 = ["a", "b"] } }"#,
        r#"expect = { map = { 9 = [], 10 = ["a"] } }"#,
    ),
    (
        r#"function = "ensemble"; args = [["a", "b", "c"]]; unordered = true"#,
        r#"expect = ["c", "a", "b"]"#,
        r#"expect = ["c", "a", "a"]"#,
    ),
    (r#"function = "tiers"; args = [3]"#, "expect = 1", "panics = true"),
    (r#"function = "trois""#, "expect = 3.0", r#"expect = "3""#),
    (
        r#"function = "tiers"; tolerance = 0.01"#,
        "cases = [{ args = [1], expect = 0.33 }]",
        "cases = [{ args = [1], expect = 0.33, tolerance = 0 }]",
    ),
    (
        r#"function = "tiers"; panics = true"#,
        "cases = [{ args = [-1] }, { args = [3], expect = 1 }, { args = [-2] }]",
        "args = [10]",
    ),
    (
        r#"function = "echo""#,
        r#"cases = [{ stdin = "a\nreste\n", prints = "a" }, { prints = "" }, { stdin = "b", prints = "b\n" }]"#,
        r#"stdin = "a \n"; prints = "a""#,
    ),
    (
        r#"code = "let p = Pile::default();\np.sommet() // emprunte""#,
        r#"expect = { rust = "Err(Erreur::Vide)" }"#,
        r#"expect = "Err(Vide)""#,
    ),
    (
        r#"code = "let mut p = Pile::default(); for x in v.drain(..) { p.empiler(x.double()) } p"; params = "mut v: Vec<u8>"; args = [[1, 2]]"#,
        r#"expect = { rust = "Pile([2, 4])" }"#,
        "expect = [2, 4]",
    ),
    (
        r#"code = "HashMap::from([('a', vec![(1, 'b')])])""#,
        r#"expect = { map = { a = [[1, "b"]] } }"#,
        r#"expect = { map = { a = [["1", "b"]] } }"#,
    ),
    (r#"code = "std::time::Duration::from_nanos(1500)""#, r#"expect = { rust = "1.5µs" }"#, "expect = 1.5"),
];

pub fn tests(bodies: impl Iterator<Item = String>) -> String {
    let lines = |body: String| {
        ["args", "params", "unordered", "tolerance", "panics", "prints"]
            .iter()
            .fold(body, |body, key| body.replace(&format!("; {key} ="), &format!("\n{key} =")))
    };
    bodies.enumerate().fold("version = 1\n".to_owned(), |file, (at, body)| {
        format!("{file}[[test]]\nname = \"t{at}\"\n{}\n", lines(body))
    })
}

#[test]
fn each_form_accepts_the_right_value_and_refuses_a_near_one() {
    let file = tests(
        CASES
            .iter()
            .flat_map(|(call, right, wrong)| [format!("{call}\n{right}"), format!("{call}\n{wrong}")]),
    );
    let project = demo::custom(LIBRARY, &format!("\u{feff}{}", file.replace('\n', "\r\n")));
    project.write("data/f.txt", "\u{feff}a\r\nb\r\n");
    for (case, verdicts) in CASES.iter().zip(project.verdicts(LIBRARY).chunks(2)) {
        let refusal = if case.2 == "args = [10]" { "unfinished" } else { "wrong" };
        assert_eq!(verdicts, ["passed", refusal], "{case:?}");
    }
}

#[test]
fn a_code_test_sees_public_items_and_the_real_standard_library() {
    let blocks =
        ["let mut p = Pile::default(); p.empiler(1); 1", "let v: Vec<u8> = vec![1]; Some(v[0]).unwrap()"];
    let project =
        demo::custom(LIBRARY, &tests(blocks.iter().map(|block| format!("code = \"{block}\"\nexpect = 1"))));
    let shadows = "mod m { pub struct Vec; pub fn Some() {} } use m::*; macro_rules! vec { () => {} }";
    assert_eq!(
        project.verdicts(format!(
            "#[derive(Default)] pub struct Pile; impl Pile {{ pub fn empiler(&self, _: u8) {{}} }} {shadows}"
        )),
        ["passed"; 2]
    );
    let faults = [
        ("pub fn empiler", "fn empiler", "Add `pub`: pub fn empiler(&mut self, x: u8)"),
        ("pub struct Pile", "struct Pile", "Add `pub`: pub struct Pile"),
        ("fn empiler", "fn pousser", "spelling: pub fn empiler(&mut self, x: u8)"),
    ];
    for (from, to, message) in faults {
        let code = LIBRARY.replace(from, to);
        assert_eq!(project.verdicts(&code), ["missing", "passed"], "{to}");
        project.check(&code, "").says(message).never_says("Pile::default()");
    }
}

#[test]
fn a_broken_test_file_gives_its_line_and_column() {
    let broken = [
        ("function = \"double\"\nargs = [1]\nexpct = 2", "6:1: unknown key `expct`"),
        ("function = \"double\"\nargs = [1", "5:10: this is not valid TOML"),
        ("function = \"double\"\npoints = \"2\"", "5:10: wrong type"),
        ("function = \"double\"\ncases = [{ args = [1] }]", "5:10: this expects nothing"),
        ("function = \"double\"\ncases = []", "2:1: this expects nothing"),
        ("function = \"double\"\nargs = [-1]\nexpect = 2", "5:8: -1 does not fit the parameter `n: u32`"),
        ("function = \"double\"\nargs = [1, 2]\nexpect = 2", "5:8: wrong number of arguments"),
        ("function = \"double\"\nargs = [1]\nexpect = { a = 1 }", "6:10: a value is"),
        (
            "function = \"crier\"\nargs = [{ file = \"../solutions/demo/src/lib.rs\" }]\nexpect = \"\"",
            "5:8: there is no file",
        ),
        ("function = \"triple\"\nexpect = 1", "4:12: the exercise has no `pub fn triple`"),
        ("code = \"1 } {\"\nexpect = 1", "4:8: `code` is not a block of Rust"),
        ("code = \"1\"\nexpect = 1\n[[test]]\nname = \"T\"\ncode = \"1\"\nexpect = 1", "6:1: the id `t`"),
    ];
    for (body, message) in broken {
        let project = demo::custom(REFERENCE, &format!("version = 1\n[[test]]\nname = \"t\"\n{body}"));
        project.grader("check demo").exits(2).says(&format!("exercises/demo/tests.toml:{message}"));
    }
    demo::custom(REFERENCE, "nouveau = 1\nversion = 2")
        .grader("check demo")
        .exits(2)
        .says("update the grader");
}

#[test]
fn a_wrong_name_or_place_is_bad_input() {
    let project = demo::project();
    project.grader("check dmeo").exits(2).says("Did you mean `demo`?");
    project.grader("check DÉMO").exits(0);
    project.grader("check demo --file absent.rs").exits(2).says("cannot read absent.rs");
    project.grader("check demo --kit solutions").exits(2).says("is not a kit");
    crate::support::Project::empty().grader("check demo").exits(2).says("no kit here");
    project
        .write("gros.rs", " ".repeat(2 << 20))
        .grader("check demo --file gros.rs")
        .exits(2)
        .says("1024 KiB");
}

#[test]
fn run_prints_the_answer_last_or_says_plainly_why_not() {
    let project = demo::project();
    project
        .configure("puzzle = { function = \"crier\", file = \"mot.txt\" }")
        .write("data/mot.txt", "\u{feff}oui");
    project.write(
        "exercises/demo/src/lib.rs",
        "pub fn crier(m: &str) -> String { print!(\"bruit\");\nm[..3].to_uppercase() }",
    );
    assert_eq!(project.grader("run demo").exits(0).stdout, "bruit\nOUI\n");
    let failed = project.write("court.txt", "a").grader("run demo court.txt").exits(1);
    assert_eq!(failed.says("No answer on court.txt").says("panicked at src/lib.rs:2").stdout, "");
    project.write("exercises/demo/src/lib.rs", "pub fn crier(m: &str) -> usize { m.lines().count() }");
    assert_eq!(project.write("fin.txt", "a\r\n\r\nb\r\n \r\n\r\n").grader("run demo fin.txt").stdout, "3\n");
    project.grader("run demo absent.txt").exits(2);
}

#[test]
fn a_stub_written_by_hand_gives_the_types_of_the_arguments() {
    let reference =
        "pub fn f(v: &[u8]) -> usize { v.len() } pub fn g(m: impl AsRef<str>) -> usize { m.as_ref().len() }";
    let calls =
        ["function = \"f\"; args = [[7]]\nexpect = 1", "function = \"g\"; args = [\"a\"]\nexpect = 1"];
    let project = demo::custom(reference, &tests(calls.into_iter().map(String::from)));
    let code = "pub fn f(v: &Vec<u8>) -> usize { v.len() } pub fn g(m: &str) -> usize { m.len() }";
    assert_eq!(project.verdicts(code), ["passed"; 2]);
    assert_eq!(project.verdicts(code.replace("&Vec<u8>", "&str")), ["compile-error", "passed"]);
}
