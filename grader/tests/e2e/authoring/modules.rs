//! An exercise that provides a module beside the file to complete.

use super::*;

const MODULE: &str = "pub const SEUIL: u8 = 18;\n";
const GIVEN: &str = "exercises/demo/src/loi.rs";

fn with_module() -> Project {
    let project = majeur();
    let reference = format!("mod loi;\n\n{}", MAJEUR.replace("18", "loi::SEUIL"));
    project.write(REFERENCE, reference).write("solutions/demo/src/loi.rs", MODULE).sync();
    project
}

#[test]
fn the_students_copy_must_be_the_references() {
    let project = with_module();
    assert_eq!(project.faults()[0], "module-differs");
    project.grader("handout tp").exits(2).says("declares `mod loi;`");
    assert_eq!(project.write(GIVEN, MODULE.replace("18", "21")).faults(), ["module-differs"]);
    assert_eq!(project.write(GIVEN, MODULE.replace('\n', "\r\n")).faults(), NO_FAULT);
}

#[test]
fn the_file_to_complete_is_enough_to_hand_in() {
    let project = with_module();
    project.write(GIVEN, MODULE).write("in/zoe.rs", project.read(REFERENCE));
    project.write("in/ali/src/lib.rs", project.read(REFERENCE));
    project.write("in/ali/src/loi.rs", MODULE.replace("18", "21"));
    project.grader("check demo --file in/zoe.rs").exits(0);
    project.grader("class in --out out --no-explain").exits(0).says("from 10 to 20");
}

#[test]
fn an_untouched_module_is_no_work_and_follows_corrections() {
    let project = with_module();
    project.write(GIVEN, MODULE).grader("handout tp").exits(0);
    project.grader("pack --kit tp").exits(2).says("nothing to hand in");

    let own = format!("tp/{GIVEN}");
    project.write(GIVEN, format!("// Deux.\n{MODULE}")).grader("handout two").exits(0);
    project.grader("update --kit tp --from two").exits(0);
    assert_eq!(project.read(&own), project.read(GIVEN));

    project.write(&own, "// À moi.").write(GIVEN, MODULE).grader("handout three").exits(0);
    project.grader("update --kit tp --from three").exits(0);
    assert_eq!([project.read(&own), project.read(&format!("{own}.new"))], ["// À moi.", MODULE]);
}
