//! Visits the strings of JSON text in place, so that all else keeps its bytes, and says which are secrets.

use std::borrow::Cow;
use std::ops::Range;

use serde::Deserializer;
use serde::de::Visitor;

use super::names;
use super::secrets::Kind;

/// A string in JSON text: a key or a value.
pub struct Field<'a> {
    /// Where it stands, without its quotes.
    pub span: Range<usize>,
    pub raw: &'a str,
    pub is_key: bool,
    /// The key that it stands under. A list's items stand under the list's key.
    pub key: &'a str,
    /// The key that its object stands under.
    pub parent: &'a str,
    is_listed: bool,
    /// The item before it in a list, or the `name` before it in an object.
    label: &'a str,
    json: &'a str,
    has_escapes: bool,
}

/// A value that its place marks as a secret.
pub struct Given<'a> {
    pub kind: Kind,
    pub name: &'a str,
    /// The secret starts here, after any `Bearer ` or `NAME=`.
    pub start: usize,
}

#[derive(Default, Clone, Copy)]
struct Level<'a> {
    key: &'a str,
    parent: &'a str,
    label: &'a str,
    is_list: bool,
}

/// Takes any text: JSON that is cut short or malformed is visited as far as it makes sense.
pub fn walk<'a>(json: &'a str, mut visit: impl FnMut(&Field<'a>)) {
    const DEEPEST: usize = 256;
    let bytes = json.as_bytes();
    let (mut level, mut outer, mut too_deep) = (Level::default(), Vec::with_capacity(8), 0_usize);
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        at += 1;
        match byte {
            b'"' => {
                let (end, has_escapes) = end_of_string(bytes, at);
                let (span, raw) = (at..end, &json[at..end]);
                at = bytes.len().min(end + 1);
                let is_key = bytes[at..].trim_ascii_start().starts_with(b":");
                let Level { key, parent, label, is_list: is_listed } = level;
                visit(&Field {
                    span,
                    raw,
                    is_key,
                    key,
                    parent,
                    is_listed,
                    label,
                    json,
                    has_escapes,
                });
                if is_key {
                    level.key = raw;
                } else if is_listed || key == "name" {
                    level.label = raw;
                }
            }
            b'{' | b'[' if outer.len() == DEEPEST => too_deep += 1,
            b'{' => {
                outer.push(level);
                level = Level { parent: level.key, ..Level::default() };
            }
            b'[' => {
                outer.push(level);
                level = Level { is_list: true, label: "", ..level };
            }
            b'}' | b']' if too_deep > 0 => too_deep -= 1,
            b'}' | b']' => level = outer.pop().unwrap_or_default(),
            _ => {}
        }
    }
}

fn end_of_string(bytes: &[u8], mut at: usize) -> (usize, bool) {
    let mut has_escapes = false;
    while let Some(found) = bytes.get(at..).and_then(|rest| memchr::memchr2(b'"', b'\\', rest)) {
        if bytes[at + found] == b'"' {
            return (at + found, has_escapes);
        }
        (at, has_escapes) = (at + found + 2, true);
    }
    (bytes.len(), has_escapes)
}

impl<'a> Field<'a> {
    pub fn text(&self) -> Cow<'a, str> {
        let quoted = self.json.get(self.span.start - 1..self.span.end + 1);
        quoted.filter(|_| self.has_escapes).and_then(unescape).map_or(self.raw.into(), Cow::Owned)
    }

    /// A key or a word of the protocol, which stays even if someone's password is `completed`.
    pub fn is_protocol(&self) -> bool {
        let is_vocabulary = self.is_key
            || matches!(
                self.key,
                "from"
                    | "method"
                    | "sessionUpdate"
                    | "type"
                    | "kind"
                    | "status"
                    | "stopReason"
                    | "outcome"
                    | "priority"
            );
        let is_wordy = |byte: u8| matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'_' | b'/');
        is_vocabulary
            && self.raw.len() < 32
            && !self.raw.starts_with('/')
            && self.raw.bytes().all(is_wordy)
    }

    /// Whether its place could mark it as a secret, whatever its text.
    pub fn may_be_secret(&self) -> bool {
        let is_named = || {
            names::is_secret(self.key) || self.name() != self.key && names::is_secret(self.name())
        };
        !self.is_key && (collection(self.key).or(collection(self.parent)).is_some() || is_named())
    }

    fn name(&self) -> &'a str {
        if self.is_listed || self.key == "value" { self.label } else { self.key }
    }

    /// `text` is this field's [`Self::text`].
    pub fn as_secret<'b>(&'b self, text: &'b str) -> Option<Given<'b>> {
        if !self.may_be_secret() {
            return None;
        }
        let name = self.name();
        let (kind, name, start) = match (collection(self.key), collection(self.parent)) {
            (Some(kind), _) if self.is_listed => {
                let separator = if kind == Kind::Env { '=' } else { ':' };
                match text.split_once(separator) {
                    Some((name, value)) => (kind, name, text.len() - value.trim_start().len()),
                    None if names::is_secret(name) && !names::is_secret(text) => (kind, name, 0),
                    None => return None,
                }
            }
            (_, Some(kind)) if !self.is_listed && self.key != "name" => (kind, name, 0),
            _ if names::is_placeholder(text) => return None,
            _ if self.is_listed && name.starts_with("--") && names::is_secret(name) => {
                (!text.starts_with('-')).then_some((Kind::Token, name, 0))?
            }
            _ if names::is_secret(self.key) => (Kind::Token, self.key, 0),
            _ if self.key == "value" && names::is_secret(name) => (Kind::Token, name, 0),
            _ => return None,
        };
        let start = start + names::scheme_length(&text[start..]);
        (!names::is_trivial(name, &text[start..])).then_some(Given { kind, name, start })
    }
}

fn collection(key: &str) -> Option<Kind> {
    match key {
        "env" | "environment" | "envVars" | "env_vars" => Some(Kind::Env),
        "headers" | "httpHeaders" | "http_headers" | "customHeaders" => Some(Kind::Header),
        _ => None,
    }
}

/// Reads a string as bytes, since half a surrogate pair must not hide the rest of it.
pub fn unescape(quoted: &str) -> Option<String> {
    struct Lossy;
    impl Visitor<'_> for Lossy {
        type Value = String;

        fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
            f.write_str("a string")
        }

        fn visit_bytes<E>(self, bytes: &[u8]) -> Result<String, E> {
            Ok(crate::transcript::lossy(bytes).into_owned())
        }
    }
    serde_json::Deserializer::from_str(quoted).deserialize_bytes(Lossy).ok()
}

/// Text as it stands between JSON's quotes.
pub fn escape(text: &str) -> String {
    let quoted = serde_json::to_string(text).unwrap_or_default();
    quoted[1..quoted.len() - 1].to_owned()
}
