//! A message, kept as its JSON text.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

use memchr::memmem::Finder;
use serde::Deserialize;
use serde_json::Value;

use super::fields::Fields;
use super::{MAX_DEPTH, methods};
use crate::redact::edited;
use crate::step::{PERMISSION, PROMPT, UPDATE};

/// One line of valid JSON, with the places of its parts. Only [`Message::value`] builds a tree.
#[derive(Debug, Clone)]
pub struct Message {
    json: String,
    id: Range<u32>,
    method: Range<u32>,
    params: Range<u32>,
    result: Range<u32>,
    is_plain_call: bool,
    /// Its method's place in [`COMMON_METHODS`].
    common_method: Option<u8>,
}

/// A pass over a long log mostly asks for the method, and to fetch it from each message's text is a cache miss.
const COMMON_METHODS: [&str; 5] =
    [UPDATE, PERMISSION, PROMPT, "fs/read_text_file", "fs/write_text_file"];

/// A `session/update` that holds a piece of text and nothing else, as most of a long log does.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Chunk<'a> {
    pub session: Cow<'a, str>,
    /// `agent_message_chunk`, `agent_thought_chunk` or `user_message_chunk`.
    pub kind: &'a str,
    pub message_id: Option<Cow<'a, str>>,
    pub text: Cow<'a, str>,
}

impl Message {
    /// `json` must be valid.
    pub(crate) fn new(json: &str) -> Self {
        Self::with_fields(json, &Fields::of(json).unwrap_or_default())
    }

    /// `fields` must have been read from this very `json`.
    pub(super) fn with_fields(json: &str, fields: &Fields) -> Self {
        let place = |key| {
            fields.get(key).map_or(0..0, |part: &str| {
                let start = part.as_ptr().addr() - json.as_ptr().addr();
                start as u32..(start + part.len()) as u32
            })
        };
        let (id, method, params) = (place("id"), place("method"), place("params"));
        let is_plain_call = fields.len() == 3 + usize::from(!id.is_empty())
            && fields.get("jsonrpc") == Some("\"2.0\"")
            && !method.is_empty()
            && !params.is_empty();
        let result = place("result");
        // With a little room, most redactions need no other allocation.
        let mut own = String::with_capacity(json.len() + json.len() / 32);
        own.push_str(json);
        let mut message =
            Self { json: own, id, method, params, result, is_plain_call, common_method: None };
        message.common_method =
            (0..).zip(COMMON_METHODS).find(|(_, it)| message.method() == Some(it)).map(|it| it.0);
        // PHP and Swift write `session\/update`.
        match fields.get("method").filter(|method| method.contains("\\/")) {
            Some(method) if !method.contains("\\\\") => {
                let mut json = json.to_owned();
                let place = message.method.start as usize..message.method.end as usize;
                json.replace_range(place, &method.replace("\\/", "/"));
                Self::new(&json)
            }
            _ => message,
        }
    }

    /// `edits` are in order, and each is inside a string.
    pub(crate) fn edit_strings(&mut self, edits: &[(Range<usize>, Cow<str>)]) {
        let moved = |at: u32| {
            let before = edits.iter().take_while(|(old, _)| old.start < at as usize);
            before.fold(at, |at, (old, new)| at + new.len() as u32 - old.len() as u32)
        };
        for part in [&mut self.id, &mut self.method, &mut self.params, &mut self.result] {
            *part = moved(part.start)..moved(part.end);
        }
        edited(&self.json, edits).as_str().clone_into(&mut self.json);
    }

    /// A message with `jsonrpc` and those parts that are given, each as JSON.
    pub(super) fn of_parts(parts: &[(&str, Option<&str>)]) -> Self {
        let mut json = String::from(r#"{"jsonrpc":"2.0""#);
        for (key, value) in parts.iter().filter_map(|(key, value)| Some((*key, (*value)?))) {
            json.extend([",\"", key, "\":", value]);
        }
        Self::new(&(json + "}"))
    }

    pub(super) fn with_id(&self, id: &str) -> Self {
        let fields = Fields::of(&self.json).unwrap_or_default();
        let part = |key| (key, if key == "id" { Some(id) } else { fields.get(key) });
        Self::of_parts(&["id", "method", "params", "result", "error"].map(part))
    }

    /// The method that a response answers, as far as its result's keys tell.
    pub fn answers(&self) -> Option<&'static str> {
        methods::answered_by(&Fields::of(self.result()?)?)
    }

