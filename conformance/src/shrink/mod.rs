//! Cuts a failing scenario down to what makes it fail.

mod cuts;
mod search;
mod symptom;
mod trial;
mod turns;

use serde_json::Value;
use understudy_reports::Outcome;
use understudy_scenarios::{Scenario, from_yaml};

use self::search::Search;
use self::trial::{Form, Played, Trials};
use crate::{Error, Suite};

/// How often a search is made again, with more care, when its result does not fail every time.
const ATTEMPTS: u32 = 3;

/// What a person who waits would want to know.
pub enum Event<'a> {
    Note(String),
    /// Some more candidates have run. `size` is that of the smallest that fails.
    Tried {
        runs: usize,
        size: Size,
    },
    Smaller {
        runs: usize,
        size: Size,
        yaml: &'a str,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Size {
    /// Those inside other steps count too.
    pub steps: usize,
    pub bytes: usize,
}

#[derive(Debug)]
pub struct Shrunk {
    pub yaml: String,
    pub rule: String,
    pub before: Size,
    pub after: Size,
    pub runs: usize,
}

/// Shrinks a YAML scenario while the suite's client fails it in the same way. `rule` picks one of several failures.
pub fn shrink(
    suite: &Suite,
    scenario: &Scenario,
    rule: Option<&str>,
    tell: &mut dyn FnMut(Event),
) -> Result<Shrunk, Error> {
    let written: Value = from_yaml(&scenario.file, scenario.yaml())?;
    let before = Size::of(&written, scenario.yaml());
    let form = Form::of(&scenario.file, &written);
    tell(Event::Note(format!("Running {} on {}…", scenario.file, suite.client.command_line())));
    let (start, played) = first_failing(suite, scenario, &form, written, tell)?;
    let mut trials = Trials::new(suite, form, &start, &played, rule)?;
    tell(Event::Note(format!("It fails. {}", trials.headline)));

    let mut best = start.clone();
    for attempt in 1..=ATTEMPTS {
        best = cuts::cut(Search::new(start.clone(), &trials, tell));
        tell(Event::Note("Checking that the result fails every time…".into()));
        if trials.confirms(&best) {
            break;
        } else if attempt == ATTEMPTS {
            let cause =
                "the client fails it only some of the time, so no smaller scenario can be trusted";
            return Err(unusable(scenario, cause));
        }
        tell(Event::Note("It does not. Starting again, with more runs for each cut.".into()));
        trials.take_more_care();
    }
    let yaml = trials.form.yaml(&best);
    let after = Size::of(&best, &yaml);
    Ok(Shrunk { yaml, rule: trials.rule().to_owned(), before, after, runs: trials.runs() })
}

/// The scenario in the first of its providers' manners in which it fails, or else a part of it that does.
fn first_failing(
    suite: &Suite,
    scenario: &Scenario,
    form: &Form,
    written: Value,
    tell: &mut dyn FnMut(Event),
) -> Result<(Value, Played), Error> {
    let (mut skipped, mut has_passed) = (None, false);
    for provider in &scenario.providers {
        let mut whole = written.clone();
        if whole.get("providers").is_some() {
            whole["providers"] = vec![provider.clone()].into();
        }
        let played = form.play(suite, &whole)?;
        match played.result.outcome {
            Outcome::Failed => return Ok((whole, played)),
            Outcome::Skipped => skipped = played.result.reason,
            _ => has_passed = true,
        }
        if scenario.is_replay && !has_passed && suite.client.kind == crate::client::Kind::BlackBox {
            tell(Event::Note(
                "A --client sends one prompt, so trying the turns as one, and then each alone…"
                    .into(),
            ));
            for part in turns::single_turns(&whole) {
                match form.play(suite, &part) {
                    Ok(played) if played.result.outcome == Outcome::Failed => {
                        return Ok((part, played));
                    }
                    _ => {}
                }
            }
        }
    }
    let client = suite.client.command_line();
    let cause = match skipped.filter(|_| !has_passed) {
        Some(reason) => format!("there is nothing to shrink, since it is skipped for `{client}`: {reason}"),
        None if suite.client.arguments().is_none() => {
            "there is nothing to shrink, since it passes on the reference client; name the client that it fails on with --client or --driver".into()
        }
        None => format!("there is nothing to shrink, since it passes on `{client}`"),
    };
    Err(unusable(scenario, &cause))
}

fn unusable(scenario: &Scenario, cause: &str) -> Error {
    understudy_scenarios::Error::new(&scenario.file, None, cause).into()
}

impl Size {
    fn of(scenario: &Value, yaml: &str) -> Self {
        let lists = cuts::step_lists(scenario);
        let lengths =
            lists.iter().filter_map(|list| Some(scenario.pointer(list)?.as_array()?.len()));
        Self { steps: lengths.sum(), bytes: yaml.len() }
    }
}
