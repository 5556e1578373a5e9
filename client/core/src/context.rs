//! What every part of the client shares: the settings, the provider, the counters and the output.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use serde_json::Value;

use crate::client::Job;
use crate::fence::Fence;
use crate::json::plain;
use crate::provider::{self, Habits, Provider};
use crate::{
    AskId, Effect, EffectId, Event, Failure, MessageId, SessionId, Settings, Source, Time, TurnId,
};

/// The act that some work is for. `None` for what the client does by itself.
pub(crate) type ForAct = Option<&'static str>;

pub(crate) struct Context {
    pub settings: Settings,
    /// `None` only if the settings are bad, and then nothing is launched.
    pub fence: Option<Fence>,
    pub provider: &'static dyn Provider,
    pub habits: Habits,
    pub now: Time,
    pub events: VecDeque<Event>,
    pub effects: VecDeque<Effect>,
    pub jobs: BTreeMap<EffectId, Job>,
    pub last: Counters,
    /// The user knows that the agent gets round the fence (FENCE-11).
    pub warned_unfenced: bool,
}

/// The ids given out last. They count on over a restart.
#[derive(Clone, Copy, Default)]
pub(crate) struct Counters {
    pub turn: TurnId,
    pub message: MessageId,
    pub ask: AskId,
    pub effect: EffectId,
}

impl Context {
    pub fn new(settings: Settings, now: Time) -> Self {
        let provider = provider::by_id(settings.provider);
        Self {
            fence: settings.fence().ok(),
            settings,
            provider,
            habits: provider.habits(),
            now,
            events: VecDeque::new(),
            effects: VecDeque::new(),
            jobs: BTreeMap::new(),
            last: Counters::default(),
            warned_unfenced: false,
        }
    }

    pub fn emit(&mut self, event: Event) {
        self.events.push_back(event);
    }

    pub fn warn(&mut self, session: Option<&SessionId>, message: impl Into<String>) {
        let message = self.redact(message.into());
        self.emit(Event::Warning { session: session.cloned(), message });
    }

    /// Tells of a failure that no `done` can carry.
    pub fn warn_of(&mut self, session: Option<&SessionId>, what: &str, error: Failure) {
        let data = error.data.as_ref().map(|data| format!(" ({})", plain(data)));
        self.warn(session, format!("{what}: {error}{}", data.unwrap_or_default()));
    }

    pub fn diagnose(&mut self, source: Source, text: impl Into<String>) {
        let text = self.redact(text.into());
        self.emit(Event::Diagnostic { source, text });
    }

    /// An agent may log the token that it was given (CHAT-8).
    pub fn redact(&self, text: String) -> String {
        match &self.settings.own_mcp_server {
            Some(server) if !server.token.is_empty() => text.replace(&server.token, "[token]"),
            _ => text,
        }
    }

    pub fn done(&mut self, act: ForAct, outcome: Result<(), Failure>) {
        self.done_with(act, outcome.map(|()| None));
    }

    pub fn done_with(&mut self, act: ForAct, outcome: Result<Option<Value>, Failure>) {
        let Some(act) = act else { return };
        let (result, error) = match outcome {
            Ok(result) => (result, None),
            Err(error) => (None, Some(error)),
        };
        self.emit(Event::Done { act: act.into(), result, error });
    }

    /// Asks the host for an effect, and remembers what for.
    pub fn ask_host(&mut self, job: Job, effect: impl FnOnce(EffectId) -> Effect) {
        let id = self.last.effect.advance();
        self.jobs.insert(id, job);
        self.effects.push_back(effect(id));
    }

    pub fn after(&self, milliseconds: u64) -> Time {
        self.now.saturating_add(Duration::from_millis(milliseconds))
    }

    /// Whether any folder is forbidden.
    pub fn is_fenced(&self) -> bool {
        !self.settings.forbidden.is_empty()
    }

    /// A path in normal form, from the workspace if it is relative (CARD-2). An invalid one is kept.
    pub fn absolute(&self, path: &str) -> String {
        self.fence.as_ref().and_then(|fence| fence.join(path).ok()).unwrap_or_else(|| path.into())
    }
}
