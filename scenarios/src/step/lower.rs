//! Turns the keys of a written step into a [`Step`], and refuses keys that do not go together.

use serde_json::{Map, Value, json};

use super::keys::Keys;
use super::manner::arguments;
use super::{
    ANSWER_WORDS, Action, CANCEL, Exchange, INITIALIZE, Manner, Message, NEW_SESSION, PERMISSION,
    PROMPT, Reaction, Reply, Request, Step, UPDATE,
};
use crate::scalar::Short;
use crate::{Place, pattern, unknown};

pub(crate) const MAX_PAUSE_MILLISECONDS: u64 = 600_000;
const MAX_REPEATS: u64 = 100_000_000;

/// Tries each `field => value` in turn, and returns the value for the first field that is there.
macro_rules! first_of {
    ($keys:ident, $($field:ident($value:pat) => $result:expr,)*) => {
        $(if let Some($value) = $keys.$field.take() { return Ok(Some($result)); })*
    };
}

impl Keys {
    pub fn into_step(mut self) -> Result<Step, String> {
        let written = self.left();
        let finders = [Self::user_act, Self::manner, Self::message, Self::control];
        let action =
            finders.into_iter().find_map(|find| find(&mut self).transpose()).transpose()?;
        let action = action.ok_or(
            "this step does nothing; it needs a verb such as `say`, `prompt` or `request`",
        )?;
        let step = Step {
            place: Place::Implied,
            action,
            condition: self.condition.take(),
            rule: self.rule.take(),
            session: self.session.take(),
            split: self.split.take(),
        };
        let left = self.left();
        match (left.first(), written.iter().find(|key| !left.contains(key))) {
            (Some(extra), Some(verb)) => {
                Err(format!("`{extra}` does not go with `{verb}`; is a `-` missing?"))
            }
            _ => Ok(step),
        }
    }

    fn user_act(&mut self) -> Result<Option<Action>, String> {
        first_of! { self,
            prompt(prompt) => match prompt {
                Short::Scalar(text) => self.exchange(PROMPT, Some(json!({"act": "prompt", "text": as_text(text)})))?,
                Short::Full(blocks) => self.exchange(PROMPT, Some(json!({"act": "prompt", "blocks": blocks})))?,
            },
            cancel(()) => self.exchange(CANCEL, Some(json!({"act": "cancel"})))?,
            initialize(()) => self.exchange(INITIALIZE, None)?,
            new_session(()) => self.exchange(NEW_SESSION, Some(json!({"act": "new_session"})))?,
            load(id) => self.exchange("session/load", Some(json!({"act": "load", "session": id})))?,
            resume(id) => self.exchange("session/resume", Some(json!({"act": "resume", "session": id})))?,
            list(()) => self.exchange("session/list", Some(json!({"act": "list"})))?,
            close(id) => self.exchange("session/close", Some(json!({"act": "close", "session": id})))?,
            delete(id) => self.exchange("session/delete", Some(json!({"act": "delete", "session": id})))?,
            authenticate(id) => self.exchange("authenticate", Some(json!({"act": "authenticate", "method": id})))?,
            logout(()) => self.exchange("logout", Some(json!({"act": "logout"})))?,
            set_mode(id) => self.exchange("session/set_mode", Some(json!({"act": "set_mode", "mode": id})))?,
            set_config(mut option) => {
                if !(option.contains_key("id") && option.contains_key("value") && option.len() == 2) {
                    return Err("`set_config` takes `id` and `value`".into());
                }
                option.insert("act".into(), "set_config".into());
                self.exchange("session/set_config_option", Some(option.into()))?
            },
            awaits(method) => self.exchange(&method, None)?,
            typed(text) => Action::Act(json!({"act": "input", "text": text})),
            act(act) => match act.get("act") {
                Some(Value::String(_)) => Action::Act(act.into()),
                _ => return Err("`act` needs the act's name, as in `act: { act: list }`".into()),
            },
        }
        Ok(None)
    }

    fn exchange(&mut self, method: &str, act: Option<Value>) -> Result<Action, String> {
        let name = self.name.take();
        let (mut during, mut reply) = (Vec::new(), None);
        if method != CANCEL {
            during = self.steps.take().unwrap_or_default();
            reply = match self.error.take() {
                Some(error) => Some(Reply::Error(error)),
                None => self.result.take().map(|patch| Reply::Usual(Some(patch))),
            };
            let stays_open = method == PROMPT || name.is_some();
            reply = reply.or((!stays_open).then_some(Reply::Usual(None)));
        }
        let expect = self.expect.take();
        expect.iter().try_for_each(pattern::validate)?;
        let method = method.to_owned();
        Ok(Action::Exchange(Box::new(Exchange {
            is_optional: act.is_none() && self.optional.take().unwrap_or_default(),
            act,
            method,
            name,
            expect,
            during,
            reply,
            recorded: None,
        })))
    }

