//! What makes two failures the same one. Many different faults cite one rule, so the rule is not enough.

use std::collections::BTreeSet;

use understudy_reports::Failure;
use understudy_scenarios::transcript::{Entry, Side};

use crate::Evidence;
use crate::judge::wire;

/// Words by which a line of stderr is taken for the cause of a crash.
const ALARMS: [&str; 6] = ["error", "exception", "panic", "fatal", "fault", "abort"];

#[derive(Debug, PartialEq, Eq)]
pub struct Symptom {
    pub rule: String,
    gist: String,
    difference: Vec<String>,
}

impl Symptom {
    /// With `text_may_change`, something else sees to it that the scenario's expectations stay true.
    pub fn of(failure: &Failure, evidence: &Evidence, text_may_change: bool) -> Self {
        let rule = failure.rule.clone();
        // Where the agent had got to when the client died, and so what the judge misses, is a matter of timing.
        if let Some(crash) = crash(evidence).filter(|_| !wire::RULES.contains(&&*rule)) {
            return Self { rule, gist: crash, difference: Vec::new() };
        }
        let outline =
            |line: &str| if text_may_change { without_strings(line) } else { line.to_owned() };
        // Without a line, the expectation was taken from the wire, and changes with each cut.
        let diff = failure.diff.as_deref().filter(|_| failure.line.is_some()).unwrap_or_default();
        let changes = diff.lines().filter(|line| line.starts_with(['+', '-']));
        let gist = without_numbers(&outline(failure.message.lines().next().unwrap_or_default()));
        Self { rule, gist, difference: changes.map(outline).collect() }
    }
}

pub fn is_hang(evidence: &Evidence) -> bool {
    evidence.stall.as_ref().is_some_and(|stall| stall.cause.starts_with("timed out"))
}

/// What the client said as it died, if it died.
fn crash(evidence: &Evidence) -> Option<String> {
    let has_left =
        evidence.stall.as_ref().is_some_and(|stall| stall.cause.starts_with("the client e"));
    if is_hang(evidence) || !has_left && evidence.client_failure().is_none() {
        return None;
    }
    Some(complaint(evidence).unwrap_or_default())
}

/// The client's last alarming line on stderr, or else its last line, apart from what it passed on from the agent.
fn complaint(evidence: &Evidence) -> Option<String> {
    let entries = evidence.wire.split(|&byte| byte == b'\n');
    let entries =
        entries.filter(|line| memchr::memmem::find(line, br#""from":"stderr""#).is_some());
    let agents: BTreeSet<String> = entries
        .filter_map(|line| serde_json::from_slice::<Entry>(line).ok())
        .filter(|entry| entry.from == Side::Stderr)
        .filter_map(|entry| Some(entry.text?.trim().to_owned()).filter(|text| !text.is_empty()))
        .collect();
    let is_own = |line: &&str| {
        !line.is_empty()
            && !line.starts_with("at ")
            && !agents.iter().any(|text| line.ends_with(text))
    };
    let lines: Vec<&str> = evidence.client_stderr.lines().map(str::trim).filter(is_own).collect();
    let is_alarming = |line: &&str| ALARMS.iter().any(|word| line.to_lowercase().contains(word));
    let at = lines.iter().rposition(is_alarming).or(lines.len().checked_sub(1))?;
    // A panic gives its place on one line and its cause on the next.
    let length = if lines[at].ends_with(':') { 2 } else { 1 };
    let words = lines[at..].iter().take(length).copied().collect::<Vec<_>>().join(" ");
    let scratch = evidence.stage().map(|stage| stage.outside.to_string_lossy().into_owned());
    Some(without_numbers(&scratch.map_or(words.clone(), |scratch| words.replace(&scratch, ""))))
}

/// Without the words that have a digit: ids, times, counts and addresses.
fn without_numbers(text: &str) -> String {
    let words = text.split(|letter: char| !letter.is_alphanumeric() && !"_-/".contains(letter));
    let words = words
        .filter(|word| !word.is_empty() && !word.contains(|letter: char| letter.is_ascii_digit()));
    words.collect::<Vec<_>>().join(" ")
}

/// Without what stands in double quotes, unless that is a key.
fn without_strings(line: &str) -> String {
    let line = line.replace("\\\\", "").replace("\\\"", "");
    let parts: Vec<&str> = line.split('"').collect();
    let is_kept = |at: usize| {
        at.is_multiple_of(2) || parts.get(at + 1).is_some_and(|next| next.starts_with(':'))
    };
    (0..parts.len()).filter(|&at| is_kept(at)).map(|at| parts[at]).collect()
}
