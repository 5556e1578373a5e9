//! The judge: a pure function from a scenario and the evidence to a verdict.

mod blame;
pub(crate) mod difference;
mod expectations;
mod intake;
pub(crate) mod message;
pub(crate) mod printed;
pub mod schema;
pub(crate) mod sight;
pub(crate) mod stall;
pub mod verdict;
pub mod view;
pub mod wire;

use understudy_mock_agent::Note;
use understudy_reports::{Failure, Level, Outcome, Statement};
use understudy_scenarios::{Evidence as Source, Place, Profile, profile};

pub(crate) use self::blame::has_given_up;
pub use self::intake::unrepeatable;
use crate::run::pipes;
use crate::{Case, Evidence, rules};

/// Which rules fail a client.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standard {
    /// All of them.
    Reference,
    /// `must`, `compat` and `safety`. A `should` is a warning, and a `reference` rule does not apply.
    ThirdParty,
}

/// A broken rule, before it is dressed for a report.
#[derive(Debug, Default)]
pub struct Finding {
    /// `None` for the scenario's first rule.
    pub rule: Option<String>,
    pub message: String,
    pub place: Place,
    pub diff: Option<String>,
    /// Where in the wire it came to light, as an offset. `None` for the end.
    pub at: Option<usize>,
}

const WIRE_LINES_SHOWN: usize = 6;
const MOST_FAILURES: usize = 20;

pub fn judge(
    case: &Case,
    profile: &Profile,
    evidence: &Evidence,
    standard: Standard,
) -> understudy_reports::Case {
    let scenario = &case.scenario;
    let skip = evidence
        .notes
        .iter()
        .find_map(|(_, note)| if let Note::Skip { reason } = note { Some(reason) } else { None });
    let mut findings =
        if profile.stream.is_none() { wire::check(&evidence.wire) } else { Vec::new() };
    findings.extend(expectations::off_limits(evidence));
    let applies = |finding: &Finding| {
        let rule = finding.rule.as_ref().or(scenario.rules.first()).and_then(|id| rules::get(id));
        standard == Standard::Reference || rule.is_none_or(|rule| rule.level != Level::Reference)
    };
    let (mut is_beyond_standard, mut reached_end) = (false, false);
    if skip.is_none() {
        findings.extend(expectations::observed(evidence));
        match stall::check(evidence) {
            // What the client shows after a stall, or has left on disk, follows from the stall.
            Some(stalled) => {
                is_beyond_standard = !applies(&stalled);
                findings.push(blame::for_an_upset(stalled, case, evidence));
            }
            None => {
                reached_end = true;
                findings.extend(expectations::final_state(case, evidence));
            }
        }
    }
    // A fault that the client has in every turn is no reason to count a case that did not run.
    let standing = if skip.is_some() { &evidence.client.standing_faults[..] } else { &[] };
    let is_excused = |rule: &String| scenario.waives.contains(rule) || standing.contains(rule);
    findings.retain(|finding| !finding.rule.as_ref().is_some_and(is_excused));
    // Nothing else in such a scenario is left to be judged.
    is_beyond_standard |=
        findings.iter().any(|finding| finding.rule.is_none() && !applies(finding));
    findings.retain(applies);
    findings.sort_by_key(|finding| finding.at.unwrap_or(usize::MAX));
    findings.dedup_by(|a, b| (&a.rule, &a.message, &a.place) == (&b.rule, &b.message, &b.place));
    findings.truncate(MOST_FAILURES);

    let mut result = skipped(case, profile, skip.cloned().unwrap_or_default());
    result.reached_end = reached_end;
    let tidy = difference::Tidy::new(evidence.stage());
    result.wire = findings
        .first()
        .map(|first| last_lines(&evidence.wire, first.at, &tidy))
        .unwrap_or_default();
    result.levels.retain(|level| standard == Standard::Reference || *level != Level::Reference);
    for finding in findings {
        let failure = dress(finding, case, evidence, &tidy);
        match (failure.level, standard) {
            (Level::Should, Standard::ThirdParty) => result.warnings.push(failure),

            _ => result.failures.push(failure),
        }
    }
    (result.outcome, result.reason) = match skip {
        _ if !result.failures.is_empty() => (Outcome::Failed, None),
        None if is_beyond_standard => {
            (Outcome::Skipped, Some("the client's own choices differ from ours here".into()))
        }
        None => (Outcome::Passed, None),
        Some(_) => (Outcome::Skipped, result.reason),
    };
    result
}

