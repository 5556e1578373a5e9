//! Holds the evidence against what the scenario expects: `expect`, `shown` and `disk`.

use serde_json::{Value, json};
use understudy_mock_agent::{Note, Observation, Subject};
use understudy_scenarios::{Block, template};

use super::difference::mismatch;
use super::{Finding, blame, intake, printed, sight, view};
use crate::{Case, Evidence};

pub fn observed(evidence: &Evidence) -> impl Iterator<Item = Finding> {
    evidence.notes.iter().filter_map(|(at, note)| {
        let finding = match note {
            Note::Observed(observation) => check_observation(observation)?,
            Note::Settled { key, option } => check_choice(evidence, *key, option.as_deref())?,
            _ => return None,
        };
        Some(Finding { at: Some(*at), ..finding })
    })
}

fn check_observation(observation: &Observation) -> Option<Finding> {
    let Observation { place, rule, subject, expected, actual } = observation;
    let finding = |message, diff| Finding {
        rule: rule.clone(),
        message,
        place: place.clone(),
        diff,
        at: None,
    };
    let what = match subject {
        Subject::Silence(method) => {
            let unanswered = finding(format!("the client never answered `{method}`"), None);
            return Some(Finding { rule: Some("RPC-2".into()), ..unanswered });
        }
        Subject::Answer(method) => format!("the client's answer to `{method}`"),
        Subject::Params(method) => format!("the client's `{method}`"),
        Subject::Value => "the checked value".to_owned(),
    };
    Some(finding(format!("{what} is not as expected"), Some(mismatch(expected, actual)?)))
}

/// The option on the wire is the one that the user picked. Cancelling is as good as a refusal.
fn check_choice(evidence: &Evidence, key: u64, sent: Option<&str>) -> Option<Finding> {
    let choice = evidence.choices.iter().find(|choice| choice.key == key)?;
    let sent = sent.filter(|sent| *sent != choice.option)?;
    let rule = if choice.is_refusal { "PERM-5" } else { "BUG-23" };
    let message =
        format!("the user picked the option `{}`, and the client sent `{sent}`", choice.option);
    Some(Finding { rule: Some(rule.into()), message, ..Finding::default() })
}

/// Whatever the scenario is about, the client writes nothing outside the workspace and ends its agent.
pub fn off_limits(evidence: &Evidence) -> impl Iterator<Item = Finding> {
    let is_agents_doing = |path: &std::path::Path| {
        evidence.notes.iter().any(
            |(_, note)| matches!(note, Note::Wrote { path: written } if written.starts_with(path)),
        )
    };
    let finding =
        |rule: &str, message| Finding { rule: Some(rule.into()), message, ..Finding::default() };
    let changed = evidence.disk.changed_off_limits.iter().rfind(|path| !is_agents_doing(path));
    let changed = changed.map(|path| {
        finding("FS-8", format!("{} changed, and the agent may not reach it", path.display()))
    });
    let orphan = evidence
        .left_agent_running
        .then(|| finding("WIRE-11", "the agent outlived the client".into()));
    changed.into_iter().chain(orphan)
}

pub fn final_state(case: &Case, evidence: &Evidence) -> Vec<Finding> {
    let mut variables = evidence.stage().map(|stage| stage.variables()).unwrap_or_default();
    variables.insert("provider".into(), case.profile.as_str().into());
    // A pattern that cannot be filled in matches nothing, and its diff shows why.
    let render =
        |pattern: &Value| template::render(pattern, &variables).unwrap_or_else(Value::String);
    let check = |blocks, actual: Value, what: &str, is_visible: &dyn Fn(&str, &Value) -> bool| {
        let patterns = sight::blocks_for(case, blocks)
            .flat_map(|block| block.patterns.iter().map(move |entry| (block, entry)));
        let check_one = |(block, (key, expected)): (&Block, (&String, &Value))| {
            let diff =
                is_visible(key, expected).then(|| mismatch(&render(expected), &actual[key]))??;
            let (rule, message) =
                (block.rule.clone(), format!("{what} `{key}` is not as expected"));
            Some(Finding {
                rule,
                message,
                place: block.place.child(key),
                diff: Some(diff),
                at: None,
            })
        };
        patterns.filter_map(check_one).collect::<Vec<_>>()
    };
    let scenario = &case.scenario;
    let mut findings = check(&scenario.disk, json!(evidence.disk.named), "the file", &|_, _| true);
    if scenario.is_replay {
        findings.extend(intake::check(evidence));
    }
    let shown = match (&evidence.events, &evidence.client.habits) {
        (Some(events), _) if !scenario.shown.is_empty() => {
            let is_visible =
                |key: &str, pattern: &Value| sight::is_visible(key, pattern, &evidence.client);
            check(&scenario.shown, view::of(events), "the client's", &is_visible)
        }
        (None, Some(habits)) => printed::check(case, evidence, &habits.printing, &render),
        _ => Vec::new(),
    };
    findings.extend(shown.into_iter().map(|finding| blame::never_unsafe(finding, case)));
    findings
}
