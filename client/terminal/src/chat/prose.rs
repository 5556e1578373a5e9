//! A streamed message as rows, with a light touch of Markdown: bold, headings, lists and code.

use std::mem;
use std::ops::Range;

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use crate::text::{BOLD, DIM, Row, between_words, safe, tint};

/// An unfinished line of more bytes than this is let go in pieces, so a frame's cost has a bound.
const LONGEST_HELD: usize = 1000;

#[derive(Clone)]
pub struct Prose {
    style: Style,
    /// What each row starts with.
    margin: &'static str,
    /// Safe text that is in no row yet.
    pending: String,
    in_code: bool,
    /// Blank lines, which wait for text to follow them. `None` before the first text.
    blanks: Option<usize>,
}

impl Prose {
    pub fn new(style: Style, margin: &'static str) -> Self {
        Self { style, margin, pending: String::new(), in_code: false, blanks: None }
    }

    pub fn push(&mut self, text: &str) {
        self.pending += &safe(text);
    }

    /// Takes the rows that later text cannot change.
    pub fn settle(&mut self, width: usize) -> Vec<Row> {
        let (pending, mut rows) = (mem::take(&mut self.pending), Vec::new());
        let mut lines = pending.split('\n');
        let mut rest = lines.next_back().unwrap_or_default();
        lines.for_each(|line| self.lay_out(line, width, &mut rows));
        if rest.len() > LONGEST_HELD {
            let room = width.saturating_sub(self.margin.chars().count());
            let last = breaks(rest, between_words(room)).pop().unwrap_or_default();
            let cut = if rest.len() - last.start > LONGEST_HELD { rest.len() } else { last.start };
            self.lay_out(rest[..cut].trim_end(), width, &mut rows);
            rest = &rest[cut..];
        }
        self.pending = rest.into();
        rows
    }

    /// The rows that are left, if the message ends here.
    pub fn finish(mut self, width: usize) -> Vec<Row> {
        self.pending.push('\n');
        self.settle(width)
    }

    fn lay_out(&mut self, line: &str, width: usize, rows: &mut Vec<Row>) {
        let margin = Span::styled(self.margin, DIM);
        let is_fence = line.trim_start().starts_with("```");
        self.in_code ^= is_fence;
        let is_code = is_fence || self.in_code;
        let (text, marks) = if is_code { (line.into(), Vec::new()) } else { read_marks(line) };
        if text.trim().is_empty() {
            self.blanks = self.blanks.map(|count| count + 1);
            return;
        }
        let blanks = self.blanks.replace(0).unwrap_or_default();
        rows.extend(std::iter::repeat_n(Line::from(margin.clone()), blanks));
        if is_code {
            // Unbroken, so that it can be copied.
            let style = if is_fence { DIM } else { self.style.patch(tint(Color::Cyan)) };
            return rows.push(Line::from(vec![margin, Span::styled(text, style)]));
        }
        let is_heading = text.starts_with('#') && text.trim_start_matches('#').starts_with(' ');
        let style = if is_heading { self.style.patch(BOLD) } else { self.style };
        let indent = " ".repeat(hanging_indent(&text).min(width / 2));
        // An address that is longer than a row stays whole too.
        let options = between_words(width.saturating_sub(margin.width())).break_words(false);
        let mut marks = marks.iter().peekable();
        for (index, part) in breaks(&text, options.subsequent_indent(&indent)).iter().enumerate() {
            let lead = if index > 0 { indent.clone() } else { String::new() };
            let (mut row, mut at) = (Line::from(vec![margin.clone(), lead.into()]), part.start);
            while at < part.end {
                while marks.next_if(|(range, _)| range.end <= at).is_some() {}
                let (end, style) = match marks.peek() {
                    Some((range, mark)) if range.start <= at => (range.end, style.patch(*mark)),
                    Some((range, _)) => (range.start, style),
                    None => (part.end, style),
                };
                row.push_span(Span::styled(text[at..end.min(part.end)].to_owned(), style));
                at = end;
            }
            rows.push(row);
        }
    }
}

