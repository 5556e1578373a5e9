//! What the user does. Each act gets exactly one [`Event::Done`](crate::Event::Done).

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{AskId, SessionId, Settings};

/// One act of the user. An optional `session` defaults to the session opened last.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "act", rename_all = "snake_case")]
pub enum Act {
    /// Launches the agent: what [`Client::new`](crate::Client::new) does. Given to a client whose
    /// agent has ended, it starts afresh.
    Start(Box<Settings>),
    NewSession,
    /// Opens an earlier session with its history.
    Load {
        session: SessionId,
    },
    /// Opens an earlier session without its history.
    Resume {
        session: SessionId,
    },
    /// Loads, else resumes, then closes the session that was current.
    Select {
        session: SessionId,
    },
    List,
    Close {
        session: Option<SessionId>,
    },
    Delete {
        session: SessionId,
    },
    Authenticate {
        method: String,
    },
    Logout,
    SetMode {
        session: Option<SessionId>,
        mode: String,
    },
    SetConfig {
        session: Option<SessionId>,
        id: String,
        value: Value,
    },
    SetModel {
        session: Option<SessionId>,
        model: String,
    },
    /// Sends any other request, such as an extension.
    Request {
        method: String,
        #[serde(default)]
        params: Value,
    },
    /// Sends an extension notification.
    Notify {
        method: String,
        #[serde(default)]
        params: Value,
    },
    /// Queues a prompt: `text`, or `blocks` of ACP content.
    Prompt {
        session: Option<SessionId>,
        text: Option<String>,
        blocks: Option<Vec<Value>>,
    },
    /// A line as typed in a chat: an answer, a local command or a prompt.
    Input {
        session: Option<SessionId>,
        text: String,
    },
    /// Answers a permission with an option's id, or with none.
    Choose {
        id: AskId,
        option: Option<String>,
        reason: Option<String>,
    },
    /// Answers the next question of a question event; null skips it.
    Answer {
        id: AskId,
        #[serde(default)]
        answer: Value,
        /// The answer is a line as `input` takes it, but for this question and no other.
        #[serde(default)]
        typed: bool,
    },
    Decline {
        id: AskId,
    },
    Cancel {
        session: Option<SessionId>,
    },
    /// Sets or drops the unsaved text of a file.
    Buffer {
        path: String,
        text: Option<String>,
    },
    /// Adds text that was said in the agent's own interface to the next prompt.
    Relay {
        session: Option<SessionId>,
        text: String,
    },
    /// Asks for the completions of a partly typed line.
    Complete {
        session: Option<SessionId>,
        text: String,
    },
}

impl Act {
    /// A text prompt for the current session.
    pub fn prompt(text: impl Into<String>) -> Self {
        Self::Prompt { session: None, text: Some(text.into()), blocks: None }
    }

    /// The act's name in JSON, which its `done` event repeats.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Start(_) => "start",
            Self::NewSession => "new_session",
            Self::Load { .. } => "load",
            Self::Resume { .. } => "resume",
            Self::Select { .. } => "select",
            Self::List => "list",
            Self::Close { .. } => "close",
            Self::Delete { .. } => "delete",
            Self::Authenticate { .. } => "authenticate",
            Self::Logout => "logout",
            Self::SetMode { .. } => "set_mode",
            Self::SetConfig { .. } => "set_config",
            Self::SetModel { .. } => "set_model",
            Self::Request { .. } => "request",
            Self::Notify { .. } => "notify",
            Self::Prompt { .. } => "prompt",
            Self::Input { .. } => "input",
            Self::Choose { .. } => "choose",
            Self::Answer { .. } => "answer",
            Self::Decline { .. } => "decline",
            Self::Cancel { .. } => "cancel",
            Self::Buffer { .. } => "buffer",
            Self::Relay { .. } => "relay",
            Self::Complete { .. } => "complete",
        }
    }
}
