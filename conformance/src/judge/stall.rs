//! Says who was waiting for what when a case did not reach its end.

use understudy_mock_agent::Note;

use super::Finding;
use crate::Evidence;

pub fn check(evidence: &Evidence) -> Option<Finding> {
    let is_finished = evidence.notes.iter().any(|(_, note)| matches!(note, Note::Finished));
    let cause = match &evidence.stall {
        Some(stall) => &*stall.cause,
        None if is_finished => return None,
        None => "the client ended the agent",
    };
    let agent = evidence.notes.iter().rev().find_map(|(_, note)| match note {
        Note::Waiting { place, rule, what, .. } => Some(("the agent", what, place, rule)),
        _ => None,
    });
    let user = evidence.stall.as_ref().and_then(|stall| stall.user.as_ref());
    let waiting = user.map(|user| ("the user", &user.what, &user.place, &user.rule)).or(agent);
    let mut finding = match waiting {
        Some((who, what, place, rule)) => {
            let message = format!("{cause}, while {who} was waiting for {what}");
            Finding { rule: rule.clone(), message, place: place.clone(), ..Finding::default() }
        }
        None => Finding {
            rule: Some(crate::rules::DEFAULT.into()),
            message: format!("{cause}, before it had started the agent"),
            ..Finding::default()
        },
    };
    finding.at = evidence.stall.as_ref().map(|stall| stall.at);
    if !evidence.client_stderr.trim().is_empty() {
        finding.message = format!(
            "{}\nthe client's stderr ends:\n{}",
            finding.message,
            evidence.client_stderr.trim_end()
        );
    }
    Some(finding)
}
