//! Turns what crosses the wire, and the events that the core makes of it, into a journal's lines.

use std::borrow::Cow;
use std::collections::HashMap;
use std::mem;
use std::process::ExitStatus;
use std::time::{Instant, SystemTime};

use serde::de::IgnoredAny;
use serde_json::json;
use understudy_client_core::{
    Event, Journal, Opened, PastTurn, ProviderId, SessionId, Settings, TerminalId, Text, TurnId,
};
use understudy_platform::signal;

use super::format::{self, MAX_LINE, Note, Run, Stream};
use super::outlets::{Outlets, Target};
use super::route::{Envelope, Place};
use super::secrets::{self, Secrets};
use super::sink::Kind;
use super::split::{Chunk, Undecided};
use super::{Error, Store, faults, history};

/// Chunks of one message that come without a pause make one event of up to this much text. The
/// index keeps as much of a reply.
const MAX_TEXT: usize = 64 << 10;

/// How much of a terminal's output is kept as events. What the agent was given is on the wire.
const MAX_TERMINAL_OUTPUT: usize = 1 << 20;

pub struct Recorder {
    outlets: Outlets,
    secrets: Secrets,
    undecided: Undecided,
    started: Instant,
    /// The time of the lines that are being recorded.
    ms: u64,
    /// The unfinished line of each stream.
    partial: [Vec<u8>; 3],
    line: Vec<u8>,
    /// Chunks whose event is not written yet, and how many they are.
    text: Option<(Text, usize)>,
    /// How many files each running turn has changed.
    running: HashMap<TurnId, usize>,
    terminal_output: HashMap<TerminalId, usize>,
}

impl Recorder {
    /// `None` if the settings ask for no journal.
    pub fn open(settings: &Settings) -> Result<Option<Self>, Error> {
        let target = match &settings.journal {
            Some(Journal::Enabled(false)) => return Ok(None),
            Some(Journal::File(path)) => Target::file(path.as_ref())?,
            _ => Target::Store(Store::of_user()?),
        };
        let run = Run {
            started: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64,
            client: env!("CARGO_PKG_VERSION").into(),
            ..Run::default()
        };
        let (secrets, partial, line, running, terminal_output) = Default::default();
        let (outlets, started) = (Outlets::new(target, run), Instant::now());
        let mut recorder = Self {
            outlets,
            secrets,
            undecided: Undecided::default(),
            started,
            ms: 0,
            partial,
            line,
            text: None,
            running,
            terminal_output,
        };
        recorder.follow(settings);
        Ok(Some(recorder))
    }

    /// Takes the settings that an agent is launched with.
    pub fn follow(&mut self, settings: &Settings) {
        self.secrets.add(settings);
        let run = &mut self.outlets.run;
        run.cwd.clone_from(&settings.cwd);
        if run.agent.is_empty() {
            run.agent.extend(
                settings
                    .agent
                    .first()
                    .and_then(|program| program.rsplit(std::path::is_separator).next()),
            );
        }
    }

    /// Reads the clock, for all that is recorded until the next call.
    pub fn tick(&mut self) {
        self.ms = self.started.elapsed().as_millis() as u64;
    }

    pub fn has_warning(&self) -> bool {
        !self.outlets.warnings.is_empty()
    }

    pub fn take_warning(&mut self) -> Option<String> {
        self.outlets.warnings.pop_front()
    }

    /// Takes a line or a part of one, and the events that it gave rise to.
    pub fn record(&mut self, stream: Stream, piece: &[u8], events: &mut [Event]) {
        let partial = &mut self.partial[stream as usize];
        match piece.strip_suffix(b"\n") {
            Some(line) if partial.is_empty() => self.wire_line(stream, line, events),
            end => {
                partial.extend_from_slice(end.unwrap_or(piece));
                if end.is_some() || partial.len() > MAX_LINE {
                    self.end_line(stream, events);
                } else {
                    self.note(events);
                }
            }
        }
    }

    /// Takes what a stream has written since its last line end for a line.
    pub fn end_line(&mut self, stream: Stream, events: &mut [Event]) {
        match mem::take(&mut self.partial[stream as usize]) {
            line if line.is_empty() => self.note(events),
            line => self.wire_line(stream, &line, events),
        }
    }

    /// Takes events that no line of the wire gave rise to.
    pub fn note(&mut self, events: &mut [Event]) {
        if !events.is_empty() {
            self.release_chunks();
        }
        self.events(events, None);
    }

