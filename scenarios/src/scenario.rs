//! A scenario, and reading one from YAML.

use std::collections::BTreeMap;
use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::de::value::MapAccessDeserializer;
use serde::de::{Error as _, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use crate::files::Files;
use crate::scalar::{self, Short};
use crate::step::{Reply, Step};
use crate::{
    ClientSettings, Error, Place, Since, corpus, implied, lint, profile, replay, transcript,
    unknown, yaml,
};

#[derive(Debug, Clone, Default)]
pub struct Scenario {
    /// The file, as messages name it.
    pub file: String,
    pub origin: Origin,
    pub about: String,
    pub area: Option<String>,
    /// The rules that it tests. A failure cites the first unless it names another.
    pub rules: Vec<String>,
    /// Rules that a right client has to break here.
    pub waives: Vec<String>,
    pub evidence: Option<Evidence>,
    /// The profiles that it is played in, one case each.
    pub providers: Vec<String>,
    pub since: Since,
    /// The steps are all that the agent sends, as in a transcript: the provider adds none of its habits.
    pub is_replay: bool,
    pub client: ClientSettings,
    /// Changes to the profile's usual answers, by method.
    pub answers: BTreeMap<String, Reply>,
    pub files: Files,
    pub steps: Vec<Step>,
    pub shown: Vec<Block>,
    pub disk: Vec<Block>,
    pub(crate) yaml: String,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Origin {
    /// The built-in corpus: the only scenarios that are trusted.
    BuiltIn,
    #[default]
    Yaml,
    /// A transcript. Its values are literal, and `cwd` stands for the workspace in them.
    Transcript { path: PathBuf, cwd: String },
}

/// How we know that an agent does this, or that a client should.
#[derive(Debug, Clone, PartialEq, Eq, JsonSchema)]
#[schemars(rename_all = "snake_case")]
pub enum Evidence {
    /// The ACP specification.
    Spec,
    /// The reference client's own rules.
    Reference,
    /// A recording of this agent and version.
    Recording(String),
    /// Someone's report, which we could not confirm.
    Report(String),
}

/// Patterns that one rule stands behind, for some providers or for all.
#[derive(Debug, Clone)]
pub struct Block {
    pub place: Place,
    pub rule: Option<String>,
    pub providers: Vec<String>,
    pub patterns: Map<String, Value>,
}

/// An Understudy scenario: what a mock agent does, and what the client must make of it.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a scenario: a map with `steps`")]
#[schemars(title = "Understudy scenario")]
struct Written {
    /// The format's version.
    #[serde(default, deserialize_with = "scalar::version", rename = "scenario")]
    #[schemars(extend("const" = 1, "default" = 1))]
    _version: u64,
    /// One sentence on what must hold.
    #[serde(default)]
    about: String,
    /// The area in reports, if not the name of the scenario's folder.
    area: Option<String>,
    /// The ids of the rules that it tests. A failure cites the first unless it names another.
    #[serde(default)]
    rules: Vec<String>,
    /// The ids of wire rules that a right client has to break here, because the agent needs it to.
    #[serde(default)]
    waives: Vec<String>,
    evidence: Option<Evidence>,
    /// The providers in whose manner it is played: a list, or `all`.
    providers: Option<Short<Vec<String>>>,
    /// The corpus version that brought it in, or a map from providers to versions. A run that pins an earlier one leaves it out.
    since: Option<Since>,
    /// The steps are all that the agent sends: the provider adds none of its habits, and results are whole, not patches.
    #[serde(default)]
    replay: bool,
    #[serde(default)]
    client: ClientSettings,
    /// A merge patch for the provider's `initialize` result.
    agent: Option<Value>,
    /// A merge patch for the provider's `session/new` result.
    session: Option<Value>,
    /// What is on disk at the start, by path from the workspace.
    #[serde(default)]
    files: Files,
    steps: Vec<Step>,
    /// Patterns for what the client shows: a map, or a list of maps with their own `rule` and `for`.
    #[serde(default, deserialize_with = "yaml::strictly")]
    shown: Value,
    /// Patterns for the text of files afterwards, by path; `null` for a file that must not exist.
    #[serde(default, deserialize_with = "yaml::strictly")]
    disk: Value,
}

/// The JSON Schema of the YAML format, for editors.
pub fn json_schema() -> Value {
    schemars::schema_for!(Written).into()
}

impl Scenario {
    /// Opens a built-in scenario by id, or else a file. A case's id also gives its provider.
    pub fn find(name: &str) -> Result<(Self, Option<&str>), Error> {
        let as_case = name.rsplit_once('/').map(|(id, provider)| (id, Some(provider)));
        for (id, provider) in [(name, None)].into_iter().chain(as_case) {
            if let Some(scenario) = corpus::get(id) {
                return Ok((scenario?, provider));
            }
        }
        let path = Path::new(name);
        if path.extension().is_none() && !path.exists() {
            let cause = unknown("scenario", name, corpus::ids());
            return Err(Error::new(
                name,
                None,
                format!("no such file, and {cause} (`understudy test --list` has the ids)"),
            ));
        }
        Ok((Self::from_file(path)?, None))
    }

    /// Reads a YAML scenario or a transcript, whichever the file holds.
    pub fn from_file(path: &Path) -> Result<Self, Error> {
        let name = path.display().to_string();
        let unreadable = |error| Error::unreadable(&name, error);
        let mut file = File::open(path).map_err(unreadable)?;
        let mut bytes = Vec::new();
        file.by_ref().take(4096).read_to_end(&mut bytes).map_err(unreadable)?;
        if transcript::is_transcript(path, &bytes) {
            return replay::read(path, &name);
        }
        Self::from_yaml(&name, &yaml::read(&name, (&bytes[..]).chain(file))?)
    }

    /// Reads a scenario from text. `file` is its name in messages.
    pub fn from_yaml(file: &str, text: &str) -> Result<Self, Error> {
        let written: Written = yaml::parse(file, text)?;
        let patches = [("initialize", written.agent), ("session/new", written.session)];
        let reply = if written.replay { Reply::Result } else { |patch| Reply::Usual(Some(patch)) };
        let answers =
            patches.into_iter().filter_map(|(method, patch)| Some((method.into(), reply(patch?))));
        let mut scenario = Self {
            file: file.to_owned(),
            about: written.about.trim().to_owned(),
            area: written.area,
            rules: written.rules,
            waives: written.waives,
            evidence: written.evidence,
            providers: written
                .providers
                .map_or_else(|| vec![profile::GENERIC.into()], provider_names),
            since: written.since.unwrap_or_default(),
            is_replay: written.replay,
            client: written.client,
            answers: answers.collect(),
            files: written.files,
            steps: written.steps,
            yaml: text.to_owned(),
            ..Self::default()
        };
        Step::number(&mut scenario.steps, &Place::key("steps"));
        scenario.shown = scenario.blocks("shown", written.shown)?;
        scenario.disk = scenario.blocks("disk", written.disk)?;
        if scenario.steps.is_empty() || scenario.providers.is_empty() {
            let key = if scenario.steps.is_empty() { "steps" } else { "providers" };
            return Err(scenario.error(&Place::key(key), format!("`{key}` is empty")));
        }
        lint::check(&scenario).map_err(|(place, cause)| scenario.error(&place, cause))?;
        implied::complete(&mut scenario);
        Ok(scenario)
    }

    /// The text that it was read from. Empty for a transcript.
    pub fn yaml(&self) -> &str {
        &self.yaml
    }

    pub fn line_of(&self, place: &Place) -> Option<usize> {
        match place {
            Place::Implied => None,
            Place::Node(path) => yaml::line_of(&self.yaml, path),
            Place::Line(line) => Some(*line),
        }
    }

    pub fn error(&self, place: &Place, cause: impl ToString) -> Error {
        Error::new(&self.file, self.line_of(place), cause)
    }

    /// Each rule id in the scenario, and where it stands.
    pub fn cited_rules(&self) -> Vec<(&str, Place)> {
        let listed = self
            .rules
            .iter()
            .enumerate()
            .map(|(index, id)| (&**id, Place::key("rules").child(index)));
        let mut cited: Vec<_> = listed.collect();
        let Ok(()) = Step::walk::<std::convert::Infallible>(&self.steps, &mut |step| {
            cited.extend(step.rule.as_deref().map(|id| (id, step.place.child("rule"))));
            Ok(())
        });
        let blocks = self.shown.iter().chain(&self.disk);
        cited.extend(
            blocks.filter_map(|block| Some((block.rule.as_deref()?, block.place.child("rule")))),
        );
        cited
    }

    /// The provider to play it as when none is asked for: the plain one if it is listed, and else the first.
    pub fn default_provider(&self) -> &str {
        let plain = self.providers.iter().find(|provider| *provider == profile::GENERIC);
        plain.or(self.providers.first()).map_or(profile::GENERIC, String::as_str)
    }

    pub fn is_transcript(&self) -> bool {
        matches!(self.origin, Origin::Transcript { .. })
    }

    fn blocks(&self, key: &str, written: Value) -> Result<Vec<Block>, Error> {
        let place = Place::key(key);
        let written = match written {
            Value::Null => Vec::new(),
            Value::Array(blocks) => {
                blocks.into_iter().enumerate().map(|(at, block)| (place.child(at), block)).collect()
            }
            block => vec![(place, block)],
        };
        let block = |(place, block): (Place, Value)| {
            let Value::Object(mut patterns) = block else {
                return Err(self.error(&place, format!("`{key}` takes a map, or a list of maps")));
            };
            let bad = |error| self.error(&place, error);
            let rule =
                patterns.shift_remove("rule").map(String::deserialize).transpose().map_err(bad)?;
            let providers =
                patterns.shift_remove("for").map(Short::deserialize).transpose().map_err(bad)?;
            Ok(Block {
                providers: providers.map(provider_names).unwrap_or_default(),
                place,
                rule,
                patterns,
            })
        };
        written.into_iter().map(block).collect()
    }
}

fn provider_names(written: Short<Vec<String>>) -> Vec<String> {
    let names = match written {
        Short::Full(names) => names,
        Short::Scalar(name) => vec![name.as_str().map_or_else(|| name.to_string(), str::to_owned)],
    };
    let expand = |name: String| {
        if name == "all" { profile::providers().map(str::to_owned).collect() } else { vec![name] }
    };
    names.into_iter().flat_map(expand).collect()
}

impl<'de> Deserialize<'de> for Evidence {
    fn deserialize<D: Deserializer<'de>>(node: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Source {
            recording: Option<String>,
            report: Option<String>,
        }
        // An error gets the value's own line only from inside a visitor.
        struct Forms;
        const FORMS: &str = "`spec`, `reference`, `{recording: AGENT}` or `{report: SOURCE}`";
        impl<'de> Visitor<'de> for Forms {
            type Value = Evidence;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(FORMS)
            }

            fn visit_str<E: serde::de::Error>(self, word: &str) -> Result<Evidence, E> {
                match word {
                    "spec" => Ok(Evidence::Spec),
                    "reference" => Ok(Evidence::Reference),
                    _ => Err(E::custom(format!("`evidence` is {FORMS}"))),
                }
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Evidence, A::Error> {
                match Source::deserialize(MapAccessDeserializer::new(map))? {
                    Source { recording: Some(agent), report: None } => {
                        Ok(Evidence::Recording(agent))
                    }
                    Source { recording: None, report: Some(source) } => {
                        Ok(Evidence::Report(source))
                    }
                    _ => Err(A::Error::custom(format!("`evidence` is {FORMS}"))),
                }
            }
        }
        node.deserialize_any(Forms)
    }
}

impl fmt::Display for Evidence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Spec => f.write_str("the ACP specification"),
            Self::Reference => f.write_str("the reference client's rules"),
            Self::Recording(agent) => write!(f, "a recording of {agent}"),
            Self::Report(source) => write!(f, "an unconfirmed report: {source}"),
        }
    }
}
