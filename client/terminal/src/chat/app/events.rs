//! The client's events, as changes to what is shown.

use std::mem;
use std::time::Instant;

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use understudy_client::chat::{conclude, explain};
use understudy_client::{
    Event, Failure, Opened, Role, SessionId, SessionState, Source, TurnEnd, TurnStatus, Usage,
};

use super::{App, Session, Stage, Turn};
use crate::chat::{ask, editor, summary};
use crate::diff;
use crate::text::{BOLD, DIM, clip, fold, span, tint};

const LOG_LINES: usize = 200;

impl App {
    /// Takes the events that are there, and says whether there were any.
    pub fn take_events(&mut self) -> bool {
        let mut any = false;
        loop {
            while let Some(event) = self.client.try_event() {
                self.take_event(event);
                any = true;
            }
            if !self.send_held() {
                break;
            }
        }
        if self.client.is_over() && self.stage != Stage::Leaving {
            (self.stage, self.failed, self.pager) = (Stage::Leaving, true, None);
            self.client.finish();
        }
        if !self.client.has_prompts() {
            self.outbox.cancelling = false;
            if !self.outbox.awaits_login {
                let dropped = mem::take(&mut self.outbox.queued);
                self.report_unsent(dropped);
            }
        }
        any
    }

    fn take_event(&mut self, mut event: Event) {
        if let Event::Permission(permission) = &mut event {
            // Agents differ, and a habit of typing 1 must not allow something for good.
            permission.options.sort_by_key(|option| option.kind as u8);
        }
        if let Some((act, _)) = self.unattended.answer(&event) {
            return self.client.act(act);
        }
        let asked = self.asks.shown();
        let is_new = self.asks.follow(&event);
        self.show(event);
        if asked != self.asks.shown() {
            self.line.picked = None;
            self.line.ticked.clear();
        }
        if let Some(ask) = self.asks.current().filter(|_| is_new) {
            ask::introduce(ask, &mut self.transcript);
        }
    }

