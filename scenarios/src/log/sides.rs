//! Works out who sent a message: from its method, its id, its shape, and the markers that those have explained.

use foldhash::HashMap;

use super::prefix::Marker;
use super::{Body, Entry, Message, methods};
use crate::step::{INITIALIZE, PROMPT};
use crate::transcript::Side;

const SIDES: [Side; 2] = [Side::Client, Side::Agent];

/// A one-sided log never closes a request, and prose makes markers without end.
const MOST_REMEMBERED: usize = 4096;

#[derive(Default)]
pub struct Sides {
    peers: [Peer; 2],
    /// `None` for a marker that both sides' messages have had.
    markers: HashMap<Marker, Option<Side>>,
    is_in_turn: bool,
}

#[derive(Default)]
struct Peer {
    open: HashMap<String, Open>,
    next_id: Option<i64>,
    has_spoken: bool,
    /// The format itself has named it as a sender.
    is_named: bool,
    /// It has answered a request that is not in the log.
    has_orphans: bool,
}

struct Open {
    method: String,
    marker: Marker,
    line: usize,
    is_side_certain: bool,
}

pub fn other(side: Side) -> Side {
    if side == Side::Client { Side::Agent } else { Side::Client }
}

impl Sides {
    /// Gives an entry its side. Returns whether it belongs to the conversation.
    pub fn place(&mut self, entry: &mut Entry, marker: Marker) -> bool {
        let Body::Message(message) = &entry.body else {
            entry.is_side_certain |= self.is_agents(marker);
            return entry.is_side_certain;
        };
        let is_stated = entry.is_side_certain;
        if !is_stated {
            (entry.from, entry.is_side_certain) = match message.method() {
                Some(method) => self.caller(method, message.id(), marker),
                None => self.answerer(message, marker),
            };
        }
        let (from, id) = (entry.from, message.id());
        let is_foreign = |method: &str| !is_stated && methods::is_foreign(method);
        let belongs = match (message.method(), id) {
            (Some(method), None) => !is_foreign(method),
            (Some(method), Some(id)) => {
                let (line, is_side_certain) = (entry.line, entry.is_side_certain);
                self.opened(
                    from,
                    id,
                    Open { method: method.into(), marker, line, is_side_certain },
                );
                !is_foreign(method)
            }
            (None, id) => {
                let asker = &mut self.peers[other(from) as usize];
                let request = id.and_then(|id| asker.open.remove(id));
                // The asker's next id, answered before it was asked, means that a line is missing.
                let is_next =
                    asker.next_id.is_some() && asker.next_id == id.and_then(|id| id.parse().ok());
                entry.follows_gap |= request.is_none() && is_next && !is_stated;
                self.peers[from as usize].has_orphans |= request.is_none();
                let method =
                    request.as_ref().map(|open| &*open.method).or_else(|| message.answers());
                self.is_in_turn &= method != Some(PROMPT);
                !method.is_some_and(is_foreign)
            }
        };
        self.peers[from as usize].has_spoken |= belongs;
        self.peers[from as usize].is_named |= is_stated;
        if belongs && entry.is_side_certain && !is_stated && self.markers.len() < MOST_REMEMBERED {
            let known = self.markers.entry(marker).or_insert(Some(from));
            *known = known.filter(|known| *known == from);
        }
        belongs
    }

    fn opened(&mut self, from: Side, id: &str, open: Open) {
        if open.method == INITIALIZE {
            self.peers.iter_mut().for_each(|peer| peer.open.clear());
            self.peers[Side::Agent as usize].next_id = None;
        }
        self.is_in_turn |= open.method == PROMPT;
        let peer = &mut self.peers[from as usize];
        if peer.open.len() >= MOST_REMEMBERED {
            peer.open.clear();
        }
        peer.next_id = id.parse::<i64>().ok().map(|id| id.saturating_add(1));
        peer.open.insert(id.to_owned(), open);
    }

    /// The id of a side's latest open request for a method.
    pub fn open_id(&self, from: Side, method: &str) -> Option<&str> {
        let open = self.peers[from as usize].open.iter().filter(|(_, open)| open.method == method);
        open.max_by_key(|(_, open)| open.line).map(|(id, _)| &**id)
    }

    /// A marker counts once each side has shown one of its own.
    fn marked(&self, marker: Marker) -> Option<Side> {
        let side = (*self.markers.get(&marker).filter(|_| marker != Marker::NONE)?)?;
        let is_others = |known: &Option<Side>| *known == Some(other(side));
        (self.peers[other(side) as usize].is_named || self.markers.values().any(is_others))
            .then_some(side)
    }

    /// An agent's banner comes before any of its messages, so a marker that is not the client's will do.
    fn is_agents(&self, marker: Marker) -> bool {
        let mut clients = self.markers.iter().filter(|(_, side)| **side == Some(Side::Client));
        match self.markers.get(&marker) {
            Some(side) => *side == Some(Side::Agent),
            None => {
                !self.peers[Side::Agent as usize].has_spoken
                    && clients.any(|(it, _)| *it != Marker::NONE)
            }
        }
    }

    /// The side whose messages are the only ones in the log, as from `tee`.
    fn only_side(&self) -> Option<Side> {
        SIDES.into_iter().find(|&side| {
            let peer = &self.peers[side as usize];
            !self.peers[other(side) as usize].has_spoken
                && (peer.has_orphans || side == Side::Client && peer.open.len() > 1)
        })
    }

    /// The side, and whether it is certain.
    fn caller(&self, method: &str, id: Option<&str>, marker: Marker) -> (Side, bool) {
        if let Some(side) = methods::sender(method).or_else(|| self.marked(marker)) {
            return (side, true);
        }
        let number = id.and_then(|id| id.parse().ok());
        let counts_to_it =
            |side: Side| number.is_some() && self.peers[side as usize].next_id == number;
        let guess = match (counts_to_it(Side::Client), counts_to_it(Side::Agent)) {
            (true, false) if !self.is_in_turn => Side::Client,
            (false, true) => Side::Agent,
            _ if self.is_in_turn
                || id.is_none()
                || !self.peers[Side::Client as usize].has_spoken =>
            {
                Side::Agent
            }
            (false, false)
                if number.is_some() && self.peers[Side::Client as usize].next_id.is_some() =>
            {
                Side::Agent
            }
            _ => Side::Client,
        };
        (self.only_side().unwrap_or(guess), false)
    }

    fn answerer(&self, message: &Message, marker: Marker) -> (Side, bool) {
        let request = |side: Side| Some((side, self.peers[side as usize].open.get(message.id()?)?));
        let requests = SIDES.map(request);
        let later = requests.iter().flatten().max_by_key(|(_, open)| open.line);
        let by_id = later.map(|(asker, open)| (other(*asker), open.is_side_certain));
        let is_only_request = requests.iter().flatten().count() == 1;
        // An extension's result may have any shape.
        let is_extension = later.is_some_and(|(_, open)| methods::sender(&open.method).is_none());
        let by_shape = message.answers().filter(|method| {
            !is_extension || matches!(*method, INITIALIZE | PROMPT) || self.only_side().is_some()
        });
        let by_marker = self.marked(marker).filter(|_| {
            !is_only_request
                || later.is_some_and(|(_, open)| open.marker == marker || !open.is_side_certain)
        });
        let certain = by_shape.and_then(methods::sender).map(other).or(by_marker);
        let guess = self.only_side().map(|side| (side, false));
        certain.map(|side| (side, true)).or(guess).or(by_id).unwrap_or((Side::Agent, false))
    }
}
