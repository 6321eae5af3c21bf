//! The seccomp filter: the system calls that a process may make. Any other gets ENOSYS, on which
//! libraries fall back (from `clone3`, whose flags no filter can see, to `clone`).

use std::{collections::BTreeMap, io, sync::OnceLock};

use libc::*;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, TargetArch, sock_filter,
};

use crate::sandbox::Role;

/// Stands for the process's own id, which is known only after `fork`.
const OWN_PID: u32 = 0x7ea5_e1fd;

#[rustfmt::skip]
const EVERY_ROLE: &[c_long] = &[
    SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_pwrite64, SYS_lseek, SYS_close, SYS_dup, SYS_dup3,
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_getdents64, SYS_readlinkat, SYS_faccessat, SYS_getcwd, SYS_chdir,
    SYS_mkdirat, SYS_unlinkat, SYS_renameat2, SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_ppoll,
    SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect,
    SYS_futex, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_sched_yield, SYS_sched_getaffinity,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack, SYS_restart_syscall,
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_nanosleep, SYS_clock_nanosleep,
    SYS_getpid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_getrandom, SYS_uname,
    SYS_execve, SYS_exit, SYS_exit_group,
];

#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OF_THIS_PROCESSOR: &[c_long] = &[
    SYS_arch_prctl, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename,
    SYS_renameat, SYS_poll, SYS_dup2, SYS_time,
];
#[cfg(not(target_arch = "x86_64"))]
const OF_THIS_PROCESSOR: &[c_long] = &[38]; // `renameat`, where there is one

/// No student's code runs in a tool, which gets these whatever their arguments.
#[rustfmt::skip]
const TOOLS: &[c_long] = &[
    SYS_mmap, SYS_madvise, SYS_fcntl, SYS_flock, SYS_linkat, SYS_pipe2, SYS_fchmod, SYS_fstatfs, SYS_statfs, SYS_sysinfo,
    SYS_getrusage, SYS_umask, SYS_prlimit64, SYS_ioctl,
];

#[rustfmt::skip]
const DRIVERS: &[c_long] = &[
    SYS_clone, SYS_wait4, SYS_waitid, SYS_socketpair, SYS_recvfrom, SYS_sendto, SYS_fchmodat, SYS_symlinkat,
    #[cfg(target_arch = "x86_64")] SYS_vfork,
    #[cfg(target_arch = "x86_64")] SYS_pipe,
    #[cfg(target_arch = "x86_64")] SYS_chmod,
];

pub fn available() -> bool {
    // SAFETY: the call only reads the action, which outlives it.
    let answer =
        unsafe { syscall(SYS_seccomp, SECCOMP_GET_ACTION_AVAIL, 0, &SECCOMP_RET_ERRNO as *const u32) };
    answer == 0 && TargetArch::try_from(std::env::consts::ARCH).is_ok()
}

pub struct Filter(BpfProgram);

impl Filter {
    pub fn for_role(role: Role) -> io::Result<Self> {
        static PROGRAMS: [OnceLock<Result<BpfProgram, String>>; 3] = [const { OnceLock::new() }; 3];
        let program =
            PROGRAMS[role as usize].get_or_init(|| compile(role).map_err(|error| error.to_string()));
        program.clone().map(Self).map_err(io::Error::other)
    }

    /// Allocates nothing.
    pub fn apply(&mut self) -> io::Result<()> {
        for instruction in self.0.iter_mut().filter(|instruction| instruction.k == OWN_PID) {
            instruction.k = std::process::id();
        }
        seccompiler::apply_filter(&self.0).map_err(|_| io::Error::last_os_error())
    }
}

