//! Work that is not a stream of text, at a large size and at a tenth of it.

use std::fs;

use anyhow::{Result, ensure};
use serde_json::json;

use crate::process::Process;
use crate::rows::{Bench, Work, race};
use crate::table::{Figures, Section, Target};
use crate::work::{self, JOURNAL, REPORT};

/// Ten times the work, with room for noise and for caches that no longer hold it.
const MOST_GROWTH: f64 = 13.0;

struct Load {
    name: &'static str,
    size: usize,
    scenario: fn(usize) -> String,
    /// What the client's events must hold, and at least how often.
    proof: fn(usize) -> (&'static str, usize),
}

const SUCCEEDED: &str = r#""outcome":"succeeded""#;

const LOADS: [Load; 6] = [
    Load {
        name: "20,000 tool calls",
        size: 20_000,
        scenario: |calls| {
            repeat(calls, r#"{ run: { command: "make ${n}", output: "made ${n}" } }"#)
        },
        proof: |calls| (SUCCEEDED, calls),
    },
    Load {
        name: "A 10 MB line",
        size: 10_000_000,
        scenario: |bytes| format!("steps:\n  - say: {}\n", "~".repeat(bytes)),
        proof: |bytes| ("~", 2 * bytes),
    },
    Load {
        name: "A diff of 100,000 lines",
        size: 100_000,
        scenario: |lines| {
            let changed = |n| if n % 100 == 0 { format!("changed {n}\n") } else { line(n) };
            let new: String = (0..lines).map(changed).collect();
            let write = json!({"path": "a.txt", "text": new});
            format!("files: {}\nsteps:\n  - write: {write}\n", file(lines))
        },
        proof: |_| (SUCCEEDED, 1),
    },
    Load {
        name: "1,000 edits of one file",
        size: 1_000,
        scenario: |edits| {
            let edit = r#"{ edit: { path: a.txt, old: "line ${n} of", new: "line ${n} in" } }"#;
            format!("files: {}\n{}", file(1_001), repeat(edits, edit))
        },
        proof: |edits| (SUCCEEDED, edits),
    },
    Load {
        name: "10,000 file reads",
        size: 10_000,
        scenario: |reads| format!("files: {}\n{}", file(100), repeat(reads, "{ read: a.txt }")),
        proof: |reads| (SUCCEEDED, reads),
    },
    Load {
        name: "100 MB of terminal output",
        size: 100_000_000,
        scenario: |bytes| {
            let script = format!("yes '{}' | head -c {bytes}", "~".repeat(99));
            let create = json!({"command": "sh", "args": ["-c", script]});
            format!(
                "steps:\n  - request: terminal/create\n    params: {create}\n  \
                 - request: terminal/wait_for_exit\n  - request: terminal/output\n"
            )
        },
        proof: |bytes| ("~", bytes / 100 * 99),
    },
];

fn line(n: usize) -> String {
    format!("line {n} of the file\n")
}

fn file(lines: usize) -> String {
    json!({"a.txt": (0..lines).map(line).collect::<String>()}).to_string()
}

fn repeat(times: usize, step: &str) -> String {
    format!("steps:\n  - repeat: {times}\n    steps: [{step}]\n")
}

impl Bench {
    pub fn scale(&self, show: impl Fn(Section)) -> Result<()> {
        for load in &LOADS {
            show(self.load(load)?);
        }
        self.many_scenarios(5_000).map(show)
    }

    fn load(&self, load: &Load) -> Result<Section> {
        let commands = |size: usize| -> Result<_> {
            let file = self.input(&format!("{size}.yaml"), &(load.scenario)(size))?;
            let agent = self.ours(&["agent", &file, "--allow-commands"]);
            let agent = shlex::try_join(agent.iter().map(String::as_str))?;
            let chat = ["chat", "--agent", &agent, "-p", "Go.", "--yes", "--json"];
            let test = ["test", "--scenarios", &file, "--allow-commands", "--report", REPORT];
            Ok((self.ours(&[&chat[..], &["--journal", JOURNAL]].concat()), self.ours(&test)))
        };
        let chat = |size| {
            move |command: &[String], measure| {
                let finished = Process::start(command, measure, 0)?.wait()?;
                let (text, wanted) = (load.proof)(size);
                let found = finished.output.matches(text).count();
                ensure!(found >= wanted, "its events have `{text}` {found} times, not {wanted}");
                Ok(finished.sample)
            }
        };
        let (small, large) = (commands(load.size / 10)?, commands(load.size)?);
        let test: Work = &|command, measure| Ok(work::corpus(command, measure)?.0);
        let [small_chat, large_chat, small_test, large_test] = race(
            self.runs,
            [
                ("", small.0, &chat(load.size / 10)),
                ("`chat`", large.0, &chat(load.size)),
                ("", small.1, test),
                ("`test`", large.1, test),
            ],
        )?;
        let ours = vec![growth(&small_chat, large_chat), growth(&small_test, large_test)];
        Ok(Section { work: load.name.into(), ours, peers: Vec::new() })
    }

    /// A folder of short scenarios.
    pub fn scenarios(&self, count: usize) -> Result<String> {
        let folder = format!("{count}-scenarios");
        fs::create_dir_all(self.path(&folder))?;
        for n in 0..count {
            let scenario = format!("steps: [say: Reply {n}.]\nshown: {{ reply: Reply {n}. }}\n");
            self.input(&format!("{folder}/{n}.yaml"), &scenario)?;
        }
        Ok(self.path(&folder))
    }

    fn many_scenarios(&self, count: usize) -> Result<Section> {
        let command = |count: usize| -> Result<_> {
            Ok(self.ours(&["test", "--scenarios", &self.scenarios(count)?, "--report", REPORT]))
        };
        let test: Work = &|command, measure| Ok(work::corpus(command, measure)?.0);
        let [small, large] =
            race(self.runs, [("", command(count / 10)?, test), ("`test`", command(count)?, test)])?;
        let work = "5,000 scenarios".into();
        Ok(Section { work, ours: vec![growth(&small, large)], peers: Vec::new() })
    }
}

pub fn growth(small: &Figures, large: Figures) -> (Figures, Vec<Target>) {
    let target = Target::growth(small, &large, MOST_GROWTH);
    (large, vec![target])
}
