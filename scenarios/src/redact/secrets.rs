//! The secrets that are known, the ways in which each may be spelt, and their stand-ins.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

use aho_corasick::{AhoCorasick, Input, MatchKind};

use super::fields::escape;
use super::{Edit, MIN_LENGTH, edited, names};

/// A longer secret is found by its start, so that the search stays small.
const LONGEST_NEEDLE: usize = 256;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    Token,
    Header,
    Env,
    PrivateKey,
    Email,
    /// The name in `/home/NAME`.
    User,
    /// A home folder that stands elsewhere.
    Home,
}

/// Something that was replaced, told without giving it away.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Replaced {
    pub stand_in: String,
    /// Such as "a GitHub token" or "the header value Authorization".
    pub what: String,
    pub times: usize,
}

impl fmt::Display for Replaced {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.times {
            1 => write!(f, "{}: {}, once", self.stand_in, self.what),
            times => write!(f, "{}: {}, {times} times", self.stand_in, self.what),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Id(usize);

/// A secret in a text.
pub type Place = (Range<usize>, Id);

struct Secret {
    kind: Kind,
    what: String,
    /// Its place among those that were replaced. It gets one when it is first replaced, so no number is skipped.
    replaced: Option<usize>,
}

struct Spelling {
    text: String,
    /// The part that is secret. The rest is what has to stand before it.
    start: usize,
    secret: Id,
    /// It does not count as the start of a longer word.
    ends_word: bool,
}

#[derive(Default)]
pub struct Secrets {
    secrets: Vec<Secret>,
    by_value: HashMap<(bool, String), Id>,
    spelt: HashSet<String>,
    /// Spellings that share a needle, the longest first.
    spellings: Vec<Vec<Spelling>>,
    by_needle: HashMap<Vec<u8>, usize>,
    searcher: OnceLock<AhoCorasick>,
    replaced: Vec<Replaced>,
    numbers: HashMap<Kind, usize>,
}

impl Secrets {
    /// Grows with all that is learnt.
    pub fn count(&self) -> usize {
        self.secrets.len() + self.spelt.len()
    }

    pub fn replaced(&self) -> Vec<Replaced> {
        self.replaced.clone()
    }

    /// The secret with this value, and whether it is new.
    pub fn identify(
        &mut self,
        kind: Kind,
        value: &str,
        what: impl FnOnce() -> String,
    ) -> (Id, bool) {
        let next = Id(self.secrets.len());
        let id = *self.by_value.entry((kind == Kind::User, value.to_owned())).or_insert(next);
        if id.0 == next.0 {
            self.secrets.push(Secret { kind, what: what(), replaced: None });
        }
        (id, id.0 == next.0)
    }

    /// Learns a secret, and looks for it everywhere if it is long and rare enough.
    pub fn learn(&mut self, kind: Kind, value: &str, what: impl FnOnce() -> String) -> Id {
        let (id, is_new) = self.identify(kind, value, what);
        if is_new && is_distinctive(value) {
            let once = escape(value);
            let forms = [
                escape(&once),
                once.replace('/', "\\/"),
                once,
                percent_encoded(value),
                value.to_owned(),
            ];
            forms.iter().for_each(|form| self.spell(id, "", form, false));
        }
        id
    }

    pub fn learn_named(&mut self, kind: Kind, name: &str, value: &str) -> Id {
        // A name that is this odd may be a secret itself.
        let is_plain = name.len() <= 40
            && name.bytes().all(|byte| byte.is_ascii_alphabetic() || b"_-.".contains(&byte));
        let name = if is_plain && !name.contains(value) { name } else { "" };
        self.learn(kind, value, || {
            let what = match kind {
                Kind::Env => "environment value",
                Kind::Header => "header value",
                _ => "secret",
            };
            format!("the {what} {name}").trim_end().to_owned()
        })
    }

    /// A value that is too short or common to replace everywhere is still replaced after `context`.
    pub fn pin(&mut self, id: Id, context: &str, value: &str) {
        if !is_distinctive(value) {
            self.spell(id, context, value, true);
        }
    }

