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
mod survey;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::ops::Range;

use foldhash::HashSet;
use rayon::prelude::*;
pub use secrets::Replaced;
use secrets::{Place, Secrets};
use streams::Streams;
use survey::Survey;

/// A secret of this many characters is replaced wherever it appears; a shorter one only where it is given as one.
pub const MIN_LENGTH: usize = 8;

/// How many items a thread takes at a time, and how many are in the works at once.
const SHARE: usize = 1 << 10;
const BATCH: usize = 8 << 10;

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

/// What a redactor works on, where it is kept.
pub(crate) trait Editable: Send + Sync {
    fn text(&self) -> &str;

    fn is_json(&self) -> bool;

    /// `edits` are in order and do not overlap. In JSON, each is inside a string.
    fn edit(&mut self, edits: &[(Range<usize>, Cow<str>)]);
}

impl Editable for Item<'_> {
    fn text(&self) -> &str {
        &self.text
    }

    fn is_json(&self) -> bool {
        self.is_json
    }

    fn edit(&mut self, edits: &[(Range<usize>, Cow<str>)]) {
        self.text = edited(&self.text, edits).into();
    }
}

/// Knows the secrets of one conversation, and gives each the same stand-in every time.
#[derive(Default)]
pub struct Redactor {
    secrets: Secrets,
    streams: Streams,
    /// How many items have been learnt from, and how much was known, since the last replacement.
    learnt_from: usize,
    known: Option<usize>,
    /// Some string's place has marked it as a secret.
    has_given: bool,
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
        self.learn(items);
        self.apply(items);
    }

    /// The first half of [`Self::redact`], for the items as they come.
    pub(crate) fn learn(&mut self, items: &[impl Editable]) {
        for batch in items.chunks(BATCH) {
            for survey in batch.par_chunks(SHARE).map(Survey::of).collect::<Vec<_>>() {
                self.has_given |= survey.teach(&mut self.secrets);
                for membership in survey.memberships {
                    self.streams.add(self.learnt_from, membership);
                    self.learnt_from += 1;
                }
            }
        }
    }

    /// The second half, for all of those items.
    pub(crate) fn apply(&mut self, items: &mut [impl Editable]) {
        self.streams.texts().for_each(|text| shapes::learn(&mut self.secrets, text));
        self.has_missed |= self.known.is_some_and(|known| self.secrets.count() > known);
        (self.learnt_from, self.known) = (0, Some(self.secrets.count()));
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

    fn replace(&mut self, items: &mut [impl Editable]) {
        let (streamed, has_missed) = self.streams.replace(&mut self.secrets);
        self.has_missed |= has_missed;
        for (first, batch) in (0..).step_by(BATCH).zip(items.chunks_mut(BATCH)) {
            let shares = batch.par_chunks(SHARE).enumerate();
            let marks: Vec<_> =
                shares.map(|(at, share)| self.mark(first + at * SHARE, share)).collect();
            // Stand-ins are numbered in the order of their first use.
            for (_, id) in marks.iter().flatten().flat_map(|(_, mark)| mark.places()) {
                self.secrets.count_replacement(*id);
            }
            let shares = batch.par_chunks_mut(SHARE).zip(marks).enumerate();
            shares.for_each(|(at, (share, marks))| {
                let (mut marks, mut edits) = (marks.iter().peekable(), Vec::new());
                for (index, item) in (first + at * SHARE..).zip(share) {
                    while let Some((_, mark)) = marks.next_if(|(of, _)| *of == index) {
                        edits.push(mark.edit(&self.secrets));
                    }
                    if let Ok(at) = streamed.binary_search_by_key(&index, |(item, _)| *item) {
                        let (span, text) = &streamed[at].1;
                        edits.push((span.clone(), text.into()));
                        edits.sort_by_key(|(range, _)| range.start);
                    }
                    if !edits.is_empty() {
                        item.edit(&edits);
                        edits.clear();
                    }
                }
            });
        }
    }

    /// The strings that hold secrets, but for those in a stream, each with its item's index.
    fn mark(&self, first: usize, items: &[impl Editable]) -> Vec<(usize, Mark)> {
        let (mut marks, mut clean) = (Vec::new(), HashSet::default());
        let shortest = self.secrets.shortest_spelling();
        for (index, item) in (first..).zip(items).filter(|(_, item)| item.is_json()) {
            let in_stream = self.streams.span_in(index);
            // Without escapes, a secret in a string stands in the JSON text as it is.
            let has_escapes = || memchr::memchr(b'\\', item.text().as_bytes()).is_some();
            if !self.has_given && !has_escapes() && !self.secrets.may_be_in(item.text()) {
                continue;
            }
            fields::walk(item.text(), |field| {
                let may_be_given = self.has_given && field.may_be_secret();
                let is_clean = || field.raw.len() < shortest || clean.contains(field.raw);
                if !may_be_given && is_clean()
                    || field.is_protocol()
                    || in_stream.as_ref() == Some(&field.span)
                {
                    return;
                }
                let text = field.text();
                let given = may_be_given.then(|| field.as_secret(&text)).flatten();
                let whole = given.and_then(|given| {
                    let id = self.secrets.with_value(&text[given.start..])?;
                    Some(vec![(given.start..text.len(), id)])
                });
                let places = whole.unwrap_or_else(|| self.secrets.locate(&text));
                let (span, start) = (field.span.clone(), field.span.start);
                match text {
                    _ if places.is_empty() => drop(clean.insert(field.raw)),
                    Cow::Borrowed(_) => marks.extend(places.into_iter().map(|(range, id)| {
                        (index, Mark::Plain((start + range.start..start + range.end, id)))
                    })),
                    Cow::Owned(text) => marks.push((index, Mark::Escaped { span, text, places })),
                }
            });
        }
        marks
    }
}

/// Secrets in JSON text.
enum Mark {
    /// One in a string without escapes. A stand-in needs none either.
    Plain(Place),
    /// All of those in any other string, with its text.
    Escaped { span: Range<usize>, text: String, places: Vec<Place> },
}

impl Mark {
    fn places(&self) -> &[Place] {
        match self {
            Self::Plain(place) => std::slice::from_ref(place),
            Self::Escaped { places, .. } => places,
        }
    }

    fn edit<'a>(&self, secrets: &'a Secrets) -> (Range<usize>, Cow<'a, str>) {
        let edit = |(range, id): &Place| (range.clone(), Cow::from(secrets.stand_in(*id)));
        match self {
            Self::Plain(place) => edit(place),
            Self::Escaped { span, text, places } => {
                let edits: Vec<_> = places.iter().map(edit).collect();
                (span.clone(), fields::escape(&edited(text, &edits)).into())
            }
        }
    }
}

/// `edits` are in order and do not overlap.
pub(crate) fn edited(text: &str, edits: &[(Range<usize>, impl AsRef<str>)]) -> String {
    let length =
        edits.iter().fold(text.len(), |length, (old, new)| length - old.len() + new.as_ref().len());
    let (mut result, mut copied) = (String::with_capacity(length), 0);
    for (range, replacement) in edits {
        result.extend([&text[copied..range.start], replacement.as_ref()]);
        copied = range.end;
    }
    result + &text[copied..]
}
