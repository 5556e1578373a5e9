//! The client's requests as the user's acts, and the agent's answers to them.

use foldhash::{HashMap, HashSet};
use serde_json::{Value, json};

use super::script::Script;
use crate::step::{
    Action, CANCEL, Exchange, INITIALIZE, NEW_SESSION, PROMPT, Reply, Step, opens_session,
};
use crate::yaml::Node;

#[derive(Default)]
pub struct State<'a> {
    /// The results that the keys `agent` and `session` hold.
    pub handshake: Vec<(&'static str, &'a Value)>,
    /// The method of each request that has no answer yet, by its flat name.
    open: HashMap<&'a str, &'a str>,
    seen: HashSet<&'a str>,
    has_several_sessions: bool,
    /// The number of requests that open a session.
    openings: usize,
    pub last_prompt: Option<usize>,
    is_cancelled: bool,
}

impl State<'_> {
    pub fn new(steps: &[Step]) -> Self {
        let openings =
            steps.iter().filter_map(Step::awaited).filter(|it| opens_session(it)).count();
        Self {
            has_several_sessions: openings > 1,
            openings,
            last_prompt: steps.iter().rposition(|step| step.awaited() == Some(PROMPT)),
            ..Self::default()
        }
    }
}

impl<'a> Script<'a> {
    /// Writes a request of the client's, and returns the last flat step that this has covered.
    pub(super) fn exchange(&mut self, at: usize, exchange: &'a Exchange) -> usize {
        let method = &*exchange.method;
        let verb = self.verb(at, exchange);
        let is_first = self.client.seen.insert(method);
        let is_act = verb.is_some();
        let mut step = verb
            .unwrap_or_else(|| Node::map([("await", method.into()), ("optional", true.into())]));
        if self.is_wrong(at) && !is_act {
            self.notice(format!(
                "a right client would not send this `{method}`, so the scenario does not ask for it"
            ));
        }
        let session = exchange.recorded.as_ref().and_then(|sent| sent.session.as_str());
        let names_session =
            matches!(method, PROMPT | CANCEL | "session/set_mode" | "session/set_config_option");
        if let Some(id) =
            session.filter(|_| is_act && names_session && self.client.has_several_sessions)
        {
            step.set("session", self.literal.node(id.into()));
        }
        if method == PROMPT || opens_session(method) {
            // A runner leaves an optional step out, and a person's client may not.
            self.end_run();
            self.session = session.filter(|id| is_act || self.session == Some(id));
        }
        let Some(flat) = exchange.name.as_deref() else {
            self.client.is_cancelled = true;
            self.push(step);
            return at;
        };
        let answer = self.answers.get(flat).copied();
        let between = &self.steps[at + 1..answer.unwrap_or(self.steps.len())];
        if method == PROMPT {
            let ends_turns = |(next, step): (usize, &'a Step)| match &step.action {
                Action::Exchange(other) => {
                    other.method == PROMPT
                        || other.method != CANCEL && self.verb(next, other).is_some()
                }
                _ => false,
            };
            let overlaps = self.client.open.values().any(|open| *open == PROMPT)
                || (at + 1..).zip(between).any(ends_turns);
            if overlaps || !is_act {
                step.set("as", self.name(flat, "turn"));
            }
            self.client.is_cancelled = false;
        } else {
            let is_clients =
                |step: &Step| matches!(step.action, Action::Exchange(_) | Action::Respond { .. });
            if let Some(answer) = answer.filter(|_| !between.iter().any(is_clients)) {
                self.answered_exchange(step, method, is_first && is_act, at..answer);
                return answer;
            }
            step.set("as", self.name(flat, "call"));
        }
        if answer.is_none()
            && !matches!(between.last(), Some(Step { action: Action::Exit { .. }, .. }))
        {
            self.notice(format!(
                "supplied an answer to this `{method}`, which has none in the log"
            ));
        }
        self.client.open.insert(flat, method);
        self.push(step);
        at
    }

    /// A request whose answer comes before the client's next one, so that a single step holds both.
    fn answered_exchange(
        &mut self,
        mut step: Node<'a>,
        method: &str,
        is_first: bool,
        range: std::ops::Range<usize>,
    ) {
        let steps = self.steps;
        let Action::Respond { reply, .. } = &steps[range.end].action else { return };
        let key = [(INITIALIZE, "agent"), (NEW_SESSION, "session")]
            .into_iter()
            .find(|(it, _)| *it == method);
        let handshake = match (key, reply) {
            (Some((_, key)), Reply::Result(result)) if is_first && result.is_object() => {
                Some((key, result))
            }
            _ => None,
        };
        self.client.handshake.extend(handshake);
        if let Some((_, result)) = handshake {
            self.session = result["sessionId"].as_str();
        }
        let is_implied = handshake.is_some()
            && self.next(range.start) == Some(range.end)
            && self.count == 0
            && match method {
                INITIALIZE => steps[range.end..].iter().any(|step| step.awaited().is_some()),
                _ => self.client.openings == 1 && self.client.last_prompt > Some(range.end),
            };
        if is_implied {
            return self.keep_stderr(range);
        }
        let during = self.nest(range.start + 1..range.end);
        if !during.is_empty() {
            step.set("steps", Node::List(during));
        }
        if handshake.is_none() {
            self.add_reply(&mut step, method, reply);
        }
        self.push(step);
    }

