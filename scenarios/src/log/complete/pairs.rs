//! Pairs each response with its request.

use foldhash::HashMap;

use super::method_of;
use crate::log::Entry;
use crate::log::sides::other;
use crate::step::{INITIALIZE, NEW_SESSION, PROMPT};
use crate::transcript::Side;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Request {
        is_answered: bool,
    },
    Answer,
    /// A response to a request that is not in the log.
    Orphan,
    Other,
}

pub fn roles(entries: &[Entry]) -> Vec<Role> {
    let mut roles = vec![Role::Other; entries.len()];
    let mut open = HashMap::default();
    for (at, entry) in entries.iter().enumerate() {
        let Some(id) = entry.message().and_then(|it| it.id()).filter(|id| *id != "null") else {
            continue;
        };
        if method_of(entry) == Some(INITIALIZE) {
            open.clear();
        }
        roles[at] = if method_of(entry).is_some() {
            open.insert((entry.from as u8, id), at);
            Role::Request { is_answered: false }
        } else if let Some(request) = open.remove(&(other(entry.from) as u8, id)) {
            roles[request] = Role::Request { is_answered: true };
            Role::Answer
        } else {
            Role::Orphan
        };
    }
    roles
}

/// The entries that can end a search for a turn's end, each counted from the log's end, the first one last.
pub fn landmarks(entries: &[Entry], roles: &[Role]) -> Vec<usize> {
    let is_landmark = |(entry, role): (&Entry, &Role)| match entry.from {
        Side::Agent => *role == Role::Orphan,
        _ => matches!(method_of(entry), Some(PROMPT | INITIALIZE)),
    };
    let backwards = entries.iter().zip(roles).rev().map(is_landmark);
    (1..).zip(backwards).filter_map(|(left, is_landmark)| is_landmark.then_some(left)).collect()
}

/// Whether a request or a response must have been left out: a client waits for its handshake and its session.
pub fn shows_loss(entries: &[Entry], roles: &[Role]) -> bool {
    entries.iter().zip(roles).any(|(entry, role)| match role {
        Role::Request { is_answered: false } => {
            matches!(method_of(entry), Some(INITIALIZE | NEW_SESSION))
        }
        _ => *role == Role::Orphan,
    })
}
