//! `summary.md`: the verdict, a table by level, one by provider and area, and what went wrong.

use std::collections::BTreeSet;
use std::fmt::Write;

use crate::{BrokenRule, Case, Outcome, Report, Tally, printable};

/// CI services cut off a long summary; `report.json` has every case.
const MOST_LISTED: usize = 100;

impl Report {
    pub fn to_markdown(&self) -> String {
        let verdict = if self.has_passed() { "passed" } else { "failed" };
        let mut page =
            format!("# Understudy: {verdict}\n\n{}: {}.\n", inline(&self.client), self.total);
        self.write_levels(&mut page);
        self.write_matrix(&mut page);
        let broken = self.broken_rules();
        write_rules(&mut page, &broken);
        let those = |has: fn(&Case) -> bool| self.cases.iter().filter(|case| has(case)).collect();
        let mut failed: Vec<&Case> = those(|case| case.outcome == Outcome::Failed);
        // The list may be cut off, so each rule's example comes first.
        failed.sort_by_cached_key(|case| broken.iter().all(|rule| rule.example.id != case.id));
        write_list(&mut page, "Failures", failed, details);
        let warned = those(|case| case.failures.is_empty() && !case.warnings.is_empty());
        write_list(&mut page, "Warnings", warned, details);
        let reason = |case: &Case| {
            format!("- {}: {}\n", inline(&case.id), inline(case.reason.as_deref().unwrap_or("")))
        };
        let expected = those(|case| case.outcome == Outcome::ExpectedFailure);
        write_list(&mut page, "Expected failures", expected, reason);
        write_list(&mut page, "Skipped", those(|case| case.outcome == Outcome::Skipped), reason);
        page
    }

    fn write_levels(&self, page: &mut String) {
        page.push_str("\n| Level | Meaning | Verdict | Passed | Broken | Not reached |\n|---|---|---|--:|--:|--:|\n");
        for (level, tally @ Tally { passed, failed, skipped, expected_failures }) in &self.levels {
            let verdict = match tally.verdict(*level) {
                "failed" => "**failed**",
                verdict => verdict,
            };
            let failed = failed + expected_failures;
            let (name, meaning) = (level.name(), level.meaning());
            let _ = writeln!(
                page,
                "| {name} | {meaning} | {verdict} | {passed} | {failed} | {skipped} |"
            );
        }
    }

    fn write_matrix(&self, page: &mut String) {
        let providers: BTreeSet<&str> = self.cases.iter().map(|case| &*case.provider).collect();
        let areas: BTreeSet<&str> = self.cases.iter().map(|case| &*case.area).collect();
        let heads: String =
            providers.iter().map(|provider| format!(" {} |", inline(provider))).collect();
        let _ = writeln!(
            page,
            "\nCases passed, of those that ran:\n\n| Area |{heads}\n|---|{}",
            "--:|".repeat(providers.len())
        );
        for area in areas {
            let cell = |provider: &&str| match self
                .cases
                .iter()
                .filter(|case| case.area == area && case.provider == *provider)
                .collect()
            {
                Tally { passed: 0, failed: 0, expected_failures: 0, .. } => " |".to_owned(),
                tally @ Tally { failed: 0, .. } => format!(" {}/{} |", tally.passed, tally.ran()),
                tally => format!(" **{}/{}** |", tally.passed, tally.ran()),
            };
            let _ = writeln!(
                page,
                "| {} |{}",
                inline(area),
                providers.iter().map(cell).collect::<String>()
            );
        }
        let imitated: BTreeSet<_> =
            self.cases.iter().filter(|case| case.imitation).map(|c| inline(&c.provider)).collect();
        if !imitated.is_empty() {
            let names = imitated.into_iter().collect::<Vec<_>>().join(", ");
            let _ = writeln!(
                page,
                "\nImitated from public reports, and never recorded by us: {names}."
            );
        }
    }
}

fn write_rules(page: &mut String, broken: &[BrokenRule]) {
    if !broken.is_empty() {
        page.push_str("\n## Broken rules\n\n| Rule | Level | What it asks | Cases | Such as |\n|---|---|---|--:|---|\n");
    }
    for BrokenRule { cases, example, failure } in broken {
        let [rule, statement, id] =
            [&failure.rule, &failure.statement, &example.id].map(|it| inline(it));
        let _ =
            writeln!(page, "| {rule} | {} | {statement} | {cases} | {id} |", failure.level.name());
    }
}

fn write_list(page: &mut String, title: &str, cases: Vec<&Case>, item: fn(&Case) -> String) {
    if !cases.is_empty() {
        let _ = write!(
            page,
            "\n## {title}\n\n{}",
            cases.iter().take(MOST_LISTED).map(|c| item(c)).collect::<String>()
        );
    }
    if let Some(more @ 1..) = cases.len().checked_sub(MOST_LISTED) {
        let _ = writeln!(page, "\nAnd {more} more, in `report.json`.");
    }
}

fn details(case: &Case) -> String {
    let text = case.explain();
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or_default();
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!(
        "### {}\n\n{}\n\n{fence}text\n{text}\n{fence}\n\n",
        inline(&case.id),
        inline(&case.about)
    )
}

/// Text that stays text on one line of Markdown.
fn inline(text: &str) -> String {
    let mut escaped = String::new();
    for (at, c) in printable(text).replace('\n', " ").trim().char_indices() {
        // `:` and `@` would start links; what opens a block only matters at the start.
        if "\\`*_[]<>|&~#!$:@".contains(c) || at == 0 && c.is_ascii_punctuation() {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}
