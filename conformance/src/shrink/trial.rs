//! Runs candidates, and says whether each still fails as the original does.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;
use understudy_reports::{Failure, Outcome};
use understudy_scenarios::import::shown_after;
use understudy_scenarios::{Profile, Scenario, to_yaml};

use super::symptom::{self, Symptom};
use crate::{Case, Client, Error, Evidence, Suite};

/// How many times in a row the result has to fail.
const CONFIRMATIONS: usize = 3;

/// A candidate gets this many times as long as the original needed, and this much more.
const SLACK: (u32, Duration) = (3, Duration::from_millis(500));

const PLAIN_TURN: &str = "steps: [prompt: Go on.]";

/// How a candidate is written and played.
pub struct Form {
    file: String,
    /// The scenario's `shown` is what an import gave it, so it follows the steps.
    pub derives_shown: bool,
}

pub struct Played {
    pub result: understudy_reports::Case,
    evidence: Evidence,
    took: Duration,
}

pub struct Trials<'a> {
    suite: &'a Suite,
    /// The same with a shorter time limit.
    hasty: Suite,
    /// The reference client, if it passes the original. A candidate that it fails has a false expectation.
    control: Option<Suite>,
    pub form: Form,
    symptom: Symptom,
    pub headline: String,
    /// The texts in `shown` that the original's agent says. No cut may leave one expected and unsaid.
    promised: Vec<String>,
    /// How many candidates run side by side.
    pub width: usize,
    /// How many times a candidate has to fail.
    repeats: usize,
    verdicts: Mutex<HashMap<u64, bool>>,
    hasher: RandomState,
    runs: AtomicUsize,
}

impl Form {
    pub fn of(file: &str, scenario: &Value) -> Self {
        let derives_shown =
            scenario["replay"] == true && derived(scenario).as_ref() == scenario.get("shown");
        Self { file: file.to_owned(), derives_shown }
    }

    pub fn yaml(&self, scenario: &Value) -> String {
        let mut scenario = scenario.clone();
        if let (true, shown, Some(keys)) =
            (self.derives_shown, derived(&scenario), scenario.as_object_mut())
        {
            keys.shift_remove("shown");
            keys.extend(shown.map(|shown| ("shown".to_owned(), shown)));
        }
        to_yaml(&scenario)
    }

    pub fn play(&self, suite: &Suite, scenario: &Value) -> Result<Played, Error> {
        self.play_yaml(suite, &self.yaml(scenario))
    }

    fn play_yaml(&self, suite: &Suite, yaml: &str) -> Result<Played, Error> {
        let case = Case::of(Scenario::from_yaml(&self.file, yaml)?, "candidate", PathBuf::new())?
            .remove(0);
        let profile = Profile::named(&case.profile)?;
        let abilities = suite.client.abilities(suite)?;
        let started = Instant::now();
        let (result, evidence) = match abilities.misfit(&case, &profile) {
            Some(reason) => (crate::judge::skipped(&case, &profile, reason), Evidence::default()),
            None => {
                let evidence = suite.play(&case)?;
                (crate::judge::judge(&case, &profile, &evidence, abilities.standard()), evidence)
            }
        };
        Ok(Played { result, evidence, took: started.elapsed() })
    }
}

impl<'a> Trials<'a> {
    pub fn new(
        suite: &'a Suite,
        form: Form,
        scenario: &Value,
        played: &Played,
        rule: Option<&str>,
    ) -> Result<Self, Error> {
        let plain = form.play_yaml(suite, PLAIN_TURN)?;
        let failure = choose(played, &plain, rule)
            .map_err(|cause| understudy_scenarios::Error::new(&form.file, None, cause))?;
        let passes = |control: &Suite| {
            form.play(control, scenario).is_ok_and(|it| it.result.outcome == Outcome::Passed)
        };
        let control = (suite.client.arguments().is_some())
            .then(|| Suite { client: Client::built_in(&suite.understudy), ..suite.clone() })
            .filter(passes);
        let is_hang = symptom::is_hang(&played.evidence);
        let needed =
            if is_hang { plain.took + time_on_the_wire(&played.evidence) } else { played.took };
        let cores = thread::available_parallelism().map_or(2, |cores| cores.get().clamp(2, 8));
        let said = all_text(&scenario["steps"]);
        let mut promised = Vec::new();
        each_text(&scenario["shown"], &mut |text| promised.push(text.to_owned()));
        promised.retain(|text| !form.derives_shown && said.contains(text));
        Ok(Self {
            suite,
            hasty: Suite {
                timeout: (needed * SLACK.0 + SLACK.1).min(suite.timeout),
                ..suite.clone()
            },
            symptom: Symptom::of(
                failure,
                &played.evidence,
                control.is_some() || form.derives_shown,
            ),
            headline: format!(
                "{}: {}",
                failure.rule,
                failure.message.lines().next().unwrap_or_default()
            ),
            control,
            form,
            promised,
            // A client that hangs leaves the cores free.
            width: if is_hang { cores * 2 } else { cores },
            repeats: 1,
            verdicts: Mutex::default(),
            hasher: RandomState::new(),
            runs: AtomicUsize::new(1),
        })
    }

