//! All use of the YAML library, which is archived upstream and may have to be replaced.

mod node;
pub(crate) mod write;

use std::fmt;
use std::io::Read;

use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess,
    Visitor,
};

pub(crate) use self::node::Node;
use crate::{Error, unknown};

/// The most that a YAML file may hold. The import of a 100 MB log fits.
pub const MAX_BYTES: usize = 128 << 20;

/// The most that aliases may add to it.
const MAX_ALIAS_BYTES: usize = 64 << 20;
const MAX_ALIAS_NODES: usize = 500_000;

/// The text of a YAML file. `file` is its name in messages.
pub fn read(file: &str, input: impl Read) -> Result<String, Error> {
    let mut bytes = Vec::new();
    let read = input.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| Error::unreadable(file, error))?;
    if bytes.len() > MAX_BYTES {
        let cause = format!("a YAML file may have at most {} MiB", MAX_BYTES >> 20);
        return Err(Error::new(file, None, cause));
    }
    String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = memchr::memchr_iter(b'\n', valid).count() + 1;
        Error::new(file, Some(line), "this is not UTF-8; save the file as UTF-8")
    })
}

/// Reads any YAML document, with errors that name `file` and the line.
pub fn parse<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, Error> {
    let text = without_bom(text);
    let located = |error: serde_yaml::Error| {
        Error::new(file, error.location().map(|at| at.line()), cause(&error))
    };
    for start in crate::nesting::suspects(text) {
        let error = Budget::walk(start).err().map(located);
        error.filter(|error| error.cause == TOO_DEEP).map_or(Ok(()), Err)?;
    }
    // Only an alias makes a document larger than its text.
    if text.contains('&') && text.contains('*') {
        Budget::walk(text).map_err(located)?;
    }
    serde_yaml::from_str(text).map_err(|error| {
        // The library reports a wrong shape before a syntax error further down, which is often its cause.
        let Err(syntax) = serde_yaml::from_str::<IgnoredAny>(text) else { return located(error) };
        let error = located(syntax);
        paste_damage(file, text, &error).unwrap_or(error)
    })
}

/// Reads any node as JSON, and refuses a key that stands twice, where JSON's own reader would drop the first.
pub fn strictly<'de, D: Deserializer<'de>>(node: D) -> Result<serde_json::Value, D::Error> {
    let node: serde_yaml::Value = de::Deserialize::deserialize(node)?;
    serde_json::to_value(node).map_err(de::Error::custom)
}

/// The line of the node at `path`, or of its nearest ancestor that exists.
pub fn line_of(text: &str, path: &[String]) -> Option<usize> {
    // The library gives positions only in errors, so walk to the node and fail there.
    let error =
        Seek(path).deserialize(serde_yaml::Deserializer::from_str(without_bom(text))).err()?;
    error.location().map(|at| at.line())
}

/// A string as one line of YAML, quoted only if it has to be.
pub fn scalar(text: &str) -> String {
    match serde_yaml::to_string(text).as_deref().map(str::trim_end) {
        Ok(line) if !line.contains(['\n', '\u{2028}', '\u{2029}']) => line.to_owned(),
        _ => {
            let mut line = String::new();
            write::quoted(&mut line, text);
            line
        }
    }
}

/// What copying from a web page or an editor did to the line of a syntax error, or to the line before it.
fn paste_damage(file: &str, text: &str, error: &Error) -> Option<Error> {
    (1..).zip(text.lines()).skip(error.line?.saturating_sub(2)).take(2).find_map(
        |(number, line)| {
            let content = line.trim_start_matches(' ');
            let cause = match content.chars().next()? {
                '`' if content.starts_with("```") => {
                    "this is a Markdown fence; keep only the YAML between the fences"
                }
                '\t' => "this line is indented with a tab; YAML needs spaces",
                first if first == '\u{a0}' || content.contains(":\u{a0}") => {
                    "this line has a no-break space (U+00A0) where YAML needs a plain one"
                }
                _ => return None,
            };
            Some(Error::new(file, Some(number), cause))
        },
    )
}

const TOO_DEEP: &str = "it is nested more than 128 deep";

