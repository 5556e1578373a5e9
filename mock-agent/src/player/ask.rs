//! The agent's own requests and notifications, and the client's answers to them.

use serde_json::{Map, Value, json};
use understudy_scenarios::step::{self, Message, PERMISSION, Reaction, Request};
use understudy_scenarios::{Place, template, unknown};

use super::inbox::Patience;
use super::{Agent, Flow};
use crate::guard::RUN;
use crate::{Note, Observation, Subject};

/// A request of the agent's, kept until it is answered and, if it has a name, waited for.
pub(super) struct Asked {
    key: u64,
    id: Value,
    name: Option<String>,
    method: String,
    options: Value,
    place: Place,
    rule: Option<String>,
    expected: Option<Value>,
    recorded: Option<Value>,
    /// The user does nothing about it for now.
    is_left: bool,
    asks_user: bool,
    /// The scenario means the user to answer it, and not the client by itself.
    is_users_call: bool,
    is_allowed_in_script: Option<bool>,
    answer: Option<Value>,
}

impl Agent<'_> {
    pub(super) fn notify(&mut self, message: &Message) -> Flow {
        match self.compose(message, None)? {
            Some(notification) => self.send(notification, None),
            None => Ok(()),
        }
    }

    pub(super) fn request(&mut self, message: &Message) -> Flow {
        let Some(request) = &message.request else { return Ok(()) };
        let id = match (&request.id, self.profile.request_id()) {
            (Some(id), _) => self.render(id)?,
            (None, Some(id)) => template::render(id, &self.variables)?,
            (None, None) => self.variable("requests").clone(),
        };
        let Some(composed) = self.compose(message, Some(&id))? else {
            self.remember(request.name.as_deref(), json!({"allowed": false}));
            return Ok(());
        };
        let key = self.count("requests");
        // A step's `choose: nothing` is not about the files that its manner reads on the way.
        let inherits = may_reach_the_user(&message.method);
        let reaction = if inherits && request.reaction == Reaction::default() {
            &self.current.reaction
        } else {
            &request.reaction
        };
        let (reaction, params, method) = (reaction.clone(), &composed["params"], &message.method);
        let expected = self.expectation(request.expect.as_ref())?;
        let asks_user =
            method == PERMISSION || method == "elicitation/create" || reaction.answers.is_some();
        let choice = reaction.choose.as_deref().unwrap_or("allow");
        if method == PERMISSION && !self.scenario.is_replay {
            check_choice(choice, &params["options"])?;
        }
        let asked = Asked {
            asks_user,
            is_users_call: asks_user && (expected.is_none() || reaction != Reaction::default()),
            is_allowed_in_script: reaction.answers.is_none().then(|| choice.starts_with("allow")),
            key,
            id,
            name: request.name.clone(),
            method: method.clone(),
            options: params["options"].clone(),
            place: self.current.place.clone(),
            rule: self.current.rule.clone(),
            expected,
            recorded: request.recorded.clone(),
            is_left: reaction.choose.as_deref() == Some("nothing"),
            answer: None,
        };
        let waits = !request.in_background && !asked.is_left;
        let is_for_user = asked.is_users_call;
        self.asked.push(asked);
        if may_reach_the_user(method) {
            let tool = params["toolCall"]["toolCallId"]
                .as_str()
                .or(params["toolCallId"].as_str())
                .map(str::to_owned);
            self.wire.note(&Note::Ask { key, tool, is_for_user, reaction });
        }
        self.note_stand_in(method, request);
        self.send(composed, request.stand_in.as_ref())?;
        if waits { self.await_answer(key) } else { Ok(()) }
    }

    /// Builds a message, with the fields that go without saying. `None` if the client cannot take it.
    fn compose(&mut self, message: &Message, id: Option<&Value>) -> Flow<Option<Value>> {
        let method = message.method.as_str();
        let mut params = message.params.as_ref().map(|params| self.render(params)).transpose()?;
        if !self.is_literal() {
            params = self.with_implied_fields(method, params);
        }
        let client = self.variable("client");
        let mode = params
            .as_ref()
            .and_then(|params| params["mode"].as_str())
            .filter(|_| method == "elicitation/create");
        let missing = step::missing_capability(client, method).map(str::to_owned);
        let missing_mode = mode
            .filter(|mode| client["elicitation"][mode].is_null())
            .map(|m| format!("elicitation.{m}"));
        if let Some(capability) = missing.or(missing_mode).filter(|_| !message.force) {
            self.skip(format!("the client does not advertise `{capability}`"))?;
            return Ok(None);
        }
        let fields = [
            ("jsonrpc", Some("2.0".into())),
            ("id", id.cloned()),
            ("method", Some(method.into())),
            ("params", params),
        ];
        Ok(Some(fields.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()))
    }

    /// A field that is written as `null` is left out instead.
    fn with_implied_fields(&self, method: &str, params: Option<Value>) -> Option<Value> {
        let is_terminal = method.starts_with("terminal/");
        let in_session = step::implies_session(method);
        let written = match params {
            Some(Value::Object(written)) if in_session => written,
            None if in_session => Map::new(),
            other => return other,
        };
        let mut params =
            Map::from_iter([("sessionId".to_owned(), self.variable("session").clone())]);
        if is_terminal && method != RUN {
            params.insert("terminalId".into(), self.variable("terminal").clone());
        }
        if method == PERMISSION && !written.contains_key("options") {
            let option = |id: &str, name: &str, kind: &str| json!({"optionId": id, "name": name, "kind": kind});
            let options = [
                option("always", "Always allow", "allow_always"),
                option("once", "Allow", "allow_once"),
                option("no", "Reject", "reject_once"),
                option("never", "Always reject", "reject_always"),
            ];
            params.insert("options".into(), options.into());
        }
        params.extend(written);
        params.retain(|key, value| {
            !(value.is_null() && ["sessionId", "terminalId", "options"].contains(&&**key))
        });
        Some(params.into())
    }

    fn note_stand_in(&mut self, method: &str, request: &Request) {
        if method == RUN && self.guard().is_some() && !self.options.allow_commands {
            self.notice("a stand-in runs in place of the scenario's command; --allow-commands runs the real one");
            if request.stand_in.is_none() {
                self.wire.note(&Note::StoodIn);
            }
        }
    }

    fn expectation(&mut self, expect: Option<&Value>) -> Flow<Option<Value>> {
        let Some(expect) = expect else { return Ok(None) };
        if self.current.in_profile && *expect == "${expect}" {
            self.set("expect_is_used", true.into());
        }
        Ok(Some(self.render(expect)?).filter(|expect| !expect.is_null()).map(step::answer_pattern))
    }

    pub(super) fn take_answer(&mut self, message: Value) {
        let Some(id) = message.get("id") else { return };
        // A wrong type of id is for the judge to cite; waiting for the right one would only hide it behind a hang.
        let spelt = |id: &Value| id.as_str().map_or_else(|| id.to_string(), str::to_owned);
        let waiting = |is_same: &dyn Fn(&Value) -> bool| {
            self.asked.iter().position(|a| a.answer.is_none() && is_same(&a.id))
        };
        let Some(at) =
            waiting(&|asked| asked == id).or_else(|| waiting(&|asked| spelt(asked) == spelt(id)))
        else {
            return;
        };
        let asked = &mut self.asked[at];
        let answer = digest_answer(&asked.method, &asked.options, message);
        let allowed = answer["allowed"] == true;
        let option = answer["result"]["outcome"]["optionId"].as_str().map(str::to_owned);
        let terminal = answer["result"]["terminalId"].clone();
        if let Some(recorded) = &asked.recorded {
            self.relocation.alias("terminalId", &recorded["terminalId"], &terminal);
        }
        if may_reach_the_user(&asked.method) {
            self.wire.note(&Note::Settled { key: asked.key, option });
        }
        // Without a runner a person decides, and what follows from another decision says nothing about the client.
        if self.options.direction.is_none() && asked.is_users_call {
            let is_as_scripted =
                asked.method == PERMISSION && asked.is_allowed_in_script == Some(allowed);
            if !is_as_scripted && !self.scenario.is_replay {
                let reason = format!(
                    "the user may not have answered `{}` as the scenario has it",
                    asked.method
                );
                self.wire.note(&Note::Skip { reason });
            }
        }
        if let Some(expected) = asked.expected.take() {
            let subject = Subject::Answer(asked.method.clone());
            let (place, rule) = (asked.place.clone(), asked.rule.clone());
            self.wire.note(&Note::Observed(Observation {
                place,
                rule,
                subject,
                expected,
                actual: answer.clone(),
            }));
        }
        asked.answer = Some(answer);
        if !terminal.is_null() {
            self.set("terminal", terminal);
        }
    }

    pub(super) fn wait(&mut self, name: &str, expect: Option<&Value>) -> Flow {
        let asked = self.asked.iter().rev().find(|asked| asked.name.as_deref() == Some(name));
        let method = asked.map_or(name.to_owned(), |asked| asked.method.clone());
        match asked.map(|asked| asked.key) {
            Some(key) => self.await_answer(key)?,
            None => self.set("answer", self.variable(name).clone()),
        }
        if let Some(expected) = self.expectation(expect)? {
            self.observe(Subject::Answer(method), expected, self.variable("answer").clone());
        }
        Ok(())
    }

    fn await_answer(&mut self, key: u64) -> Flow {
        let position = |agent: &Self| agent.asked.iter().rposition(|asked| asked.key == key);
        let Some(asked) = position(self).map(|at| &self.asked[at]) else { return Ok(()) };
        let what = format!("the client's answer to `{}` (id {})", asked.method, asked.id);
        let patience = if asked.asks_user { Patience::Endless } else { Patience::Limited };
        let rule = self.current.rule.clone().or(asked.rule.clone());
        let outer = std::mem::replace(&mut self.current.rule, rule);
        let is_answered =
            |agent: &Self| position(agent).is_none_or(|at| agent.asked[at].answer.is_some());
        self.wait_until(&what, patience, None, is_answered)?;
        let Some(asked) = position(self).map(|at| self.asked.remove(at)) else { return Ok(()) };
        if asked.answer.is_none() {
            self.observe(Subject::Silence(asked.method), Value::Null, Value::Null);
        }
        self.current.rule = outer;
        self.remember(asked.name.as_deref(), asked.answer.unwrap_or(json!({"allowed": false})));
        Ok(())
    }

    fn remember(&mut self, name: Option<&str>, answer: Value) {
        if let Some(name) = name.filter(|_| !self.is_literal()) {
            self.set(name, answer.clone());
        }
        self.set("answer", answer);
    }

    /// Waits for every answer that the client owes.
    pub(super) fn await_outstanding(&mut self) -> Flow {
        let is_owed =
            |asked: &&Asked| asked.answer.is_none() && (!asked.is_left || asked.expected.is_some());
        let owed: Vec<_> = self
            .asked
            .iter()
            .filter(is_owed)
            .map(|asked| (asked.key, asked.place.clone()))
            .collect();
        owed.into_iter().try_for_each(|(key, place)| {
            self.current.place = place;
            self.await_answer(key)
        })
    }

    pub(super) fn forget_requests(&mut self) {
        self.asked.clear();
    }

    pub(super) fn react(&mut self, to: Option<&str>, reaction: &Reaction) {
        let is_meant = |asked: &&mut Asked| match to {
            Some(name) => asked.name.as_deref() == Some(name),
            None => asked.is_left && asked.answer.is_none(),
        };
        let key = self.asked.iter_mut().find(is_meant).map(|asked| {
            asked.is_left = false;
            asked.key
        });
        let reaction =
            if *reaction == Reaction::default() { &self.current.reaction } else { reaction };
        let note = Note::React { key, reaction: reaction.clone() };
        self.wire.note(&note);
    }
}

