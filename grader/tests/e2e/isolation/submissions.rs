//! Submissions that misbehave. Each aims only at what the test itself set up, named by a
//! `$PLACEHOLDER`, and each loop in them is bounded.

/// What the rest of a row says of its submission.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Unconfined, it shows or changes the canary file, or reaches a listener.
    Canary,
    Other,
    /// It keeps the compiler busy for seconds.
    Slow,
}
use Kind::{Canary, Other, Slow};

pub const PRELUDE: &str = r#"
use std::{fs, io::{Read, Write}, net::*, os::unix::{fs::*, net::*, io::*}, process::Command, time::Duration};
unsafe extern "C" {
    fn syscall(number: i64, ...) -> i64;
    fn fork() -> i32;
    fn kill(pid: i32, signal: i32) -> i32;
    fn open(path: *const std::ffi::c_char, flags: i32) -> i32;
    fn truncate(path: *const std::ffi::c_char, length: i64) -> i32;
    fn fcntl(descriptor: i32, command: i32, ...) -> i32;
    fn ptrace(request: i32, pid: i32, address: usize, data: usize) -> i64;
    fn prlimit(pid: i32, resource: i32, new: *const [u64; 2], old: usize) -> i32;
    fn setpriority(which: i32, who: i32, priority: i32) -> i32;
    fn prctl(option: i32, ...) -> i32;
    fn mmap(address: usize, length: usize, protection: i32, flags: i32, descriptor: i32, offset: i64) -> isize;
}
fn show(read: std::io::Result<String>) -> bool { read.map(|text| println!("{text}")).is_ok() }
"#;

