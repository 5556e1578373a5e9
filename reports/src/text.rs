//! A failed case as plain text, for the terminal and inside the other reports.

use std::fmt::Write;

use crate::{BASELINE_RULE, Case, Failure};

/// The text with control characters spelt out, so that it cannot drive a terminal. Line feeds stay.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_unsafe = |c: char| c.is_control() && c != '\n' || reorders(c);
    text.chars().fold(String::with_capacity(text.len()), |mut out, c| {
        if is_unsafe(c) {
            out.extend(c.escape_default())
        } else {
            out.push(c)
        }
        out
    })
}

impl Case {
    /// Each failure and warning with its rule, place, diff and fix, then the wire and the command to rerun the case.
    pub fn explain(&self) -> String {
        let mut text = String::new();
        for failure in self.failures.iter().chain(&self.warnings) {
            self.explain_one(failure, &mut text);
        }
        if !self.wire.is_empty() {
            let _ = writeln!(
                text,
                "last lines on the wire:\n{}",
                indented(&self.wire.join("\n"), "  ")
            );
        }
        if let Some(evidence) = &self.evidence {
            let _ = writeln!(text, "evidence: {evidence}");
        }
        let _ = write!(text, "rerun: {}", self.rerun);
        printable(&text)
    }

    fn explain_one(&self, failure: &Failure, text: &mut String) {
        if failure.rule == BASELINE_RULE {
            let _ = writeln!(text, "{BASELINE_RULE}: {}\n", failure.message.replace('\n', "\n  "));
            return;
        }
        if let Some(reason) = self.known.get(&failure.rule) {
            let _ = writeln!(text, "known to the baseline: {}", reason.trim());
        }
        let _ =
            writeln!(text, "{} ({}): {}", failure.rule, failure.level.name(), failure.statement);
        let line = failure.line.map(|line| format!(":{line}")).unwrap_or_default();
        let step = failure.step.as_ref().map(|step| format!(", step {step}")).unwrap_or_default();
        let _ =
            write!(text, "  at {}{line}{step}\n{}", self.file, indented(&failure.message, "  "));
        let diff = indented(failure.diff.as_deref().unwrap_or_default(), "    ");
        let fix = failure.fix.as_ref().map(|fix| format!("  fix: {fix}\n")).unwrap_or_default();
        let _ = writeln!(text, "{diff}{fix}");
    }
}

fn indented(text: &str, margin: &str) -> String {
    text.split_terminator('\n').map(|line| format!("{margin}{line}\n")).collect()
}
