//! The real agent's process, with a home and an environment that hold nothing of the user's.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use serde_json::{Map, Value};
use understudy_platform::process::Group;
use understudy_platform::signal;
use understudy_scenarios::profile::Real;
use understudy_scenarios::template;
use understudy_scenarios::transcript::MAX_LINE_BYTES;

use super::relay::{Event, Post};
use crate::stage::cannot_write;

/// How to start a real agent.
#[derive(Debug, Clone)]
pub struct Launch {
    pub command: Vec<String>,
    /// The `PATH`, which is all that the agent gets of the user's environment.
    pub path: String,
    /// An empty folder.
    pub home: PathBuf,
    pub env: BTreeMap<String, String>,
    /// How long the agent may take: in all under a runner, and else for each thing that it owes.
    pub time_limit: Duration,
}

/// Its whole process group is killed when it is dropped.
pub struct Process {
    group: Group,
    stdin: Sender<String>,
}

impl Launch {
    /// `more` is the environment that the scenario's tools need.
    pub(super) fn start<'a>(
        &self,
        real: &'a Real,
        more: impl Iterator<Item = (&'a String, &'a String)>,
        model: &str,
        folder: &Path,
        post: &Post,
    ) -> Result<Process, String> {
        let home = self.home.to_string_lossy();
        let variables =
            Map::from_iter([("model".into(), model.into()), ("home".into(), (*home).into())]);
        for (name, contents) in &real.home {
            match template::render(contents, &variables)? {
                Value::String(text) => self.write(name, &text)?,
                json => self.write(name, &json.to_string())?,
            };
        }
        let temporary = self.home.join("tmp");
        fs::create_dir_all(&temporary).map_err(|error| cannot_write(&temporary, error))?;

        let (program, arguments) =
            self.command.split_first().ok_or("the agent's command is empty")?;
        let mut command = Command::new(program);
        command.args(arguments).current_dir(folder).env_clear().envs(&self.env);
        command.env("HOME", &self.home).env("TMPDIR", temporary).env("LANG", "C.UTF-8");
        command.env("PATH", format!("{home}/stand-ins:{}", self.path));
        for (name, value) in real.env.iter().chain(more) {
            command.env(name, template::render_text(value, &variables)?);
        }
        let cannot_start = |error| format!("cannot start the agent `{program}`: {error}");
        Process::start(command, post).map_err(cannot_start)
    }

    /// Puts a program on the agent's `PATH` that answers exactly these words as the scenario has it.
    pub(super) fn stand_in(&self, words: &[&str], output: &str, exit: i64) -> Result<(), String> {
        let Some((name, arguments)) = words.split_first() else { return Ok(()) };
        let quote = |text: &str| {
            shlex::try_quote(text).map(String::from).map_err(|error| error.to_string())
        };
        let (arguments, output, path) =
            (quote(&arguments.join(" "))?, quote(output)?, quote(&self.path)?);
        // The agent may need the real program, such as git, for itself.
        let script = format!(
            "#!/bin/sh\nif [ \"$*\" = {arguments} ]; then printf %s {output}; exit {exit}; fi\nPATH={path} exec {name} \"$@\"\n"
        );
        let file = self.write(&format!("stand-ins/{name}"), &script)?;
        understudy_platform::fs::set_mode(&file, 0o755).map_err(|error| cannot_write(&file, error))
    }

    fn write(&self, name: &str, text: &str) -> Result<PathBuf, String> {
        let file = self.home.join(name);
        let written = fs::create_dir_all(file.parent().unwrap_or(&self.home))
            .and_then(|()| fs::write(&file, text));
        written.map_err(|error| cannot_write(&file, error)).map(|()| file)
    }
}

/// The words of a command that needs no shell, and so can have a stand-in.
pub(super) fn plain_words(command: &str) -> Option<Vec<&str>> {
    let is_plain = command.chars().all(|c| c.is_alphanumeric() || " ._/-".contains(c));
    let words: Vec<&str> = command.split_whitespace().collect();
    let name = words.first()?;
    (is_plain && name.starts_with(char::is_alphanumeric) && !name.contains('/')).then_some(words)
}

/// Refuses a folder from which the agent would find the user's keys or settings.
pub(super) fn check_surroundings(real: &Real, folder: &Path) -> Result<(), String> {
    let folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    let candidates = folder
        .ancestors()
        .skip(1)
        .flat_map(|parent| real.inherits.iter().map(|name| parent.join(name)));
    match candidates.into_iter().find(|file| file.is_file()) {
        Some(file) => Err(format!(
            "from {} the agent would read {}, which may hold your keys or settings; work in a folder elsewhere, or set TMPDIR to one",
            folder.display(),
            file.display()
        )),
        None => Ok(()),
    }
}

fn forward(pipe: impl Read + Send + 'static, event: fn(Vec<u8>) -> Event, post: Post) {
    std::thread::spawn(move || -> io::Result<()> {
        let mut pipe = BufReader::new(pipe);
        loop {
            let mut line = Vec::new();
            if pipe.by_ref().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line)? == 0 {
                return Ok(());
            }
            post.send(event(line));
        }
    });
}

impl Process {
    fn start(mut command: Command, post: &Post) -> io::Result<Self> {
        let ((stdin, mut input), (output, stdout), (errors, stderr)) =
            (io::pipe()?, io::pipe()?, io::pipe()?);
        command.stdin(stdin).stdout(stdout).stderr(stderr);
        let group = Group::spawn(command)?;
        let (stdin, lines) = mpsc::channel::<String>();
        std::thread::spawn(move || lines.iter().try_for_each(|it| input.write_all(it.as_bytes())));
        forward(output, Event::Stdout, post.clone());
        forward(errors, Event::Stderr, post.clone());
        Ok(Self { group, stdin })
    }

    pub fn send(&self, message: &Value) {
        let _ = self.stdin.send(format!("{message}\n"));
    }

    /// How it ended, if it has.
    pub fn ending(&mut self) -> Option<String> {
        let status = self.group.reap_leader()?;
        Some(match signal::of(status) {
            Some(signal) => format!("was killed by signal {signal}"),
            None => format!("exited with status {}", status.code().unwrap_or_default()),
        })
    }
}

impl Drop for Process {
    /// Agents take seconds to leave by themselves, and have nothing to save.
    fn drop(&mut self) {
        let _ = self.group.kill();
    }
}
