//! The real agent's requests to the client: which step each belongs to, and what the step expects of the answer.

use serde_json::Value;
use understudy_scenarios::Place;
use understudy_scenarios::step::{PERMISSION, Reaction};

use super::relay::{Flow, RealAgent, Stop};
use crate::player::ask::digest_answer;
use crate::{Note, Observation, Subject};

/// The step whose tool call the agent is carrying out.
pub(super) struct ToolStep {
    pub verb: String,
    pub reaction: Reaction,
    /// Taken by the request that it is about.
    pub expected: Option<Value>,
    pub has_asked_user: bool,
    pub wrote_through_client: bool,
}

/// A request that the client has not answered.
pub(super) struct Asked {
    id: Value,
    method: String,
    options: Value,
    /// Set if it is for the user.
    key: Option<u64>,
    /// The user does nothing about it for now.
    is_left: bool,
    expected: Option<Value>,
    place: Place,
    rule: Option<String>,
}

impl RealAgent<'_> {
    pub(super) fn take_request(&mut self, id: &Value, method: &str, params: &Value) {
        let asks_user = method == PERMISSION || method == "elicitation/create";
        let (mut reaction, mut expected) = (Reaction::default(), None);
        if let Some(tool) = &mut self.tool {
            let is_principal =
                if tool.verb == "read" { method == "fs/read_text_file" } else { asks_user };
            expected = tool.expected.take_if(|_| is_principal);
            reaction.clone_from(&tool.reaction);
            tool.has_asked_user |= asks_user;
            tool.wrote_through_client |= method == "fs/write_text_file";
        }
        self.counter += 1;
        let key = asks_user.then_some(self.counter);
        let is_left = asks_user && reaction.choose.as_deref() == Some("nothing");
        if let Some(key) = key {
            let tool = params["toolCall"]["toolCallId"].as_str().or(params["toolCallId"].as_str());
            let is_for_user = expected.is_none() || reaction != Reaction::default();
            self.wire.note(&Note::Ask { key, tool: tool.map(Into::into), is_for_user, reaction });
        }
        let (id, method, options) = (id.clone(), method.to_owned(), params["options"].clone());
        let (place, rule) = (self.place.clone(), self.rule.clone());
        self.asked.push(Asked { id, method, options, key, is_left, expected, place, rule });
    }

    pub(super) fn take_answer(&mut self, message: Value) {
        let Some(at) = self.asked.iter().position(|it| it.id == message["id"]) else { return };
        let Asked { method, options, key, expected, place, rule, .. } = self.asked.remove(at);
        let option = message["result"]["outcome"]["optionId"].as_str().map(str::to_owned);
        if let Some(key) = key {
            self.wire.note(&Note::Settled { key, option });
        }
        if let Some(expected) = expected {
            let (actual, subject) =
                (digest_answer(&method, &options, message), Subject::Answer(method));
            self.wire.note(&Note::Observed(Observation { place, rule, subject, expected, actual }));
        }
    }

    /// The answer that the agent is held up by, if the client owes one.
    pub(super) fn owed_answer(&self) -> Flow<Option<String>> {
        if self.is_directed() && self.has_left_request() && !self.turn.is_cancelled {
            return Err(Stop::Skip("a real agent does not go on until it has its answer".into()));
        }
        let what = |it: &Asked| format!("the client's answer to `{}` (id {})", it.method, it.id);
        Ok(self.asked.first().map(what))
    }

    pub(super) fn has_left_request(&self) -> bool {
        self.asked.iter().any(|asked| asked.is_left)
    }

    /// The user deals with the request that was left, or with something that the client asks by itself.
    pub(super) fn react(&mut self, reaction: &Reaction) {
        let key = self.asked.iter_mut().find(|asked| asked.is_left).and_then(|asked| {
            asked.is_left = false;
            asked.key
        });
        self.wire.note(&Note::React { key, reaction: reaction.clone() });
    }
}
