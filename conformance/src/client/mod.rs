//! The client under test: how it is started, and what it turns out to be able to do.

mod fit;
mod probe;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

pub use self::probe::{Abilities, Printing};
use crate::judge::Standard;
use crate::{Error, Suite};

/// Command lines for clients that we know, by the name that `--client` takes.
const PRESETS: [(&str, &str); 3] = [
    ("acpx", "acpx --agent {agent} --approve-all exec {prompt}"),
    ("acpx-deny", "acpx --agent {agent} --deny-all exec {prompt}"),
    ("yopo", "yopo {prompt} -- {agent}"),
];

#[derive(Debug, Clone)]
pub struct Client {
    pub(crate) kind: Kind,
    pub(crate) words: Vec<String>,
    /// The command as the user gave it. `None` for the built-in client.
    given: Option<String>,
    abilities: Arc<OnceLock<Result<Abilities, String>>>,
    has_left_strays: Arc<OnceLock<()>>,
    /// By profile.
    trips_over: Arc<Mutex<BTreeMap<String, Arc<OnceLock<bool>>>>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Speaks the JSON interface.
    Driver,
    /// Sends one prompt by itself, and is judged on the wire, the disk and what it prints.
    BlackBox,
}

impl Client {
    /// A program that speaks the JSON interface.
    pub fn driver(words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self::new(Kind::Driver, words)
    }

    /// A command-line client. `{agent}`, `{prompt}` and `{workspace}` are filled in for each case.
    pub fn command(words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self::new(Kind::BlackBox, words)
    }

    /// Reads the value of `--driver`.
    pub fn parse_driver(command: &str) -> Result<Self, String> {
        Ok(Self { given: Some(command.to_owned()), ..Self::driver(split_command(command)?) })
    }

    /// Reads the value of `--client`: a preset's name, or a command.
    pub fn parse_command(command: &str) -> Result<Self, String> {
        let preset = PRESETS.iter().find(|(name, _)| *name == command);
        let words = split_command(preset.map_or(command, |(_, command)| command))?;
        Ok(Self { given: Some(command.to_owned()), ..Self::command(words) })
    }

    pub(crate) fn built_in(understudy: &Path) -> Self {
        Self { given: None, ..Self::driver([&*understudy.to_string_lossy(), "chat", "--json"]) }
    }

    pub(crate) fn is_built_in(&self) -> bool {
        self.given.is_none()
    }

    /// Gives it a name for reports and messages, in place of its command.
    pub(crate) fn called(self, name: String) -> Self {
        Self { given: Some(name), ..self }
    }

    fn new(kind: Kind, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let words: Vec<String> = words.into_iter().map(|word| word.as_ref().to_owned()).collect();
        let given = shlex::try_join(words.iter().map(String::as_str)).ok();
        // The client starts in each case's workspace, where the user's relative paths would lead nowhere.
        let anchor = |(at, word): (usize, String)| {
            let path = Path::new(&word);
            let is_file_name = at > 0 && path.extension().is_some() && path.is_file();
            let absolute = (word.contains(std::path::is_separator) && path.exists()
                || is_file_name)
                .then(|| std::path::absolute(path).ok());
            absolute
                .flatten()
                .and_then(|path| path.into_os_string().into_string().ok())
                .unwrap_or(word)
        };
        Self {
            kind,
            words: words.into_iter().enumerate().map(anchor).collect(),
            given,
            abilities: Arc::default(),
            has_left_strays: Arc::default(),
            trips_over: Arc::default(),
        }
    }

    /// The flag and value that select this client again, unless it is the built-in one.
    pub(crate) fn arguments(&self) -> Option<[String; 2]> {
        let flag = if self.kind == Kind::Driver { "--driver" } else { "--client" };
        Some([flag.into(), self.given.clone()?])
    }

    /// Tries the client out, the first time.
    pub(crate) fn abilities(&self, suite: &Suite) -> Result<&Abilities, Error> {
        let abilities = self.abilities.get_or_init(|| probe::run(suite));
        abilities
            .as_ref()
            .map_err(|cause| Error::Client { command: self.command_line(), cause: cause.clone() })
    }

    /// Tries the client on a plain turn with this provider, the first time.
    pub(crate) fn trips_over(&self, suite: &Suite, profile: &str, abilities: &Abilities) -> bool {
        let mut known = self.trips_over.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = known.entry(profile.to_owned()).or_default().clone();
        drop(known);
        *slot.get_or_init(|| probe::trips_over(suite, profile, abilities))
    }

    /// Says once that the client leaves processes behind.
    pub(crate) fn mention_strays(&self, names: &[String]) {
        if !names.is_empty() && self.has_left_strays.set(()).is_ok() {
            let names = understudy_reports::printable(&names.join(", "));
            eprintln!(
                "warning: the client left {names} running; whatever it leaves is killed after each case"
            );
        }
    }

    /// What reports call it.
    pub(crate) fn name(&self) -> String {
        let probed =
            self.abilities.get().and_then(|abilities| abilities.as_ref().ok()?.name.clone());
        probed.unwrap_or_else(|| self.command_line())
    }

    pub(crate) fn command_line(&self) -> String {
        self.given.clone().unwrap_or_else(|| "understudy chat --json".into())
    }
}

impl Abilities {
    pub(crate) fn standard(&self) -> Standard {
        if self.reference { Standard::Reference } else { Standard::ThirdParty }
    }
}

/// The words of a command that is given as one string. No shell runs.
pub fn split_command(command: &str) -> Result<Vec<String>, String> {
    understudy_platform::path::split_words(command)
        .filter(|words| !words.is_empty())
        .ok_or("it is empty, or has a quote that is never closed".into())
}
