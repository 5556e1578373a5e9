//! Who competes in each row, and the targets.

use std::cell::Cell;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::process::{Measure, Sample};
use crate::table::{Figures, Section, Target};
use crate::work::{self, CHUNK, JOURNAL, REPORT};

const BUILT_IN: &str = "diff/edit-one-line";
const BUILT_IN_FILE: &str = include_str!("../../../scenarios/corpus/diff/edit-one-line.yaml");
const MEMORY_LIMIT_MIB: f64 = 32.0;

pub struct Bench {
    pub binary: PathBuf,
    pub peers: PathBuf,
    pub inputs: TempDir,
    pub chunks: usize,
    pub runs: usize,
}

pub type Work<'a> = &'a dyn Fn(&[String], Measure) -> Result<Sample>;
pub type Entrant<'a> = (&'static str, Vec<String>, Work<'a>);

impl Bench {
    pub fn start(&self) -> Result<Section> {
        let file = self.input("short.yaml", BUILT_IN_FILE)?;
        let start = &work::start;
        let [built_in, file, typescript, python, rust, cat] = race(
            self.runs * 5,
            [
                ("mock, built-in scenario", self.ours(&["agent", BUILT_IN]), start),
                ("mock, YAML file", self.ours(&["agent", &file]), start),
                ("TypeScript SDK agent", self.node("dist/agent.js", &["1", CHUNK]), start),
                ("Python SDK agent", self.python("python/agent.py", &["1", CHUNK]), start),
                ("Rust SDK agent", self.peer(&["bin/rust-agent"], &["1", CHUNK]), start),
                // A search of PATH would be on its clock.
                ("`cat`", vec!["/bin/cat".into()], start),
            ],
        )?;
        let ours = [built_in, file].map(|ours| {
            let targets =
                vec![Target::faster(&ours, &typescript, 100.0), Target::within(&ours, &cat, 4.0)];
            (ours, targets)
        });
        let work = "Start to the `initialize` answer".into();
        Ok(Section { work, ours: ours.into(), peers: vec![typescript, python, rust, cat] })
    }

    pub fn stream(&self) -> Result<Section> {
        let scenario = self.input("long.yaml", &work::scenario(self.chunks))?;
        let transcript = self.input("long.jsonl", &work::transcript(self.chunks))?;
        let arguments = [&self.chunks.to_string(), CHUNK];
        let stream: Work = &|command, measure| work::stream(command, measure, self.chunks);
        let [scenario, transcript, peers @ ..] = race(
            self.runs,
            [
                ("mock, `repeat` step", self.ours(&["agent", &scenario]), stream),
                ("mock, transcript", self.ours(&["agent", &transcript]), stream),
                ("TypeScript SDK agent", self.node("dist/agent.js", &arguments), stream),
                ("Python SDK agent", self.python("python/agent.py", &arguments), stream),
                ("Rust SDK agent", self.peer(&["bin/rust-agent"], &arguments), stream),
            ],
        )?;
        let ours = [scenario, transcript].map(|ours| against_fastest(ours, &peers, 10.0));
        let work = format!("Stream {} chunks", self.chunks);
        Ok(Section { work, ours: ours.into(), peers: peers.into() })
    }

    pub fn intake(&self) -> Result<Section> {
        let scenario = self.input("long.yaml", &work::scenario(self.chunks))?;
        let agent = self.ours(&["agent", &scenario]);
        let line = shlex::try_join(agent.iter().map(String::as_str))?;
        let then_agent = |command: Vec<String>| [command, agent.clone()].concat();
        let chat = ["chat", "--agent", &line, "-p", "Go.", "--json", "--journal", JOURNAL];
        let acpx = ["--agent", &line, "--approve-all", "--format", "quiet", "exec", "Go."];
        let events: Work =
            &|command, measure| work::take_in_as_events(command, measure, self.chunks);
        let text: Work = &|command, measure| work::take_in(command, measure, self.chunks);
        let [chat, peers @ ..] = race(
            self.runs,
            [
                ("`understudy chat`, journal on", self.ours(&chat), events),
                ("acpx", self.node("node_modules/.bin/acpx", &acpx), text),
                ("yopo", then_agent(self.peer(&["bin/yopo"], &["Go.", "--"])), text),
                ("TypeScript SDK client", then_agent(self.node("dist/client.js", &["Go."])), text),
                ("Python SDK client", then_agent(self.python("python/client.py", &["Go."])), text),
                ("Rust SDK client", then_agent(self.peer(&["bin/rust-client"], &["Go."])), text),
            ],
        )?;
        let work = format!("Take in {} chunks", self.chunks);
        Ok(Section { work, ours: vec![against_fastest(chat, &peers, 4.0)], peers: peers.into() })
    }

