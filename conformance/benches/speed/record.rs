//! What `understudy record` adds to a real client's time.

use std::fs;

use anyhow::{Result, ensure};

use crate::process::Process;
use crate::rows::{Bench, Work, race};
use crate::table::{Section, Target};
use crate::work::{self, CHUNK};

impl Bench {
    pub fn record(&self, chunks: usize) -> Result<Section> {
        let agent = self.ours(&["agent", &self.input("recorded.yaml", &work::scenario(chunks))?]);
        let recorder = [self.ours(&["record", "-o", work::JOURNAL, "--"]), agent.clone()].concat();
        let acpx = |agent: &[String]| -> Result<_> {
            let line = shlex::try_join(agent.iter().map(String::as_str))?;
            let arguments = ["--agent", &line, "--approve-all", "--format", "quiet", "exec", "Go."];
            Ok(self.node("node_modules/.bin/acpx", &arguments))
        };
        let direct: Work = &|command, measure| work::take_in(command, measure, chunks);
        let recorded: Work = &|command, measure| {
            let finished = Process::start(command, measure, 0)?.wait()?;
            let transcript = fs::read_to_string(finished.workspace().join(work::JOURNAL))?;
            let counts = [&finished.output, &transcript].map(|text| text.matches(CHUNK).count());
            ensure!(counts == [chunks; 2], "the output and the transcript have {counts:?} chunks");
            Ok(finished.sample)
        };
        let [ours, alone] = race(
            self.runs * 3,
            [
                ("acpx through `understudy record`", acpx(&recorder)?, recorded),
                ("acpx alone", acpx(&agent)?, direct),
            ],
        )?;
        let ratio = ours.seconds() / alone.seconds();
        let target = Target {
            result: format!("{ratio:.2}× the time of acpx alone"),
            wanted: "under 1.1×".into(),
            is_met: Some(ratio < 1.1),
        };
        let work = format!("Record a turn of {chunks} chunks");
        Ok(Section { work, ours: vec![(ours, vec![target])], peers: vec![alone] })
    }
}
