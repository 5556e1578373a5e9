//! An agent's text as rows that fit the screen and cannot drive it.

use std::path::Path;
use std::sync::LazyLock;

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use understudy_client::chat::{harmless, one_line};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// One row of the screen, or a line that is yet to be cut into rows.
pub type Row = Line<'static>;

pub const DIM: Style = Style::new().dim();
pub const BOLD: Style = Style::new().bold();

/// The style of a colour, which is no style under `NO_COLOR`.
pub fn tint(color: Color) -> Style {
    static PLAIN: LazyLock<bool> =
        LazyLock::new(|| std::env::var_os("NO_COLOR").is_some_and(|it| !it.is_empty()));
    if *PLAIN { Style::new() } else { Style::new().fg(color) }
}

/// The text with its tabs as spaces, and its other control characters, but for line feeds, as
/// symbols.
pub fn safe(text: &str) -> String {
    harmless(text).replace('\t', "    ")
}

/// Safe text on one line.
pub fn span(text: &str, style: Style) -> Span<'static> {
    Span::styled(one_line(&safe(text)), style)
}

/// A line of a command's output as a terminal would leave it: with no colour codes, and only the
/// last state of a progress bar.
pub fn output_line(line: &str) -> String {
    let last = line.trim_end_matches('\r').rsplit('\r').next().unwrap_or_default();
    safe(&strip_ansi_escapes::strip_str(last.replace('\t', "    ")))
}

/// A path from the workspace, if it is in there.
pub fn relative<'a>(path: &'a str, workspace: &str) -> &'a str {
    let within = Path::new(path).strip_prefix(workspace).ok().and_then(Path::to_str);
    within.filter(|rest| !rest.is_empty()).unwrap_or(path)
}

/// Safe text in rows, broken between words. The first row starts with `lead`, and the others with
/// as many spaces.
pub fn wrap(lead: Span<'static>, text: &str, style: Style, width: usize) -> Vec<Row> {
    let indent = Span::raw(" ".repeat(lead.width()));
    let leads = [lead].into_iter().chain(std::iter::repeat(indent.clone()));
    let text = safe(text);
    let rows = textwrap::wrap(&text, between_words(width.saturating_sub(indent.width())));
    let row = |(lead, row): (_, std::borrow::Cow<str>)| {
        Line::from(vec![lead, Span::styled(row.into_owned(), style)])
    };
    leads.zip(rows).map(row).collect()
}

pub fn between_words(width: usize) -> textwrap::Options<'static> {
    textwrap::Options::new(width.max(2)).word_splitter(textwrap::WordSplitter::NoHyphenation)
}

/// A line in rows that are broken at the edge, so that no space is lost. Later rows are indented.
pub fn fold(line: Row, width: usize, indent: usize) -> Vec<Row> {
    if line.width() <= width {
        return vec![line];
    }
    let indent = indent.min(width / 2);
    let (mut rows, mut row, mut used) = (Vec::new(), Line::default().style(line.style), 0);
    for span in &line.spans {
        let mut rest = &*span.content;
        loop {
            // At least one character fits, however narrow the screen.
            let (head, tail) = split(rest, width.max(indent + 2).saturating_sub(used));
            row.push_span(Span::styled(head.to_owned(), span.style));
            (used, rest) = (used + head.width(), tail);
            if rest.is_empty() {
                break;
            }
            let next = Line::raw(" ".repeat(indent)).style(line.style);
            rows.push(std::mem::replace(&mut row, next));
            used = indent;
        }
    }
    rows.push(row);
    rows
}

/// As much of a line as fits, with an ellipsis if that is not all.
pub fn clip(mut line: Row, width: usize) -> Row {
    if line.width() > width {
        let mut room = width.saturating_sub(1);
        for span in &mut line.spans {
            let (head, tail) = split(&span.content, room);
            room = if tail.is_empty() { room.saturating_sub(head.width()) } else { 0 };
            span.content = head.to_owned().into();
        }
        line.push_span(Span::styled("…", DIM));
    }
    line
}

/// The start of a text that fits these columns, and the rest.
fn split(text: &str, columns: usize) -> (&str, &str) {
    let mut used = 0;
    let end = text.char_indices().find(|(_, character)| {
        used += character.width().unwrap_or(0);
        used > columns
    });
    text.split_at(end.map_or(text.len(), |(at, _)| at))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(rows: Vec<Row>) -> Vec<String> {
        rows.iter().map(ToString::to_string).collect()
    }

    #[test]
    fn a_wide_character_is_never_cut_and_never_overflows() {
        let line = || Line::from(vec![Span::raw("ab"), Span::raw("日本語 x")]);
        assert_eq!(plain(fold(line(), 5, 1)), ["ab日", " 本語", "  x"]);
        assert_eq!(plain(fold(line(), 0, 9)), ["ab", "日", "本", "語", " x"]);
        assert_eq!(clip(line(), 6).to_string(), "ab日…");
    }

    #[test]
    fn output_loses_its_colours_and_its_overwritten_text() {
        assert_eq!(output_line("10%\r\x1b[32mok\x1b[0m\tdone\x1b]0;title\x07\r"), "ok    done");
    }
}
