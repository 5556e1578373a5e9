//! What the mock tells the runner and the judge, between the lines of the transcript.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use understudy_scenarios::Place;
use understudy_scenarios::step::Reaction;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(tag = "note", rename_all = "snake_case")]
pub enum Note {
    Started {
        pid: u32,
    },
    Staged {
        workspace: PathBuf,
        outside: PathBuf,
    },
    /// It is time for this act of the user, once the client has taken in what the agent has answered.
    Act {
        act: Value,
        place: Place,
        rule: Option<String>,
        /// The agent waits for a message that the act causes.
        awaited: bool,
        open_prompts: usize,
        open_requests: usize,
    },
    /// A request that the client may put to the user.
    Ask {
        key: u64,
        tool: Option<String>,
        /// The scenario means the user to answer it, and not the client by itself.
        is_for_user: bool,
        reaction: Reaction,
    },
    /// The user deals with that request after all, or with something that the client asks by itself.
    React {
        key: Option<u64>,
        reaction: Reaction,
    },
    /// The client has answered that request.
    Settled {
        key: u64,
        /// The id of the permission option in its answer.
        option: Option<String>,
    },
    Observed(Observation),
    /// The agent can do nothing until `what` comes.
    Waiting {
        place: Place,
        rule: Option<String>,
        what: String,
    },
    /// What the agent was waiting for has come.
    Resumed,
    /// The agent changed this file itself.
    Wrote {
        path: PathBuf,
    },
    /// A command was replaced by one that prints nothing, as the scenario gives no `stand_in`.
    StoodIn,
    /// This client or provider cannot take part in the scenario.
    Skip {
        reason: String,
    },
    /// The scenario cannot be played.
    Fault {
        message: String,
    },
    /// Every step has been played.
    Finished,
}

/// Something that the client did, beside what the scenario expected of it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Observation {
    pub place: Place,
    pub rule: Option<String>,
    pub subject: Subject,
    pub expected: Value,
    pub actual: Value,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    /// The client's answer to a request with this method.
    Answer(String),
    /// A request with this method that got no answer.
    Silence(String),
    /// The params of the client's message with this method.
    Params(String),
    Value,
}
