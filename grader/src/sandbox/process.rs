//! Watches a process until it ends or breaks a limit, the same way on every system.

use std::{
    io::{self, Read, Seek, Write},
    process::{ChildStdin, Command, Stdio},
    time::{Duration, Instant},
};

use super::{
    Ending, Finished, Job, Limit, MAX_THREADS, Role, Sandbox,
    platform::{Capture, Child},
    scratch,
};

const TICK: Duration = Duration::from_millis(10);
/// A process that has had this share of the elapsed time is being starved, not asleep.
const STARVED_SHARE: u32 = 40;
/// The runner's own code, libraries and stack.
pub(super) const MEMORY_OVERHEAD: u64 = 32 << 20;

/// Dropping it kills it, with all that it started.
pub struct Process {
    child: Child,
    stdin: Option<ChildStdin>,
    // Files and not pipes: the process never blocks on them, and nobody has to drain them.
    stdout: Capture,
    stderr: Capture,
    results: Capture,
    job: Job,
}

impl Process {
    pub(super) fn spawn(sandbox: Sandbox, job: Job) -> io::Result<Self> {
        let (stdout, stderr, results) = (Capture::new()?, Capture::new()?, Capture::new()?);
        let mut command = Command::new(&job.program);
        command.args(&job.args).env_clear().envs(job.env.clone()).current_dir(&job.cwd);
        command.stdin(Stdio::piped()).stdout(stdout.file().try_clone()?).stderr(stderr.file().try_clone()?);
        let (child, stdin) = Child::spawn(command, sandbox, &job, &results)?;
        Ok(Self { child, stdin, stdout, stderr, results, job })
    }

    /// Writes what the process is sure to read before any untrusted code runs. If it has died
    /// already, `wait` says how.
    pub fn send(&mut self, bytes: &[u8]) {
        if let Some(stdin) = &mut self.stdin {
            let _ = stdin.write_all(bytes);
        }
    }

    /// Offers more input, which the process may never read.
    pub fn offer(&mut self, bytes: Vec<u8>) {
        if let Some(mut stdin) = self.stdin.take() {
            std::thread::spawn(move || stdin.write_all(&bytes));
        }
    }

    /// Closes standard input and waits. The wall clock starts here. `keep_going` is asked at each
    /// tick, with the time elapsed.
    pub fn wait(mut self, keep_going: &dyn Fn(Duration) -> bool) -> io::Result<Finished> {
        self.stdin = None;
        let start = Instant::now();
        let mut stopped = None;
        while stopped.is_none() && !self.child.exits_within(TICK)? {
            stopped = match keep_going(start.elapsed()) {
                true => self.broken_while_running(start.elapsed())?.map(Ending::Exceeded),
                false => Some(Ending::Cancelled),
            };
        }
        let (own_ending, cpu) = self.child.finish()?;
        // Checked again, so that no verdict depends on when a tick fell.
        let ending = stopped.or(self.broken(cpu)?.map(Ending::Exceeded)).unwrap_or(own_ending);
        let limit = self.job.budget.output_bytes;
        let read = |capture: &Capture| {
            let (mut file, mut bytes) = (capture.file(), Vec::new());
            file.rewind()?;
            file.take(limit).read_to_end(&mut bytes).map(|_| bytes)
        };
        Ok(Finished {
            ending,
            cpu,
            stdout: read(&self.stdout)?,
            stderr: read(&self.stderr)?,
            results: read(&self.results)?,
        })
    }

    fn broken_while_running(&self, elapsed: Duration) -> io::Result<Option<Limit>> {
        let (usage, budget) = (self.child.usage(), &self.job.budget);
        let limits = [
            (Limit::Threads, usage.threads > MAX_THREADS && self.job.role == Role::Program),
            (Limit::Memory, usage.resident_bytes > budget.memory_bytes + MEMORY_OVERHEAD),
            (Limit::Disk, usage.written_bytes > budget.disk_bytes + 2 * budget.output_bytes),
            (Limit::Wall, elapsed > budget.wall() && usage.cpu < elapsed / STARVED_SHARE),
        ];
        Ok(self.broken(usage.cpu)?.or(limits.into_iter().find(|(_, broken)| *broken).map(|(limit, _)| limit)))
    }

    fn broken(&self, cpu: Duration) -> io::Result<Option<Limit>> {
        let budget = &self.job.budget;
        let size = |capture: &Capture| capture.file().metadata().map(|file| file.len());
        Ok(if (size(&self.stdout)? + size(&self.stderr)?).max(size(&self.results)?) > budget.output_bytes {
            Some(Limit::Output)
        } else if self.job.role == Role::Program && scratch::overflows(&self.job.cwd, budget.disk_bytes) {
            Some(Limit::Disk)
        } else {
            (cpu > budget.cpu).then_some(Limit::Cpu)
        })
    }
}
