//! What Understudy does differently on Unix and on Windows. Each module has the same interface on both, and the
//! Unix side documents it.
//!
//! ```
//! use std::io::{ErrorKind, Read, Write};
//!
//! let (ours, mut childs) = understudy_platform::pipe::from_child()?;
//! childs.write_all(b"so far")?;
//! let mut read = Vec::new();
//! assert_eq!((&ours).read_to_end(&mut read).unwrap_err().kind(), ErrorKind::WouldBlock);
//! assert_eq!(read, b"so far");
//! # Ok::<(), std::io::Error>(())
//! ```

use std::io;
use std::process::ExitStatus;

#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod system;
pub mod windows_path;

pub use system::{fs, path, pipe, process, signal, stdio};

/// At the first of these signals, tidies up on a thread of its own and then dies of the signal.
pub fn end_on_signals(
    signals: &[i32],
    tidy: impl FnOnce(i32) + Send + 'static,
) -> io::Result<signal::Watch> {
    let mut tidy = Some(tidy);
    signal::watch(signals, move |signal| {
        if let Some(tidy) = tidy.take() {
            tidy(signal);
            signal::die_of(signal);
        }
    })
}

/// The exit code, unless a signal ended the process.
pub fn exit_code(status: ExitStatus) -> Option<i32> {
    status.code().filter(|_| signal::of(status).is_none())
}
