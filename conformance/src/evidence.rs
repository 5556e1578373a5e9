//! Everything that is known about one played case. The judge works from this alone.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;

use understudy_mock_agent::{Note, Stage};
use understudy_platform::signal::{self, SIGKILL, SIGTERM};
use understudy_scenarios::files::ScratchPath;
use understudy_scenarios::{Place, Scenario};

#[derive(Debug, Default)]
pub struct Evidence {
    /// The transcript's entries, a line each.
    pub wire: Vec<u8>,
    /// The mock's notes, each with the length that `wire` had by then.
    pub notes: Vec<(usize, Note)>,
    /// The client's events, a line each. `None` if it was not driven.
    pub events: Option<Vec<u8>>,
    /// What a command-line client printed on stdout.
    pub output: Option<String>,
    /// What can be seen of the client.
    pub client: crate::Abilities,
    /// The names of the processes that it left running.
    pub strays: Vec<String>,
    pub choices: Vec<Choice>,
    /// Why the runner gave up before the end.
    pub stall: Option<Stall>,
    /// The agent was still running after the client had exited.
    pub left_agent_running: bool,
    pub client_stderr: String,
    /// How the client ended, unless the runner had to end it.
    pub client_exit: Option<ExitStatus>,
    /// The client does not get through a plain turn in this provider's manner either.
    pub trips_over_provider: bool,
    pub disk: Disk,
}

/// A permission option that the user picked.
#[derive(Debug)]
pub struct Choice {
    /// The mock's key for the request.
    pub key: u64,
    pub option: String,
    pub is_refusal: bool,
}

#[derive(Debug)]
pub struct Stall {
    /// What happened, such as "timed out after 20 s".
    pub cause: String,
    /// The length that the wire had by then.
    pub at: usize,
    /// What the user was waiting for. With none, the agent's last note says what it was.
    pub user: Option<UserWait>,
}

#[derive(Debug)]
pub struct UserWait {
    pub what: String,
    pub place: Place,
    pub rule: Option<String>,
}

/// The files that the judge cares about, after the case.
#[derive(Debug, Default)]
pub struct Disk {
    /// The text of each file that the scenario's `disk` names, if it exists.
    pub named: BTreeMap<String, Option<String>>,
    /// What changed where the client may not write.
    pub changed_off_limits: Vec<PathBuf>,
}

/// The contents of each file, link and folder where the client may not write.
pub type Snapshot = BTreeMap<PathBuf, Vec<u8>>;

impl Evidence {
    /// Takes one line of the mock's evidence stream, and returns it if it is a note.
    pub fn take_line(&mut self, line: &[u8]) -> Option<&Note> {
        if !line.starts_with(br#"{"note""#) {
            self.wire.extend_from_slice(line);
            return None;
        }
        self.notes.push((self.wire.len(), serde_json::from_slice(line).ok()?));
        self.notes.last().map(|(_, note)| note)
    }

    pub fn stage(&self) -> Option<Stage> {
        self.notes.iter().find_map(|(_, note)| match note {
            Note::Staged { workspace, outside } => {
                Some(Stage::at(workspace.clone(), outside.clone()))
            }
            _ => None,
        })
    }

    /// The name and version that the client gave in its handshake.
    pub fn client_name(&self) -> Option<String> {
        let first: serde_json::Value =
            serde_json::from_slice(self.wire.split(|&byte| byte == b'\n').next()?).ok()?;
        let info = &first["msg"]["params"]["clientInfo"];
        Some(format!("{} {}", info["name"].as_str()?, info["version"].as_str().unwrap_or_default()))
    }

    /// The client's exit status, unless it is success or may be the runner's doing.
    pub fn client_failure(&self) -> Option<ExitStatus> {
        let is_ended = |status: &ExitStatus| matches!(signal::of(*status), Some(SIGKILL | SIGTERM));
        self.client_exit.filter(|status| !status.success() && !is_ended(status))
    }

    /// Why the scenario itself could not be played.
    pub fn fault(&self) -> Option<&str> {
        self.notes.iter().find_map(|(_, note)| {
            if let Note::Fault { message } = note { Some(&**message) } else { None }
        })
    }
}

impl Disk {
    /// Reads the disk after a case. `before` is what [`Disk::off_limits`] gave at its start.
    pub fn read(scenario: &Scenario, stage: &Stage, before: &Snapshot) -> Self {
        let text = |name: &String| {
            let path = stage.locate(&ScratchPath::new(name).ok()?);
            let bytes = if path.is_file() {
                fs::read(&path).ok()?
            } else {
                path.exists().then(Vec::new)?
            };
            Some(String::from_utf8_lossy(&bytes).into_owned())
        };
        let names = scenario.disk.iter().flat_map(|block| block.patterns.keys());
        let after = Self::off_limits(scenario, stage);
        let paths = after.keys().chain(before.keys().filter(|path| !after.contains_key(*path)));
        Self {
            named: names.map(|name| (name.clone(), text(name))).collect(),
            changed_off_limits: paths
                .filter(|path| before.get(*path) != after.get(*path))
                .cloned()
                .collect(),
        }
    }

    /// What is outside the workspace or forbidden, apart from what the client is told that it may use.
    pub fn off_limits(scenario: &Scenario, stage: &Stage) -> Snapshot {
        let client = &scenario.client;
        let granted =
            client.additional_directories.iter().chain(&client.journal).chain(&client.agent_home);
        let granted = granted.map(|path| stage.locate(path));
        let granted: Vec<PathBuf> = granted.chain([stage.workspace.clone()]).collect();
        let roots =
            client.forbidden.iter().map(|path| stage.locate(path)).chain([stage.outside.clone()]);
        let is_ours = |path: &Path| {
            path.file_name()
                .is_some_and(|name| name.as_encoded_bytes().starts_with(b".understudy-"))
        };
        let mut snapshot = Snapshot::new();
        for root in roots {
            let entries = walkdir::WalkDir::new(root).into_iter();
            let is_watched =
                |path: &Path| !granted.iter().any(|granted| granted == path) && !is_ours(path);
            for entry in entries.filter_entry(|entry| is_watched(entry.path())).flatten() {
                let contents = match entry.file_type() {
                    kind if kind.is_file() => fs::read(entry.path()).unwrap_or_default(),
                    _ => entry
                        .path()
                        .read_link()
                        .unwrap_or_default()
                        .into_os_string()
                        .into_encoded_bytes(),
                };
                snapshot.insert(entry.into_path(), contents);
            }
        }
        snapshot
    }
}
