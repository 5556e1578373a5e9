//! The values that events carry: facts to show, free of any provider's wire shapes.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_with::skip_serializing_none;

use crate::diff::Diff;
use crate::{AskId, CallId, SessionId, TerminalId, TurnId, event::is_false};

/// An error, with the agent's `code` and `data` if it gave them.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct Failure {
    pub message: String,
    pub code: Option<i64>,
    pub data: Option<Value>,
}

impl Failure {
    /// A failure that the client found by itself.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), code: None, data: None }
    }

    /// All that it says, to look for a known wording in.
    pub(crate) fn words(&self) -> String {
        let code = self.code.map(|code| format!("\ncode {code}")).unwrap_or_default();
        let data = self.data.as_ref().map(|data| format!("\n{data}")).unwrap_or_default();
        format!("{}{data}{code}", self.message)
    }
}

/// What the agent calls itself. Some agents do not say.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct AgentInfo {
    pub name: Option<String>,
    pub version: Option<String>,
}

/// A way to log in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AuthMethod {
    pub id: String,
    pub name: String,
    /// It runs a program on the user's terminal.
    pub terminal: bool,
}

/// An entry of the session list.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SessionInfo {
    pub id: SessionId,
    /// The id, if the agent gave no title.
    pub title: String,
    pub cwd: Option<String>,
}

/// What a session is set to, and what it offers.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SessionState {
    pub mode: Option<String>,
    pub modes: Vec<String>,
    pub model: Option<String>,
    pub models: Vec<String>,
    pub config: Vec<ConfigOption>,
    pub title: Option<String>,
    pub commands: Vec<SlashCommand>,
}

/// A setting of the session: a choice among `values`, or a boolean.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ConfigOption {
    pub id: String,
    pub value: Value,
    pub category: Option<String>,
    pub values: Vec<Value>,
}

/// A command of the agent's, without its slash.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SlashCommand {
    pub name: String,
    pub description: String,
    pub hint: Option<String>,
}

/// A tool call's whole current state.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tool {
    pub id: CallId,
    /// As the agent sent it, like `kind` and `status`.
    pub title: Option<String>,
    pub kind: String,
    pub status: String,
    pub outcome: Outcome,
    /// A name to show, such as `Bash`.
    pub name: String,
    /// The command or path.
    pub input: Option<String>,
    pub output: Option<String>,
    pub exit_code: Option<i64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub locations: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub terminals: Vec<TerminalId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub diffs: Vec<Diff>,
    pub turn: Option<TurnId>,
    pub parent: Option<CallId>,
    #[serde(default, skip_serializing_if = "is_false")]
    pub hidden: bool,
}

/// The client's conclusion about a tool call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Running,
    Succeeded,
    Failed,
    Refused,
    Unfinished,
}

/// An entry of the task list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlanEntry {
    pub content: String,
    pub status: String,
}

/// A permission that waits for [`Act::Choose`](crate::Act::Choose).
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Permission {
    pub session: SessionId,
    pub id: AskId,
    pub tool: Tool,
    /// The call's whole `rawInput`, which `tool.input` only sums up.
    pub raw_input: Option<Value>,
    pub options: Vec<PermissionOption>,
    /// Text to approve.
    pub plan: Option<String>,
    /// What to point out, such as "writes to the repository".
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub flags: Vec<String>,
}

/// One answer to a permission.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PermissionOption {
    pub id: String,
    pub name: String,
    pub kind: OptionKind,
    pub warning: Option<String>,
    /// What it allows from now on, if the agent says, such as `touch *`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub grants: Vec<String>,
}

/// What choosing an option means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OptionKind {
    AllowOnce,
    AllowAlways,
    RejectOnce,
    RejectAlways,
    /// A kind from a later protocol. It is never chosen automatically.
    #[serde(other)]
    Other,
}

/// Questions that wait for one [`Act::Answer`](crate::Act::Answer) each.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuestionSet {
    /// Absent when the agent asks outside any session, as during a login.
    pub session: Option<SessionId>,
    pub id: AskId,
    pub tool: Option<CallId>,
    /// Who is asking.
    pub agent: Option<String>,
    pub message: Option<String>,
    /// An address that the user is asked to open. The client never opens it.
    pub url: Option<String>,
    pub host: Option<String>,
    pub questions: Vec<Question>,
}

/// One question, whichever wire it came on.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub text: String,
    pub header: Option<String>,
    pub options: Vec<Choice>,
    pub multiple: bool,
    pub free_text: bool,
    pub optional: bool,
    pub default: Option<Value>,
}

/// An answer on offer.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub label: String,
    pub description: Option<String>,
    /// What stands for it on the wire.
    #[serde(skip)]
    pub value: Value,
}

/// Figures of usage. Zero is a figure; `None` was not reported (USAGE-2).
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Usage {
    pub total_tokens: Option<u64>,
    pub input_tokens: Option<u64>,
    pub output_tokens: Option<u64>,
    pub thought_tokens: Option<u64>,
    pub cached_read_tokens: Option<u64>,
    pub cached_write_tokens: Option<u64>,
    pub context_used: Option<u64>,
    pub context_size: Option<u64>,
    /// The number as the agent wrote it, so that `0` stays `0`.
    pub session_cost: Option<serde_json::Number>,
    pub currency: Option<String>,
}