fn without_bom(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

/// The library's message without the node's path and position, which [`Error`] gives as a line.
fn cause(error: &serde_yaml::Error) -> String {
    let mut message = error.to_string();
    if let Some(at) = error.location() {
        message =
            message.replacen(&format!(" at line {} column {}", at.line(), at.column()), "", 1);
    }
    let message = match message.split_once(": ") {
        Some((path, rest)) if !path.contains(' ') => rest,
        _ => &message,
    };
    for (start, what) in [("unknown field `", "key"), ("unknown variant `", "value")] {
        if let Some((name, known)) =
            message.strip_prefix(start).and_then(|rest| rest.split_once("`, "))
        {
            return unknown(what, name, known.split('`').skip(1).step_by(2));
        }
    }
    if message == "repetition limit exceeded" {
        return "its aliases expand too many times".into();
    }
    if message == "recursion limit exceeded" {
        return TOO_DEEP.into();
    }
    message.replace("missing field", "missing key").replace("duplicate field", "duplicate key")
}

struct Seek<'a>(&'a [String]);

impl<'de> DeserializeSeed<'de> for Seek<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, node: D) -> Result<(), D::Error> {
        node.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Seek<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a node further down")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        if let Some((Ok(index), rest)) =
            self.0.split_first().map(|(first, rest)| (first.parse::<usize>(), rest))
        {
            for _ in 0..index {
                items.next_element::<IgnoredAny>()?;
            }
            items.next_element_seed(Seek(rest))?;
        }
        Err(de::Error::custom("here"))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        if let Some((first, rest)) = self.0.split_first() {
            while let Some(found) =
                entries.next_key_seed(SeekKey { name: first, is_last: rest.is_empty() })?
            {
                if found {
                    return entries.next_value_seed(Seek(rest));
                }
                entries.next_value::<IgnoredAny>()?;
            }
        }
        Err(de::Error::custom("here"))
    }
}

/// Stops on the key itself at the end of a path, since a block value starts on the line below.
struct SeekKey<'a> {
    name: &'a str,
    is_last: bool,
}

impl<'de> DeserializeSeed<'de> for SeekKey<'_> {
    type Value = bool;

    fn deserialize<D: Deserializer<'de>>(self, key: D) -> Result<bool, D::Error> {
        key.deserialize_str(self)
    }
}

impl Visitor<'_> for SeekKey<'_> {
    type Value = bool;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<bool, E> {
        if key == self.name && self.is_last { Err(E::custom("here")) } else { Ok(key == self.name) }
    }
}

/// Walks a document, charging for each node, without building it.
struct Budget<'a>(&'a mut Left);

struct Left {
    nodes: usize,
    bytes: usize,
}

impl Budget<'_> {
    fn walk(text: &str) -> Result<(), serde_yaml::Error> {
        // Written out, `?,` is three nodes, and an escape may stand for half as many bytes again.
        let own = 2 * text.len();
        let mut left = Left { nodes: own + MAX_ALIAS_NODES, bytes: own + MAX_ALIAS_BYTES };
        Budget(&mut left).deserialize(serde_yaml::Deserializer::from_str(text))
    }

    fn spend<E: de::Error>(&mut self, nodes: usize, bytes: usize) -> Result<(), E> {
        let left = self.0.nodes.checked_sub(nodes).zip(self.0.bytes.checked_sub(bytes));
        (self.0.nodes, self.0.bytes) = left.ok_or_else(|| {
            let mebibytes = MAX_ALIAS_BYTES >> 20;
            E::custom(format!(
                "its aliases expand to more than {mebibytes} MiB or {MAX_ALIAS_NODES} values"
            ))
        })?;
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Budget<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(mut self, node: D) -> Result<(), D::Error> {
        self.spend(1, 0)?;
        node.deserialize_any(self)
    }
}

macro_rules! free {
    ($($visit:ident($($value:ty)?)),*) => {
        $(fn $visit<E: de::Error>(self $(, _: $value)?) -> Result<(), E> { Ok(()) })*
    };
}

impl<'de> Visitor<'de> for Budget<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("plain YAML, without tags")
    }

    free!(
        visit_unit(),
        visit_none(),
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64),
        visit_f64(f64)
    );

    fn visit_str<E: de::Error>(mut self, text: &str) -> Result<(), E> {
        self.spend(0, text.len())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while items.next_element_seed(Budget(self.0))?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while entries.next_key_seed(Budget(self.0))?.is_some() {
            entries.next_value_seed(Budget(self.0))?;
        }
        Ok(())
    }
}