/// The part of a line that goes on each row.
fn breaks(line: &str, options: textwrap::Options) -> Vec<Range<usize>> {
    let (indent, mut end) = (options.subsequent_indent, 0);
    let rows = textwrap::wrap(line, options);
    let part = |(index, row): (usize, &std::borrow::Cow<str>)| {
        let row = if index > 0 { row.strip_prefix(indent).unwrap_or(row) } else { row };
        let start = end + line[end..].find(row).unwrap_or_default();
        end = start + row.len();
        start..end
    };
    rows.iter().enumerate().map(part).collect()
}

/// The columns ahead of the text of a list's item.
fn hanging_indent(line: &str) -> usize {
    let item = line.trim_start_matches(' ');
    let (mark, _) = item.split_once(' ').unwrap_or_default();
    let is_mark = matches!(mark, "-" | "*")
        || mark.strip_suffix('.').is_some_and(|number| number.parse::<u16>().is_ok());
    line.len() - item.len() + if is_mark { mark.len() + 1 } else { 0 }
}

/// The line without the stars of its bold parts, and where those and its code are. Stars go only
/// around whole words, so `src/**/a/**` and `2 ** 3` keep theirs.
fn read_marks(line: &str) -> (String, Vec<(Range<usize>, Style)>) {
    let (mut text, mut marks, mut rest) = (String::with_capacity(line.len()), Vec::new(), line);
    while let Some(at) = rest.find(['`', '*']) {
        text += &rest[..at];
        rest = &rest[at..];
        let starts_word = text.chars().next_back().is_none_or(|before| " (\"".contains(before));
        let code = rest.strip_prefix('`').and_then(|code| code.split_once('`'));
        let bold =
            rest.strip_prefix("**").filter(|_| starts_word).and_then(|it| it.split_once("**"));
        let bold = bold.filter(|(inside, after)| {
            inside.trim() == *inside
                && after.chars().next().is_none_or(|it| " .,:;!?)\"".contains(it))
        });
        let (inside, after, style) = match (code, bold) {
            (Some((inside, after)), _) => (&rest[..inside.len() + 2], after, tint(Color::Cyan)),
            (_, Some((inside, after))) => (inside, after, BOLD),
            _ => (&rest[..1], &rest[1..], Style::new()),
        };
        marks.push((text.len()..text.len() + inside.len(), style));
        text += inside;
        rest = after;
    }
    (text + rest, marks)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn streamed(text: &str, chunk: usize, width: usize) -> Vec<String> {
        let (mut prose, mut rows) = (Prose::new(Style::new(), ""), Vec::new());
        for piece in text.chars().collect::<Vec<_>>().chunks(chunk) {
            prose.push(&piece.iter().collect::<String>());
            rows.extend(prose.settle(width));
        }
        rows.into_iter().chain(prose.finish(width)).map(|row| row.to_string()).collect()
    }

    #[test]
    fn the_rows_do_not_depend_on_the_chunks() {
        let text = "\n**Né** here: `a **b**`\n\n- one two three four five\nsrc/**/a/** 2 ** 3 ** 4\n\
                    ```\n  **x** is a long line of code\n```\n\n";
        let rows = [
            "Né here: `a **b**`",
            "",
            "- one two three four",
            "  five",
            "src/**/a/** 2 ** 3",
            "** 4",
            "```",
            "  **x** is a long line of code",
            "```",
        ];
        for chunk in [1, 2, 7, 1000] {
            assert_eq!(streamed(text, chunk, 20), rows);
        }
    }

    #[test]
    fn a_line_without_an_end_loses_nothing() {
        for text in ["word ".repeat(2000), "語".repeat(5000)] {
            let rows = streamed(&text, 13, 40);
            assert_eq!(rows.concat().replace(' ', ""), text.replace(' ', ""));
        }
    }
}
