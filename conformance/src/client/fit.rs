//! Whether a case suits a client. One that does not is skipped, since its verdict would mean nothing.

use serde_json::Value;
use understudy_reports::Level;
use understudy_scenarios::Profile;
use understudy_scenarios::step::{Action, INITIALIZE, NEW_SESSION, PROMPT, Reaction, Step};

use super::Abilities;
use super::probe::Habits;
use crate::judge::sight;
use crate::{Case, rules};

/// Settings that only spare a case some waiting or some guessing.
const HINTS: [&str; 3] = ["timers", "provider", "capabilities"];

impl Abilities {
    /// Why the case cannot be run on this client, as far as that is known beforehand.
    pub(crate) fn misfit(&self, case: &Case, profile: &Profile) -> Option<String> {
        let scenario = &case.scenario;
        let first = scenario.rules.first().and_then(|id| rules::get(id));
        if !self.reference && first.is_some_and(|rule| rule.level == Level::Reference) {
            return Some("it tests one of the reference client's own choices".into());
        }
        if !self.reference && profile.stream.is_some() && !lists(&self.settings, "provider") {
            return Some(format!("{} is not ACP", profile.name));
        }
        let settings = scenario.client.start_fields(|path| path.as_str().to_owned());
        // A timer that a scenario sets is one that it waits for, and a client may have none.
        let is_hint = |key: &str| match key {
            "provider" => true,
            "capabilities" if skips_by_itself(&scenario.steps) => true,
            _ => HINTS.contains(&key) && scenario.is_replay,
        };
        let mut needed = settings
            .iter()
            .filter(|(key, value)| !is_hint(key) && **value != false)
            .map(|(key, _)| key);
        if let Some(key) = needed.find(|key| !self.has_setting(key, &settings[*key])) {
            return Some(format!("it needs the client setting `{key}`"));
        }
        let steps = match &self.habits {
            Some(habits) => habits.misfit(&scenario.steps, scenario.is_replay),
            None => {
                Step::walk(&scenario.steps, &mut |step| self.missing_act(step).map_or(Ok(()), Err))
                    .err()
            }
        };
        // A replay tests that the client gets through it, whatever else can be seen.
        steps.or_else(|| sight::blind_spot(case, self).filter(|_| !scenario.is_replay))
    }

    fn has_setting(&self, key: &str, value: &Value) -> bool {
        // These only make a client quicker to end an agent that outstays its stdin.
        let only_hastens = || {
            value.as_object().is_some_and(|timers| {
                timers.keys().all(|name| ["exit", "kill", "settle"].contains(&&**name))
            })
        };
        key == "timers" && only_hastens()
            || self.habits.is_none() && (self.settings.is_none() || lists(&self.settings, key))
    }

    fn missing_act(&self, step: &Step) -> Option<String> {
        let act = match &step.action {
            Action::Exchange(exchange) => exchange.act.as_ref()?,
            Action::Act(act) => act,
            _ => return None,
        };
        let name = act["act"].as_str()?;
        (self.acts.is_some() && !lists(&self.acts, name))
            .then(|| format!("the driver cannot perform the act `{name}`"))
    }
}

impl Habits {
    /// A command-line client opens one session, sends one prompt and leaves when the turn ends.
    fn misfit(&self, steps: &[Step], is_replay: bool) -> Option<String> {
        let (mut seen, mut has_ended) = (Vec::new(), false);
        let needs_a_user =
            |what: &str| Err(format!("it needs {what}, which only a --driver can give"));
        let mut check = |step: &Step| {
            match &step.action {
                Action::Exit { .. } | Action::Linger | Action::Stderr(_) => {}
                Action::Exchange(exchange) if exchange.is_optional => {}
                _ if has_ended && !is_replay && step.place != Default::default() => {
                    return needs_a_user("a session that outlasts its turn");
                }
                Action::Exchange(exchange) => {
                    let method = exchange.method.clone();
                    if exchange.act.is_some() && ![NEW_SESSION, PROMPT].contains(&&*method)
                        || seen.contains(&method)
                    {
                        return needs_a_user(&format!("the user to cause a `{method}`"));
                    }
                    let has_blocks = exchange.act.as_ref().is_some_and(|act| act["text"].is_null());
                    if method == PROMPT
                        && exchange.expect.is_some()
                        && (has_blocks || !self.takes_prompt)
                    {
                        return needs_a_user("a particular prompt");
                    }
                    has_ended |=
                        method == PROMPT && exchange.reply.is_some() && exchange.during.is_empty();
                    seen.extend(
                        [INITIALIZE, NEW_SESSION, PROMPT].contains(&&*method).then_some(method),
                    );
                }
                Action::Act(_) | Action::React { .. } | Action::Restart => {
                    return needs_a_user("the user to act");
                }
                Action::Manner(manner) => has_ended = ["end", "limit"].contains(&&*manner.name),
                Action::Respond { to, .. } => has_ended = to == PROMPT,
                _ => {}
            }
            Ok(())
        };
        Step::walk(steps, &mut check).err()
    }

    /// Why the client cannot play the user's part in this permission or question.
    pub(crate) fn cannot_react(&self, is_for_user: bool, reaction: &Reaction) -> Option<String> {
        let habit = if self.allows { "allows" } else { "refuses" };
        match reaction.choose.as_deref() {
            _ if reaction.answers.is_some() => {
                Some("it needs the user to answer, which only a --driver can give".into())
            }
            None if !is_for_user => None,
            None | Some("allow") if self.allows => None,
            Some("reject") if !self.allows => None,
            choice => Some(format!(
                "the user picks `{}`, and this client {habit} everything",
                choice.unwrap_or("allow")
            )),
        }
    }
}

/// Such a scenario looks at what the client advertises, so it need not be able to change that.
fn skips_by_itself(steps: &[Step]) -> bool {
    let is_skip = |step: &Step| matches!(step.action, Action::Skip(_));
    steps.iter().any(|step| is_skip(step) && step.condition.iter().any(|it| it.contains("client.")))
}

fn lists(list: &Option<Vec<String>>, name: &str) -> bool {
    list.iter().flatten().any(|entry| entry == name)
}
