//! What a method's name, or the shape of params or a result, says about a message.

use super::fields::Fields;
use crate::step::{CANCEL, INITIALIZE, NEW_SESSION, PERMISSION, PROMPT, UPDATE};
use crate::transcript::Side;

pub const LOAD: &str = "session/load";

/// The side that calls a method. Either may call an extension.
pub fn sender(method: &str) -> Option<Side> {
    match method.split_once('/').map_or(method, |(family, _)| family) {
        _ if matches!(method, UPDATE | PERMISSION) || method.ends_with("/status_update") => {
            Some(Side::Agent)
        }
        "fs" | "terminal" | "elicitation" => Some(Side::Agent),
        INITIALIZE | "authenticate" | "logout" | "auth" | "session" => Some(Side::Client),
        _ => None,
    }
}

/// Whether a method of ACP's takes an id.
pub fn is_request(method: &str) -> bool {
    sender(method).is_some()
        && !matches!(method, UPDATE | CANCEL | "elicitation/complete")
        && !method.ends_with("/status_update")
}

/// MCP and LSP are JSON-RPC too, and turn up in the same logs.
pub fn is_foreign(method: &str) -> bool {
    let families = ["tools", "resources", "prompts", "notifications", "textDocument", "window"];
    method.split_once('/').is_some_and(|(family, _)| families.contains(&family))
}

/// The method that a result with these keys answers.
pub fn answered_by(result: &Fields) -> Option<&'static str> {
    let telling_keys = [
        ("protocolVersion", INITIALIZE),
        ("stopReason", PROMPT),
        ("outcome", PERMISSION),
        ("sessionId", NEW_SESSION),
        ("sessions", "session/list"),
        ("modes", LOAD),
        ("configOptions", "session/set_config_option"),
        ("content", "fs/read_text_file"),
        ("terminalId", "terminal/create"),
        ("output", "terminal/output"),
        ("exitCode", "terminal/wait_for_exit"),
        ("signal", "terminal/wait_for_exit"),
        ("action", "elicitation/create"),
    ];
    telling_keys.into_iter().find(|(key, _)| result.has(key)).map(|(_, method)| method)
}

/// The method that params with these keys belong to.
pub fn called_with(params: &Fields) -> Option<&'static str> {
    let telling_keys = [
        (["sessionId", "update"], UPDATE),
        (["toolCall", "options"], PERMISSION),
        (["sessionId", "prompt"], PROMPT),
        (["protocolVersion", "clientCapabilities"], INITIALIZE),
    ];
    let fits = |(keys, _): &([&str; 2], _)| keys.iter().all(|key| params.has(key));
    telling_keys.into_iter().find(fits).map(|(_, method)| method)
}
