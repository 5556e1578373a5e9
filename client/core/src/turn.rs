//! A turn from start to end, and cancelling it (PROMPT, CANCEL, LIMITS-1, CHAT-9).

use std::mem;

use serde_json::{Number, Value, json};

use crate::context::Context;
use crate::json::Lenient;
use crate::limits::{self, Retry};
use crate::question::{Field, block};
use crate::rpc::AUTH_REQUIRED;
use crate::session::Session;
use crate::usage::Figures;
use crate::{
    Client, Event, Failure, MessageId, Outcome, SessionId, Time, TurnEnd, TurnId, TurnStatus, Usage,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stage {
    /// The prompt has no answer yet.
    Running,
    /// The agent has stopped with a question block, and the user is answering.
    Asking,
    /// History is being replayed into it.
    Loaded,
    Ended,
}

pub(crate) struct Turn {
    pub id: TurnId,
    pub stage: Stage,
    /// It was rebuilt from history.
    pub loaded: bool,
    /// The text of the prompt as sent, to know its echo by.
    pub sent: String,
    /// Set by a cancel: when to stop waiting for the agent.
    pub cancel_by: Option<Time>,
    /// The last shown agent message. No other text is kept.
    pub reply: String,
    pub reply_message: Option<MessageId>,
    /// No tool call has come since that message, so a retry can still withdraw it.
    pub unbroken: bool,
    pub figures: Figures,
    /// What the question blocks so far have asked.
    pub questions: Vec<Field>,
    /// A permission was refused, and the agent has said nothing since.
    pub ends_on_refusal: bool,
    pub echoed: bool,
    /// The turn before, if its echo showed where this one will begin (AGY-19).
    pub follows: Option<TurnId>,
    stop: Option<String>,
}

impl Turn {
    pub fn is_live(&self) -> bool {
        matches!(self.stage, Stage::Running | Stage::Asking)
    }
}

/// How a turn went.
pub(crate) struct Verdict {
    pub status: TurnStatus,
    pub error: Option<Failure>,
    pub retry: Option<Retry>,
    pub needs_login: bool,
    /// What becomes of the calls that are still open; `None` if they may yet finish (AGY-19).
    pub open_calls: Option<Outcome>,
}

impl Verdict {
    pub fn new(status: TurnStatus) -> Self {
        let cut =
            matches!(status, TurnStatus::Cancelled | TurnStatus::Failed | TurnStatus::Limited);
        let open_calls = cut.then_some(Outcome::Unfinished);
        Self { status, error: None, retry: None, needs_login: false, open_calls }
    }

    /// With the agent's own words for it.
    pub fn because(status: TurnStatus, words: &str) -> Self {
        Self { error: Some(Failure::new(words)), ..Self::new(status) }
    }

    pub fn limited(words: &str, retry: Option<Retry>) -> Self {
        Self { retry, ..Self::because(TurnStatus::Limited, words) }
    }

    fn of_stop(stop: &str) -> Self {
        Self::new(match stop {
            "end_turn" => TurnStatus::Completed,
            "cancelled" => TurnStatus::Cancelled,
            "refusal" => TurnStatus::Refused,
            _ => TurnStatus::Incomplete,
        })
    }

    fn of_error(cx: &Context, error: Failure, connected: bool) -> Self {
        // The stderr of an agent that has died is no statement about limits.
        let retry = connected
            .then(|| cx.provider.limit(&error).or_else(|| limits::from_error(&error.words())))
            .flatten();
        let status = if retry.is_some() { TurnStatus::Limited } else { TurnStatus::Failed };
        let needs_login = error.code == Some(AUTH_REQUIRED);
        Self { retry, needs_login, error: Some(error), ..Self::new(status) }
    }
}

impl Session {
    pub fn begin_turn(&mut self, cx: &mut Context, stage: Stage, prompt: String) {
        let (id, loaded) = (cx.last.turn.advance(), stage == Stage::Loaded);
        let echoed = self.turn.as_ref().filter(|turn| turn.echoed && cx.habits.reports_before_echo);
        self.turn = Some(Turn {
            id,
            stage,
            loaded,
            sent: String::new(),
            cancel_by: None,
            reply: String::new(),
            reply_message: None,
            unbroken: false,
            figures: Figures::starting_at(self.totals.clone()),
            questions: Vec::new(),
            ends_on_refusal: false,
            echoed: false,
            follows: echoed.map(|turn| turn.id),
            stop: None,
        });
        self.prompts.push(id);
        self.messages.end_group();
        cx.emit(Event::TurnStarted { session: self.id.clone(), turn: id, prompt, loaded });
    }

    /// Does nothing if no turn is open.
    pub fn end_turn(&mut self, cx: &mut Context, verdict: Verdict) {
        let Some(id) = self.open_turn() else { return };
        self.release_held_text(cx);
        self.messages.end_group();
        if let Some(outcome) = verdict.open_calls {
            self.close_open_calls(cx, Some(id), outcome);
        }
        self.show_changes(cx, id);
        let Some(turn) = &mut self.turn else { return };
        turn.stage = Stage::Ended;
        let (retry_after, retry_at) = match verdict.retry {
            Some(Retry::After(wait)) if wait.subsec_nanos() == 0 => {
                (Some(wait.as_secs().into()), None)
            }
            Some(Retry::After(wait)) => (Number::from_f64(wait.as_millis() as f64 / 1e3), None),
            Some(Retry::At(time)) => (None, Some(time)),
            None => (None, None),
        };
        cx.emit(Event::TurnEnded(Box::new(TurnEnd {
            session: self.id.clone(),
            turn: id,
            status: verdict.status,
            stop: turn.stop.take(),
            reply: mem::take(&mut turn.reply),
            usage: turn.figures.reported.clone(),
            derived: turn.figures.derived.clone(),
            model: self.config.state.model.clone().filter(|_| verdict.status != TurnStatus::Loaded),
            error: verdict.error,
            retry_after,
            retry_at,
        })));
    }
}

impl Client {
    pub(crate) fn prompt_answered(
        &mut self,
        id: &SessionId,
        turn: TurnId,
        result: Result<Value, Failure>,
    ) {
        let (connected, cx) = (self.is_connected(), &mut self.cx);
        // An answer that comes after the client has given up on it changes nothing.
        let session = self.sessions.get_mut(id).filter(|session| session.open_turn() == Some(turn));
        let Some(session) = session else { return };
        session.release_held_text(cx);
        if let Ok(answer) = &result {
            let standard = Some(Usage::from_counts(&answer["usage"])).filter(|it| !it.is_empty());
            if let Some(usage) = standard.or_else(|| cx.provider.usage(answer)) {
                session.report_usage(cx, |figures| figures.reported.update(usage));
            }
        }
        let plans = session.plans_by_instruction(cx);
        let Some(turn) = session.live_turn() else { return };
        turn.stop = result.as_ref().ok().and_then(|answer| answer["stopReason"].string());
        let verdict = match result {
            // Whatever the agent calls it (BUG-21).
            result if turn.cancel_by.is_some() => {
                Verdict { error: result.err(), ..Verdict::new(TurnStatus::Cancelled) }
            }
            Ok(answer) => cx
                .provider
                .verdict(&answer, turn)
                .unwrap_or_else(|| Verdict::of_stop(answer["stopReason"].text())),
            Err(error) => Verdict::of_error(cx, error, connected),
        };
        let completed = verdict.status == TurnStatus::Completed;
        if completed && !turn.questions.is_empty() {
            turn.stage = Stage::Asking;
            let form = block::form(mem::take(&mut turn.questions));
            session.messages.end_group();
            return self.ask_question(Some(id.clone()), None, form);
        }
        let plan =
            (completed && plans && !turn.reply.trim().is_empty()).then(|| turn.reply.clone());
        if turn.stop.as_deref() == Some("refusal") && verdict.status == TurnStatus::Refused {
            cx.warn(Some(id), "The agent refused; this prompt and what followed leave its context");
        }
        if let Some(error) = verdict.error.as_ref().filter(|_| verdict.needs_login) {
            self.ask_for_login(error.message.clone());
        }
        self.end_turn(id, verdict);
        if let Some(plan) = plan {
            self.offer_plan(id, plan);
        }
    }

    pub(crate) fn end_turn(&mut self, id: &SessionId, verdict: Verdict) {
        if let Some(session) = self.sessions.get_mut(id) {
            session.end_turn(&mut self.cx, verdict);
        }
    }

    /// The `cancel` act.
    pub(crate) fn cancel(&mut self, session: Option<&SessionId>) -> Result<(), Failure> {
        if session.is_none() {
            self.unplaced.clear();
            self.cancel_asks(|ask| ask.session.is_none());
        }
        let Some(id) = session.or(self.current.as_ref()).cloned() else { return Ok(()) };
        let session = self.sessions.get_mut(&id);
        session.ok_or_else(|| Failure::new(format!("Session `{id}` is not open")))?.queue.clear();
        self.cancel_turn(&id);
        self.cancel_asks(|ask| ask.session.as_ref() == Some(&id));
        Ok(())
    }

    /// The notification goes first: alone, a `cancelled` answer counts as a refusal (CURSOR-25).
    pub(crate) fn cancel_turn(&mut self, id: &SessionId) {
        let by = self.cx.after(self.cx.settings.timers.cancel);
        let Some(session) = self.sessions.get_mut(id) else { return };
        let running = |turn: &&mut Turn| turn.stage == Stage::Running && turn.cancel_by.is_none();
        let Some(turn) = session.live_turn().filter(running) else { return };
        turn.cancel_by = Some(by);
        let turn = turn.id;
        session.close_open_calls(&mut self.cx, Some(turn), Outcome::Unfinished);
        self.notify("session/cancel", json!({"sessionId": id}));
        self.cancel_asks(|ask| ask.session.as_ref() == Some(id));
    }

    /// Ends the turn on this side, and invents no stop reason (BUG-19).
    pub(crate) fn cancel_unanswered(&mut self, id: &SessionId) {
        self.stuck = true;
        let message = "The agent has not answered the cancel. If it stays silent, restart it.";
        self.cx.warn(Some(id), message);
        self.end_turn(id, Verdict::new(TurnStatus::Cancelled));
    }
}
