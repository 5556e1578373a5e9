//! Whether a model's replies can make a real agent perform a scenario.

use serde_json::Value;
use understudy_scenarios::profile::{Real, TOOL_VERBS};
use understudy_scenarios::step::{
    Action, CANCEL, Exchange, INITIALIZE, Manner, NEW_SESSION, PROMPT, Reply, Step,
};
use understudy_scenarios::{Profile, Scenario};

use super::launch::plain_words;

/// Settings that need something of the agent which a fresh one lacks, or more haste than it has.
const SETTINGS: [&str; 6] =
    ["timers", "mcp_servers", "own_mcp_server", "reopen", "auth_method", "agent_home"];

/// What a client shows of the agent's text.
const TEXT_KEYS: [&str; 3] = ["reply", "messages", "text"];

/// Why the real agent behind this profile cannot perform the scenario, as far as that is known beforehand.
pub fn misfit(scenario: &Scenario, profile: &Profile, allow_commands: bool) -> Option<String> {
    let need = first_need(scenario, profile.real(), allow_commands).err()?;
    Some(format!("the real {} cannot be made to {need}", profile.name))
}

fn first_need(scenario: &Scenario, real: &Real, allow_commands: bool) -> Result<(), String> {
    if scenario.is_transcript() {
        return Err("repeat a transcript".into());
    }
    if !scenario.answers.is_empty() {
        return Err("change its handshake".into());
    }
    let settings = scenario.client.start_fields(|path| path.as_str().to_owned());
    if let Some(key) = SETTINGS.into_iter().find(|key| settings.contains_key(*key)) {
        return Err(format!("suit the client setting `{key}`"));
    }
    let mut walk = Walk { scenario, real, allow_commands, verbs: Vec::new(), has_read: false };
    Step::walk(&scenario.steps, &mut |step| walk.step(step))?;
    walk.end_turn()
}

struct Walk<'a> {
    scenario: &'a Scenario,
    real: &'a Real,
    allow_commands: bool,
    /// Those of this turn so far, from its `prompt` on.
    verbs: Vec<&'a str>,
    has_read: bool,
}

impl<'a> Walk<'a> {
    fn step(&mut self, step: &'a Step) -> Result<(), String> {
        if step.condition.is_some() || step.session.is_some() || step.split.is_some() {
            return Err("follow `if`, `session` or `split`".into());
        }
        match &step.action {
            Action::Exchange(exchange) => self.exchange(exchange),
            Action::Manner(manner) => self.manner(manner),
            Action::Act(_) | Action::React { .. } | Action::Let(_) => Ok(()),
            Action::Repeat { .. } | Action::Each { .. } => Ok(()),
            Action::Branch { .. } => Err("follow `if`".into()),
            Action::Send(_) | Action::Respond { .. } | Action::Wait { .. } => {
                Err("send messages that the scenario spells out".into())
            }
            _ => Err("play a fault or a check".into()),
        }
    }

    fn exchange(&mut self, exchange: &Exchange) -> Result<(), String> {
        let Exchange { method, name, during, reply, .. } = exchange;
        if name.is_some() || !during.is_empty() || !matches!(reply, None | Some(Reply::Usual(None)))
        {
            return Err(format!("answer `{method}` as the scenario does"));
        }
        match method.as_str() {
            PROMPT => {
                self.end_turn()?;
                self.verbs.push("prompt");
            }
            CANCEL => self.verbs.push("cancel"),
            INITIALIZE | NEW_SESSION => {}
            _ if method.starts_with("session/set_") => {}
            _ => return Err(format!("serve `{method}`: it has no earlier sessions or logins")),
        }
        Ok(())
    }

    fn manner(&mut self, manner: &'a Manner) -> Result<(), String> {
        let (verb, given) = (manner.name.as_str(), |key| manner.arguments.get(key));
        let has = |key| given(key).is_some_and(|value: &Value| !value.is_null());
        self.has_read |= verb == "read";
        self.verbs.push(verb);
        let need = match (verb, self.real.tools.get(verb)) {
            ("say" | "think", _) => return Ok(()),
            ("limit", _) if self.real.limit.is_some() && self.verbs == ["prompt", "limit"] => {
                return Ok(());
            }
            ("usage", _) if ["context_used", "context_size", "cost"].into_iter().any(has) => {
                "report a given context or cost"
            }
            ("usage", _) => return Ok(()),
            ("end", _) => {
                let usual = if self.verbs.contains(&"cancel") { "cancelled" } else { "end_turn" };
                let is_usual = !has("stop") || given("stop").is_some_and(|stop| stop == usual);
                if is_usual && manner.to.is_none() && manner.patch.is_none() {
                    return Ok(());
                }
                "end a turn in this way"
            }
            ("run", Some(_))
                if !self.allow_commands
                    && given("command").and_then(Value::as_str).and_then(plain_words).is_none() =>
            {
                "run a stand-in for a command that needs a shell (--allow-commands runs it)"
            }
            (_, Some(tool)) if tool.needs_read && !self.has_read && self.shows("tools") => {
                "change a file without a call that reads it"
            }
            (_, Some(_)) => return Ok(()),
            (_, None) => return Err(format!("`{verb}` here")),
        };
        Err(need.into())
    }

    fn end_turn(&mut self) -> Result<(), String> {
        let verbs = std::mem::take(&mut self.verbs);
        let is_tool = |verb: &&str| TOOL_VERBS.contains(verb);
        let usages = verbs.iter().filter(|verb| **verb == "usage").count();
        if usages > 1 || usages == 1 && verbs.iter().any(is_tool) {
            return Err("report given usage for several model calls".into());
        }
        let last_reply = verbs.rsplit(is_tool).next().unwrap_or_default();
        let is_silent = !verbs.is_empty()
            && !last_reply.iter().any(|verb| ["say", "cancel", "limit"].contains(verb));
        if is_silent && TEXT_KEYS.into_iter().any(|key| self.shows(key)) {
            return Err("end a turn without a word".into());
        }
        Ok(())
    }

    /// Whether the scenario checks this key of what the client shows.
    fn shows(&self, key: &str) -> bool {
        self.scenario.shown.iter().any(|block| {
            let mut turns =
                block.patterns.get("turns").and_then(Value::as_array).into_iter().flatten();
            block.patterns.contains_key(key) || turns.any(|turn| turn.get(key).is_some())
        })
    }
}
