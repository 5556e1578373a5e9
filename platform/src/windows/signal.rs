//! Windows has no signals. Every console event counts as SIGINT, and death by a signal is an exit code.

use std::io;
use std::process::ExitStatus;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

// Linux's numbers, which scenarios and transcripts use.
pub const SIGHUP: i32 = 1;
pub const SIGINT: i32 = 2;
pub const SIGQUIT: i32 = 3;
pub const SIGILL: i32 = 4;
pub const SIGABRT: i32 = 6;
pub const SIGBUS: i32 = 7;
pub const SIGKILL: i32 = 9;
pub const SIGUSR1: i32 = 10;
pub const SIGSEGV: i32 = 11;
pub const SIGUSR2: i32 = 12;
pub const SIGTERM: i32 = 15;
pub const SIGXFSZ: i32 = 25;

/// The names, and the statuses with which Windows itself ends a process for the same cause.
const KNOWN: [(i32, &str, Option<u32>); 6] = [
    (SIGINT, "SIGINT", Some(0xC000_013A)),
    (SIGILL, "SIGILL", Some(0xC000_001D)),
    (SIGABRT, "SIGABRT", Some(0xC000_0409)),
    (SIGSEGV, "SIGSEGV", Some(0xC000_0005)),
    (SIGKILL, "SIGKILL", None),
    (SIGTERM, "SIGTERM", None),
];

/// The other signals are counted from here, in the range that Windows leaves to applications.
const OWN_STATUSES: u32 = 0xE000_5100;

/// A process has one handler for console events. `None` until it is set.
static WATCHERS: Mutex<Option<Vec<Arc<Sender<()>>>>> = Mutex::new(None);

fn watchers() -> MutexGuard<'static, Option<Vec<Arc<Sender<()>>>>> {
    WATCHERS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Watch(Weak<Sender<()>>);

impl Watch {
    pub fn stop(&self) {
        let is_other = |watcher: &Arc<_>| Arc::as_ptr(watcher) != self.0.as_ptr();
        watchers().iter_mut().for_each(|watchers| watchers.retain(is_other));
    }
}

pub fn watch(signals: &[i32], mut handle: impl FnMut(i32) + Send + 'static) -> io::Result<Watch> {
    if !signals.contains(&SIGINT) {
        return Ok(Watch(Weak::new()));
    }
    let mut all = watchers();
    if all.is_none() {
        let tell_all = || watchers().iter().flatten().for_each(|it| it.send(()).unwrap_or(()));
        ctrlc::set_handler(tell_all).map_err(io::Error::other)?;
    }
    let (sender, events) = mpsc::channel();
    let sender = Arc::new(sender);
    let watch = Watch(Arc::downgrade(&sender));
    all.get_or_insert_default().push(sender);
    std::thread::spawn(move || events.iter().for_each(|()| handle(SIGINT)));
    Ok(watch)
}

/// The exit code that stands for a signal.
pub fn exit_code(signal: i32) -> u32 {
    let status = KNOWN.iter().find(|known| known.0 == signal).and_then(|known| known.2);
    status.unwrap_or(OWN_STATUSES + u32::from(signal as u8))
}

pub fn die_of(signal: i32) {
    std::process::exit(exit_code(signal) as i32);
}

pub fn of(status: ExitStatus) -> Option<i32> {
    (1..=64).find(|&signal| status.code() == Some(exit_code(signal) as i32))
}

pub fn name(signal: i32) -> Option<&'static str> {
    KNOWN.iter().find(|known| known.0 == signal).map(|known| known.1)
}

/// No shell here could bring the process back.
pub fn suspend() -> io::Result<()> {
    Ok(())
}
