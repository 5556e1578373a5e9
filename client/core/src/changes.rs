//! Where a call's diffs come from, and the changes of a turn (DIFF-1 and 3 to 6).

use std::collections::HashSet;

use crate::card::Call;
use crate::client::Job;
use crate::context::Context;
use crate::diff::{self, Diff};
use crate::json::Lenient;
use crate::session::Session;
use crate::{CallId, Client, Completion, Effect, Event, SessionId, TurnId};

/// A diff as it was sent, for its provider to correct.
pub(crate) struct Edit {
    pub old: Option<String>,
    pub new: String,
    pub deleted: bool,
    /// The client has seen this file exist and be empty.
    pub was_empty: bool,
}

/// The file that a call is about to overwrite, if the call has only the new text.
#[derive(PartialEq, Eq)]
pub(crate) enum Before {
    Unread,
    Reading,
    Read,
}

impl Session {
    /// Brings a call's diffs up to date. Says whether they may have changed.
    pub fn find_diffs(&mut self, cx: &mut Context, id: &CallId, new_content: bool) -> bool {
        let Some(call) = self.cards.get(id) else { return false };
        // The output is a reason to read them again: it can hold the old text (VIBE-16).
        let sent = (new_content || call.is_finished()).then(|| self.sent_diffs(cx, call));
        let diffs = match sent.filter(|diffs| !diffs.is_empty()) {
            Some(diffs) => {
                if call.is_finished() {
                    diffs.iter().for_each(|diff| drop(self.touched.take_write(&diff.path)));
                }
                Some(diffs)
            }
            None => self.inferred_diffs(cx, id),
        };
        let (Some(diffs), Some(call)) = (diffs, self.cards.get_mut(id)) else { return false };
        call.diffs = diffs;
        true
    }

    /// The diffs in a call's content. One that it repeats counts once (DIFF-5).
    fn sent_diffs(&self, cx: &Context, call: &Call) -> Vec<Diff> {
        let (mut diffs, mut seen) = (Vec::new(), HashSet::new());
        for item in call.content.iter().filter(|item| item["type"] == "diff") {
            let (Some(path), deleted) = (item["path"].as_str(), call.kind == "delete") else {
                continue;
            };
            let Some(new) = item["newText"].string().or(deleted.then(String::new)) else {
                continue;
            };
            let path = cx.absolute(path);
            if !seen.insert((path.clone(), item["oldText"].as_str(), item["newText"].as_str())) {
                continue;
            }
            let was_empty = self.touched.was_empty(&path);
            let mut edit = Edit { old: item["oldText"].string(), new, deleted, was_empty };
            cx.provider.correct(call, item, &mut edit);
            diffs.push(match edit.deleted {
                true => Diff::deleted(path, edit.old),
                false => Diff::new(path, edit.old, edit.new),
            });
        }
        diffs
    }

    /// What an edit with no diff of its own has done, as far as the client can tell.
    fn inferred_diffs(&mut self, cx: &mut Context, id: &CallId) -> Option<Vec<Diff>> {
        let call = self.cards.get(id).filter(|call| call.kind == "edit")?;
        let path = call.path(cx);
        // Taken in any case, so that a later call is not credited with it.
        let written = path.as_ref().filter(|_| call.is_finished());
        let written = written.and_then(|path| self.touched.take_write(path));
        if !call.diffs.is_empty() && (call.before == Before::Unread || written.is_none()) {
            return None;
        }
        if let Some(diff) = written {
            return Some(vec![diff]);
        }
        if cx.habits.reruns_edits && id.as_str().starts_with(&format!("{}:", self.id.as_str())) {
            let same_file = |first: &CallId| {
                let first = self.cards.get(first).filter(|first| first.id != *id);
                first.is_some_and(|first| path.is_none() || first.path(cx) == path)
            };
            if let Some(at) = self.cards.approved.iter().rposition(same_file) {
                let first = self.cards.approved.remove(at);
                return self.cards.get(&first).map(|first| first.diffs.clone());
            }
        }
        let path = path?;
        if let (Some(old), Some(new)) =
            (call.input["oldText"].string(), call.input["newText"].string())
        {
            return Some(vec![Diff::new(path, Some(old), new)]);
        }
        let call = self.cards.get_mut(id)?;
        if call.input["content"].is_string() && !call.is_finished() && call.before == Before::Unread
        {
            call.before = Before::Reading;
            let job = Job::Before { session: self.id.clone(), call: id.clone() };
            cx.ask_host(job, |id| Effect::ReadFile { id, path });
        }
        None
    }

    /// Emits what a turn's successful calls add up to, if any of them had a diff.
    pub fn show_changes(&self, cx: &mut Context, turn: TurnId) {
        let Some(edits) = self.cards.edits.get(&turn) else { return };
        let calls = edits.iter().filter_map(|id| self.cards.get(id));
        // An id that a later turn has reused names another call.
        let calls = calls.filter(|call| call.turn == Some(turn));
        let changes = diff::compose(calls.flat_map(|call| &call.diffs));
        cx.emit(Event::Changes { session: self.id.clone(), turn, changes });
    }
}

impl Client {
    pub(crate) fn before_read(
        &mut self,
        session_id: &SessionId,
        id: &CallId,
        completion: Completion,
    ) {
        if let Some(session) = self.sessions.get_mut(session_id)
            && let Some(call) = session.cards.get_mut(id)
        {
            call.before = Before::Read;
            let (path, new) = (call.path(&self.cx), call.input["content"].string());
            // With the new text already there, the agent was quicker, and the old one is lost.
            if let (Completion::File { text: old, .. }, Some(path), Some(new)) =
                (completion, path, new)
                && call.diffs.is_empty()
                && old.as_ref() != Some(&new)
            {
                call.diffs.push(Diff::new(path, old, new));
                session.show_call(&mut self.cx, id, true);
            }
        }
        self.resume_permissions(session_id, id);
    }
}
