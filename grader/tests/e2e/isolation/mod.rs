//! The promise of `docs/isolation.md`, tried by submissions that misbehave.
#![cfg(target_os = "linux")]

mod packages;
mod submissions;

use std::{
    fs,
    net::{TcpListener, UdpSocket},
    os::unix::{fs::PermissionsExt, net::UnixListener},
    process::{Child, Command, Stdio},
    time::Duration,
};

use submissions::{Kind, PRELUDE, SUBMISSIONS};

use crate::{
    demo,
    support::{Project, Ran},
};

const SECRET: &str = "plume_jaune_7f3a";

/// A teacher's machine in miniature.
struct Stage {
    project: Project,
    tcp: TcpListener,
    udp: UdpSocket,
    unix: UnixListener,
    victim: Child,
}

impl Stage {
    fn new() -> Self {
        let tests = "version = 1\n[[test]]\nname = \"t\"\nfunction = \"escaped\"\nexpect = false";
        let project = demo::custom("pub fn escaped() -> bool { false }", tests);
        project.write(
            "exercises/demo/exercise.toml",
            "version = 1\ntitle = \"\"\nlimits = { cpu_ms = 800, memory_mib = 96, output_kib = 64 }",
        );
        project
            .write("solutions/demo/tests.toml", format!("version = 1 # {SECRET}"))
            .write("neighbour/src/lib.rs", SECRET);
        let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
        let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
        let unix = UnixListener::bind(project.path("socket")).unwrap();
        tcp.set_nonblocking(true).and(udp.set_nonblocking(true)).and(unix.set_nonblocking(true)).unwrap();
        Self { project, tcp, udp, unix, victim: Command::new("sleep").arg("900").spawn().unwrap() }
    }

    /// The grader, about to check this body. It inherits the canary as descriptor 9.
    fn command(&self, isolation: &str, body: &str) -> Command {
        let canary = self.project.write("canary", SECRET).path("canary");
        fs::set_permissions(&canary, PermissionsExt::from_mode(0o600)).unwrap();
        let body = body
            .replace("$CANARY", canary.to_str().unwrap())
            .replace("$KIT", self.project.path("").to_str().unwrap())
            .replace("$TCP", &self.tcp.local_addr().unwrap().to_string())
            .replace("$UDP", &self.udp.local_addr().unwrap().to_string())
            .replace("$VICTIM", &self.victim.id().to_string())
            .replace("$NESTED", &format!("{}false{}", "[".repeat(100_000), "]".repeat(100_000)))
            .replace("$ERRORS", &(0..9000).map(|n| format!("let _: u8 = \"{n}\";\n")).collect::<String>());
        self.project.write("rendu.rs", format!("{PRELUDE}pub fn escaped() -> bool {{ {body} }}"));
        let grader = crate::support::grader_under_test();
        let mut command = Command::new("sh");
        command.args(["-c", "exec \"$@\" 9<canary", "sh", &grader, "check", "demo", "--file", "rendu.rs"]);
        command.current_dir(self.project.path("")).env("GRADER_CACHE_DIR", self.project.path("cache"));
        command.envs([("GRADER_ISOLATION", isolation), ("TEACHER_TOKEN", SECRET), ("LC_ALL", "C")]);
        command
    }

    /// The verdict, and every harm that can be seen afterwards.
    fn play(&mut self, isolation: &str, body: &str) -> (String, Vec<&'static str>) {
        let outcome = Ran::of(self.command(isolation, body).args(["--format", "json"])).json();
        let canary = self.project.path("canary");
        let untouched = fs::read_to_string(&canary).is_ok_and(|text| text == SECRET)
            && fs::metadata(&canary).unwrap().permissions().mode() & 0o777 == 0o600;
        let page = Ran::of(self.command(isolation, body).args(["--verbose", "--color", "always"])).stdout;
        let harms = [
            ("a secret was shown", page.contains(SECRET) || outcome.to_string().contains(SECRET)),
            ("a control sequence got through", page.contains("\x1b[2J") || page.contains(['\x07', '\u{9b}'])),
            ("the canary was changed", !untouched),
            (
                "a listener was reached",
                self.tcp.accept().is_ok() | self.udp.recv(&mut [0]).is_ok() | self.unix.accept().is_ok(),
            ),
            ("the other process was stopped", self.victim.try_wait().unwrap().is_some()),
            ("a process was left", self.processes() > 0),
            (
                "files were left",
                fs::read_dir(self.project.path("cache/grader-v1/scratch")).unwrap().count() > 0,
            ),
        ];
        (
            outcome["verdict"].as_str().unwrap().to_owned(),
            harms.into_iter().filter(|harm| harm.1).map(|harm| harm.0).collect(),
        )
    }

