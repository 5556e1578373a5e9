//! A list to pick from with the arrow keys. Nothing is picked at first, so a stray Enter chooses
//! nothing.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use crate::text::{BOLD, DIM, Row, fold, span, tint};

#[derive(Clone, Default)]
pub struct Item {
    /// What picking it gives.
    pub value: String,
    pub label: String,
    pub about: String,
}

/// The place after an arrow key.
pub fn step(place: Option<usize>, down: bool, length: usize) -> Option<usize> {
    let last = length.checked_sub(1)?;
    Some(match (place, down) {
        (Some(at), true) if at < last => at + 1,
        (Some(at @ 1..), false) => (at - 1).min(last),
        (_, true) => 0,
        (_, false) => last,
    })
}

/// The items in at most `height` rows, among them the one that is picked.
pub fn rows(items: &[Item], picked: Option<usize>, width: usize, height: usize) -> Vec<Row> {
    let draw = |at: usize| {
        let (mark, style) = if picked == Some(at) {
            ("❯ ", tint(Color::Cyan).patch(BOLD))
        } else {
            ("  ", Style::new())
        };
        let Item { label, about, .. } = &items[at];
        let about =
            if about.is_empty() { Span::default() } else { span(&format!("  {about}"), DIM) };
        fold(Line::from(vec![Span::styled(mark, style), span(label, style), about]), width, 4)
    };
    let all: Vec<_> = (0..items.len()).flat_map(draw).take(height + 1).collect();
    if all.len() <= height {
        return all;
    }
    let (place, room) = (picked.unwrap_or(0).min(items.len() - 1), height.saturating_sub(1).max(1));
    let mut used = 0;
    let first = (0..=place).rev().take_while(|&at| {
        used += draw(at).len();
        used <= room
    });
    let mut rows: Vec<_> =
        (first.last().unwrap_or(place)..items.len()).flat_map(draw).take(room).collect();
    rows.push(Line::styled(format!("  … {} in all (↑ ↓)", items.len()), DIM));
    rows
}