    pub(super) fn respond(&mut self, at: usize, flat: &'a str, reply: &'a Reply) {
        let method = self.client.open.remove(flat).unwrap_or_default();
        let name = self.names.get(flat).cloned();
        let mut step = match reply {
            Reply::Error(error) if method == PROMPT => {
                Node::map([("end", Node::Null), ("error", self.literal.value(error))])
            }
            Reply::Result(result) if method == PROMPT && result["stopReason"].is_string() => {
                let usual = if self.client.is_cancelled { "cancelled" } else { "end_turn" };
                let mut rest = self.literal.value(result);
                let stop = rest
                    .remove("stopReason")
                    .filter(|stop| name.is_some() || stop.as_str() != Some(usual));
                let mut step = stop.map_or("end".into(), |stop| Node::map([("end", stop)]));
                if !rest.entries().is_empty() {
                    step.set("result", rest);
                }
                if step.as_str().is_some() && self.ends_by_itself(at) {
                    return;
                }
                step
            }
            _ => {
                let mut step = Node::map([("respond", name.unwrap_or(PROMPT.into()).into())]);
                self.add_reply(&mut step, method, reply);
                return self.push(step);
            }
        };
        if let Some(name) = name {
            step.set("to", name);
        }
        self.push(step);
    }

    /// A turn ends before the user's next act, and after the last step.
    fn ends_by_itself(&self, at: usize) -> bool {
        self.next(at).is_none_or(|next| match &self.steps[next].action {
            Action::Exchange(exchange) => {
                exchange.method != INITIALIZE && self.verb(next, exchange).is_some()
            }
            _ => false,
        })
    }

    fn add_reply(&mut self, step: &mut Node<'a>, method: &str, reply: &'a Reply) {
        match reply {
            Reply::Error(error) => step.set("error", self.literal.value(error)),
            Reply::Result(result) => {
                let usual = self.profile.answer(method);
                let is_usual = *result == json!({})
                    && usual.is_some_and(|it| it.result.is_none() && it.error.is_none());
                if !is_usual {
                    step.set("result", self.literal.value(result));
                }
                if let Some(id) = result["sessionId"].as_str().filter(|_| opens_session(method)) {
                    self.end_run();
                    self.session = step.get("optional").is_none().then_some(id);
                }
            }
            Reply::Usual(_) => {}
        }
    }

    /// The step for what the user did. `None` if the request is one that not every right client makes.
    fn verb(&self, at: usize, exchange: &'a Exchange) -> Option<Node<'a>> {
        let mut params: Node = serde_json::from_str(&exchange.recorded.as_ref()?.params).ok()?;
        if exchange.method == PROMPT {
            let prompt = prompt(params.remove("prompt")?, self.is_wrong(at))?;
            return Some(Node::map([("prompt", self.literal.node(prompt))]));
        }
        let field = |key| self.literal.node(params.get(key).cloned().unwrap_or_default());
        let text = |key| params.text(key).map(|_| field(key));
        if exchange.method == INITIALIZE {
            return (!self.client.seen.contains(INITIALIZE)).then(|| INITIALIZE.into());
        }
        let act = exchange.act.as_ref().filter(|_| !self.is_wrong(at))?["act"].as_str()?;
        let value = match act {
            "new_session" | "list" | "logout" | "cancel" => return Some(act.into()),
            "load" | "resume" | "close" | "delete" => text("sessionId")?,
            "authenticate" => text("methodId")?,
            "set_mode" => text("modeId")?,
            "set_config" => Node::map([("id", text("configId")?), ("value", field("value"))]),
            _ => return None,
        };
        Some(Node::map([(act, value)]))
    }

    fn is_wrong(&self, at: usize) -> bool {
        matches!(self.steps[at].place, crate::Place::Line(line) if self.wrong_requests.contains(&line))
    }
}

/// A prompt that was wrong for its attachments still starts a turn, without them.
fn prompt(blocks: Node<'_>, is_wrong: bool) -> Option<Node<'_>> {
    let Node::List(mut blocks) = blocks else { return None };
    let is_text = |block: &Node| block.text("type") == Some("text");
    if is_wrong && blocks.iter().all(is_text) {
        return None;
    }
    blocks.retain(|block| !is_wrong || is_text(block));
    match &mut blocks[..] {
        [] if is_wrong => Some("Go on.".into()),
        [only] if only.entries().len() == 2 && is_text(only) && only.text("text").is_some() => {
            only.remove("text")
        }
        _ => Some(Node::List(blocks)),
    }
}
