//! The mock's pipes: lines in, batched lines out, and a record of both.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use serde_json::Value;
use understudy_scenarios::transcript::{self, Flaw, Header, MAX_LINE_BYTES, Side};

use crate::{Note, Watcher};

const BATCH_BYTES: usize = 64 << 10;

/// Long enough for a waiting reader to get the first piece of a split line by itself.
const SPLIT_GAP: Duration = Duration::from_millis(10);

/// Where the mock reads and writes.
pub struct Streams<'a> {
    pub input: Box<dyn Read + Send>,
    pub output: Box<dyn Write + 'a>,
    /// Gets the transcript.
    pub transcript: Option<Box<dyn Write + 'a>>,
    /// Gets the transcript's entries with [`Note`]s between them.
    pub evidence: Option<Box<dyn Write + 'a>>,
    pub watcher: Option<&'a mut dyn Watcher>,
}

impl<'a> Streams<'a> {
    pub fn new(input: impl Read + Send + 'static, output: impl Write + 'a) -> Self {
        Self {
            input: Box::new(input),
            output: Box::new(output),
            transcript: None,
            evidence: None,
            watcher: None,
        }
    }
}

/// Ends the play from another thread.
#[derive(Clone)]
pub struct Interrupter(Sender<Input>);

impl Interrupter {
    pub fn signal(&self, signal: i32) {
        let _ = self.0.send(Input::Signal(signal));
    }

    /// Ends a wait for the client with nothing received.
    #[cfg(feature = "model")]
    pub(crate) fn wake(&self) {
        let _ = self.0.send(Input::Wake);
    }
}

enum Input {
    Line(Vec<u8>),
    Closed,
    Signal(i32),
    #[cfg(feature = "model")]
    Wake,
}

pub enum Received {
    /// A line, or null if it is not JSON.
    Message(Value),
    Closed,
    Signal(i32),
    Nothing,
}

pub struct Wire<'a> {
    /// The input, until a thread takes it over. The first line is answered sooner without one.
    unread: Option<BufReader<Box<dyn Read + Send>>>,
    has_read: bool,
    pub on_listening: Option<Box<dyn FnOnce(Interrupter)>>,
    inputs: Receiver<Input>,
    sender: Sender<Input>,
    output: Option<Box<dyn Write + 'a>>,
    unsent: Vec<u8>,
    /// The start of a line that raw steps have not ended yet.
    partial: Vec<u8>,
    transcript: Option<Box<dyn Write + 'a>>,
    /// Entries wait here until the header is known.
    before_header: Option<Vec<u8>>,
    evidence: Option<Box<dyn Write + 'a>>,
    entries: Vec<u8>,
    started: Instant,
    /// The next line with this text is written in two pieces.
    pub split: Option<String>,
    /// While set, messages are collected here and not sent.
    pub rehearsal: Option<Vec<Vec<u8>>>,
    pub transcript_error: Option<io::Error>,
}

impl<'a> Wire<'a> {
    pub fn new(streams: Streams<'a>) -> Self {
        let (sender, inputs) = mpsc::channel();
        Self {
            unread: Some(BufReader::with_capacity(BATCH_BYTES, streams.input)),
            has_read: false,
            on_listening: None,
            inputs,
            sender,
            output: Some(streams.output),
            unsent: Vec::new(),
            partial: Vec::new(),
            transcript: streams.transcript,
            before_header: Some(Vec::new()),
            evidence: streams.evidence,
            entries: Vec::new(),
            started: Instant::now(),
            split: None,
            rehearsal: None,
            transcript_error: None,
        }
    }

    pub fn interrupter(&mut self) -> Interrupter {
        self.listen();
        Interrupter(self.sender.clone())
    }

    /// From now on lines and interruptions arrive whatever the mock is doing.
    pub fn listen(&mut self) {
        if let Some(tell) = self.on_listening.take() {
            tell(Interrupter(self.sender.clone()));
        }
        let Some(mut unread) = self.unread.take() else { return };
        let lines = self.sender.clone();
        std::thread::spawn(move || {
            loop {
                let input = read_line(&mut unread);
                let is_last = matches!(input, Input::Closed);
                if lines.send(input).is_err() || is_last {
                    break;
                }
            }
        });
    }

    /// Takes a line that has already arrived.
    pub fn poll(&mut self) -> Received {
        let input = self.inputs.try_recv().ok();
        self.take(input)
    }

    /// Sends what is due and waits for a line.
    pub fn receive(&mut self, deadline: Option<Instant>) -> Received {
        self.flush();
        if deadline.is_none()
            && !std::mem::replace(&mut self.has_read, true)
            && let Some(unread) = &mut self.unread
        {
            let input = read_line(unread);
            self.unread.take_if(|_| matches!(input, Input::Closed));
            return self.take(Some(input));
        }
        self.listen();
        let input = match deadline {
            Some(deadline) => {
                self.inputs.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()
            }
            None => self.inputs.recv().ok(),
        };
        self.take(input)
    }

    fn take(&mut self, input: Option<Input>) -> Received {
        match input {
            None => Received::Nothing,
            #[cfg(feature = "model")]
            Some(Input::Wake) => Received::Nothing,
            Some(Input::Closed) => Received::Closed,
            Some(Input::Signal(signal)) => Received::Signal(signal),
            Some(Input::Line(line)) => {
                let flaw = (!line.ends_with(b"\n")).then_some(Flaw::Unterminated);
                self.record_line(Side::Client, line.strip_suffix(b"\n").unwrap_or(&line), flaw);
                // A client that never pauses would otherwise never be heard of.
                if self.entries.len() >= BATCH_BYTES {
                    self.flush_entries();
                }
                Received::Message(
                    serde_json::from_str(&String::from_utf8_lossy(&line)).unwrap_or_default(),
                )
            }
        }
    }

