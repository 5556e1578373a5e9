//! The rule catalogue: one YAML file for each family of ids, read when one of its rules is asked for.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, include_dir};
use serde::Deserialize;
use understudy_reports::Level;
use understudy_scenarios::{Error, Evidence, Place, Scenario, unknown};

/// Cited by a scenario that names no rule.
pub const DEFAULT: &str = "SCENARIO-1";

/// The family of rules for agents. Only `check` applies them, so no case, baseline or corpus version has them.
pub const AGENT: &str = "AGENT";

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/rules");

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Family {
    pub title: String,
    /// For the rules that give none of their own.
    pub evidence: Evidence,
    pub rules: BTreeMap<u32, Rule>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    pub level: Level,
    /// What a right client does.
    pub rule: String,
    /// What to change in a client that breaks it.
    pub fix: Option<String>,
    pub evidence: Option<Evidence>,
    /// Only the newer schema has it, and not the specification's pages.
    #[serde(default)]
    pub schema_only: bool,
    /// The corpus version that brought it in, if not the first.
    pub since: Option<u32>,
    /// Why no case tests it.
    pub untested: Option<String>,
}

/// The names of the families of rules for clients, such as `FENCE`.
pub fn families() -> impl Iterator<Item = &'static str> {
    file_names().filter(|name| *name != AGENT)
}

fn file_names() -> impl Iterator<Item = &'static str> {
    FILES.files().filter_map(|file| file.path().to_str()?.strip_suffix(".yaml"))
}

pub fn family(name: &str) -> Option<Result<&'static Family, &'static Error>> {
    type Slot = OnceLock<Result<Family, Error>>;
    static READ: LazyLock<BTreeMap<&str, Slot>> =
        LazyLock::new(|| file_names().map(|n| (n, Slot::new())).collect());
    let read = || {
        let file = format!("{name}.yaml");
        let text = FILES.get_file(&file).and_then(|file| file.contents_utf8()).unwrap_or_default();
        understudy_scenarios::from_yaml(&format!("conformance/rules/{file}"), text)
    };
    Some(READ.get(name)?.get_or_init(read).as_ref())
}

pub fn get(id: &str) -> Option<&'static Rule> {
    let (name, number) = id.split_once('-')?;
    family(name)?
        .ok()?
        .rules
        .get(&number.parse().ok().filter(|parsed: &u32| parsed.to_string() == number)?)
}

/// Whether there is such a rule. To parse its family for that would take a tenth of the mock's start.
fn is_listed(id: &str) -> bool {
    let Some((name, number)) = id.split_once('-') else { return false };
    let file = FILES.files().find(|file| file.path().file_stem() == Some(name.as_ref()));
    let text = file.and_then(|file| file.contents_utf8()).unwrap_or_default();
    number.bytes().all(|byte| byte.is_ascii_digit()) && text.contains(&format!("\n  {number}:"))
}

/// Every rule for clients with its id, family by family.
pub fn all() -> impl Iterator<Item = (String, &'static Rule)> {
    let families = families().filter_map(|name| Some((name, family(name)?.ok()?)));
    families.flat_map(|(name, family)| {
        family.rules.iter().map(move |(number, rule)| (format!("{name}-{number}"), rule))
    })
}

/// Finds an unknown rule id in a scenario.
pub fn check_citations(scenario: &Scenario) -> Result<(), Error> {
    let waived = scenario.waives.iter().map(|id| (id.as_str(), Place::key("waives")));
    let Some((id, place)) = scenario
        .cited_rules()
        .into_iter()
        .chain(waived)
        .find(|(id, _)| !is_listed(id) || id.starts_with(AGENT))
    else {
        return Ok(());
    };
    match id.split_once('-').and_then(|(name, _)| family(name)) {
        Some(Err(broken)) => Err(broken.clone()),
        _ => Err(scenario.error(&place, unknown("rule", id, all().map(|(id, _)| id)))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_text_lists_the_rules_that_its_yaml_has() {
        for name in file_names().chain(["NONE"]) {
            for number in
                (0..200).map(|it| it.to_string()).chain(["01", "", "  level"].map(Into::into))
            {
                let id = format!("{name}-{number}");
                assert_eq!(is_listed(&id), get(&id).is_some(), "{id}");
            }
        }
    }
}
