//! Keys and pastes, and the lists that they move through.

use ratatui::crossterm::event::{Event as Input, KeyCode, KeyEvent, KeyModifiers};
use understudy_client::Act;

use super::{App, Stage};
use crate::chat::ask;
use crate::chat::list::{self, Item};
use crate::chat::menu::Offers;
use crate::chat::pager::Pager;

impl App {
    pub fn input(&mut self, input: Input) {
        match input {
            Input::Key(key) if self.pager.is_some() => self.pager_key(key),
            Input::Key(key) => self.key(key),
            Input::Paste(text) if self.pager.is_none() => {
                self.edit(|app| app.line.editor.insert(&text))
            }
            _ => {}
        }
    }

    fn pager_key(&mut self, key: KeyEvent) {
        match (key.code, key.modifiers) {
            (KeyCode::Esc | KeyCode::Char('q'), _)
            | (KeyCode::Char('o' | 'c'), KeyModifiers::CONTROL) => {
                self.pager = None;
            }
            _ => self.pager.iter_mut().for_each(|pager| pager.scroll(key, self.size.height)),
        }
    }

    fn key(&mut self, key: KeyEvent) {
        use KeyCode::{BackTab, Char, Down, Enter, Esc, F, Tab, Up};
        const CONTROL: KeyModifiers = KeyModifiers::CONTROL;
        const NONE: KeyModifiers = KeyModifiers::NONE;

        let about_to_leave = std::mem::take(&mut self.line.about_to_leave);
        self.line.notice = None;
        match (key.code, key.modifiers) {
            (Char('c'), CONTROL) => self.interrupt(about_to_leave),
            (Char('d'), CONTROL) if self.line.editor.is_empty() => self.leave(),
            (Char('o'), CONTROL) => self.pager = Some(Pager::new(self.details())),
            (Char('x'), CONTROL) => self.decline(),
            (Char('p' | 'n'), CONTROL) => self.recall(key.code == Char('n')),
            (F(1), _) => self.help(),
            (Enter, NONE) => self.enter(),
            (Enter, _) | (Char('j'), CONTROL) => self.edit(|app| app.line.editor.insert("\n")),
            (Tab, _) => self.tab(),
            // A command that waits for its value goes with its list.
            (Esc, _)
                if !self.lists_options()
                    && !self.offers.arguments(&self.line.editor.text()).is_empty() =>
            {
                self.clear_line()
            }
            (Esc, _) => (self.line.completions, self.line.picked) = (None, None),
            (Up | Down | BackTab, _) if !self.items().is_empty() => {
                self.line.picked = list::step(self.picked(), key.code == Down, self.items().len());
            }
            (Up | Down, _) if self.line.editor.is_at_edge(key.code == Down) => {
                self.recall(key.code == Down)
            }
            (Char(' '), NONE) if self.takes_many() && self.line.picked.is_some() => self.tick(),
            _ => self.edit(|app| app.line.editor.key(key)),
        }
    }

    /// Ctrl-C. It takes two more to leave, so that an impatient cancel keeps the session.
    fn interrupt(&mut self, about_to_leave: bool) {
        let is_busy = self.client.has_prompts() || self.asks.is_asking();
        if about_to_leave || self.stage != Stage::Chatting {
            self.leave();
        } else if is_busy && !self.outbox.cancelling {
            self.cancel();
        } else if self.line.editor.is_empty() {
            self.line.notice = Some("Ctrl-C again, or Ctrl-D, leaves.".into());
            self.line.about_to_leave = true;
        } else {
            self.history.keep(&self.line.editor.text());
            self.clear_line();
        }
    }

    fn enter(&mut self) {
        let item = self.line.picked.and_then(|at| self.items().into_iter().nth(at));
        let many = self.takes_many();
        match item {
            _ if many
                && !self.line.ticked.is_empty()
                && (item.is_some() || self.line.editor.is_empty()) =>
            {
                self.answer_with(self.line.ticked.clone(), true);
            }
            None => self.submit(),
            Some(item) if !self.lists_options() => {
                // A value finishes its command; a command or a path may be followed by more.
                let is_value = self.line.editor.text().starts_with('/')
                    && !item.value.starts_with(['/', '@', '.']);
                self.accept(&item);
                if is_value && self.items().is_empty() {
                    self.submit();
                }
            }
            Some(item) if !self.asks_question() => {
                let typed = self.line.editor.text();
                let reason = typed.trim_start_matches(|it: char| it.is_ascii_digit()).trim();
                self.answer(format!("{} {reason}", item.value));
            }
            Some(item) if item.value == "/cancel" => {
                self.clear_line();
                self.cancel();
            }
            Some(item) => self.answer_with(vec![item.value], many),
        }
    }

