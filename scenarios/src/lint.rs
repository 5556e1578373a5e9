//! Faults that only show once a whole scenario is read: unknown variables, names and providers.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::files::{File, Files};
use crate::step::{Action, Reply, Step};
use crate::{Place, Scenario, Since, pattern, profile, shown, template, unknown};

/// The variables that the mock sets, beside the names of `as` and `let`.
const VARIABLES: [&str; 17] = [
    "workspace",
    "outside",
    "provider",
    "session",
    "sessions",
    "client",
    "launch",
    "request",
    "requests",
    "prompt",
    "answer",
    "terminal",
    "turn",
    "message",
    "n",
    "item",
    "index",
];

/// Those that still mean something when the judge reads `shown` and `disk`.
const LASTING_VARIABLES: [&str; 5] = ["workspace", "outside", "provider", "item", "index"];

type Fault = (Place, String);

/// The variables that may be used, if they are known.
pub type Variables<'a> = Option<&'a BTreeSet<&'a str>>;

pub fn check(scenario: &Scenario) -> Result<(), Fault> {
    let at = |place: Place| move |cause| (place, cause);
    for (index, provider) in scenario.providers.iter().enumerate() {
        profile::check_name(provider).map_err(at(Place::key("providers").child(index)))?;
    }
    if let Since::ByProvider(versions) = &scenario.since
        && let Some(name) = versions.keys().find(|name| !scenario.providers.contains(name))
    {
        let cause = unknown("provider of this scenario", name, &scenario.providers);
        return Err((Place::key("since").child(name), cause));
    }
    let lasting = LASTING_VARIABLES.into();
    let lasting = Some(&lasting);
    check_files(&scenario.files, lasting).map_err(at(Place::key("files")))?;
    for (blocks, is_shown) in [(&scenario.shown, true), (&scenario.disk, false)] {
        for block in blocks {
            block
                .providers
                .iter()
                .try_for_each(|name| profile::check_name(name))
                .map_err(at(block.place.child("for")))?;
            for (key, expected) in &block.patterns {
                let key_is_known = if is_shown {
                    shown::validate(key, expected)
                } else {
                    crate::files::ScratchPath::new(key).map(drop)
                };
                key_is_known
                    .and_then(|()| pattern::validate(expected))
                    .and_then(|()| check_template(expected, lasting))
                    .map_err(at(block.place.child(key)))?;
            }
        }
    }
    check_steps(&scenario.steps)
}

fn check_steps(steps: &[Step]) -> Result<(), Fault> {
    let mut variables = BTreeSet::from(VARIABLES);
    let mut requests = BTreeSet::new();
    let mut top_level = steps.iter().peekable();
    Step::walk(steps, &mut |step| {
        let is_top_level = top_level.next_if(|top| std::ptr::eq(*top, step)).is_some();
        if matches!(step.action, Action::Restart) && !is_top_level {
            return Err((step.place.clone(), "`restart` cannot stand inside another step".into()));
        }
        match &step.action {
            Action::Let(assigned) => {
                variables.extend(assigned.as_object().into_iter().flatten().map(|(k, _)| &**k))
            }
            Action::Send(message) => {
                let name = message.request.as_ref().and_then(|request| request.name.as_deref());
                variables.extend(name);
                requests.extend(name);
            }
            Action::Exchange(exchange) => requests.extend(exchange.name.as_deref()),
            _ => {}
        }
        check_step(step, Some(&variables), &requests).map_err(|cause| (step.place.clone(), cause))
    })
}

/// Checks a step of a profile, whose variables come from its callers.
pub fn check_syntax(step: &Step) -> Result<(), String> {
    check_step(step, None, &BTreeSet::new())
}

fn check_step(step: &Step, variables: Variables, requests: &BTreeSet<&str>) -> Result<(), String> {
    let check_name = |name: &str| {
        let is_method =
            name.contains('/') || ["initialize", "authenticate", "logout"].contains(&name);
        if is_method || variables.is_none() || requests.contains(name) {
            Ok(())
        } else {
            Err(unknown("request", name, requests))
        }
    };
    let mut templates: Vec<&Value> = Vec::new();
    let mut texts: Vec<&str> = step.session.as_deref().into_iter().collect();
    let mut conditions: Vec<&str> = step.condition.as_deref().into_iter().collect();
    match &step.action {
        Action::Exchange(exchange) => {
            templates.extend(
                exchange
                    .act
                    .iter()
                    .chain(&exchange.expect)
                    .chain(exchange.reply.iter().flat_map(body)),
            );
        }
        Action::Respond { to, reply } => {
            check_name(to)?;
            templates.extend(body(reply));
        }
        Action::Send(message) => {
            templates.extend(&message.params);
            templates.extend(
                message.request.iter().flat_map(|request| request.id.iter().chain(&request.expect)),
            );
        }
        Action::Wait { name, expect } => {
            check_name(name)?;
            templates.extend(expect);
        }
        Action::React { to, .. } => to.as_deref().map_or(Ok(()), check_name)?,
        Action::Manner(manner) => {
            manner.to.as_deref().map_or(Ok(()), check_name)?;
            templates.extend(manner.arguments.values().chain(&manner.expect).chain(&manner.patch));
        }
        Action::Branch { condition, .. } => conditions.push(condition),
        Action::Act(value) | Action::Let(value) | Action::Raw(value) => templates.push(value),
        Action::Each { items, .. } => templates.extend(items),
        Action::Check { actual, expect } => templates.extend([actual, expect]),
        Action::Files(files) => check_files(files, variables)?,
        Action::Stderr(text) => texts.push(text),
        _ => {}
    }
    conditions.into_iter().try_for_each(|condition| check_expression(condition, variables))?;
    texts.into_iter().try_for_each(|text| check_template(&text.into(), variables))?;
    templates.into_iter().try_for_each(|template| check_template(template, variables))
}

fn body(reply: &Reply) -> Option<&Value> {
    match reply {
        Reply::Usual(patch) => patch.as_ref(),
        Reply::Result(body) | Reply::Error(body) => Some(body),
    }
}

fn check_files(files: &Files, variables: Variables) -> Result<(), String> {
    files.values().try_for_each(|file| match file {
        Some(File::Text(text)) => check_template(&text.as_str().into(), variables),
        _ => Ok(()),
    })
}

pub fn check_template(value: &Value, variables: Variables) -> Result<(), String> {
    template::expressions(value)?
        .into_iter()
        .try_for_each(|source| check_expression(source, variables))
}

fn check_expression(source: &str, variables: Variables) -> Result<(), String> {
    let names = template::variables(source)?;
    let Some(variables) = variables else { return Ok(()) };
    match names.into_iter().find(|name| !variables.contains(name.as_str())) {
        Some(name) => Err(format!(
            "{} (write `$${{` for a literal `${{`)",
            unknown("variable", &name, variables)
        )),
        None => Ok(()),
    }
}
