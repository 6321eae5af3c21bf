//! `--partition` and `grader merge`.

use super::*;

fn sharded() -> Project {
    let project = kit();
    let mut sheet =
        String::from("Identifier,Full name,Grade,Last modified (grade)\nParticipant 99,Absent,,-\n");
    for (id, code) in [RIGHT, TWELVE, EIGHT, BROKEN].iter().cycle().take(9).enumerate() {
        project.write(&format!("in/Élève {}_{id}_assignsubmission_file/lib.rs", 9 - id), code);
        sheet += &format!("Participant {id},Élève {},,-\n", 9 - id);
    }
    project
        .write("sheet.csv", sheet)
        .write("fix.toml", "version = 1\nadjustment = [{ student = 4, penalty = 0.1 }]");
    (1..=3).for_each(|part| shard(&project, &format!("hash:{part}/3 --out s{part}")));
    project
}

const COMMON: &str = "in --roster sheet.csv --adjustments fix.toml --no-explain";

fn shard(project: &Project, args: &str) {
    project.grader(&format!("class {COMMON} --partition {args}")).exits(0);
}

#[test]
fn merged_shards_give_the_files_of_one_run() {
    let project = sharded();
    project.grader(&format!("class {COMMON} --out out")).exits(0);
    project.grader("merge s3 s1 s2 --out merged").exits(0).says("10 students: 9 graded, 1 missing");
    for file in [
        "results.json",
        "marks.csv",
        "marks.xlsx",
        "worksheet.csv",
        "report.html",
        "feedback.zip",
        "assignment.toml",
    ] {
        let [whole, merged] = ["out", "merged"].map(|it| std::fs::read(project.path(it).join(file)).unwrap());
        assert!(whole == merged, "{file}");
    }
    let sizes =
        [1, 2, 3].map(|part| project.read(&format!("s{part}/results.json")).matches("\"status\"").count());
    assert!(sizes.iter().sum::<usize>() == 10 && sizes.iter().all(|size| *size < 10), "{sizes:?}");
}

#[test]
fn missing_repeated_and_mismatched_shards_are_refused() {
    let project = sharded();
    let refused = |shards: &str, why: &str| {
        drop(project.grader(&format!("merge {shards} --out out")).exits(2).says(why))
    };
    refused("s1 s3", "missing shards: 2/3");
    refused("s1 s2 s3 s1", "shard 1/3 is repeated");
    refused("s1 s2 in", "no finished shard");
    shard(&project, "hash:3/4 --out x");
    refused("s1 s2 x", "the number of parts");
    shard(&project, "hash:3/3 --out y --scale 10");
    refused("s1 s2 y", "assignment.toml");
    let changes = [
        ("in/Élève 9_0_assignsubmission_file/lib.rs", "2 * n", "n * n", "the submissions"),
        ("fix.toml", "0.1", "0.2", "their adjustments"),
        ("solutions/demo/tests.toml", "CACHÉ", "X", "the tests"),
    ];
    for (file, from, to, why) in changes {
        shard(project.write(file, project.read(file).replace(from, to)), "hash:3/3 --out x");
        refused("s1 s2 x", why);
    }
    project
        .write("x/shard.json", project.read("s3/shard.json").replacen("\"version\":1", "\"version\":2", 1));
    refused("s1 s2 x", "update the grader");
    assert!(!project.path("out").exists());
    project.write("out/adjustments.toml", project.read("fix.toml"));
    refused("s1 s2 s3", "not graded with out/adjustments.toml");
    for partition in ["hash:0/3", "hash:4/3", "1/3"] {
        project.grader(&format!("class in --out x --partition {partition}")).exits(2).says("hash:M/N");
    }
}
