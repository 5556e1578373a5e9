//! Events as plain text: the agent's reply on stdout, and all else on stderr.

use std::collections::HashMap;
use std::io::{self, Write};

use crate::{
    CallId, Event, Failure, MessageId, Opened, Outcome, Role, SessionId, Source, Tool, TurnEnd,
    TurnStatus,
};

pub struct Text {
    /// A user is typing, so what local commands report is shown too.
    chatting: bool,
    /// The message whose last line is unfinished.
    open: Option<MessageId>,
    /// What was last said of each call.
    calls: HashMap<(SessionId, CallId), Outcome>,
    state: String,
    /// Why the start or the last turn failed. The agent's stderr may add to it.
    failure: Option<String>,
    /// A slash command is running, and what it reports is wanted even if nothing has changed.
    pub in_command: bool,
    /// An exit now would be the client's own doing: the end, or a restart after a login.
    pub leaving: bool,
}

impl Text {
    pub fn new(chatting: bool) -> Self {
        Self {
            chatting,
            open: None,
            calls: HashMap::new(),
            state: String::new(),
            failure: None,
            in_command: false,
            leaving: false,
        }
    }

    pub fn show(&mut self, out: &mut impl Write, event: &Event) -> io::Result<()> {
        match event {
            Event::Text(chunk)
                if chunk.role == Role::Agent && !chunk.hidden && chunk.parent.is_none() =>
            {
                if self.open != Some(chunk.message) {
                    self.end_line(out)?;
                }
                if !chunk.text.is_empty() {
                    self.open = (!chunk.text.ends_with('\n')).then_some(chunk.message);
                }
                return out.write_all(harmless(&chunk.text).as_bytes());
            }
            Event::TurnEnded(_) | Event::Exited { .. } => self.end_line(out)?,
            _ => {}
        }
        self.summarize(event).map_or(Ok(()), |text| self.note(out, &text))
    }

    /// Writes to stderr, after the reply so far.
    pub fn note(&mut self, out: &mut impl Write, text: &str) -> io::Result<()> {
        // Both streams may be one screen, where the note needs a line of its own. A piped reply
        // stays whole.
        if io::IsTerminal::is_terminal(&io::stdout()) {
            self.end_line(out)?;
        }
        out.flush()?;
        io::stderr().write_all((harmless(text.trim_end()) + "\n").as_bytes())
    }

    fn end_line(&mut self, out: &mut impl Write) -> io::Result<()> {
        self.open.take().map_or(Ok(()), |_| out.write_all(b"\n"))
    }

