//! A table with a selected row, which scrolls both ways.

use ratatui::crossterm::event::KeyCode;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::text::{BOLD, Row, clip, span};

/// How many characters of a text a cell has.
const EXCERPT: usize = 160;
const GAP: usize = 2;
/// The width of an elastic column when room is short, and of any other at most.
const SQUEEZED: usize = 14;
const WIDEST: usize = 40;

#[derive(Clone, Copy)]
pub struct Column {
    pub name: &'static str,
    is_number: bool,
    /// It takes what room the others leave.
    is_elastic: bool,
}

impl Column {
    pub const fn text(name: &'static str) -> Self {
        Self { name, is_number: false, is_elastic: false }
    }

    pub const fn number(name: &'static str) -> Self {
        Self { is_number: true, ..Self::text(name) }
    }

    pub const fn elastic(name: &'static str) -> Self {
        Self { is_elastic: true, ..Self::text(name) }
    }
}

/// The start of a text, on one line.
pub fn excerpt(text: &str) -> String {
    let mut characters = text.split_whitespace().flat_map(|word| " ".chars().chain(word.chars()));
    let mut excerpt: String = characters.by_ref().skip(1).take(EXCERPT).collect();
    excerpt.extend(characters.next().map(|_| '…'));
    excerpt
}

/// Where a key leads from `at`, among the positions up to `last`.
pub fn step(at: usize, last: usize, page: usize, key: KeyCode) -> usize {
    let to = match key {
        KeyCode::Up | KeyCode::Char('k') => at.saturating_sub(1),
        KeyCode::Down | KeyCode::Char('j') => at + 1,
        KeyCode::PageUp | KeyCode::Char('b') => at.saturating_sub(page),
        KeyCode::PageDown | KeyCode::Char(' ') => at + page,
        KeyCode::Home | KeyCode::Char('g') => 0,
        KeyCode::End | KeyCode::Char('G') => last,
        _ => at,
    };
    to.min(last)
}

pub struct Sheet {
    columns: &'static [Column],
    pub rows: Vec<Vec<String>>,
    /// What each column would like.
    widths: Vec<usize>,
    pub selected: usize,
    top: usize,
    /// How many columns have been scrolled out after the first two, which stay.
    skipped: usize,
    /// As it was drawn last: how many rows fitted, and whether columns were left over.
    page: usize,
    pub has_more_columns: bool,
}

impl Sheet {
    pub fn new(columns: &'static [Column], rows: Vec<Vec<String>>) -> Self {
        let mut sheet = Self {
            columns,
            rows: Vec::new(),
            widths: Vec::new(),
            selected: 0,
            top: 0,
            skipped: 0,
            page: 1,
            has_more_columns: false,
        };
        sheet.fill(rows);
        sheet
    }

    /// Replaces the rows, and keeps the place.
    pub fn fill(&mut self, rows: Vec<Vec<String>>) {
        let width = |(at, column): (usize, &Column)| {
            let cells = rows.iter().filter_map(|row| row.get(at)).map(|cell| cell.width());
            let widest = cells.fold(column.name.len(), usize::max);
            if column.is_elastic { widest } else { widest.min(WIDEST) }
        };
        self.widths = self.columns.iter().enumerate().map(width).collect();
        self.rows = rows;
        self.selected = self.selected.min(self.last());
    }

    pub fn last(&self) -> usize {
        self.rows.len().saturating_sub(1)
    }

    pub fn press(&mut self, key: KeyCode) {
        match key {
            KeyCode::Left | KeyCode::Char('h') => self.skipped = self.skipped.saturating_sub(1),
            KeyCode::Right | KeyCode::Char('l') if self.has_more_columns => self.skipped += 1,
            key => self.selected = step(self.selected, self.last(), self.page, key),
        }
    }

    /// The heading, and the rows around the selected one: `height` rows in all.
    pub fn draw(&mut self, width: usize, height: usize) -> Vec<Row> {
        self.page = height.saturating_sub(1).max(1);
        let lowest = self.rows.len().saturating_sub(self.page);
        self.top = self
            .top
            .min(lowest)
            .clamp((self.selected + 1).saturating_sub(self.page), self.selected);
        let layout = self.layout(width);
        let row = |cell: &dyn Fn(usize) -> String, style: Style| {
            let mut row = Line::default().style(style);
            for &(at, width) in &layout {
                let cell = clip(span(&cell(at), Style::new()).into(), width);
                let padding = width.saturating_sub(cell.width());
                let before = if self.columns[at].is_number { padding } else { 0 };
                row.push_span(Span::raw(" ".repeat(before)));
                row.spans.extend(cell.spans);
                row.push_span(Span::raw(" ".repeat(padding - before + GAP)));
            }
            row
        };
        let mut drawn = vec![row(&|at| self.columns[at].name.into(), BOLD)];
        for (number, cells) in self.rows.iter().enumerate().skip(self.top).take(self.page) {
            let style =
                if number == self.selected { Style::new().reversed() } else { Style::new() };
            drawn.push(row(&|at| cells.get(at).cloned().unwrap_or_default(), style));
        }
        drawn.resize(height, Line::default());
        drawn
    }

    /// The columns that fit, with their widths. A number is never cut: its column is left out.
    fn layout(&mut self, width: usize) -> Vec<(usize, usize)> {
        let (mut layout, mut room) = (Vec::new(), width + GAP);
        self.has_more_columns = false;
        for at in (0..self.columns.len()).filter(|at| !(2..2 + self.skipped).contains(at)) {
            let most = if self.columns[at].is_elastic { SQUEEZED } else { WIDEST };
            let least = self.widths[at].min(most);
            if least + GAP > room && at >= 2 {
                self.has_more_columns = true;
                break;
            }
            layout.push((at, least));
            room = room.saturating_sub(least + GAP);
        }
        let wants_more = |(at, width): &(usize, usize)| *width < self.widths[*at];
        while room > 0
            && let Some((_, width)) =
                layout.iter_mut().filter(|it| wants_more(it)).min_by_key(|it| it.1)
        {
            (*width, room) = (*width + 1, room - 1);
        }
        layout
    }
}
