//! What each agent does its own way. A provider is one module, and one entry in [`ALL`].

pub(crate) mod antigravity;
pub(crate) mod cursor;
mod gemini;
mod qwen;
mod vibe;

use std::borrow::Cow;

use serde_json::Value;

use crate::card::{Call, Cards};
use crate::changes::Edit;
use crate::config::Selector;
use crate::json::Lenient;
use crate::limits::Retry;
use crate::question::Form;
use crate::text::Chunk;
use crate::turn::{Turn, Verdict};
use crate::{Failure, Outcome, PermissionOption, PlanEntry, Policy, ProviderId, Tool, Usage};

pub(crate) use antigravity::option_warning;
pub(crate) use qwen::parent;
pub(crate) use vibe::{input_from_options, option_grants};

static ALL: [&dyn Provider; 7] = [
    &cursor::Cursor,
    &gemini::Gemini,
    &vibe::Vibe,
    &qwen::Qwen { gigacode: false },
    &qwen::Qwen { gigacode: true },
    &antigravity::Antigravity { print: false },
    &antigravity::Antigravity { print: true },
];

/// Only the first two methods are required; the others default to plain ACP.
pub(crate) trait Provider: Sync {
    fn habits(&self) -> Habits;

    /// Whether this answer to `initialize` is from that agent. `name` is in lower case.
    fn recognises(&self, name: &str, answer: &Value) -> bool;

    /// The agent's modes that fit a policy, best first (POLICY-1).
    fn modes(&self, policy: Policy, fenced: bool) -> &'static [&'static str] {
        match policy {
            Policy::Plan => &["plan"],
            Policy::AcceptEdits if !fenced => &["accept-edits", "acceptEdits", "default", "ask"],
            Policy::Bypass if !fenced => &["bypass", "bypassPermissions", "default", "ask"],
            _ => &["default", "ask"],
        }
    }

    /// The `_meta` of `session/new`.
    fn session_meta(&self) -> Option<Value> {
        None
    }

    /// What a chunk means besides its text.
    fn mark(&self, _chunk: &Chunk) -> Mark {
        Mark::default()
    }

    /// A call's update, with the usual names for the keys of its input and output.
    fn translate<'a>(&self, update: &'a Value) -> Cow<'a, Value> {
        Cow::Borrowed(update)
    }

    /// Corrects the diff in a content item.
    fn correct(&self, _call: &Call, _item: &Value, _edit: &mut Edit) {}

    /// Corrects what is shown of a call.
    fn amend(&self, _call: &Call, _tool: &mut Tool) {}

    /// What a call with no input will run in the workspace, if that is certain.
    fn command(&self, _call: &Call) -> Option<String> {
        None
    }

    /// The mode that a finished call has switched to.
    fn mode_after(&self, _call: &Call) -> Option<String> {
        None
    }

    /// The plan that a permission asks to approve.
    fn plan(&self, call: &Call, _cards: &Cards) -> Option<String> {
        let plan = || call.input["plan"].string().or_else(|| call.content_text());
        (call.kind == "switch_mode").then(plan).flatten()
    }

    /// The turn's usage, from a prompt's result that has no `usage`.
    fn usage(&self, _result: &Value) -> Option<Usage> {
        None
    }

    /// The session's running totals in a `usage_update`.
    fn totals(&self, _update: &Value) -> Option<Usage> {
        None
    }

    /// How a turn went, if its stop reason misleads.
    fn verdict(&self, _result: &Value, _turn: &Turn) -> Option<Verdict> {
        None
    }

    /// A usage limit that the common wording misses or misjudges (LIMITS-4).
    fn limit(&self, _error: &Failure) -> Option<Retry> {
        None
    }

    /// The question in a permission request. Every provider is asked, whichever agent it is from.
    fn question(
        &self,
        _call: &Call,
        _options: &[PermissionOption],
    ) -> Option<Result<Form, Failure>> {
        None
    }

    /// A method of the agent's own, without any leading `_`. Every provider is asked.
    fn extension(&self, _method: &str, _params: &Value) -> Option<Result<Extension, Failure>> {
        None
    }
}

