//! Which session's file a line of the wire belongs in. One connection can carry several sessions,
//! and each file has to be a whole conversation: a handshake, and an answer to each request.

use std::borrow::Cow;
use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;
use understudy_client_core::SessionId;

use super::format::Stream;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    Session(SessionId),
    /// The file that opens next, since its session has no name yet.
    Next,
    /// Every file, whether it is open now or opens later.
    Every,
}

/// As much of a message as says where it belongs.
#[derive(Default, Deserialize)]
pub struct Envelope<'a> {
    id: Option<Value>,
    #[serde(borrow)]
    method: Option<Cow<'a, str>>,
    params: Option<Params>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Params {
    session_id: Option<SessionId>,
}

impl Envelope<'_> {
    pub fn session(&self) -> Option<&SessionId> {
        self.params.as_ref()?.session_id.as_ref()
    }

    pub fn is_load(&self) -> bool {
        self.method.as_deref() == Some("session/load")
    }

    /// The earlier session that a request of the client's is to open.
    pub fn reopens(&self) -> Option<&SessionId> {
        self.session()
            .filter(|_| self.is_load() || self.method.as_deref() == Some("session/resume"))
    }

    /// Tells a request from the others that its sender has open.
    pub fn request(&self) -> Option<String> {
        self.method.as_ref().and(self.id.as_ref()).map(Value::to_string)
    }
}

/// The place of each request that has no answer yet, by its sender and id.
#[derive(Default)]
pub struct Router([HashMap<String, Place>; 2]);

impl Router {
    /// `own` is the open session that the line is known to be about, and `latest` is where a line
    /// goes that is about none.
    pub fn place(
        &mut self,
        from: Stream,
        message: &Envelope,
        own: Option<&SessionId>,
        latest: Place,
    ) -> Place {
        let sender = usize::from(from != Stream::Client);
        let place = match (message.method.as_deref(), own) {
            (None, _) => {
                let id = message.id.as_ref().map(Value::to_string);
                let asked = id.and_then(|id| self.0[1 - sender].remove(&id));
                return asked.or(own.cloned().map(Place::Session)).unwrap_or(latest);
            }
            (Some("initialize" | "authenticate" | "logout"), _) if sender == 0 => Place::Every,
            (Some("session/new"), _) if sender == 0 => Place::Next,
            (_, Some(session)) => Place::Session(session.clone()),
            // An agent may speak of a session before it has named it (BUG-14).
            _ if message.session().is_some() && self.0[0].values().any(|it| *it == Place::Next) => {
                Place::Next
            }
            _ => latest,
        };
        self.0[sender].extend(message.request().map(|id| (id, place.clone())));
        place
    }

    /// Whether the client still waits for the answer to this request.
    pub fn is_open(&self, request: &str) -> bool {
        self.0[0].contains_key(request)
    }
}