    fn show(&mut self, event: Event) {
        let width = self.size.width;
        let in_command = |name| self.outbox.commands.iter().any(|line| line.trim() == name);
        match event {
            Event::Text(chunk) => {
                // A loaded turn's prompt has been shown already.
                let loaded = self.session.turn.as_ref().is_some_and(|turn| turn.loaded);
                if !(chunk.hidden || chunk.role == Role::User && loaded) {
                    self.transcript.say(&chunk);
                }
            }
            Event::Done { act, error, .. } => self.act_done(&act, error),
            Event::Connected { agent, auth_methods, .. } => {
                self.offers.logins = auth_methods;
                if self.stage == Stage::Starting {
                    self.stage = Stage::Chatting;
                    self.agent = agent.name.unwrap_or(mem::take(&mut self.agent));
                    let title = format!("{} {}", self.agent, agent.version.unwrap_or_default());
                    let place = span(&format!(" in {}", self.cards.workspace), DIM);
                    self.transcript.add([Line::from(vec![span(title.trim_end(), BOLD), place])]);
                }
            }
            Event::AuthRequired { message, auth_methods } => {
                self.offers.logins = auth_methods;
                self.warn(&format!("The agent needs a login (/auth): {message}"));
                (self.failure, self.outbox.awaits_login) = (message, true);
                self.offer("/auth");
            }
            Event::SessionOpened { session, how } => self.session_opened(session, how),
            Event::SessionClosed { session } if self.session.id.as_ref() == Some(&session) => {
                (self.session, self.offers.state) = Default::default();
            }
            Event::Sessions { sessions } => {
                if sessions.is_empty() {
                    self.transcript.note("  ", "There are no earlier sessions here.", DIM);
                }
                self.offers.sessions = sessions;
                self.offer("/sessions");
            }
            Event::State { session, state } if self.session.id.as_ref() == Some(&session) => {
                if in_command("/model") {
                    let model = state.model.as_deref().unwrap_or("not reported");
                    self.transcript.note("  ", &format!("The model is {model}."), DIM);
                }
                self.state_changed(*state);
            }
            Event::TurnStarted { prompt, loaded, .. } => {
                if !loaded && self.outbox.queued.front() == Some(&prompt) {
                    self.outbox.queued.pop_front();
                }
                self.transcript.begin().note("> ", &prompt, editor::prompt_style());
                self.cards.begin_turn();
                self.failure.clear();
                self.session.turn =
                    Some(Turn { began: Instant::now(), loaded, changes: Vec::new() });
                (self.session.has_turns, self.session.suggestion) = (true, None);
            }
            Event::Retract { .. } => self.warn("The agent withdrew its last message."),
            Event::Content { block, .. } => {
                let uri = block["uri"].as_str().or(block["resource"]["uri"].as_str());
                let what = uri.or(block["mimeType"].as_str()).unwrap_or_default();
                let kind = block["type"].as_str().unwrap_or("content");
                self.transcript.add([clip(span(&format!("[{kind}] {what}"), DIM).into(), 2000)]);
            }
            Event::Tool { tool, .. } => {
                let card = self.cards.call(*tool, width);
                self.print(card);
            }
            Event::Question(set) => set.tool.iter().for_each(|call| self.cards.hide_question(call)),
            Event::Terminal { id, command, output: None, exit, .. } if in_command("/terminals") => {
                let state = exit.map_or("running".into(), |exit| exit.to_string());
                self.transcript.note("  ", &format!("{id} ({state}) {command}"), DIM);
                self.outbox.listed_terminals = true;
            }
            Event::Terminal { id, command, output, exit, .. } => {
                let card =
                    self.cards.terminal(&id, &command, &output.unwrap_or_default(), exit, width);
                self.print(card);
            }
            Event::Plan { entries, .. } => {
                let wanted = in_command("/plan");
                self.session.plan_is_news |= self.session.plan != entries && !entries.is_empty();
                self.session.plan = entries;
                if wanted || self.session.turn.is_none() && self.session.plan_is_news {
                    self.print_plan();
                }
            }
            Event::Usage { usage, derived, .. } => {
                if self.session.turn.is_none() && self.session.has_turns {
                    self.print_usage(&usage, derived.as_deref());
                }
                self.session.usage = *usage;
            }
            Event::Changes { changes, .. } => {
                let heading = |it: &understudy_client::diff::Revision| {
                    let mut row = diff::heading(&it.diff, &self.cards.workspace);
                    row.spans.insert(0, Span::styled("Changed ", DIM));
                    row
                };
                if let Some(turn) = &mut self.session.turn {
                    turn.changes = changes.iter().map(heading).collect();
                }
            }
            Event::TurnEnded(end) => self.turn_ended(&end),
            Event::Suggestion { text, .. } => {
                self.transcript.begin().note("Suggested follow-up: ", &text, DIM);
                self.session.suggestion = Some(text);
            }
            Event::Completions { items } => {
                self.line.completions.iter_mut().for_each(|it| it.clone_from(&items))
            }
            Event::Warning { message, .. } if !self.is_repeat(&message) => self.warn(&message),
            Event::Diagnostic { source: Source::Protocol, text } => {
                self.transcript.begin().note("· ", &text, DIM);
            }
            Event::Diagnostic { text, .. } => {
                self.log.drain(..self.log.len().saturating_sub(LOG_LINES - 1));
                self.log.push_back(text);
            }
            // Otherwise it is the client's own doing: the end, or a restart after a login.
            Event::Exited { exit, stderr }
                if self.client.is_over() && self.stage != Stage::Leaving =>
            {
                let stderr = stderr.map(|lines| format!(":\n{lines}")).unwrap_or_default();
                self.fail(format!("The agent exited with {exit}{stderr}"));
            }
            _ => {}
        }
    }

    fn act_done(&mut self, act: &str, error: Option<Failure>) {
        let cause = error.as_ref().map(explain);
        if let Some(opening) = self.outbox.opening.take_if(|opening| opening.name() == act) {
            return self.opening_done(&opening, cause);
        }
        match (act, cause) {
            ("complete", _) => {}
            ("answer" | "choose", cause) => self.answer_done(cause),
            ("input", cause) => self.command_done(cause),
            (act, Some(cause)) => {
                if act == "prompt" {
                    self.outbox.queued.pop_back();
                }
                self.fail(cause);
            }
            (_, None) => {}
        }
    }

