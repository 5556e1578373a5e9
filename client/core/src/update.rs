//! The agent's notifications, and its providers' extension methods.

use std::mem;

use serde_json::{Value, json};

use crate::config::Selector;
use crate::context::Context;
use crate::json::Lenient;
use crate::provider::{self, Extension, Notice};
use crate::rpc::{METHOD_NOT_FOUND, error, invalid};
use crate::session::{Child, Session};
use crate::stderr::excerpt;
use crate::text::Chunk;
use crate::{CallId, Client, Event, Failure, PlanEntry, SessionId, Source, wire};

/// How many notifications are held for a session that has no name yet.
const EARLY_LIMIT: usize = 10_000;

impl Client {
    pub(crate) fn notified(&mut self, method: &str, params: Value) {
        let foreign = params["sessionId"].as_str().is_some_and(|id| self.route(id).is_none());
        if foreign {
            if self.expects_session() && self.early.len() < EARLY_LIMIT {
                self.early.push((method.into(), params));
            }
            return;
        }
        let outcome = match method {
            "session/update" => self.update(&params),
            "$/cancel_request" => {
                self.withdraw_ask(&params["requestId"]);
                self.withdraw_wait(&params["requestId"]);
                Ok(())
            }
            "elicitation/complete" => {
                self.elicitation_complete(&params["elicitationId"]);
                Ok(())
            }
            _ => self.extension(None, method, &params),
        };
        // An unknown notification is no fault (BUG-8).
        if let Some(error) = outcome.err().filter(|error| error.code != Some(METHOD_NOT_FOUND)) {
            let text = format!("Ignored {method}: {error}. Its params: {params}");
            self.cx.diagnose(Source::Protocol, excerpt(&text));
        }
    }

    /// Gives held notifications another chance, now that a session has opened or failed to.
    pub(crate) fn replay_early(&mut self) {
        for (method, params) in mem::take(&mut self.early) {
            self.notified(&method, params);
        }
    }

    fn update(&mut self, params: &Value) -> Result<(), Failure> {
        let routed = params["sessionId"].as_str().and_then(|id| self.route(id));
        let (id, parent) = routed.ok_or_else(|| invalid("it names no session"))?;
        let update = &params["update"];
        if let Some((child, call)) = provider::cursor::spawned_subagent(update) {
            if self.capabilities.switch("subagents") {
                self.children.insert(child, Child { parent: id, call });
            }
            return Ok(());
        }
        match self.sessions.get_mut(&id) {
            Some(session) => session.update(&mut self.cx, update, parent),
            None => Ok(()),
        }
    }

    /// Takes a method that is not ACP's. With an id it is answered, whatever it is meant to be
    /// (BUG-7, CURSOR-3).
    pub(crate) fn extension(
        &mut self,
        id: Option<&Value>,
        method: &str,
        params: &Value,
    ) -> Result<(), Failure> {
        let unknown = || error(METHOD_NOT_FOUND, "Method not found");
        let extension = provider::extension(method, params).ok_or_else(unknown)??;
        let call = params["toolCallId"].as_str().map(CallId::from);
        let session = self.guess_session(params, call.as_ref());
        match (extension, id) {
            (Extension::Question(form), Some(id)) => self.ask_question(session, Some(id), form),
            (Extension::Plan(plan), Some(id)) => self.request_plan(session, id, call, plan),
            (Extension::Question(_) | Extension::Plan(_), None) => {
                return Err(invalid("it has no id"));
            }
            (Extension::Notice(notice, result), id) => {
                if let Some(session) = session.and_then(|id| self.sessions.get_mut(&id)) {
                    session.notice(&mut self.cx, notice);
                }
                id.into_iter().for_each(|id| self.respond(id, Ok(result.clone())));
            }
        }
        Ok(())
    }

    /// Cursor's extensions name no session, so the call or the running turn has to (CURSOR-4).
    fn guess_session(&self, params: &Value, call: Option<&CallId>) -> Option<SessionId> {
        if let Some(id) = params["sessionId"].as_str() {
            return self.route(id).map(|(session, _)| session);
        }
        let likelihood = |session: &&Session| {
            let owns = call.is_some_and(|call| session.cards.get(call).is_some());
            (owns, session.open_turn(), self.current.as_ref() == Some(&session.id))
        };
        self.sessions.values().max_by_key(likelihood).map(|session| session.id.clone())
    }
}

