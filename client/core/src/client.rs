//! The state machine's surface: `handle_*` takes input, `poll_*` gives output.

use crate::{Act, Completion, Effect, EffectId, Event, Exit, Settings, TerminalId, Time};

/// One connection to one agent.
///
/// After each `handle_*` call, the host drains [`poll_effect`](Self::poll_effect) and
/// [`poll_event`](Self::poll_event), and sets its timer by [`poll_timeout`](Self::poll_timeout).
pub struct Client {}

#[allow(unused_variables)]
impl Client {
    /// Performs the `start` act: asks for the launch, and reports `done` after the handshake.
    /// Acts given before then wait for it.
    pub fn new(settings: Settings, now: Time) -> Self {
        Self {}
    }
    /// Takes an act of the user.
    pub fn handle_act(&mut self, act: Act, now: Time) {}
    /// The user's acts have ended: finishes the prompts in hand, then stops the agent.
    pub fn finish(&mut self, now: Time) {}
    /// Takes bytes from the agent's stdout, split anywhere.
    pub fn handle_bytes(&mut self, bytes: &[u8], now: Time) {}
    /// Takes bytes from the agent's stderr, split anywhere.
    pub fn handle_stderr(&mut self, bytes: &[u8]) {}
    /// The agent's stdout has ended. If the agent lives on, the client stops it.
    pub fn handle_stdout_end(&mut self, now: Time) {}
    /// The agent has exited, and all that it wrote has been handed in.
    pub fn handle_exit(&mut self, exit: Exit, now: Time) {}
    /// The agent could not be started. No exit follows.
    pub fn handle_launch_failure(&mut self, reason: &str, now: Time) {}
    /// Takes the result of an effect.
    pub fn handle_completion(&mut self, id: EffectId, completion: Completion, now: Time) {}
    /// Takes output of a terminal's command, split anywhere.
    pub fn handle_terminal_output(&mut self, terminal: &TerminalId, bytes: &[u8]) {}
    /// A terminal's command has exited, and all its output has been handed in.
    pub fn handle_terminal_exit(&mut self, terminal: &TerminalId, exit: Exit) {}
    /// Acts on the timers that are due. Calling it early does no harm.
    pub fn handle_timeout(&mut self, now: Time) {}
    /// The next thing for the host to do.
    pub fn poll_effect(&mut self) -> Option<Effect> {
        None
    }
    /// The next thing to show.
    pub fn poll_event(&mut self) -> Option<Event> {
        None
    }
    /// When to call [`handle_timeout`](Self::handle_timeout).
    pub fn poll_timeout(&self) -> Option<Time> {
        None
    }
    /// Whether [`finish`](Self::finish) is complete: the agent is gone and nothing more will happen.
    pub fn is_finished(&self) -> bool {
        true
    }
}
