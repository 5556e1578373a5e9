//! The subcommands that have no peer, on a large input and on a tenth of it.

use std::fs::{self, File};
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};

use crate::process::Process;
use crate::rows::{Bench, race};
use crate::scale::growth;
use crate::table::{Figures, Section, Target};

const LONG_SESSION: &str = include_str!("../../../bench/long-session.yaml");
const FRAGILE_CLIENT: &str =
    concat!("sh '", env!("CARGO_MANIFEST_DIR"), "/tests/product/fragile-client.sh' {agent}");

/// The arguments, and a text that the output must have.
type Call = (Vec<String>, String);

impl Bench {
    pub fn commands(&self, show: impl Fn(Section)) -> Result<()> {
        let section = |work: &str, ours| Section { work: work.into(), ours, peers: Vec::new() };
        let call = |arguments: &[&str], proof: &str| (self.ours(arguments), proof.to_owned());

        let journals = [self.journal(1_000)?, self.journal(10_000)?];
        let each = |call: &dyn Fn(&str, &str) -> Call| {
            journals.each_ref().map(|(file, turns)| call(file, turns))
        };
        let rows = each(&|file, turns| call(&["review", file], &format!("\n{turns}\t")));
        let turn = each(&|file, turns| call(&["review", file, "--turn", turns], "cargo test"));
        let faults = each(&|file, _| call(&["diagnostics", file], "No faults."));
        let ours = vec![
            self.tenfold("`review`", rows)?,
            self.tenfold("`review --turn`", turn)?,
            self.tenfold("`diagnostics`", faults)?,
        ];
        show(section("A journal of 10,000 turns", ours));

        let drift = |turns| -> Result<Call> {
            Ok(call(&["drift", "gemini", "--recordings", &self.journal(turns)?.0], " 1 passed"))
        };
        let ours = vec![self.tenfold("`drift --recordings`", [drift(20)?, drift(200)?])?];
        show(section("A recording of 200 turns", ours));

        let merge = |cases| -> Result<Call> {
            let (scenarios, run) = (self.scenarios(cases)?, self.path(&format!("{cases}-run")));
            self.prepare(&["test", "--scenarios", &scenarios, "--report", &run], "")?;
            Ok(call(&["report", &run, "--out", "merged"], &format!("{cases} passed")))
        };
        let ours = vec![self.tenfold("`report`", [merge(500)?, merge(5_000)?])?];
        show(section("A run of 5,000 cases", ours));

        let shrink = |steps: usize| -> Result<Call> {
            let say = |n| format!("  - say: Step {n}.\n");
            let mut lines: Vec<_> = (1..steps).map(say).collect();
            lines.insert(steps * 2 / 3, "  - raw: \"42\\n\"\n".into());
            let file = self.input(
                &format!("{steps}.yaml"),
                &format!("replay: true\nsteps:\n{}", lines.concat()),
            )?;
            Ok(call(&["shrink", &file, "--client", FRAGILE_CLIENT], "steps:\n  - raw: "))
        };
        let ours = vec![self.tenfold("`shrink`", [shrink(500)?, shrink(5_000)?])?];
        show(section("5,000 steps, of which one kills the client", ours));

        let schema = self.time([("`schema`", call(&["schema"], "\"steps\""))])?;
        let completions =
            self.time([("`completions`", call(&["completions", "bash"], "shrink"))])?;
        let ours = schema.into_iter().chain(completions).map(|figures| (figures, Vec::new()));
        show(section("No input", ours.collect()));
        Ok(())
    }

    fn tenfold(
        &self,
        name: &'static str,
        [small, large]: [Call; 2],
    ) -> Result<(Figures, Vec<Target>)> {
        let [small, large] = self.time([(name, small), (name, large)])?;
        Ok(growth(&small, large))
    }

    fn time<const N: usize>(&self, calls: [(&'static str, Call); N]) -> Result<[Figures; N]> {
        let works = calls.each_ref().map(|(_, (_, proof))| {
            move |command: &[String], measure| {
                let finished = Process::start(command, measure, 0)?.wait()?;
                ensure!(finished.output.contains(proof), "its output lacks {proof:?}");
                Ok(finished.sample)
            }
        });
        race(
            self.runs,
            std::array::from_fn(|at| (calls[at].0, calls[at].1.0.clone(), &works[at] as _)),
        )
    }

    /// The file, and the number of its last turn.
    fn journal(&self, turns: usize) -> Result<(String, String)> {
        // `drift` finds the scenario beside the recording.
        let scenario = LONG_SESSION.replace("repeat: 10000", &format!("repeat: {turns}"));
        let scenario = self.input(&format!("{turns}-turns.yaml"), &scenario)?;
        let agent = self.ours(&["agent", &scenario, "--as", "gemini"]);
        let agent = shlex::try_join(agent.iter().map(String::as_str))?;
        let file = self.path(&format!("{turns}-turns.jsonl"));
        let chat = ["chat", "--agent", &agent, "--policy", "bypass", "--journal", &file];
        self.prepare(&chat, &"Go.\n".repeat(turns))?;
        Ok((file, turns.to_string()))
    }

    /// Makes an input, off the clock.
    fn prepare(&self, arguments: &[&str], stdin: &str) -> Result<()> {
        let home = tempfile::tempdir()?;
        let workspace = home.path().join("workspace");
        fs::create_dir(&workspace)?;
        let mut command = Command::new(&self.binary);
        command.args(arguments).env_clear().env("HOME", home.path()).current_dir(workspace);
        command.stdin(File::open(self.input("stdin", stdin)?)?).stdout(Stdio::null());
        let ran = command.output()?;
        let stderr = String::from_utf8_lossy(&ran.stderr);
        ensure!(ran.status.success(), "`{}` failed: {stderr:.1000}", arguments.join(" "));
        Ok(())
    }
}