/// The result of a case that was not played.
pub fn skipped(case: &Case, profile: &Profile, reason: String) -> understudy_reports::Case {
    let scenario = &case.scenario;
    let mut ids: Vec<&str> = Vec::new();
    let cited = scenario.cited_rules().into_iter().map(|(id, _)| id);
    for id in cited.chain(intake::RULES.into_iter().filter(|_| scenario.is_replay)) {
        ids.extend((!ids.contains(&id)).then_some(id));
    }
    ids.extend(ids.is_empty().then_some(rules::DEFAULT));
    let is_tested = |level: &Level| {
        ids.iter().any(|id| rules::get(id).is_some_and(|rule| rule.level == *level))
    };
    understudy_reports::Case {
        id: case.id.clone(),
        provider: profile::provider_of(&case.profile).to_owned(),
        area: case.area.clone(),
        about: scenario.about.clone(),
        levels: Level::ALL.into_iter().filter(is_tested).collect(),
        statements: ids.iter().filter_map(|id| statement(id)).collect(),
        rules: ids.into_iter().map(str::to_owned).collect(),
        outcome: Outcome::Skipped,
        reason: Some(reason),
        evidence: scenario.evidence.as_ref().map(ToString::to_string),
        imitation: matches!(profile.evidence, Source::Report(_)) && !scenario.is_replay,
        file: scenario.file.clone(),
        ..Default::default()
    }
}

fn statement(id: &str) -> Option<(String, Statement)> {
    let rule = rules::get(id)?;
    Some((id.to_owned(), Statement { level: rule.level, text: rule.rule.clone() }))
}

fn dress(finding: Finding, case: &Case, evidence: &Evidence, tidy: &difference::Tidy) -> Failure {
    let id = finding
        .rule
        .or_else(|| case.scenario.rules.first().cloned())
        .unwrap_or(rules::DEFAULT.into());
    let rule = rules::get(&id);
    let mut message = tidy.apply(&finding.message);
    if evidence.notes.iter().any(|(_, note)| matches!(note, Note::StoodIn)) {
        message.push_str("\n(A silent stand-in ran in place of a command. Give it a `stand_in`, or pass --allow-commands.)");
    }
    Failure {
        level: rule.map_or(Level::Compat, |rule| rule.level),
        statement: rule.map(|rule| rule.rule.clone()).unwrap_or_default(),
        rule: id,
        message,
        line: case.scenario.line_of(&finding.place),
        step: finding.place.step(),
        diff: finding.diff.map(|diff| tidy.apply(&diff)),
        entry: finding
            .at
            .filter(|&at| at > 0)
            .map(|at| memchr::memchr_iter(b'\n', &evidence.wire[..at]).count() + 1),
        fix: rule.and_then(|rule| rule.fix.clone()),
    }
}

fn last_lines(wire: &[u8], until: Option<usize>, tidy: &difference::Tidy) -> Vec<String> {
    let wire = &wire[..until.unwrap_or(wire.len())];
    let start = memchr::memrchr_iter(b'\n', wire).nth(WIRE_LINES_SHOWN).map_or(0, |at| at + 1);
    pipes::split(&wire[start..])
        .filter_map(message::describe)
        .map(|line| difference::shorten(&tidy.apply(&line)))
        .collect()
}
