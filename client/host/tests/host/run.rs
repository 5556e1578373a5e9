//! Starting the client and watching it.

use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(20);

/// A workspace, and the settings for an agent in it. The timers are so long that a test fails if it
/// needs one.
pub struct Setup {
    folder: tempfile::TempDir,
    pub settings: Value,
}

impl Setup {
    pub fn new(script: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let settings = json!({
            "agent": ["sh", "-c", format!("{}\n{script}", include_str!("agent.sh"))],
            "cwd": folder.path(),
            "journal": false,
            "timers": {"exit": 600_000, "kill": 600_000},
        });
        Self { folder, settings }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn lines(&self, name: &str) -> Vec<Value> {
        let text = std::fs::read_to_string(self.path(name)).unwrap();
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Makes the FIFO `alive`, which processes can hold open to show that they live.
    pub fn lifeline(&self) -> Lifeline {
        assert!(Command::new("mkfifo").arg(self.path("alive")).status().unwrap().success());
        let flags = rustix::fs::OFlags::NONBLOCK.bits().cast_signed();
        Lifeline(
            std::fs::File::options()
                .read(true)
                .custom_flags(flags)
                .open(self.path("alive"))
                .unwrap(),
        )
    }

    /// Runs with `-p`, `--yes` and `--json` as given.
    pub fn start(&self, prompt: Option<&str>, yes: bool, json: bool) -> Run {
        let mut child = Command::new(std::env::current_exe().unwrap())
            .env("CHAT_OPTIONS", json!([self.settings, prompt, yes, json]).to_string())
            .env("HOME", self.path("home"))
            .env_remove("XDG_STATE_HOME")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (sender, lines) = mpsc::channel();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        std::thread::spawn(move || stdout.lines().try_for_each(|line| sender.send(line.unwrap())));
        Run { child, lines }
    }

    pub fn one_turn(&self) -> Ended {
        self.start(Some("Go"), true, true).end()
    }
}

pub struct Lifeline(std::fs::File);

impl Lifeline {
    pub fn assert_all_dead(self) {
        let patience = Timespec::try_from(PATIENCE).unwrap();
        let ready = poll(&mut [PollFd::new(&self.0, PollFlags::IN)], Some(&patience)).unwrap();
        assert_eq!(ready, 1, "a process has outlived the client");
    }
}

pub struct Run {
    child: Child,
    lines: mpsc::Receiver<String>,
}

impl Run {
    pub fn send(&mut self, line: impl std::fmt::Display) {
        self.child.stdin.as_mut().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// Skips to the next event of this kind.
    pub fn expect(&mut self, kind: &str) -> Value {
        let mut events = std::iter::from_fn(|| self.line())
            .map(|line| serde_json::from_str::<Value>(&line).unwrap());
        events
            .find(|event| event["event"] == kind)
            .unwrap_or_else(|| panic!("no `{kind}` event came"))
    }

    /// Closes stdin and waits for the exit.
    pub fn end(mut self) -> Ended {
        self.child.stdin = None;
        let stdout = std::iter::from_fn(|| self.line()).collect();
        let mut stderr = String::new();
        self.child.stderr.take().unwrap().read_to_string(&mut stderr).unwrap();
        Ended { code: self.child.wait().unwrap().code(), stdout, stderr }
    }

    fn line(&self) -> Option<String> {
        let line = self.lines.recv_timeout(PATIENCE);
        assert_ne!(line, Err(mpsc::RecvTimeoutError::Timeout), "the client hangs");
        line.ok()
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        drop(self.child.kill());
    }
}

#[derive(Debug)]
pub struct Ended {
    pub code: Option<i32>,
    pub stdout: Vec<String>,
    pub stderr: String,
}

impl Ended {
    pub fn events(&self, kind: &str) -> Vec<Value> {
        let events = self.stdout.iter().map(|line| serde_json::from_str::<Value>(line).unwrap());
        events.filter(|event| event["event"] == kind).collect()
    }
}
