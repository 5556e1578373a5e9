//! Taking in the client's lines, and waiting for the one that a step needs.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use understudy_scenarios::pattern;
use understudy_scenarios::step::{CANCEL, PROMPT};

use super::{Agent, Flow, Stop};
use crate::wire::Received;
use crate::{Ending, Note};

/// How long to wait, when no runner has a time limit.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Patience {
    /// A person decides: wait until they answer, cancel or send another prompt.
    Endless,
    /// The client should act by itself, and the turn goes on if it does not.
    Limited,
}

impl Agent<'_> {
    /// Takes in what has arrived already, so that the transcript has it before the agent's next line.
    pub(super) fn take_arrivals(&mut self) -> Flow {
        loop {
            let received = self.wire.poll();
            if !self.take(received)? {
                return self.honour_cancel();
            }
        }
    }

    /// Returns false at the deadline.
    pub(super) fn receive(&mut self, deadline: Option<Instant>) -> Flow<bool> {
        let received = self.wire.receive(deadline);
        self.take(received)
    }

    fn take(&mut self, received: Received) -> Flow<bool> {
        match received {
            Received::Nothing => return Ok(false),
            Received::Signal(signal) => return Err(Stop::Exit(Ending::Signal(signal))),
            Received::Closed => self.is_input_closed = true,
            Received::Message(message) => match &self.profile.stream {
                Some(stream) if pattern::matches(&stream.prompt, &message) => {
                    self.inbox.push_back(json!({"id": 0, "method": PROMPT, "params": message}));
                }
                Some(_) => {}
                None if message["method"].is_string() => self.inbox.push_back(message),
                None => self.take_answer(message),
            },
        }
        Ok(true)
    }

    /// By hand, a cancel ends the turn, as with a real agent. Under a runner the steps play on, so that the
    /// wire does not depend on when the cancel arrived.
    fn honour_cancel(&mut self) -> Flow {
        if self.is_directed() || self.turn.expects_cancel || !self.has_open_prompt() {
            return Ok(());
        }
        let mut this_turn = self.inbox.iter().take_while(|message| message["method"] != PROMPT);
        if this_turn.any(|message| message["method"] == CANCEL) {
            Err(Stop::Cancelled)
        } else {
            Ok(())
        }
    }

    /// Takes the client's next message with this method. `None` means that it is not coming.
    pub(super) fn await_message(
        &mut self,
        method: &str,
        may_have_come: bool,
    ) -> Flow<Option<Value>> {
        let is_wanted = |message: &Value| message["method"] == method;
        if let Some(at) = self.early.iter().position(is_wanted).filter(|_| may_have_come) {
            let mut message = self.early.remove(at);
            message["answered"] = true.into();
            return Ok(Some(message));
        }
        let patience = if self.has_open_prompt() { Patience::Limited } else { Patience::Endless };
        let what = format!("the client to send `{method}`");
        let has_come = |agent: &Self| agent.inbox.iter().any(is_wanted);
        if !self.wait_until(&what, patience, Some(method), has_come)? {
            return Ok(None);
        }
        Ok(self.inbox.iter().position(is_wanted).and_then(|at| self.inbox.remove(at)))
    }

    /// Serves the client until `is_met`, and returns false if an undirected client has moved on without it.
    pub(super) fn wait_until(
        &mut self,
        what: &str,
        patience: Patience,
        awaited: Option<&str>,
        is_met: impl Fn(&Self) -> bool,
    ) -> Flow<bool> {
        let is_limited = patience == Patience::Limited && !self.is_directed();
        let deadline = is_limited.then(|| Instant::now() + self.options.patience);
        let mut is_announced = false;
        loop {
            self.honour_cancel()?;
            // What has come along with an answer may be what the replay's next step waits for.
            if self.scenario.is_replay && awaited.is_none() && is_met(self) {
                return Ok(true);
            }
            self.serve_unscripted(awaited)?;
            if is_met(self) {
                if is_announced {
                    self.wire.note(&Note::Resumed);
                }
                return Ok(true);
            }
            // A prompt that came in the middle of a turn waits its turn, unless that turn waits for a person.
            let has_moved_on =
                !is_limited && self.inbox.iter().any(|message| message["method"] == PROMPT);
            if self.is_input_closed
                && (self.is_directed() || !(self.has_open_prompt() || has_moved_on))
            {
                self.announce(what);
                return Err(Stop::Closed);
            }
            if !self.is_directed() && (has_moved_on || self.is_input_closed) {
                return Ok(false);
            }
            if !std::mem::replace(&mut is_announced, true) {
                self.announce(what);
            }
            if !self.receive(deadline)? {
                self.notice(&format!("waited {:?} for {what}; playing on", self.options.patience));
                return Ok(false);
            }
        }
    }

    fn announce(&mut self, what: &str) {
        let (place, rule) = (self.current.place.clone(), self.current.rule.clone());
        self.wire.note(&Note::Waiting { place, rule, what: what.to_owned() });
    }

    pub(super) fn serve_until(&mut self, what: &str, is_met: impl Fn(&Self) -> bool) -> Flow<bool> {
        self.wait_until(what, Patience::Endless, None, is_met)
    }

    pub(super) fn pause(&mut self, length: Duration) -> Flow {
        let deadline = Instant::now() + length;
        while self.receive(Some(deadline))? {
            self.honour_cancel()?;
            self.serve_unscripted(None)?;
        }
        Ok(())
    }
}
