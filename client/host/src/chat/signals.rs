//! The signals that ask the client to stop.

use std::io;

use tokio::signal::unix::{self, SignalKind, signal};

pub enum Signal {
    /// Ctrl-C, which a chat can take as a cancel.
    Interrupt,
    Other,
}

pub struct Signals {
    interrupt: unix::Signal,
    terminate: unix::Signal,
    hangup: unix::Signal,
    quit: unix::Signal,
}

impl Signals {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            interrupt: signal(SignalKind::interrupt())?,
            terminate: signal(SignalKind::terminate())?,
            hangup: signal(SignalKind::hangup())?,
            quit: signal(SignalKind::quit())?,
        })
    }

    /// Cancel safe.
    pub async fn next(&mut self) -> Signal {
        tokio::select! {
            biased;
            _ = self.interrupt.recv() => Signal::Interrupt,
            _ = self.terminate.recv() => Signal::Other,
            _ = self.hangup.recv() => Signal::Other,
            _ = self.quit.recv() => Signal::Other,
        }
    }
}
