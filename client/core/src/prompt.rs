//! Prompts: what may be in one, its queue, and what the client adds (CONTENT, CHAT-6, CHAT-7).

use std::mem;

use serde_json::{Value, json};

use crate::context::Context;
use crate::handshake::Agent;
use crate::json::Lenient;
use crate::process::Connection;
use crate::question::block;
use crate::rpc::Pending;
use crate::session::Session;
use crate::turn::Stage;
use crate::{Client, Failure, SessionId};

const PLAN_ONLY: &str = "Plan only. Do not change any file, and do not run anything that would. \
                         Reply with the plan, and wait for it to be approved.";

/// ACP content blocks that the agent is known to take.
pub(crate) struct Prompt(Vec<Value>);

impl Prompt {
    pub fn text(text: impl Into<String>) -> Self {
        Self(vec![text_block(text.into())])
    }

    pub fn new(
        text: Option<String>,
        blocks: Option<Vec<Value>>,
        agent: &Agent,
    ) -> Result<Self, Failure> {
        let blocks: Vec<_> =
            text.map(text_block).into_iter().chain(blocks.into_iter().flatten()).collect();
        if blocks.is_empty() {
            return Err(Failure::new("A prompt needs `text` or `blocks`"));
        }
        blocks.iter().try_for_each(|block| check(block, agent))?;
        Ok(Self(blocks))
    }
}

fn text_block(text: String) -> Value {
    json!({"type": "text", "text": text})
}

fn text_of(blocks: &[Value]) -> String {
    blocks.iter().filter_map(|block| block["text"].as_str()).collect::<Vec<_>>().join("\n")
}

fn check(block: &Value, agent: &Agent) -> Result<(), Failure> {
    let has = |value: &Value, keys: &[&str]| keys.iter().all(|key| value[key].is_string());
    let (kind, resource) = (block["type"].text(), &block["resource"]);
    let whole = match kind {
        "text" => has(block, &["text"]),
        "resource_link" => has(block, &["uri", "name"]),
        "image" | "audio" => {
            agent.require(&format!("promptCapabilities.{kind}"))?;
            has(block, &["data", "mimeType"])
        }
        "resource" => {
            agent.require("promptCapabilities.embeddedContext")?;
            has(resource, &["uri", "text"]) || has(resource, &["uri", "blob"])
        }
        _ => false,
    };
    whole
        .then_some(())
        .ok_or_else(|| Failure::new(format!("A `{kind}` block is not valid ACP content")))
}

fn wrapped(tag: &str, text: &str) -> Option<Value> {
    let text = text.trim();
    (!text.is_empty()).then(|| text_block(format!("<{tag}>\n{text}\n</{tag}>")))
}

/// Whether a text is one that the client put ahead of a prompt, and so is not the user's.
pub(crate) fn is_preamble(text: &str) -> bool {
    text.starts_with("<instructions>\n") && text.ends_with("\n</instructions>")
}

impl Session {
    /// The blocks that go ahead of the user's.
    fn lead(&mut self, cx: &Context, prompt: &str) -> Vec<Value> {
        let mut blocks = Vec::new();
        if mem::take(&mut self.preamble_due) {
            let own = cx.settings.instructions.as_deref().unwrap_or_default().trim();
            let questions = cx.settings.question_tag.as_deref().map(block::instruction);
            blocks.extend(wrapped(
                "instructions",
                &format!("{own}\n\n{}", questions.unwrap_or_default()),
            ));
            if !blocks.is_empty() && cx.habits.titles_from_preamble {
                self.config.own_title = prompt.trim().lines().next().map(Into::into);
            }
        }
        blocks.extend(wrapped("relay", &mem::take(&mut self.relay).join("\n\n")));
        if self.plans_by_instruction(cx) {
            blocks.extend(wrapped("instructions", PLAN_ONLY));
        }
        blocks
    }

    fn can_prompt(&self) -> bool {
        self.open && self.open_turn().is_none() && self.replay.is_none() && self.wishes.is_empty()
    }
}

impl Client {
    /// The open session that something typed is for; `None` if it is for the one to open next.
    fn destination(
        &mut self,
        session: Option<&SessionId>,
    ) -> Result<Option<&mut Session>, Failure> {
        if session.is_none() && (self.current.is_none() || self.is_opening()) {
            return Ok(None);
        }
        let id = self.session(session)?.id.clone();
        Ok(self.sessions.get_mut(&id))
    }

    pub(crate) fn queue_prompt(
        &mut self,
        session: Option<&SessionId>,
        prompt: Prompt,
    ) -> Result<(), Failure> {
        if session.is_none() {
            self.require_not_loading()?;
        }
        match self.destination(session)? {
            Some(session) => session.queue.push_back(prompt),
            None => {
                self.unplaced.push(prompt);
                self.open_for_prompts();
            }
        }
        Ok(())
    }

    pub(crate) fn relay(&mut self, session: Option<&SessionId>, text: &str) -> Result<(), Failure> {
        let text = Some(text.trim().to_owned()).filter(|text| !text.is_empty());
        match self.destination(session)? {
            Some(session) => session.relay.extend(text),
            None => self.unplaced_relay.extend(text),
        }
        Ok(())
    }

    /// Sends the next prompt of each session that is free: one at a time (PROMPT-3).
    pub(crate) fn start_turns(&mut self) {
        while matches!(self.connection, Connection::Ready)
            && let Some(session) =
                self.sessions.values_mut().find(|it| !it.queue.is_empty() && it.can_prompt())
            && let Some(Prompt(own)) = session.queue.pop_front()
        {
            let text = text_of(&own);
            let mut blocks = session.lead(&self.cx, &text);
            blocks.extend(own);
            session.begin_turn(&mut self.cx, Stage::Running, text);
            let id = session.id.clone();
            self.send_prompt(id, blocks);
        }
    }

    /// Sends the answers to a question block, within the turn that asked (QUESTION-3).
    pub(crate) fn continue_turn(&mut self, id: SessionId, text: String) {
        if let Some(session) = self.sessions.get_mut(&id) {
            session.prompts.extend(session.open_turn());
            self.send_prompt(id, vec![text_block(text)]);
        }
    }

    fn send_prompt(&mut self, session: SessionId, blocks: Vec<Value>) {
        let Some(turn) = self.sessions.get_mut(&session).and_then(Session::live_turn) else {
            return;
        };
        (turn.stage, turn.sent) = (Stage::Running, text_of(&blocks));
        if let Some(limit) = self.cx.habits.prompt_limit.filter(|&limit| turn.sent.len() > limit) {
            let message = format!("The agent drops what a prompt holds beyond {} KB", limit / 1000);
            self.cx.warn(Some(&session), message);
        }
        let params = json!({"sessionId": session, "prompt": blocks});
        let pending = Pending::Prompt { session, turn: turn.id };
        self.request("session/prompt", params, pending);
    }
}
