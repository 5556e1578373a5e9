//! The Rust API, each job beside the command that does the same. The benchmark starts itself as the user's program.

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use acp_understudy::Harness;
use acp_understudy::judge::wire::check_log;
use anyhow::{Context, Result, bail, ensure};
use understudy_client::{Act, Client, Event, Journal, Settings};
use understudy_scenarios::log;
use understudy_scenarios::redact::Redactor;

use crate::logs::{self, BYTES_PER_CHUNK, LAST_WORDS};
use crate::process::{Finished, Process};
use crate::rows::{Bench, Work, race};
use crate::table::{Section, Target};
use crate::work::{self, CHUNK, JOURNAL};

/// The variable that names the job. The arguments are no place for it, since a `Harness` takes them for libtest's.
pub const JOB: &str = "BENCH_JOB";
const DRIVER: &str = "BENCH_DRIVER";

const SCENARIO: &str = "log.yaml";
const SHORT_LOG_BYTES: usize = 20_000;
const ONE_CASE: &str = "diff/edit-one-line/gemini";

/// A program of the user's cannot have the binary's link settings, and that shows in a short job.
const MOST_SLOWDOWN: f64 = 1.5;

/// Does a job as a user's program would.
pub fn run(job: &str) -> Result<ExitCode> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let file = || arguments.first().map(Path::new).context("no file");
    match job {
        "Client" => {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            runtime.block_on(one_turn(&arguments))?;
        }
        "import_log" => {
            let imported = acp_understudy::import_log(file()?, Some(&mut Redactor::default()))?;
            fs::write(SCENARIO, imported.yaml)?;
        }
        "check_log" => {
            let (name, input) = log::open(file()?)?;
            print!("{}", check_log(&name, input)?);
        }
        "Harness" => return Ok(Harness::driver([&std::env::var(DRIVER)?, "chat", "--json"]).run()),
        _ => bail!("no job is called {job}"),
    }
    Ok(ExitCode::SUCCESS)
}

async fn one_turn(agent: &[String]) -> Result<()> {
    let mut settings = Settings::new(agent, std::env::current_dir()?.to_string_lossy());
    settings.journal = Some(Journal::File(JOURNAL.into()));
    let (mut client, mut reply) = (Client::start(settings)?, String::new());
    client.act(Act::prompt("Go."));
    client.finish();
    while let Some(event) = client.next_event().await {
        if let Event::Text(chunk) = event {
            reply += &chunk.text;
        }
    }
    println!("{reply}");
    Ok(())
}

impl Bench {
    pub fn library(&self, show: impl Fn(Section)) -> Result<()> {
        for chunks in [10, self.chunks] {
            let agent = self.ours(&["agent", &self.input("turn.yaml", &work::scenario(chunks))?]);
            let agent: Vec<_> = agent.iter().map(String::as_str).collect();
            let line = shlex::try_join(agent.iter().copied())?;
            let chat = ["chat", "--agent", &line, "-p", "Go.", "--journal", JOURNAL];
            let work = format!("Library: a turn of {chunks} chunks");
            show(self.beside(work, ("`Client`", &agent), ("`chat`", &chat), &|finished| {
                Ok(finished.output.matches(CHUNK).count() == chunks)
            })?);
        }
        for bytes in [SHORT_LOG_BYTES, self.chunks * BYTES_PER_CHUNK] {
            let file = self.input("log.ndjson", &logs::log(bytes, logs::edit_turn))?;
            let work = format!("Library: a {} MB log", bytes as f64 / 1e6);
            let import = ("`import`", &["import", "-o", SCENARIO, &file][..]);
            show(self.beside(work, ("`import_log`", &[&file]), import, &|finished| {
                Ok(fs::read_to_string(finished.workspace().join(SCENARIO))?.contains(LAST_WORDS))
            })?);
            let check = ("`check`", &["check", &file][..]);
            show(self.beside(String::new(), ("`check_log`", &[&file]), check, &|finished| {
                Ok(finished.output.ends_with("messages checked: passed\n"))
            })?);
        }
        let driver = shlex::try_join(self.ours(&["chat", "--json"]).iter().map(String::as_str))?;
        for (work, filter) in [("one case", &[ONE_CASE, "--exact"][..]), ("the corpus", &[])] {
            let test = ("`test --driver`", &[&["test", "--driver", &driver], filter].concat()[..]);
            show(self.beside(
                format!("Library: {work}"),
                ("`Harness`", filter),
                test,
                &|finished| {
                    Ok(finished.output.contains("result: ok.")
                        && !finished.output.contains(" 0 passed"))
                },
            )?);
        }
        Ok(())
    }

    fn beside(
        &self,
        work: String,
        (api, api_arguments): (&'static str, &[&str]),
        (command, arguments): (&'static str, &[&str]),
        is_done: &dyn Fn(&Finished) -> Result<bool>,
    ) -> Result<Section> {
        let timed: Work = &|command, measure| {
            let finished = Process::start(command, measure, 0)?.wait()?;
            ensure!(is_done(&finished)?, "it did not do the work: {:.300}", finished.output);
            Ok(finished.sample)
        };
        // Both start through `env`, so that its time falls on both.
        let env = [
            "/usr/bin/env".into(),
            format!("{JOB}={}", api.trim_matches('`')),
            format!("{DRIVER}={}", self.binary.display()),
        ];
        let program = crate::rows::command([std::env::current_exe()?], api_arguments);
        let [api, command] = race(
            self.runs,
            [
                (api, [&env[..], &program].concat(), timed),
                (command, [&env[..], &self.ours(arguments)].concat(), timed),
            ],
        )?;
        let target = Target::within(&api, &command, MOST_SLOWDOWN);
        Ok(Section { work, ours: vec![(api, vec![target])], peers: vec![command] })
    }
}