/// Quirks that are plain facts. Each provider's module says which version has them.
#[derive(Clone, Copy, Default)]
pub(crate) struct Habits {
    pub id: ProviderId,
    /// Added to its environment.
    pub env: &'static [(&'static str, &'static str)],
    pub windows_env_remove: &'static [&'static str],
    /// Extensions to turn on in `clientCapabilities._meta`.
    pub switches: &'static [&'static str],
    /// It takes HTTP MCP servers without advertising so.
    pub takes_http_mcp: bool,
    /// The words of a failure to open a session that is worth one more try.
    pub passing_failure: Option<&'static str>,
    /// Loading an unknown session succeeds, with no history.
    pub loads_unknown_ids: bool,
    pub titles_from_preamble: bool,
    /// The bytes of a prompt that it keeps.
    pub prompt_limit: Option<usize>,
    pub echoes_prompts: bool,
    /// News of earlier work comes at the start of the next turn, before the echo.
    pub reports_before_echo: bool,
    pub lacks_plan_mode: bool,
    pub retries_after_refusal: bool,
    /// Among several `allow_once` options, the id of the one that does nothing else.
    pub plain_allow: Option<&'static str>,
    /// An approved edit runs under a second id.
    pub reruns_edits: bool,
    /// It creates a file only if reading it gives empty content.
    pub reads_missing_as_empty: bool,
    /// It writes with neither `fs/*` nor a permission request.
    pub writes_unasked: bool,
    /// A form's choices are only suggestions.
    pub forms_take_free_text: bool,
}

/// What a chunk means besides its text.
#[derive(Default)]
pub(crate) struct Mark {
    pub hidden: bool,
    pub diagnostic: bool,
    /// The reply starts again with this chunk.
    pub restarts: bool,
    pub mode: Option<String>,
    /// Stands in for a `messageId`.
    pub name: Option<String>,
    pub usage: Option<Box<Count>>,
}

pub(crate) enum Count {
    OneCall(Usage),
    Snapshot(Usage),
}

pub(crate) enum Extension {
    Question(Form),
    Plan(Plan),
    /// With the result to send, if it came as a request.
    Notice(Notice, Value),
}

/// A plan to approve.
pub(crate) struct Plan {
    pub text: String,
    /// What else it tells.
    pub notice: Notice,
    /// The result, from whether it was approved and the user's reason.
    pub result: fn(bool, Option<&str>) -> Value,
}

/// Something that needs no decision.
pub(crate) enum Notice {
    Selected(Selector, String),
    Title(Option<String>),
    /// `prompt` counts the session's prompts from 1.
    Suggestion {
        text: String,
        prompt: Option<usize>,
    },
    Todos {
        todos: Vec<(String, PlanEntry)>,
        merge: bool,
    },
    /// An update of a tool call.
    Call(Value),
    Diagnostic(String),
    Nothing,
}

struct Generic;

impl Provider for Generic {
    fn habits(&self) -> Habits {
        Habits::default()
    }

    fn recognises(&self, _name: &str, _answer: &Value) -> bool {
        false
    }
}

/// The providers that a setting leaves possible.
fn candidates(id: Option<ProviderId>) -> impl Iterator<Item = &'static dyn Provider> {
    ALL.into_iter().filter(move |provider| id.is_none_or(|id| provider.habits().id == id))
}

pub(crate) fn by_id(id: Option<ProviderId>) -> &'static dyn Provider {
    id.and_then(|_| candidates(id).next()).unwrap_or(&Generic)
}

pub(crate) fn recognise(id: Option<ProviderId>, answer: &Value) -> &'static dyn Provider {
    let name = answer["agentInfo"]["name"].text().to_lowercase();
    candidates(id).find(|provider| provider.recognises(&name, answer)).unwrap_or_else(|| by_id(id))
}

/// They go out before the agent has said who it is, so without a setting all of them do.
pub(crate) fn switches(id: Option<ProviderId>) -> impl Iterator<Item = &'static str> {
    candidates(id).flat_map(|provider| provider.habits().switches).copied()
}

pub(crate) fn question(call: &Call, options: &[PermissionOption]) -> Option<Result<Form, Failure>> {
    ALL.iter().find_map(|provider| provider.question(call, options))
}

/// Agents send the same methods with and without the underscore (BUG-7, JOURNAL-5).
pub(crate) fn extension(method: &str, params: &Value) -> Option<Result<Extension, Failure>> {
    let method = method.strip_prefix('_').unwrap_or(method);
    ALL.iter().find_map(|provider| provider.extension(method, params))
}

/// For agents that give a cancelled command a status that says nothing about it (GEMINI-8,
/// QWEN-17, VIBE-23).
fn keep_unfinished(call: &Call, tool: &mut Tool) {
    let garbled = call.kind == "execute" || tool.outcome == Outcome::Failed;
    if call.cut_short.is_some() && garbled && tool.outcome != Outcome::Refused {
        tool.outcome = Outcome::Unfinished;
    }
}
