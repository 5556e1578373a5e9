//! The signals that ask the client to stop.

use std::io;

use crate::system::{Interrupts, Stops};

pub enum Signal {
    /// Ctrl-C, which a chat can take as a cancel.
    Interrupt,
    Other,
}

pub struct Signals {
    interrupts: Interrupts,
    stops: Stops,
}

impl Signals {
    pub fn new() -> io::Result<Self> {
        let (interrupts, stops) = crate::system::signals()?;
        Ok(Self { interrupts, stops })
    }

    /// Cancel safe.
    pub async fn next(&mut self) -> Signal {
        tokio::select! {
            biased;
            _ = self.interrupts.recv() => Signal::Interrupt,
            _ = self.stops.0.recv() => Signal::Other,
            _ = self.stops.1.recv() => Signal::Other,
            _ = self.stops.2.recv() => Signal::Other,
        }
    }
}