/// An answer as `expect` sees it: its `result` or `error`, and for a permission `choice` and `allowed`.
pub fn digest_answer(method: &str, options: &Value, mut message: Value) -> Value {
    let outcome = &message["result"]["outcome"];
    let choice = match outcome["outcome"].as_str() {
        Some("cancelled") => "cancelled".into(),
        Some("selected") => {
            let mut options = options.as_array().into_iter().flatten();
            options
                .find(|option| option["optionId"] == outcome["optionId"])
                .map(|o| o["kind"].clone())
                .into()
        }
        _ => Value::Null,
    };
    let allowed = choice.as_str().is_some_and(|kind| kind.starts_with("allow"));
    let mut answer: Map<_, _> = ["result", "error"]
        .into_iter()
        .filter_map(|key| Some((key.to_owned(), message.get_mut(key)?.take())))
        .collect();
    if method == PERMISSION {
        answer.extend([("choice".to_owned(), choice), ("allowed".to_owned(), allowed.into())]);
    }
    answer.into()
}

/// A misspelt choice would otherwise be played as no choice at all.
fn check_choice(choice: &str, options: &Value) -> Result<(), String> {
    let words = [
        "allow",
        "reject",
        "dismiss",
        "nothing",
        "allow_once",
        "allow_always",
        "reject_once",
        "reject_always",
    ];
    let ids =
        options.as_array().into_iter().flatten().filter_map(|option| option["optionId"].as_str());
    let known: Vec<&str> = words.into_iter().chain(ids).collect();
    if known.contains(&choice) { Ok(()) } else { Err(unknown("choice", choice, known)) }
}

fn may_reach_the_user(method: &str) -> bool {
    !method.starts_with("fs/") && !method.starts_with("terminal/")
}
