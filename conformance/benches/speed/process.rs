//! One run of one program: its clock, its memory and its scratch folders.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use tempfile::TempDir;

const TIME_LIMIT: Duration = Duration::from_mins(5);
const WORKSPACE: &str = "workspace";

/// Sampling memory takes a share of a core, so a run measures one or the other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Time,
    Memory,
}

pub struct Sample {
    pub time: Duration,
    pub peak_kib: Option<u64>,
}

pub struct Process {
    child: Child,
    stdout: BufReader<ChildStdout>,
    started: Instant,
    /// Takes the process's id to start the watch, and is dropped to end it.
    watch: mpsc::Sender<u32>,
    watcher: JoinHandle<Option<u64>>,
    /// The process's HOME. Its working directory is an empty folder in it.
    home: TempDir,
    output: Vec<u8>,
}

/// What a process that succeeded leaves behind, to be checked off the clock.
pub struct Finished {
    pub sample: Sample,
    pub output: String,
    home: TempDir,
}

impl Finished {
    pub fn workspace(&self) -> PathBuf {
        self.home.path().join(WORKSPACE)
    }
}

impl Process {
    pub fn start(command: &[String], measure: Measure, expected_bytes: usize) -> Result<Self> {
        let home = tempfile::tempdir()?;
        let workspace = home.path().join(WORKSPACE);
        fs::create_dir(&workspace)?;
        let mut program = Command::new(&command[0]);
        // Cargo's LD_LIBRARY_PATH would slow down every start.
        program.env_clear().env("HOME", home.path());
        program.envs(
            ["PATH", "TMPDIR"].iter().filter_map(|name| Some((name, std::env::var_os(name)?))),
        );
        program.args(&command[1..]).current_dir(workspace);
        program.stdin(Stdio::piped()).stdout(Stdio::piped());
        program.stderr(File::create(home.path().join("stderr"))?);

        // Filled once, so that our page faults are not on the program's clock.
        let mut output = vec![b' '; expected_bytes];
        output.clear();
        let (watch, ids) = mpsc::channel();
        let watcher = thread::spawn(move || watch_over(&ids, measure));

        let started = Instant::now();
        let mut child = program.spawn().with_context(|| format!("cannot start {}", command[0]))?;
        watch.send(child.id())?;
        let stdout = BufReader::with_capacity(1 << 16, child.stdout.take().context("no stdout")?);
        Ok(Self { child, stdout, started, watch, watcher, home, output })
    }

    /// Sends a request, and reads until the last whole line has an id, as no notification does.
    pub fn call(&mut self, request: &Value) -> Result<Value> {
        let stdin = self.child.stdin.as_mut().context("no stdin")?;
        stdin.write_all(format!("{request}\n").as_bytes())?;
        let id = memchr::memmem::Finder::new(r#""id":"#);
        loop {
            let read = self.stdout.fill_buf()?;
            let length = read.len();
            self.output.extend_from_slice(read);
            self.stdout.consume(length);
            ensure!(length > 0, "it did not answer {}: {}", request["method"], stderr(&self.home));
            let Some(lines) = self.output.strip_suffix(b"\n") else { continue };
            let last = &lines[memchr::memrchr(b'\n', lines).map_or(0, |at| at + 1)..];
            if id.find(last).is_some() {
                return Ok(serde_json::from_slice(last)?);
            }
        }
    }

    /// Stops the clock now, and then lets the process go.
    pub fn hang_up(self) -> Result<Finished> {
        let sample = Sample { time: self.started.elapsed(), peak_kib: peak_kib(self.child.id()) };
        Ok(Finished { sample, ..self.wait()? })
    }

    /// Stops the clock when the process exits.
    pub fn wait(mut self) -> Result<Finished> {
        drop(self.child.stdin.take());
        self.stdout.read_to_end(&mut self.output)?;
        let status = self.child.wait()?;
        let time = self.started.elapsed();
        drop(self.watch);
        let peak_kib = self.watcher.join().unwrap_or_default();
        let output = String::from_utf8(self.output)?;
        let last_line = output.trim_end().lines().next_back().unwrap_or_default();
        ensure!(
            status.success(),
            "it ended with {status}: {last_line:.300}\n{}",
            stderr(&self.home)
        );
        Ok(Finished { sample: Sample { time, peak_kib }, output, home: self.home })
    }
}

fn stderr(home: &TempDir) -> String {
    fs::read_to_string(home.path().join("stderr")).unwrap_or_default()
}

/// Kills a process that hangs, and returns the last peak that it saw.
fn watch_over(ids: &mpsc::Receiver<u32>, measure: Measure) -> Option<u64> {
    let id = ids.recv().ok()?;
    let interval = if measure == Measure::Memory { Duration::from_millis(1) } else { TIME_LIMIT };
    let (started, mut peak) = (Instant::now(), None);
    while ids.recv_timeout(interval) == Err(RecvTimeoutError::Timeout) {
        peak = peak.max(peak_kib(id));
        if started.elapsed() >= TIME_LIMIT {
            let _ = kill_process(Pid::from_raw(id.try_into().ok()?)?, Signal::KILL);
            break;
        }
    }
    peak
}

/// Linux only. `getrusage` would mix in the process's children, such as a client's agent.
fn peak_kib(id: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    let value = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    value.split_whitespace().next()?.parse().ok()
}
