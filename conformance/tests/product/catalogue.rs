//! The corpus, the rule catalogue and the docs agree with each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;

use acp_understudy::judge::wire;
use acp_understudy::{Case, rules};
use serde_json::Value;
use understudy_reports::Level;
use understudy_scenarios::step::{Action, Step};
use understudy_scenarios::{Evidence, corpus, profile};

use crate::support::repository;

/// For each rule, the scenarios that cite it and their providers.
type Coverage = BTreeMap<String, BTreeMap<String, BTreeSet<String>>>;

fn coverage(cases: &[Case]) -> Coverage {
    let mut coverage = Coverage::new();
    for case in cases {
        let scenario = case.id.rsplit_once('/').unwrap().0;
        for (rule, _) in case.scenario.cited_rules() {
            coverage
                .entry(rule.into())
                .or_default()
                .entry(scenario.into())
                .or_default()
                .insert(case.profile.clone());
        }
    }
    coverage
}

fn cell(text: &str) -> String {
    // Inside backquotes only a bar is special to a table.
    let escape = |(at, part): (usize, &str)| {
        if at % 2 == 0 { part.replace('<', "\\<").replace('*', "\\*") } else { part.into() }
    };
    text.replace('|', "\\|").split('`').enumerate().map(escape).collect::<Vec<_>>().join("`")
}

fn evidence(evidence: &Evidence) -> String {
    match evidence {
        Evidence::Spec => "spec".into(),
        Evidence::Reference => "ours".into(),
        Evidence::Recording(agent) => format!("recorded: {agent}"),
        Evidence::Report(url) if url.starts_with("https://") => format!("[report]({url})"),
        Evidence::Report(source) => format!("report: {}", cell(source)),
    }
}

fn page(cases: &[Case]) -> String {
    let coverage = coverage(cases);
    let mut page = include_str!("rules-introduction.md").to_owned();
    let (scenarios, count) = (corpus::ids().count(), cases.len());
    let _ = write!(page, "\nThe corpus has {count} cases from {scenarios} scenarios.\n\n");
    page.push_str("| Level | Meaning | Rules | With a case |\n|---|---|--:|--:|\n");
    for level in Level::ALL {
        let ids: Vec<String> =
            rules::all().filter(|(_, rule)| rule.level == level).map(|(id, _)| id).collect();
        let tested = ids.iter().filter(|id| coverage.contains_key(*id)).count();
        let _ = writeln!(
            page,
            "| `{}` | {} | {} | {tested} |",
            level.name(),
            level.meaning(),
            ids.len()
        );
    }
    page.push_str("\n## Rules without a case\n\n| Rule | Level | Why |\n|---|---|---|\n");
    for (id, rule) in rules::all().filter(|(id, _)| !coverage.contains_key(id)) {
        let dagger = if rule.schema_only { " †" } else { "" };
        let _ = writeln!(
            page,
            "| {id}{dagger} | {} | {} |",
            rule.level.name(),
            cell(rule.untested.as_deref().unwrap_or(""))
        );
    }
    for name in rules::families() {
        let family = rules::family(name).unwrap().unwrap();
        let _ = write!(
            page,
            "\n## {name}: {}\n\n| Rule | Level | | Evidence | Cases |\n|---|---|---|---|---|\n",
            family.title
        );
        for (number, rule) in &family.rules {
            let id = format!("{name}-{number}");
            let link = |(scenario, providers): (&String, &BTreeSet<String>)| {
                let providers = providers.iter().cloned().collect::<Vec<_>>().join(", ");
                format!("[{scenario}](../scenarios/corpus/{scenario}.yaml) ({providers})")
            };
            let always = wire::RULES.contains(&&*id).then(|| "every case".to_owned());
            let links: Vec<String> = always
                .into_iter()
                .chain(coverage.get(&id).into_iter().flatten().map(link))
                .collect();
            let (dagger, source) = (
                if rule.schema_only { " †" } else { "" },
                rule.evidence.as_ref().unwrap_or(&family.evidence),
            );
            let (level, statement) = (rule.level.name(), cell(&rule.rule));
            let _ = writeln!(
                page,
                "| {id}{dagger} | {level} | {statement} | {} | {} |",
                evidence(source),
                links.join("<br>")
            );
        }
    }
    let family = rules::family(rules::AGENT).unwrap().unwrap();
    let _ = write!(page, "\n## {}: {}\n\n", rules::AGENT, family.title);
    page.push_str("[`understudy check`](check-a-log.md) applies these to an agent. No client is graded on them.\n\n");
    page.push_str("| Rule | Level | |\n|---|---|---|\n");
    for (number, rule) in &family.rules {
        let _ = writeln!(
            page,
            "| {}-{number} | {} | {} |",
            rules::AGENT,
            rule.level.name(),
            cell(&rule.rule)
        );
    }
    page
}

