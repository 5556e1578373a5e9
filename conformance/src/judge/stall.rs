//! Says who was waiting for what when a case did not reach its end.

use understudy_mock_agent::Note;

use super::Finding;
use super::difference::shorten;
use crate::Evidence;

const STDERR_LINES_SHOWN: usize = 16;

pub fn check(evidence: &Evidence) -> Option<Finding> {
    let is_finished = evidence.notes.iter().any(|(_, note)| matches!(note, Note::Finished));
    let cause = match &evidence.stall {
        Some(stall) => &*stall.cause,
        None if is_finished => return None,
        None => "the client ended the agent",
    };
    let mut notes = evidence.notes.iter().rev().map(|(_, note)| note);
    let agent = notes
        .find(|note| matches!(note, Note::Waiting { .. } | Note::Resumed | Note::Started { .. }));
    let user = evidence.stall.as_ref().and_then(|stall| stall.user.as_ref());
    let (moment, place, rule) = match (user, agent) {
        (Some(user), _) => {
            (format!("while the user was waiting for {}", user.what), Some(&user.place), &user.rule)
        }
        (None, Some(Note::Waiting { place, rule, what })) => {
            (format!("while the agent was waiting for {what}"), Some(place), rule)
        }
        (None, Some(_)) => ("while the agent was still sending".into(), None, &None),
        (None, None) => {
            ("before it had started the agent".into(), None, &Some(crate::rules::DEFAULT.into()))
        }
    };
    Some(Finding {
        rule: rule.clone(),
        message: format!("{cause}, {moment}{}", last_words(evidence)),
        place: place.cloned().unwrap_or_default(),
        at: evidence.stall.as_ref().map(|stall| stall.at),
        ..Finding::default()
    })
}

/// The end of the client's stderr, to follow a message, or nothing.
pub fn last_words(evidence: &Evidence) -> String {
    let lines: Vec<&str> = evidence.client_stderr.trim().lines().collect();
    let last = lines[lines.len().saturating_sub(STDERR_LINES_SHOWN)..].iter();
    match last.map(|line| shorten(line)).collect::<Vec<_>>().join("\n") {
        last if last.is_empty() => last,
        last => format!("\nthe client's stderr ends:\n{last}"),
    }
}
