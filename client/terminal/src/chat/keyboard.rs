//! Keys, pastes and resizes, read on a thread of their own since crossterm's reads can block.

use std::thread::{self, JoinHandle};
use std::time::Duration;

use ratatui::crossterm::event::{self, Event, KeyCode, KeyModifiers};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

/// How soon the thread notices that nobody listens.
const PATIENCE: Duration = Duration::from_millis(100);

pub struct Keyboard {
    inputs: UnboundedReceiver<Event>,
    thread: JoinHandle<()>,
}

impl Keyboard {
    pub fn listen() -> Self {
        let (sender, inputs) = unbounded_channel();
        let thread = thread::spawn(move || {
            while !sender.is_closed()
                && let Ok(ready) = event::poll(PATIENCE)
            {
                // Windows reports each key's release too.
                if ready
                    && let Ok(input) = event::read()
                    && !input.is_key_release()
                {
                    let _ = sender.send(input);
                }
            }
        });
        Self { inputs, thread }
    }

    /// `None` once the terminal cannot be read. Cancel safe.
    pub async fn next(&mut self) -> Option<Event> {
        self.inputs.recv().await
    }

    /// Returns once no key can be taken from whoever has the terminal next. A mere drop does not
    /// wait, as crossterm never returns from reading a terminal that has hung up.
    pub fn stop(self) {
        drop(self.inputs);
        let _ = self.thread.join();
    }
}

pub fn is_suspend(input: &Event) -> bool {
    let key = input.as_key_event();
    key.is_some_and(|key| (key.code, key.modifiers) == (KeyCode::Char('z'), KeyModifiers::CONTROL))
}
