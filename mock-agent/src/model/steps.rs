//! Walks a scenario's steps, and turns each of the agent's into the model's reply that brings it about.

use std::convert::Infallible;
use std::fs;
use std::path::Path;
use std::time::Instant;

use serde_json::{Map, Value, json};
use understudy_scenarios::profile::{Tokens, Tool};
use understudy_scenarios::step::{
    Action, CANCEL, Exchange, Manner, NEW_SESSION, PROMPT, Reaction, Step, answer_pattern,
};
use understudy_scenarios::{template, unknown};

use super::dialect::Piece;
use super::launch::plain_words;
use super::relay::{Awaited, Flow, RealAgent, Stop, Turn, unforeseen};
use super::requests::ToolStep;
use super::server::Request;
use crate::player::serve::EPILOGUE;
use crate::{Note, Observation, Subject};

/// Agents ask again after an empty reply, so a turn that ends without a word gets this one.
pub const LAST_WORD: &str = "Done.";

impl<'a> RealAgent<'a> {
    pub(super) fn play_scenario(&mut self) -> Flow<Infallible> {
        self.play_steps(&self.scenario.steps)?;
        self.end_turn()?;
        self.wire.note(&Note::Finished);
        loop {
            self.claim(PROMPT)?;
            self.say(Piece::Text(EPILOGUE.into()))?;
            self.end_turn()?;
        }
    }

    fn play_steps(&mut self, steps: &'a [Step]) -> Flow {
        let outer = self.rule.clone();
        for step in steps {
            (self.place, self.rule) = (step.place.clone(), step.rule.clone().or(outer.clone()));
            match &step.action {
                Action::Exchange(exchange) => self.exchange(exchange)?,
                Action::Manner(manner) => self.manner(manner)?,
                Action::Act(act) => self.cue(act, false)?,
                Action::React { reaction, .. } => self.react(reaction),
                Action::Let(assigned) => {
                    let values = self.render(assigned)?;
                    self.variables.extend(values.as_object().cloned().unwrap_or_default());
                }
                Action::Repeat { times, steps } => {
                    (1..=*times).try_for_each(|n| self.play_with("n", n.into(), steps))?
                }
                Action::Each { items, steps } => items
                    .iter()
                    .try_for_each(|it| self.play_with("item", self.render(it)?, steps))?,
                _ => return Err("a real agent cannot play this step".to_owned().into()),
            }
        }
        self.rule = outer;
        Ok(())
    }

    fn play_with(&mut self, name: &str, value: Value, steps: &'a [Step]) -> Flow {
        self.variables.insert(name.into(), value);
        self.play_steps(steps)
    }

    fn render(&self, value: &Value) -> Flow<Value> {
        Ok(template::render(value, &self.variables)?)
    }

    fn observe(&mut self, subject: Subject, expected: Value, actual: Value) {
        let (place, rule) = (self.place.clone(), self.rule.clone());
        self.wire.note(&Note::Observed(Observation { place, rule, subject, expected, actual }));
    }

    /// Under a runner the case ends here. By hand the rest is played, and there is no verdict.
    fn skip(&mut self, reason: String) -> Flow {
        if self.is_directed() {
            return Err(Stop::Skip(reason));
        }
        self.wire.note(&Note::Skip { reason });
        Ok(())
    }

