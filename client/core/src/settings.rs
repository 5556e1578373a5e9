//! The settings of one connection: the fields of the `start` act.

use std::{collections::BTreeMap, time::Duration};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::fence::{Fence, Refusal};

/// How to launch an agent and what to allow it. Only `agent` and `cwd` are required.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// The agent's command, as a list of arguments.
    pub agent: Vec<String>,
    /// The workspace, an absolute path.
    pub cwd: String,
    /// Variables to add to the agent's environment.
    #[serde(default)]
    pub env: BTreeMap<String, String>,
    /// Variables of the client's that neither the agent nor its terminals inherit.
    #[serde(default)]
    pub env_remove: Vec<String>,
    /// Whose quirks to expect. Without it, the handshake decides.
    pub provider: Option<ProviderId>,
    /// ACP `clientCapabilities`, to advertise and serve no more than these.
    pub capabilities: Option<Value>,
    /// More folders that the agent may reach.
    #[serde(default)]
    pub additional_directories: Vec<String>,
    /// Folders that it may not reach, even inside the workspace.
    #[serde(default)]
    pub forbidden: Vec<String>,
    /// What passes unasked. Without it the client asks, and leaves the agent's mode alone.
    pub policy: Option<Policy>,
    /// Refuses writes, edits and commands.
    #[serde(default)]
    pub read_only: bool,
    /// ACP `McpServer` objects.
    #[serde(default)]
    pub mcp_servers: Vec<Value>,
    /// The embedding program's HTTP server.
    pub own_mcp_server: Option<OwnMcpServer>,
    /// The preamble of a new session.
    pub instructions: Option<String>,
    /// Turns on questions as a text block with this tag.
    pub question_tag: Option<String>,
    /// Logs in with this method when opening a session needs it, then retries.
    pub auth_method: Option<String>,
    /// The model to select in each session.
    pub model: Option<String>,
    /// A session to load for the first prompt; a new one opens if that fails.
    pub reopen: Option<crate::SessionId>,
    /// The folder of the agent's own files, such as `~/.gemini`. Antigravity's print mode keeps
    /// its rules, questions and plans there; without this the client leaves that folder alone.
    pub agent_home: Option<String>,
    /// Where the host keeps the raw conversation. If it does, a resume asks it for the history.
    pub journal: Option<Journal>,
    #[serde(default)]
    pub timers: Timers,
}

impl Settings {
    /// The default settings for this agent and workspace.
    pub fn new(agent: impl IntoIterator<Item = impl Into<String>>, cwd: impl Into<String>) -> Self {
        Self {
            agent: agent.into_iter().map(Into::into).collect(),
            cwd: cwd.into(),
            ..Self::default()
        }
    }

    /// Finds what would make a launch pointless or unsafe (ALIAS-4, FENCE-11).
    pub fn validate(&self) -> Result<(), SettingsError> {
        let fence = self.fence()?;
        self.agent_home.iter().try_for_each(|home| fence.normalize(home).map(drop))?;
        let plain = |c: char| c.is_alphanumeric() || "_-:.".contains(c);
        // A very short token is in any URL by chance.
        let leaks =
            |server: &OwnMcpServer| server.token.len() >= 8 && server.url.contains(&server.token);
        if self.agent.first().is_none_or(String::is_empty) || self.agent.concat().contains('\0') {
            Err(SettingsError::Agent)
        } else if self
            .question_tag
            .as_ref()
            .is_some_and(|it| it.is_empty() || !it.chars().all(plain))
        {
            Err(SettingsError::QuestionTag)
        } else if self.own_mcp_server.as_ref().is_some_and(leaks) {
            Err(SettingsError::TokenInUrl)
        } else if self.provider == Some(ProviderId::AntigravityPrint) && !self.forbidden.is_empty()
        {
            Err(SettingsError::CannotFence)
        } else {
            Ok(())
        }
    }

    pub(crate) fn fence(&self) -> Result<Fence, Refusal> {
        Fence::new(&self.cwd, &self.additional_directories, &self.forbidden)
    }
}

/// Why settings cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SettingsError {
    #[error("`agent` must name a program, and hold no NUL")]
    Agent,
    #[error(transparent)]
    Folder(#[from] Refusal),
    #[error("`question_tag` must be a plain name")]
    QuestionTag,
    #[error("the MCP server's token must not be in its URL")]
    TokenInUrl,
    #[error(
        "print mode neither asks nor uses the client's files, so it cannot keep to `forbidden`"
    )]
    CannotFence,
}

/// The agents whose quirks the client knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ProviderId {
    #[default]
    Generic,
    Cursor,
    Gemini,
    Vibe,
    Qwen,
    Antigravity,
    /// Antigravity's own JSON stream, which is not ACP.
    #[serde(rename = "antigravity:print")]
    AntigravityPrint,
}

/// What the client approves by itself (POLICY-1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Policy {
    Ask,
    AcceptEdits,
    Plan,
    Bypass,
}

/// An MCP server of the program that embeds the client (CHAT-8).
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnMcpServer {
    pub name: String,
    pub url: String,
    /// A secret: it goes to the agent's stdin and nowhere else.
    pub token: String,
}

impl std::fmt::Debug for OwnMcpServer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("OwnMcpServer")
            .field("name", &self.name)
            .field("url", &self.url)
            .finish_non_exhaustive()
    }
}

/// The `journal` setting.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Journal {
    /// `false` for none, `true` for the default file.
    Enabled(bool),
    File(String),
}

/// How long the client waits, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Timers {
    /// For the answer to `initialize`.
    pub handshake: u64,
    /// For a session to open. It is long, since an agent may wait for a sign-in first.
    pub open: u64,
    /// Until an unanswered cancel ends the turn.
    pub cancel: u64,
    /// Until an agent that ignores the end of stdin gets SIGTERM.
    pub exit: u64,
    /// From SIGTERM to SIGKILL.
    pub kill: u64,
    /// For history that an agent writes after it has answered.
    pub settle: u64,
}

impl Default for Timers {
    fn default() -> Self {
        Self {
            handshake: 60_000,
            open: 300_000,
            cancel: 10_000,
            exit: 2_000,
            kill: 2_000,
            settle: 300,
        }
    }
}

/// A reading of the host's monotonic clock: the time since any fixed moment.
pub type Time = Duration;
