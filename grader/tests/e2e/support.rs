//! Temporary projects, and running the grader in them.

use std::{
    fs,
    io::Read,
    path::{Path, PathBuf},
    process::Command,
};

/// The grader that cargo has just built, unless `GRADER_UNDER_TEST` names another, such as a copy that
/// another user can reach.
pub fn grader_under_test() -> String {
    std::env::var("GRADER_UNDER_TEST").unwrap_or(env!("CARGO_BIN_EXE_grader").to_owned())
}

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub struct Project(tempfile::TempDir);

impl Project {
    pub fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// An author's kit with these exercises of the course, whose stubs are pristine whatever a
    /// student has done to the checkout.
    pub fn with(exercises: &[&str]) -> Self {
        let project = Self::empty();
        copy(&repository().join("data"), &project.path("data"));
        for name in exercises {
            for side in ["exercises", "solutions"] {
                copy(&repository().join(side).join(name), &project.path(side).join(name));
            }
            let stub = project.read(&format!("exercises/{name}/.stubs/a-completer.rs"));
            project.write(&format!("exercises/{name}/src/lib.rs"), stub);
        }
        project
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.0.path().join(relative)
    }

    pub fn write(&self, relative: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.path(relative);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    /// The files of a zip, by name.
    pub fn unzip(&self, path: &str) -> Vec<(String, String)> {
        let mut zip = zip::ZipArchive::new(fs::File::open(self.path(path)).unwrap()).unwrap();
        let count = zip.len();
        let file = |at| {
            let mut file = zip.by_index(at).unwrap();
            let mut text = String::new();
            file.read_to_string(&mut text).unwrap();
            (file.name().unwrap().into_owned(), text)
        };
        (0..count).map(file).collect()
    }

    #[track_caller]
    pub fn read(&self, relative: &str) -> String {
        fs::read_to_string(self.path(relative)).unwrap_or_else(|error| panic!("{relative}: {error}"))
    }

    /// The grader, in the project's folder, in English, with a cache that all tests share.
    pub fn command(&self) -> Command {
        let mut command = Command::new(grader_under_test());
        command.current_dir(self.0.path()).env("LC_ALL", "C");
        command.env("GRADER_CACHE_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
        for name in ["NO_COLOR", "CLICOLOR_FORCE", "GRADER_ISOLATION"] {
            command.env_remove(name);
        }
        command
    }

    /// Runs the grader with arguments separated by spaces.
    pub fn grader(&self, args: &str) -> Ran {
        self.grader_with(&[], args)
    }

    pub fn grader_with(&self, variables: &[(&str, &str)], args: &str) -> Ran {
        Ran::of(self.command().envs(variables.iter().copied()).args(args.split_whitespace()))
    }
}

pub fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap).filter(|entry| entry.file_name() != "target")
    {
        if entry.path().is_dir() {
            copy(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "\n{}{}", self.stdout, self.stderr);
        self
    }

    /// On either stream, wherever the lines are wrapped.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.mentions(text), "no {text:?} in:\n{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn never_says(self, text: &str) -> Self {
        assert!(!self.mentions(text), "{text:?} in:\n{}{}", self.stdout, self.stderr);
        self
    }

    fn mentions(&self, text: &str) -> bool {
        let one_line = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        one_line(&format!("{} {}", self.stdout, self.stderr)).contains(&one_line(text))
    }

    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|error| panic!("{error}:\n{}{}", self.stdout, self.stderr))
    }
}
