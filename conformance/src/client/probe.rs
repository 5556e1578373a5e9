//! Finds out what a client can do, before any case is chosen for it.

use std::collections::BTreeSet;

use serde::Deserialize;
use understudy_mock_agent::Note;
use understudy_scenarios::{Scenario, shown, unknown};

use super::Kind;
use crate::judge::{printed, view};
use crate::{Case, Evidence, Suite, run};

/// The built-in scenario that a command-line client is tried on, and the two messages in it.
const SCENARIO: &str = "core/two-messages-around-a-permission";
const MESSAGES: [&str; 2] = ["First a \"quoted\" word.", "Then 5 € in the last message."];

/// What a driver says of itself in answer to `describe`. A missing list means everything.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Abilities {
    pub name: Option<String>,
    pub acts: Option<Vec<String>>,
    pub settings: Option<Vec<String>>,
    pub shows: Option<Vec<String>>,
    /// It wants to be held to every rule, as our own client is.
    pub reference: bool,
    /// What was seen of a command-line client.
    #[serde(skip)]
    pub habits: Option<Habits>,
}

#[derive(Debug, Clone)]
pub struct Habits {
    /// It picks an option that allows, and does not refuse.
    pub allows: bool,
    pub takes_prompt: bool,
    pub printing: Printing,
}

/// What a command-line client prints of a turn that goes well.
#[derive(Debug, Clone, Default)]
pub struct Printing {
    pub reply: bool,
    pub earlier_messages: bool,
    /// Its own lines, which therefore say nothing about a fault.
    pub usual_lines: BTreeSet<String>,
}

pub fn run(suite: &Suite) -> Result<Abilities, String> {
    match suite.client.kind {
        Kind::Driver => describe(&run::describe(suite).map_err(|error| error.to_string())?),
        Kind::BlackBox => {
            let scenario = Scenario::find(SCENARIO).map_err(|error| error.to_string())?.0;
            let case = Case::of(scenario, SCENARIO, SCENARIO.into())
                .map_err(|error| error.to_string())?
                .remove(0);
            watch(
                &suite.client.words,
                &run::run(suite, &case, None).map_err(|error| error.to_string())?,
            )
        }
    }
}

fn describe(evidence: &Evidence) -> Result<Abilities, String> {
    let done =
        view::read(evidence.events.as_deref().unwrap_or_default()).find_map(|event| match event {
            view::Event::Other(event) if event["event"] == "done" => Some(event),
            _ => None,
        });
    let done = done.ok_or_else(|| {
        trouble(evidence, "it did not answer the act `describe` with a `done` event")
    })?;
    let abilities =
        Option::<Abilities>::deserialize(&done["result"]).map(Option::unwrap_or_default);
    let abilities =
        abilities.map_err(|error| format!("its answer to `describe` is wrong: {error}"))?;
    let known = [shown::TURN, shown::CONVERSATION].concat();
    let mut keys = abilities
        .shows
        .iter()
        .flatten()
        .filter_map(|entry| entry.trim_start_matches('-').split('.').next());
    match keys.find(|key| !known.contains(key)) {
        Some(key) => Err(format!(
            "its answer to `describe` has an {}",
            unknown("entry in `shows`", key, &known)
        )),
        None => Ok(abilities),
    }
}

fn watch(words: &[String], evidence: &Evidence) -> Result<Abilities, String> {
    let has = |placeholder| words.iter().any(|word| word.contains(placeholder));
    let noted = |is_it: fn(&Note) -> bool| evidence.notes.iter().any(|(_, note)| is_it(note));
    if !noted(|note| matches!(note, Note::Started { .. })) {
        let hint =
            if has("{agent}") { "" } else { "; put {agent} where it takes the agent's command" };
        return Err(trouble(evidence, &format!("it never started the agent{hint}")));
    }
    if let Some(stalled) = crate::judge::stalled(evidence) {
        return Err(format!("it could not get through a plain turn: {}", stalled.message));
    }
    let allows = noted(
        |note| matches!(note, Note::Settled { option: Some(id), .. } if id == "once" || id == "always"),
    );
    let output = evidence.output.as_deref().unwrap_or_default();
    let [earlier_messages, reply] = MESSAGES.map(|message| printed::contains(output, message));
    let usual_lines = printed::own_lines(output, &evidence.client_stderr, &evidence.wire).collect();
    let habits = Habits {
        allows,
        takes_prompt: has("{prompt}"),
        printing: Printing { reply, earlier_messages, usual_lines },
    };
    // A black box is named after its command, since a name with a version would make each release another client.
    Ok(Abilities { habits: Some(habits), ..Abilities::default() })
}

fn trouble(evidence: &Evidence, what: &str) -> String {
    let cause =
        evidence.stall.as_ref().map(|stall| format!(" ({})", stall.cause)).unwrap_or_default();
    match evidence.client_stderr.trim() {
        "" => format!("{what}{cause}"),
        words => format!("{what}{cause}\nits stderr ends:\n{words}"),
    }
}
