//! What is finished, on its way to the scrollback.

use std::mem;

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use understudy_client::{MessageId, Role, Text};

use super::prose::Prose;
use crate::text::{DIM, Row, between_words, fold, safe};

#[derive(Default)]
pub struct Transcript {
    pub width: usize,
    rows: Vec<Row>,
    /// The message that is being streamed.
    open: Option<(MessageId, Prose)>,
    /// A blank row goes ahead of the next one.
    gap: bool,
    /// Bytes of messages since the rows were last taken.
    said: usize,
}

impl Transcript {
    pub fn new(width: usize) -> Self {
        Self { width, ..Self::default() }
    }

    pub fn say(&mut self, chunk: &Text) {
        if self.open.as_ref().is_none_or(|(message, _)| *message != chunk.message) {
            self.begin();
            let prose = match (chunk.role, &chunk.parent) {
                (_, Some(_)) => Prose::new(DIM, "  ┆ "),
                (Role::Thought, _) => Prose::new(DIM.italic(), "┆ "),
                (Role::User, _) => Prose::new(Style::new(), "> "),
                (Role::Agent, _) => Prose::new(Style::new(), ""),
            };
            self.open = Some((chunk.message, prose));
        }
        self.said += chunk.text.len();
        self.open.iter_mut().for_each(|(_, prose)| prose.push(&chunk.text));
    }

    /// Starts a paragraph.
    pub fn begin(&mut self) -> &mut Self {
        self.end_message();
        self.gap = true;
        self
    }

    pub fn add(&mut self, rows: impl IntoIterator<Item = Row>) -> &mut Self {
        self.end_message();
        self.append(rows);
        self
    }

    /// Adds any text after a mark. A long address stays whole, so that it can be opened.
    pub fn note(&mut self, mark: &'static str, text: &str, style: Style) -> &mut Self {
        let (text, indent) = (safe(text.trim_end()), " ".repeat(mark.chars().count()));
        let options = between_words(self.width).break_words(false);
        let rows = textwrap::wrap(&text, options.initial_indent(mark).subsequent_indent(&indent));
        self.add(rows.into_iter().map(|row| Line::from(Span::styled(row.into_owned(), style))))
    }

    pub fn end_message(&mut self) {
        if let Some((_, prose)) = self.open.take() {
            self.append(prose.finish(self.width));
            self.gap = true;
        }
    }

    /// The end of the open message, which may still change.
    pub fn unfinished(&mut self) -> Vec<Row> {
        let Some((_, prose)) = &mut self.open else { return Vec::new() };
        let (settled, rest) = (prose.settle(self.width), prose.clone().finish(self.width));
        self.append(settled);
        let gap = (self.gap && !rest.is_empty()).then(Line::default);
        gap.into_iter().chain(rest).flat_map(|row| fold(row, self.width, 0)).collect()
    }

    pub fn take(&mut self) -> Vec<Row> {
        self.said = 0;
        mem::take(&mut self.rows)
    }

    /// Roughly how many bytes wait to be taken.
    pub fn backlog(&self) -> usize {
        self.said + self.rows.len() * self.width
    }

    fn append(&mut self, rows: impl IntoIterator<Item = Row>) {
        for row in rows {
            self.rows.extend(mem::take(&mut self.gap).then(Line::default));
            self.rows.push(row);
        }
    }
}
