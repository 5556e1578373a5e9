//! Labels that change how text is read: stderr, raw reads, and stdout that is not JSON.

use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::acpx_text::AcpxText;
use crate::log::fields::Fields;
use crate::log::finds::{CUT, Finds, PROSE};
use crate::log::prefix::Marker;
use crate::log::{Body, Fidelity};
use crate::transcript::{MAX_LINE_BYTES, Side};

#[derive(Default)]
pub struct Labels {
    acpx_text: AcpxText,
    block: Option<Block>,
    has_body: bool,
    /// The white space before and after the label. A paste that has added it has added it to the body too.
    padding: (String, String),
    /// The start of a message whose end is in a later read, and its line.
    partial: (String, usize),
    /// acp.el logs each of the agent's lines twice: as it is read, and as it is parsed.
    read_lines: VecDeque<u64>,
    /// The line above, if it could label a message.
    above: String,
    follows: Follows,
}

/// The lines under a label, up to a blank one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Block {
    /// One read of the agent's stdout: several messages, or part of one.
    Read,
    /// A line that may have been in a read before.
    Parsed,
    Stderr,
    Ignored,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Follows {
    #[default]
    Text,
    Time,
    Message,
}

/// What follows these is a line from the agent, whatever it holds: in Toad's log and in Zed.log.
const AGENT_LABELS: [&str; 2] = ["[agent] ", ". Raw: "];
/// What follows these is a line from the side that the log's messages show them to stand for.
const WIRE_LABELS: [&str; 12] = [
    " - IN: ",
    " recv: ",
    "Received JSON-RPC message ",
    "Failed to parse JSON message: ",
    "<-- ",
    "--> ",
    "<<< ",
    ">>> ",
    "← ",
    "→ ",
    "RECV ",
    "SEND ",
];

/// Text that shows which program wrote a log without messages, and what to ask its user for.
const ADVICE: [(&str, &str); 5] = [
    (
        "[agent_servers::acp]",
        "Zed.log has no traffic: in Zed, run `dev: open acp logs` and use Copy All Messages",
    ),
    ("→ request  ", ACP_EL_ADVICE),
    (":direction ", ACP_EL_ADVICE),
    (
        "[acp] RPC log:",
        "codecompanion.nvim keeps the messages in the file that is named after `[acp] RPC log:`",
    ),
    ("[done] ", "this is acpx's text output: run it with `--format json`"),
];
const ACP_EL_ADVICE: &str = "acp.el's traffic view drops or reshapes the messages: save the traffic to a file, or copy the log buffer";

impl Labels {
    /// Returns whether the line is used up, and so is not to be searched for messages.
    pub fn claim(&mut self, line: &str, finds: &mut Finds) -> bool {
        if self.acpx_text.claim(line, finds) {
            return true;
        }
        if self.block.is_none() && line.starts_with('{') {
            return false;
        }
        let trimmed = line.trim();
        let is_acp_el_label = trimmed.strip_suffix(" >").is_some_and(|name| {
            name.len() > 3
                && name.bytes().all(|byte| byte.is_ascii_uppercase() || b" -".contains(&byte))
        });
        if is_acp_el_label || trimmed.starts_with("[acp::") && trimmed.ends_with(':') {
            self.block = match trimmed {
                "INCOMING TEXT >" => Some(Block::Read),
                "INCOMING LINE >" => Some(Block::Parsed),
                "STDERR >" => Some(Block::Stderr),
                "OUTGOING OBJECT >" | "API-ERROR >" | "JSON PARSE ERROR >" => Some(Block::Ignored),
                _ => trimmed.ends_with("Received stdout:").then_some(Block::Read),
            };
            self.has_body = false;
            let (before, after) = line.split_once(trimmed).unwrap_or_default();
            self.padding = (before.into(), after.into());
            trimmed.clone_into(&mut self.above);
            return true;
        }
        let line = match self.block {
            None if trimmed.is_empty() => "",
            None => line,
            Some(_) => {
                let line = line.strip_prefix(&self.padding.0).unwrap_or(line);
                line.strip_suffix(&self.padding.1).unwrap_or(line)
            }
        };
        let is_heading =
            ["[DEBUG] 2", "[TRACE] 2", "[INFO] 2", "[WARN] 2", "[ERROR] 2", "```", "↳ "];
        if line.is_empty() && self.has_body || is_heading.iter().any(|it| trimmed.starts_with(it)) {
            // A read may start anywhere in a message, also at a fence in its text.
            if self.block != Some(Block::Read) || self.partial.0.is_empty() || self.has_body {
                self.block = None;
            }
        }
        match self.block {
            _ if line.is_empty() => {}
            None => return self.labelled_line(line, finds),
            // The writer has spread it over lines.
            Some(Block::Parsed) if trimmed == "{" && !self.has_body => {
                self.block = None;
                return false;
            }
            Some(Block::Read) => self.read(line, finds),
            Some(Block::Parsed) => {
                match self.read_lines.iter().position(|read| *read == hash(line)) {
                    Some(at) => drop(self.read_lines.drain(..=at)),
                    None => stdout_line(line, finds),
                }
            }
            Some(Block::Stderr) => finds.text(Side::Stderr, line),
            Some(Block::Ignored) => {}
        }
        self.has_body |= !line.is_empty();
        true
    }

    fn read(&mut self, piece: &str, finds: &mut Finds) {
        let is_whole = piece.starts_with("{\"jsonrpc\"") && Fields::of(piece).is_some();
        if is_whole || self.has_body || self.partial.0.len() > MAX_LINE_BYTES {
            self.end_read(finds);
        }
        if self.partial.0.is_empty() {
            self.partial.1 = finds.line;
        }
        self.partial.0.push_str(piece);
        let line = self.partial.0.trim();
        let is_open = line.starts_with('{')
            && !is_whole
            && (!line.ends_with("}") || Fields::of(line).is_none());
        if !is_open {
            self.end_read(finds);
        }
    }

