//! Sits between a client and a real agent, passes every byte on, and keeps a transcript.
//!
//! [`Proxy`] does the passing and shows what passes to a [`Tap`]. [`Recording`] is the tap that keeps a file.

mod entries;
#[cfg_attr(unix, path = "process/unix.rs")]
#[cfg_attr(windows, path = "process/windows.rs")]
mod process;
mod proxy;
mod recording;

pub use entries::Entries;
pub use process::Process;
pub use proxy::{Ends, Proxy, Signaller, Tap};
pub use recording::{Recording, Summary};
