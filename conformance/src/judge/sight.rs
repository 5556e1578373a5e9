//! Which of a scenario's `shown` patterns can be seen in a given client.

use serde_json::Value;
use understudy_scenarios::{Block, profile};

use super::printed;
use crate::Case;
use crate::client::Abilities;

/// The blocks that apply to this case's provider.
pub fn blocks_for<'a>(case: &'a Case, blocks: &'a [Block]) -> impl Iterator<Item = &'a Block> {
    let is_meant =
        |name: &String| *name == case.profile || name == profile::provider_of(&case.profile);
    blocks
        .iter()
        .filter(move |block| block.providers.is_empty() || block.providers.iter().any(is_meant))
}

/// Why the case would pass without its main rule having been tested.
pub fn blind_spot(case: &Case, client: &Abilities) -> Option<String> {
    let first = case.scenario.rules.first();
    let main = blocks_for(case, &case.scenario.shown)
        .filter(|block| block.rule.is_none() || block.rule.as_ref() == first);
    let (key, _) = main
        .flat_map(|block| &block.patterns)
        .find(|(key, pattern)| !is_visible(key, pattern, client) && !is_aside(key, pattern))?;
    Some(format!("it checks `{key}`, which cannot be seen in this client"))
}

pub fn is_visible(key: &str, pattern: &Value, client: &Abilities) -> bool {
    match (&client.habits, &client.shows) {
        (Some(habits), _) => printed::expectation(key, pattern, &habits.printing).is_some(),
        (None, None) => true,
        (None, Some(shows)) => {
            let lacks = |field: &str| {
                shows.iter().any(|entry| entry.strip_prefix('-') == Some(&format!("{key}.{field}")))
            };
            let is_listed = |key: &str| shows.iter().any(|entry| entry == key);
            let fields = fields(pattern);
            is_listed(key)
                && fields.iter().all(|field| !lacks(field) && (key != "turns" || is_listed(field)))
        }
    }
}

/// A pattern that only says that the turn went as usual, beside whatever the scenario is about.
fn is_aside(key: &str, pattern: &Value) -> bool {
    match key {
        "stop" => true,
        "status" => pattern == "completed",
        "error" | "errors" | "warnings" | "exited" => {
            pattern.is_null() || *pattern == Value::Array(Vec::new())
        }
        _ => false,
    }
}

/// The fields that a pattern names of a value or of its items.
fn fields(pattern: &Value) -> Vec<&str> {
    match pattern {
        Value::Array(items) => items.iter().flat_map(fields).collect(),
        Value::Object(entries) => entries
            .iter()
            .flat_map(
                |(key, value)| if key.starts_with('$') { fields(value) } else { vec![&**key] },
            )
            .collect(),
        _ => Vec::new(),
    }
}