#[test]
fn the_page_of_rules_is_current() {
    let (path, page) = (repository().join("docs/rules.md"), page(&Case::built_in(None).unwrap()));
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(&path, &page).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == page,
        "docs/rules.md is stale; run UPDATE_DOCS=1 cargo test catalogue"
    );
}

#[test]
fn each_safety_rule_says_how_to_fix_it() {
    let unadvised = rules::all().filter(|(_, it)| it.level == Level::Safety && it.fix.is_none());
    assert_eq!(unadvised.map(|(id, _)| id).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn each_rule_has_a_case_or_a_reason_and_not_both() {
    let coverage = coverage(&Case::built_in(None).unwrap());
    let is_wrong =
        |(id, rule): &(String, &rules::Rule)| coverage.contains_key(id) == rule.untested.is_some();
    assert_eq!(rules::all().filter(is_wrong).map(|(id, _)| id).collect::<Vec<_>>(), [""; 0]);
    assert!(wire::RULES.iter().all(|id| rules::get(id).is_some()));
}

#[test]
fn each_provider_is_tested_in_each_main_area() {
    let cases = Case::built_in(None).unwrap();
    for provider in profile::providers() {
        for area in ["fence", "diff", "question", "usage"] {
            assert!(
                cases.iter().any(|case| case.profile == provider && case.area == area),
                "{provider} has no {area} case"
            );
        }
    }
}

#[test]
fn each_built_in_scenario_says_what_it_tests_and_why() {
    let schema = jsonschema::validator_for(&understudy_scenarios::json_schema()).unwrap();
    for id in corpus::ids() {
        let scenario = corpus::get(id).unwrap().unwrap();
        assert!(
            !scenario.about.is_empty() && !scenario.rules.is_empty() && scenario.evidence.is_some(),
            "{id}"
        );
        let expects = Step::walk(&scenario.steps, &mut |step| match &step.action {
            Action::Exchange(exchange) if exchange.expect.is_some() => Err(()),
            Action::Send(message) if message.request.is_some() => Err(()),
            Action::Manner(manner)
                if manner.expect.is_some() || manner.reaction.answers.is_some() =>
            {
                Err(())
            }
            Action::Check { .. } => Err(()),
            _ => Ok(()),
        });
        let is_about_the_wire =
            wire::RULES.contains(&&*scenario.rules[0]) || scenario.rules[0] == "WIRE-11";
        assert!(
            expects.is_err()
                || is_about_the_wire
                || !scenario.shown.is_empty()
                || !scenario.disk.is_empty(),
            "{id} checks nothing"
        );

        let text = fs::read_to_string(repository().join(&scenario.file)).unwrap();
        let written: Value = understudy_scenarios::from_yaml(id, &text).unwrap();
        assert_eq!(schema.validate(&written).map_err(|error| format!("{id}: {error}")), Ok(()));
    }
    assert!(!schema.is_valid(&serde_json::json!({"steps": [{"sya": "a"}]})));
}
