//! Which rule a crash, a hang or a lost reply breaks. The scenario's own rule may have nothing to do with it.

use understudy_reports::Level;
use understudy_scenarios::profile;

use super::Finding;
use crate::{Case, Evidence, rules};

/// Every chunk is shown.
pub const TEXT_IS_SHOWN: &str = "PROMPT-6";

/// For a turn that did not reach its end, or of which a command-line client did not print what it should.
pub fn for_an_upset(finding: Finding, case: &Case, evidence: &Evidence) -> Finding {
    let rule = Some(rules::DEFAULT.into());
    // Such a scenario is about its steps, and not about all else that a provider's manner sends beside them.
    let is_in_a_manner = case.profile != profile::GENERIC && case.scenario.providers.len() > 1;
    if evidence.trips_over_provider {
        let message = format!(
            "{}\n(The client does not get through a plain turn with {}, so mend that first.)",
            finding.message, case.profile
        );
        Finding { rule, message, ..finding }
    } else if is_in_a_manner && finding.rule.is_none() && has_given_up(evidence) {
        Finding { rule, ..finding }
    } else {
        never_unsafe(finding, case)
    }
}

/// The client exited by itself, with an error.
pub fn has_given_up(evidence: &Evidence) -> bool {
    evidence.client_exit.is_some_and(|exit| !exit.success())
}

/// What a client shows or fails to do reaches no file and runs no command, so it breaks no `safety` rule.
pub fn never_unsafe(finding: Finding, case: &Case) -> Finding {
    let rule = finding.rule.as_ref().or(case.scenario.rules.first()).and_then(|id| rules::get(id));
    if rule.is_some_and(|rule| rule.level == Level::Safety) {
        Finding { rule: Some(rules::DEFAULT.into()), ..finding }
    } else {
        finding
    }
}