    pub fn corpus(&self) -> Result<Section> {
        let cases = Cell::new(0);
        let run: Work = &|command, measure| {
            let (sample, report) = work::corpus(command, measure)?;
            cases.set(report.total.passed);
            Ok(sample)
        };
        let command = self.ours(&["test", "--report", REPORT]);
        let [ours] = race(self.runs, [("`understudy test --report`", command, run)])?;
        let per_500 = ours.seconds() * 500.0 / cases.get() as f64;
        let target = Target {
            result: format!("{per_500:.2} s per 500 cases"),
            wanted: "at most 2 s".into(),
            is_met: Some(per_500 <= 2.0),
        };
        let work = format!("Whole corpus, {} cases", cases.get());
        Ok(Section { work, ours: vec![(ours, vec![target])], peers: Vec::new() })
    }

    pub fn other_client(&self) -> Result<Section> {
        let acpx = |agent: &str, prompt: &str| {
            self.node(
                "node_modules/.bin/acpx",
                &["--agent", agent, "--approve-all", "exec", prompt],
            )
        };
        let join = |words: Vec<String>| shlex::try_join(words.iter().map(String::as_str));
        let agent = join(self.ours(&["agent", &self.input("one.yaml", &work::scenario(1))?]))?;
        let turn: Work = &|command, measure| work::take_in(command, measure, 1);
        let [start_up] =
            race(self.runs * 3, [("acpx, one turn of one chunk", acpx(&agent, "Go."), turn)])?;

        // With its failures written into a baseline, the run succeeds.
        let client = join(acpx("{agent}", "{prompt}"))?;
        let gate = ["--baseline", "baseline.yaml", "--write-baseline"];
        let command =
            self.ours(&[&["test", "--report", REPORT, "--client", &client], &gate[..]].concat());
        let (sample, report) = work::corpus(&command, Measure::Time)?;
        let mut ours = Figures::new("`understudy test --client acpx`");
        ours.add(Measure::Time, sample);

        let played = report.cases.iter().filter(|case| case.transcript.is_some()).count();
        let ratio = ours.seconds() / (start_up.seconds() * played as f64);
        let cores = std::thread::available_parallelism()?.get();
        let target = Target {
            result: format!(
                "{ratio:.2}× the sum of {played} start-ups, or {:.2}× that sum shared among {cores} cores",
                ratio * cores as f64
            ),
            wanted: "under 1.1× the sum".into(),
            is_met: Some(ratio < 1.1),
        };
        let work = "Whole corpus against another client".into();
        Ok(Section { work, ours: vec![(ours, vec![target])], peers: vec![start_up] })
    }

    pub fn path(&self, name: &str) -> String {
        self.inputs.path().join(name).to_string_lossy().into_owned()
    }

    pub fn input(&self, name: &str, text: &str) -> Result<String> {
        fs::write(self.path(name), text)?;
        Ok(self.path(name))
    }

    pub fn ours(&self, arguments: &[&str]) -> Vec<String> {
        command([self.binary.clone()], arguments)
    }

    fn peer(&self, files: &[&str], arguments: &[&str]) -> Vec<String> {
        command(files.iter().map(|file| self.peers.join(file)), arguments)
    }

    pub fn node(&self, script: &str, arguments: &[&str]) -> Vec<String> {
        self.peer(&["bin/node", script], arguments)
    }

    fn python(&self, script: &str, arguments: &[&str]) -> Vec<String> {
        self.peer(&["venv/bin/python", script], arguments)
    }
}

pub fn command(files: impl IntoIterator<Item = PathBuf>, arguments: &[&str]) -> Vec<String> {
    let files = files.into_iter().map(|file| file.to_string_lossy().into_owned());
    files.chain(arguments.iter().map(ToString::to_string)).collect()
}

/// The entrants take turns, so that a change in the machine's load falls on all of them.
pub fn race<const N: usize>(runs: usize, entrants: [Entrant; N]) -> Result<[Figures; N]> {
    let mut all = entrants.each_ref().map(|&(name, ..)| Figures::new(name));
    for round in 0..=runs {
        // The first round also warms the caches.
        let measure = if round == 0 { Measure::Memory } else { Measure::Time };
        for ((name, command, work), figures) in entrants.iter().zip(&mut all) {
            figures.add(measure, work(command, measure).with_context(|| format!("{name} failed"))?);
        }
    }
    Ok(all)
}

fn against_fastest(ours: Figures, peers: &[Figures], times: f64) -> (Figures, Vec<Target>) {
    let fastest = peers.iter().min_by(|a, b| a.seconds().total_cmp(&b.seconds()));
    let speed = fastest.map(|fastest| Target::faster(&ours, fastest, times));
    let targets = speed.into_iter().chain([Target::memory(&ours, MEMORY_LIMIT_MIB)]).collect();
    (ours, targets)
}