    /// Sends one message, given as JSON without a line end.
    pub fn send(&mut self, json: &[u8]) {
        if let Some(rehearsal) = &mut self.rehearsal {
            return rehearsal.push(json.to_vec());
        }
        if !self.partial.is_empty() || self.split.is_some() {
            return self.send_raw(&[json, b"\n"].concat());
        }
        if self.is_recording() {
            let ms = self.ms();
            transcript::write_message(&mut self.entries, ms, Side::Agent, json);
        }
        self.unsent.extend_from_slice(json);
        self.unsent.push(b'\n');
        if self.unsent.len() >= BATCH_BYTES {
            self.flush();
        }
    }

    pub fn send_raw(&mut self, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.partial.extend_from_slice(piece);
            if piece.ends_with(b"\n") {
                let line = std::mem::take(&mut self.partial);
                self.record_line(Side::Agent, &line[..line.len() - 1], None);
            }
        }
        let cut = self.split.as_ref().and_then(|text| memchr::memmem::find(bytes, text.as_bytes()));
        let (first, second) = bytes.split_at(cut.map_or(0, |at| (at + 1).min(bytes.len())));
        if cut.is_some() {
            self.split = None;
            self.unsent.extend_from_slice(first);
            self.flush();
            std::thread::sleep(SPLIT_GAP);
        }
        self.unsent.extend_from_slice(second);
        if self.unsent.len() >= BATCH_BYTES {
            self.flush();
        }
    }

    pub fn unfinished_line(&self) -> &[u8] {
        &self.partial
    }

    pub fn send_stderr(&mut self, text: &str) {
        self.flush();
        text.lines().for_each(|line| self.record_line(Side::Stderr, line.as_bytes(), None));
        let _ = io::stderr()
            .write_all(format!("{}\n", text.strip_suffix('\n').unwrap_or(text)).as_bytes());
    }

    pub fn close_output(&mut self) {
        self.flush();
        self.output = None;
    }

    pub fn is_output_closed(&self) -> bool {
        self.output.is_none()
    }

    pub fn note(&mut self, note: &Note) {
        if self.evidence.is_some() {
            // A note is only for the evidence, so what the transcript shares goes first.
            if self.transcript.is_some() {
                self.flush_entries();
            }
            let _ = serde_json::to_writer(&mut self.entries, note);
            self.entries.push(b'\n');
            if self.transcript.is_some() {
                write_or_drop(&mut self.evidence, &std::mem::take(&mut self.entries));
            }
        }
    }

    pub fn write_header(&mut self, header: impl FnOnce() -> Header) {
        if let Some(earlier) = self.before_header.take().filter(|_| self.transcript.is_some()) {
            let header = serde_json::to_vec(&header()).unwrap_or_default();
            let error =
                write_or_drop(&mut self.transcript, &[&header, &b"\n"[..], &earlier].concat());
            self.transcript_error = error;
        }
    }

    pub fn record_exit(&mut self, code: i32) {
        if !self.partial.is_empty() {
            let line = std::mem::take(&mut self.partial);
            self.record_line(Side::Agent, &line, Some(Flaw::Unterminated));
        }
        let ms = self.ms();
        transcript::write_exit(&mut self.entries, ms, code);
        self.flush();
    }

    /// The record goes first, so that it is whole even if the client kills the mock on reading its last line.
    pub fn flush(&mut self) {
        self.flush_entries();
        write_or_drop(&mut self.output, &self.unsent);
        self.unsent.clear();
    }

    /// Notes alone wait for the next flush, so a run of cues arrives whole even if the first gets the mock killed.
    pub fn flush_output(&mut self) {
        if !self.unsent.is_empty() {
            self.flush();
        }
    }

    fn flush_entries(&mut self) {
        write_or_drop(&mut self.evidence, &self.entries);
        match &mut self.before_header {
            Some(waiting) if self.transcript.is_some() => waiting.extend_from_slice(&self.entries),
            _ => {
                let error = write_or_drop(&mut self.transcript, &self.entries);
                self.transcript_error = self.transcript_error.take().or(error);
            }
        }
        self.entries.clear();
    }

    fn record_line(&mut self, from: Side, line: &[u8], flaw: Option<Flaw>) {
        if self.is_recording() {
            let ms = self.ms();
            transcript::write_line(&mut self.entries, ms, from, line, flaw);
        }
    }

    fn is_recording(&self) -> bool {
        self.transcript.is_some() || self.evidence.is_some()
    }

    fn ms(&self) -> u64 {
        self.started.elapsed().as_millis() as u64
    }
}

/// A stream that fails once is given up: its reader has gone.
fn write_or_drop(stream: &mut Option<Box<dyn Write + '_>>, bytes: &[u8]) -> Option<io::Error> {
    let out = stream.as_mut().filter(|_| !bytes.is_empty())?;
    let error = out.write_all(bytes).and_then(|()| out.flush()).err()?;
    *stream = None;
    Some(error)
}

fn read_line(input: &mut impl BufRead) -> Input {
    let mut line = Vec::new();
    match input.take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line).unwrap_or_default() {
        0 => Input::Closed,
        MAX_LINE_BYTES => {
            eprintln!(
                "understudy: the client sent a line of over {} MiB; not reading on",
                MAX_LINE_BYTES >> 20
            );
            Input::Closed
        }
        _ => Input::Line(line),
    }
}
