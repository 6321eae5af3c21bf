//! A copy of the course in which one puzzle is solved and edited.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    time::{Duration, Instant},
};

#[path = "../../tests/e2e/support.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod support;
pub use support::Project;

pub struct Puzzle {
    pub name: &'static str,
    /// Reaches all of the solution, so that a bare rustc call has to compile it.
    pub call: &'static str,
    /// Turns the reference into a wrong solution.
    pub slip: (&'static str, &'static str),
}

pub const PUZZLES: [Puzzle; 2] = [
    Puzzle {
        name: "scrabble",
        call: "calcul_score(\"A\", \"-\")",
        slip: ("total *= bonus", "total += bonus"),
    },
    Puzzle {
        name: "poker",
        call: "(victoires_joueur_1(\"\"), categorie(\"\"))",
        slip: ("plus_bas == 4", "plus_bas <= 5"),
    },
];

pub struct Stage {
    pub puzzle: &'static Puzzle,
    pub project: Project,
    reference: String,
    /// The public asserts that end a student's file.
    pub public_asserts: String,
    /// Every case that the grader runs, as `#[test]` functions.
    pub all_asserts: String,
    sysroot: PathBuf,
}

impl Stage {
    pub fn new(puzzle: &'static Puzzle) -> Self {
        let course = fs::read_dir(support::repository().join("solutions")).unwrap().flatten();
        let names: Vec<String> = course.map(|entry| entry.file_name().into_string().unwrap()).collect();
        let is_exercise =
            |name: &&str| support::repository().join("exercises").join(name).join("exercise.toml").exists();
        let project =
            Project::with(&names.iter().map(String::as_str).filter(is_exercise).collect::<Vec<_>>());
        let stub = project.read(&format!("exercises/{}/src/lib.rs", puzzle.name));
        let sysroot = Command::new("rustc").args(["--print", "sysroot"]).output().unwrap().stdout;
        Self {
            puzzle,
            reference: project.read(&format!("solutions/{}/src/lib.rs", puzzle.name)),
            public_asserts: stub[stub.find("#[cfg(test)]").unwrap()..].to_owned(),
            all_asserts: project.grader(&format!("asserts {}", puzzle.name)).exits(0).stdout,
            sysroot: String::from_utf8(sysroot).unwrap().trim().into(),
            project,
        }
    }

    /// The reference with a statement added to its last blank, which changes the machine code.
    pub fn edited(&self, edit: usize) -> String {
        let label = self.reference.rfind("/*[").unwrap();
        let (before, after) =
            self.reference.split_at(label + self.reference[label..].find("*/").unwrap() + 2);
        format!("{before} std::hint::black_box({edit}); {after}")
    }

    /// A cargo package in `folder`, three levels below `data/` as an exercise's source is.
    pub fn write_package(&self, folder: &str, code: &str) {
        let manifest =
            format!("[package]\nname = \"{}\"\nedition = \"2024\"\n[workspace]\n", self.puzzle.name);
        self.project.write(&format!("{folder}/Cargo.toml"), manifest);
        self.project.write(&format!("{folder}/src/lib.rs"), format!("{code}{}", self.all_asserts));
    }

    pub fn grader(&self, cache: &str, args: &str) -> Command {
        let mut command = self.project.command();
        command.args(args.split(' ')).env("GRADER_CACHE_DIR", self.project.path(cache));
        command
    }

    /// As typed in a shell: without what `cargo bench` adds to the environment.
    pub fn peer(&self, program: impl AsRef<Path>, folder: &str, args: &str) -> Command {
        let mut command = Command::new(program.as_ref());
        command.args(args.split(' ')).current_dir(self.project.path(folder));
        let added =
            |name: &String| (name.starts_with("CARGO") && name != "CARGO_HOME") || name == "LD_LIBRARY_PATH";
        for name in std::env::vars().map(|(name, _)| name).filter(added) {
            command.env_remove(name);
        }
        command
    }

    /// The compiler itself, not rustup's shim.
    pub fn rustc(&self) -> PathBuf {
        self.sysroot.join("bin/rustc")
    }
}

/// A command that ends otherwise than expected would make its time meaningless.
pub fn time(command: &mut Command, succeeds: bool) -> Duration {
    let start = Instant::now();
    let output = command.output().unwrap();
    let elapsed = start.elapsed();
    let said = [output.stdout, output.stderr].concat();
    assert_eq!(output.status.success(), succeeds, "{command:?}\n{}", String::from_utf8_lossy(&said));
    elapsed
}
