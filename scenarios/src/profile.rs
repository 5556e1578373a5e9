//! Provider profiles: how each step looks on the wire when a given agent performs it.

mod check;
mod real;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_json::value::RawValue;

pub use self::real::{Aside, Real, Refusal, TOOL_VERBS, Tokens, Tool};
use crate::step::Step;
use crate::{Error, Evidence, scalar, unknown, yaml};

pub const GENERIC: &str = "generic";

/// `profiles/NAME.yaml` for a provider and `NAME@VARIANT.yaml` for `NAME:VARIANT`, as `build.rs` leaves them.
static PROFILES: Dir = include_dir!("$OUT_DIR/profiles");

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a profile: a map with `profile: 1`")]
pub struct Profile {
    #[serde(deserialize_with = "scalar::version", rename = "profile")]
    _version: u64,
    #[serde(skip)]
    pub name: String,
    /// The file of a user's own profile.
    #[serde(skip)]
    pub file: Option<PathBuf>,
    pub about: String,
    pub evidence: Evidence,
    /// The corpus version that brought it in, if not the first.
    pub since: Option<u32>,
    /// The profile that supplies the answers, the manners and the `real` that this one leaves out.
    extends: Option<String>,
    /// The agent speaks its own JSON lines and not ACP; a line that matches `prompt` is a prompt.
    pub stream: Option<Stream>,
    /// The id of the agent's nth request, as a template of `requests`, which counts from 0.
    request_id: Option<Value>,
    /// Its usual answer to each method; `null` for one that it does not serve.
    #[serde(default)]
    answers: BTreeMap<String, Part<Answer>>,
    /// The steps of each manner; `null` for one that it has no way to perform.
    #[serde(default)]
    manners: BTreeMap<String, Part<Vec<Step>>>,
    #[serde(default)]
    real: Part<Real>,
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
    PROFILES.files().filter_map(|file| file.path().to_str())
}

impl Profile {
    /// A built-in profile by its name, or a user's own by its path.
    pub fn find(name: &str) -> Result<Self, Error> {
        if !name.contains(['/', '.']) {
            return Self::named(name);
        }
        let unreadable = |error| Error::unreadable(name, error);
        let text = yaml::read(name, std::fs::File::open(name).map_err(unreadable)?)?;
        let file = Some(std::path::absolute(name).map_err(unreadable)?);
        Ok(Self { file, ..Self::from_yaml(name, &text)? })
    }

    /// A built-in profile.
    pub fn named(name: &str) -> Result<Self, Error> {
        type Parts = BTreeMap<String, &'static RawValue>;
        let json = PROFILES.get_file(name.replace(':', "@")).filter(|_| !name.contains('@'));
        let json =
            json.ok_or_else(|| Error::new("--as", None, unknown("provider", name, names())))?;
        let (head, answers, manners, real): (Self, Parts, Parts, &RawValue) =
            serde_json::from_slice(json.contents())
                .map_err(|error| Error::new(name, None, error))?;
        Ok(Self {
            name: name.to_owned(),
            answers: Part::unread(answers),
            manners: Part::unread(manners),
            real: Part { json: real.get(), value: OnceLock::new() },
            ..head
        })
    }

    /// The provider with no quirks.
    pub fn generic() -> &'static Self {
        static PROFILE: OnceLock<Profile> = OnceLock::new();
        PROFILE.get_or_init(|| Self::named(GENERIC).expect("a test reads each built-in profile"))
    }

    /// Reads a profile from text. Its name is the file's, without folders and extension. One that extends a
    /// provider is a variant of it.
    pub fn from_yaml(file: &str, text: &str) -> Result<Self, Error> {
        let profile: Self = yaml::parse(file, text)?;
        check::check(&profile)
            .map_err(|(path, cause)| Error::new(file, yaml::line_of(text, &path), cause))?;
        let stem = Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
        let mut name = stem.replace('@', ":").replace(char::is_control, "_");
        if let Some(base) = profile.extends.as_deref().filter(|base| *base != GENERIC)
            && check_name(provider_of(&name)).is_err()
        {
            name = format!("{}:{name}", provider_of(base));
        }
        Ok(Self { name, ..profile })
    }

    /// The built-in profile whose cases this one plays: itself, its namesake or the provider that it extends.
    pub fn built_in_name(&self) -> Option<&str> {
        let base = self.extends.as_deref().filter(|base| *base != GENERIC);
        let names = [Some(&*self.name), base, Some(provider_of(&self.name))];
        names.into_iter().flatten().find(|name| check_name(name).is_ok())
    }

    /// How to run the real agent and compare with it. Empty if the profile does not say.
    pub fn real(&self) -> &Real {
        static NONE: LazyLock<Real> = LazyLock::new(Real::default);
        self.real.get().or_else(|| Some(self.base()?.real())).unwrap_or(&NONE)
    }

    pub fn answer(&self, method: &str) -> Option<&Answer> {
        self.answers.get(method).map_or_else(|| self.base()?.answer(method), Part::get)
    }

    pub fn manner(&self, name: &str) -> Option<&[Step]> {
        self.manners.get(name).map_or_else(|| self.base()?.manner(name), |steps| Some(steps.get()?))
    }

    pub fn request_id(&self) -> Option<&Value> {
        self.request_id.as_ref()
    }

    fn base(&self) -> Option<&Self> {
        self.base.get_or_init(|| Self::named(self.extends.as_ref()?).ok().map(Box::new)).as_deref()
    }
}

/// An answer or a manner. That of a built-in profile is parsed when it is first needed.
#[derive(Debug)]
struct Part<T> {
    json: &'static str,
    value: OnceLock<Option<T>>,
}

impl<T> Default for Part<T> {
    fn default() -> Self {
        Self { json: "null", value: OnceLock::new() }
    }
}

impl<T: DeserializeOwned> Part<T> {
    fn unread(parts: BTreeMap<String, &'static RawValue>) -> BTreeMap<String, Self> {
        parts
            .into_iter()
            .map(|(name, json)| (name, Self { json: json.get(), value: OnceLock::new() }))
            .collect()
    }

    fn get(&self) -> Option<&T> {
        self.value
            .get_or_init(|| {
                serde_json::from_str(self.json).expect("a test reads each built-in part")
            })
            .as_ref()
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Part<T> {
    fn deserialize<D: Deserializer<'de>>(node: D) -> Result<Self, D::Error> {
        Ok(Self { json: "", value: Option::deserialize(node)?.into() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_built_in_part_reads_the_same_from_json_as_from_its_yaml() {
        for name in names() {
            let file =
                format!("{}/profiles/{}.yaml", env!("CARGO_MANIFEST_DIR"), name.replace(':', "@"));
            let written =
                Profile::from_yaml(&file, &std::fs::read_to_string(&file).unwrap()).unwrap();
            let built_in = Profile::named(&name).unwrap();
            assert_eq!(format!("{:?}", built_in.real()), format!("{:?}", written.real()));
            for (method, answer) in &written.answers {
                assert_eq!(format!("{:?}", built_in.answer(method)), format!("{:?}", answer.get()));
            }
            for (manner, steps) in &written.manners {
                assert_eq!(format!("{:?}", built_in.manner(manner)), format!("{:?}", steps.get()));
            }
        }
    }
}
