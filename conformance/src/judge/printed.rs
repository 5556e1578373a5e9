//! Judges a command-line client on what it prints. Layout is its own affair, so white space and colour do not count.

use std::collections::BTreeSet;

use serde_json::Value;
use understudy_platform::signal::{self, SIGABRT, SIGBUS, SIGILL, SIGSEGV};
use understudy_scenarios::step::opens_session;
use understudy_scenarios::transcript::Side;

use super::difference::shorten;
use super::message::{self, Item};
use super::{Finding, blame, sight, stall};
use crate::client::Printing;
use crate::{Case, Evidence};

/// What Rust, Python, Go, Java and Node print when nothing has caught an error.
const CRASH_MARKS: [&str; 5] = [
    " panicked at ",
    "Traceback (most recent call last):",
    "\ngoroutine 1 [",
    "Exception in thread \"main\"",
    "\nNode.js v",
];

/// What a `shown` pattern asks of a client that can only print.
pub enum Expectation {
    /// These texts from the agent are on stdout.
    Says(Vec<String>),
    /// It says that something went wrong, and repeats these words of the agent's.
    Complains(Vec<String>),
    /// The way that the turn ends does not crash it. It may exit with any status.
    Survives,
}

pub fn expectation(key: &str, pattern: &Value, printing: &Printing) -> Option<Expectation> {
    let text =
        |pattern: &Value| pattern.as_str().or(pattern["$contains"].as_str()).map(str::to_owned);
    let is_printed = printing.reply && (key == "reply" || printing.earlier_messages);
    match key {
        "reply" | "text" if is_printed => Some(Expectation::Says(vec![text(pattern)?])),
        "messages" if is_printed => {
            Some(Expectation::Says(pattern.as_array()?.iter().map(text).collect::<Option<_>>()?))
        }
        "stop" if pattern.is_string() => Some(Expectation::Survives),
        "status" if pattern == "failed" => Some(Expectation::Complains(Vec::new())),
        "error" | "errors" | "exited" | "auth_required" => {
            let error = if key == "errors" {
                pattern.get(0).or(pattern.get("$contains"))?
            } else {
                pattern
            };
            let is_expected =
                error.is_object() && error.get("$not").is_none() && error["$present"] != false;
            is_expected.then(|| {
                Expectation::Complains(
                    text(&error["message"]).or_else(|| text(error)).into_iter().collect(),
                )
            })
        }
        _ => None,
    }
}

pub fn check(
    case: &Case,
    evidence: &Evidence,
    printing: &Printing,
    render: &dyn Fn(&Value) -> Value,
) -> Vec<Finding> {
    let output = evidence.output.as_deref().unwrap_or_default();
    let mut expectations = Vec::new();
    for block in sight::blocks_for(case, &case.scenario.shown) {
        let each = block.patterns.iter().filter_map(|(key, pattern)| {
            Some((key, expectation(key, &render(pattern), printing)?))
        });
        expectations.extend(each.map(|(key, expected)| (block, key, expected)));
    }
    // Many clients print a reply only when its turn has gone well.
    let goes_wrong =
        expectations.iter().any(|(.., expected)| matches!(expected, Expectation::Complains(_)));
    let is_silent = || {
        own_lines(output, &evidence.client_stderr, &evidence.wire)
            .all(|line| printing.usual_lines.contains(&line))
    };
    let mut findings = Vec::from_iter(foreign_text(output, &evidence.wire));
    for (block, key, expected) in expectations {
        let lacking = |text: &String| format!("the client did not print {:?}", shorten(text));
        let is_its_habit = printing.loses_text
            && matches!(expected, Expectation::Says(_))
            && !has_crashed(evidence);
        let message = match expected {
            Expectation::Says(_) | Expectation::Survives if goes_wrong => None,
            Expectation::Survives => has_crashed(evidence).then(|| "the client crashed".into()),
            Expectation::Says(texts) => {
                texts.iter().find(|text| !has_said(output, text, &evidence.wire)).map(lacking)
            }
            Expectation::Complains(_) if is_silent() => {
                Some("the client printed nothing about what went wrong".into())
            }
            Expectation::Complains(words) => words
                .iter()
                .find(|text| !contains(output, text) && !contains(&evidence.client_stderr, text))
                .map(lacking),
        };
        let Some(message) = message else { continue };
        let printed = shorten(&format!("{output:?}"));
        let finding = Finding {
            rule: if is_its_habit { Some(blame::TEXT_IS_SHOWN.into()) } else { block.rule.clone() },
            message: format!("{message}\nit printed: {printed}{}", stall::last_words(evidence)),
            place: block.place.child(key),
            ..Finding::default()
        };
        findings.push(blame::for_an_upset(finding, case, evidence));
    }
    // The mock may have played to the end before it noticed that nobody was reading.
    if findings.is_empty()
        && evidence.trips_over_provider
        && !goes_wrong
        && blame::has_given_up(evidence)
    {
        let message = format!("the client gave up{}", stall::last_words(evidence));
        findings.push(blame::for_an_upset(
            Finding { message, ..Finding::default() },
            case,
            evidence,
        ));
    }
    findings.dedup_by(|a, b| (&a.rule, &a.message) == (&b.rule, &b.message));
    findings
}