    fn summarize(&mut self, event: &Event) -> Option<String> {
        let list = |lines: &mut dyn Iterator<Item = String>| {
            lines.map(|line| one_line(&line) + "\n").collect()
        };
        match event {
            Event::Tool { session, tool } if !tool.hidden => {
                let before = self.calls.insert((session.clone(), tool.id.clone()), tool.outcome);
                (before != Some(tool.outcome))
                    .then(|| format!("[{}] {}", word(&tool.outcome), describe(tool)))
            }
            Event::TurnStarted { prompt, loaded: true, .. } => Some(format!("> {prompt}")),
            Event::TurnEnded(turn) => {
                let failed = turn.status == TurnStatus::Failed;
                self.failure = turn.error.as_ref().filter(|_| failed).map(explain);
                conclude(turn)
            }
            Event::Done { act, error, .. } => {
                self.in_command = false;
                let cause = explain(error.as_ref()?);
                // A failed start fails each act that waited for it, in the same words.
                let is_news = self.failure.as_ref() != Some(&cause);
                if act == "start" {
                    self.failure = Some(cause.clone());
                }
                is_news.then(|| format!("error: {cause}"))
            }
            Event::AuthRequired { message, auth_methods } => {
                let how = if self.chatting { "/auth" } else { "in a chat, /auth" };
                let methods: String =
                    list(&mut auth_methods.iter().map(|m| format!("  {how} {}: {}", m.id, m.name)));
                Some(format!("The agent needs a login: {message}\n{methods}"))
            }
            Event::Warning { message, .. } => Some(format!("warning: {message}")),
            Event::Retract { .. } => Some("warning: the agent withdrew its last message".into()),
            Event::Content { role: Role::Agent, block, .. } => {
                let [kind, uri] =
                    ["type", "uri"].map(|key| block[key].as_str().unwrap_or_default());
                Some(one_line(&format!("[{kind}] {uri}")))
            }
            Event::Plan { entries, .. } if !entries.is_empty() => Some(list(
                &mut entries
                    .iter()
                    .map(|entry| format!("[plan: {}] {}", entry.status, entry.content)),
            )),
            Event::Diagnostic { source: Source::Protocol, text } => Some(format!("note: {text}")),
            Event::Exited { exit, stderr } => {
                let stderr = stderr.as_deref().unwrap_or_default();
                let worth_telling = match &self.failure {
                    Some(failure) => !failure.contains(stderr),
                    None => self.chatting && !self.leaving,
                };
                worth_telling.then(|| format!("The agent exited with {exit}\n{stderr}"))
            }
            _ if !self.chatting => None,
            Event::Connected { agent, .. } => {
                let agent = one_line(agent.name.as_deref().unwrap_or("the agent"));
                Some(format!(
                    "Connected to {agent}. Type a message; Ctrl-C cancels a turn and Ctrl-D leaves."
                ))
            }
            Event::SessionOpened { session, how: how @ (Opened::Loaded | Opened::Resumed) } => {
                Some(format!("Session {session} {}.", word(how)))
            }
            Event::Sessions { sessions } if sessions.is_empty() => Some("No sessions.".into()),
            Event::Sessions { sessions } => {
                Some(list(&mut sessions.iter().map(|s| format!("{}  {}", s.id, s.title))))
            }
            Event::State { state, .. } => {
                let part = |key, current: &Option<String>, all: &[String]| match current {
                    Some(current) if self.in_command => {
                        format!("[{key}: {current}, of {}] ", all.join(" "))
                    }
                    Some(current) => format!("[{key}: {current}] "),
                    None => String::new(),
                };
                let line = part("mode", &state.mode, &state.modes)
                    + &part("model", &state.model, &state.models);
                let changed = std::mem::replace(&mut self.state, line.clone()) != line;
                ((changed || self.in_command) && !line.is_empty()).then(|| one_line(&line))
            }
            Event::Terminal { id, command, exit, .. } if self.in_command => {
                let state = exit.as_ref().map_or("running".into(), ToString::to_string);
                Some(one_line(&format!("{id} [{state}] {command}")))
            }
            Event::Suggestion { text, .. } => {
                Some(format!("Suggested follow-up: {}", one_line(text)))
            }
            _ => None,
        }
    }
}

/// A tool call on one line.
pub fn describe(tool: &Tool) -> String {
    one_line(
        &tool
            .input
            .as_ref()
            .map_or_else(|| tool.name.clone(), |input| format!("{} {input}", tool.name)),
    )
}

pub fn conclude(turn: &TurnEnd) -> Option<String> {
    if matches!(turn.status, TurnStatus::Completed | TurnStatus::Loaded) {
        return None;
    }
    let cause = turn
        .error
        .as_ref()
        .map(explain)
        .or(turn.stop.clone().filter(|_| turn.status != TurnStatus::Cancelled));
    let parts = [
        Some(format!("Turn {}", word(&turn.status))),
        cause.map(|cause| format!(": {cause}")),
        turn.retry_after.as_ref().map(|seconds| format!("\nTry again in {seconds} s.")),
        turn.retry_at.as_ref().map(|time| format!("\nTry again at {time}.")),
    ];
    Some(parts.into_iter().flatten().collect())
}

/// Agents put the real cause in `data` (BUG-10).
pub fn explain(error: &Failure) -> String {
    error
        .data
        .as_ref()
        .map_or_else(|| error.message.clone(), |data| format!("{} {data}", error.message))
}

/// The name that a variant has in the JSON interface.
pub fn word(variant: &impl serde::Serialize) -> String {
    serde_json::json!(variant).as_str().unwrap_or_default().into()
}

/// Text that cannot pass for a line of ours, such as an option of a permission.
pub fn one_line(text: &str) -> String {
    text.replace('\n', "␊")
}

/// Text that cannot drive a terminal. It works by the character, so a sequence split across chunks
/// is safe too.
pub fn harmless(text: &str) -> String {
    let show = |c| match c {
        '\n' | '\t' => Some(c),
        '\r' => None,
        // Their pictures, such as ␛.
        '\0'..='\x1f' => char::from_u32(0x2400 + c as u32),
        // The other controls, and those that reorder what is shown.
        '\x7f'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            Some(char::REPLACEMENT_CHARACTER)
        }
        _ => Some(c),
    };
    text.chars().filter_map(show).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_shown_and_not_obeyed() {
        assert_eq!(
            harmless("a\x1b]52;c;x\x07\r\n\té\u{9b}2J\u{202e}"),
            "a␛]52;c;x␇\n\té\u{fffd}2J\u{fffd}"
        );
    }
}
