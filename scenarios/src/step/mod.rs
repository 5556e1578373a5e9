//! Steps: what happens in a scenario, whichever file it was read from.

mod keys;
mod lower;
mod manner;

use std::ops::Range;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

pub(crate) use self::keys::BARE;
pub(crate) use self::lower::MAX_PAUSE_MILLISECONDS;
use crate::Place;
use crate::files::Files;

pub const INITIALIZE: &str = "initialize";
pub const PROMPT: &str = "session/prompt";
pub const CANCEL: &str = "session/cancel";
pub const NEW_SESSION: &str = "session/new";
pub const UPDATE: &str = "session/update";
pub const PERMISSION: &str = "session/request_permission";

/// Whether a method opens a session.
pub fn opens_session(method: &str) -> bool {
    matches!(method, NEW_SESSION | "session/load" | "session/resume" | "session/fork")
}

/// Whether a step with this method gets the `sessionId` without saying so.
pub fn implies_session(method: &str) -> bool {
    ["session/", "fs/", "terminal/", "elicitation/create"].iter().any(|it| method.starts_with(it))
}

/// Whether a right client can leave a request unanswered, because a person or a command is taking its time.
pub fn may_wait_for_ever(method: &str) -> bool {
    matches!(method, PERMISSION | "elicitation/create" | "terminal/wait_for_exit")
}

/// The client capability that a method needs, if `capabilities` lacks it.
pub fn missing_capability(capabilities: &Value, method: &str) -> Option<&'static str> {
    let needed = match method {
        "fs/read_text_file" => "fs.readTextFile",
        "fs/write_text_file" => "fs.writeTextFile",
        "elicitation/create" | "elicitation/complete" => "elicitation",
        _ if method.starts_with("terminal/") => "terminal",
        _ => return None,
    };
    let declared = needed.split('.').fold(capabilities, |capabilities, key| &capabilities[key]);
    (declared.is_null() || *declared == false).then_some(needed)
}

#[derive(Debug, Clone)]
pub struct Step {
    pub place: Place,
    pub action: Action,
    /// The step is played only if this expression holds.
    pub condition: Option<String>,
    /// The rule that a failure here breaks, if not the scenario's first.
    pub rule: Option<String>,
    /// The session that the step is about, if not the current one.
    pub session: Option<String>,
    /// The step's first line with this text is written in two pieces, cut one byte into the text.
    pub split: Option<String>,
}

#[derive(Debug, Clone)]
pub enum Action {
    /// The client sends a message, because of the user's act or by itself.
    Exchange(Box<Exchange>),
    /// An act of the user for which the agent does not wait.
    Act(Value),
    /// The user deals with a request that was left waiting, or with something that the client asks by itself.
    React {
        to: Option<String>,
        reaction: Reaction,
    },
    /// The agent answers a request that an earlier step left open.
    Respond {
        to: String,
        reply: Reply,
    },
    /// The agent sends a request or a notification.
    Send(Box<Message>),
    /// The agent waits for the answer to an earlier request.
    Wait {
        name: String,
        expect: Option<Value>,
    },
    /// Something that the provider's profile spells out.
    Manner(Box<Manner>),
    Branch {
        condition: String,
        then: Vec<Step>,
        otherwise: Vec<Step>,
    },
    Repeat {
        times: u64,
        steps: Vec<Step>,
    },
    Each {
        items: Vec<Value>,
        steps: Vec<Step>,
    },
    /// Sets variables.
    Let(Value),
    /// Holds a value against a pattern.
    Check {
        actual: Value,
        expect: Value,
    },
    /// The agent changes the disk itself.
    Files(Files),
    /// Bytes for stdout: text, a list of numbers, or a map that is written as one JSON line.
    Raw(Value),
    Stderr(String),
    Pause {
        milliseconds: u64,
    },
    /// The agent leaves its open requests unanswered.
    Hang,
    CloseStdout,
    /// From here on the agent outlives the end of its stdin.
    Linger,
    /// The case does not apply to this client, for this reason.
    Skip(String),
    /// The agent exits; a negative code is a signal. With `on_close` it first waits for the end of its stdin.
    Exit {
        code: i32,
        on_close: bool,
    },
    /// The client ends the agent, or starts another beside it, and the new process plays on.
    Restart,
    /// Text chunks that stay in the transcript's file, at these offsets, until they are sent.
    Recorded(Vec<Range<u64>>),
}

#[derive(Debug, Clone, Default)]
pub struct Exchange {
    /// The user's act, in the client's JSON interface.
    pub act: Option<Value>,
    pub method: String,
    /// What a later step calls this request, if not by its method.
    pub name: Option<String>,
    /// A pattern for its params.
    pub expect: Option<Value>,
    /// Played before the answer.
    pub during: Vec<Step>,
    /// With none, the request stays open for a later step.
    pub reply: Option<Reply>,
    /// A right client may not send it, so a runner leaves the step out.
    pub is_optional: bool,
    pub recorded: Option<Recorded>,
}

