//! A small exercise that the engine's tests bend to their needs.

use serde_json::Value;

use crate::support::{Project, Ran};

pub const REFERENCE: &str = "pub fn double(n: u32) -> u32 {\n    2 * n\n}\n\npub fn crier(mot: &str) -> String {\n    mot.to_uppercase()\n}\n";
pub const CRIER: &str = "\npub fn crier(mot: &str) -> String { mot.to_uppercase() }\n";

const PUBLIC: &str = r#"version = 1
[[test]]
name = { fr = "Le double", en = "Doubling" }
function = "double"
points = 2
hint = { fr = "Deux fois, pas plus.", en = "Twice, no more." }
cases = [{ args = [2], expect = 4 }, { args = [3], expect = 6 }, { args = [4], expect = 8 }]
"#;

const SECRET: &str = r#"version = 1
[[test]]
name = { fr = "Les majuscules", en = "Capitals" }
function = "crier"
points = 3
hint = "Indice secret."
cases = [{ args = ["été"], expect = "ÉTÉ" }, { args = ["caché"], expect = "CACHÉ" }]
"#;

/// The exercise `demo`: `double` has a public test and `crier` a secret one.
pub fn project() -> Project {
    let project = custom(REFERENCE, PUBLIC);
    project.write("solutions/demo/tests.toml", SECRET);
    project
}

/// The exercise `demo` with this reference, also in the student's place, and these public tests.
pub fn custom(reference: &str, tests: &str) -> Project {
    let project = Project::empty();
    project.configure("");
    project.write("exercises/demo/Cargo.toml", "[package]\nname = \"demo\"\nedition = \"2024\"\n");
    project.write("exercises/demo/tests.toml", tests).write("solutions/demo/src/lib.rs", reference);
    project.write("exercises/demo/src/lib.rs", reference);
    project
}

impl Project {
    /// Rewrites the settings of `demo` with these lines added.
    pub fn configure(&self, lines: &str) -> &Self {
        let limits = "limits = { cpu_ms = 300, memory_mib = 64, output_kib = 64 }";
        self.write(
            "exercises/demo/exercise.toml",
            format!("version = 1\ntitle = \"Démo\"\n{limits}\n{lines}\n"),
        )
    }

    /// Checks this code as the student's.
    pub fn check(&self, code: impl AsRef<[u8]>, flags: &str) -> Ran {
        self.write("exercises/demo/src/lib.rs", code).grader(&format!("check demo --no-explain {flags}"))
    }

    pub fn verdicts(&self, code: impl AsRef<[u8]>) -> Vec<String> {
        verdicts(&self.check(code, "--format json").json())
    }
}

pub fn verdicts(outcome: &Value) -> Vec<String> {
    outcome["tests"]
        .as_array()
        .unwrap()
        .iter()
        .map(|test| test["verdict"].as_str().unwrap().to_owned())
        .collect()
}
