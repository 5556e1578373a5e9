//! Provider profiles: how each step looks on the wire when a given agent performs it.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use include_dir::{Dir, include_dir};
use serde::Deserialize;
use serde_json::Value;

use crate::step::Step;
use crate::{Error, Evidence, scalar, unknown, yaml};

pub const GENERIC: &str = "generic";

/// `NAME.yaml` for a provider, and `NAME@VARIANT.yaml` for `NAME:VARIANT`.
static PROFILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/profiles");

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    #[serde(deserialize_with = "scalar::version", rename = "profile")]
    _version: u32,
    #[serde(skip)]
    pub name: String,
    pub about: String,
    pub evidence: Evidence,
    /// The profile that supplies whatever this one leaves out.
    extends: Option<String>,
    /// The agent speaks its own JSON lines and not ACP; a line that matches `prompt` is a prompt.
    pub stream: Option<Stream>,
    /// The id of the agent's nth request, as a template of `requests`, which counts from 0.
    request_id: Option<Value>,
    /// Its usual answer to each method; `null` for one that it does not serve.
    #[serde(default)]
    answers: BTreeMap<String, Option<Answer>>,
    /// The steps of each manner; `null` for one that it has no way to perform.
    #[serde(default)]
    manners: BTreeMap<String, Option<Vec<Step>>>,
    #[serde(skip)]
    base: OnceLock<Option<Box<Profile>>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stream {
    pub prompt: Value,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Answer {
    pub before: Vec<Step>,
    pub result: Option<Value>,
    pub error: Option<Value>,
    pub after: Vec<Step>,
}

/// Every profile's name, variants included.
pub fn names() -> impl Iterator<Item = String> {
    stems().map(|stem| stem.replace('@', ":"))
}

/// The providers, without their variants.
pub fn providers() -> impl Iterator<Item = &'static str> {
    stems().filter(|stem| !stem.contains('@'))
}

/// The provider of a profile: `antigravity` for `antigravity:print`.
pub fn provider_of(name: &str) -> &str {
    name.split_once(':').map_or(name, |(provider, _)| provider)
}

pub fn check_name(name: &str) -> Result<(), String> {
    if names().any(|known| known == name) {
        Ok(())
    } else {
        Err(unknown("provider", name, names()))
    }
}

fn stems() -> impl Iterator<Item = &'static str> {
    PROFILES.files().filter_map(|file| file.path().to_str()?.strip_suffix(".yaml"))
}

impl Profile {
    /// A built-in profile.
    pub fn named(name: &str) -> Result<Self, Error> {
        let path = format!("{}.yaml", name.replace(':', "@"));
        let text = PROFILES.get_file(&path).and_then(|file| file.contents_utf8());
        let text =
            text.ok_or_else(|| Error::new("--as", None, unknown("provider", name, names())))?;
        Self::from_yaml(&format!("scenarios/profiles/{path}"), text)
    }

    /// Reads a profile from text. Its name is the file's, without folders and extension.
    pub fn from_yaml(file: &str, text: &str) -> Result<Self, Error> {
        let profile: Self = yaml::parse(file, text)?;
        if let Some(Err(cause)) = profile.extends.as_deref().map(check_name) {
            return Err(Error::new(file, yaml::line_of(text, &["extends".into()]), cause));
        }
        let stem = std::path::Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
        Ok(Self { name: stem.replace('@', ":"), ..profile })
    }

    pub fn answer(&self, method: &str) -> Option<&Answer> {
        self.answers.get(method).map_or_else(|| self.base()?.answer(method), Option::as_ref)
    }

    pub fn manner(&self, name: &str) -> Option<&[Step]> {
        self.manners.get(name).map_or_else(|| self.base()?.manner(name), Option::as_deref)
    }

    pub fn request_id(&self) -> Option<&Value> {
        self.request_id.as_ref()
    }

    fn base(&self) -> Option<&Self> {
        self.base.get_or_init(|| Self::named(self.extends.as_ref()?).ok().map(Box::new)).as_deref()
    }
}
