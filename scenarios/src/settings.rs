//! How a scenario sets up the client under test.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::files::ScratchPath;

/// The client's settings for this scenario. Paths are relative to the workspace.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct ClientSettings {
    /// ACP `clientCapabilities`: the client advertises no more than these.
    pub capabilities: Option<Value>,
    /// More folders that the agent may reach.
    pub additional_directories: Vec<ScratchPath>,
    /// Folders that it may not reach, even inside the workspace.
    pub forbidden: Vec<ScratchPath>,
    /// Where the client keeps its journal. Without this it keeps none.
    pub journal: Option<ScratchPath>,
    /// Where the client looks for the agent's own files.
    pub agent_home: Option<ScratchPath>,
    /// The provider that the client is told to expect, in place of the one that is played.
    pub provider: Option<String>,
    /// `ask`, `accept-edits`, `plan` or `bypass`.
    pub policy: Option<String>,
    pub read_only: Option<bool>,
    /// ACP `McpServer` objects.
    pub mcp_servers: Option<Value>,
    /// `{name, url, token}`: the client's own HTTP server.
    pub own_mcp_server: Option<Value>,
    /// The preamble of a new session.
    pub instructions: Option<String>,
    /// Turns on questions as a text block with this tag.
    pub question_tag: Option<String>,
    /// The method to log in with, unasked, when opening a session needs it.
    pub auth_method: Option<String>,
    /// The model to select in each session.
    pub model: Option<String>,
    /// A session to load for the first prompt.
    pub reopen: Option<String>,
    /// Milliseconds for `handshake`, `open`, `cancel`, `exit`, `kill` and `settle`. Shorten the one that the scenario waits for.
    pub timers: Option<Value>,
}

impl ClientSettings {
    /// The fields of the `start` act, with each path made absolute by `locate`.
    pub fn start_fields(&self, locate: impl Fn(&ScratchPath) -> String) -> Map<String, Value> {
        // The fields are templates, and one in a path could spell `..`.
        let locate = |path: &ScratchPath| locate(path).replace("${", "$${");
        let paths = |paths: &[ScratchPath]| {
            (!paths.is_empty()).then(|| paths.iter().map(&locate).collect::<Vec<_>>())
        };
        let fields = [
            ("capabilities", self.capabilities.clone().into()),
            ("additional_directories", paths(&self.additional_directories).into()),
            ("forbidden", paths(&self.forbidden).into()),
            (
                "journal",
                self.journal.as_ref().map_or(Value::Bool(false), |path| locate(path).into()),
            ),
            ("agent_home", self.agent_home.as_ref().map(&locate).into()),
            ("provider", self.provider.clone().into()),
            ("policy", self.policy.clone().into()),
            ("read_only", self.read_only.into()),
            ("mcp_servers", self.mcp_servers.clone().into()),
            ("own_mcp_server", self.own_mcp_server.clone().into()),
            ("instructions", self.instructions.clone().into()),
            ("question_tag", self.question_tag.clone().into()),
            ("auth_method", self.auth_method.clone().into()),
            ("model", self.model.clone().into()),
            ("reopen", self.reopen.clone().into()),
            ("timers", self.timers.clone().into()),
        ];
        fields
            .into_iter()
            .filter(|(_, value)| !value.is_null())
            .map(|(key, value)| (key.to_owned(), value))
            .collect()
    }
}
