//! Leaves nothing running: after each case, and when the run is interrupted.

use std::collections::BTreeSet;
use std::io::{self, PipeReader, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{OnceLock, PoisonError, RwLock, RwLockReadGuard};

use rustix::process::{Pid, Signal, kill_process};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

/// Set in each client's environment, to know its descendants by.
pub const MARK: &str = "UNDERSTUDY_SCRATCH";

const MOST_SWEEPS: usize = 10;

/// Each case holds a read lock for as long as it has processes and files.
static CASES: RwLock<()> = RwLock::new(());
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
static ALARM: OnceLock<PipeReader> = OnceLock::new();

/// From now on Ctrl-C, SIGTERM and SIGHUP end each running case tidily before they end this process.
pub fn tidy_up_on_signals() -> io::Result<()> {
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP])?;
    let (alarm, mut bell) = io::pipe()?;
    if ALARM.set(alarm).is_ok() {
        std::thread::spawn(move || {
            if let Some(signal) = signals.forever().next() {
                IS_INTERRUPTED.store(true, Ordering::SeqCst);
                let _ = bell.write_all(b"!");
                let _all_have_ended = CASES.write();
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
    }
    Ok(())
}

/// Becomes readable at an interruption.
pub fn alarm() -> Option<&'static PipeReader> {
    ALARM.get().filter(|_| !is_interrupted())
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::SeqCst)
}

/// Holds off the end of the process while a case runs.
pub struct Running(Option<RwLockReadGuard<'static, ()>>);

impl Running {
    pub fn begin() -> Self {
        Self(Some(CASES.read().unwrap_or_else(PoisonError::into_inner)))
    }
}

impl Drop for Running {
    /// An interrupted case has no verdict, so its thread goes no further.
    fn drop(&mut self) {
        self.0 = None;
        while is_interrupted() {
            std::thread::park();
        }
    }
}

/// Kills what a client has left behind, in any process group, and returns their names. Only Linux can list those.
pub fn kill_strays(scratch: &Path, mocks: &[Pid]) -> Vec<String> {
    let mark = [MARK.as_bytes(), b"=", scratch.as_os_str().as_encoded_bytes(), b"\0"].concat();
    let kill_if_stray = |entry: std::fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)
            .filter(|pid| !mocks.contains(pid))?;
        let is_marked = || {
            std::fs::read(entry.path().join("environ"))
                .is_ok_and(|env| memchr::memmem::find(&env, &mark).is_some())
        };
        // Some clients clean their children's environment.
        let is_stray = entry
            .path()
            .join("cwd")
            .read_link()
            .is_ok_and(|cwd| cwd.starts_with(scratch) || is_marked());
        let name = is_stray.then(|| std::fs::read_to_string(entry.path().join("comm")).ok())??;
        kill_process(pid, Signal::KILL).ok().map(|()| name.trim().to_owned())
    };
    let sweep = || -> Vec<String> {
        let processes = std::fs::read_dir("/proc").into_iter().flatten().flatten();
        processes.filter_map(kill_if_stray).collect()
    };
    // A stray may start another while it is being looked for.
    let sweeps = std::iter::repeat_with(sweep).take(MOST_SWEEPS);
    let names: BTreeSet<String> = sweeps.take_while(|names| !names.is_empty()).flatten().collect();
    names.into_iter().collect()
}