    fn session_opened(&mut self, id: SessionId, how: Opened) {
        let before = mem::take(&mut self.session);
        let verb = match how {
            Opened::New if before.id.is_none() => None,
            Opened::New => Some("Started"),
            Opened::Loaded => Some("Loaded"),
            Opened::Resumed => Some("Resumed"),
        };
        if let Some(verb) = verb {
            self.transcript.begin().note("· ", &format!("{verb} the session {id}."), DIM);
        }
        // The history may go on after the session is open (GEMINI-32).
        let turn = before.turn.filter(|turn| turn.loaded);
        self.session =
            Session { id: Some(id), has_turns: how != Opened::New, turn, ..Session::default() };
        (self.offers.state, self.outbox.awaits_login) = (SessionState::default(), false);
    }

    fn state_changed(&mut self, state: SessionState) {
        let before = mem::replace(&mut self.offers.state, state);
        let state = &self.offers.state;
        let mut news = Vec::new();
        for (name, old, new) in
            [("mode", &before.mode, &state.mode), ("model", &before.model, &state.model)]
        {
            if let (Some(old), Some(new)) = (old, new)
                && old != new
            {
                news.push(format!("The {name} is now {new}."));
            }
        }
        if news.is_empty() {
            let was = |id| before.config.iter().find(|old| old.id == id).map(|old| &old.value);
            let changed = state
                .config
                .iter()
                .filter(|it| was(it.id.clone()).is_some_and(|old| *old != it.value));
            news.extend(changed.map(|it| format!("The option {} is now {}.", it.id, it.value)));
        }
        news.iter().for_each(|text| _ = self.transcript.note("· ", text, DIM));
        self.refresh_menu();
    }

    fn turn_ended(&mut self, end: &TurnEnd) {
        let open = self.cards.end_turn(self.size.width);
        self.print(open);
        if self.session.plan_is_news {
            self.print_plan();
        }
        let changes = self.session.turn.take().map(|turn| turn.changes).unwrap_or_default();
        self.transcript.begin().add(changes);
        self.session.usage_line.clear();
        self.print_usage(&end.usage, end.derived.as_ref());
        if let Some(conclusion) = conclude(end) {
            let color = if end.status == TurnStatus::Failed { Color::Red } else { Color::Yellow };
            self.transcript.note("! ", &conclusion, tint(color));
            self.failure = end.error.as_ref().map(explain).unwrap_or_default();
        }
    }

    fn print_plan(&mut self) {
        let rows = summary::plan(&self.session.plan, usize::MAX).into_iter();
        self.print(rows.flat_map(|row| fold(row, self.size.width, 6)).collect());
        self.session.plan_is_news = false;
    }

    fn print_usage(&mut self, reported: &Usage, derived: Option<&Usage>) {
        let line = summary::usage(reported, derived, self.size.width);
        if !line.is_empty() && line != self.session.usage_line {
            self.transcript.note("", &line, DIM);
            self.session.usage_line = line;
        }
    }

    fn print(&mut self, rows: Vec<Line<'static>>) {
        if !rows.is_empty() {
            self.transcript.begin().add(rows);
        }
    }

    /// Whether a message ends with the cause that was just shown.
    fn is_repeat(&self, message: &str) -> bool {
        !self.failure.is_empty() && message.ends_with(&self.failure)
    }

    pub(super) fn warn(&mut self, message: &str) {
        self.alert(message, tint(Color::Yellow));
    }

    pub(super) fn fail(&mut self, message: String) {
        if !self.is_repeat(&message) && !self.failure.ends_with(&message) {
            self.alert(&message, tint(Color::Red));
            self.failure = message;
        }
    }

    fn alert(&mut self, message: &str, style: Style) {
        self.transcript.begin().note("! ", message, style);
    }
}
