//! `understudy agent`.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use acp_understudy::judge::{self, Standard};
use acp_understudy::{Case, Disk, Evidence, rules};
use anyhow::{Context, Result, anyhow};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::low_level::emulate_default_handler;
use understudy_mock_agent::{
    Agent, Direction, Ending, Interrupter, Options, Stage, Streams, Watcher,
};
use understudy_reports::{Folder, Report};
use understudy_scenarios::step::Action;
use understudy_scenarios::{Origin, Profile, Scenario};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  understudy agent diff/edit-one-line --as gemini
  understudy agent bug.jsonl --transcript wire.jsonl --report out")]
pub struct Arguments {
    /// A built-in scenario's id, a YAML file or a transcript
    scenario: String,
    /// Play it in this provider's manner [default: the scenario's first]
    #[arg(long = "as", value_name = "PROVIDER")]
    provider: Option<String>,
    /// Record all that crosses the wire in this file
    #[arg(long, value_name = "FILE")]
    transcript: Option<PathBuf>,
    /// Judge the client when it leaves, and write the reports here
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,
    /// Use the client's folder as the workspace even if it is not empty
    #[arg(long)]
    in_place: bool,
    /// Run the commands of a scenario that is not built in, in place of stand-ins
    #[arg(long)]
    allow_commands: bool,
    /// How long a turn waits for something that the client may never do, such as a cancel [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = crate::seconds)]
    patience: Option<Duration>,
    /// The socket of the runner that performs the user's acts, in the case's scratch folder
    #[arg(long, hide = true, conflicts_with = "report")]
    director: Option<PathBuf>,
    /// Arguments that a client adds to an agent's command; a scenario can check them
    #[arg(last = true)]
    client_arguments: Vec<String>,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let (mut scenario, provider_in_id) = Scenario::find(&arguments.scenario)?;
    if scenario.origin == Origin::Yaml && arguments.director.is_none() {
        rules::check_citations(&scenario)?;
    }
    let provider =
        arguments.provider.as_deref().or(provider_in_id).unwrap_or(scenario.default_provider());
    let profile = Profile::named(provider)?;
    scenario.providers = vec![profile.name.clone()];
    let folder = arguments.report.as_deref().map(Folder::create).transpose()?;
    let mut options = Options {
        in_place: arguments.in_place,
        allow_commands: arguments.allow_commands,
        stand_in: vec![std::env::current_exe()?.to_string_lossy().into_owned(), "stand-in".into()],
        client_arguments: arguments.client_arguments.clone(),
        ..Options::default()
    };
    options.patience = arguments.patience.unwrap_or(options.patience);

    let (mut stream, mut disk) =
        (Vec::new(), DiskWatcher { scenario: &scenario, before: None, after: Disk::default() });
    let mut streams = Streams::new(io::stdin(), take_stdout()?);
    if let Some(path) = &arguments.transcript {
        streams.transcript = Some(Box::new(create_transcript(path, &arguments.scenario)?));
    }
    if let Some(path) = &arguments.director {
        let (socket, direction) =
            join_runner(path, &scenario).context("cannot reach the runner")?;
        streams.evidence = Some(Box::new(socket));
        options.direction = Some(direction);
    } else if folder.is_some() {
        streams.evidence = Some(Box::new(&mut stream));
        streams.watcher = Some(&mut disk);
    }
    let agent = Agent::new(&scenario, &profile, options, streams);
    if arguments.director.is_none() {
        tidy_up_on_signals(agent.interrupter())?;
    }
    let ending = agent.play()?;

    if let Some(folder) = folder {
        let mut evidence = Evidence { disk: disk.after, ..Evidence::default() };
        for line in stream.split_inclusive(|&byte| byte == b'\n') {
            evidence.take_line(line);
        }
        write_report(&folder, &arguments.scenario, scenario, &profile, &evidence)?;
    }
    Ok(match ending {
        Ending::Code(code) => (code as u8).into(),
        Ending::Signal(signal) => {
            emulate_default_handler(signal).map_or(ExitCode::FAILURE, |()| ExitCode::FAILURE)
        }
    })
}

/// The only handle on the real stdout, unbuffered, so that dropping it closes the pipe.
fn take_stdout() -> io::Result<File> {
    let stdout = io::stdout().as_fd().try_clone_to_owned()?;
    rustix::stdio::dup2_stdout(io::stderr())?;
    Ok(stdout.into())
}

fn create_transcript(path: &Path, scenario: &str) -> Result<File> {
    let name = path.display();
    if path
        .canonicalize()
        .is_ok_and(|path| Path::new(scenario).canonicalize().is_ok_and(|played| played == path))
    {
        return Err(anyhow!("{name}: the transcript would overwrite the scenario"));
    }
    File::create(path).map_err(|error| anyhow!("{name}: cannot write it: {error}"))
}

fn join_runner(path: &Path, scenario: &Scenario) -> io::Result<(UnixStream, Direction)> {
    let socket = UnixStream::connect(path)?;
    let mut launches = String::new();
    if scenario.steps.iter().any(|step| matches!(step.action, Action::Restart)) {
        BufReader::new(&socket).read_line(&mut launches)?;
    }
    let scratch = path.parent().unwrap_or(path).to_owned();
    Ok((
        socket,
        Direction { scratch, earlier_launches: launches.trim().parse().unwrap_or_default() },
    ))
}

/// Many clients end an agent with SIGTERM, and its scratch folder and reports still have to be seen to.
fn tidy_up_on_signals(interrupter: Interrupter) -> io::Result<()> {
    let mut signals = signal_hook::iterator::Signals::new([SIGTERM, SIGINT, SIGHUP])?;
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            interrupter.signal(signal);
            // The mock may be stuck writing to a client that no longer reads.
            std::thread::sleep(Duration::from_secs(3));
            let _ = emulate_default_handler(signal);
        }
    });
    Ok(())
}

struct DiskWatcher<'a> {
    scenario: &'a Scenario,
    before: Option<acp_understudy::Snapshot>,
    after: Disk,
}

impl Watcher for DiskWatcher<'_> {
    fn stage_is_set(&mut self, stage: &Stage) {
        self.before = Some(Disk::off_limits(self.scenario, stage));
    }

    fn play_has_ended(&mut self, stage: &Stage) {
        self.after = Disk::read(self.scenario, stage, &self.before.take().unwrap_or_default());
    }
}

fn write_report(
    folder: &Folder,
    given: &str,
    scenario: Scenario,
    profile: &Profile,
    evidence: &Evidence,
) -> Result<()> {
    let name = match scenario.origin {
        Origin::BuiltIn => given.splitn(3, '/').take(2).collect::<Vec<_>>().join("/"),
        _ => Path::new(given).file_stem().unwrap_or_default().to_string_lossy().into_owned(),
    };
    let case = Case::of(scenario, &name, given.into())?.remove(0);
    let mut result = judge::judge(&case, profile, evidence, Standard::ThirdParty);
    result.transcript = Some(acp_understudy::write_transcript(folder, &case, evidence)?);
    result.rerun = shlex::try_join(["understudy", "agent", given, "--as", &profile.name])?;
    Ok(folder.write(&Report::new(
        &evidence.client_name().unwrap_or("an unnamed client".into()),
        vec![result],
    ))?)
}