    pub(super) fn is_error(&self) -> bool {
        self.method.is_empty() && self.result.is_empty()
    }

    pub(super) fn is_too_deep(&self) -> bool {
        if self.json.len() <= MAX_DEPTH
            || self.json.bytes().filter(|byte| matches!(byte, b'{' | b'[')).count() <= MAX_DEPTH
        {
            return false;
        }
        let (mut depth, mut is_in_string, mut bytes) = (0, false, self.json.bytes());
        while let Some(byte) = bytes.next().filter(|_| depth <= MAX_DEPTH) {
            match byte {
                b'"' => is_in_string = !is_in_string,
                b'\\' => drop(bytes.next()),
                b'{' | b'[' if !is_in_string => depth += 1,
                b'}' | b']' if !is_in_string => depth -= 1,
                _ => {}
            }
        }
        depth > MAX_DEPTH
    }

    pub fn json(&self) -> &str {
        &self.json
    }

    /// The message as a tree. JSON that cannot be built, such as a lone surrogate or over 128 levels, gives `Null`.
    pub fn value(&self) -> Value {
        serde_json::from_str(&self.json).unwrap_or_default()
    }

    /// The id as JSON, such as `7` or `"a"` with its quotes.
    pub fn id(&self) -> Option<&str> {
        self.part(&self.id)
    }

    /// `None` for a response.
    pub fn method(&self) -> Option<&str> {
        match self.common_method {
            Some(at) => Some(COMMON_METHODS[usize::from(at)]),
            None => self.part(&self.method)?.strip_prefix('"')?.strip_suffix('"'),
        }
    }

    /// The params as JSON.
    pub fn params(&self) -> Option<&str> {
        self.part(&self.params)
    }

    /// The result as JSON.
    pub fn result(&self) -> Option<&str> {
        self.part(&self.result)
    }

    /// The params, if the message has only them, `"jsonrpc":"2.0"`, `method` and perhaps an id.
    pub fn plain_params(&self) -> Option<&str> {
        self.params().filter(|_| self.is_plain_call)
    }

    /// The message as a plain chunk of text, if nothing is lost that way. This is several times faster than `value`.
    pub fn chunk(&self) -> Option<Chunk<'_>> {
        static KIND: LazyLock<Finder> = LazyLock::new(|| Finder::new("_chunk\""));
        let is_update = self.id.is_empty() && self.method() == Some(UPDATE);
        // A look for the kind costs far less than serde's error for another update.
        let params =
            self.plain_params().filter(|it| is_update && KIND.find(it.as_bytes()).is_some())?;
        let Params { session_id, update } = serde_json::from_str(params).ok()?;
        let kinds = ["agent_message_chunk", "agent_thought_chunk", "user_message_chunk"];
        (kinds.contains(&update.session_update) && update.content.kind == "text").then_some(Chunk {
            session: session_id,
            kind: update.session_update,
            message_id: update.message_id,
            text: update.content.text,
        })
    }

    fn part(&self, place: &Range<u32>) -> Option<&str> {
        (!place.is_empty()).then(|| &self.json[place.start as usize..place.end as usize])
    }
}

impl From<&Value> for Message {
    fn from(value: &Value) -> Self {
        Self::new(&value.to_string())
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Params<'a> {
    #[serde(borrow)]
    session_id: Cow<'a, str>,
    update: Update<'a>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Update<'a> {
    session_update: &'a str,
    #[serde(borrow, default, deserialize_with = "not_null")]
    message_id: Option<Cow<'a, str>>,
    content: Content<'a>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Content<'a> {
    #[serde(rename = "type")]
    kind: &'a str,
    #[serde(borrow)]
    text: Cow<'a, str>,
}

fn not_null<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Option<Cow<'de, str>>, D::Error> {
    <&str>::deserialize(from).map(|text| Some(text.into()))
}