    pub fn rule(&self) -> &str {
        &self.symptom.rule
    }

    pub fn runs(&self) -> usize {
        self.runs.load(Ordering::Relaxed)
    }

    pub fn has_control(&self) -> bool {
        self.control.is_some()
    }

    pub fn first_failing(&self, candidates: &[Value]) -> Option<usize> {
        side_by_side(candidates, |candidate| self.still_fails(candidate))
            .iter()
            .position(|fails| *fails)
    }

    /// Whether it fails several times over, with all the time that `test` would give it.
    pub fn confirms(&self, scenario: &Value) -> bool {
        let yaml = self.form.yaml(scenario);
        !side_by_side(&[(); CONFIRMATIONS], |()| self.fails_once(self.suite, &yaml))
            .contains(&false)
    }

    /// For a client that is slower than it seemed, or that fails only now and then.
    pub fn take_more_care(&mut self) {
        self.hasty.timeout = (self.hasty.timeout * 4).min(self.suite.timeout);
        self.repeats += 2;
        self.verdicts = Mutex::default();
    }

    fn still_fails(&self, candidate: &Value) -> bool {
        let yaml = self.form.yaml(candidate);
        let key = self.hasher.hash_one(&yaml);
        let verdicts = || self.verdicts.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&known) = verdicts().get(&key) {
            return known;
        }
        let is_fair = |control: &Suite| {
            let control = Suite {
                timeout: self.hasty.timeout.max(Duration::from_secs(5)),
                ..control.clone()
            };
            self.form
                .play_yaml(&control, &yaml)
                .is_ok_and(|played| played.result.outcome == Outcome::Passed)
        };
        let fails = self.keeps_promises(candidate)
            && (0..self.repeats).all(|_| self.fails_once(&self.hasty, &yaml))
            && self.control.as_ref().is_none_or(is_fair);
        verdicts().insert(key, fails);
        fails
    }

    fn keeps_promises(&self, candidate: &Value) -> bool {
        let (expected, said) = (all_text(&candidate["shown"]), all_text(&candidate["steps"]));
        self.promised.iter().all(|text| said.contains(text) || !expected.contains(text))
    }

    /// A candidate that cannot be read or played does not count.
    fn fails_once(&self, suite: &Suite, yaml: &str) -> bool {
        self.form.play_yaml(suite, yaml).is_ok_and(|played| {
            self.runs.fetch_add(1, Ordering::Relaxed);
            let text_may_change = self.has_control() || self.form.derives_shown;
            let mut failures = played.result.failures.iter();
            failures.any(|failure| {
                Symptom::of(failure, &played.evidence, text_may_change) == self.symptom
            })
        })
    }
}

/// A rule that the client breaks in every turn would shrink any scenario to nothing, so it comes last.
fn choose<'a>(
    played: &'a Played,
    plain: &Played,
    rule: Option<&str>,
) -> Result<&'a Failure, String> {
    let failures = &played.result.failures;
    let is_standing =
        |failure: &&Failure| plain.result.failures.iter().any(|it| it.rule == failure.rule);
    let chosen = match rule {
        Some(rule) => failures.iter().find(|failure| failure.rule.eq_ignore_ascii_case(rule)),
        None => failures.iter().min_by_key(is_standing),
    };
    chosen.ok_or_else(|| {
        let mut broken: Vec<&str> = failures.iter().map(|failure| &*failure.rule).collect();
        broken.dedup();
        format!(
            "the client does not break {} here, but {}",
            rule.unwrap_or_default(),
            broken.join(" and ")
        )
    })
}

/// How long the conversation went on before it hung.
fn time_on_the_wire(evidence: &Evidence) -> Duration {
    let wire = &evidence.wire[..evidence.stall.as_ref().map_or(0, |stall| stall.at)];
    let last = wire.trim_ascii_end().rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
    let entry = serde_json::from_slice::<understudy_scenarios::transcript::Entry>(last);
    Duration::from_millis(entry.map_or(0, |entry| entry.ms as u64))
}

fn side_by_side<T: Sync>(inputs: &[T], test: impl Fn(&T) -> bool + Sync) -> Vec<bool> {
    thread::scope(|scope| {
        let running: Vec<_> = inputs.iter().map(|input| scope.spawn(|| test(input))).collect();
        running.into_iter().map(|thread| thread.join().unwrap_or(false)).collect()
    })
}

fn derived(scenario: &Value) -> Option<Value> {
    shown_after(scenario["steps"].as_array()?)
}

fn all_text(value: &Value) -> String {
    let mut all = String::new();
    each_text(value, &mut |text| all.push_str(text));
    all
}

fn each_text(value: &Value, visit: &mut impl FnMut(&str)) {
    match value {
        Value::String(text) => visit(text),
        Value::Array(items) => items.iter().for_each(|item| each_text(item, visit)),
        Value::Object(entries) => entries.values().for_each(|value| each_text(value, visit)),
        _ => {}
    }
}
