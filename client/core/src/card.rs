//! Tool calls: one row per id, merged over updates and permission requests (CARD, TOOL).

pub(crate) mod describe;

use std::collections::HashMap;

use serde_json::Value;

use crate::changes::Before;
use crate::config::Selector;
use crate::context::Context;
use crate::diff::Diff;
use crate::json::Lenient;
use crate::rpc::required;
use crate::session::Session;
use crate::{CallId, Event, Failure, Outcome, TurnId, provider};

/// All that the agent has said about a call, and what the client knows besides.
pub(crate) struct Call {
    pub id: CallId,
    /// The turn that first used the id (CARD-9).
    pub turn: Option<TurnId>,
    pub parent: Option<CallId>,
    pub title: Option<String>,
    pub kind: String,
    pub status: String,
    pub content: Vec<Value>,
    /// Absolute paths.
    pub locations: Vec<String>,
    pub input: Value,
    pub output: Value,
    pub meta: Value,
    /// Kept when later content has none (DIFF-3).
    pub diffs: Vec<Diff>,
    pub before: Before,
    pub decision: Option<Decision>,
    /// What it counts as while it is not finished, once its turn has been cut short (CARD-10).
    pub cut_short: Option<Outcome>,
    /// Its diffs are among its turn's changes.
    pub counted: bool,
}

/// How the client answered a call's permission request.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Decision {
    Allowed,
    Refused,
    /// The request was cancelled.
    Withheld,
}

#[derive(Default)]
pub(crate) struct Cards {
    calls: HashMap<CallId, Call>,
    /// Each turn's calls, in order of appearing.
    by_turn: HashMap<Option<TurnId>, Vec<CallId>>,
    /// Each turn's calls with diffs, in order of succeeding.
    pub edits: HashMap<TurnId, Vec<CallId>>,
    /// Approved edits that may yet run under another id (AGY-31).
    pub approved: Vec<CallId>,
}

impl Cards {
    pub fn get(&self, id: &CallId) -> Option<&Call> {
        self.calls.get(id)
    }

    pub fn get_mut(&mut self, id: &CallId) -> Option<&mut Call> {
        self.calls.get_mut(id)
    }

    /// The text that the latest edit of a file left in it.
    pub fn last_text_of(&self, path: &str) -> Option<&str> {
        let turns = self.edits.iter().collect::<std::collections::BTreeMap<_, _>>();
        let calls = turns.into_values().flatten().filter_map(|id| self.get(id));
        let diff = calls.flat_map(|call| &call.diffs).rfind(|diff| diff.path == path);
        diff.map(|diff| diff.new.as_str())
    }
}

impl Call {
    fn new(id: CallId, turn: Option<TurnId>) -> Self {
        Self {
            id,
            turn,
            parent: None,
            title: None,
            kind: "other".into(),
            status: "pending".into(),
            content: Vec::new(),
            locations: Vec::new(),
            input: Value::Null,
            output: Value::Null,
            meta: Value::Null,
            diffs: Vec::new(),
            before: Before::Unread,
            decision: None,
            cut_short: None,
            counted: false,
        }
    }

    /// Fields that are there replace the old; absent or null ones stay (CARD-4).
    fn merge(&mut self, cx: &Context, update: &Value) {
        self.title = update["title"].string().or(self.title.take());
        for (field, key) in [(&mut self.kind, "kind"), (&mut self.status, "status")] {
            update[key].string().into_iter().for_each(|text| *field = text);
        }
        if let Some(content) = update["content"].as_array() {
            self.content.clone_from(content);
        }
        if let Some(locations) = update["locations"].as_array() {
            let paths = locations.iter().filter_map(|location| location["path"].as_str());
            self.locations = paths.map(|path| cx.absolute(path)).collect();
        }
        for (field, key) in [(&mut self.input, "rawInput"), (&mut self.output, "rawOutput")] {
            // `{}` is a placeholder, and must not hide a known command from the guard.
            if !update[key].is_blank() {
                *field = update[key].clone();
            }
        }
        for (key, value) in update["_meta"].as_object().into_iter().flatten() {
            self.meta[key] = value.clone();
        }
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.status.as_str(), "completed" | "failed")
    }

    pub fn title(&self) -> &str {
        self.title.as_deref().unwrap_or_default()
    }
}

