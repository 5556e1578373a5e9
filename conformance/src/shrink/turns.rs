//! A replay as conversations of one turn, for a client that can only send one prompt.

use serde_json::Value;

/// The verbs that need a user, or answer what one did.
const USERS: [&str; 16] = [
    "prompt",
    "cancel",
    "initialize",
    "new_session",
    "load",
    "resume",
    "list",
    "close",
    "delete",
    "authenticate",
    "logout",
    "set_mode",
    "set_config",
    "await",
    "respond",
    "act",
];

const MOST_TURNS: usize = 50;

/// All that the agent sends as one turn, and then each turn alone, the last first.
pub fn single_turns(scenario: &Value) -> impl Iterator<Item = Value> {
    let steps = scenario["steps"].as_array().map_or(&[][..], Vec::as_slice);
    let turns = steps.rsplit(|step| has(step, "prompt")).take(MOST_TURNS);
    let parts = [(steps, false)].into_iter().chain(turns.map(|turn| (turn, true)));
    parts.map(|(part, keeps_end)| {
        let is_kept = |step: &&Value| {
            !USERS.iter().any(|verb| has(step, verb)) && (keeps_end || !has(step, "end"))
        };
        let mut scenario = scenario.clone();
        scenario["steps"] = part.iter().filter(is_kept).map(in_the_only_turn).collect();
        scenario
    })
}

fn in_the_only_turn(step: &Value) -> Value {
    let mut step = step.clone();
    if let Some(keys) = step.as_object_mut() {
        keys.retain(|key, value| {
            !["session", "to"].contains(&&**key)
                && *value != "nothing"
                && (key != "expect" || *value != "cancelled")
        });
    }
    step
}

fn has(step: &Value, verb: &str) -> bool {
    step == verb || step.get(verb).is_some()
}
