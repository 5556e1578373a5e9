//! A file's diff as coloured lines. They are made as they are taken, so showing the start of a huge
//! diff costs little.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use understudy_client::diff::{Change, Diff, Hunk};

use crate::text::{BOLD, DIM, Row, relative, span, tint};

/// The path, what happened to the file, and how many lines came and went.
pub fn heading(diff: &Diff, workspace: &str) -> Row {
    let count = |sign| {
        diff.hunks.iter().flat_map(|hunk| &hunk.lines).filter(|it| it.starts_with(sign)).count()
    };
    let change = match diff.change {
        Change::Added => " (new)",
        Change::Modified => "",
        Change::Deleted => " (deleted)",
    };
    Line::from(vec![
        span(relative(&diff.path, workspace), BOLD),
        Span::raw(change),
        Span::styled(format!(" +{}", count('+')), tint(Color::Green)),
        Span::styled(format!(" -{}", count('-')), tint(Color::Red)),
    ])
}

/// Each line with its number and sign, and a `⋮` between hunks.
pub fn lines(diff: &Diff) -> impl Iterator<Item = Row> {
    let digits = digits(diff);
    // Some agents send only the fragment that changes, which has no line end on either side.
    let ends = |text: &str| text.ends_with('\n');
    let end_changes = diff.old.as_deref().is_some_and(|old| ends(old) != ends(&diff.new));
    diff.hunks.iter().enumerate().flat_map(move |(index, hunk)| {
        let gap = (index > 0).then(|| Line::styled(format!("{:>digits$}", "⋮"), DIM));
        gap.into_iter().chain(hunk_lines(hunk, digits, end_changes))
    })
}

/// How many lines [`lines`] gives.
pub fn length(diff: &Diff) -> usize {
    diff.hunks.iter().map(|hunk| hunk.lines.len() + 1).sum::<usize>().saturating_sub(1)
}

/// The columns ahead of a line's text.
pub fn gutter(diff: &Diff) -> usize {
    digits(diff) + 2
}

fn digits(diff: &Diff) -> usize {
    let end = |hunk: &Hunk| hunk.old_start.max(hunk.new_start) + hunk.lines.len();
    diff.hunks.last().map_or(0, end).to_string().len()
}

fn hunk_lines(hunk: &Hunk, digits: usize, end_changes: bool) -> impl Iterator<Item = Row> {
    let (mut old, mut new) = (hunk.old_start, hunk.new_start);
    hunk.lines.iter().map(move |line| {
        let (number, style) = match line.as_bytes().first() {
            Some(b'-') => (old, tint(Color::Red)),
            Some(b'+') => (new, tint(Color::Green)),
            _ => (new, Style::new()),
        };
        old += usize::from(!line.starts_with('+'));
        new += usize::from(!line.starts_with('-'));
        // A change of nothing but the line end has to show.
        let end = match line.strip_suffix('\n') {
            _ if line.starts_with(' ') => "",
            Some(text) if text.ends_with('\r') => "␍",
            None if end_changes => " (no line end)",
            _ => "",
        };
        Line::from(vec![
            Span::styled(format!("{number:>digits$} "), DIM),
            span(line.strip_suffix('\n').unwrap_or(line), style),
            Span::styled(end, DIM),
        ])
    })
}