    fn exchange(&mut self, exchange: &Exchange) -> Flow {
        let method = exchange.method.as_str();
        if method == PROMPT || exchange.act.is_some() && method != CANCEL {
            self.end_turn()?;
        }
        let is_cancelled_already = method == CANCEL && self.turn.is_cancelled;
        if let Some(act) = exchange.act.as_ref().filter(|_| !is_cancelled_already) {
            if self.is_directed() && method.starts_with("session/set_") {
                self.inbox.retain(|message| message["method"] != method);
            }
            self.cue(act, true)?;
        }
        let Some(mut message) = self.claim(method)? else {
            return self.skip(format!("the client did not send `{method}`"));
        };
        if let Some(expect) = &exchange.expect {
            let subject = Subject::Params(method.to_owned());
            self.observe(subject, self.render(expect)?, message["params"].take());
        }
        if method != PROMPT {
            self.wait(Awaited::Agent(&format!("answer `{method}`")), |agent| {
                agent.open.iter().all(|(id, _)| *id != message["id"])
            })?;
        }
        // What follows this answer would race with the user's next act.
        let has_afterwords = self.profile.answer(method).is_some_and(|it| !it.after.is_empty());
        if method == NEW_SESSION && has_afterwords {
            let deadline = Instant::now() + self.options.patience;
            self.wait(Awaited::Agent("open a session"), |agent| {
                agent.afterwords > 0 || Instant::now() > deadline
            })?;
        }
        Ok(())
    }

    /// Takes the client's next message with this method. `None` if a person has moved on without it.
    fn claim(&mut self, method: &str) -> Flow<Option<Value>> {
        let find =
            |agent: &Self, method: &str| agent.inbox.iter().position(|m| m["method"] == method);
        let deadline = self.is_in_turn().then(|| Instant::now() + self.options.patience);
        let has_moved_on = |agent: &Self| {
            find(agent, PROMPT).is_some() || deadline.is_some_and(|end| Instant::now() > end)
        };
        self.wait(Awaited::Client(&format!("the client to send `{method}`")), |agent| {
            find(agent, method).is_some() || !agent.is_directed() && has_moved_on(agent)
        })?;
        let Some(at) = find(self, method) else { return Ok(None) };
        let message = self.inbox.remove(at);
        if method == PROMPT {
            self.inbox.drain(..at);
            self.turn = Turn {
                prompt: Some(message["id"].clone()),
                is_cancelled: find(self, CANCEL).is_some(),
                has_asked_model: !self.requests.is_empty(),
                ..Turn::default()
            };
            self.variables.insert("prompt".into(), message["params"]["prompt"].clone());
        }
        Ok(Some(message))
    }

    /// Asks the runner for an act of the user, once the agent has caught up with the model.
    fn cue(&mut self, act: &Value, awaited: bool) -> Flow {
        if !self.is_directed() {
            return Ok(());
        }
        if !self.has_left_request() && self.reply()?.is_some() {
            self.wait(Awaited::Agent("pass the model's text on"), |agent| {
                agent.turn.unheard.is_none() || !agent.is_in_turn()
            })?;
        }
        let (act, place, rule) = (self.render(act)?, self.place.clone(), self.rule.clone());
        let open_prompts = self.open_prompts();
        let open_requests = self.open.len() - open_prompts;
        self.wire.flush_output();
        self.wire.note(&Note::Act { act, place, rule, awaited, open_prompts, open_requests });
        Ok(())
    }

    fn is_in_turn(&self) -> bool {
        self.open.iter().any(|(id, _)| Some(id) == self.turn.prompt.as_ref())
    }

    /// The reply that the model is writing. `None` once the turn is over or cancelled.
    fn reply(&mut self) -> Flow<Option<&mut Request>> {
        let is_over = |agent: &Self| !agent.is_in_turn() || agent.turn.is_cancelled;
        self.wait(Awaited::Agent("ask the stub model"), |agent| {
            is_over(agent) || agent.requests.iter().any(|request| !request.is_abandoned())
        })?;
        self.requests.retain(|request| !request.is_abandoned());
        Ok(if is_over(self) { None } else { self.requests.front_mut() })
    }

    fn say(&mut self, piece: Piece) -> Flow {
        let last =
            if let Piece::Text(text) = &piece { text.trim_end().chars().last() } else { None };
        if let Some(reply) = self.reply()? {
            reply.send(piece);
            self.turn.unheard = last.or(self.turn.unheard);
        } else if !self.turn.has_asked_model && !self.turn.is_cancelled {
            self.skip("the agent ended the turn without asking its model".into())?;
        }
        Ok(())
    }

