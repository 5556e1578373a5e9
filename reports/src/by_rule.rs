//! A run's failures by rule, so that one fault in every case does not hide the others.

use std::collections::BTreeMap;

use crate::{Case, Failure, Report};

/// A rule, and the cases that break it without the baseline expecting it.
pub struct BrokenRule<'a> {
    pub cases: usize,
    /// The case that shows it best.
    pub example: &'a Case,
    pub failure: &'a Failure,
}

impl Report {
    /// By level, then by id.
    pub fn broken_rules(&self) -> Vec<BrokenRule<'_>> {
        let mut rules = BTreeMap::<&str, BrokenRule>::new();
        for case in &self.cases {
            let new = case.broken().into_iter().filter(|(id, _)| !case.known.contains_key(*id));
            for (id, failure) in new {
                let distractions = |case: &Case| {
                    (case.rules.first().is_none_or(|it| it != id), case.failures.len())
                };
                let rule =
                    rules.entry(id).or_insert(BrokenRule { cases: 0, example: case, failure });
                rule.cases += 1;
                if distractions(case) < distractions(rule.example) {
                    (rule.example, rule.failure) = (case, failure);
                }
            }
        }
        let mut rules: Vec<_> = rules.into_values().collect();
        rules.sort_by_key(|rule| rule.failure.level);
        rules
    }
}
