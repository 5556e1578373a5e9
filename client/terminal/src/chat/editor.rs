//! The user's line, which can be many lines.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui_textarea::{CursorMove, DataCursor, TextArea};

use crate::text::{BOLD, DIM, Row, clip, fold, span, tint};

const CURSOR: Style = Style::new().reversed();

/// The text area does the editing. It is drawn here, since it would pass on a paste's control
/// characters, and cannot say how many rows it needs.
#[derive(Default)]
pub struct Editor(TextArea<'static>);

impl Editor {
    pub fn text(&self) -> String {
        self.0.lines().join("\n")
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn set(&mut self, text: &str) {
        self.0 = TextArea::new(text.split('\n').map(Into::into).collect());
        self.0.move_cursor(CursorMove::Bottom);
        self.0.move_cursor(CursorMove::End);
    }

    /// Terminals paste a line end as a carriage return.
    pub fn insert(&mut self, text: &str) {
        self.0.insert_str(text.replace("\r\n", "\n").replace('\r', "\n"));
    }

    pub fn key(&mut self, key: KeyEvent) {
        // As in a shell, where the text area would differ. No selection is drawn, so none is begun.
        match (key.code, key.modifiers) {
            (KeyCode::Char('u'), KeyModifiers::CONTROL) => self.0.delete_line_by_head(),
            (KeyCode::Char('_' | '7'), KeyModifiers::CONTROL) => self.0.undo(),
            (code, modifiers) => self.0.input(KeyEvent::new(code, modifiers)),
        };
        self.0.cancel_selection();
    }

    /// Whether an arrow key would leave the text.
    pub fn is_at_edge(&self, down: bool) -> bool {
        self.0.cursor().0 == if down { self.0.lines().len() - 1 } else { 0 }
    }

    /// At most `height` rows around the cursor, with a hint after the text.
    pub fn rows(&self, hint: &str, width: usize, height: usize) -> Vec<Row> {
        let DataCursor(row, column) = self.0.cursor();
        let lines = self.0.lines().iter().enumerate();
        let (mut rows, mut cursor) = (Vec::new(), 0);
        for (index, line) in lines.skip(row.saturating_sub(height)).take(2 * height + 1) {
            let mut spans =
                vec![Span::styled(if index == 0 { "> " } else { "  " }, prompt_style())];
            if index == row {
                let at = line.char_indices().nth(column).map_or(line.len(), |(at, _)| at);
                let mut after = line[at..].chars();
                let under = after.next().unwrap_or(' ').to_string();
                spans.extend([span(&line[..at], Style::new()), span(&under, CURSOR)]);
                cursor = rows.len() + fold(Line::from(spans.clone()), width, 2).len();
                spans.push(span(after.as_str(), Style::new()));
                let room = width.saturating_sub(spans.iter().map(Span::width).sum());
                spans.extend(clip(span(hint, DIM).into(), room.max(1)).spans);
            } else {
                spans.push(span(line, Style::new()));
            }
            rows.extend(fold(Line::from(spans), width, 2));
        }
        rows.into_iter().skip(cursor.saturating_sub(height)).take(height).collect()
    }
}

pub fn prompt_style() -> Style {
    tint(Color::Cyan).patch(BOLD)
}