    pub fn end_read(&mut self, finds: &mut Finds) {
        let (line, number) = std::mem::take(&mut self.partial);
        if !line.trim().is_empty() {
            self.read_lines.push_back(hash(&line));
            self.read_lines.drain(..self.read_lines.len().saturating_sub(4096));
            let now = std::mem::replace(&mut finds.line, number);
            stdout_line(&line, finds);
            finds.line = now;
        }
    }

    /// A line whose own prefix says that it is stderr. An object that is dumped there only looks like a message.
    fn labelled_line(&mut self, line: &str, finds: &mut Finds) -> bool {
        finds.advice = finds.advice.or_else(|| {
            let head = head(line);
            ADVICE.iter().find(|(sign, _)| finds.line < 500 && head.contains(sign)).map(|it| it.1)
        });
        let head = head(line);
        let labels = ["stderr: ", "stderr] ", "STDERR: ", "STDERR] "];
        let start = match memchr::memchr3(b'!', b'd', b'D', head.as_bytes()) {
            None => None,
            // The Rust SDK's conductor writes `LABEL ! +12ms TEXT`.
            Some(_) if head.contains(" ! +") => head.find("ms ").map(|at| at + 3),
            Some(_) => labels
                .iter()
                .filter(|it| head.contains(**it))
                .find_map(|it| Some(head.find(it)? + it.len())),
        };
        let Some(start) = start else { return false };
        finds.clock.observe(&line[..start]);
        finds.text(Side::Stderr, &line[start..]);
        true
    }

    /// The label that stands on its own line above a message.
    pub fn above(&self) -> &str {
        &self.above
    }

    pub fn after_message(&mut self) {
        self.above.clear();
        self.follows = Follows::Message;
    }

    /// Takes a line in which no message was found.
    pub fn other_text(&mut self, line: &str, finds: &mut Finds) {
        let (line, above) = (line.trim(), std::mem::take(&mut self.above));
        // A rule between avante.nvim's entries, or the brackets of a list.
        if line.chars().all(|c| "=[](),".contains(c)) || line.starts_with("↳ ") {
            return;
        }
        let has_time = finds.clock.observe(line);
        let follows = std::mem::replace(
            &mut self.follows,
            if has_time { Follows::Time } else { Follows::Text },
        );
        let after = |label: &&str| Some(line.split_at(head(line).find(label)? + label.len()));
        let stated = AGENT_LABELS
            .iter()
            .filter(|label| line.starts_with(**label) || line.contains("failed to parse"))
            .find_map(after);
        let marked = WIRE_LABELS.iter().find_map(after).filter(|(prefix, _)| {
            has_time
                || follows == Follows::Message && prefix.split_whitespace().count() == 1
                || prefix.starts_with("Failed")
        });
        let marked = marked.or((above == "Received:" && !has_time).then_some((&above, line)));
        let is_label = line.starts_with("method: ") || line.ends_with(':') && line.len() < 60;
        // Only arrows are typed by hand.
        let is_typed = stated.is_none() && !has_time && above.is_empty();
        let is_said = |(_, text): &(&str, &str)| !(is_elision(text) || is_typed && is_remark(text));
        match stated.or(marked).filter(is_said) {
            Some((prefix, text)) => {
                let text = text
                    .split_once("ms ")
                    .filter(|(time, _)| time.starts_with('+'))
                    .map_or(text, |it| it.1);
                finds.marker = Marker::of(prefix);
                let (from, fidelity) = match (stated, prefix.starts_with("Failed")) {
                    (_, true) => (Some(Side::Agent), Fidelity::Lossy),
                    _ => (stated.map(|_| Side::Agent), Fidelity::Exact),
                };
                finds.push(from, Body::Text(text.into()), fidelity);
                self.follows = Follows::Message;
            }
            // A logger's own lines hide no message.
            None if has_time || line.starts_with("method: ") => {}
            None if follows == Follows::Time && !is_elision(line) => {}
            None => finds.lose(PROSE),
        }
        if is_label {
            self.above = above;
            line.clone_into(&mut self.above);
        }
    }
}

/// The part of a line where a label can be.
fn head(line: &str) -> &str {
    let end = memchr::memchr(b'{', line.as_bytes()).unwrap_or(line.len()).min(400);
    (0..=end).rev().find_map(|end| line.get(..end)).unwrap_or_default()
}

/// Whether text stands for lines that were taken out.
fn is_elision(text: &str) -> bool {
    text.trim_start_matches(['[', '(', '<', ' ']).starts_with(['.', '…'])
        || ["omitted", "snip", "truncated"].iter().any(|word| text.contains(word))
}

/// Whether text is a person's comment on a message, or a summary of one.
fn is_remark(text: &str) -> bool {
    let words = [" more ", "session/", "response", "result", "request", "here", "this"];
    text.starts_with(['(', '`', '#', '/']) || words.iter().any(|word| text.contains(word))
}

/// A line that is known to be from the agent's stdout.
fn stdout_line(line: &str, finds: &mut Finds) {
    let json = line.trim();
    match Fields::of(json) {
        Some(fields) => {
            let message = crate::log::Message::with_fields(json, &fields);
            finds.push(Some(Side::Agent), Body::Message(message), Fidelity::Exact);
        }
        // The paste may start or end inside a message.
        None if json.starts_with('{') || json.ends_with('}') || json.contains("\":") => {
            finds.lose(CUT)
        }
        None if is_elision(json) => finds.lose(PROSE),
        None => finds.text(Side::Agent, line),
    }
}

fn hash(line: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    line.trim().hash(&mut hasher);
    hasher.finish()
}
