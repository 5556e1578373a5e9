//! A row for each turn, from the index alone (JOURNAL-2, JOURNAL-3).

use std::collections::HashMap;
use std::ops::Range;

use similar::{Algorithm, DiffOp};
use understudy_client_core::{Event, Failure, Opened, SessionId, TurnId, TurnStatus, Usage};

use super::format::{Note, count_files};

/// What a journal's index says about a turn.
#[derive(Clone, Debug)]
pub struct Turn {
    pub session: SessionId,
    pub prompt: String,
    /// The last shown agent message, or its first 64 KiB.
    pub reply: String,
    pub model: Option<String>,
    /// `None` while the turn runs, and for good if its client was killed.
    pub status: Option<TurnStatus>,
    pub stop: Option<String>,
    pub error: Option<Failure>,
    /// How many files its diffs name.
    pub changes: usize,
    /// Milliseconds since 1970. A turn that was loaded from the agent has no times.
    pub started: Option<u64>,
    pub milliseconds: Option<u64>,
    pub usage: Usage,
    pub derived: Option<Usage>,
    /// When it was written down.
    pub(super) recorded: u64,
    pub(super) extent: Extent,
}

/// Where a turn's lines are.
#[derive(Clone, Debug)]
pub struct Extent {
    pub part: usize,
    pub id: TurnId,
    /// From its first event to its last.
    pub span: Range<u64>,
    /// An agent can report on a turn as late as during the next, which ends here.
    pub until: u64,
}

/// Turns that come into the list together.
pub enum Batch {
    Live(Box<Turn>),
    /// What an agent has replayed of one session.
    Loaded(Vec<Turn>),
}

#[derive(Default)]
struct Load {
    turns: Vec<usize>,
    succeeded: bool,
}

/// Reads one run's lines of the index, oldest first.
pub struct RunIndex {
    part: usize,
    started: u64,
    /// Where the run ends in its file.
    end: u64,
    turns: Vec<Turn>,
    by_id: HashMap<TurnId, usize>,
    /// Each session's last turn that has ended.
    last: HashMap<SessionId, usize>,
    loads: Vec<Load>,
    /// Each session's last load.
    loading: HashMap<SessionId, usize>,
    /// When the agent gave out each id for a new session.
    pub created: Vec<(SessionId, u64)>,
}

impl RunIndex {
    pub fn new(part: usize, started: u64, end: u64) -> Self {
        let (turns, by_id, last, loads, loading, created) = Default::default();
        Self { part, started, end, turns, by_id, last, loads, loading, created }
    }

    pub fn take(&mut self, span: Range<u64>, note: Note) {
        let time = self.started.saturating_add(note.ms);
        if let Some(session) = note.loading {
            self.loading.insert(session, self.loads.len());
            self.loads.push(Load::default());
        }
        let Some(event) = note.event else { return };
        let load = event.session().and_then(|session| self.loading.get(session));
        let load = load.map(|&at| &mut self.loads[at]);
        match (event.turn().and_then(|id| self.by_id.get(&id).copied()), event) {
            (_, Event::SessionOpened { session, how: Opened::New }) => {
                self.created.push((session, time))
            }
            (_, Event::SessionOpened { how: Opened::Loaded, .. }) => {
                load.into_iter().for_each(|load| load.succeeded = true);
            }
            (_, Event::TurnStarted { session, turn: id, prompt, loaded }) => {
                load.filter(|_| loaded).into_iter().for_each(|it| it.turns.push(self.turns.len()));
                self.by_id.insert(id, self.turns.len());
                let extent =
                    Extent { part: self.part, id, span: span.start..self.end, until: self.end };
                self.turns.push(Turn::begun(session, prompt, time, !loaded, extent));
            }
            (Some(at), Event::TurnEnded(end)) => {
                if let Some(before) = self.last.insert(end.session, at) {
                    self.turns[before].extent.until = span.end;
                }
                let turn = &mut self.turns[at];
                (turn.reply, turn.model, turn.stop) = (end.reply, end.model, end.stop);
                (turn.status, turn.error, turn.changes) =
                    (Some(end.status), end.error, note.changed);
                (turn.usage, turn.derived) = (end.usage, end.derived);
                turn.milliseconds = turn.started.map(|started| time.saturating_sub(started));
                turn.extent.span.end = span.end;
            }
            (Some(at), Event::Usage { usage, derived, .. }) => {
                (self.turns[at].usage, self.turns[at].derived) = (*usage, derived.map(|it| *it));
            }
            (Some(at), Event::Changes { changes, .. }) => {
                let turn = &mut self.turns[at];
                turn.changes = count_files(&changes);
                turn.extent.until = turn.extent.until.max(span.end);
            }
            _ => {}
        }
    }

