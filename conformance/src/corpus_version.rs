//! Versions of the corpus. A client that pins one is spared the cases and rules that came later.

use std::sync::Arc;

use understudy_scenarios::Profile;

use crate::{Case, Error, rules};

/// Raise it with the first scenario, provider or rule after a release, and give those `since`.
pub const LATEST: u32 = 1;

/// Words what is wrong with a version.
pub(crate) fn check(version: u32) -> Option<String> {
    let advice = if version > LATEST { "; upgrade Understudy" } else { "" };
    let cause = format!("unknown corpus version {version}: the latest is {LATEST}{advice}");
    (!(1..=LATEST).contains(&version)).then_some(cause)
}

/// The version that brought in a case: its scenario's, its provider's or its main rule's, whichever is last.
pub fn of_case(case: &Case) -> Result<u32, Error> {
    let provider = Profile::named(&case.profile).ok().and_then(|profile| profile.since);
    let rule = case.scenario.rules.first().and_then(|id| rules::get(id)?.since);
    Ok(provider.into_iter().chain(rule).fold(case.scenario.since.of(&case.profile), u32::max))
}

/// The rules that came after a version.
pub fn later_rules(version: u32) -> Vec<String> {
    // Spares each of nextest's processes a reading of the whole catalogue.
    if version >= LATEST {
        return Vec::new();
    }
    rules::all().filter(|(_, rule)| rule.since > Some(version)).map(|(id, _)| id).collect()
}

/// The cases of a version, with the later rules waived.
pub fn pin(cases: Vec<Case>, version: u32, later_rules: &[String]) -> Result<Vec<Case>, Error> {
    let mut pinned = Vec::new();
    for mut case in cases {
        if of_case(&case)? <= version {
            if !later_rules.is_empty() {
                Arc::make_mut(&mut case.scenario).waives.extend_from_slice(later_rules);
            }
            pinned.push(case);
        }
    }
    Ok(pinned)
}