/// What a replay keeps of a client's request.
#[derive(Debug, Clone)]
pub struct Recorded {
    /// The live client's id and session replace these two.
    pub id: Value,
    pub session: Value,
    /// As JSON, since a tree takes ten times the memory.
    pub params: String,
}

#[derive(Debug, Clone)]
pub enum Reply {
    /// The profile's answer, with this JSON merge patch.
    Usual(Option<Value>),
    Result(Value),
    Error(Value),
}

#[derive(Debug, Clone, Default)]
pub struct Message {
    pub method: String,
    pub params: Option<Value>,
    /// `None` for a notification.
    pub request: Option<Request>,
    /// Sent even if the client has not advertised the method.
    pub force: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Request {
    pub id: Option<Value>,
    /// The variable that gets the answer, and what a later step calls this request.
    pub name: Option<String>,
    /// A word or pattern for the answer; see [`answer_pattern`].
    pub expect: Option<Value>,
    pub reaction: Reaction,
    /// The next step does not wait for the answer.
    pub in_background: bool,
    pub stand_in: Option<StandIn>,
    /// The result that the recorded client gave, whose terminal id the live client's replaces.
    pub recorded: Option<Value>,
}

#[derive(Debug, Clone, Default)]
pub struct Manner {
    pub name: String,
    pub arguments: Map<String, Value>,
    pub expect: Option<Value>,
    pub reaction: Reaction,
    /// For `end`: the prompt that it answers, and a merge patch for the result.
    pub to: Option<String>,
    pub patch: Option<Value>,
}

/// What the user does about a permission or question.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Reaction {
    /// An option's id or kind, `allow`, `reject`, `dismiss` or `nothing`.
    pub choose: Option<String>,
    /// The reason that goes with a refusal.
    pub reason: Option<String>,
    /// One answer for each question.
    pub answers: Option<Vec<Value>>,
}

/// What runs in place of a command that the scenario may not run.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct StandIn {
    pub output: String,
    pub exit: i32,
    /// It does not exit until it is killed.
    pub runs_on: bool,
}

const ANSWER_WORDS: [&str; 9] = [
    "result",
    "error",
    "allowed",
    "rejected",
    "cancelled",
    "allow_once",
    "allow_always",
    "reject_once",
    "reject_always",
];

/// Spells out an `expect` word as a pattern for an answer: `{result, error, choice, allowed}`.
pub fn answer_pattern(expect: Value) -> Value {
    match expect.as_str() {
        Some("result") => json!({"error": null}),
        Some("error") => json!({"error": {"$present": true}}),
        Some("allowed") => json!({"choice": {"$any_of": ["allow_once", "allow_always"]}}),
        Some("rejected") => {
            json!({"choice": {"$any_of": ["reject_once", "reject_always", "cancelled"]}})
        }
        Some(choice) => json!({"choice": choice}),
        None => expect,
    }
}

impl Step {
    pub fn new(place: Place, action: Action) -> Self {
        Self { place, action, condition: None, rule: None, session: None, split: None }
    }

    /// Calls `visit` on each of these steps and on the steps inside them.
    pub fn walk<'a, E>(
        steps: &'a [Step],
        visit: &mut impl FnMut(&'a Step) -> Result<(), E>,
    ) -> Result<(), E> {
        for step in steps {
            visit(step)?;
            match &step.action {
                Action::Exchange(exchange) => Self::walk(&exchange.during, visit)?,
                Action::Repeat { steps, .. } | Action::Each { steps, .. } => {
                    Self::walk(steps, visit)?
                }
                Action::Branch { then, otherwise, .. } => {
                    Self::walk(then, visit)?;
                    Self::walk(otherwise, visit)?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Gives each step its place under `list`.
    pub(crate) fn number(steps: &mut [Step], list: &Place) {
        for (index, step) in steps.iter_mut().enumerate() {
            step.place = list.child(index);
            match &mut step.action {
                Action::Exchange(exchange) => {
                    Self::number(&mut exchange.during, &step.place.child("steps"))
                }
                Action::Repeat { steps, .. } | Action::Each { steps, .. } => {
                    Self::number(steps, &step.place.child("steps"))
                }
                Action::Branch { then, otherwise, .. } => {
                    Self::number(then, &step.place.child("then"));
                    Self::number(otherwise, &step.place.child("else"));
                }
                _ => {}
            }
        }
    }

    /// The method that the step waits for the client to call.
    pub fn awaited(&self) -> Option<&str> {
        if let Action::Exchange(exchange) = &self.action { Some(&exchange.method) } else { None }
    }
}
