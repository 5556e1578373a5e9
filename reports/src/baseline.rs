//! The baseline: which cases a client passes, and which rules it is known to break in the others.

mod file;

use std::collections::BTreeMap;

use crate::{Case, Failure, Level, Outcome};

/// The `rule` of a failure that is a disagreement with the baseline, and no fault on the wire. It counts under no level.
pub const BASELINE_RULE: &str = "BASELINE";

/// The reason for each rule that a case is known to break.
pub type Reasons = BTreeMap<String, String>;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Baseline {
    /// The corpus version that it pins.
    pub corpus: Option<u32>,
    /// The scenarios that it is about, if not the built-in ones.
    pub scenarios: Option<String>,
    /// Each case that runs. One that passes has no reasons.
    pub cases: BTreeMap<String, Reasons>,
    /// The comment lines above each key or case, to write them back.
    comments: BTreeMap<Vec<String>, String>,
}

impl Baseline {
    /// Makes a known failure an expected one, and fails a case that disagrees with its entry. `update` says how to
    /// rewrite the file, and `is_judged` whether this run applies a rule at all.
    pub fn apply(&self, case: &mut Case, update: &str, is_judged: impl Fn(&str) -> bool) {
        let entry = self.cases.get(&case.id);
        let known = entry.into_iter().flatten().filter(|(rule, _)| is_judged(rule));
        let broken = case.broken();
        let (known, stale): (Vec<_>, Vec<_>) =
            known.partition(|(rule, _)| broken.contains_key(&***rule));
        let known: Reasons = known.into_iter().map(|(a, b)| (a.clone(), b.clone())).collect();
        let new: Vec<&str> = broken.into_keys().filter(|rule| !known.contains_key(*rule)).collect();

        let mut complaints = Vec::new();
        if !new.is_empty() {
            let rules = new.join(", ");
            complaints.push(format!(
                "new failure: the baseline does not list {rules} for this case.\n\
                 Fix the client, or accept the failure: {update}."
            ));
        }
        if case.has_run() {
            complaints.extend(stale.iter().map(|(rule, _)| {
                format!(
                    "the baseline lists {rule} for this case, and the client no longer breaks it.\n\
                     To keep the gain, {update}."
                )
            }));
        } else if entry.is_some() {
            complaints.push(match &case.reason {
                Some(reason) => format!(
                    "this case used to run, and is now skipped: {reason}\n\
                     Restore what the client lost, or accept that: {update}."
                ),
                None => format!(
                    "this case used to run, and is gone.\n\
                     Restore its scenario, or drop it from the baseline: {update}."
                ),
            });
        }

        if !complaints.is_empty() {
            case.outcome = Outcome::Failed;
        } else if !known.is_empty() {
            let reasons = known.iter().map(|(rule, reason)| format!("{rule}: {}", reason.trim()));
            case.outcome = Outcome::ExpectedFailure;
            case.reason = Some(reasons.collect::<Vec<_>>().join("; "));
        }
        case.known = known;
        case.failures.extend(complaints.into_iter().map(complaint));
    }

    /// Makes a case's entry say what happened. A reason that is already there stays, and so does a rule that is not judged.
    pub fn record(&mut self, case: &Case, is_judged: impl Fn(&str) -> bool) {
        let mut reasons = self.cases.remove(&case.id).unwrap_or_default();
        if case.has_run() {
            let broken = case.broken();
            reasons.retain(|rule, _| broken.contains_key(&**rule) || !is_judged(rule));
            for (rule, failure) in broken {
                reasons.entry(rule.into()).or_insert_with(|| failure.headline().into());
            }
            self.cases.insert(case.id.clone(), reasons);
        }
    }
}

fn complaint(message: String) -> Failure {
    Failure {
        rule: BASELINE_RULE.into(),
        level: Level::Compat,
        statement: "Each case ends as the baseline says.".into(),
        message,
        line: None,
        step: None,
        diff: None,
        entry: None,
        fix: Some("If the change is meant, run again with `--write-baseline`.".into()),
    }
}

impl Case {
    /// The first failure under each rule that the client broke.
    pub fn broken(&self) -> BTreeMap<&str, &Failure> {
        let faults = self.failures.iter().rev().filter(|failure| failure.rule != BASELINE_RULE);
        faults.map(|failure| (&*failure.rule, failure)).collect()
    }

    /// Whether the client was judged. A baseline can fail a case in which it was not.
    pub fn has_run(&self) -> bool {
        match self.outcome {
            Outcome::Passed | Outcome::ExpectedFailure => true,
            Outcome::Skipped => false,
            // A case that is gone cites no rule, and one that was skipped has a reason.
            Outcome::Failed => {
                !self.broken().is_empty() || self.reason.is_none() && !self.rules.is_empty()
            }
        }
    }
}

impl Failure {
    /// The first line of the message.
    pub fn headline(&self) -> &str {
        self.message.lines().map(str::trim).find(|line| !line.is_empty()).unwrap_or(&self.rule)
    }
}
