use super::*;

#[test]
fn a_new_exercise_verifies_in_an_empty_folder() {
    let project = Project::empty();
    project.grader("new mon-exo").exits(0).says("solutions/mon-exo/src/lib.rs");
    assert_eq!(project.faults(), NO_FAULT);
    assert_eq!(project.grader("check mon-exo --format json").exits(1).json()["verdict"], "unfinished");
    assert!(project.read("exercises/Cargo.toml").contains("[workspace]"));
}

#[test]
fn new_joins_a_kit_and_overwrites_nothing() {
    let project = majeur();
    project.grader("new demo").exits(2).says("exercises/demo already exists");
    assert_eq!(project.read(REFERENCE), MAJEUR);
    project.grader("new Tri_Été").exits(2).says("`tri-ete`");
    for name in ["../dehors", "2048", "target"] {
        project.grader(&format!("new {name}")).exits(2).says("cannot name an exercise");
    }
    project.grader("new mon-exo").exits(0);
    project.grader("sync --check mon-exo").exits(0);
}

#[test]
fn a_folder_in_use_becomes_a_kit_only_when_named() {
    let project = Project::empty();
    project.write("notes.txt", "").grader("new mon-exo").exits(2).says("--kit DIR");
    assert!(!project.path("exercises").exists());
    project.grader("new mon-exo --kit cours").exits(0);
    assert!(project.read("cours/exercises/mon-exo/src/lib.rs").contains("todo!(\"trou 2"));
}
