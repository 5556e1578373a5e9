//! A step as it is written in YAML: one verb, and keys that qualify it.

use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::value::{MapAccessDeserializer, MapDeserializer};
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use super::manner::{Delegate, Edit, Mcp, Question, Read, Run, Task, Usage, Write};
use super::{StandIn, Step};
use crate::files::Files;
use crate::scalar::{Short, present};

macro_rules! keys {
    ($($(#[doc = $doc:literal])* $field:ident $(as $name:literal)?: $kind:ty,)*) => {
        #[derive(Default, Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields, default)]
        pub(super) struct Keys {
            $(
                $(#[doc = $doc])*
                #[serde(deserialize_with = "present" $(, rename = $name)?)]
                pub $field: Option<$kind>,
            )*
        }

        impl Keys {
            /// The keys that nothing has taken yet.
            pub fn left(&self) -> Vec<&'static str> {
                let mut left = Vec::new();
                $(if self.$field.is_some() { left.push([$($name,)? stringify!($field)][0]); })*
                left
            }
        }
    };
}

keys! {
    /// The user sends a prompt: text, or a list of ACP content blocks.
    prompt: Short<Vec<Value>>,
    /// The user cancels the turn.
    cancel: (),
    /// The handshake, to change its answer or to play `steps` before it.
    initialize: (),
    /// The user opens a session.
    new_session: (),
    /// The user loads this session; `steps` are its history.
    load: String,
    /// The user resumes this session.
    resume: String,
    /// The user lists the sessions.
    list: (),
    /// The user closes this session.
    close: String,
    /// The user deletes this session.
    delete: String,
    /// The user logs in with this method.
    authenticate: String,
    /// The user logs out.
    logout: (),
    /// The user picks this mode.
    set_mode: String,
    /// The user sets a config option: `{id, value}`.
    set_config: Map<String, Value>,
    /// The user types this line into the chat. The agent does not wait for anything.
    typed as "type": String,
    /// Any act of the client's JSON interface. The agent does not wait for anything.
    act: Map<String, Value>,
    /// The client calls this method by itself.
    awaits as "await": String,

    /// The agent says this as one chunk, or each item of a list as one.
    say: Short<Vec<String>>,
    /// The agent thinks this as one chunk, or each item of a list as one.
    think: Short<Vec<String>>,
    /// The agent reads a file.
    read: Short<Read>,
    /// The agent creates or overwrites a file.
    write: Write,
    /// The agent replaces text in a file.
    edit: Edit,
    /// The agent deletes this file.
    remove: String,
    /// The agent reports running a command. Nothing is run.
    run: Short<Run>,
    /// The agent calls an MCP tool.
    mcp: Mcp,
    /// The agent hands a task to a subagent.
    delegate: Short<Delegate>,
    /// The agent asks the user these questions.
    ask: Vec<Question>,
    /// The agent sets its task list.
    plan: Vec<Task>,
    /// The agent reports the turn's usage.
    usage: Usage,
    /// The agent changes to this mode by itself.
    mode: String,
    /// The turn ends on a usage limit.
    limit: (),
    /// The turn ends, with this stop reason.
    end: Option<String>,
    /// Any other manner of the provider's profile, with `params` as its arguments.
    manner: String,

    /// The agent sends a request with this method.
    request: String,
    /// The agent asks for permission: a title, or the `toolCall`.
    permission: Short<Map<String, Value>>,
    /// The agent sends a notification with this method.
    notify: String,
    /// The agent sends a `session/update`: its kind, with `params` as its fields, or the whole update.
    update: Short<Map<String, Value>>,
    /// The agent answers the open request with this name or method, with exactly `result` or `error`.
    respond: String,
    /// The agent waits for the answer to the request with this name.
    wait: String,

    /// Plays `steps` this many times, counting in `n` from 1.
    repeat: u64,
    /// Plays `steps` for each of these values, as `item`.
    each: Vec<Value>,
    /// Sets variables.
    assign as "let": Map<String, Value>,
    /// Holds this value against `expect`.
    check: Value,
    /// The agent changes these files itself.
    files: Files,
    /// Writes to stdout as is: text, a list of bytes, or a map as one JSON line.
    raw: Value,
    /// Writes this line to stderr.
    stderr: String,
    /// The agent is silent for this many milliseconds.
    pause: u64,
    /// The agent never answers its open requests.
    hang: (),
    /// The agent closes its stdout.
    close_stdout: (),
    /// From here on the agent outlives the end of its stdin.
    linger: (),
    /// The agent exits with this code, or dies of the signal that a negative one names.
    exit: i32,
    /// The client starts the agent again, and the new process plays on.
    restart: (),
    /// Skips the case for this reason, as when `if` finds that the client lacks a capability.
    skip: String,

    /// Plays the step, or `then`, only if this expression holds.
    condition as "if": String,
    then: Vec<Step>,
    otherwise as "else": Vec<Step>,
    /// The steps to repeat, or to play before the answer.
    steps: Vec<Step>,
    params: Value,
    /// The answer's result. For a user's act and for `end`, a merge patch over the provider's usual one.
    result: Value,
    /// The answer's JSON-RPC error.
    error: Value,
    /// What the client must send: a pattern, or a word such as `error` or `rejected`.
    expect: Value,
    /// The rule that a failure here breaks, if not the scenario's first.
    rule: String,
    /// What the user picks: an option's id or kind, `allow`, `reject`, `dismiss` or `nothing`.
    choose: String,
    /// The reason that the user gives with a refusal.
    reason: String,
    /// What the user answers: one item for each question.
    answer: Short<Vec<Value>>,
    /// A name for this request, and a variable for its answer.
    name as "as": String,
    /// The name of the request that this step deals with.
    to: String,
    /// The request's JSON-RPC id.
    id: Value,
    /// The next step does not wait for the answer.
    background: bool,
    /// Sends the request even if the client has not advertised its method.
    force: bool,
    /// For `await`: a right client may not send it, so a test does not wait for it.
    optional: bool,
    /// The session that the step is about, if not the current one.
    session: String,
    /// Writes the line in two pieces, cut one byte into this text.
    split: String,
    /// What runs in place of the command, unless commands are allowed.
    stand_in: StandIn,
}

/// The verbs that need no value, and so no colon.
pub const BARE: [&str; 11] = [
    "cancel",
    "end",
    "limit",
    "hang",
    "initialize",
    "new_session",
    "list",
    "logout",
    "close_stdout",
    "linger",
    "restart",
];

impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(node: D) -> Result<Self, D::Error> {
        node.deserialize_any(StepVisitor)
    }
}

struct StepVisitor;

impl<'de> Visitor<'de> for StepVisitor {
    type Value = Step;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a step, such as `say: Hello.`")
    }

    fn visit_str<E: de::Error>(self, verb: &str) -> Result<Step, E> {
        if !BARE.contains(&verb) {
            return Err(E::custom(crate::unknown("step", verb, BARE)));
        }
        self.visit_map(MapDeserializer::new([(verb, ())].into_iter()))
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<Step, A::Error> {
        Keys::deserialize(MapAccessDeserializer::new(entries))?
            .into_step()
            .map_err(de::Error::custom)
    }
}

impl JsonSchema for Step {
    fn schema_name() -> Cow<'static, str> {
        "Step".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({"anyOf": [{"enum": BARE}, Keys::json_schema(generator)]})
    }
}
