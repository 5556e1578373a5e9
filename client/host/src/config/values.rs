//! Commands and paths as they are written in the file.

use std::path::{Path, PathBuf};

use serde::Deserialize;

/// A command: a list of arguments, or one string with shell quoting. It is never empty.
#[derive(Deserialize)]
#[serde(try_from = "Written")]
pub struct Words(pub Vec<String>);

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a command, as a string or a list of strings")]
enum Written {
    Line(String),
    List(Vec<String>),
}

impl TryFrom<Written> for Words {
    type Error = &'static str;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        let mut words = match written {
            Written::Line(line) => {
                understudy_platform::path::split_words(&line).ok_or("a quote is never closed")?
            }
            Written::List(words) => words,
        };
        let program = words.first_mut().ok_or("the command is empty")?;
        *program = expand_home(program).to_string_lossy().into_owned();
        Ok(Self(words))
    }
}

/// The path with a leading `~` spelt out.
pub fn expand_home(path: &str) -> PathBuf {
    let below_home = Path::new(path).strip_prefix("~").ok().zip(dirs::home_dir());
    below_home.map_or_else(|| path.into(), |(rest, home)| home.join(rest))
}
