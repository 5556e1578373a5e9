//! The task list and usage, in few words.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use understudy_client::{PlanEntry, Usage};

use crate::text::{BOLD, DIM, Row, span, tint};

/// A heading and at most `most` tasks, starting just ahead of the first that is not done.
pub fn plan(entries: &[PlanEntry], most: usize) -> Vec<Row> {
    let is_done = |entry: &&PlanEntry| entry.status == "completed";
    let done = entries.iter().filter(is_done).count();
    let first = entries.iter().take_while(is_done).count().saturating_sub(1);
    let shown = entries.iter().skip(first.min(entries.len().saturating_sub(most))).take(most);
    let task = |entry: &PlanEntry| {
        let (mark, style) = match entry.status.as_str() {
            "completed" => ("  [x] ", DIM),
            "in_progress" => ("  [>] ", tint(Color::Cyan)),
            "pending" => ("  [ ] ", Style::new()),
            _ => ("  [-] ", DIM),
        };
        Line::from(vec![Span::styled(mark, style), span(&entry.content, style)])
    };
    let count = Span::styled(format!(" {done} of {} done", entries.len()), DIM);
    [Line::from(vec![Span::styled("Plan", BOLD), count])]
        .into_iter()
        .chain(shown.map(task))
        .collect()
}

/// The figures that were reported, zeros too, and then those that were worked out (USAGE-2, 5).
pub fn usage(reported: &Usage, derived: Option<&Usage>, width: usize) -> String {
    let derived =
        derived.map(|usage| dotted([tokens(usage), cost(usage)])).filter(|it| !it.is_empty());
    let derived = derived.map(|figures| format!("this turn, derived: {figures}"));
    let parts = [tokens(reported), Some(standing(reported)).filter(|it| !it.is_empty()), derived];
    let line = dotted(parts.clone());
    if line.chars().count() <= width {
        return line;
    }
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// The figures that are about the whole session.
pub fn standing(usage: &Usage) -> String {
    let size = usage.context_size.map(|size| format!(" of {}", grouped(size))).unwrap_or_default();
    let context = usage.context_used.map(|used| format!("context {}{size}", grouped(used)));
    dotted([context, cost(usage).map(|cost| format!("{cost} so far"))])
}

/// The parts that there are, with dots between them.
pub fn dotted(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

fn tokens(usage: &Usage) -> Option<String> {
    let counts = [
        (usage.input_tokens, "in"),
        (usage.output_tokens, "out"),
        (usage.thought_tokens, "thought"),
        (usage.cached_read_tokens, "cached"),
        (usage.cached_write_tokens, "cache written"),
        (usage.total_tokens, "total"),
    ];
    let counts =
        counts.iter().filter_map(|(count, name)| Some(format!("{} {name}", grouped((*count)?))));
    Some(counts.collect::<Vec<_>>().join(", ")).filter(|counts| !counts.is_empty())
}

fn cost(usage: &Usage) -> Option<String> {
    // A difference of two floats has a tail of noise.
    let amount = (usage.session_cost.as_ref()?.as_f64()? * 1e9).round() / 1e9;
    Some(format!("{amount} {}", usage.currency.as_deref().unwrap_or_default()).trim_end().into())
}

fn grouped(count: u64) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}