fn compile(role: Role) -> Result<BpfProgram, BackendError> {
    let masked = |argument, mask: c_int, value: c_int| {
        SeccompCondition::new(
            argument,
            SeccompCmpArgLen::Dword,
            SeccompCmpOp::MaskedEq(mask as u32 as u64),
            value as u64,
        )
    };
    let equal = |argument, value: c_int| {
        SeccompCondition::new(argument, SeccompCmpArgLen::Dword, SeccompCmpOp::Eq, value as u64)
    };
    let null = |argument| SeccompCondition::new(argument, SeccompCmpArgLen::Qword, SeccompCmpOp::Eq, 0);
    let mut rules: BTreeMap<c_long, Vec<SeccompRule>> = BTreeMap::new();
    let mut allow_if =
        |call, conditions| SeccompRule::new(conditions).map(|rule| rules.entry(call).or_default().push(rule));

    // Threads, not processes.
    allow_if(SYS_clone, vec![masked(0, CLONE_THREAD, CLONE_THREAD)?])?;
    // `abort`, and no other signal to anyone.
    allow_if(SYS_tgkill, vec![equal(0, OWN_PID as c_int)?, equal(2, SIGABRT)?])?;
    // Before Landlock 3, opening a file without the right to write it could still empty it.
    for (mask, flags) in [(O_TRUNC, 0), (O_ACCMODE & 3, O_WRONLY), (O_ACCMODE & 3, O_RDWR)] {
        allow_if(SYS_openat, vec![masked(2, mask, flags)?])?;
        #[cfg(target_arch = "x86_64")]
        allow_if(SYS_open, vec![masked(1, mask, flags)?])?;
    }
    // A shared mapping would write to disk uncounted.
    allow_if(SYS_mmap, vec![masked(3, MAP_SHARED, 0)?])?;
    allow_if(SYS_madvise, vec![equal(2, MADV_DONTNEED)?])?;
    // Root could raise its own limits.
    allow_if(SYS_prlimit64, vec![equal(0, 0)?, null(2)?])?;
    // Other commands can send signals.
    for command in [F_GETFD, F_SETFD, F_GETFL, F_DUPFD_CLOEXEC] {
        allow_if(SYS_fcntl, vec![equal(1, command)?])?;
    }
    for option in [PR_SET_NAME, PR_GET_NAME, PR_SET_SECCOMP] {
        allow_if(SYS_prctl, vec![equal(0, option)?])?;
    }

    let tools = if role == Role::Program { &[] } else { TOOLS };
    let drivers = if role == Role::Driver { DRIVERS } else { &[] };
    let always = [EVERY_ROLE, OF_THIS_PROCESSOR, tools, drivers].concat();
    let processor = std::env::consts::ARCH.try_into()?;
    let filter =
        SeccompFilter::new(rules, SeccompAction::Errno(ENOSYS as u32), SeccompAction::Allow, processor)?;
    let mut program = BpfProgram::try_from(filter)?;
    // It starts by killing a process that makes the calls of another processor.
    let checked =
        program.iter().position(|it| it.k == SECCOMP_RET_KILL_PROCESS).map_or(program.len(), |at| at + 1);
    // `fs::copy` needs `fchmod` to succeed, and Landlock would let it change any file open for reading.
    let pretended = if role == Role::Program { &[SYS_fchmod][..] } else { &[] };
    let answers = [answer(&always, SECCOMP_RET_ALLOW), answer(pretended, SECCOMP_RET_ERRNO)];
    program.splice(checked..checked, answers.concat());
    // On loading a filter, the kernel runs it for every call to see which it always allows, which
    // costs more than a short test does. It gives up at once on one that reads an argument.
    program
        .insert(0, instruction(BPF_LD | BPF_W | BPF_ABS, 0, std::mem::offset_of!(seccomp_data, args) as u32));
    Ok(program)
}

/// Gives these calls one answer and goes on for the others. `seccompiler` has a single action for all
/// its rules, and spends five instructions on each, which the kernel compiles for every test.
fn answer(calls: &[c_long], action: u32) -> Vec<sock_filter> {
    let mut code =
        vec![instruction(BPF_LD | BPF_W | BPF_ABS, 0, std::mem::offset_of!(seccomp_data, nr) as u32)];
    for calls in calls.chunks(u8::MAX.into()) {
        let jump = |(at, call): (usize, &c_long)| {
            instruction(BPF_JMP | BPF_JEQ | BPF_K, (calls.len() - at) as u8, *call as u32)
        };
        code.extend(calls.iter().enumerate().map(jump));
        code.extend([instruction(BPF_JMP | BPF_JA, 0, 1), instruction(BPF_RET | BPF_K, 0, action)]);
    }
    code
}

fn instruction(code: u32, jump_if_true: u8, k: u32) -> sock_filter {
    sock_filter { code: code as u16, jt: jump_if_true, jf: 0, k }
}
