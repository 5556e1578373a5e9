//! Replaces secrets, e-mail addresses and home folders in a conversation, and changes no other byte.
//!
//! ```
//! use understudy_scenarios::redact::{Item, Redactor};
//!
//! let mut items = [
//!     Item::text("connecting with 0f9a77c1d2"),
//!     Item::json(r#"{"cwd":"/home/ada/app","env":[{"name":"DB","value":"0f9a77c1d2"}]}"#),
//! ];
//! let mut redactor = Redactor::default();
//! redactor.redact(&mut items);
//! assert_eq!(items[0].text, "connecting with redacted-env-1");
//! assert_eq!(items[1].text, r#"{"cwd":"/home/user/app","env":[{"name":"DB","value":"redacted-env-1"}]}"#);
//! assert_eq!(redactor.replaced()[0].to_string(), "redacted-env-1: the environment value DB, 2 times");
//! ```

mod assignments;
mod fields;
mod homes;
mod names;
mod secrets;
mod shapes;
mod streams;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::ops::Range;

use fields::Field;
pub use secrets::Replaced;
use secrets::Secrets;
use streams::{Membership, Streams};

/// A secret of this many characters is replaced wherever it appears; a shorter one only where it is given as one.
pub const MIN_LENGTH: usize = 8;

/// One message, transcript entry or piece of plain text.
#[derive(Debug, Clone)]
pub struct Item<'a> {
    /// Stays borrowed unless something in it is replaced.
    pub text: Cow<'a, str>,
    is_json: bool,
}

impl<'a> Item<'a> {
    /// JSON text. Only its strings change, so it stays JSON.
    pub fn json(text: impl Into<Cow<'a, str>>) -> Self {
        Self { text: text.into(), is_json: true }
    }

    /// A line of stderr, a file's text, a path or anything else.
    pub fn text(text: impl Into<Cow<'a, str>>) -> Self {
        Self { text: text.into(), is_json: false }
    }
}

/// Knows the secrets of one conversation, and gives each the same stand-in every time.
#[derive(Default)]
pub struct Redactor {
    secrets: Secrets,
    streams: Streams,
    has_begun: bool,
    has_missed: bool,
}

/// A range of an item's text, and what takes its place.
type Edit = (Range<usize>, String);

impl Redactor {
    /// Learns from the environment that an agent runs in: its home folder, and variables with secret names.
    pub fn learn_variable(&mut self, name: &str, value: &str) {
        if name == "HOME" || name == "USERPROFILE" {
            homes::learn_own(&mut self.secrets, value);
        } else if names::is_secret(name) && !names::is_common(value) {
            self.secrets.learn_named(secrets::Kind::Env, name, value);
        }
    }

    /// Learns from all the items, then replaces in all of them. Give a whole conversation at once, in order:
    /// a secret may be revealed as one long after it first appears, or be split over streamed chunks.
    /// A later call carries on with what this one has learnt.
    pub fn redact(&mut self, items: &mut [Item]) {
        let known = self.secrets.count();
        for (index, item) in items.iter().enumerate() {
            self.learn(index, item);
        }
        self.streams.texts().for_each(|text| shapes::learn(&mut self.secrets, text));
        self.has_missed |= self.has_begun && self.secrets.count() > known;
        self.has_begun = true;
        if self.secrets.count() > 0 {
            self.replace(items);
        }
        self.streams.keep_tails();
    }

    /// Redacts one more piece of text, such as a title or a file's name.
    pub fn text<'a>(&mut self, text: &'a str) -> Cow<'a, str> {
        shapes::learn(&mut self.secrets, text);
        self.secrets.replace(text)
    }

    /// Whether the items of an earlier call may hold a secret, or its start, that only a later call revealed.
    pub fn has_missed(&self) -> bool {
        self.has_missed
    }

    /// What has been replaced, without the secrets themselves.
    pub fn replaced(&self) -> Vec<Replaced> {
        self.secrets.replaced()
    }

    /// [`Self::replaced`] as lines for a person.
    pub fn summary(&self) -> String {
        const SHOWN: usize = 20;
        let replaced = self.replaced();
        let mut summary = match replaced.len() {
            0 => "Found no secret, e-mail address or home folder to replace.".to_owned(),
            _ => "Replaced:".to_owned(),
        };
        summary.extend(replaced.iter().take(SHOWN).map(|one| format!("\n  {one}")));
        if replaced.len() > SHOWN {
            summary += &format!("\n  and {} more", replaced.len() - SHOWN);
        }
        summary
    }

    fn learn(&mut self, index: usize, item: &Item) {
        if !item.is_json {
            return self.streams.add_text(index, &item.text);
        }
        let mut membership = Membership::default();
        fields::walk(&item.text, |field| {
            if membership.takes(field) || field.is_protocol() {
                return;
            }
            let text = field.text();
            if let Some(given) = field.as_secret(&text) {
                self.secrets.learn_named(given.kind, given.name, &text[given.start..]);
            }
            shapes::learn(&mut self.secrets, &text);
        });
        if let Some(not_streamed) = self.streams.add_message(index, membership) {
            shapes::learn(&mut self.secrets, &not_streamed);
        }
    }

    fn replace(&mut self, items: &mut [Item]) {
        let (streamed, has_missed) = self.streams.replace(&mut self.secrets);
        self.has_missed |= has_missed;
        let mut streamed = streamed.into_iter().peekable();
        for (index, item) in items.iter_mut().enumerate() {
            let mut edits: Vec<Edit> = Vec::new();
            while let Some((_, edit)) = streamed.next_if(|(at, _)| *at == index) {
                edits.push(edit);
            }
            if item.is_json {
                let in_stream = self.streams.span_in(index);
                fields::walk(&item.text, |field| {
                    if !field.is_protocol() && in_stream.as_ref() != Some(&field.span) {
                        edits.extend(self.edit(field));
                    }
                });
                edits.sort_by_key(|(range, _)| range.start);
            }
            if !edits.is_empty() {
                item.text = edited(&item.text, edits).into();
            }
        }
    }

    fn edit(&mut self, field: &Field) -> Option<Edit> {
        let text = field.text();
        let whole = field.as_secret(&text).and_then(|given| {
            let (kept, secret) = text.split_at(given.start);
            Some(format!("{kept}{}", self.secrets.stand_in_for(secret)?))
        });
        let replaced = whole.map_or_else(|| self.secrets.replace(&text), Cow::Owned);
        (replaced != text).then(|| (field.span.clone(), fields::escape(&replaced)))
    }
}

/// `edits` are in order and do not overlap.
fn edited(text: &str, edits: impl IntoIterator<Item = Edit>) -> String {
    let (mut result, mut copied) = (String::with_capacity(text.len()), 0);
    for (range, replacement) in edits {
        result.extend([&text[copied..range.start], &replacement]);
        copied = range.end;
    }
    result + &text[copied..]
}
