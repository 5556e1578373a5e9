//! A journal or an editor's log can hold several runs of the agent, each with its own handshake.
//! A case has one connection, so they are played on it one after another.

use serde_json::{Value, json};

use super::Replay;
use crate::Place;
use crate::step::{Action, INITIALIZE, Reply};

impl Replay {
    /// Takes an `initialize`, and says whether it is one that the replay does without.
    pub(super) fn joins_run(&mut self, place: &Place, initialize: &Value) -> bool {
        let steps = &mut self.scenario.steps;
        let Some(last_act) = steps.iter().rposition(|step| step.awaited().is_some()) else {
            return false;
        };
        if !matches!(self.scenario.answers.get(INITIALIZE), Some(Reply::Result(_))) {
            // No client gets past a handshake that failed.
            *self = Self { is_for_import: self.is_for_import, ..Self::new(&self.scenario.file) };
            return false;
        }
        let exit = steps[last_act..].iter().position(|it| matches!(it.action, Action::Exit { .. }));
        steps.truncate(exit.map_or(steps.len(), |at| last_act + at));

        let mut unanswered: Vec<_> = self.open.drain().map(|(_, at)| at).collect();
        unanswered.sort_unstable();
        for at in unanswered {
            let error = json!({"code": -32603, "message": "The recorded run ended here"});
            let (to, reply) = (format!("#{at}"), Reply::Error(error));
            self.push(place.clone(), Action::Respond { to, reply });
        }
        // Each process counts its requests and terminals afresh.
        (self.asked, self.terminals, self.exited, self.deferred) = Default::default();
        self.later_handshake = Some(initialize["id"].clone());
        true
    }
}
