//! What the user enters, as acts, and what comes of them.

use ratatui::style::Style;
use understudy_client::chat::{Ask, explain};
use understudy_client::{Act, Event, OptionKind};

use super::{App, Stage};
use crate::chat::{editor, menu};
use crate::text::DIM;

impl App {
    /// Enter, with no item of a list picked.
    pub(super) fn submit(&mut self) {
        let text = self.line.editor.text();
        let (begun_at, asked) = (self.line.begun_at, self.asks.shown());
        let is_command = text.starts_with('/');
        if text.trim() == "/cancel" {
            self.clear_line();
            self.cancel();
        } else if begun_at != asked && (begun_at.is_some() || is_command) && !text.is_empty() {
            // Neither the next question nor the agent may get what was meant for something else.
            self.history.keep(&text);
            self.clear_line();
            self.line.notice =
                Some("Not sent, as what waits for you has changed. Ctrl-P recalls it.".into());
        } else if self.is_answering() && (!is_command || self.asks_question()) {
            self.answer(text);
        } else if !text.trim().is_empty() && !self.expand(&text) {
            self.history.add(&text);
            self.clear_line();
            self.outbox.held.push_back(text);
        }
    }

    /// Whether the line is for what waits, and not a prompt that was begun before that came.
    pub(super) fn is_answering(&self) -> bool {
        self.asks.is_asking()
            && (self.line.editor.is_empty() || self.line.begun_at == self.asks.shown())
    }

    pub(super) fn asks_question(&self) -> bool {
        matches!(self.asks.current(), Some(Ask::Questions(..)))
    }

    pub(super) fn answer(&mut self, text: String) {
        match self.asks.act(&text).map_err(|refusal| *refusal) {
            Ok(Some(act)) => {
                self.outbox.answer = self.words_for(&act, text);
                self.client.act(act);
            }
            Err(Event::Done { error, .. }) => self.line.notice = error.as_ref().map(explain),
            _ => {}
        }
    }

    /// Answers a question with these of its options.
    pub(super) fn answer_with(&mut self, labels: Vec<String>, many: bool) {
        self.outbox.answer = Some(labels.join(", "));
        let answer = if many { labels.into() } else { labels.concat().into() };
        self.asks.pick(answer).into_iter().for_each(|act| self.client.act(act));
    }

    /// What the transcript keeps of an answer. A call's card already tells of a plain yes or no.
    fn words_for(&self, act: &Act, text: String) -> Option<String> {
        let (Some(Ask::Permission(permission)), Act::Choose { option, .. }) =
            (self.asks.current(), act)
        else {
            return Some(text);
        };
        let chosen = permission.options.iter().find(|it| Some(&it.id) == option.as_ref())?;
        let is_plain = matches!(chosen.kind, OptionKind::AllowOnce | OptionKind::RejectOnce);
        (!is_plain || permission.plan.is_some()).then(|| chosen.name.clone())
    }

    /// A refused answer stays in the line, to be put right.
    pub(super) fn answer_done(&mut self, refusal: Option<String>) {
        let words = self.outbox.answer.take();
        if refusal.is_none() {
            words.iter().for_each(|words| _ = self.transcript.note("→ ", words, Style::new()));
            self.clear_line();
        }
        self.line.notice = refusal;
    }

    pub(super) fn decline(&mut self) {
        if let Some((id, _)) = self.asks.shown().filter(|_| self.asks_question()) {
            self.transcript.note("→ ", "Declined.", DIM);
            self.client.act(Act::Decline { id });
        }
    }

    /// Sends the next line, unless it has to wait for a session. Says whether it sent one.
    pub(super) fn send_held(&mut self) -> bool {
        let outbox = &mut self.outbox;
        // A command could be taken for the answer to a question, or be meant for the new session.
        let is_command = outbox.held.front().is_some_and(|text| text.starts_with('/'));
        let switching = outbox.commands.iter().any(|line| line.starts_with("/sessions "));
        if outbox.opening.is_some()
            || switching
            || self.stage == Stage::Leaving
            || is_command && self.asks_question()
        {
            return false;
        }
        let Some(text) = self.outbox.held.pop_front() else { return false };
        self.failure.clear();
        if self.offers.is_own(text.trim()) {
            self.own_command(text.trim());
        } else if self.offers.is_local(&text) {
            if !self.expand(&text) {
                self.transcript.begin().note("> ", &text, editor::prompt_style());
                self.outbox.commands.push_back(text.clone());
                self.client.act(Act::Input { session: None, text });
            }
        } else {
            if text.trim() == "/help" {
                self.help();
            }
            self.outbox.queued.push_back(text.clone());
            self.client.act(Act::prompt(text));
        }
        true
    }

    pub(super) fn command_done(&mut self, failure: Option<String>) {
        let line = self.outbox.commands.pop_front().unwrap_or_default();
        let name = line.split_whitespace().next().unwrap_or_default();
        let listed_terminals = std::mem::take(&mut self.outbox.listed_terminals);
        let news = match (name, failure, &self.session.id) {
            ("/sessions", Some(cause), Some(id)) if line.trim() != name => {
                return self.fail(format!("{cause}\nYou are still in the session {id}."));
            }
            (_, Some(cause), _) => return self.fail(cause),
            ("/auth", ..) => "Logged in.",
            ("/pending", ..) if !self.asks.is_asking() => "Nothing waits for you.",
            ("/terminals", ..) if !listed_terminals => "The agent has no terminals.",
            _ => return,
        };
        self.transcript.note("· ", news, DIM);
    }

    fn own_command(&mut self, name: &str) {
        match name {
            "/quit" => self.leave(),
            "/new" if self.client.has_prompts() => {
                self.line.notice = Some("Finish or cancel the turn first.".into());
            }
            "/new" => self.open(Act::NewSession),
            _ => self.help(),
        }
    }

    pub(super) fn help(&mut self) {
        self.transcript.begin().add(menu::help(self.size.width));
    }

    /// Opens a session. Until then, what the user enters is held.
    pub(super) fn open(&mut self, act: Act) {
        (self.outbox.opening, self.outbox.has_opened) = (Some(act.clone()), true);
        self.client.act(act);
    }

    pub(super) fn opening_done(&mut self, act: &Act, failure: Option<String>) {
        let Some(cause) = failure else { return self.refresh_menu() };
        let what = match act {
            Act::Load { session } | Act::Resume { session } => {
                self.outbox.has_opened = false;
                format!("{} the session {session}", act.name())
            }
            _ => "open a session".into(),
        };
        self.fail(format!("Cannot {what}: {cause}"));
        // They were meant for that session.
        let held = std::mem::take(&mut self.outbox.held);
        self.report_unsent(held);
    }

    pub(super) fn cancel(&mut self) {
        self.outbox.cancelling = true;
        self.outbox.awaits_login = false;
        self.outbox.queued.append(&mut self.outbox.held);
        self.client.act(Act::Cancel { session: None });
    }

    /// The first time, the agent gets to end by itself.
    pub(super) fn leave(&mut self) {
        if std::mem::replace(&mut self.stage, Stage::Leaving) != Stage::Chatting {
            return self.client.terminate();
        }
        if self.client.has_prompts() {
            self.client.act(Act::Cancel { session: None });
        }
        self.client.finish();
    }
}
