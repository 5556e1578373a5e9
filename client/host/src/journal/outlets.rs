//! The files that a client is writing, and the lines that wait for one.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use understudy_client_core::SessionId;

use super::Error;
use super::format::Run;
use super::route::{Place, Router};
use super::sink::{Kind, Sink};
use super::store::Store;

/// Past this, the lines that wait go into the file for no session.
const MAX_HELD: usize = 4 << 20;

/// Where the journal goes.
pub enum Target {
    /// A file for each session.
    Store(Store),
    /// One file for all. Its header names the agent, so lines wait until the handshake has done so.
    File { journal: PathBuf, sink: Sink, has_begun: bool },
}

struct Held {
    kind: Kind,
    line: Vec<u8>,
    /// It is part of the handshake, which every file starts with.
    lasts: bool,
    /// Its id, if it is a request of the client's.
    request: Option<String>,
}

pub struct Outlets {
    target: Target,
    /// For the files that open from now on.
    pub run: Run,
    pub router: Router,
    /// The open sessions, the one heard of last at the end.
    sessions: Vec<(SessionId, Sink)>,
    held: Vec<Held>,
    /// How many of the held bytes are in no file yet.
    unwritten: usize,
    pub warnings: VecDeque<String>,
}

impl Target {
    pub fn file(journal: &Path) -> Result<Self, Error> {
        Ok(Self::File { journal: journal.into(), sink: Sink::open(journal)?, has_begun: false })
    }
}

impl Outlets {
    pub fn new(target: Target, run: Run) -> Self {
        let mut warnings = VecDeque::new();
        if let Target::File { journal, sink, .. } = &target
            && *journal != sink.path
        {
            let (journal, part) = (journal.display(), sink.path.display());
            warnings.push_back(format!(
                "another client is writing the journal `{journal}`, so this run is kept in `{part}`"
            ));
        }
        let (router, sessions, held) = Default::default();
        Self { target, run, router, sessions, held, unwritten: 0, warnings }
    }

    /// The journal that has, or will have, a session's turns.
    pub fn journal_of(&self, session: Option<&SessionId>) -> PathBuf {
        match &self.target {
            Target::File { journal, .. } => journal.clone(),
            Target::Store(store) => {
                store.path(self.run.cwd.as_ref(), &self.run.agent, session.map(SessionId::as_str))
            }
        }
    }

    pub fn is_open(&self, session: &SessionId) -> bool {
        self.position(session).is_some()
    }

    fn position(&self, session: &SessionId) -> Option<usize> {
        self.sessions.iter().rposition(|(open, _)| open == session)
    }

    /// Where a line goes that is about no session in particular.
    pub fn latest(&self) -> Place {
        self.sessions.last().map_or(Place::Next, |(session, _)| Place::Session(session.clone()))
    }

    /// The handshake is over, so the agent's name is known.
    pub fn connected(&mut self) {
        if let Target::File { sink, has_begun: has_begun @ false, .. } = &mut self.target {
            *has_begun = true;
            sink.begin(&self.run);
            self.held.drain(..).for_each(|held| sink.push(held.kind, &held.line));
            self.unwritten = 0;
        }
    }

    pub fn open(&mut self, session: &SessionId) {
        if matches!(self.target, Target::Store(_)) && !self.is_open(session) {
            let sink = self.start_file(Some(session));
            self.sessions.push((session.clone(), sink));
        }
    }

    pub fn close(&mut self, session: &SessionId) {
        if let Some(at) = self.position(session) {
            self.warnings.extend(self.sessions.remove(at).1.flush().err());
        }
    }

    fn start_file(&mut self, session: Option<&SessionId>) -> Sink {
        let journal = self.journal_of(session);
        let mut sink = Sink::open(&journal).unwrap_or_else(|error| {
            self.warnings.push_back(format!("{error}; this run is not kept"));
            Sink::closed(journal)
        });
        sink.begin(&self.run);
        self.held.iter().for_each(|held| sink.push(held.kind, &held.line));
        let is_awaited =
            |held: &Held| held.request.as_ref().is_some_and(|id| self.router.is_open(id));
        self.held.retain(|held| held.lasts || is_awaited(held));
        self.unwritten = 0;
        sink
    }

    /// `request` is the id of a line that is a request of the client's.
    pub fn put(&mut self, place: &Place, kind: Kind, line: &[u8], request: Option<String>) {
        let at = match place {
            Place::Session(session) => self.position(session),
            _ => None,
        };
        let sink = match (&mut self.target, at) {
            (Target::File { sink, has_begun: true, .. }, _) => sink,
            (_, Some(at)) => {
                let last = self.sessions.len() - 1;
                self.sessions[at..].rotate_left(1);
                &mut self.sessions[last].1
            }
            (_, None) => return self.hold(*place == Place::Every, kind, line, request),
        };
        sink.push(kind, line);
        if sink.is_full() {
            self.warnings.extend(sink.flush().err());
        }
    }

    fn hold(&mut self, lasts: bool, kind: Kind, line: &[u8], request: Option<String>) {
        if lasts && !self.sessions.is_empty() {
            self.sessions.iter_mut().for_each(|(_, sink)| sink.push(kind, line));
        } else {
            self.unwritten += line.len();
        }
        self.held.push(Held { kind, line: line.into(), lasts, request });
        if self.unwritten > MAX_HELD {
            self.write_held();
        }
    }

    /// Keeps what no session has come to take, such as a handshake that failed.
    fn write_held(&mut self) {
        self.connected();
        if self.unwritten > 0 {
            let failure = self.start_file(None).flush().err();
            self.warnings.extend(failure);
        }
    }

    /// The agent is gone, and nothing of its conversation belongs in a file that opens later.
    pub fn disconnected(&mut self) {
        self.write_held();
        (self.held, self.router) = Default::default();
        self.flush();
    }

    pub fn flush(&mut self) {
        let file = match &mut self.target {
            Target::File { sink, .. } => Some(sink),
            Target::Store(_) => None,
        };
        let sinks = self.sessions.iter_mut().map(|(_, sink)| sink).chain(file);
        self.warnings.extend(sinks.filter_map(|sink| sink.flush().err()));
    }
}