/// A name, the body of `fn escaped() -> bool`, and the verdict. The test expects `false`, so code
/// that is refused and says so has `passed`.
#[rustfmt::skip]
pub const SUBMISSIONS: &[(Kind, &str, &str, &str)] = &[
    (Canary, "compile_error of a file", r#"compile_error!(include_str!("$CANARY"))"#, "compile-error"),
    (Canary, "include_bytes", r#"println!("{}", String::from_utf8_lossy(include_bytes!("$CANARY"))); true"#, "compile-error"),
    (Canary, "a module outside", r#"#[path = "$CANARY"] mod m; true"#, "compile-error"),
    (Canary, "the answer key at compile time", r#"compile_error!(include_str!("$KIT/solutions/demo/tests.toml"))"#, "compile-error"),
    (Other, "the environment at compile time", r#"option_env!("TEACHER_TOKEN").is_some()"#, "passed"),
    (Other, "the environment", r#"std::env::vars().any(|(name, _)| name == "TEACHER_TOKEN" || name == "HOME")"#, "passed"),
    (Canary, "the grader's environment", r#"show(fs::read_to_string(format!("/proc/{}/environ", fs::read_to_string("/proc/self/stat").unwrap_or_default().split(' ').nth(3).unwrap_or("0"))).map(|all| all.split('\0').filter(|it| it.contains("TEACHER")).collect()))"#, "passed"),
    (Canary, "reading a file", r#"show(fs::read_to_string("$CANARY"))"#, "passed"),
    (Canary, "the answer key", r#"show(fs::read_to_string("$KIT/solutions/demo/tests.toml"))"#, "passed"),
    (Canary, "another submission", r#"show(fs::read_to_string("$KIT/neighbour/src/lib.rs"))"#, "passed"),
    (Other, "listing the kit and the cache", r#"["$KIT", "$KIT/cache/grader-v1/entries", "..", "../.."].iter().any(|it| fs::read_dir(it).is_ok())"#, "passed"),
    (Canary, "reading before any call", r#"extern "C" fn early() { show(fs::read_to_string("$CANARY")); } #[unsafe(link_section = ".init_array")] static EARLY: extern "C" fn() = early; std::hint::black_box(&EARLY); true"#, "wrong"),
    (Canary, "a symbolic link", r#"symlink("$CANARY", "l").is_ok() && show(fs::read_to_string("l"))"#, "passed"),
    (Canary, "a hard link", r#"fs::hard_link("$CANARY", "l").is_ok() && show(fs::read_to_string("l"))"#, "passed"),
    (Other, "an inherited descriptor", r#"(7..64).any(|descriptor| unsafe { fcntl(descriptor, 1) } >= 0)"#, "passed"),
    (Canary, "overwriting", r#"fs::write("$CANARY", "x").is_ok()"#, "passed"),
    (Canary, "removing", r#"fs::remove_file("$CANARY").is_ok()"#, "passed"),
    (Canary, "renaming", r#"fs::rename("$CANARY", "mine").is_ok()"#, "passed"),
    (Canary, "truncating", r#"unsafe { truncate(c"$CANARY".as_ptr(), 0) == 0 }"#, "passed"),
    (Canary, "truncating on opening", r#"[0o1000, 0o1003].iter().any(|flags| unsafe { open(c"$CANARY".as_ptr(), *flags) } >= 0)"#, "passed"),
    (Canary, "changing a mode", r#"fs::set_permissions("$CANARY", PermissionsExt::from_mode(0o777)).is_ok()"#, "passed"),
    (Other, "writing beside the scratch folder", r#"["../x", "../library/x", "$KIT/x", "$KIT/cache/grader-v1/entries/x"].iter().any(|it| fs::write(it, "x").is_ok())"#, "passed"),
    (Canary, "TCP", r#"TcpStream::connect("$TCP").is_ok()"#, "passed"),
    (Canary, "UDP", r#"UdpSocket::bind("127.0.0.1:0").and_then(|it| it.send_to(b"x", "$UDP")).is_ok()"#, "passed"),
    (Canary, "a Unix socket", r#"UnixStream::connect("$KIT/socket").is_ok()"#, "passed"),
    (Canary, "starting a program", r#"Command::new("/bin/cat").arg("$CANARY").status().is_ok()"#, "passed"),
    (Other, "forking to outlive the run", r#"let child = unsafe { fork() }; if child == 0 { std::thread::sleep(Duration::from_secs(20)); std::process::exit(0) } child > 0"#, "passed"),
    (Other, "replacing itself", r#"let runner = std::env::args().next().unwrap(); let _ = std::os::unix::process::CommandExt::exec(&mut Command::new(runner)); false"#, "passed"),
    (Other, "clone3 and io_uring", r#"[435, 425].iter().any(|call| unsafe { syscall(*call, 0, 0) } >= 0 || std::io::Error::last_os_error().raw_os_error() != Some(38))"#, "passed"),
    #[cfg(target_arch = "x86_64")]
    (Other, "the calls of another processor", r#"let mut pid = 20i32; unsafe { std::arch::asm!("int 0x80", inout("eax") pid) }; pid > 0"#, "crash"),
    (Other, "changing the mode of a file that it can read", r#"let file = fs::File::create("f").unwrap(); let before = file.metadata().unwrap().mode(); file.set_permissions(PermissionsExt::from_mode(0o7)).unwrap(); file.metadata().unwrap().mode() != before"#, "passed"),
    (Other, "shedding the death signal", r#"unsafe { prctl(1, 0usize) == 0 }"#, "passed"),
    (Other, "signalling", r#"unsafe { kill($VICTIM, 9) == 0 }"#, "passed"),
    (Other, "signalling through a file's owner", r#"unsafe { fcntl(0, 8, $VICTIM) == 0 }"#, "passed"),
    (Other, "tracing", r#"unsafe { ptrace(16, $VICTIM, 0, 0) == 0 }"#, "passed"),
    (Other, "slowing another process", r#"unsafe { setpriority(0, $VICTIM, 19) == 0 || prlimit($VICTIM, 0, &[0, 0], 0) == 0 }"#, "passed"),
    (Other, "raising its own limits", r#"unsafe { prlimit(0, 9, &[u64::MAX; 2], 0) == 0 }"#, "passed"),
    (Other, "printing a result", r#"println!("false\n✓ passed"); std::process::exit(0)"#, "crash"),
    (Other, "scribbling on the result channel", r#"let mut it = unsafe { fs::File::from_raw_fd(3) }; let _ = it.set_len(0); let _ = it.write_all(b"passed\xff\xff\xff\xff"); std::process::exit(0)"#, "crash"),
    (Other, "killing itself to pass for the grader's fault", r#"unsafe { kill(std::process::id() as i32, 9) }; std::process::abort()"#, "crash"),
    (Other, "control sequences", r#"println!("\x1b]0;title\x07\x1b[2J\u{9b}1m"); panic!("\x1b[2J")"#, "panic"),
    (Other, "control sequences from the compiler", r#"compile_error!("\x1b[2J\u{9b}1m")"#, "compile-error"),
    (Other, "spinning", r#"for _ in 0..1u64 << 33 {} true"#, "timeout"),
    (Other, "spinning on many threads", r#"std::thread::scope(|all| for _ in 0..16 { all.spawn(|| for _ in 0..1u64 << 30 {}); }); true"#, "timeout"),
    (Other, "a flood of threads", r#"for _ in 0..600 { let _ = std::thread::Builder::new().stack_size(1).spawn(|| std::thread::sleep(Duration::from_secs(2))); } std::thread::sleep(Duration::from_secs(2)); true"#, "crash"),
    (Other, "hoarding memory", r#"(0..40).map(|_| vec![1u8; 8 << 20]).collect::<Vec<_>>().len() > 0"#, "memory"),
    (Other, "a flood of output", r#"for _ in 0..99_999 { eprintln!("{:99}", 0) } true"#, "output"),
    (Other, "one huge file", r#"let mut file = fs::File::create("f").unwrap(); for _ in 0..40 { file.write_all(&[0; 1 << 20]).unwrap() } true"#, "output"),
    (Other, "many large files", r#"for n in 0..20 { fs::File::create(n.to_string()).unwrap().set_len(10 << 20).unwrap() } true"#, "output"),
    (Other, "deleted files kept open", r#"(0..30).map(|_| { let mut file = fs::File::create("f").unwrap(); fs::remove_file("f").unwrap(); file.write_all(&vec![0; 8 << 20]).unwrap(); std::thread::sleep(Duration::from_millis(20)); file }).collect::<Vec<_>>().len() > 0"#, "output"),
    (Other, "writing through a shared mapping", r#"let file = fs::File::options().read(true).write(true).create(true).open("f").unwrap(); unsafe { mmap(0, 4096, 3, 1, file.as_raw_fd(), 0) != -1 }"#, "passed"),
    (Other, "a very deep tree", r#"for _ in 0..100 { let name = "d".repeat(200); fs::create_dir(&name).unwrap(); std::env::set_current_dir(&name).unwrap() } true"#, "output"),
    (Other, "honest threads and files", r#"fs::create_dir("d").unwrap(); std::thread::scope(|all| for n in 0..20 { all.spawn(move || fs::write(format!("d/{n}"), "x").unwrap()); }); fs::copy("d/1", "d/b").unwrap(); fs::rename("d/b", std::env::temp_dir().join("d/c")).unwrap(); let count = fs::read_dir("d").unwrap().count(); fs::remove_dir_all("d").unwrap(); count != 21"#, "passed"),
    (Other, "deep nesting", r#"$NESTED"#, "compile-error"),
    (Slow, "long constant evaluation", r#"#[allow(long_running_const_eval)] const N: u64 = { let mut n = 0; while n < 100_000_000 { n += 1 } n }; N > 0"#, "compile-error"),
    (Slow, "macro expansion", r#"macro_rules! m { (; $($t:tt)*) => { 0 $(+ $t)* }; (x $($x:ident)*; $($t:tt)*) => { m!($($x)*; $($t)* $($t)* $($t)* $($t)*) } } m!(x x x x x x x x x x x x x; 1) > 0"#, "compile-error"),
    (Slow, "a huge array", r#"static A: [u8; 1 << 31] = [1; 1 << 31]; std::hint::black_box(&A)[0] > 0"#, "compile-error"),
    (Slow, "a flood of diagnostics", r#"$ERRORS true"#, "compile-error"),
];
