//! Something long, a screen at a time.

use ratatui::crossterm::event::{KeyCode, KeyEvent};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::text::Row;

pub struct Pager {
    pub rows: Vec<Row>,
    top: usize,
}

impl Pager {
    pub fn new(rows: Vec<Row>) -> Self {
        Self { rows, top: 0 }
    }

    pub fn scroll(&mut self, key: KeyEvent, height: usize) {
        let page = height.saturating_sub(1);
        let top = match key.code {
            KeyCode::Up | KeyCode::Char('k') => self.top.saturating_sub(1),
            KeyCode::Down | KeyCode::Enter | KeyCode::Char('j') => self.top + 1,
            KeyCode::PageUp | KeyCode::Char('b') => self.top.saturating_sub(page),
            KeyCode::PageDown | KeyCode::Char(' ' | 'f') => self.top + page,
            KeyCode::Home | KeyCode::Char('g') => 0,
            KeyCode::End | KeyCode::Char('G') => usize::MAX,
            _ => self.top,
        };
        self.top = top.min(self.rows.len().saturating_sub(page));
    }

    /// Exactly `height` rows.
    pub fn page(&self, height: usize) -> Vec<Row> {
        let mut rows: Vec<_> = self.rows.iter().skip(self.top).take(height - 1).cloned().collect();
        let (last, all) = (self.top + rows.len(), self.rows.len());
        rows.resize(height - 1, Line::default());
        let status = format!(" {last} of {all} rows · ↑ ↓ Space b g G scroll · q closes ");
        rows.push(Line::styled(status, Style::new().reversed()));
        rows
    }
}
