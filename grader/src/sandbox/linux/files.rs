//! The Landlock rules: which files a process may open.

use std::{io, os::fd::OwnedFd, path::Path};

use landlock::{
    ABI, Access, AccessFs, BitFlags, CompatLevel, Compatible, PathBeneath, PathFd, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, make_bitflags,
};

use crate::sandbox::{Job, Role};

/// Later versions add nothing that the system call filter does not already refuse.
const NEWEST_NEEDED: u8 = 3;

/// Not all of `/usr`: kits do live in `/usr/src` and `/usr/local`.
const SYSTEM_LIBRARIES: &[&str] = &["/lib", "/lib64", "/usr/lib", "/usr/lib64", "/nix/store", "/gnu/store"];
const SYSTEM_PROGRAMS: &[&str] = &["/bin", "/usr/bin", "/usr/libexec"];
const HARMLESS_FILES: &[&str] = &["/etc/ld.so.cache", "/dev/urandom"];
/// The compiler's allocator is slower to start without them.
const TOOL_FILES: &[&str] =
    &["/proc/sys/vm/overcommit_memory", "/sys/kernel/mm/transparent_hugepage/enabled"];

pub fn kernel_version() -> Option<u8> {
    const ASK_VERSION: u32 = 1;
    // SAFETY: with this flag the call reads no memory and creates nothing.
    let version = unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0usize, 0usize, ASK_VERSION) };
    u8::try_from(version).ok().filter(|version| *version > 0)
}

pub fn ruleset(version: u8, job: &Job) -> io::Result<OwnedFd> {
    let abi = ABI::from(i32::from(version.min(NEWEST_NEEDED)));
    build(abi, job).map_err(io::Error::other)?.ok_or_else(|| io::ErrorKind::Unsupported.into())
}

fn build(abi: ABI, job: &Job) -> Result<Option<OwnedFd>, RulesetError> {
    let handled = AccessFs::from_all(abi);
    let read = make_bitflags!(AccessFs::{ReadFile | ReadDir});
    let run = read | AccessFs::Execute;
    let mut write = read
        | make_bitflags!(AccessFs::{WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer});
    if job.role == Role::Driver {
        write |= AccessFs::MakeSym;
    }

    // The crate's default is to go on without what the kernel lacks.
    let mut ruleset = Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(handled)?
        .create()?;
    let mut allow = |path: &Path, access: BitFlags<AccessFs>| -> Result<(), RulesetError> {
        // Systems differ in which of these paths they have.
        if let Ok(opened) = PathFd::new(path) {
            let possible = if path.is_dir() { handled } else { AccessFs::from_file(abi) };
            (&mut ruleset).add_rule(PathBeneath::new(opened, access & possible))?;
        }
        Ok(())
    };
    let system = [
        (SYSTEM_LIBRARIES, run),
        (HARMLESS_FILES, read),
        (&["/dev/null"], write),
        (if job.role == Role::Program { &[] } else { TOOL_FILES }, read),
        (if job.role == Role::Driver { SYSTEM_PROGRAMS } else { &[] }, run),
    ];
    for (paths, access) in system {
        paths.iter().try_for_each(|path| allow(Path::new(path), access))?;
    }
    job.readable.iter().chain([&job.program]).try_for_each(|path| allow(path, run))?;
    job.writable.iter().try_for_each(|path| allow(path, write))?;
    Ok(ruleset.into())
}
