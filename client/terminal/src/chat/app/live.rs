//! The rows below the transcript, which each frame replaces.

use ratatui::style::Color;
use ratatui::text::{Line, Span};
use understudy_client::chat::Ask;

use super::{App, Stage, TICK};
use crate::chat::paint::Size;
use crate::chat::{ask, list, summary};
use crate::text::{BOLD, DIM, Row, clip, fold, output_line, span, tint};

const SPINNER: [&str; 10] = ["⠋", "⠙", "⠹", "⠸", "⠼", "⠴", "⠦", "⠧", "⠇", "⠏"];
const MENU_ROWS: usize = 9;
const PLAN_TASKS: usize = 5;
const QUEUED_ROWS: usize = 3;

impl App {
    pub fn resize(&mut self, size: Size) {
        let before = std::mem::replace(&mut self.size, size);
        self.transcript.width = size.width;
        if before.width != size.width && self.pager.is_some() {
            let rows = self.details();
            self.pager.iter_mut().for_each(|pager| pager.rows.clone_from(&rows));
        }
    }

    /// The whole screen, while the pager is open.
    pub fn page(&self) -> Option<Vec<Row>> {
        Some(self.pager.as_ref()?.page(self.size.height))
    }

    pub fn is_animated(&self) -> bool {
        let is_busy = self.activity().is_some() || self.cards.is_busy();
        is_busy && self.pager.is_none() && !self.asks.is_asking()
    }

    /// On a small screen, the line and the options come first, then the request, then the rest.
    pub fn live(&mut self) -> Vec<Row> {
        self.seen = self.asks.shown();
        let Size { width, height } = self.size;
        let height = height.saturating_sub(1).max(1);
        let mut below = vec![Line::styled("─".repeat(width), DIM)];
        below.extend(self.line.editor.rows(&self.hint(), width, (height / 3).max(1)));
        let menu = if self.lists_options() { Vec::new() } else { self.items() };
        below.extend(list::rows(&menu, self.line.picked, width, MENU_ROWS.min(height / 2)));
        below.extend(self.footer());

        let mut rows = self.transcript.unfinished();
        rows.extend(self.work());
        rows.extend(self.waiting(height.saturating_sub(below.len())));
        rows.extend(below);
        let hidden = rows.len().saturating_sub(height);
        rows.into_iter().skip(hidden).map(|row| clip(row, width)).collect()
    }

    /// What Ctrl-O shows.
    pub(super) fn details(&self) -> Vec<Row> {
        let width = self.size.width;
        if let Some(ask) = self.asks.current() {
            return ask::details(ask, &self.cards.workspace, width);
        }
        let mut rows = self.cards.details(width);
        if !self.log.is_empty() {
            rows.push(Line::styled("The agent's last stderr lines", BOLD));
            rows.extend(self.log.iter().flat_map(|line| fold(output_line(line).into(), width, 2)));
        }
        if rows.is_empty() {
            rows.push(Line::styled("The last turn made no calls, and stderr is empty.", DIM));
        }
        rows
    }

    fn work(&self) -> Vec<Row> {
        let ticks = self.epoch.elapsed().as_millis() / TICK.as_millis();
        let spinner =
            if self.asks.is_asking() { "•" } else { SPINNER[ticks as usize % SPINNER.len()] };
        let asked = match self.asks.current() {
            Some(Ask::Permission(permission)) => Some(&permission.tool.id),
            // A question is in the transcript, and nothing should part it from its options.
            Some(Ask::Questions(..)) => return Vec::new(),
            None => None,
        };
        let mut rows = self.cards.live(spinner, asked);
        if self.session.plan_is_news && !self.asks.is_asking() {
            rows.extend(summary::plan(&self.session.plan, PLAN_TASKS));
        }
        if let Some(activity) = self.activity().filter(|_| !self.asks.is_asking()) {
            let mark = Span::styled(format!("{spinner} "), tint(Color::Cyan));
            rows.push(Line::from(vec![mark, span(&activity, DIM)]));
        }
        let queued = self.outbox.queued.iter().chain(&self.outbox.held).take(QUEUED_ROWS);
        rows.extend(queued.map(|text| span(&format!("Queued: {text}"), DIM).into()));
        if !rows.is_empty() || !self.asks.is_asking() {
            rows.insert(0, Line::default());
        }
        rows
    }

    fn activity(&self) -> Option<String> {
        Some(match (self.stage, &self.session.turn) {
            (Stage::Starting, _) => format!("Starting {}", self.agent),
            (Stage::Leaving, _) => "Closing the agent".into(),
            _ if self.outbox.cancelling => "Cancelling".into(),
            (_, Some(turn)) if !turn.loaded => {
                format!("Working for {} s · Ctrl-C cancels", turn.began.elapsed().as_secs())
            }
            _ if self.outbox.opening.is_some() || self.client.has_prompts() => {
                "Opening the session".into()
            }
            _ => format!("Waiting for {}", self.outbox.commands.front()?),
        })
    }

    /// The request and the options of what waits, in at most `height` rows.
    fn waiting(&self, height: usize) -> Vec<Row> {
        let Some(ask) = self.asks.current() else { return Vec::new() };
        let width = self.size.width;
        let (items, picked) = match self.lists_options() {
            true => (self.items(), self.picked()),
            false => (ask::options(ask, "", &[]), None),
        };
        let options = list::rows(&items, picked, width, (height * 2 / 3).max(2));
        let Ask::Permission(permission) = ask else { return options };
        let room = height.saturating_sub(options.len() + 2);
        let request = ask::request(permission, &self.cards.workspace, width, room);
        [Line::default()]
            .into_iter()
            .chain(request)
            .chain([Line::default()])
            .chain(options)
            .collect()
    }

    fn hint(&self) -> String {
        match (self.asks.current(), &self.session.suggestion) {
            _ if !self.line.editor.is_empty() => {
                self.offers.hint(&self.line.editor.text()).unwrap_or_default().into()
            }
            (Some(ask), _) => ask::hint(ask),
            (None, Some(_)) => "Tab takes the suggestion".into(),
            (None, None) if self.session.has_turns => String::new(),
            (None, None) => "Type a message, / for commands, or /help".into(),
        }
    }

    fn footer(&self) -> Vec<Row> {
        let is_draft =
            self.asks.is_asking() && !self.is_answering() && self.line.begun_at.is_none();
        let notice = match &self.line.notice {
            Some(notice) => notice,
            None if is_draft => {
                "This is still your prompt. To answer, queue it (Enter) or clear it (Ctrl-U)."
            }
            None if self.can_open() && self.line.editor.text() == "/" => {
                "Tab opens a session, and adds the commands that it has."
            }
            None => {
                let state = &self.offers.state;
                let usage = summary::standing(&self.session.usage);
                let known = summary::dotted([state.mode.clone(), state.model.clone(), Some(usage)]);
                let named = summary::dotted([Some(self.agent.clone()), Some(known.clone())]);
                let fits = named.chars().count() <= self.size.width || known.is_empty();
                return vec![span(if fits { &named } else { &known }, DIM).into()];
            }
        };
        fold(span(notice, tint(Color::Yellow)).into(), self.size.width, 0)
            .into_iter()
            .take(3)
            .collect()
    }
}
