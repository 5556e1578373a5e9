//! What in a log is not to be replayed.

use std::collections::{HashMap, HashSet, VecDeque};

use serde_json::Value;

use super::{method_of, update_kind};
use crate::log::tally::Tally;
use crate::log::{Entry, Fidelity};
use crate::step::{INITIALIZE, PROMPT};
use crate::transcript::Side;

/// A longer run of messages is a log of its own, and no quotation from one.
const MOST_QUOTED: usize = 5;

/// What a log with nothing to replay lacks.
pub fn lack(entries: &[Entry]) -> Option<&'static str> {
    let from = |side| entries.iter().filter(move |entry| entry.from == side);
    let is_remnant = |entry: &Entry| {
        entry.fidelity == Fidelity::Shortened
            && entry.message().is_none_or(|message| !message.json().contains("\"text\":"))
    };
    if from(Side::Agent).all(|entry| !entry.is_side_certain && method_of(entry).is_none())
        && from(Side::Client).count() > 1
        || from(Side::Agent).next().is_none()
    {
        Some("it has only the client's side, and a replay needs the agent's")
    } else if from(Side::Agent).all(is_remnant) && from(Side::Client).next().is_none() {
        Some(
            "each of the agent's messages has parts left out, such as `[Array]` or `{...}`, and none has text",
        )
    } else {
        None
    }
}

/// A bug report often shows the message that matters once more, above or below the whole log.
pub fn drop_quotations(entries: &mut Vec<Entry>, tally: &mut Tally) {
    let is_start = |entry: &Entry| matches!(method_of(entry), Some(INITIALIZE | PROMPT));
    let is_end = |entry: &Entry| entry.message().is_some_and(|it| it.answers() == Some(PROMPT));
    let is_set_off = |at: &usize| entries.get(*at).is_some_and(|entry| entry.follows_gap);
    let start =
        entries.iter().position(is_start).filter(is_set_off).filter(|at| *at <= MOST_QUOTED);
    let last = entries.len().saturating_sub(MOST_QUOTED + 1);
    let end = entries[last..].iter().position(is_end).map(|at| last + at + 1).filter(is_set_off);
    let (start, end) = (start.unwrap_or(0), end.unwrap_or(entries.len()));
    for quoted in [end..entries.len(), 0..start] {
        let is_in_log = |quotation: &Entry| {
            let (kind, said) = (quotation.message().and_then(update_kind), gist(quotation));
            let mut alike = entries[start.min(end)..end]
                .iter()
                .filter(|it| method_of(it) == method_of(quotation));
            alike.any(|it| {
                it.message().and_then(update_kind) == kind && is_part_of(&said, &gist(it))
            })
        };
        if start < end && entries[quoted.clone()].iter().all(is_in_log) {
            let dropped = entries.drain(quoted);
            dropped.for_each(|entry| {
                tally.add("skipped a message that repeats one in the log", entry.line)
            });
        }
    }
}

fn gist(entry: &Entry) -> Value {
    let mut value = entry.message().map(|message| message.value()).unwrap_or_default();
    ["params", "result", "error"]
        .iter()
        .find_map(|key| value.get_mut(key).map(Value::take))
        .unwrap_or_default()
}

/// A quotation may leave fields out.
fn is_part_of(part: &Value, whole: &Value) -> bool {
    match part {
        Value::Object(fields) => fields.iter().all(|(key, part)| is_part_of(part, &whole[key])),
        _ => part == whole,
    }
}

/// With `tee` on both pipes, a report has all of one side and then all of the other. The ids say what came when.
pub fn interleave_halves(entries: &mut Vec<Entry>, tally: &mut Tally) {
    let is_client = |entry: &Entry| entry.from == Side::Client;
    let mut changes = entries.array_windows().filter(|[a, b]| is_client(a) != is_client(b));
    let (Some([_, second_half]), None) = (changes.next(), changes.next()) else { return };
    let id = |entry: &Entry| entry.message().and_then(|message| message.id()).map(str::to_owned);
    let responses = entries.iter().filter(|it| !is_client(it) && method_of(it).is_none());
    let awaited: HashSet<String> = responses.filter_map(id).collect();
    let requests = entries.iter().filter(|it| is_client(it) && method_of(it).is_some());
    if requests.filter_map(id).filter(|id| awaited.contains(id)).count() < 2 {
        return;
    }
    tally.add("merged the two sides' halves by their ids", second_half.line);
    let (clients, agents): (Vec<_>, Vec<_>) = entries.drain(..).partition(is_client);
    let (mut calls, answers): (VecDeque<_>, VecDeque<_>) =
        clients.into_iter().partition(|it| method_of(it).is_some());
    let mut answers: HashMap<_, _> =
        answers.into_iter().map(|answer| (id(&answer), answer)).collect();
    let mut unsent: HashSet<_> = calls.iter().filter_map(id).collect();
    let mut is_waiting = false;
    for entry in agents {
        let is_response = entry.message().is_some_and(|message| message.method().is_none());
        let answered = id(&entry).filter(|_| is_response);
        // The client waits for each response. Its cancel comes as late as can be.
        while let Some(call) = calls.front()
            && (!is_waiting
                || answered.as_ref().is_some_and(|it| unsent.contains(it) || id(call).is_none()))
            && let Some(call) = calls.pop_front()
        {
            is_waiting |= id(&call).is_some_and(|id| unsent.remove(&id) && awaited.contains(&id));
            is_waiting |= method_of(&call) == Some(PROMPT);
            entries.push(call);
        }
        is_waiting &= !is_response;
        let answer = id(&entry).filter(|_| !is_response).and_then(|id| answers.remove(&Some(id)));
        entries.extend([entry].into_iter().chain(answer));
    }
    entries.extend(calls);
}