    pub fn record_exit(&mut self, status: Option<ExitStatus>, events: &mut [Event]) {
        self.end_line(Stream::Agent, &mut []);
        self.end_line(Stream::Stderr, &mut []);
        self.release_chunks();
        self.write_text();
        if let Some(exit) = status.and_then(|it| signal::of(it).map(|signal| -signal).or(it.code()))
        {
            self.line.clear();
            format::start_wire_line(&mut self.line, self.ms, Stream::Agent);
            self.line.extend_from_slice(format!(r#""exit":{exit}}}"#).as_bytes());
            self.outlets.put(&Place::Every, Kind::Wire, &self.line, None);
        }
        self.note(events);
        self.outlets.disconnected();
    }

    pub fn flush(&mut self) {
        self.write_text();
        self.outlets.flush();
        self.line.clear();
        self.line.shrink_to(MAX_TEXT);
    }

    /// The earlier turns of a session. If they cannot all be had, a warning says why.
    pub fn history(&mut self, session: &SessionId) -> Vec<PastTurn> {
        self.flush();
        let (turns, warning) = history::read(&self.outlets.journal_of(Some(session)), session);
        self.outlets.warnings.extend(warning);
        turns
    }

    fn wire_line(&mut self, stream: Stream, bytes: &[u8], events: &mut [Event]) {
        match (stream, &*events) {
            (Stream::Agent, [Event::Text(text)])
                if !self.undecided.is_empty() || self.secrets.start_at_end_of(&text.text) > 0 =>
            {
                let chunk = Chunk { ms: self.ms, line: bytes.into(), text: text.clone() };
                let safe = self.undecided.take(chunk, &self.secrets);
                return self.write_chunks(safe);
            }
            // It keeps no order with stdout anyway.
            (Stream::Stderr, _) => {}
            _ => self.release_chunks(),
        }
        self.write_line(stream, bytes, events);
    }

    fn release_chunks(&mut self) {
        let chunks = self.undecided.release();
        self.write_chunks(chunks);
    }

    fn write_chunks(&mut self, chunks: Vec<Chunk>) {
        for Chunk { ms, line, text } in chunks {
            let now = mem::replace(&mut self.ms, ms);
            self.write_line(Stream::Agent, &line, &mut [Event::Text(text)]);
            self.ms = now;
        }
    }

    fn write_line(&mut self, stream: Stream, bytes: &[u8], events: &mut [Event]) {
        let text = str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::from);
        let text = self.secrets.remove(text, stream);
        let json = Some(text.trim_ascii())
            .filter(|json| stream != Stream::Stderr && json.starts_with(['{', '[']));
        // Chunks are nearly all of a journal. The core has just parsed this one, so it is JSON.
        if let ([Event::Text(chunk)], Cow::Borrowed(_)) = (&*events, &text)
            && let Some(json) = json.filter(|json| json.ends_with('}'))
        {
            return self.chunk(json, chunk);
        }
        self.write_text();
        let envelope = json.and_then(|json| {
            let odd = || serde_json::from_str(json).ok().map(|IgnoredAny| Envelope::default());
            serde_json::from_str(json).ok().or_else(odd)
        });
        match json.filter(|_| envelope.is_some()) {
            Some(json) => self.spell(stream, "msg", json),
            None => self.spell(
                stream,
                "text",
                &json!(secrets::without_sign_in_links(&text)).to_string(),
            ),
        }
        let envelope = envelope.unwrap_or_default();
        let place = self.place(stream, &envelope, events);
        let request = envelope.request().filter(|_| stream == Stream::Client);
        self.outlets.put(&place, Kind::Wire, &self.line, request);
        self.events(events, Some(&place));
    }

    fn spell(&mut self, stream: Stream, key: &str, json: &str) {
        self.line.clear();
        format::start_wire_line(&mut self.line, self.ms, stream);
        for part in ["\"", key, "\":", json, "}"] {
            self.line.extend_from_slice(part.as_bytes());
        }
    }

    fn place(&mut self, stream: Stream, envelope: &Envelope, events: &[Event]) -> Place {
        if let Some(session) = envelope.reopens().filter(|_| stream == Stream::Client) {
            self.outlets.open(session);
            if envelope.is_load() {
                let note = Note { loading: Some(session.clone()), ..Note::at(self.ms) };
                self.write_note(&Place::Session(session.clone()), Kind::Index, &note);
            }
        }
        let mut named =
            envelope.session().into_iter().chain(events.iter().filter_map(Event::session));
        let (own, latest) = (named.find(|it| self.outlets.is_open(it)), self.outlets.latest());
        self.outlets.router.place(stream, envelope, own, latest)
    }

    fn chunk(&mut self, json: &str, chunk: &Text) {
        match &mut self.text {
            Some((text, count))
                if (text.message, text.hidden) == (chunk.message, chunk.hidden)
                    && text.text.len() < MAX_TEXT =>
            {
                text.text.push_str(&chunk.text);
                *count += 1;
            }
            _ => {
                self.write_text();
                self.text = Some((chunk.clone(), 1));
            }
        }
        self.spell(Stream::Agent, "msg", json);
        self.outlets.put(&Place::Session(chunk.session.clone()), Kind::Wire, &self.line, None);
    }

    fn write_text(&mut self) {
        if let Some((text, wire)) = self.text.take() {
            let (place, event) = (Place::Session(text.session.clone()), Event::Text(text));
            let note = Note { wire, event: Some(&event), ..Note::at(self.ms) };
            self.write_note(&place, Kind::Event, &note);
        }
    }

    /// `cause` is where the line went that gave rise to them.
    fn events(&mut self, events: &mut [Event], cause: Option<&Place>) {
        // The history of a resumed session comes out of the journal, and does not go in again.
        let is_resumed =
            |it: &Event| matches!(it, Event::SessionOpened { how: Opened::Resumed, .. });
        let resumed_at = events.iter().rposition(is_resumed).unwrap_or(0);
        let (mut is_retold, mut ends_turn) = (false, false);
        for (at, event) in events.iter_mut().enumerate() {
            is_retold |=
                at < resumed_at && matches!(event, Event::TurnStarted { loaded: true, .. });
            is_retold &= !is_resumed(event);
            if !is_retold && self.is_worth_keeping(event) {
                ends_turn |= matches!(event, Event::TurnEnded(_));
                self.write_text();
                self.event(event, cause);
            }
        }
        // Before anybody hears of its end, a turn is safe from the death of this process.
        if ends_turn {
            self.flush();
        }
    }

    fn is_worth_keeping(&mut self, event: &Event) -> bool {
        match event {
            Event::Completions { .. } | Event::Done { error: None, .. } => false,
            Event::Terminal { id, exit: Some(_), .. } => {
                self.terminal_output.remove(id);
                true
            }
            Event::Terminal { id, output, .. } => {
                let kept = self.terminal_output.entry(id.clone()).or_default();
                mem::replace(kept, *kept + output.as_ref().map_or(0, String::len))
                    < MAX_TERMINAL_OUTPUT
            }
            _ => true,
        }
    }

    fn event(&mut self, event: &mut Event, cause: Option<&Place>) {
        if let Event::Connected { agent, provider, .. } = event {
            let provider = json!(provider)
                .as_str()
                .map(String::from)
                .filter(|_| *provider != ProviderId::Generic);
            let run = &mut self.outlets.run;
            run.agent = provider.or(agent.name.clone()).unwrap_or(mem::take(&mut run.agent));
            run.version.clone_from(&agent.version);
            self.outlets.connected();
        } else if let Event::SessionOpened { session, .. } = event {
            self.outlets.open(session);
        }
        let (kind, changed) = self.index(event);
        let own = event.session().filter(|session| self.outlets.is_open(session));
        let place = match (own, cause) {
            (Some(session), _) => Place::Session(session.clone()),
            (None, Some(place @ Place::Session(_))) => place.clone(),
            (None, _) => self.outlets.latest(),
        };
        let is_caused = cause.is_some_and(|it| *it == place || !matches!(it, Place::Session(_)));
        // The whole reply is in the `text` events, and it can be many megabytes.
        let reply = match event {
            Event::TurnEnded(end) if end.reply.len() > MAX_TEXT => {
                let start = format!("{}…", &end.reply[..end.reply.floor_char_boundary(MAX_TEXT)]);
                Some(mem::replace(&mut end.reply, start))
            }
            _ => None,
        };
        let kept = secrets::without_sign_in_links_in(event);
        let note =
            Note { wire: is_caused.into(), changed, event: Some(&*kept), ..Note::at(self.ms) };
        self.write_note(&place, kind, &note);
        match (event, reply) {
            (Event::TurnEnded(end), Some(reply)) => end.reply = reply,
            (Event::SessionClosed { session }, _) => self.outlets.close(session),
            _ => {}
        }
    }

    /// Whether an event is part of the index, and for the end of a turn its count of changed files.
    fn index(&mut self, event: &Event) -> (Kind, usize) {
        let running = event.turn().and_then(|turn| self.running.get_mut(&turn));
        let is_index = match (event, running) {
            (Event::TurnEnded(end), _) => {
                return (Kind::Index, self.running.remove(&end.turn).unwrap_or(0));
            }
            (Event::TurnStarted { turn, .. }, _) => self.running.insert(*turn, 0).is_none(),
            (Event::Changes { changes, .. }, Some(changed)) => {
                *changed = format::count_files(changes);
                false
            }
            // They correct a turn that has ended.
            (Event::Changes { .. } | Event::Usage { turn: Some(_), .. }, None) => true,
            (Event::SessionOpened { .. }, _) => true,
            _ => faults::describe(event).is_some(),
        };
        (if is_index { Kind::Index } else { Kind::Event }, 0)
    }

    fn write_note(&mut self, place: &Place, kind: Kind, note: &Note<&Event>) {
        let fields = self.secrets.remove(note.fields().into(), Stream::Agent);
        self.outlets.put(place, kind, fields.as_bytes(), None);
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        self.record_exit(None, &mut []);
    }
}
