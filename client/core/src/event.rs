//! What the client tells its user. The JSON form is the one in `docs/json-interface.md`.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_with::skip_serializing_none;

use crate::diff::Revision;
use crate::view::{
    AgentInfo, AuthMethod, Failure, Permission, PlanEntry, QuestionSet, SessionInfo, SessionState,
    Tool, Usage,
};
use crate::{AskId, CallId, Exit, MessageId, ProviderId, SessionId, TerminalId, TurnId};

/// Something to show. `turn` is absent for what belongs to no turn.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// An act is over.
    Done {
        act: String,
        result: Option<Value>,
        error: Option<Failure>,
    },
    Connected {
        agent: AgentInfo,
        provider: ProviderId,
        auth_methods: Vec<AuthMethod>,
    },
    AuthRequired {
        message: String,
        auth_methods: Vec<AuthMethod>,
    },
    SessionOpened {
        session: SessionId,
        how: Opened,
    },
    SessionClosed {
        session: SessionId,
    },
    Sessions {
        sessions: Vec<SessionInfo>,
    },
    /// The session's whole current state.
    State {
        session: SessionId,
        #[serde(flatten)]
        state: Box<SessionState>,
    },
    TurnStarted {
        session: SessionId,
        turn: TurnId,
        prompt: String,
        /// The turn is rebuilt from history.
        #[serde(default, skip_serializing_if = "is_false")]
        loaded: bool,
    },
    Text(Text),
    /// The agent has withdrawn that message's text.
    Retract {
        session: SessionId,
        message: MessageId,
    },
    /// ACP content that is not text.
    Content {
        session: SessionId,
        turn: Option<TurnId>,
        role: Role,
        block: Value,
    },
    /// A tool call's whole current state.
    Tool {
        session: SessionId,
        #[serde(flatten)]
        tool: Box<Tool>,
    },
    /// `output` is the new text only.
    Terminal {
        session: SessionId,
        id: TerminalId,
        command: String,
        output: Option<String>,
        exit: Option<Exit>,
    },
    /// The whole task list.
    Plan {
        session: SessionId,
        entries: Vec<PlanEntry>,
    },
    Permission(Box<Permission>),
    Question(Box<QuestionSet>),
    /// That permission or question no longer waits.
    Resolved {
        session: Option<SessionId>,
        id: AskId,
    },
    /// The turn's whole current figures: those reported, and apart from them those worked out.
    Usage {
        session: SessionId,
        turn: Option<TurnId>,
        usage: Box<Usage>,
        derived: Option<Box<Usage>>,
    },
    /// The turn's whole current changes.
    Changes {
        session: SessionId,
        turn: TurnId,
        changes: Vec<Revision>,
    },
    TurnEnded(Box<TurnEnd>),
    /// A follow-up that the agent suggests. It is never sent by itself.
    Suggestion {
        session: SessionId,
        turn: Option<TurnId>,
        text: String,
    },
    Completions {
        items: Vec<String>,
    },
    /// Something that the user should know.
    Warning {
        session: Option<SessionId>,
        message: String,
    },
    Diagnostic {
        source: Source,
        text: String,
    },
    /// The agent has ended; `stderr` holds its last lines.
    Exited {
        #[serde(flatten)]
        exit: Exit,
        stderr: Option<String>,
    },
}

impl Event {
    /// The `done` of an act that was refused, or that could not even be read.
    pub fn refused(act: impl Into<String>, message: impl Into<String>) -> Self {
        Self::Done { act: act.into(), result: None, error: Some(Failure::new(message)) }
    }

    /// The session that it is about.
    pub fn session(&self) -> Option<&SessionId> {
        match self {
            Self::SessionOpened { session, .. }
            | Self::SessionClosed { session }
            | Self::State { session, .. }
            | Self::TurnStarted { session, .. }
            | Self::Text(Text { session, .. })
            | Self::Retract { session, .. }
            | Self::Content { session, .. }
            | Self::Tool { session, .. }
            | Self::Terminal { session, .. }
            | Self::Plan { session, .. }
            | Self::Usage { session, .. }
            | Self::Changes { session, .. }
            | Self::Suggestion { session, .. } => Some(session),
            Self::Permission(permission) => Some(&permission.session),
            Self::TurnEnded(end) => Some(&end.session),
            Self::Question(questions) => questions.session.as_ref(),
            Self::Resolved { session, .. } | Self::Warning { session, .. } => session.as_ref(),
            _ => None,
        }
    }

    /// The turn that it names.
    pub fn turn(&self) -> Option<TurnId> {
        match self {
            Self::TurnStarted { turn, .. } | Self::Changes { turn, .. } => Some(*turn),
            Self::Text(Text { turn, .. })
            | Self::Content { turn, .. }
            | Self::Usage { turn, .. }
            | Self::Suggestion { turn, .. } => *turn,
            Self::Tool { tool, .. } => tool.turn,
            Self::Permission(permission) => permission.tool.turn,
            Self::TurnEnded(end) => Some(end.turn),
            _ => None,
        }
    }
}

/// A chunk of a message.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Text {
    pub session: SessionId,
    pub turn: Option<TurnId>,
    pub message: MessageId,
    pub role: Role,
    pub text: String,
    /// Kept out of the chat: an echo of the prompt, a mode marker, a question block.
    #[serde(default, skip_serializing_if = "is_false")]
    pub hidden: bool,
    /// The tool call of the subagent that said it.
    pub parent: Option<CallId>,
}

/// The end of a turn.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TurnEnd {
    pub session: SessionId,
    pub turn: TurnId,
    pub status: TurnStatus,
    /// The agent's stop reason, as sent.
    #[serialize_always]
    pub stop: Option<String>,
    /// The turn's last shown agent message.
    pub reply: String,
    pub usage: Usage,
    /// The turn's share of figures that the agent reports only as session totals.
    pub derived: Option<Usage>,
    pub model: Option<String>,
    pub error: Option<Failure>,
    /// Seconds.
    pub retry_after: Option<serde_json::Number>,
    /// RFC 3339.
    pub retry_at: Option<String>,
}

/// The client's conclusion about a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TurnStatus {
    Completed,
    Cancelled,
    Refused,
    /// A usage limit stopped it.
    Limited,
    /// It stopped early, such as at the token limit.
    Incomplete,
    Failed,
    /// It was rebuilt from history.
    Loaded,
}

/// Who a message is from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Agent,
    Thought,
    User,
}

/// How a session was opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opened {
    New,
    Loaded,
    Resumed,
}

/// Where a diagnostic comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Stderr,
    Stdout,
    Protocol,
}

pub(crate) fn is_false(value: &bool) -> bool {
    !value
}
