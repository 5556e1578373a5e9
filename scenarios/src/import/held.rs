//! The bulk of a long log, which is written straight from its text: updates, and plain requests that are answered at once.

use std::borrow::Cow;

use serde_json::Value;

use super::agent::{add, choice};
use super::script::Script;
use crate::log::{Chunk, Entry, Message};
use crate::replay::{reaction, was_advertised};
use crate::step::{PERMISSION, UPDATE};
use crate::transcript::Side;
use crate::yaml::Node;

/// Only this many of a log's last entries, and its text, decide what the client has to show.
const LAST_ENTRIES: usize = 4096;

/// Chunks of one message that follow each other.
pub struct Run<'a> {
    verb: &'static str,
    session: Cow<'a, str>,
    message_id: Option<Cow<'a, str>>,
    texts: Vec<Node<'a>>,
}

/// How many of the first entries can be held as one, if any.
pub fn length(entries: &[Entry]) -> Option<usize> {
    let sent = |at: usize, side| entries.get(at).filter(|entry| entry.from == side)?.message();
    let call = sent(0, Side::Agent)?;
    let is_held = match (call.method()?, call.id()) {
        (UPDATE, None) => return Some(1),
        ("fs/read_text_file" | "fs/write_text_file", Some(_)) => call.plain_params().is_some(),
        (PERMISSION, Some(_)) => !call.plain_params()?.contains("\"questions\""),
        _ => false,
    };
    let answer = sent(1, Side::Client)?;
    (is_held && answer.method().is_none() && answer.id() == call.id()).then_some(2)
}

impl<'a> Script<'a> {
    /// Writes what is held at this index among the log's entries.
    pub(super) fn held(&mut self, at: usize) {
        let entries = &self.log.entries[at..];
        let Some(message) = entries[0].message() else { return };
        self.move_to(Some(entries[0].line));
        if let Some(chunk) = message.chunk().filter(|chunk| chunk.kind != "user_message_chunk") {
            return self.chunk(chunk);
        }
        let (method, is_request) = (message.method().unwrap_or_default(), message.id().is_some());
        let is_forced = is_request && !was_advertised(self.scenario, method);
        self.agent.has_forced |= is_forced;
        let is_early = entries.len() > LAST_ENTRIES;
        let answer = entries.get(1).filter(|_| is_request).and_then(Entry::message);
        if is_early && self.is_before_share() {
            if method.starts_with("fs/")
                && let Some(params) = parsed(message.params())
            {
                let result = parsed(answer.and_then(Message::result)).unwrap_or_default();
                self.follow_files(method, &params, Some(&result));
            }
            self.pass_over();
        } else if let Some(params) = parsed(message.plain_params()) {
            match answer {
                Some(answer) => self.answered(method, params, answer, is_forced),
                None => self.notify(UPDATE, Some(params), false),
            }
        } else {
            // No other step would give it back.
            let line = self.literal.node(format!("{}\n", message.json()).into());
            self.push(Node::map([("raw", line)]));
        }
        self.agent.requests += u64::from(is_request);
        if is_early {
            self.shown.forget();
        }
    }

    fn answered(&mut self, method: &'a str, params: Node<'a>, answer: &'a Message, force: bool) {
        let user =
            (method == PERMISSION).then(|| reaction(method, &Value::Null, &answer.value(), false));
        let choose = user.as_ref().and_then(|user| choice(user, Some(&params))).map(str::to_owned);
        let result = parsed(answer.result()).unwrap_or_default();
        let (mut step, expect) =
            self.asking(method, Some(params), parsed(answer.id()), Some(&result));
        let force = force.then(|| true.into());
        add(
            &mut step,
            [
                ("force", force),
                ("choose", choose.map(Node::from)),
                ("expect", expect.map(Node::from)),
            ],
        );
        self.push(step);
    }

    fn chunk(&mut self, Chunk { session, kind, message_id, text }: Chunk<'a>) {
        let verb = if kind == "agent_message_chunk" { "say" } else { "think" };
        let joins =
            |run: &Run| (run.verb, &run.session, &run.message_id) == (verb, &session, &message_id);
        if !self.run.as_ref().is_some_and(joins) {
            self.end_run();
        }
        let run =
            self.run.get_or_insert_with(|| Run { verb, session, message_id, texts: Vec::new() });
        run.texts.push(self.literal.node(Node::Text(text)));
    }

    pub(super) fn chunks(&self, mut run: Run<'a>) -> Node<'a> {
        let texts = if run.texts.len() == 1 { run.texts.remove(0) } else { Node::List(run.texts) };
        let mut step = Node::map([(run.verb, texts)]);
        if let Some(id) = run.message_id {
            step.set("params", Node::map([("messageId", self.literal.node(Node::Text(id)))]));
        }
        if self.session != Some(&run.session) {
            step.set("session", self.literal.node(Node::Text(run.session)));
        }
        step
    }
}

fn parsed(json: Option<&str>) -> Option<Node<'_>> {
    serde_json::from_str(json?).ok()
}
