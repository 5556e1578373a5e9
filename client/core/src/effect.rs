//! What the client asks its host to do, and how the host answers.

use serde::{Deserialize, Serialize};

use crate::{EffectId, PastTurn, SessionId, TerminalId};

/// Work for the host. Effects are to be begun in the order that they are polled.
///
/// One with an `id` gets exactly one [`Client::handle_completion`](crate::Client::handle_completion).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Start the agent in a process group of its own. It is asked for again only after
    /// [`handle_exit`](crate::Client::handle_exit), for a restart.
    Launch(Command),
    /// Write these whole lines to the agent's stdin.
    Send(Vec<u8>),
    /// Close the agent's stdin, once all that was sent is written.
    CloseStdin,
    /// Send SIGTERM to the agent's process group.
    Terminate,
    /// Send SIGKILL to the agent's process group.
    Kill,
    /// Read a file, if the fence allows it. `path` is absolute, and as the agent sent it.
    /// Answer [`Completion::File`].
    ReadFile { id: EffectId, path: String },
    /// Write a file and its missing folders, if the fence allows it. Answer [`Completion::File`]
    /// with the text that it had before.
    WriteFile { id: EffectId, path: String, text: String },
    /// Read one of the agent's own files, below the `agent_home` setting; the fence does not
    /// apply. Answer [`Completion::File`].
    ReadAgentFile { id: EffectId, path: String },
    /// Write such a file and its missing folders. Answer [`Completion::Done`].
    WriteAgentFile { id: EffectId, path: String, text: String },
    /// Follow the links in these absolute paths (FENCE-2, FENCE-6). Answer [`Completion::Resolved`].
    Resolve { id: EffectId, paths: Vec<String> },
    /// Judge the repository at `cwd` by GIT-10, with its hooks if `commit`. Answer
    /// [`Completion::Repository`].
    InspectRepository { id: EffectId, cwd: String, commit: bool },
    /// Start a command for the agent, if its folder is within the fence (SHELL-1, SHELL-2). Answer
    /// [`Completion::Done`], and only then report its output and exit.
    StartTerminal { id: EffectId, terminal: TerminalId, command: Command },
    /// End the command's process group: SIGTERM, then SIGKILL after the `kill` timer (SHELL-5).
    /// Its exit is still reported. This can come twice, and after the command has exited.
    KillTerminal { terminal: TerminalId },
    /// As `KillTerminal`, and the id is never used again.
    ReleaseTerminal { terminal: TerminalId },
    /// Run a login command on the user's terminal (AUTH-3). Answer [`Completion::Exited`].
    Login { id: EffectId, command: Command },
    /// List at most `limit` paths that start with `prefix`, relative to `cwd`, without those that
    /// git ignores (COMMANDS-5). Answer [`Completion::Paths`].
    ListPaths { id: EffectId, cwd: String, prefix: String, limit: usize },
    /// Give what the journal has of a session that is about to be resumed (CHAT-3). It is asked
    /// for only if the `journal` setting is `true` or a file. Answer [`Completion::History`].
    ReadHistory { id: EffectId, session: SessionId },
}

/// A process to start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Command {
    pub program: String,
    pub args: Vec<String>,
    /// An absolute path.
    pub cwd: String,
    /// Added to the host's environment; a later entry wins.
    pub env: Vec<(String, String)>,
    /// Taken out of the host's environment.
    pub env_remove: Vec<String>,
}

/// The result of an effect.
#[derive(Clone, Debug, PartialEq)]
pub enum Completion {
    Done,
    /// `path` is the resolved path. `text` is `None` if there is, or was, no such file.
    File {
        path: String,
        text: Option<String>,
    },
    /// One entry for each path asked about; `None` if it cannot be resolved.
    Resolved(Vec<Option<String>>),
    /// Whether git can run there without running anything that the agent could have written.
    Repository {
        trusted: bool,
    },
    Exited(Exit),
    Paths(Vec<String>),
    /// Oldest first.
    History(Vec<PastTurn>),
    /// The fence forbids it, and nothing was touched.
    Refused(String),
    /// It was tried and did not work.
    Failed(String),
}

/// How a process ended.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exit {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<i32>,
    /// A name such as `SIGTERM`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub signal: Option<String>,
}

impl std::fmt::Display for Exit {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match (self.code, &self.signal) {
            (_, Some(signal)) => write!(f, "signal {signal}"),
            (Some(code), None) => write!(f, "status {code}"),
            (None, None) => f.write_str("an unknown status"),
        }
    }
}
