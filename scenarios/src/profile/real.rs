//! A profile's `real` key: how to run the real agent on the stub model, and what varies on its wire.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The verbs that a model brings about by calling a tool.
pub const TOOL_VERBS: [&str; 9] =
    ["read", "write", "edit", "remove", "run", "mcp", "delegate", "ask", "plan"];

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Real {
    /// The agent's environment, as templates of `model` (the stub's URL) and `home`.
    pub env: BTreeMap<String, String>,
    /// The files of its scratch home, as the same templates. A map is written as JSON.
    pub home: BTreeMap<String, Value>,
    /// Files with keys or settings that it looks for in the workspace's parent folders.
    pub inherits: Vec<String>,
    /// The tool call behind each verb.
    pub tools: BTreeMap<String, Tool>,
    /// Its model requests that are no part of the conversation.
    pub asides: Vec<Aside>,
    /// What the model reports with each reply, unless a `usage` step says otherwise.
    pub usage: Tokens,
    /// It reports the session's totals, so that is what a `usage` step holds.
    pub reports_totals: bool,
    /// The model's answer in a `limit` step.
    pub limit: Option<Refusal>,
    /// Kinds of update, and methods, whose number and places vary from run to run.
    pub unordered: Vec<String>,
    /// Keys, or ends of dotted paths, under which values are compared only by their shape.
    pub varies: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tool {
    pub name: String,
    /// A template of the step's arguments.
    pub arguments: Value,
    /// More environment, for a scenario that has this verb.
    #[serde(default)]
    pub env: BTreeMap<String, String>,
    /// The agent refuses to change a file that the model has not read.
    #[serde(default)]
    pub needs_read: bool,
    /// The tool makes one model request of its own, and this template is the reply.
    pub inner_reply: Option<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aside {
    /// A pattern for the request's `path` and `body`.
    pub when: Value,
    pub say: String,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Tokens {
    pub input: u64,
    pub output: u64,
    pub thought: Option<u64>,
    pub cached_read: Option<u64>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Refusal {
    pub status: u16,
    #[serde(default)]
    pub headers: BTreeMap<String, String>,
    pub body: Value,
}

impl Real {
    /// Whether it has a way to point the agent at the stub.
    pub fn is_runnable(&self) -> bool {
        !(self.env.is_empty() && self.home.is_empty())
    }
}