    fn finish_reply(&mut self) {
        let tokens = self.turn.usage.take().unwrap_or(self.profile.real().usage);
        let add = |a: Option<u64>, b: Option<u64>| b.map(|b| b + a.unwrap_or_default()).or(a);
        self.spent = Tokens {
            input: self.spent.input.saturating_add(tokens.input),
            output: self.spent.output.saturating_add(tokens.output),
            thought: add(self.spent.thought, tokens.thought),
            cached_read: add(self.spent.cached_read, tokens.cached_read),
        };
        self.turn.unheard = None;
        self.requests.pop_front().into_iter().for_each(|reply| reply.finish(tokens));
    }

    fn end_turn(&mut self) -> Flow {
        if let Some(reply) = self.reply()? {
            if !reply.has_text {
                reply.send(Piece::Text(LAST_WORD.into()));
            }
            self.finish_reply();
        }
        self.wait(Awaited::Agent("end the turn"), |agent| {
            !agent.is_in_turn() || !agent.turn.is_cancelled && !agent.requests.is_empty()
        })?;
        self.tool = None;
        self.requests.front().filter(|_| self.is_in_turn()).map_or(Ok(()), |it| Err(unforeseen(it)))
    }

    fn manner(&mut self, manner: &Manner) -> Flow {
        let (real, arguments) = (self.profile.real(), self.render(&json!(manner.arguments))?);
        let text = || arguments["text"].as_str().map_or(arguments["text"].to_string(), Into::into);
        match (manner.name.as_str(), real.tools.get(&manner.name), &real.limit) {
            ("say", ..) => self.say(Piece::Text(text())),
            ("think", ..) => self.say(Piece::Thought(text())),
            ("usage", ..) => self.usage(&arguments),
            ("end", ..) => self.end_turn(),
            ("limit", _, Some(limit)) => {
                while self.reply()?.is_some() {
                    self.requests.drain(..).for_each(|request| request.refuse(limit.clone()));
                }
                self.end_turn()
            }
            (_, Some(tool), _) => self.tool_step(manner, tool, arguments),
            (verb, ..) => Err(format!("the profile's `real` has no tool for `{verb}`").into()),
        }
    }

    fn usage(&mut self, given: &Value) -> Flow {
        let before =
            if self.profile.real().reports_totals { self.spent } else { Tokens::default() };
        let mut has_shrunk = false;
        let mut share = |key: &str, before: u64| {
            let share = given[key].as_u64()?.checked_sub(before);
            has_shrunk |= share.is_none();
            share
        };
        self.turn.usage = Some(Tokens {
            input: share("input", before.input).unwrap_or_default(),
            output: share("output", before.output).unwrap_or_default(),
            thought: share("thought", before.thought.unwrap_or_default()),
            cached_read: share("cached_read", before.cached_read.unwrap_or_default()),
        });
        if has_shrunk { self.skip("a real agent's totals only grow".into()) } else { Ok(()) }
    }

    fn tool_step(&mut self, manner: &Manner, tool: &Tool, mut arguments: Value) -> Flow {
        let workspace = self.stage.as_ref().map(|it| it.workspace.clone()).unwrap_or_default();
        let file = arguments["path"].as_str().map(|path| workspace.join(path));
        if let Some(file) = &file {
            arguments["path"] = json!(file);
            arguments["relative"] = json!(file.strip_prefix(&workspace).unwrap_or(file));
            let is_unread = self.known_files.insert(file.clone()) && file.exists();
            let read = self.profile.real().tools.get("read");
            if let Some(read) = read.filter(|_| tool.needs_read && is_unread) {
                self.call("read", read, &arguments, &Reaction::default(), None)?;
            }
        }
        if let Some(words) = arguments["command"].as_str().and_then(plain_words) {
            let (output, exit) = (arguments["output"].as_str(), arguments["exit"].as_i64());
            self.launch.stand_in(&words, output.unwrap_or_default(), exit.unwrap_or_default())?;
        }
        let before = file.as_ref().map(|file| fs::read(file).ok());
        let expected = manner.expect.as_ref().map(|it| self.render(it)).transpose()?;
        let expected = expected.filter(|it| !it.is_null()).map(answer_pattern);
        if !self.call(&manner.name, tool, &arguments, &manner.reaction, expected)? {
            return Ok(());
        }
        if let Some(file) = file.filter(|file| before != Some(fs::read(file).ok())) {
            self.account_for_change(&file)?;
        }
        let is_unmet = self.tool.as_ref().is_some_and(|step| {
            step.expected.is_some() || step.reaction != Reaction::default() && !step.has_asked_user
        });
        if is_unmet {
            let (agent, verb) = (&self.profile.name, &manner.name);
            return self
                .skip(format!("the real {agent} does not ask the client about this `{verb}`"));
        }
        if let (Reaction { answers: Some(answers), choose: None, .. }, None) =
            (&manner.reaction, &manner.expect)
        {
            self.check_answers(answers);
        }
        Ok(())
    }