pub(super) fn has_crashed(evidence: &Evidence) -> bool {
    let is_marked = CRASH_MARKS.iter().any(|mark| evidence.client_stderr.contains(mark));
    evidence.client_exit.is_some_and(|exit| match signal::of(exit) {
        Some(signal) => [SIGABRT, SIGBUS, SIGILL, SIGSEGV].contains(&signal),
        None => !exit.success() && is_marked,
    })
}

pub fn contains(output: &str, text: &str) -> bool {
    squeezed(output).contains(&squeezed(text))
}

/// The lines that the client prints beside the agent's text, without their numbers.
pub fn own_lines(stdout: &str, stderr: &str, wire: &[u8]) -> impl Iterator<Item = String> + use<> {
    let said = squeezed(&chunks(wire).into_iter().map(|(_, text)| text).collect::<String>());
    let lines: Vec<String> = stdout.lines().chain(stderr.lines()).map(squeezed).collect();
    lines
        .into_iter()
        .filter(move |line| !said.contains(line))
        .map(|line| line.replace(|c: char| c.is_ascii_digit(), ""))
}

/// The client may print lines of its own between the chunks of a message.
fn has_said(output: &str, text: &str, wire: &[u8]) -> bool {
    let (output, text) = (squeezed(output), squeezed(text));
    let in_pieces = || {
        let (mut unprinted, mut unread) = (text.as_str(), output.as_str());
        for chunk in chunks(wire).iter().map(|(_, chunk)| squeezed(chunk)) {
            if let Some(rest) = unprinted.strip_prefix(&chunk) {
                (unprinted, unread) = (rest, unread.split_once(&chunk)?.1);
            }
        }
        Some(unprinted.is_empty())
    };
    output.contains(&text) || in_pieces() == Some(true)
}

/// Text for a session that the client never opened has no place in its output.
fn foreign_text(output: &str, wire: &[u8]) -> Option<Finding> {
    let mut known = BTreeSet::new();
    for line in message::read(wire) {
        if let Item::Json(message) | Item::Glued(message) = line.item {
            let opens =
                line.from == Side::Client && message["method"].as_str().is_some_and(opens_session);
            let update = &message["params"]["update"];
            let ids = [
                &message["result"]["sessionId"],
                &update["subagentSessionId"],
                &update["sessionId"],
            ];
            let ids = ids.into_iter().chain(opens.then_some(&message["params"]["sessionId"]));
            known.extend(ids.filter_map(Value::as_str).map(str::to_owned));
        }
    }
    let (own, foreign): (Vec<_>, Vec<_>) =
        chunks(wire).into_iter().partition(|(session, _)| known.contains(session));
    // A short text could be anything else in the output.
    let is_telling = |text: &str| text.len() >= 6 && !own.iter().any(|(_, own)| own.contains(text));
    let (session, text) =
        foreign.iter().find(|(_, text)| is_telling(text) && contains(output, text))?;
    let message = format!(
        "the client printed {text:?}, which was sent for the session {session:?} and not for its own"
    );
    Some(Finding { rule: Some("SESS-17".into()), message, ..Finding::default() })
}

fn chunks(wire: &[u8]) -> Vec<(String, String)> {
    let chunk = |line: message::Line| match line.item {
        Item::Chunk(chunk) if chunk.kind == "agent_message_chunk" => {
            Some((chunk.session.into_owned(), chunk.text.into_owned()))
        }
        _ => None,
    };
    message::read(wire).filter_map(chunk).collect()
}

fn squeezed(text: &str) -> String {
    strip_ansi_escapes::strip_str(text).replace(|c: char| c.is_whitespace() || c.is_control(), "")
}
