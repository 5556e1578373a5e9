//! The names that `shown` can use, so that a misspelt one is an error and not a check that always passes.

use serde_json::Value;

use crate::pattern::is_operators;
use crate::unknown;

/// What is known of a turn. At the top of `shown` these describe the last turn.
pub const TURN: &[&str] = &[
    "session",
    "prompt",
    "reply",
    "messages",
    "thoughts",
    "stop",
    "status",
    "error",
    "retry_after",
    "retry_at",
    "model",
    "usage",
    "derived",
    "changes",
];

/// What is known of the whole conversation.
pub const CONVERSATION: &[&str] = &[
    "turns",
    "text",
    "user_text",
    "subagent_text",
    "content",
    "tools",
    "permissions",
    "questions",
    "plan",
    "state",
    "terminals",
    "connected",
    "auth_required",
    "opened",
    "closed",
    "sessions",
    "suggestions",
    "completions",
    "errors",
    "warnings",
    "diagnostics",
    "exited",
];

const USAGE: &[&str] = &[
    "total_tokens",
    "input_tokens",
    "output_tokens",
    "thought_tokens",
    "cached_read_tokens",
    "cached_write_tokens",
    "context_used",
    "context_size",
    "session_cost",
    "currency",
];

const TOOL: &[&str] = &[
    "session",
    "id",
    "title",
    "kind",
    "status",
    "outcome",
    "name",
    "input",
    "output",
    "exit_code",
    "locations",
    "terminals",
    "diffs",
    "turn",
    "parent",
];

const DIFF: &[&str] = &["path", "change", "old", "new", "hunks", "revision"];

/// Checks one key of `shown` and the keys below it.
pub(crate) fn validate(key: &str, pattern: &Value) -> Result<(), String> {
    validate_key(key, pattern, &[TURN, CONVERSATION].concat())
}

fn validate_key(key: &str, pattern: &Value, known: &[&str]) -> Result<(), String> {
    if !known.contains(&key) {
        return Err(unknown("key", key, known));
    }
    match key {
        "turns" => validate_fields(pattern, TURN),
        "usage" | "derived" => validate_fields(pattern, USAGE),
        "tools" => validate_fields(pattern, TOOL),
        "changes" | "diffs" => validate_fields(pattern, DIFF),
        _ => Ok(()),
    }
}

fn validate_fields(pattern: &Value, known: &[&str]) -> Result<(), String> {
    match pattern {
        Value::Array(items) => items.iter().try_for_each(|item| validate_fields(item, known)),
        Value::Object(entries) if is_operators(entries) => {
            entries.values().try_for_each(|v| validate_fields(v, known))
        }
        Value::Object(entries) => {
            entries.iter().try_for_each(|(key, value)| validate_key(key, value, known))
        }
        _ => Ok(()),
    }
}