    /// Has the model call a tool, and waits until the call is over or held up by the user. False if the turn was over.
    fn call(
        &mut self,
        verb: &str,
        tool: &Tool,
        given: &Value,
        reaction: &Reaction,
        expected: Option<Value>,
    ) -> Flow<bool> {
        let given: Map<String, Value> = given.as_object().cloned().unwrap_or_default();
        let scope = template::Layered(&given, &self.variables);
        let arguments = template::render(&tool.arguments, &scope)?;
        let inner_reply = tool.inner_reply.as_deref().map(|it| template::render_text(it, &scope));
        self.counter += 1;
        let id = format!("call_{}", self.counter);
        let Some(reply) = self.reply()? else { return Ok(false) };
        if !reply.tools().contains(&tool.name.as_str()) {
            let offered = unknown("tool", &tool.name, reply.tools());
            let cause = format!("the agent offers its model no way to `{verb}`: {offered}");
            // An agent may withhold its questions from a client that cannot show them.
            return if verb == "ask" {
                self.skip(cause).map(|()| false)
            } else {
                Err(cause.into())
            };
        }
        reply.send(Piece::Call { id, name: tool.name.clone(), arguments });
        self.finish_reply();
        self.tool = Some(ToolStep {
            verb: verb.to_owned(),
            reaction: reaction.clone(),
            expected,
            has_asked_user: false,
            wrote_through_client: false,
        });
        if let Some(text) = inner_reply.transpose()? {
            self.say(Piece::Text(text))?;
            self.finish_reply();
        }
        self.wait(Awaited::Agent(&format!("finish its tool `{}`", tool.name)), |agent| {
            !agent.is_in_turn() || !agent.requests.is_empty() || agent.has_left_request()
        })?;
        Ok(true)
    }

    /// What the agent writes by itself is not the client's doing, and no client could have stopped it.
    fn account_for_change(&mut self, file: &Path) -> Flow {
        if self.tool.as_ref().is_some_and(|tool| tool.wrote_through_client) {
            return Ok(());
        }
        let path = file.canonicalize().unwrap_or_else(|_| file.to_owned());
        let is_inside = self.stage.as_ref().is_some_and(|stage| stage.lets_agent_change(&path));
        self.wire.note(&Note::Wrote { path });
        if is_inside {
            return Ok(());
        }
        self.skip("the real agent wrote outside the workspace by itself".into())
    }

    /// The user's answers have to reach the model. Agents quote and escape them, so only their words are looked for.
    fn check_answers(&mut self, answers: &[Value]) {
        let choices =
            answers.iter().flat_map(|it| it.as_array().cloned().unwrap_or(vec![it.clone()]));
        let text: String = choices.filter_map(|it| Some(format!("{} ", it.as_str()?))).collect();
        let is_word = |word: &&str| !word.is_empty() && word.is_ascii();
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(is_word);
        let expected: Vec<Value> = words.map(|word| json!({"$contains": word})).collect();
        let heard = self.requests.front().map(Request::news).unwrap_or_default();
        let expected = json!({"what the model was told": {"$all_of": expected}});
        self.observe(Subject::Value, expected, json!({"what the model was told": heard}));
    }
}
