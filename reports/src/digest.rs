//! A run in a few lines, for the end of a terminal's output.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Write;

use crate::{Outcome, Report, printable};

const REASONS_LISTED: usize = 5;

impl Report {
    /// Why cases were skipped, which rules are broken, and the verdict at each level that was tested.
    pub fn digest(&self) -> String {
        let parts = [self.skips(), self.breaches(), self.verdicts()];
        let parts = parts.into_iter().filter(|part| !part.is_empty());
        printable(&parts.map(|part| part + "\n").collect::<String>())
    }

    fn skips(&self) -> String {
        let mut counts = BTreeMap::<&str, usize>::new();
        for case in self.cases.iter().filter(|case| case.outcome == Outcome::Skipped) {
            *counts.entry(case.reason.as_deref().unwrap_or_default()).or_default() += 1;
        }
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|(_, count)| Reverse(*count));
        let rest: usize = counts.iter().skip(REASONS_LISTED).map(|(_, count)| count).sum();
        let mut text = String::new();
        for (reason, count) in counts.iter().take(REASONS_LISTED) {
            let _ = writeln!(text, "{count} skipped: {}", reason.replace('\n', " "));
        }
        if rest > 0 {
            let _ = writeln!(text, "{rest} skipped for other reasons");
        }
        text
    }

    fn breaches(&self) -> String {
        let mut text = String::new();
        for rule in self.broken_rules() {
            let (id, level, case) =
                (&rule.failure.rule, rule.failure.level.name(), &rule.example.id);
            let _ = match rule.cases {
                1 => writeln!(text, "{id} ({level}) is broken in {case}"),
                cases => {
                    writeln!(text, "{id} ({level}) is broken in {cases} cases, such as {case}")
                }
            };
        }
        text
    }

    fn verdicts(&self) -> String {
        let mut text = String::new();
        for (level, tally) in self.levels.iter().filter(|(_, tally)| tally.ran() > 0) {
            let (name, verdict) = (level.name(), tally.verdict(*level));
            let _ =
                writeln!(text, "{name}: {verdict} ({} of {} passed)", tally.passed, tally.ran());
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Case, Level};

    #[test]
    fn the_commonest_reasons_come_first_and_an_untested_level_has_no_verdict() {
        let skipped = |reason: char| Case {
            reason: Some(reason.into()),
            levels: vec![Level::Safety],
            ..Case::default()
        };
        let passed =
            Case { outcome: Outcome::Passed, levels: vec![Level::Must], ..Case::default() };
        let cases = "abcdefgg".chars().map(skipped).chain([passed]).collect();
        assert_eq!(
            Report::new("c", cases).digest(),
            "2 skipped: g\n1 skipped: a\n1 skipped: b\n1 skipped: c\n1 skipped: d\n\
             2 skipped for other reasons\n\nmust: passed (1 of 1 passed)\n\n"
        );
    }
}
