//! Gemini CLI 0.72, unless another version is named.

use std::time::Duration;

use serde_json::Value;

use super::{Habits, Mark, Provider, keep_unfinished};
use crate::card::{Call, Cards};
use crate::changes::Edit;
use crate::json::Lenient;
use crate::limits::{self, Retry};
use crate::text::Chunk;
use crate::{Failure, Policy, ProviderId, Role, Tool, Usage};

pub(super) struct Gemini;

/// It sends no tool name, but its ids begin with one (GEMINI-6).
fn tool_name(call: &Call) -> &str {
    call.id.as_str().split_once("__").map_or("", |(name, _)| name)
}

/// The server and the tool of an MCP call.
fn mcp(call: &Call) -> Option<(&str, &str)> {
    let meta = &call.meta["gemini-cli"]["mcp"];
    let titled = || call.title().strip_suffix(" MCP Server)")?.split_once(" (");
    let named = || tool_name(call).strip_prefix("mcp_")?.split_once('_');
    let stated = meta["server_name"].as_str().zip(meta["tool_name"].as_str());
    stated.or_else(|| titled().map(|(tool, server)| (server, tool))).or_else(named)
}

impl Provider for Gemini {
    fn habits(&self) -> Habits {
        Habits {
            id: ProviderId::Gemini,
            reads_missing_as_empty: true, // GEMINI-1
            retries_after_refusal: true,  // GEMINI-10
            ..Habits::default()
        }
    }

    fn recognises(&self, name: &str, _answer: &Value) -> bool {
        name == "gemini-cli"
    }

    fn modes(&self, policy: Policy, fenced: bool) -> &'static [&'static str] {
        match policy {
            Policy::Ask => &["default"],
            Policy::AcceptEdits => &["autoEdit"],
            Policy::Plan => &["plan"],
            // In `yolo` Gemini CLI 0.72 never asks, so the guard would see none of its commands.
            Policy::Bypass if fenced => &["default"],
            Policy::Bypass => &["yolo"],
        }
    }

    fn mark(&self, chunk: &Chunk) -> Mark {
        let text = chunk.text.as_str();
        match chunk.role {
            Role::Agent => {
                // GEMINI-13
                let mode = text.strip_prefix("[MODE_UPDATE] ").map(str::trim_end);
                let mode = mode.filter(|id| !id.is_empty() && !id.contains(char::is_whitespace));
                let restarts = chunk.meta["reset"] == true; // GEMINI-17
                Mark {
                    hidden: mode.is_some(),
                    mode: mode.map(Into::into),
                    restarts,
                    ..Mark::default()
                }
            }
            // Its history holds messages that nobody typed (GEMINI-20).
            Role::User => {
                let hidden = text.starts_with("<session_context>")
                    || text.starts_with("[Function Response: ");
                Mark { hidden, ..Mark::default() }
            }
            Role::Thought => Mark::default(),
        }
    }

    /// A new file has empty old text (GEMINI-30). The kinds `add` and `delete` mean only that the old
    /// or the new text is empty (DIFF-3, DIFF-4).
    fn correct(&self, _call: &Call, _item: &Value, edit: &mut Edit) {
        edit.old.take_if(|old| old.is_empty() && !edit.was_empty);
    }

    fn amend(&self, call: &Call, tool: &mut Tool) {
        keep_unfinished(call, tool);
        tool.hidden = matches!(tool_name(call), "update_topic" | "exit_plan_mode");
        let delegate = call.title().strip_prefix("Delegating to agent '");
        if let Some((server, name)) = mcp(call) {
            tool.name = format!("mcp__{server}__{name}");
        } else if delegate.is_some() || tool_name(call) == "invoke_agent" {
            tool.name = "Task".into();
            tool.input = delegate.map(|name| name.trim_end_matches('\'').into());
        } else if tool_name(call) == "glob" {
            tool.name = "Glob".into();
        }
    }

    /// The title is the command, and the content says if it runs in another folder.
    fn command(&self, call: &Call) -> Option<String> {
        let note = call.content_text().unwrap_or_default();
        call.title
            .clone()
            .filter(|_| note.is_empty() || note.starts_with("[current working directory "))
    }

    /// The request only names the file, which the agent has written just before (GEMINI-21).
    fn plan(&self, call: &Call, cards: &Cards) -> Option<String> {
        let file = call.title().strip_prefix("Requesting plan approval for: ")?;
        Some(cards.last_text_of(file).unwrap_or(call.title()).into())
    }

    /// All that 0.59 and 0.60 report (GEMINI-31).
    fn usage(&self, result: &Value) -> Option<Usage> {
        let counts = &result["_meta"]["quota"]["token_count"];
        let (input_tokens, output_tokens) =
            (counts["input_tokens"].count(), counts["output_tokens"].count());
        Some(Usage { input_tokens, output_tokens, ..Usage::default() }).filter(|it| !it.is_empty())
    }

    /// The error's code is the HTTP status (GEMINI-16).
    fn limit(&self, error: &Failure) -> Option<Retry> {
        let words = error.words().to_lowercase();
        let seconds = if words.contains("daily quota") || words.contains("perday") {
            3600
        } else if error.code == Some(429) || words.contains("usage limit") {
            60
        } else {
            return None;
        };
        limits::stated(&error.words()).or(Some(Retry::After(Duration::from_secs(seconds))))
    }
}
