//! acpx's default output, which has no JSON: the bare reply between lines such as `[tool] TITLE (STATUS)`.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::log::Fidelity;
use crate::log::finds::Finds;
use crate::transcript::Side;

const NOTICE: &str = "read acpx's text output, which keeps only the reply and the tools' titles; `--format json` keeps all";

#[derive(Default)]
pub struct AcpxText {
    is_open: bool,
    /// Under a heading, indented lines are its details.
    is_under_heading: bool,
    is_in_code: bool,
    /// Those since the last line of the reply.
    line_breaks: usize,
    /// The ids of the unfinished tool calls, by title.
    tools: HashMap<String, String>,
}

impl AcpxText {
    /// Returns whether the line is part of that output.
    pub fn claim(&mut self, line: &str, finds: &mut Finds) -> bool {
        if !self.is_open && line.starts_with("[client] ") && line.ends_with(" (running)") {
            *self = Self { is_open: true, ..Self::default() };
            finds.lose(NOTICE);
        }
        // A fence that the reply has not opened closes the paste.
        self.is_open =
            self.is_open && !line.contains("jsonrpc") && (line != "```" || self.is_in_code);
        if !self.is_open {
            return false;
        }
        let heading = line.strip_prefix('[').and_then(|rest| rest.split_once(']'));
        match heading.map(|(name, rest)| (name, rest.trim())) {
            Some(("done", reason)) => {
                let result = json!({"stopReason": reason}).to_string();
                finds
                    .rebuilt(Some(Side::Agent), &[("result", Some(&result))], Fidelity::Lossy)
                    .lacks_id = true;
                self.is_open = false;
            }
            Some(("tool", call)) => self.tool(call, finds),
            Some(("thinking", text)) => {
                finds.update(&chunk("agent_thought_chunk", text).to_string(), Fidelity::Lossy)
            }
            Some(("client" | "plan" | "error" | "acpx", _)) => {}
            _ if self.is_under_heading && (line.is_empty() || line.starts_with("  ")) => {
                return true;
            }
            _ => {
                self.reply(line, finds);
                return true;
            }
        }
        (self.is_under_heading, self.line_breaks) = (true, 0);
        true
    }

    fn reply(&mut self, line: &str, finds: &mut Finds) {
        if !line.is_empty() {
            let text = "\n".repeat(std::mem::take(&mut self.line_breaks)) + line;
            finds.update(&chunk("agent_message_chunk", &text).to_string(), Fidelity::Lossy);
        }
        self.is_in_code ^= line.starts_with("```");
        (self.is_under_heading, self.line_breaks) = (false, self.line_breaks + 1);
    }

    fn tool(&mut self, call: &str, finds: &mut Finds) {
        let (title, status) =
            call.strip_suffix(')').and_then(|it| it.rsplit_once(" (")).unwrap_or((call, "pending"));
        let status = if status == "running" { "in_progress" } else { status };
        let (kind, id) = match self.tools.remove(title) {
            Some(id) => ("tool_call_update", id),
            None => ("tool_call", format!("call-{}", finds.line)),
        };
        let update =
            json!({"sessionUpdate": kind, "toolCallId": id, "title": title, "status": status});
        finds.update(&update.to_string(), Fidelity::Lossy);
        self.tools
            .extend(matches!(status, "pending" | "in_progress").then(|| (title.to_owned(), id)));
    }
}

pub fn chunk(kind: &str, text: &str) -> Value {
    json!({"sessionUpdate": kind, "content": {"type": "text", "text": text}})
}
