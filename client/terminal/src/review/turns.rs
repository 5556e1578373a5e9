//! A turn as a row (JOURNAL-3). A figure that the agent did not report stays blank (USAGE-2).

use std::sync::LazyLock;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use understudy_client::Usage;
use understudy_client::chat::word;
use understudy_client::journal::Turn;

use super::sheet::{Column, excerpt};

pub const COLUMNS: [Column; 18] = [
    Column::number("turn"),
    Column::elastic("prompt"),
    Column::elastic("reply"),
    Column::text("model"),
    Column::number("changes"),
    Column::text("status"),
    Column::text("stop"),
    Column::text("time"),
    Column::number("total"),
    Column::number("input"),
    Column::number("output"),
    Column::number("thought"),
    Column::number("cache read"),
    Column::number("cache write"),
    Column::number("context"),
    Column::number("size"),
    Column::number("cost"),
    Column::text("currency"),
];

const FIGURES: usize = 10;

pub fn cells(number: usize, turn: &Turn) -> Vec<String> {
    let facts = [
        number.to_string(),
        excerpt(&turn.prompt),
        excerpt(&turn.reply),
        excerpt(turn.model.as_deref().unwrap_or_default()),
        // No diff is no proof that nothing changed (DIFF-6).
        if turn.changes == 0 { String::new() } else { turn.changes.to_string() },
        status(turn),
        excerpt(turn.stop.as_deref().unwrap_or_default()),
        turn.started.map(minute).unwrap_or_default(),
    ];
    facts.into_iter().chain(figures(&turn.usage)).collect()
}

pub fn status(turn: &Turn) -> String {
    turn.status.as_ref().map_or("unfinished".into(), word)
}

fn figures(usage: &Usage) -> [String; FIGURES] {
    let count = |count: Option<u64>| count.map(|count| count.to_string()).unwrap_or_default();
    [
        count(usage.total_tokens),
        count(usage.input_tokens),
        count(usage.output_tokens),
        count(usage.thought_tokens),
        count(usage.cached_read_tokens),
        count(usage.cached_write_tokens),
        count(usage.context_used),
        count(usage.context_size),
        usage.session_cost.as_ref().map(ToString::to_string).unwrap_or_default(),
        excerpt(usage.currency.as_deref().unwrap_or_default()),
    ]
}

/// The figures that were reported, and apart from them those that the client worked out.
pub fn usage_in_words(usage: &Usage, derived: Option<&Usage>) -> String {
    let list = |usage| {
        let named = COLUMNS[COLUMNS.len() - FIGURES..].iter().zip(figures(usage));
        let reported = named.filter(|(_, figure)| !figure.is_empty());
        reported.map(|(column, figure)| format!("{} {figure}", column.name)).collect::<Vec<_>>()
    };
    let reported = Some(list(usage).join(", ")).filter(|words| !words.is_empty());
    let derived = derived.map(|it| format!("; derived for this turn: {}", list(it).join(", ")));
    reported.unwrap_or("none reported".into()) + &derived.unwrap_or_default()
}

/// Milliseconds since 1970 in RFC 3339.
pub fn timestamp(milliseconds: u64) -> String {
    instant(milliseconds).to_string()
}

/// The same in local time, to the minute.
pub fn minute(milliseconds: u64) -> String {
    static ZONE: LazyLock<TimeZone> = LazyLock::new(TimeZone::system);
    ZONE.to_datetime(instant(milliseconds)).strftime("%Y-%m-%d %H:%M").to_string()
}

fn instant(milliseconds: u64) -> Timestamp {
    let instant = milliseconds.try_into().ok().and_then(|it| Timestamp::from_millisecond(it).ok());
    instant.unwrap_or_default()
}
