//! Mistral Vibe 3.0.

use std::time::Duration;

use serde_json::{Value, json};

use super::{Extension, Habits, Notice, Provider, keep_unfinished};
use crate::card::Call;
use crate::changes::Edit;
use crate::json::Lenient;
use crate::limits::{self, Retry};
use crate::{Failure, Outcome, Policy, ProviderId, Tool, Usage};

pub(super) struct Vibe;

const RATE_LIMITED: i64 = -31001;

/// One field of each permission that an option would grant (VIBE-11).
fn granted(option: &Value, field: &str) -> Vec<String> {
    let permissions = option["_meta"]["required_permissions"].items();
    permissions.iter().filter_map(|permission| permission[field].string()).collect()
}

/// The patterns that a lasting option would allow, such as `touch *`.
pub(crate) fn option_grants(option: &Value) -> Vec<String> {
    granted(option, "session_pattern")
}

/// A subagent's request names a call that was never announced. Only its options tell the user and
/// the guard what it is for (VIBE-39).
pub(crate) fn input_from_options(options: &[Value]) -> Option<Value> {
    let mut wanted = options.iter().map(|option| granted(option, "invocation_pattern"));
    wanted.find(|patterns| !patterns.is_empty()).map(|patterns| json!({"args": patterns}))
}

impl Provider for Vibe {
    fn habits(&self) -> Habits {
        Habits {
            id: ProviderId::Vibe,
            switches: &["terminal-auth"], // VIBE-5
            echoes_prompts: true,         // VIBE-7
            retries_after_refusal: true,  // VIBE-13
            lacks_plan_mode: true,        // VIBE-26
            forms_take_free_text: true,   // QUESTION-9
            ..Habits::default()
        }
    }

    fn recognises(&self, name: &str, _answer: &Value) -> bool {
        name.ends_with("mistral-vibe")
    }

    fn modes(&self, policy: Policy, fenced: bool) -> &'static [&'static str] {
        match policy {
            Policy::AcceptEdits => &["accept-edits"],
            Policy::Bypass if !fenced => &["auto-approve"],
            _ => &["ask"],
        }
    }

    /// An overwritten file looks like a new one, except in the output (VIBE-16).
    fn correct(&self, call: &Call, _item: &Value, edit: &mut Edit) {
        if edit.old.is_none() && call.output["fileExisted"] == true {
            edit.old = Some(call.output["previousContent"].text().into());
        }
    }

    fn amend(&self, call: &Call, tool: &mut Tool) {
        keep_unfinished(call, tool);
        if call.output["error"]["code"] == "tool_denied" && tool.outcome == Outcome::Failed {
            tool.outcome = Outcome::Refused;
        }
        let name = call.meta["tool_name"].text();
        tool.hidden =
            matches!(name, "vibe.todo" | "ui.ask_user_question" | "search_tool_functions");
        if name == "agents.spawn" {
            tool.name = "Task".into();
        } else if let Some((server, name)) =
            name.strip_prefix("mcp_").and_then(|it| it.split_once('.'))
        {
            tool.name = format!("mcp__{server}__{name}");
            // The content repeats the tool's name after the result (VIBE-38).
            let blocks = call.output["content"].items().iter().filter_map(|it| it["text"].as_str());
            let text = blocks.collect::<Vec<_>>().join("\n");
            tool.output = Some(text).filter(|text| !text.is_empty()).or(tool.output.take());
        }
    }

    /// VIBE-29
    fn totals(&self, update: &Value) -> Option<Usage> {
        let (meta, standard) = (&update["_meta"], Usage::from_update(update));
        let totals = Usage {
            input_tokens: meta["promptTokens"].count(),
            cached_read_tokens: meta["cachedTokens"].count(),
            output_tokens: meta["completionTokens"].count(),
            session_cost: standard.session_cost,
            currency: standard.currency,
            ..Usage::default()
        };
        Some(totals).filter(|totals| !totals.is_empty())
    }

    /// VIBE-34
    fn limit(&self, error: &Failure) -> Option<Retry> {
        let usual = Retry::After(Duration::from_secs(60));
        (error.code == Some(RATE_LIMITED)).then(|| limits::stated(&error.words()).unwrap_or(usual))
    }

    /// It can retry the model for minutes, and then repeats the reply so far (VIBE-33, VIBE-35).
    fn extension(&self, method: &str, params: &Value) -> Option<Result<Extension, Failure>> {
        (method == "session/retrying").then(|| {
            let text = format!("The agent is retrying the model: {}", params["detail"].text());
            Ok(Extension::Notice(Notice::Diagnostic(text), json!({})))
        })
    }
}
