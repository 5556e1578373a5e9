//! Which cases a run was meant to hold, so that a merge can tell when some are missing.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scope {
    /// The version of the corpus and its rules.
    pub corpus: Option<u32>,
    pub shard: Option<Shard>,
    /// The cases that the filter chose, in all shards together.
    pub selection: Option<Fingerprint>,
}

/// One of `count` parts of a run, written `I/N`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shard {
    index: u16,
    count: u16,
}

#[derive(Debug, thiserror::Error)]
#[error("a shard is I/N with I from 1 to N, such as 2/4")]
pub struct BadShard;

/// Stands for a set of ids.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint {
    pub count: usize,
    pub hash: String,
}

impl Shard {
    /// `index` counts from 1.
    pub fn new(index: u16, count: u16) -> Result<Self, BadShard> {
        (1..=count).contains(&index).then_some(Self { index, count }).ok_or(BadShard)
    }

    /// This shard and the others of its run.
    pub fn all(self) -> impl Iterator<Item = Self> {
        (1..=self.count).map(move |index| Self { index, ..self })
    }

    /// The id alone decides, so a case stays in its shard under any filter and as the corpus grows.
    pub fn holds(self, id: &str) -> bool {
        hash(id) % u64::from(self.count) == u64::from(self.index - 1)
    }
}

impl FromStr for Shard {
    type Err = BadShard;

    fn from_str(text: &str) -> Result<Self, BadShard> {
        let (index, count) = text.split_once('/').ok_or(BadShard)?;
        Self::new(index.parse().or(Err(BadShard))?, count.parse().or(Err(BadShard))?)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

impl TryFrom<String> for Shard {
    type Error = BadShard;

    fn try_from(text: String) -> Result<Self, BadShard> {
        text.parse()
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> Self {
        shard.to_string()
    }
}

impl<S: AsRef<str>> FromIterator<S> for Fingerprint {
    fn from_iter<I: IntoIterator<Item = S>>(ids: I) -> Self {
        let add =
            |(count, sum): (usize, u64), id: S| (count + 1, sum.wrapping_add(hash(id.as_ref())));
        let (count, sum) = ids.into_iter().fold((0, 0), add);
        Self { count, hash: format!("{sum:016x}") }
    }
}

/// FNV-1a, folded because its low bits mix poorly. The standard library's hash may differ between machines' builds.
fn hash(text: &str) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325, step);
    hash ^ (hash >> 32)
}
