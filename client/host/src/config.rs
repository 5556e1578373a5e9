//! The user's configuration file: agents by name (ALIAS), and the settings of the front ends.
//!
//! ```
//! use understudy_client::config::Config;
//!
//! let text = "[acp.work]\nprovider = 'gemini'\nmodel = 'gemini-2.5-pro'";
//! let settings = Config::parse("config.toml".into(), text)?.settings("work", "/".as_ref())?;
//! assert_eq!(settings.agent, ["gemini", "--acp"]);
//! # Ok::<(), understudy_client::config::Error>(())
//! ```

mod alias;
mod mcp;
mod suggest;
mod values;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::Spanned;

use crate::Settings;
use alias::Alias;
use values::Words;

/// The variable that names another file.
pub const VARIABLE: &str = "UNDERSTUDY_CONFIG";

const MAX_SIZE: u64 = 1 << 20;

/// The file, as it was when it was read.
pub struct Config {
    path: PathBuf,
    text: String,
    tables: Tables,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Tables {
    acp: BTreeMap<String, Spanned<Alias>>,
    review: Review,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table")]
struct Review {
    diff_tool: Option<Words>,
}

/// What is wrong with the file, or with the alias that was asked for.
#[derive(Debug, thiserror::Error)]
#[error("{}{}: {cause}", path.display(), line.map(|line| format!(":{line}")).unwrap_or_default())]
pub struct Error {
    pub path: PathBuf,
    pub line: Option<usize>,
    pub cause: String,
}

/// A cause, and the bytes of the file that it is about.
type Fault = (Range<usize>, String);

impl Config {
    /// Reads the file that `UNDERSTUDY_CONFIG` names, or else `understudy/config.toml` in the
    /// platform's config folder, which need not exist.
    pub fn load() -> Result<Self, Error> {
        let named = std::env::var_os(VARIABLE).filter(|path| !path.is_empty()).map(PathBuf::from);
        // With no home, the file must not be looked for in the current folder: a project's own
        // would then choose the command to run.
        let folder = || dirs::config_dir().filter(|it| it.is_absolute()).unwrap_or("/etc".into());
        let path = named.clone().unwrap_or_else(|| folder().join("understudy/config.toml"));
        let mut text = String::new();
        let read = File::open(&path).and_then(|it| it.take(MAX_SIZE + 1).read_to_string(&mut text));
        let cause = match read {
            Ok(size) if size as u64 > MAX_SIZE => format!("it is over {} MiB", MAX_SIZE >> 20),
            Err(error) if named.is_some() || error.kind() != io::ErrorKind::NotFound => {
                format!("cannot read it: {error}")
            }
            _ => return Self::parse(path, &text),
        };
        Err(Error { path, line: None, cause })
    }

    /// Reads the text of a file. The path is for errors.
    pub fn parse(path: PathBuf, text: &str) -> Result<Self, Error> {
        let config = Self { path, text: text.into(), tables: Tables::default() };
        match toml::from_str(text) {
            Ok(tables) => Ok(Self { tables, ..config }),
            Err(error) => Err(config.error(error.span(), suggest::improve(error.message()))),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The file's aliases, and then the providers, each of which is an alias for itself.
    pub fn aliases(&self) -> Vec<&str> {
        let own = &self.tables.acp;
        let built_in = alias::providers().filter(|name| !own.contains_key(*name));
        own.keys().map(String::as_str).chain(built_in).collect()
    }

    /// How to start an alias, for a user who is in the folder `here`.
    pub fn settings(&self, name: &str, here: &Path) -> Result<Settings, Error> {
        let resolved = match self.tables.acp.get(name) {
            Some(alias) => alias.get_ref().settings(name, alias.span(), here),
            None if self.aliases().contains(&name) => Alias::default().settings(name, 0..0, here),
            None => return Err(self.error(None, suggest::unknown("alias", name, &self.aliases()))),
        };
        resolved.map_err(|(span, cause)| self.error(Some(span), cause))
    }

    /// The command of `[review] diff_tool`, as a list of arguments that is not empty.
    pub fn diff_tool(&self) -> Option<&[String]> {
        self.tables.review.diff_tool.as_ref().map(|words| &words.0[..])
    }

    fn error(&self, span: Option<Range<usize>>, cause: String) -> Error {
        let before = span.filter(|span| span.end > 0).and_then(|span| self.text.get(..span.start));
        let line = before.map(|text| text.matches('\n').count() + 1);
        Error { path: self.path.clone(), line, cause }
    }
}

#[cfg(test)]
mod tests;
