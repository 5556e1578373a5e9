//! A turn's events with the raw lines behind each, read when they are asked for (JOURNAL-3).

use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::mem;
use std::ops::Range;

use serde_json::Value;
use understudy_client_core::Event;
use understudy_platform::fs::FileExt;

use super::format::{EVENT, INDEX, Note, Stream};
use super::{Archive, Error, Turn};

/// Something that happened.
#[derive(Clone, Debug)]
pub struct Entry {
    pub subject: Subject,
    /// The lines of the wire that an event came from, or else the one line that this is.
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug)]
pub enum Subject {
    Event(Event),
    /// A line of the wire that gave rise to no event, as [`Archive::payload`] gives it.
    Wire(Stream, Value),
}

/// Where a line is in a journal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    part: usize,
    start: u64,
    length: usize,
}

/// A line that a scan has come to.
enum Found {
    Event(Box<Event>, Vec<Line>),
    Wire(Line),
}

impl Archive {
    /// What happened during a turn, and what the agent said of it later.
    pub fn entries(&self, turn: &Turn) -> Result<Vec<Entry>, Error> {
        self.resolve(self.scan_turn(turn)?)
    }

    /// The events of [`entries`](Self::entries) alone.
    pub fn events(&self, turn: &Turn) -> Result<Vec<Event>, Error> {
        Ok(events(self.scan_turn(turn)?))
    }

    /// What belongs to no turn: handshakes, settings, and what came between turns.
    pub fn entries_outside_turns(&self) -> Result<Vec<Entry>, Error> {
        let mut found = Vec::new();
        for (number, part) in self.parts.iter().enumerate() {
            let mut start = 0;
            for turn in part.turns.iter().cloned().chain(std::iter::once(part.length..part.length))
            {
                let keep = |_, event: Option<&Event>| event.is_none_or(|it| it.turn().is_none());
                found.extend(self.scan(number, start..turn.start.max(start), keep)?);
                start = turn.end.max(start);
            }
        }
        self.resolve(found)
    }

    /// The events in the last `bytes` of the journal's own file.
    pub(super) fn last_events(&self, bytes: u64) -> Result<Vec<Event>, Error> {
        let length = self.parts[0].length;
        Ok(events(self.scan(0, length.saturating_sub(bytes)..length, |_, event| event.is_some())?))
    }

    /// Who sent a line of the wire, and what: a message, a line of text, or `{"exit": STATUS}`.
    /// `None` if it is no line of the wire.
    pub fn payload(&self, line: &Line) -> Result<Option<(Stream, Value)>, Error> {
        let (part, mut bytes) = (&self.parts[line.part], vec![0; line.length]);
        part.file.read_exact_at(&mut bytes, line.start).map_err(Error::reading(&part.path))?;
        let Ok(Value::Object(mut fields)) = serde_json::from_slice(&bytes) else { return Ok(None) };
        let from = fields.shift_remove("from").and_then(|from| serde_json::from_value(from).ok());
        fields.shift_remove("ms");
        let content = fields.shift_remove("msg").or_else(|| fields.shift_remove("text"));
        Ok(from.map(|from| (from, content.unwrap_or(fields.into()))))
    }

    fn scan_turn(&self, turn: &Turn) -> Result<Vec<Found>, Error> {
        let (extent, session) = (&turn.extent, &turn.session);
        let range = extent.span.start..extent.until.max(extent.span.end);
        self.scan(extent.part, range, |start, event| match event.and_then(Event::turn) {
            Some(id) => id == extent.id,
            None => {
                start < extent.span.end
                    && event.and_then(Event::session).is_none_or(|it| it == session)
            }
        })
    }

    /// `keep` is given where each event or unexplained line of the wire starts.
    fn scan(
        &self,
        number: usize,
        range: Range<u64>,
        keep: impl Fn(u64, Option<&Event>) -> bool,
    ) -> Result<Vec<Found>, Error> {
        let part = &self.parts[number];
        let mut found = Vec::new();
        // Lines of the wire since the last event, and the last one before it.
        let (mut loose, mut previous) = (Vec::<Line>::new(), None);
        let unexplained =
            |lines: Vec<Line>| lines.into_iter().filter(|it| keep(it.start, None)).map(Found::Wire);
        let mut read = || -> io::Result<()> {
            (&part.file).seek(SeekFrom::Start(range.start))?;
            let mut input = BufReader::new((&part.file).take(range.end - range.start));
            let (mut bytes, mut start) = (Vec::new(), range.start);
            while input.read_until(b'\n', &mut bytes)? > 0 {
                if !bytes.starts_with(EVENT) && !bytes.starts_with(INDEX) {
                    let line = Line { part: number, start, length: bytes.len() };
                    loose.extend((!bytes.trim_ascii().is_empty()).then_some(line));
                } else if let Ok(Note::<Event> { event: Some(event), wire, .. }) =
                    serde_json::from_slice(&bytes)
                {
                    let last = loose.last().cloned();
                    let mut lines = loose.split_off(loose.len().saturating_sub(wire));
                    if last.is_some() {
                        previous = last;
                    } else if wire > 0 {
                        // One line can give rise to several events.
                        lines.extend(previous.clone());
                    }
                    found.extend(unexplained(mem::take(&mut loose)));
                    if keep(start, Some(&event)) {
                        found.push(Found::Event(event.into(), lines));
                    }
                }
                start += bytes.len() as u64;
                bytes.clear();
            }
            Ok(())
        };
        if !range.is_empty() {
            read().map_err(Error::reading(&part.path))?;
        }
        found.extend(unexplained(loose));
        Ok(found)
    }

    fn resolve(&self, found: Vec<Found>) -> Result<Vec<Entry>, Error> {
        let mut entries = Vec::new();
        for found in found {
            entries.extend(match found {
                Found::Event(event, lines) => {
                    Some(Entry { subject: Subject::Event(*event), lines })
                }
                Found::Wire(line) => (self.payload(&line)?).map(|(from, payload)| Entry {
                    subject: Subject::Wire(from, payload),
                    lines: vec![line],
                }),
            });
        }
        Ok(entries)
    }
}

fn events(found: Vec<Found>) -> Vec<Event> {
    let event = |found| if let Found::Event(event, _) = found { Some(*event) } else { None };
    found.into_iter().filter_map(event).collect()
}
