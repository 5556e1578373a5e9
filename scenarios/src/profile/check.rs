//! Faults in a profile that would otherwise show only when some scenario reaches them.

use std::collections::BTreeSet;
use std::path::{Component, Path};

use super::real::{Real, TOOL_VERBS};
use super::{Profile, check_name};
use crate::lint::{check_syntax, check_template};
use crate::step::{Action, INITIALIZE, NEW_SESSION, Step};
use crate::{pattern, unknown};

/// The player has these itself.
const BUILT_IN_MANNERS: [&str; 2] = ["apply", "react"];

/// The keys that lead to the fault, and its cause.
type Fault = (Vec<String>, String);

fn at(path: &[&str]) -> impl Fn(String) -> Fault + use<> {
    let path: Vec<String> = path.iter().map(|&key| key.to_owned()).collect();
    move |cause| (path.clone(), cause)
}

pub fn check(profile: &Profile) -> Result<(), Fault> {
    profile.extends.as_deref().map_or(Ok(()), check_name).map_err(at(&["extends"]))?;
    let lacks =
        |what: &str| format!("a profile needs `{what}`; write it, or add `extends: generic`");
    for method in [INITIALIZE, NEW_SESSION] {
        if profile.stream.is_none() && profile.answer(method).is_none() {
            return Err(at(&["answers"])(lacks(method)));
        }
    }
    if let Some(name) = ["say", "end"].into_iter().find(|name| profile.manner(name).is_none()) {
        return Err(at(&["manners"])(lacks(name)));
    }
    for (method, answer) in &profile.answers {
        let Some(answer) = answer.get() else { continue };
        let mut bodies = answer.result.iter().chain(&answer.error);
        bodies.try_for_each(|body| check_template(body, None)).map_err(at(&["answers", method]))?;
        check_steps(profile, &answer.before, &["answers", method, "before"])?;
        check_steps(profile, &answer.after, &["answers", method, "after"])?;
    }
    for (name, steps) in &profile.manners {
        check_steps(profile, steps.get().map_or(&[], Vec::as_slice), &["manners", name])?;
    }
    profile.real.get().map_or(Ok(()), check_real)
}

fn check_steps(profile: &Profile, steps: &[Step], list: &[&str]) -> Result<(), Fault> {
    let mut known = BTreeSet::from(BUILT_IN_MANNERS);
    for profile in std::iter::successors(Some(profile), |profile| profile.base()) {
        known.extend(profile.manners.keys().map(String::as_str));
    }
    let mut check = |step: &Step| match &step.action {
        Action::Manner(manner) if !known.contains(&*manner.name) => {
            Err(unknown("manner", &manner.name, &known))
        }
        _ => check_syntax(step),
    };
    steps.iter().enumerate().try_for_each(|(index, step)| {
        Step::walk(std::slice::from_ref(step), &mut check).map_err(at(&[
            list,
            &[&index.to_string()],
        ]
        .concat()))
    })
}

fn check_real(real: &Real) -> Result<(), Fault> {
    let launch = BTreeSet::from(["model", "home"]);
    let launch = Some(&launch);
    for (name, value) in &real.env {
        check_template(&value.as_str().into(), launch).map_err(at(&["real", "env", name]))?;
    }
    for (name, contents) in &real.home {
        let fault = at(&["real", "home", name]);
        if !Path::new(name).components().all(|part| matches!(part, Component::Normal(_))) {
            return Err(fault(format!("`{name}` must be a plain path inside the home folder")));
        }
        check_template(contents, launch).map_err(fault)?;
    }
    for (verb, tool) in &real.tools {
        let fault = at(&["real", "tools", verb]);
        if !TOOL_VERBS.contains(&verb.as_str()) {
            return Err(fault(unknown("verb", verb, TOOL_VERBS)));
        }
        if tool.needs_read && !real.tools.contains_key("read") {
            return Err(fault("`needs_read` needs a tool for `read`".into()));
        }
        check_template(&tool.arguments, None).map_err(fault)?;
    }
    for (index, aside) in real.asides.iter().enumerate() {
        pattern::validate(&aside.when).map_err(at(&["real", "asides", &index.to_string()]))?;
    }
    match &real.limit {
        Some(limit) if !(400..600).contains(&limit.status) => {
            Err(at(&["real", "limit", "status"])("`status` is from 400 to 599".into()))
        }
        _ => Ok(()),
    }
}