impl Session {
    /// Takes a `tool_call`, an update, or a permission's `toolCall`. Any of them can be the first
    /// that is heard of the call (BUG-22).
    pub fn merge_call(
        &mut self,
        cx: &mut Context,
        update: &Value,
        parent: Option<CallId>,
    ) -> Result<CallId, Failure> {
        let id = CallId::from(required(update, "toolCallId")?);
        let update = cx.provider.translate(update);
        let known_parent = self.cards.get(&id).and_then(|call| call.parent.clone());
        let parent = parent.or_else(|| provider::parent(&update["_meta"])).or(known_parent);
        self.interrupt_text(cx, parent.is_some());
        let (turn, cancelling) = (self.open_turn(), self.is_cancelling());

        let Cards { calls, by_turn, .. } = &mut self.cards;
        // A finished call's id, announced afresh in a later turn, is a new call.
        let announced = update["sessionUpdate"] == "tool_call";
        let unfinished = !matches!(update["status"].text(), "completed" | "failed");
        let reused =
            |call: &Call| announced && unfinished && call.is_finished() && turn > call.turn;
        if calls.get(&id).is_none_or(reused) {
            by_turn.entry(turn).or_default().push(id.clone());
            let cut_short = cancelling.then_some(Outcome::Unfinished);
            calls.insert(id.clone(), Call { cut_short, ..Call::new(id.clone(), turn) });
        }
        let Some(call) = calls.get_mut(&id) else { return Ok(id) };
        let was_finished = call.is_finished();
        call.parent = parent;
        call.merge(cx, &update);
        let just_finished = call.is_finished() && !was_finished;

        let changed = self.find_diffs(cx, &id, update["content"].is_array());
        self.show_call(cx, &id, changed);
        if just_finished && self.replay.is_none() {
            self.call_finished(cx, &id);
        }
        Ok(id)
    }

    /// Emits a call's state, and keeps its turn's changes in step.
    pub fn show_call(&mut self, cx: &mut Context, id: &CallId, diffs_changed: bool) {
        let Some(call) = self.cards.calls.get_mut(id) else { return };
        let tool = call.describe(cx);
        let counts = tool.outcome == Outcome::Succeeded && !tool.diffs.is_empty();
        let (counted, turn) = (std::mem::replace(&mut call.counted, counts), call.turn);
        cx.emit(Event::Tool { session: self.id.clone(), tool: Box::new(tool) });
        let Some(turn) = turn.filter(|_| counts != counted || (counts && diffs_changed)) else {
            return;
        };
        let edits = self.cards.edits.entry(turn).or_default();
        match (counted, counts) {
            (false, true) => edits.push(id.clone()),
            (true, false) => edits.retain(|edit| edit != id),
            _ => {}
        }
        if self.open_turn() != Some(turn) {
            self.show_changes(cx, turn);
        }
    }

    fn call_finished(&mut self, cx: &mut Context, id: &CallId) {
        self.check_reach(cx, id);
        if let Some(mode) = self.cards.get(id).and_then(|call| cx.provider.mode_after(call)) {
            self.selected(cx, Selector::Mode, &mode);
        }
    }

    /// Records the answer to a call's permission request.
    pub fn decide(&mut self, cx: &mut Context, id: &CallId, decision: Decision) {
        let Some(call) = self.cards.calls.get_mut(id) else { return };
        let earlier = call.decision.replace(decision);
        if decision == Decision::Allowed && cx.habits.reruns_edits && !call.diffs.is_empty() {
            self.cards.approved.push(id.clone());
        }
        // Allowing changes nothing to show, unless the agent has reused a refused id (BUG-24).
        if earlier.unwrap_or(Decision::Allowed) != decision {
            self.show_call(cx, id, false);
        }
    }

    /// Closes the open calls of one turn, or of all. The agent may never do so (CURSOR-24).
    pub fn close_open_calls(&mut self, cx: &mut Context, turn: Option<TurnId>, outcome: Outcome) {
        let mut turns: Vec<_> = match turn {
            Some(_) => vec![turn],
            None => self.cards.by_turn.keys().copied().collect(),
        };
        turns.sort();
        for turn in turns {
            for id in self.cards.by_turn.get(&turn).cloned().unwrap_or_default() {
                let open = |call: &&mut Call| !call.is_finished() && call.cut_short.is_none();
                if let Some(call) = self.cards.get_mut(&id).filter(open) {
                    call.cut_short = Some(outcome);
                    self.show_call(cx, &id, false);
                }
            }
        }
    }
}
