//! What waits for the user: permissions and questions, each answered once (BUG-24, QUESTION-10).

use serde_json::Value;

use crate::permission::Request;
use crate::question::{Ending, Form};
use crate::rpc::{CANCELLED, error};
use crate::session::Session;
use crate::{AskId, Client, Event, Failure, SessionId};

pub(crate) struct Ask {
    pub session: Option<SessionId>,
    /// The agent's request id. `None` if it is the client that asks.
    pub request: Option<Value>,
    /// False while the policy is still deciding.
    pub shown: bool,
    pub subject: Subject,
}

pub(crate) enum Subject {
    Permission(Request),
    Question(Form),
}

impl Client {
    pub(crate) fn open_ask(
        &mut self,
        session: Option<SessionId>,
        request: Option<&Value>,
        subject: Subject,
    ) -> AskId {
        let id = self.cx.last.ask.advance();
        self.asks.insert(id, Ask { session, request: request.cloned(), shown: false, subject });
        id
    }

    /// Whether the request came in a turn that is already cancelled, or from nowhere.
    pub(crate) fn is_moot(&self, session: Option<&SessionId>) -> bool {
        !self.is_connected()
            || session.is_some_and(|id| self.sessions.get(id).is_none_or(Session::is_cancelling))
    }

    /// Puts it to the user, unless the user has left.
    pub(crate) fn show_ask(&mut self, id: AskId) {
        let event = self.ask_event(id).filter(|_| !self.finishing);
        match (event, self.asks.get_mut(&id)) {
            (Some(event), Some(ask)) => {
                ask.shown = true;
                self.cx.emit(event);
            }
            _ => self.cancel_ask(id),
        }
    }

    fn ask_event(&self, id: AskId) -> Option<Event> {
        let ask = self.asks.get(&id)?;
        match &ask.subject {
            Subject::Permission(request) => {
                self.permission_event(id, ask.session.as_ref()?, request)
            }
            Subject::Question(form) => {
                Some(form.event(id, ask.session.clone(), self.agent.info().name))
            }
        }
    }

    pub(crate) fn shown_ask(&mut self, id: AskId) -> Result<&mut Subject, Failure> {
        let ask = self.asks.get_mut(&id).filter(|ask| ask.shown);
        ask.map(|ask| &mut ask.subject)
            .ok_or_else(|| Failure::new(format!("Nothing waits as {id}")))
    }

    /// Takes it off the list, and says so if the user has seen it.
    pub(crate) fn take_ask(&mut self, id: AskId) -> Option<Ask> {
        let ask = self.asks.remove(&id)?;
        if ask.shown {
            self.cx.emit(Event::Resolved { session: ask.session.clone(), id });
        }
        Some(ask)
    }

    pub(crate) fn cancel_ask(&mut self, id: AskId) {
        match self.asks.get(&id).map(|ask| &ask.subject) {
            Some(Subject::Permission(_)) => self.withhold_permission(id),
            Some(Subject::Question(_)) => self.end_question(id, Ending::Cancelled),
            None => {}
        }
    }

    pub(crate) fn cancel_asks(&mut self, which: impl Fn(&Ask) -> bool) {
        let ids: Vec<_> =
            self.asks.iter().filter(|(_, ask)| which(ask)).map(|(id, _)| *id).collect();
        ids.into_iter().for_each(|id| self.cancel_ask(id));
    }

    /// Acts on `$/cancel_request`, if it names one of these (CANCEL-7).
    pub(crate) fn withdraw_ask(&mut self, request: &Value) {
        let named = self.asks.iter().find(|(_, ask)| ask.request.as_ref() == Some(request));
        if let Some(id) = named.map(|(id, _)| *id) {
            self.take_ask(id);
            self.respond(request, Err(error(CANCELLED, "Request cancelled")));
        }
    }
}
