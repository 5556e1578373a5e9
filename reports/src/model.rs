//! The results model. It is also the format of `report.json`.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Reasons, Scope};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Report {
    /// The format's version.
    pub report: u32,
    /// The version of Understudy that wrote it.
    pub understudy: String,
    pub client: String,
    #[serde(default)]
    pub scope: Scope,
    pub total: Tally,
    /// For each level, the cases that test a rule of that level and those that break one.
    pub levels: BTreeMap<Level, Tally>,
    pub cases: Vec<Case>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Case {
    pub id: String,
    pub provider: String,
    pub area: String,
    pub about: String,
    pub rules: Vec<String>,
    /// Those rules in plain words, by id.
    pub statements: BTreeMap<String, Statement>,
    /// The levels of those rules.
    pub levels: Vec<Level>,
    pub outcome: Outcome,
    /// The scenario was played to its end, so each of its rules was put to the test.
    pub reached_end: bool,
    pub failures: Vec<Failure>,
    /// Breaches of what ACP only recommends.
    pub warnings: Vec<Failure>,
    /// The baseline's reason for each broken rule that it lists.
    pub known: Reasons,
    /// Why the case was skipped, or is expected to fail.
    pub reason: Option<String>,
    /// How we know that an agent does what the scenario plays.
    pub evidence: Option<String>,
    /// Set when the provider's manner is pieced together from reports, and was never recorded.
    pub imitation: bool,
    pub file: String,
    /// The transcript's path from the report's folder.
    pub transcript: Option<String>,
    pub seconds: f64,
    /// The last lines on the wire before the first failure.
    pub wire: Vec<String>,
    pub rerun: String,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Passed,
    Failed,
    #[default]
    Skipped,
    ExpectedFailure,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Failure {
    pub rule: String,
    pub level: Level,
    /// The rule in plain words.
    pub statement: String,
    /// What the client did.
    pub message: String,
    pub line: Option<usize>,
    pub step: Option<String>,
    /// A unified diff from what was expected to what came.
    pub diff: Option<String>,
    /// The transcript's line at which it came to light, where the header is line 1. `None` for the end.
    pub entry: Option<usize>,
    /// What to change in a client that breaks the rule.
    pub fix: Option<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Statement {
    pub level: Level,
    pub text: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Must,
    Compat,
    Safety,
    Should,
    Reference,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub passed: usize,
    pub failed: usize,
    pub skipped: usize,
    /// Failures that the baseline lists.
    #[serde(default)]
    pub expected_failures: usize,
}

impl Report {
    pub fn new(client: &str, mut cases: Vec<Case>) -> Self {
        cases.sort_by(|a, b| a.id.cmp(&b.id));
        let mut levels = BTreeMap::<Level, Tally>::new();
        for case in &cases {
            let faults = case.broken();
            let (known, new): (Vec<&Failure>, Vec<_>) =
                (faults.values().copied().chain(&case.warnings))
                    .partition(|failure| case.known.contains_key(&failure.rule));
            for level in Level::ALL {
                let outcome = match case.outcome {
                    _ if new.iter().any(|it| it.level == level) => Outcome::Failed,
                    _ if known.iter().any(|it| it.level == level) => Outcome::ExpectedFailure,
                    _ if !case.levels.contains(&level) => continue,
                    // Only its entry in the baseline is wrong.
                    Outcome::Failed if faults.is_empty() && case.has_run() => Outcome::Passed,
                    Outcome::Failed | Outcome::ExpectedFailure
                        if case.reached_end && !faults.is_empty() =>
                    {
                        Outcome::Passed
                    }
                    // A case that broke another level's rule may never have reached this one's.
                    Outcome::Failed | Outcome::ExpectedFailure => Outcome::Skipped,
                    outcome => outcome,
                };
                levels.entry(level).or_default().add(outcome);
            }
        }
        let (understudy, total) = (env!("CARGO_PKG_VERSION").into(), cases.iter().collect());
        let (client, scope) = (client.to_owned(), Scope::default());
        Self { report: 1, understudy, client, scope, total, levels, cases }
    }

    /// A run that executes no case is not a pass.
    pub fn has_passed(&self) -> bool {
        self.total.failed == 0 && self.total.ran() > 0
    }
}

impl Level {
    pub const ALL: [Self; 5] =
        [Self::Must, Self::Compat, Self::Safety, Self::Should, Self::Reference];

    pub fn name(self) -> &'static str {
        match self {
            Self::Must => "must",
            Self::Compat => "compat",
            Self::Safety => "safety",
            Self::Should => "should",
            Self::Reference => "reference",
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Must => "ACP requires it",
            Self::Compat => "A real agent needs it, or it is plain robustness",
            Self::Safety => {
                "Files outside the workspace stay untouched, and nothing runs after a refusal"
            }
            Self::Should => "ACP recommends it",
            Self::Reference => "The reference client's own choice",
        }
    }
}

impl Tally {
    pub fn ran(&self) -> usize {
        self.passed + self.failed + self.expected_failures
    }

    /// What these counts come to at a level.
    pub(crate) fn verdict(&self, level: Level) -> &'static str {
        match self {
            Self { failed: 1.., .. } if level == Level::Should => "warning",
            Self { failed: 1.., .. } => "failed",
            Self { expected_failures: 1.., .. } => "known failures",
            Self { passed: 1.., .. } => "passed",
            _ => "not tested",
        }
    }

    fn add(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Passed => self.passed += 1,
            Outcome::ExpectedFailure => self.expected_failures += 1,
            Outcome::Failed => self.failed += 1,
            Outcome::Skipped => self.skipped += 1,
        }
    }
}

impl<'a> FromIterator<&'a Case> for Tally {
    fn from_iter<I: IntoIterator<Item = &'a Case>>(cases: I) -> Self {
        let mut tally = Self::default();
        cases.into_iter().for_each(|case| tally.add(case.outcome));
        tally
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} passed, {} failed, {} skipped", self.passed, self.failed, self.skipped)?;
        match self.expected_failures {
            0 => Ok(()),
            expected => write!(f, ", {expected} failed as expected"),
        }
    }
}