    fn manner(&mut self) -> Result<Option<Action>, String> {
        first_of! { self,
            say(text) => self.chunks("say", "agent_message_chunk", text),
            think(text) => self.chunks("think", "agent_thought_chunk", text),
            read(read) => self.tool("read", arguments(read, "path")?)?,
            write(write) => self.tool("write", json!(write))?,
            edit(edit) => self.tool("edit", json!(edit))?,
            remove(path) => self.tool("remove", json!({"path": path}))?,
            run(run) => self.tool("run", arguments(run, "command")?)?,
            mcp(call) => self.tool("mcp", json!(call))?,
            delegate(task) => self.tool("delegate", arguments(task, "task")?)?,
            ask(questions) => self.tool("ask", json!({"questions": questions}))?,
            plan(tasks) => plain_manner("plan", json!({"tasks": tasks})),
            usage(usage) => plain_manner("usage", json!(usage)),
            mode(mode) => plain_manner("mode", json!({"mode": mode})),
            limit(()) => plain_manner("limit", json!({})),
            manner(name) => {
                let arguments = self.params.take().unwrap_or_default();
                self.tool(&name, arguments)?
            },
            end(stop) => match (self.to.take(), self.error.take()) {
                (to, Some(error)) => Action::Respond { to: to.unwrap_or(PROMPT.into()), reply: Reply::Error(error) },
                (to, None) => {
                    let arguments = into_map(json!({"stop": stop}));
                    let end = Manner { name: "end".into(), arguments, to, patch: self.result.take(), ..Manner::default() };
                    Action::Manner(Box::new(end))
                }
            },
        }
        Ok(None)
    }

    /// With `params` a chunk has exactly those other fields, whatever the provider would add.
    fn chunks(&mut self, manner: &str, kind: &str, texts: Short<Vec<String>>) -> Action {
        let fields = self.params.take().map(into_map);
        let chunk = |text: String| match fields {
            None => plain_manner(manner, json!({"text": text})),
            Some(fields) => {
                let content = json!({"type": "text", "text": text});
                let mut update = into_map(json!({"sessionUpdate": kind, "content": content}));
                update.extend(fields);
                send_update(update)
            }
        };
        match texts {
            Short::Scalar(text) => chunk(as_text(text)),
            Short::Full(texts) => Action::Each {
                items: texts.into_iter().map(Value::from).collect(),
                steps: vec![Step::new(Place::Implied, chunk("${item}".into()))],
            },
        }
    }

    fn tool(&mut self, name: &str, arguments: Value) -> Result<Action, String> {
        Ok(Action::Manner(Box::new(Manner {
            name: name.to_owned(),
            arguments: into_map(arguments),
            expect: self.expected_answer()?,
            reaction: self.reaction(),
            ..Manner::default()
        })))
    }

    fn message(&mut self) -> Result<Option<Action>, String> {
        first_of! { self,
            request(method) => self.send_request(method)?,
            permission(call) => {
                let mut params = into_map(self.params.take().unwrap_or_default());
                params.insert("toolCall".into(), match call {
                    Short::Scalar(title) => json!({"toolCallId": "call-${requests}", "title": as_text(title)}),
                    Short::Full(call) => call.into(),
                });
                self.params = Some(params.into());
                self.send_request(PERMISSION.into())?
            },
            notify(method) => {
                let force = self.force.take().unwrap_or_default();
                Action::Send(Box::new(Message { method, params: self.params.take(), request: None, force }))
            },
            update(update) => {
                let update = match update {
                    Short::Full(update) => update,
                    Short::Scalar(kind) => {
                        let fields = into_map(self.params.take().unwrap_or_default());
                        [("sessionUpdate".to_owned(), kind)].into_iter().chain(fields).collect()
                    }
                };
                send_update(update)
            },
            respond(to) => match (self.error.take(), self.result.take()) {
                (Some(error), None) => Action::Respond { to, reply: Reply::Error(error) },
                (None, Some(result)) => Action::Respond { to, reply: Reply::Result(result) },
                (None, None) => Action::Respond { to, reply: Reply::Usual(None) },
                (Some(_), Some(_)) => return Err("an answer has `result` or `error`; send both with `raw`".into()),
            },
            wait(name) => Action::Wait { name, expect: self.expected_answer()? },
        }
        Ok(None)
    }

