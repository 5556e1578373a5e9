//! Plays the user: turns the mock's cues and the client's events into acts, each at the right moment.

use std::collections::VecDeque;

use serde_json::{Value, json};
use understudy_mock_agent::Note;
use understudy_scenarios::Place;
use understudy_scenarios::step::Reaction;

use crate::evidence::{Choice, UserWait};

#[derive(Default)]
pub struct Director {
    /// The mock's `Act` and `React` notes that are not due yet, in order.
    cues: VecDeque<Note>,
    asks: Vec<Ask>,
    /// `permission` and `question` events that belong to no ask yet.
    unclaimed: Vec<Value>,
    /// The acts that have had no `done`.
    pending: Vec<Pending>,
    running_turns: usize,
    is_finished: bool,
    /// In a replay an answer that the client refuses is the recorded client's fault, and must not stall the turn.
    declines_after_refusal: bool,
    acts: Vec<Value>,
    pub choices: Vec<Choice>,
    /// Set when the client refuses an act that the agent is waiting for.
    pub refusal: Option<String>,
    /// Set when the driver says that it cannot perform an act.
    pub unsupported: Option<String>,
}

/// Something that the client may put to the user.
struct Ask {
    key: Option<u64>,
    tool: Option<String>,
    reaction: Reaction,
    /// The event, while it waits for the user.
    shown: Option<Value>,
    is_dealt_with: bool,
}

struct Pending {
    act: Value,
    /// The agent waits for what the act sends, and has had no message since.
    is_awaited: bool,
}

impl Director {
    pub fn new(start: Value, is_replay: bool) -> Self {
        let mut director = Self { declines_after_refusal: is_replay, ..Self::default() };
        director.perform(start, true);
        director
    }

    pub fn take_note(&mut self, note: &Note) {
        match note {
            Note::Act { .. } | Note::React { .. } => self.cues.push_back(note.clone()),
            Note::Ask { key, tool, reaction, .. } => {
                self.add_ask(Some(*key), tool.clone(), reaction.clone())
            }
            Note::Settled { key, .. } => self.asks.retain(|ask| ask.key != Some(*key)),
            Note::Finished => self.is_finished = true,
            _ => {}
        }
    }

    pub fn client_has_sent(&mut self) {
        self.pending.iter_mut().for_each(|pending| pending.is_awaited = false);
    }

    /// What the agent asked can no longer be answered.
    pub fn agent_has_gone(&mut self) {
        self.asks.retain(|ask| ask.key.is_none());
    }

    pub fn take_event(&mut self, event: Value) {
        match event["event"].as_str().unwrap_or_default() {
            "turn_started" => self.running_turns += 1,
            "turn_ended" => self.running_turns = self.running_turns.saturating_sub(1),
            "permission" | "question" => self.unclaimed.push(event),
            "resolved" => {
                self.unclaimed.retain(|shown| shown["id"] != event["id"]);
                self.asks.retain(|ask| {
                    ask.shown.as_ref().is_none_or(|shown| shown["id"] != event["id"])
                });
            }
            "done" => self.conclude(&event),
            _ => {}
        }
    }

    fn conclude(&mut self, done: &Value) {
        let by_name = self.pending.iter().position(|pending| pending.act["act"] == done["act"]);
        let Some(at) = by_name.or((!self.pending.is_empty()).then_some(0)) else { return };
        let Pending { act, is_awaited } = self.pending.remove(at);
        let Some(cause) = done["error"]["message"].as_str() else { return };
        if done["error"]["code"] == "unsupported" {
            self.unsupported =
                Some(format!("the driver cannot perform the act {}: {cause}", act["act"]));
        } else if is_awaited && !self.is_finished {
            self.refusal = Some(format!("the client refused the act {}: {cause}", act["act"]));
        } else if act["act"] == "answer" && self.declines_after_refusal {
            self.perform(json!({"act": "decline", "id": act["id"]}), false);
        }
    }

    /// The acts that are due now.
    pub fn due_acts(&mut self) -> Vec<Value> {
        loop {
            self.claim_events();
            self.react();
            if self.cues.front().is_none_or(|cue| self.obstacle(cue).is_some()) {
                return std::mem::take(&mut self.acts);
            }
            match self.cues.pop_front() {
                // A scenario that could start an agent could run anything.
                Some(Note::Act { act, .. }) if act["act"] == "start" => {
                    self.refusal = Some("a step cannot `start`".into())
                }
                Some(Note::Act { act, awaited, .. }) => self.perform(act, awaited),
                Some(Note::React { key: None, reaction }) => self.add_ask(None, None, reaction),
                Some(Note::React { key, reaction }) => {
                    self.asks
                        .iter_mut()
                        .filter(|ask| ask.key == key)
                        .for_each(|ask| ask.reaction = reaction.clone());
                }
                _ => {}
            }
        }
    }

    /// Every step has been played, and the client has taken it all in.
    pub fn is_done(&self) -> bool {
        self.is_finished && self.cues.is_empty() && self.unsettled(0, 0).is_none()
    }

    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// What holds the user up, if anything does.
    pub fn waiting_for(&self) -> Option<UserWait> {
        match self.cues.front() {
            Some(cue @ Note::Act { place, rule, .. }) => Some(UserWait {
                what: self.obstacle(cue)?,
                place: place.clone(),
                rule: rule.clone(),
            }),
            _ if self.is_finished => {
                Some(UserWait { what: self.unsettled(0, 0)?, place: Place::Implied, rule: None })
            }
            _ => None,
        }
    }

