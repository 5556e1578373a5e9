//! `junit.xml`: a suite for each area.

use std::collections::BTreeMap;
use std::time::Duration;

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use crate::{Case, Outcome, Report, printable};

impl Report {
    pub fn to_junit(&self) -> Result<String, quick_junit::SerializeError> {
        let mut suites = BTreeMap::new();
        for case in &self.cases {
            suites
                .entry(&case.area)
                .or_insert_with(|| TestSuite::new(xml(&case.area)))
                .add_test_case(test_case(case));
        }
        let mut report = quick_junit::Report::new("understudy");
        report.add_test_suites(suites.into_values());
        report.to_string()
    }
}

fn test_case(case: &Case) -> TestCase {
    let mut status = match case.outcome {
        Outcome::Passed => TestCaseStatus::success(),
        Outcome::Failed => TestCaseStatus::non_success(NonSuccessKind::Failure),
        Outcome::Skipped | Outcome::ExpectedFailure => TestCaseStatus::skipped(),
    };
    if case.outcome == Outcome::ExpectedFailure {
        let reason = case.reason.as_deref().unwrap_or_default();
        status.set_message(xml(&format!("expected failure: {reason}")));
        status.set_description(xml(&case.explain()));
    } else if let Some(first) = case.failures.iter().find(|it| !case.known.contains_key(&it.rule)) {
        status
            .set_type(xml(&first.rule))
            .set_message(xml(&format!("{}: {}", first.rule, first.message)));
        status.set_description(xml(&case.explain()));
    } else if let Some(reason) = &case.reason {
        status.set_message(xml(reason));
    }
    let mut test = TestCase::new(xml(&case.id), status);
    test.set_classname(xml(&format!("{}.{}", case.area, case.provider)));
    test.set_time(Duration::try_from_secs_f64(case.seconds).unwrap_or_default());
    if case.failures.is_empty() && !case.warnings.is_empty() {
        test.set_system_out(xml(&case.explain()));
    }
    test
}

/// XML has no way to write these two characters, not even as references.
fn xml(text: &str) -> String {
    printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