    fn send_request(&mut self, method: String) -> Result<Action, String> {
        let reaction = self.reaction();
        let request = Request {
            id: self.id.take(),
            name: self.name.take(),
            expect: self.expected_answer()?,
            in_background: self
                .background
                .take()
                .unwrap_or(reaction.choose.as_deref() == Some("nothing")),
            reaction,
            stand_in: self.stand_in.take(),
            recorded: None,
        };
        let (params, force) = (self.params.take(), self.force.take().unwrap_or_default());
        Ok(Action::Send(Box::new(Message { method, params, request: Some(request), force })))
    }

    fn control(&mut self) -> Result<Option<Action>, String> {
        first_of! { self,
            repeat(times) => match self.steps.take() {
                _ if times > MAX_REPEATS => return Err(format!("`repeat` goes up to {MAX_REPEATS}")),
                Some(steps) => Action::Repeat { times, steps },
                None => return Err("`repeat` needs `steps`".into()),
            },
            each(items) => Action::Each { items, steps: self.steps.take().ok_or("`each` needs `steps`")? },
            assign(variables) => Action::Let(variables.into()),
            check(actual) => {
                let expect = self.expect.take().ok_or("`check` needs `expect`")?;
                pattern::validate(&expect)?;
                Action::Check { actual, expect }
            },
            files(files) => Action::Files(files),
            raw(raw) => Action::Raw(raw),
            stderr(text) => Action::Stderr(text),
            pause(milliseconds) => match milliseconds {
                ..=MAX_PAUSE_MILLISECONDS => Action::Pause { milliseconds },
                _ => return Err(format!("`pause` is in milliseconds, up to {MAX_PAUSE_MILLISECONDS}")),
            },
            hang(()) => Action::Hang,
            close_stdout(()) => Action::CloseStdout,
            linger(()) => Action::Linger,
            skip(reason) => Action::Skip(reason),
            exit(code) => Action::Exit { code, on_close: false },
            restart(()) => Action::Restart,
            then(then) => Action::Branch {
                condition: self.condition.take().ok_or("`then` needs `if`")?,
                then,
                otherwise: self.otherwise.take().unwrap_or_default(),
            },
        }
        let reacts = self.choose.is_some() || self.answer.is_some();
        Ok(reacts.then(|| Action::React { to: self.to.take(), reaction: self.reaction() }))
    }

    fn reaction(&mut self) -> Reaction {
        let answers = self.answer.take().map(|answer| match answer {
            Short::Scalar(only) => vec![only],
            Short::Full(answers) => answers,
        });
        Reaction { choose: self.choose.take(), reason: self.reason.take(), answers }
    }

    fn expected_answer(&mut self) -> Result<Option<Value>, String> {
        const FIELDS: [&str; 4] = ["result", "error", "choice", "allowed"];
        match &self.expect {
            None => {}
            Some(Value::String(word))
                if ANSWER_WORDS.contains(&word.as_str()) || word.starts_with("${") => {}
            Some(Value::String(word)) => return Err(unknown("expectation", word, ANSWER_WORDS)),
            Some(expect @ Value::Object(fields)) => {
                if let Some(key) = fields
                    .keys()
                    .find(|key| !key.starts_with('$') && !FIELDS.contains(&key.as_str()))
                {
                    return Err(unknown("part of an answer", key, FIELDS));
                }
                pattern::validate(expect)?;
            }
            Some(other) => return Err(format!("`expect` takes a word or a map, not {other}")),
        }
        Ok(self.expect.take())
    }
}

fn plain_manner(name: &str, arguments: Value) -> Action {
    Action::Manner(Box::new(Manner {
        name: name.to_owned(),
        arguments: into_map(arguments),
        ..Manner::default()
    }))
}

fn send_update(update: Map<String, Value>) -> Action {
    let params = Some(Map::from_iter([("update".to_owned(), update.into())]).into());
    Action::Send(Box::new(Message { method: UPDATE.into(), params, ..Message::default() }))
}

fn into_map(value: Value) -> Map<String, Value> {
    if let Value::Object(map) = value { map } else { Map::new() }
}

fn as_text(scalar: Value) -> String {
    match scalar {
        Value::String(text) => text,
        Value::Null => String::new(),
        other => other.to_string(),
    }
}
