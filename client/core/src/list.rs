//! The list of earlier sessions, page by page (SESS-13, SESS-14, CHAT-4).

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::context::ForAct;
use crate::json::Lenient;
use crate::rpc::{AUTH_REQUIRED, Pending};
use crate::{Client, Event, Failure, SessionInfo};

/// An agent could hand out new cursors for ever.
const MAX_PAGES: usize = 100;

pub(crate) struct Listing {
    act: ForAct,
    sessions: Vec<SessionInfo>,
    cursors: HashSet<String>,
}

impl Client {
    pub(crate) fn list(&mut self, act: ForAct) -> Result<(), Failure> {
        self.agent.require("sessionCapabilities.list")?;
        let listing = Listing { act, sessions: Vec::new(), cursors: HashSet::new() };
        self.request("session/list", json!({"cwd": self.cx.settings.cwd}), Pending::List(listing));
        Ok(())
    }

    pub(crate) fn page_listed(&mut self, mut listing: Listing, result: Result<Value, Failure>) {
        let page = match result {
            Ok(page) => page,
            Err(failure) => {
                if failure.code == Some(AUTH_REQUIRED) {
                    self.ask_for_login(failure.message.clone());
                }
                return self.cx.done(listing.act, Err(failure));
            }
        };
        listing.sessions.extend(page["sessions"].items().iter().filter_map(|entry| {
            Some(SessionInfo {
                id: entry["sessionId"].as_str()?.into(),
                title: entry.first_text(&["title", "sessionId"])?.into(),
                cwd: entry["cwd"].string(),
            })
        }));
        if let Some(cursor) = page["nextCursor"].as_str() {
            if listing.cursors.insert(cursor.into()) && listing.cursors.len() < MAX_PAGES {
                let params = json!({"cwd": self.cx.settings.cwd, "cursor": cursor});
                return self.request("session/list", params, Pending::List(listing));
            }
            self.cx.warn(None, "The agent's session list does not end, so it is cut short");
        }
        let mut seen = HashSet::new();
        listing.sessions.retain(|session| seen.insert(session.id.clone()));
        self.cx.emit(Event::Sessions { sessions: listing.sessions });
        self.cx.done(listing.act, Ok(()));
    }
}