    /// Where all its turns are, even those that [`batches`](Self::batches) leaves out.
    pub fn spans(&self) -> impl Iterator<Item = Range<u64>> {
        self.turns.iter().map(|turn| turn.extent.span.clone())
    }

    /// Its turns, each batch with its time. What a load replayed before it failed is left out.
    pub fn batches(self) -> Vec<(u64, Batch)> {
        let mut turns: Vec<_> = self.turns.into_iter().map(Some).collect();
        let mut batches = Vec::new();
        for load in self.loads.into_iter().filter(|load| load.succeeded) {
            let loaded: Vec<_> = load.turns.iter().filter_map(|&at| turns[at].take()).collect();
            let first = loaded.first().map(|turn| (turn.recorded, turn.extent.span.start));
            batches.extend(first.map(|first| (first, Batch::Loaded(loaded))));
        }
        let live = turns.into_iter().flatten().filter(|turn| turn.started.is_some());
        batches
            .extend(live.map(|it| ((it.recorded, it.extent.span.start), Batch::Live(it.into()))));
        batches.sort_by_key(|((_, start), _)| *start);
        batches.into_iter().map(|((time, _), batch)| (time, batch)).collect()
    }
}

impl Turn {
    fn begun(session: SessionId, prompt: String, time: u64, is_live: bool, extent: Extent) -> Self {
        Self {
            session,
            prompt,
            reply: String::new(),
            model: None,
            status: None,
            stop: None,
            error: None,
            changes: 0,
            started: is_live.then_some(time),
            milliseconds: None,
            usage: Usage::default(),
            derived: None,
            recorded: time,
            extent,
        }
    }

    /// Whether a replayed turn is this one, though the agent has added to its prompt.
    fn is_retold_by(&self, replayed: &Self) -> bool {
        replayed.prompt.contains(self.prompt.trim())
            || (!self.reply.is_empty() && self.reply == replayed.reply)
    }
}

/// Adds the replayed turns that are not known yet, such as those of another client. A known turn
/// keeps its own row, which has its usage and times, even if the agent has forgotten it.
pub fn add_loaded(turns: &mut Vec<Turn>, loaded: Vec<Turn>) {
    let Some(session) = loaded.first().map(|turn| &turn.session) else { return };
    let known: Vec<_> = (0..turns.len()).filter(|&at| turns[at].session == *session).collect();
    let old: Vec<_> = known.iter().map(|&at| turns[at].prompt.trim()).collect();
    let new: Vec<_> = loaded.iter().map(|turn| turn.prompt.trim()).collect();
    // For each loaded turn that is news, the turn that it goes before.
    let mut places = vec![None; loaded.len()];
    for operation in similar::capture_diff_slices(Algorithm::Myers, &old, &new) {
        if matches!(operation, DiffOp::Insert { .. } | DiffOp::Replace { .. }) {
            let mut replaced = operation.old_range();
            let before = known.get(replaced.end).copied().unwrap_or(turns.len());
            for at in operation.new_range() {
                let twin = replaced.next().map(|old| &turns[known[old]]);
                places[at] =
                    (!twin.is_some_and(|it| it.is_retold_by(&loaded[at]))).then_some(before);
            }
        }
    }
    let news = places.into_iter().zip(loaded).filter_map(|(place, turn)| Some((place?, turn)));
    let mut all: Vec<_> = news.chain(turns.drain(..).enumerate()).collect();
    all.sort_by_key(|(place, _)| *place);
    turns.extend(all.into_iter().map(|(_, turn)| turn));
}
