use std::collections::BTreeMap;

use super::*;

fn unzip(project: &Project, path: &str) -> BTreeMap<String, String> {
    project.unzip(path).into_iter().collect()
}

#[test]
fn a_handout_holds_pristine_stubs_the_named_data_and_no_answer() {
    let project = majeur();
    project.configure("puzzle = { function = \"majeur\", file = \"public.txt\" }").sync();
    project.write("data/public.txt", "a").write("data/autre.txt", "b");
    for stray in
        [WORK, "exercises/demo/src/lib.rs.bak", "exercises/demo/src/essai.rs", "exercises/demo/target/x"]
    {
        project.write(stray, MAJEUR);
    }
    project.grader("handout tp.zip").exits(0).never_says("are public");
    let files = unzip(&project, "tp.zip");
    let expected = ".gitignore Cargo.toml README.md data/public.txt exercises/demo/.stubs/a-completer.rs \
        exercises/demo/.stubs/vide.rs exercises/demo/Cargo.toml exercises/demo/exercise.toml \
        exercises/demo/src/lib.rs exercises/demo/tests.toml exercises/kit.toml";
    assert!(
        files.keys().cloned().eq(expected.split(' ').map(|path| format!("tp/{path}"))),
        "{:?}",
        files.keys()
    );
    assert!(files.values().all(|text| !text.contains("18")));

    project.grader("handout tp demo").exits(0);
    assert!(files.iter().all(|(path, text)| project.read(path) == *text));
    let checked = project.grader("check demo --kit tp --format json").exits(1).json();
    assert_eq!([&checked["scope"], &checked["verdict"]], ["public", "unfinished"]);

    project.grader("handout vide.zip --level vide").exits(0);
    assert!(unzip(&project, "vide.zip").values().all(|text| !text.contains("la règle")));
}

#[test]
fn a_handout_is_refused_where_it_would_do_harm() {
    let project = majeur();
    project.grader("handout tp").exits(2).says("grader sync");
    project.sync().write("pris/a", "").write("pris.zip", "mien");
    for (place, why) in
        [("pris", "exists"), ("pris.zip", "exists"), ("exercises/tp", "inside"), ("demo", "comes first")]
    {
        project.grader(&format!("handout {place}")).exits(2).says(why);
    }
    assert_eq!(project.read("pris.zip"), "mien");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(project.path(SECRET_TESTS), project.path("exercises/demo/notes.txt"))
            .unwrap();
        project.grader("handout tp").exits(2).says("link into solutions/");
    }
    let unmarked = "pub fn majeur(age: u8) -> bool { age >= 18 }";
    project
        .write(REFERENCE, unmarked)
        .write(SKELETON, unmarked)
        .grader("handout tp")
        .exits(2)
        .says("is its solution");
    assert!(!project.path("tp").exists());
}

#[test]
fn handing_out_a_built_in_exercise_comes_with_a_warning() {
    Project::with(&["scrabble"]).grader("handout tp").exits(0).says("are public").says("grader: scrabble.");
}

#[test]
fn pack_zips_the_work_alone_and_warns_if_it_does_not_compile() {
    let project = majeur();
    project.sync().grader("pack").exits(2).says("nothing to hand in");
    project
        .write(WORK, "mod aide; pub use aide::majeur;")
        .write("exercises/demo/src/aide.rs", "pub fn majeur(");
    project.write("exercises/demo/target/debug/x.rs", "").write("exercises/demo/tests.toml", "abîmé");
    project.grader("pack").exits(0).says("would earn no point").says("src/aide.rs:1");
    let first = unzip(&project, "rendu.zip");
    assert!(first.keys().eq(["exercises/demo/Cargo.toml", "exercises/demo/src/aide.rs", WORK]));

    project.write("exercises/demo/src/aide.rs", MAJEUR).grader("pack").exits(0).never_says("warning");
    assert_eq!(unzip(&project, "rendu.zip")["exercises/demo/src/aide.rs"], MAJEUR);
    assert_eq!(unzip(&project, ".grader/backups/rendu.zip.1"), first);
    project.grader(&format!("pack --out {WORK}")).exits(2).says(".zip");
    project
        .grader_with(&[("PATH", ""), ("RUSTC", "")], "pack --out autre.zip")
        .exits(0)
        .says("could not be compiled");
    assert_eq!(unzip(&project, "autre.zip"), unzip(&project, "rendu.zip"));
}