    fn obstacle(&self, cue: &Note) -> Option<String> {
        match cue {
            Note::Act { act, .. } if act["act"] == "cancel" => {
                self.unsettled(usize::MAX, usize::MAX)
            }
            Note::Act { open_prompts, open_requests, .. } => {
                self.unsettled(*open_prompts, *open_requests)
            }
            _ => None,
        }
    }

    /// What the client has yet to report, given how many of its requests the agent has not answered.
    fn unsettled(&self, open_prompts: usize, open_requests: usize) -> Option<String> {
        let waits_for_user =
            !self.unclaimed.is_empty() || self.asks.iter().any(|ask| ask.shown.is_some());
        if !waits_for_user && self.asks.iter().any(|ask| !ask.is_dealt_with) {
            Some("the client to show or answer the agent's question or request".into())
        } else if self.pending.len() > open_requests {
            self.pending
                .last()
                .map(|pending| format!("the client to finish the act {}", pending.act["act"]))
        } else {
            (self.running_turns > open_prompts && !waits_for_user)
                .then(|| "the client to end the turn".into())
        }
    }

    fn add_ask(&mut self, key: Option<u64>, tool: Option<String>, reaction: Reaction) {
        self.asks.push(Ask { key, tool, reaction, shown: None, is_dealt_with: false });
    }

    /// Gives each shown permission or question to the ask about the same tool call, or else to the oldest.
    fn claim_events(&mut self) {
        for event in std::mem::take(&mut self.unclaimed) {
            let tool = event["tool"]["id"].as_str().or(event["tool"].as_str());
            let is_free = |ask: &Ask| ask.shown.is_none() && !ask.is_dealt_with;
            let about_tool = self
                .asks
                .iter()
                .position(|ask| is_free(ask) && tool.is_some() && ask.tool.as_deref() == tool);
            match about_tool.or_else(|| self.asks.iter().position(is_free)) {
                Some(at) => self.asks[at].shown = Some(event),
                None => self.unclaimed.push(event),
            }
        }
    }

    fn react(&mut self) {
        for at in 0..self.asks.len() {
            let ask = &mut self.asks[at];
            let Some(event) =
                ask.shown.take_if(|_| ask.reaction.choose.as_deref() != Some("nothing"))
            else {
                continue;
            };
            ask.is_dealt_with = true;
            let (key, reaction) = (ask.key, ask.reaction.clone());
            let acts = if event["event"] == "permission" {
                self.choose(key, &event, &reaction)
            } else {
                answer(&event, &reaction)
            };
            acts.into_iter().for_each(|act| self.perform(act, false));
        }
    }

    fn choose(&mut self, key: Option<u64>, permission: &Value, reaction: &Reaction) -> Vec<Value> {
        let wanted = reaction.choose.as_deref().unwrap_or("allow");
        let options = permission["options"].as_array().map_or(&[][..], Vec::as_slice);
        let with = |field: &str, value: &str| options.iter().find(|option| option[field] == value);
        let by_meaning = || {
            with("kind", &format!("{wanted}_once"))
                .or_else(|| with("kind", &format!("{wanted}_always")))
        };
        // Some agents put a question as a permission with an option for each answer, and a client may show it as one.
        let answer = reaction.answers.iter().flatten().next().filter(|_| reaction.choose.is_none());
        let label = answer.and_then(|answer| answer.as_str().or(answer[0].as_str()));
        let option = (label.and_then(|label| with("name", label).or_else(|| with("id", label))))
            .or_else(|| with("id", wanted))
            .or_else(|| with("kind", wanted))
            .or_else(by_meaning);
        if let (Some(key), Some(id)) = (key, option.and_then(|option| option["id"].as_str())) {
            let is_refusal = option.is_some_and(|option| {
                option["kind"].as_str().is_some_and(|k| k.starts_with("reject"))
            });
            self.choices.push(Choice { key, option: id.to_owned(), is_refusal });
        }
        let mut act = json!({"act": "choose", "id": permission["id"], "option": option.map(|option| &option["id"])});
        if let Some(reason) = &reaction.reason {
            act["reason"] = reason.as_str().into();
        }
        vec![act]
    }

    fn perform(&mut self, act: Value, is_awaited: bool) {
        self.pending.push(Pending { act: act.clone(), is_awaited });
        self.acts.push(act);
    }
}

/// The scenario's answers; without any, the first option of each question, unless the user declines.
fn answer(question: &Value, reaction: &Reaction) -> Vec<Value> {
    let act = |answer: Value| json!({"act": "answer", "id": question["id"], "answer": answer});
    let decline = json!({"act": "decline", "id": question["id"]});
    let declines = reaction
        .choose
        .as_deref()
        .is_some_and(|choice| choice.starts_with("reject") || choice == "dismiss");
    let firsts = question["questions"]
        .as_array()
        .into_iter()
        .flatten()
        .map(|asked| asked["options"][0]["label"].clone());
    match &reaction.answers {
        Some(answers) => {
            answers.iter().cloned().map(act).chain(declines.then_some(decline)).collect()
        }
        None if declines => vec![decline],
        None if question["url"].is_string() => vec![act(true.into())],
        None => firsts.map(act).collect(),
    }
}