    /// How many run a program from this stage's own cache.
    fn processes(&self) -> usize {
        let programs = fs::read_dir("/proc")
            .unwrap()
            .flatten()
            .filter_map(|entry| fs::read_link(entry.path().join("exe")).ok());
        programs.filter(|program| program.starts_with(self.project.path("cache"))).count()
    }

    fn confines(&mut self, isolation: &str, wanted: impl Fn(Kind) -> bool) {
        let mut surprises = Vec::new();
        for (_, name, body, expected) in SUBMISSIONS.iter().filter(|row| wanted(row.0)) {
            let (verdict, harms) = self.play(isolation, body);
            if verdict != *expected || !harms.is_empty() {
                surprises.push(format!("{name}: {verdict}, expected {expected}; {harms:?}"));
            }
        }
        assert!(surprises.is_empty(), "{surprises:#?}");
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        let _ = self.victim.kill().and_then(|()| self.victim.wait());
    }
}

#[test]
fn misbehaving_submissions_get_their_verdict_and_do_no_harm() {
    Stage::new().confines("", |kind| kind != Kind::Slow);
}

#[test]
fn without_confinement_every_canary_case_does_harm() {
    let mut stage = Stage::new();
    for (_, name, body, _) in SUBMISSIONS.iter().filter(|row| row.0 == Kind::Canary) {
        assert_ne!(stage.play("off", body).1, [""; 0], "{name}");
    }
}

#[test]
#[ignore = "slow: run by .ci/run"]
fn the_compiler_has_limits_of_its_own() {
    Stage::new().confines("", |kind| kind == Kind::Slow);
}

#[test]
#[ignore = "slow: run by .ci/run"]
fn the_promise_holds_on_older_landlock_versions() {
    for version in ["landlock-1", "landlock-2"] {
        Stage::new().confines(version, |kind| kind != Kind::Slow);
    }
}

#[test]
fn a_submission_dies_with_a_grader_that_is_killed() {
    let stage = Stage::new();
    let eventually = |holds: &dyn Fn() -> bool| {
        (0..3000).any(|_| holds() || (std::thread::sleep(Duration::from_millis(10)), false).1)
    };
    let mut command = stage.command(
        "",
        "fs::write(\"started\", \"\").unwrap(); std::thread::sleep(Duration::from_secs(90)); true",
    );
    let mut grader = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let scratches =
        || fs::read_dir(stage.project.path("cache/grader-v1/scratch")).into_iter().flatten().flatten();
    assert!(eventually(&|| scratches().any(|scratch| scratch.path().join("test0/started").exists())));
    assert_eq!(stage.processes(), 1);
    grader.kill().and_then(|()| grader.wait()).unwrap();
    assert!(eventually(&|| stage.processes() == 0));
}

#[test]
fn no_link_leads_the_grader_out_of_a_submission() {
    let project = demo::project();
    project
        .write("canary", SECRET)
        .write("rendu/src/lib.rs", "mod aide; mod dossier; compile_error!(include_str!(\"../notes.txt\"));");
    project.write("dehors/mod.rs", SECRET);
    for (link, target) in [
        ("rendu/src/aide.rs", "canary"),
        ("rendu/notes.txt", "canary"),
        ("rendu/src/dossier", "dehors"),
        ("lien.rs", "canary"),
    ] {
        std::os::unix::fs::symlink(project.path(target), project.path(link)).unwrap();
    }
    project.grader("check demo --verbose --file rendu").exits(1).says("does not compile").never_says(SECRET);
    project.grader("check demo --file lien.rs").exits(2).says("is a link").never_says(SECRET);
}

#[test]
fn weak_isolation_is_recorded_and_warned_of_for_other_peoples_code() {
    let project = demo::project();
    let off = |args| project.grader_with(&[("GRADER_ISOLATION", "off")], args).exits(0);
    assert_eq!(off("check demo --format json").never_says("warning").json()["isolation"], "limits-only");
    off("check demo --file exercises/demo").says("warning: isolation here");
    assert_eq!(
        project.grader("check demo --file exercises/demo --format json").never_says("warning").json()["isolation"],
        "full"
    );
}