    pub fn spell(&mut self, secret: Id, context: &str, value: &str, ends_word: bool) {
        let spelling =
            Spelling { text: format!("{context}{value}"), start: context.len(), secret, ends_word };
        if !self.spelt.insert(spelling.text.clone()) {
            return;
        }
        let needle = &spelling.text.as_bytes()[..spelling.text.len().min(LONGEST_NEEDLE)];
        let index = *self.by_needle.entry(needle.to_vec()).or_insert(self.spellings.len());
        if index == self.spellings.len() {
            self.spellings.push(Vec::new());
            self.searcher.take();
        }
        let shared = &mut self.spellings[index];
        shared.insert(
            shared.partition_point(|other| other.text.len() > spelling.text.len()),
            spelling,
        );
    }

    fn searcher(&self) -> &AhoCorasick {
        self.searcher.get_or_init(|| {
            let needles = self.spellings.iter().map(|shared| {
                let text = shared[0].text.as_bytes();
                &text[..text.len().min(LONGEST_NEEDLE)]
            });
            let built =
                AhoCorasick::builder().match_kind(MatchKind::LeftmostLongest).build(needles);
            built.expect("2 GiB of needles cannot be learnt")
        })
    }

    pub fn shortest_spelling(&self) -> usize {
        self.searcher().min_pattern_len()
    }

    pub fn may_be_in(&self, text: &str) -> bool {
        self.searcher().is_match(text)
    }

    /// Where the secrets stand in a text.
    pub fn locate(&self, text: &str) -> Vec<Place> {
        let (searcher, mut places, mut at) = (self.searcher(), Vec::new(), 0);
        while let Some(found) = searcher.find(Input::new(text).range(at..)) {
            let rest = &text[found.start()..];
            let fits = |spelling: &&Spelling| {
                let goes_on = |after: &str| after.starts_with(char::is_alphanumeric);
                rest.strip_prefix(&spelling.text)
                    .is_some_and(|after| !(spelling.ends_word && goes_on(after)))
            };
            let Some(spelling) = self.spellings[found.pattern()].iter().find(fits) else {
                at = found.start() + 1;
                continue;
            };
            at = found.start() + spelling.text.len();
            places.push((found.start() + spelling.start..at, spelling.secret));
        }
        places
    }

    /// What to put in place of the secrets in a text. Those that end before `from` are left out.
    pub fn find(&mut self, text: &str, from: usize) -> Vec<Edit> {
        let places = self.locate(text).into_iter().filter(|(range, _)| range.end > from);
        places.map(|(range, id)| (range, self.count_replacement(id).to_owned())).collect()
    }

    pub fn replace<'a>(&mut self, text: &'a str) -> Cow<'a, str> {
        match self.find(text, 0) {
            edits if edits.is_empty() => text.into(),
            edits => edited(text, &edits).into(),
        }
    }

    pub fn with_value(&self, value: &str) -> Option<Id> {
        self.by_value.get(&(false, value.to_owned())).copied()
    }

    /// Empty until a replacement has been counted.
    pub fn stand_in(&self, id: Id) -> &str {
        self.secrets[id.0].replaced.map_or("", |index| &self.replaced[index].stand_in)
    }

    /// Gives the stand-in.
    pub fn count_replacement(&mut self, id: Id) -> &str {
        let Secret { kind, what, replaced } = &mut self.secrets[id.0];
        let index = *replaced.get_or_insert_with(|| {
            let series = if *kind == Kind::Home { Kind::User } else { *kind };
            let number = *self.numbers.entry(series).and_modify(|last| *last += 1).or_insert(1);
            let user = if number == 1 { "user".to_owned() } else { format!("user{number}") };
            let stand_in = match kind {
                Kind::Token => format!("redacted-token-{number}"),
                Kind::Header => format!("redacted-header-{number}"),
                Kind::Env => format!("redacted-env-{number}"),
                Kind::PrivateKey => format!("redacted-key-{number}"),
                Kind::Email => format!("redacted-{number}@example.com"),
                Kind::User => user,
                Kind::Home => format!("/home/{user}"),
            };
            self.replaced.push(Replaced { stand_in, what: what.clone(), times: 0 });
            self.replaced.len() - 1
        });
        self.replaced[index].times += 1;
        &self.replaced[index].stand_in
    }
}

fn is_distinctive(value: &str) -> bool {
    value.chars().nth(MIN_LENGTH - 1).is_some() && !names::is_common(value)
}

fn percent_encoded(value: &str) -> String {
    let encode = |byte: u8| match byte {
        b'-' | b'_' | b'.' | b'~' => char::from(byte).to_string(),
        _ if byte.is_ascii_alphanumeric() => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    value.bytes().map(encode).collect()
}
