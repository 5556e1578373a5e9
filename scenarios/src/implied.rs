//! The steps that go without saying: the handshake, a session and a first prompt.

use serde_json::{Value, json};

use crate::step::{
    Action, CANCEL, Exchange, INITIALIZE, NEW_SESSION, PROMPT, Reply, Step, opens_session,
};
use crate::{Place, Scenario};

pub fn complete(scenario: &mut Scenario) {
    let steps = &mut scenario.steps;
    // Whenever the client does send an optional request, it gets the step's answer.
    for step in steps.iter() {
        if let Action::Exchange(exchange) = &step.action
            && let (true, Some(Reply::Usual(Some(result)))) =
                (exchange.is_optional, &exchange.reply)
        {
            let reply = match scenario.is_replay {
                true => Reply::Result(result.clone()),
                false => Reply::Usual(Some(result.clone())),
            };
            scenario.answers.entry(exchange.method.clone()).or_insert(reply);
        }
    }
    let mut first_launch = steps.iter().take_while(|step| !matches!(step.action, Action::Restart));
    if !first_launch.any(|step| step.awaited() == Some(INITIALIZE)) {
        steps.insert(0, exchange(INITIALIZE, None));
    }
    let after_handshake =
        steps.iter().position(|step| step.awaited() == Some(INITIALIZE)).map_or(0, |at| at + 1);
    let rest = &steps[after_handshake..];
    if !rest.is_empty() && !rest.iter().any(involves_the_client) {
        steps.insert(
            after_handshake,
            exchange(PROMPT, Some(json!({"act": "prompt", "text": "Go on."}))),
        );
    }
    // A replay keeps its order: its session opens where a step says so, or else straight after the handshake.
    if scenario.is_replay {
        if !steps.iter().any(opens) && steps.iter().any(needs_session) {
            steps.insert(after_handshake, new_session());
        }
        return;
    }
    let first =
        steps.iter().skip(after_handshake).position(|step| opens(step) || needs_session(step));
    if let Some(at) = first.map(|at| at + after_handshake).filter(|&at| !opens(&steps[at])) {
        steps.insert(at, new_session());
    }
}

pub fn new_session() -> Step {
    exchange(NEW_SESSION, Some(json!({"act": "new_session"})))
}

pub fn exchange(method: &str, act: Option<Value>) -> Step {
    let reply = (method != PROMPT).then_some(Reply::Usual(None));
    let exchange = Exchange { act, method: method.to_owned(), reply, ..Exchange::default() };
    Step::new(Place::Implied, Action::Exchange(Box::new(exchange)))
}

/// Whether the scenario starts anything by itself. A cancel only makes sense in a turn that something started.
fn involves_the_client(step: &Step) -> bool {
    let starts = |step: &Step| match &step.action {
        Action::Exchange(exchange) if exchange.method != CANCEL => Err(()),
        Action::Act(_) => Err(()),
        _ => Ok(()),
    };
    Step::walk(std::slice::from_ref(step), &mut { starts }).is_err()
}

fn opens(step: &Step) -> bool {
    step.awaited().is_some_and(opens_session)
}

fn needs_session(step: &Step) -> bool {
    match &step.action {
        Action::Exchange(exchange) => {
            !exchange.is_optional
                && exchange.method.starts_with("session/")
                && !matches!(&*exchange.method, "session/list" | "session/delete")
        }
        Action::Act(_)
        | Action::Send(_)
        | Action::Manner(_)
        | Action::Repeat { .. }
        | Action::Each { .. }
        | Action::Branch { .. } => true,
        _ => false,
    }
}
