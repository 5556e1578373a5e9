//! A corpus version stays as it was released.

use std::fmt::Write;
use std::fs;

use acp_understudy::corpus_version::{LATEST, of_case, pin};
use acp_understudy::{Case, Suite, rules};
use understudy_reports::{Fingerprint, Outcome};
use understudy_scenarios::Profile;

use crate::support::{Sandbox, UNDERSTUDY, repository};

#[test]
fn each_version_keeps_its_cases_and_rules() {
    let cases = Case::built_in(None).unwrap();
    let cases: Vec<_> =
        cases.iter().map(|case| (case.id.clone(), of_case(case).unwrap())).collect();
    let rules: Vec<_> = rules::all().map(|(id, rule)| (id, rule.since.unwrap_or(1))).collect();
    let mut text = String::new();
    for (what, items) in [("cases", cases), ("rules", rules)] {
        let stray = items.iter().find(|(_, since)| !(1..=LATEST).contains(since));
        assert_eq!(stray, None, "raise corpus_version::LATEST");
        for version in 1..=LATEST {
            let ids = items.iter().filter(|(_, since)| *since <= version).map(|(id, _)| id);
            let Fingerprint { count, hash } = ids.collect();
            writeln!(text, "corpus {version}: {count} {what}, {hash}").unwrap();
        }
    }
    let path = repository().join("conformance/tests/product/corpus-versions.txt");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(&path, &text).unwrap();
    }
    assert_eq!(
        fs::read_to_string(path).unwrap(),
        text,
        "Clients pin these versions, so a new case or rule needs `since`. If the version that \
         changed is not released yet, run UPDATE_DOCS=1 cargo test corpus_versions"
    );
}

#[test]
fn a_pinned_case_is_not_judged_under_a_later_rule() {
    let sandbox = Sandbox::new();
    sandbox.write("a.yaml", crate::gate::fails("FS-1") + "    rule: FS-2\n");
    let outcome = |later: &str| {
        let case = &pin(Case::at(&sandbox.path("a.yaml")).unwrap(), 1, &[later.into()]).unwrap()[0];
        let profile = Profile::named(&case.profile).unwrap();
        Suite::new(UNDERSTUDY).run_case(case, &profile, None).unwrap().outcome
    };
    assert_eq!([outcome("FS-2"), outcome("FS-3")], [Outcome::Passed, Outcome::Failed]);
}