impl Session {
    fn update(
        &mut self,
        cx: &mut Context,
        update: &Value,
        parent: Option<CallId>,
    ) -> Result<(), Failure> {
        let kind = update["sessionUpdate"].as_str().ok_or_else(|| invalid("it has no kind"))?;
        let list =
            |key: &str| update[key].as_array().ok_or_else(|| invalid(format!("it has no `{key}`")));
        if let Some(role) = wire::role_of(kind) {
            let block = &update["content"];
            match block["text"].string().filter(|_| block["type"] == "text") {
                Some(text) => {
                    let (name, meta) = (update["messageId"].as_str(), update["_meta"].clone());
                    self.chunk(cx, Chunk { role, text, name, meta, parent });
                }
                None if block["type"].is_string() && block["type"] != "text" => {
                    self.content(cx, role, block.clone());
                }
                None => return Err(invalid("it has no content")),
            }
            return Ok(());
        }
        match kind {
            "tool_call" | "tool_call_update" => drop(self.merge_call(cx, update, parent)?),
            // A subagent's plan, mode and usage are not the session's.
            _ if parent.is_some() => {}
            "plan" => {
                let todos = list("entries")?.iter().filter_map(todo).collect();
                self.notice(cx, Notice::Todos { todos, merge: false });
            }
            "usage_update" => self.usage_update(cx, update),
            "current_mode_update" => {
                // The spec's own example says `modeId`.
                let mode = update.first_text(&["currentModeId", "modeId"]);
                self.selected(cx, Selector::Mode, mode.ok_or_else(|| invalid("it has no mode"))?);
            }
            "available_commands_update" => {
                self.config.take_commands(list("availableCommands")?);
                self.show_state(cx);
            }
            "config_option_update" => {
                self.config.take_options(update);
                self.show_state(cx);
            }
            // An absent title stays, and null clears it (SESS-15).
            "session_info_update" if update.get("title").is_some() => {
                self.notice(cx, Notice::Title(update["title"].string()));
            }
            _ => {}
        }
        Ok(())
    }

    pub fn notice(&mut self, cx: &mut Context, notice: Notice) {
        match notice {
            Notice::Selected(selector, id) => self.selected(cx, selector, &id),
            Notice::Title(title) => {
                self.config.set_title(title);
                self.show_state(cx);
            }
            Notice::Suggestion { text, prompt } => {
                let turn = match prompt {
                    Some(number) => number.checked_sub(1).and_then(|at| self.prompts.get(at)),
                    None => self.prompts.last(),
                };
                cx.emit(Event::Suggestion { session: self.id.clone(), turn: turn.copied(), text });
            }
            Notice::Todos { todos, merge } => {
                self.interrupt_text(cx, false);
                self.take_todos(todos, merge);
                let entries = self.todos.iter().map(|(_, entry)| entry.clone()).collect();
                cx.emit(Event::Plan { session: self.id.clone(), entries });
            }
            Notice::Call(update) => drop(self.merge_call(cx, &update, None)),
            Notice::Diagnostic(text) => cx.diagnose(Source::Protocol, text),
            Notice::Nothing => {}
        }
    }

    fn take_todos(&mut self, todos: Vec<(String, PlanEntry)>, merge: bool) {
        if !merge {
            self.todos = todos;
            return;
        }
        for (id, entry) in todos {
            match self.todos.iter_mut().find(|(known, _)| *known == id) {
                Some((_, known)) if entry.content.is_empty() => known.status = entry.status,
                Some((_, known)) => *known = entry,
                None => self.todos.push((id, entry)),
            }
        }
    }
}

/// An entry of a task list, with its id if it has one.
pub(crate) fn todo(entry: &Value) -> Option<(String, PlanEntry)> {
    entry.first_text(&["content", "id"])?;
    let status = entry["status"].as_str().unwrap_or("pending").into();
    Some((entry["id"].text().into(), PlanEntry { content: entry["content"].text().into(), status }))
}

/// The nested result that permissions and Cursor's extensions share (PERM-2).
pub(crate) fn outcome(name: &str) -> Value {
    json!({"outcome": {"outcome": name}})
}
