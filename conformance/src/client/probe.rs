//! Finds out what a client can do, before any case is chosen for it.

use std::collections::BTreeSet;

use serde::Deserialize;
use understudy_mock_agent::Note;
use understudy_scenarios::{Scenario, profile, shown, unknown};

use super::Kind;
use crate::judge::{printed, stall, view, wire};
use crate::{Case, Error, Evidence, Suite, run};

/// The built-in scenario that a command-line client is tried on, and the two messages in it.
const SCENARIO: &str = "core/two-messages-around-a-permission";
const MESSAGES: [&str; 2] = ["First a \"quoted\" word.", "Then 5 € in the last message."];

/// The one for a driver, which may not be able to answer a permission.
const PLAIN_SCENARIO: &str = "core/plain-turn";
const PLAIN_CHUNKS: [&str; 2] = ["Hello", "there."];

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
    /// The wire rules that it breaks even in a plain turn.
    #[serde(skip)]
    pub standing_faults: Vec<String>,
}

#[derive(Debug, Clone)]
pub struct Habits {
    /// It picks an option that allows, and does not refuse.
    pub allows: bool,
    pub takes_prompt: bool,
    /// Its exit status is 0 after a turn that goes well, so that another one means something.
    pub exits_well: bool,
    pub printing: Printing,
}

/// What a command-line client prints of a turn that goes well.
#[derive(Debug, Clone, Default)]
pub struct Printing {
    pub reply: bool,
    pub earlier_messages: bool,
    /// It printed the first message and not the last.
    pub loses_text: bool,
    /// Its own lines, which therefore say nothing about a fault.
    pub usual_lines: BTreeSet<String>,
}

pub fn run(suite: &Suite) -> Result<Abilities, String> {
    let (abilities, turn) = match suite.client.kind {
        Kind::Driver => {
            let abilities = describe(&run::describe(suite).map_err(|error| error.to_string())?)?;
            if suite.client.is_built_in() {
                return Ok(abilities);
            }
            (abilities, try_out(suite, PLAIN_SCENARIO)?)
        }
        Kind::BlackBox => {
            let turn = try_out(suite, SCENARIO)?;
            // It is named after its command, since a name with a version would make each release another client.
            (Abilities { habits: Some(habits(suite, &turn)), ..Abilities::default() }, turn)
        }
    };
    let faults = wire::check(&turn.wire).into_iter().filter_map(|finding| finding.rule);
    Ok(Abilities { standing_faults: faults.collect(), ..abilities })
}

/// Whether a plain turn in this provider's manner is too much for the client, whatever else a case may add.
pub fn trips_over(suite: &Suite, profile: &str, abilities: &Abilities) -> bool {
    let Ok(turn) = play(suite, PLAIN_SCENARIO, profile) else { return false };
    let output = turn.output.as_deref().unwrap_or_default();
    let prints_nothing = abilities.habits.as_ref().is_some_and(|habits| habits.printing.reply)
        && !PLAIN_CHUNKS.iter().any(|chunk| printed::contains(output, chunk));
    prints_nothing || stall::check(&turn).is_some()
}

fn play(suite: &Suite, id: &str, profile: &str) -> Result<Evidence, Error> {
    let case = Case::of(Scenario::find(id)?.0, id, id.into())?.remove(0);
    run::run(suite, &Case { profile: profile.into(), ..case }, None)
}

/// Plays one turn. A client that cannot get through it would only time out in every case.
fn try_out(suite: &Suite, id: &str) -> Result<Evidence, String> {
    let on_the_mock = Suite { cast: Default::default(), ..suite.clone() };
    let turn = play(&on_the_mock, id, profile::GENERIC).map_err(|error| error.to_string())?;
    if !noted(&turn, |note| matches!(note, Note::Started { .. })) {
        let hint = match suite.client.kind {
            Kind::Driver => " of the act `start`",
            Kind::BlackBox if takes(suite, "{agent}") => "",
            Kind::BlackBox => "; put {agent} where it takes the agent's command",
        };
        return Err(trouble(&turn, &format!("it never started the agent{hint}")));
    }
    match stall::check(&turn) {
        Some(stalled) => Err(format!("it could not get through a plain turn: {}", stalled.message)),
        None => Ok(turn),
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

fn habits(suite: &Suite, turn: &Evidence) -> Habits {
    let allows = noted(
        turn,
        |note| matches!(note, Note::Settled { option: Some(id), .. } if id == "once" || id == "always"),
    );
    let output = turn.output.as_deref().unwrap_or_default();
    let [first, last] = MESSAGES.map(|message| printed::contains(output, message));
    let usual_lines = printed::own_lines(output, &turn.client_stderr, &turn.wire).collect();
    Habits {
        allows,
        takes_prompt: takes(suite, "{prompt}"),
        exits_well: turn.client_failure().is_none(),
        printing: Printing {
            reply: first || last,
            earlier_messages: first,
            loses_text: first && !last,
            usual_lines,
        },
    }
}

fn takes(suite: &Suite, placeholder: &str) -> bool {
    suite.client.words.iter().any(|word| word.contains(placeholder))
}

fn noted(evidence: &Evidence, is_it: fn(&Note) -> bool) -> bool {
    evidence.notes.iter().any(|(_, note)| is_it(note))
}

fn trouble(evidence: &Evidence, what: &str) -> String {
    let cause =
        evidence.stall.as_ref().map(|stall| format!(" ({})", stall.cause)).unwrap_or_default();
    format!("{what}{cause}{}", stall::last_words(evidence))
}
