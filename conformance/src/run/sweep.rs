//! Leaves nothing running: after each case, and when the run is interrupted.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{OnceLock, PoisonError, RwLock, RwLockReadGuard};

use understudy_platform::pipe::{self, Pipe};
use understudy_platform::{end_on_signals, process};

/// Set in each client's environment, to know its descendants by.
pub const MARK: &str = "UNDERSTUDY_SCRATCH";

const MOST_SWEEPS: usize = 10;

/// Each case holds a read lock for as long as it has processes and files.
static CASES: RwLock<()> = RwLock::new(());
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
static ALARM: OnceLock<Pipe> = OnceLock::new();

/// From now on Ctrl-C, SIGTERM and SIGHUP end each running case tidily before they end this process.
pub fn tidy_up_on_signals() -> io::Result<()> {
    let (alarm, mut bell) = pipe::from_child()?;
    if ALARM.set(alarm).is_ok() {
        end_on_signals(&crate::mock::ENDING, move |_| {
            IS_INTERRUPTED.store(true, Ordering::SeqCst);
            let _ = bell.write_all(b"!");
            // Waits for every case to end, and lets no other begin.
            std::mem::forget(CASES.write());
        })?;
    }
    Ok(())
}

/// Becomes readable at an interruption.
pub fn alarm() -> Option<&'static Pipe> {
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
pub fn kill_strays(scratch: &Path, mocks: &[u32]) -> Vec<String> {
    let sweep = || process::kill_strays(MARK, scratch, mocks);
    // A stray may start another while it is being looked for.
    let sweeps = std::iter::repeat_with(sweep).take(MOST_SWEEPS);
    let names: BTreeSet<String> = sweeps.take_while(|names| !names.is_empty()).flatten().collect();
    names.into_iter().collect()
}
