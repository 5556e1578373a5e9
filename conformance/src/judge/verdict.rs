//! What `understudy check` finds in a log.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;
use understudy_reports::Level;
use understudy_scenarios::log::Notice;
use understudy_scenarios::transcript::Side;

use super::Finding;
use crate::rules;

/// How many breaches of one rule are listed. The rest are counted.
const MOST_LISTED: usize = 10;

#[derive(Debug, Default, Serialize)]
pub struct Verdict {
    pub file: String,
    /// No rule is broken, but for those of level `should`.
    pub passed: bool,
    /// How many messages were judged.
    pub messages: usize,
    /// In the order of their lines.
    pub findings: Vec<Breach>,
    /// How often each rule is broken, unlisted breaches included.
    pub counts: BTreeMap<String, usize>,
    /// What was skipped, or could not be judged.
    pub notices: Vec<Notice>,
}

#[derive(Debug, Serialize)]
pub struct Breach {
    pub line: usize,
    pub side: Side,
    pub rule: String,
    pub level: Level,
    pub message: String,
    /// What the rule asks.
    pub statement: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fix: Option<&'static str>,
}

impl Verdict {
    pub(super) fn of(file: &str) -> Self {
        Self { file: file.to_owned(), ..Self::default() }
    }

    pub(super) fn add(&mut self, finding: Finding) {
        let id = finding.rule.unwrap_or_default();
        let Some(rule) = rules::get(&id).filter(|rule| rule.level != Level::Reference) else {
            return;
        };
        let count = self.counts.entry(id.clone()).or_default();
        *count += 1;
        if *count <= MOST_LISTED {
            self.findings.push(Breach {
                line: finding.at.unwrap_or_default(),
                side: if id.starts_with(rules::AGENT) { Side::Agent } else { Side::Client },
                rule: id,
                level: rule.level,
                message: finding.message,
                statement: &rule.rule,
                fix: rule.fix.as_deref(),
            });
        }
    }

    pub(super) fn note(&mut self, line: usize, text: String) {
        if self.notices.len() < MOST_LISTED {
            self.notices.push(Notice { line: Some(line), text });
        }
    }

    pub(super) fn finished(mut self, mut notices: Vec<Notice>) -> Self {
        notices.append(&mut self.notices);
        self.findings.sort_by_key(|breach| breach.line);
        let passed = self.findings.iter().all(|breach| breach.level == Level::Should);
        Self { passed, notices, ..self }
    }

    /// The first breach of each rule.
    fn firsts(&self) -> impl Iterator<Item = &Breach> {
        let is_first =
            |at: usize| !self.findings[..at].iter().any(|it| it.rule == self.findings[at].rule);
        (0..self.findings.len()).filter(move |at| is_first(*at)).map(|at| &self.findings[at])
    }
}

/// The breaches, rule by rule, and a summary. It holds the log's own text, so pass it through `printable`.
impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for first in self.firsts() {
            for Breach { line, side, rule, level, message, .. } in
                self.findings.iter().filter(|it| it.rule == first.rule)
            {
                let (side, level, message) =
                    (side.name(), level.name(), message.replace('\n', "\\n"));
                writeln!(out, "{}:{line}: {side}: {rule} ({level}): {message}", self.file)?;
            }
            if self.counts[&first.rule] > MOST_LISTED {
                writeln!(out, "  and {} more", self.counts[&first.rule] - MOST_LISTED)?;
            }
            writeln!(out, "  rule: {}", first.statement)?;
            first.fix.iter().try_for_each(|fix| writeln!(out, "  fix: {fix}"))?;
            writeln!(out)?;
        }
        let counted = |count: usize, what: &str| {
            format!("{count} {what}{}", if count == 1 { "" } else { "s" })
        };
        let (warned, broken): (Vec<_>, Vec<_>) =
            self.firsts().partition(|it| it.level == Level::Should);
        let by = |side: Side| {
            let count = broken.iter().filter(|it| it.side == side).count();
            (count > 0).then(|| format!("the {} broke {}", side.name(), counted(count, "rule")))
        };
        let mut parts: Vec<String> =
            [Side::Client, Side::Agent].into_iter().filter_map(by).collect();
        parts.extend(self.passed.then(|| "passed".into()));
        parts.extend((!warned.is_empty()).then(|| counted(warned.len(), "warning")));
        writeln!(out, "{} checked: {}", counted(self.messages, "message"), parts.join(", "))
    }
}
