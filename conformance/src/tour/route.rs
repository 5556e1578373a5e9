//! The cases of the tour, in order.

use serde::Deserialize;
use serde_json::Value;
use understudy_scenarios::step::{Action, CANCEL, Step, missing_capability};
use understudy_scenarios::{Error, Profile, unknown};

use crate::Case;

const FILE: &str = "conformance/src/tour/route.yaml";

pub struct Stop {
    pub case: Case,
    pub profile: Profile,
    pub look: Option<Look>,
}

/// Something that only the display can tell.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    pub question: String,
    /// The rule that a "no" breaks.
    pub rule: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    case: String,
    look: Option<Look>,
}

pub fn read() -> Result<Vec<Stop>, Error> {
    let written: Vec<Written> = understudy_scenarios::from_yaml(FILE, include_str!("route.yaml"))?;
    let stop = |Written { case: id, look }| {
        let cases = Case::built_in(Some(&id))?;
        let case = cases.iter().find(|case| case.id == id).cloned().ok_or_else(|| {
            Error::new(FILE, None, unknown("case", &id, cases.iter().map(|case| &case.id)))
        })?;
        Ok(Stop { profile: Profile::named(&case.profile)?, case, look })
    };
    written.into_iter().map(stop).collect()
}

impl Stop {
    fn find<T>(&self, pick: impl Fn(&Step) -> Option<T>) -> Option<T> {
        Step::walk(&self.case.scenario.steps, &mut |step| pick(step).map_or(Ok(()), Err)).err()
    }

    /// A capability that the case needs and the editor has not advertised.
    pub fn missing_capability(&self, capabilities: &Value) -> Option<&'static str> {
        fn among(steps: &[Step], capabilities: &Value) -> Option<&'static str> {
            let mut certain = steps.iter().filter(|step| step.condition.is_none());
            certain.find_map(|step| match &step.action {
                Action::Send(message) => missing_capability(capabilities, &message.method),
                Action::Each { steps, .. } => among(steps, capabilities),
                _ => None,
            })
        }
        among(&self.case.scenario.steps, capabilities)
    }

    pub fn expects_cancel(&self) -> bool {
        self.find(|step| (step.awaited() == Some(CANCEL)).then_some(())).is_some()
    }
}

#[cfg(test)]
mod tests {
    use understudy_reports::Level;
    use understudy_scenarios::step::{INITIALIZE, NEW_SESSION, PROMPT};

    use super::*;
    use crate::rules;

    #[test]
    fn every_case_fits_a_live_session() {
        for stop in read().unwrap() {
            let (id, scenario) = (&stop.case.id, &stop.case.scenario);
            let unfit = stop.find(|step| match &step.action {
                Action::Exchange(exchange) => {
                    let fits =
                        [INITIALIZE, NEW_SESSION, PROMPT, CANCEL].contains(&&*exchange.method);
                    (!fits).then(|| step.clone())
                }
                Action::Repeat { times: 20.., .. }
                | Action::Act(_)
                | Action::Raw(_)
                | Action::Hang
                | Action::CloseStdout
                | Action::Linger
                | Action::Exit { .. }
                | Action::Restart => Some(step.clone()),
                _ => None,
            });
            assert!(unfit.is_none(), "{id}: {unfit:?}");
            for method in [NEW_SESSION, PROMPT] {
                let steps = scenario.steps.iter().filter(|step| step.awaited() == Some(method));
                assert_eq!(steps.count(), 1, "{id}: {method}");
            }
            assert!(scenario.answers.is_empty(), "{id} changes the handshake");
            let settings = scenario.client.start_fields(|_| String::new());
            assert!(settings.keys().all(|key| key == "journal"), "{id} has client settings");
            for rule in
                [&scenario.rules[0]].into_iter().chain(stop.look.as_ref().map(|it| &it.rule))
            {
                assert_ne!(rules::get(rule).unwrap().level, Level::Reference, "{id}: {rule}");
            }
        }
    }
}