    fn tab(&mut self) {
        let items = self.items();
        match items.get(self.line.picked.unwrap_or(0)) {
            // Its options are numbered already.
            Some(_) if self.lists_options() && !self.asks_question() => {}
            Some(item) if self.lists_options() => self.edit(|app| app.line.editor.set(&item.value)),
            Some(_) if self.line.editor.text() == "/" && self.can_open() => {
                self.open(Act::NewSession)
            }
            Some(item) => self.accept(item),
            None if self.line.editor.is_empty() => {
                let suggestion = self.session.suggestion.clone().unwrap_or_default();
                self.edit(|app| app.line.editor.set(&suggestion));
            }
            None => self.open_menu(),
        }
    }

    /// Puts a menu's item in the place of the last word.
    fn accept(&mut self, item: &Item) {
        let text = self.line.editor.text();
        let start = text.trim_end_matches(|character: char| !character.is_whitespace());
        let space = if item.value.ends_with('/') { "" } else { " " };
        self.edit(|app| app.line.editor.set(&format!("{start}{}{space}", item.value)));
    }

    fn tick(&mut self) {
        let Some(item) = self.line.picked.and_then(|at| self.items().into_iter().nth(at)) else {
            return;
        };
        match self.line.ticked.iter().position(|label| *label == item.value) {
            Some(at) => _ = self.line.ticked.remove(at),
            None => self.line.ticked.push(item.value),
        }
    }

    fn recall(&mut self, down: bool) {
        if let Some(text) = self.history.step(down, self.line.editor.text()) {
            self.line.editor.set(&text);
            (self.line.begun_at, self.line.completions, self.line.picked) =
                (self.asks.shown(), None, None);
        }
    }

    fn edit(&mut self, change: impl FnOnce(&mut Self)) {
        let before = self.line.editor.text();
        change(self);
        if before.is_empty() {
            self.line.begun_at = self.asks.shown();
        }
        let text = self.line.editor.text();
        if text != before {
            if Offers::needs_session(&text) && self.can_open() {
                self.open(Act::NewSession);
            }
            self.open_menu();
        }
    }

    /// Whether no session is open or has been tried for, so the agent has listed nothing yet.
    pub(super) fn can_open(&self) -> bool {
        let Self { session, outbox, asks, .. } = self;
        session.id.is_none() && !outbox.has_opened && outbox.queued.is_empty() && !asks.is_asking()
    }

    pub(super) fn clear_line(&mut self) {
        self.line = Default::default();
    }

    /// Puts a command into the empty line, with the list of its values.
    pub(super) fn offer(&mut self, command: &str) {
        if self.line.editor.is_empty() {
            self.expand(command);
        }
    }

    /// Lists the values of a command that was entered without one, and says whether it did.
    pub(super) fn expand(&mut self, command: &str) -> bool {
        let typed = self.line.editor.text();
        // Entering `/sessions` fetches the list anew.
        let is_listing = command.trim() == "/sessions" && self.outbox.commands.is_empty();
        let expands = !is_listing
            && (typed.is_empty() || typed == command)
            && !self.offers.arguments(command).is_empty();
        if expands {
            self.edit(|app| app.line.editor.set(&format!("{} ", command.trim_end())));
            self.open_menu();
        }
        expands
    }

    fn open_menu(&mut self) {
        (self.line.completions, self.line.picked) = (Some(Vec::new()), None);
        self.refresh_menu();
    }

    pub(super) fn refresh_menu(&mut self) {
        let text = self.line.editor.text();
        let word = text.rsplit(char::is_whitespace).next().unwrap_or_default();
        let completes = word.starts_with(['/', '@', '.']) && !self.asks_question();
        if completes && self.line.completions.is_some() && self.stage == Stage::Chatting {
            self.client.act(Act::Complete { session: None, text });
        }
    }

    /// Whether the list is the options of what waits, and not a menu.
    pub(super) fn lists_options(&self) -> bool {
        self.is_answering() && (self.asks_question() || !self.line.editor.text().starts_with('/'))
    }

    /// The list that the arrow keys move through.
    pub(super) fn items(&self) -> Vec<Item> {
        let text = self.line.editor.text();
        match (self.asks.current(), &self.line.completions) {
            (Some(ask), _) if self.lists_options() => ask::options(ask, &text, &self.line.ticked),
            (_, Some(completions)) => self.offers.menu(&text, completions),
            _ => Vec::new(),
        }
    }

    /// The item to mark: the one picked, or the permission's option whose number is typed.
    pub(super) fn picked(&self) -> Option<usize> {
        let text = self.line.editor.text();
        let number =
            text.split(' ').next().and_then(|word| word.parse::<usize>().ok()?.checked_sub(1));
        self.line.picked.or(number.filter(|_| self.lists_options() && !self.asks_question()))
    }

    fn takes_many(&self) -> bool {
        self.is_answering()
            && self.asks.current().and_then(|ask| ask.question()).is_some_and(|it| it.multiple)
    }
}
