//! The steps of one print-mode turn, as ACP updates.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::Usage;
use crate::json::Lenient;

/// What the turn has shown so far.
#[derive(Default)]
pub(super) struct Steps {
    /// Keeps message ids apart, since step numbers may start again.
    turn: u64,
    pub conversation: String,
    /// The tool steps by number.
    pub tools: BTreeMap<u64, ToolStep>,
    /// The first and last step numbers.
    pub range: Option<(u64, u64)>,
    /// Each step's own counts; the result's are for the whole conversation (AGY-8).
    usage: BTreeMap<u64, Usage>,
    said: bool,
}

pub(super) struct ToolStep {
    pub name: String,
    pub arguments: Value,
    pub denied: bool,
    has_output: bool,
}

/// Whether an error says that no rule allowed the call (AGY-2).
pub(super) fn is_denial(message: &str) -> bool {
    message.contains("permission check failed")
}

pub(super) fn kind(tool: &str) -> &'static str {
    match tool {
        "run_command" => "execute",
        "write_file" | "write_to_file" | "edit_file" | "replace_file_content" => "edit",
        "multi_replace_file_content" | "sed_file" => "edit",
        "read_file" | "view_file" => "read",
        "grep_search" | "find_by_name" => "search",
        "read_url_content" => "fetch",
        _ => "other",
    }
}

impl ToolStep {
    /// The action that a rule or `denied_actions` calls it, and what it acts on.
    pub fn action(&self) -> Option<(&'static str, String)> {
        let arguments = &self.arguments;
        let path = || {
            arguments.first_text(&[
                "Path",
                "AbsolutePath",
                "TargetFile",
                "DirectoryPath",
                "SearchPath",
            ])
        };
        let (action, target) = match kind(&self.name) {
            "execute" => ("command", arguments["CommandLine"].as_str()),
            "edit" => ("write_file", path()),
            "read" | "search" => ("read_file", path()),
            "fetch" => ("read_url", arguments["Url"].text().split('/').nth(2)),
            _ if self.name == "call_mcp_tool" => {
                return Some((
                    "mcp",
                    format!("{}/{}", arguments["ServerName"].text(), arguments["ToolName"].text()),
                ));
            }
            _ => return None,
        };
        Some((action, target.unwrap_or_default().into()))
    }
}

impl Steps {
    /// Begins the steps that follow a message. Only the counts carry over within a turn.
    pub fn next_round(&mut self, turn: u64, conversation: String) {
        let usage = BTreeMap::from([(u64::MAX, self.total())]);
        *self = Self { turn, conversation, usage, ..Self::default() };
    }

    pub fn call_id(&self, index: u64) -> String {
        format!("{}:{index}", self.conversation)
    }

    pub fn chunk(&self, kind: &str, index: u64, text: &str) -> Value {
        let (id, content) =
            (format!("{}:{index}", self.turn), json!({"type": "text", "text": text}));
        json!({"sessionUpdate": kind, "messageId": id, "content": content})
    }

    /// The update for a `step_update`, if it has anything to show.
    pub fn take(&mut self, step: &Value) -> Option<Value> {
        let index = step["step_index"].count().unwrap_or_default();
        self.range = Some(
            self.range.map_or((index, index), |(first, last)| (first.min(index), last.max(index))),
        );
        if step["usage"].is_object() {
            self.usage.insert(index, counts(&step["usage"]));
        }
        match step["step_type"].text() {
            "agent_response" => {
                let text = step.first_text(&["text_delta"])?;
                self.said = true;
                Some(self.chunk("agent_message_chunk", index, text))
            }
            "tool" => {
                let info = &step["tool_info"];
                let name = step.first_text(&["tool_name"]).or(info["name"].as_str());
                Some(self.tool(index, step, name.unwrap_or("tool"), &info["parameters"]))
            }
            "subagent" => {
                let first = &step["subagent_info"]["subagents"][0];
                let arguments = json!({"Role": first["role"], "TypeName": first["type_name"], "Prompt": first["initial_prompt"]});
                Some(self.tool(
                    index,
                    step,
                    "invoke_subagent",
                    if first.is_null() { first } else { &arguments },
                ))
            }
            _ => None,
        }
    }

    fn tool(&mut self, index: u64, step: &Value, name: &str, arguments: &Value) -> Value {
        let info = &step["tool_info"];
        let (error, output) = (info["error"]["message"].as_str(), info.first_text(&["output"]));
        let status = match step["state"].text() {
            "DONE" if error.is_none() => "completed",
            "DONE" | "ERROR" => "failed",
            _ => "in_progress",
        };
        let known = self.tools.remove(&index);
        let kind_of_update = if known.is_some() { "tool_call_update" } else { "tool_call" };
        let arguments = known
            .filter(|_| arguments.is_blank())
            .map_or_else(|| arguments.clone(), |it| it.arguments);
        let update = json!({
            "sessionUpdate": kind_of_update,
            "toolCallId": self.call_id(index),
            "name": name,
            "title": arguments["CommandLine"].as_str().unwrap_or(name),
            "kind": kind(name),
            "status": status,
            "rawInput": arguments,
            "rawOutput": error.or(output),
        });
        let (denied, has_output) = (error.is_some_and(is_denial), output.is_some());
        self.tools.insert(index, ToolStep { name: name.into(), arguments, denied, has_output });
        update
    }

    /// The updates that only the result makes known.
    pub fn conclude(&mut self, result: &Value) -> Vec<Value> {
        let mut updates = Vec::new();
        for denied in result["denied_actions"].items() {
            // A denied step can end `DONE` (AGY-3). It is the last of its sort that put out nothing.
            let of_sort = |step: &ToolStep| {
                step.action().is_some_and(|(action, _)| denied["action"] == action)
            };
            let known = self.tools.values().any(|step| step.denied && of_sort(step));
            let suspect = self
                .tools
                .iter_mut()
                .rfind(|(_, step)| !known && of_sort(step) && !step.has_output);
            if let Some((&index, step)) = suspect {
                step.denied = true;
                updates.push(json!({
                    "sessionUpdate": "tool_call_update",
                    "toolCallId": self.call_id(index),
                    "status": "failed",
                    "rawOutput": "permission check failed",
                }));
            }
        }
        // The response repeats what was streamed (AGY-7).
        let unsaid = result.first_text(&["response"]).filter(|_| !self.said);
        updates.extend(unsaid.map(|text| self.chunk("agent_message_chunk", u64::MAX, text)));
        updates
    }

    fn total(&self) -> Usage {
        let mut total = Usage::default();
        self.usage.values().for_each(|step| total.add_call(step));
        total
    }

    /// The turn's counts, as a prompt's result has them. Thinking is already part of the output.
    pub fn usage(&self) -> Value {
        let total = self.total();
        json!({
            "totalTokens": total.total_tokens,
            "inputTokens": total.input_tokens,
            "outputTokens": total.output_tokens,
            "thoughtTokens": total.thought_tokens,
            "cachedReadTokens": total.cached_read_tokens,
        })
    }
}

fn counts(usage: &Value) -> Usage {
    Usage {
        total_tokens: usage["total_tokens"].count(),
        input_tokens: usage["input_tokens"].count(),
        output_tokens: usage["output_tokens"].count(),
        thought_tokens: usage["thinking_tokens"].count(),
        cached_read_tokens: usage["cache_read_tokens"].count(),
        ..Usage::default()
    }
}
