//! Signals: getting them, and dying of them.

use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

pub use signal_hook::consts::{
    SIGABRT, SIGBUS, SIGHUP, SIGILL, SIGINT, SIGKILL, SIGQUIT, SIGSEGV, SIGTERM, SIGUSR1, SIGUSR2,
    SIGXFSZ,
};
use signal_hook::iterator::{Handle, Signals};
pub use signal_hook::low_level::signal_name as name;

/// Dropping it changes nothing.
pub struct Watch(Handle);

impl Watch {
    /// From now on its signals are ignored.
    pub fn stop(&self) {
        self.0.close();
    }
}

/// Handles these signals on a thread of its own.
pub fn watch(signals: &[i32], mut handle: impl FnMut(i32) + Send + 'static) -> io::Result<Watch> {
    let mut signals = Signals::new(signals)?;
    let watch = Watch(signals.handle());
    std::thread::spawn(move || {
        while let Some(signal) = signals.forever().next()
            && !signals.is_closed()
        {
            handle(signal);
        }
    });
    Ok(watch)
}

/// Ends this process, if that is what the signal does.
pub fn die_of(signal: i32) {
    let _ = signal_hook::low_level::emulate_default_handler(signal);
}

/// The signal that a process has died of.
pub fn of(status: ExitStatus) -> Option<i32> {
    status.signal()
}

/// What Ctrl-Z does in a shell with job control.
pub fn suspend() -> io::Result<()> {
    Ok(rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?)
}
