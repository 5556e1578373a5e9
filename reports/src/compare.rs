//! What changed between two runs. It looks at what the client did, whatever a baseline made of it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use crate::{Case, Outcome, Report, printable};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Comparison {
    /// A case breaks a rule that it did not break, or no longer runs.
    pub regressions: Vec<Change>,
    /// A case no longer breaks a rule, or passes and did not run before.
    pub improvements: Vec<Change>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Change {
    pub case: String,
    pub what: String,
}

impl Comparison {
    pub fn new(old: &Report, new: &Report) -> Self {
        let mut pairs = BTreeMap::<&str, [Option<&Case>; 2]>::new();
        for (side, report) in [old, new].into_iter().enumerate() {
            for case in &report.cases {
                pairs.entry(&case.id).or_default()[side] = Some(case);
            }
        }
        let mut comparison = Self::default();
        for (id, [old, new]) in pairs {
            comparison.add(id, old.filter(|case| case.has_run()), new);
        }
        comparison
    }

    fn add(&mut self, id: &str, old: Option<&Case>, new: Option<&Case>) {
        let change = |what: String| Change { case: id.to_owned(), what };
        let Some(new) = new.filter(|case| case.has_run()) else {
            let what = match new.and_then(|case| case.reason.as_ref()) {
                Some(reason) => format!("is now skipped: {reason}"),
                None => "is gone".into(),
            };
            return self.regressions.extend(old.map(|_| change(what)));
        };
        let before: BTreeSet<&str> =
            old.iter().flat_map(|case| case.broken().into_keys()).collect();
        let now = new.broken();
        for (rule, failure) in now.iter().filter(|(rule, _)| !before.contains(*rule)) {
            self.regressions.push(change(format!("now breaks {rule}: {}", failure.headline())));
        }
        for rule in before.iter().filter(|rule| !now.contains_key(*rule)) {
            self.improvements.push(change(format!("no longer breaks {rule}")));
        }
        if old.is_none() && new.outcome == Outcome::Passed {
            self.improvements.push(change("now runs, and passes".into()));
        }
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let groups = [("improved", &self.improvements), ("REGRESSED", &self.regressions)];
        for (label, changes) in groups {
            for Change { case, what } in changes {
                writeln!(f, "{label} {}", printable(&format!("{case} {what}")).replace('\n', " "))?;
            }
        }
        let (worse, better) = (self.regressions.len(), self.improvements.len());
        write!(f, "regressions: {worse}, improvements: {better}")
    }
}
