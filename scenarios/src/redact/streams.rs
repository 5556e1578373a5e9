//! Joins text that comes in pieces, since a secret may be split over them: a message's chunks, and lines of stderr.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use super::fields::{self, Field};
use super::secrets::Secrets;
use super::{Edit, edited};

/// How much of a stream is kept for the next call. A private key of 4096 bits fits.
const TAIL: usize = 4 << 10;

/// What a message says about the stream that it belongs to.
#[derive(Default)]
pub struct Membership<'a> {
    session: &'a str,
    update: &'a str,
    ends_messages: bool,
    /// The text of a chunk, or of a transcript's entry for a line that is not JSON.
    piece: Option<(Range<usize>, Cow<'a, str>)>,
    is_line: bool,
    is_plain_text: bool,
}

impl<'a> Membership<'a> {
    pub fn of_text(text: &'a str) -> Self {
        let piece = Some((0..text.len(), text.into()));
        Self { piece, is_line: true, is_plain_text: true, ..Self::default() }
    }

    /// Gives the taken text back if it is in no stream.
    pub fn take_unstreamed(&mut self) -> Option<(Range<usize>, Cow<'a, str>)> {
        let is_streamed = self.is_line || self.update.ends_with("_chunk");
        self.piece.take_if(|_| !is_streamed)
    }

    /// Looks at each field in turn, and takes the one that may be a piece of a stream.
    pub fn takes(&mut self, field: &Field<'a>) -> bool {
        match field.key {
            _ if field.is_key => {}
            "sessionId" => self.session = field.raw,
            "sessionUpdate" => self.update = field.raw,
            "stopReason" => self.ends_messages = true,
            // Antigravity's print mode.
            "event" => self.ends_messages = field.raw != "step_update",
            "text_delta" if self.piece.is_none() => {
                (self.update, self.piece) =
                    ("text_chunk", Some((field.span.clone(), field.text())));
                return true;
            }
            "text" if self.piece.is_none() && matches!(field.parent, "content" | "") => {
                self.is_line = field.parent.is_empty();
                self.piece = Some((field.span.clone(), field.text()));
                return true;
            }
            _ => {}
        }
        false
    }
}

struct Piece {
    item: usize,
    /// Where it stands in its item, and in its stream.
    span: Range<usize>,
    joined: Range<usize>,
    is_json: bool,
}

#[derive(Default)]
struct Stream {
    text: String,
    /// The length of what earlier calls have left in `text`.
    tail: usize,
    pieces: Vec<Piece>,
    /// The value of [`Streams::messages`] at its last piece.
    message: usize,
}

#[derive(Default)]
pub struct Streams {
    /// By session and kind of update.
    streams: BTreeMap<String, Stream>,
    /// Goes up at each turn's end and each tool call, after which a chunk starts a new message.
    messages: usize,
    /// The span that is in a stream, for each item that has one.
    spans: Vec<Option<Range<usize>>>,
    name: String,
}

impl Streams {
    pub fn add(&mut self, item: usize, of: Membership) {
        self.messages += usize::from(of.ends_messages || of.update == "tool_call");
        let Some((span, text)) = of.piece else { return };
        self.name.clear();
        if of.update.ends_with("_chunk") {
            self.name.extend([of.session, of.update]);
        }
        let stream = match self.streams.get_mut(&self.name) {
            Some(stream) => stream,
            None => self.streams.entry(self.name.clone()).or_default(),
        };
        if self.name.is_empty() || stream.message != self.messages {
            stream.text.push('\n');
        }
        stream.message = self.messages;
        let joined = stream.text.len()..stream.text.len() + text.len();
        stream.text.push_str(&text);
        self.spans.resize(item, None);
        self.spans.push(Some(span.clone()));
        stream.pieces.push(Piece { item, span, joined, is_json: !of.is_plain_text });
    }

    pub fn span_in(&self, item: usize) -> Option<Range<usize>> {
        self.spans.get(item)?.clone()
    }

    /// The streams that have grown.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.streams.values().filter(|stream| !stream.pieces.is_empty()).map(|stream| &*stream.text)
    }

    /// The edit for each item that needs one, in order, and whether a secret began in an earlier call.
    /// A secret's stand-in goes whole into the piece where it starts.
    pub fn replace(&self, secrets: &mut Secrets) -> (Vec<(usize, Edit)>, bool) {
        let (mut edits, mut has_missed) = (Vec::new(), false);
        for stream in self.streams.values().filter(|stream| !stream.pieces.is_empty()) {
            let found = secrets.find(&stream.text, stream.tail);
            has_missed |= found.first().is_some_and(|(range, _)| range.start < stream.tail);
            let mut ahead = &found[..];
            for Piece { item, span, joined, is_json } in &stream.pieces {
                ahead = &ahead[ahead.partition_point(|(range, _)| range.end <= joined.start)..];
                let here = &ahead[..ahead.partition_point(|(range, _)| range.start < joined.end)];
                if here.is_empty() {
                    continue;
                }
                let within = |at: usize| at.clamp(joined.start, joined.end) - joined.start;
                let here = here.iter().map(|(range, stand_in)| {
                    let stand_in = if range.start < joined.start { "" } else { stand_in };
                    (within(range.start)..within(range.end), stand_in)
                });
                let text = edited(&stream.text[joined.clone()], &here.collect::<Vec<_>>());
                edits.push((
                    *item,
                    (span.clone(), if *is_json { fields::escape(&text) } else { text }),
                ));
            }
        }
        edits.sort_by_key(|(item, _)| *item);
        (edits, has_missed)
    }

    pub fn keep_tails(&mut self) {
        self.spans = Vec::new();
        for stream in self.streams.values_mut().filter(|stream| !stream.pieces.is_empty()) {
            if let Some(excess) = stream.text.len().checked_sub(TAIL) {
                // Half a word could pass for a new address or token.
                let mut rest = stream.text.as_bytes()[excess..].iter();
                let space = rest.position(u8::is_ascii_whitespace).map(|at| excess + at);
                let cut = space.unwrap_or(stream.text.ceil_char_boundary(excess));
                stream.text = stream.text[cut..].to_owned();
            }
            (stream.tail, stream.pieces) = (stream.text.len(), Vec::new());
        }
    }
}
