//! Reads the entries of a wire, as far as the judge needs them.

use std::borrow::Cow;

use memchr::memmem::Finder;
use serde::Deserialize;
use serde_json::Value;
use understudy_scenarios::transcript::{Entry, Flaw, Side, behind_escapes};

use crate::run::pipes;

pub enum Item<'a> {
    Json(Value),
    /// A text chunk from the agent: most of a long wire, and so not built as a tree.
    Chunk(Chunk<'a>),
    Text(Cow<'a, str>),
    /// A message from the agent with terminal escapes in front, which a client may or may not find.
    Glued(Value),
    Exit(i32),
}

impl<'a> Item<'a> {
    /// JSON that cannot be built, such as a lone surrogate, is no message to anyone.
    pub fn of(json: &'a str) -> Self {
        serde_json::from_str(json).map_or(Self::Text(json.into()), Self::Json)
    }
}

pub struct Chunk<'a> {
    pub session: Cow<'a, str>,
    pub kind: &'a str,
    pub text: Cow<'a, str>,
}

pub struct Line<'a> {
    /// The offset of the line's end; in a log, the entry's index.
    pub end: usize,
    pub from: Side,
    pub item: Item<'a>,
    pub flaw: Option<Flaw>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Notification<'a> {
    #[serde(rename = "jsonrpc", default)]
    _version: serde::de::IgnoredAny,
    method: &'a str,
    #[serde(borrow)]
    params: Params<'a>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Params<'a> {
    #[serde(borrow)]
    session_id: Cow<'a, str>,
    update: Update<'a>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Update<'a> {
    session_update: &'a str,
    content: Content<'a>,
}

#[derive(Deserialize)]
struct Content<'a> {
    #[serde(rename = "type")]
    kind: &'a str,
    #[serde(borrow)]
    text: Cow<'a, str>,
}

/// The entries of a wire. Lines that are not entries, such as a header, are passed over.
pub fn read(wire: &[u8]) -> impl Iterator<Item = Line<'_>> {
    read_where(wire, |_| true)
}

/// The same, without reading the short chunks of the agent's, which are most of a long wire.
pub fn read_without_chunks(wire: &[u8]) -> impl Iterator<Item = Line<'_>> {
    /// Too short to nest beyond what can be read.
    const LONGEST: usize = 320;
    let [start, kind] = [
        r#","from":"agent","msg":{"jsonrpc":"2.0","method":"session/update","#,
        r#"_chunk","content":{"#,
    ]
    .map(Finder::new);
    // With these it may be a request, or unreadable.
    let oddities = [r#""id""#, r"\u"].map(Finder::new);
    read_where(wire, move |line| {
        let has = |part: &Finder| part.find(line).is_some();
        line.len() > LONGEST || !has(&start) || !has(&kind) || oddities.iter().any(has)
    })
}

fn read_where(wire: &[u8], is_wanted: impl Fn(&[u8]) -> bool) -> impl Iterator<Item = Line<'_>> {
    let mut end = 0;
    pipes::split(wire).filter_map(move |line| {
        end += line.len();
        let line = is_wanted(line).then(|| std::str::from_utf8(line))?.ok()?;
        if let Ok(Entry {
            from: Side::Agent,
            msg: Some(Notification { method: "session/update", params, .. }),
            ..
        }) = serde_json::from_str(line)
            && params.update.content.kind == "text"
        {
            let chunk = Chunk {
                session: params.session_id,
                kind: params.update.session_update,
                text: params.update.content.text,
            };
            return Some(Line { end, from: Side::Agent, item: Item::Chunk(chunk), flaw: None });
        }
        let entry: Entry = serde_json::from_str(line).ok()?;
        let text =
            |text| match behind_escapes(Cow::as_ref(&text)).filter(|_| entry.from == Side::Agent) {
                Some((_, message)) => Item::Glued(message),
                None => Item::Text(text),
            };
        let item = entry.msg.map(|json| Item::of(json.get())).or(entry.text.map(text));
        let item = item.or(entry.exit.map(Item::Exit))?;
        Some(Line { end, from: entry.from, item, flaw: entry.flaw })
    })
}

/// An entry as one line for people.
pub fn describe(line: &[u8]) -> Option<String> {
    let entry: Entry = serde_json::from_slice(line).ok()?;
    let body = match (entry.msg, entry.text, entry.exit) {
        (Some(json), ..) => json.get().replacen(r#""jsonrpc":"2.0","#, "", 1),
        (_, Some(text), _) => format!("{text:?}"),
        (_, _, code) => format!("(exit {})", code?),
    };
    Some(format!("{:6} {body}", entry.from.name()))
}
