//! `understudy agent`.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use acp_understudy::judge::{self, Standard};
use acp_understudy::mock;
use acp_understudy::tour::Tour;
use acp_understudy::{Case, Disk, Evidence, drift, real, rules};
use anyhow::{Result, anyhow, bail};
use understudy_mock_agent::{Agent, Interrupter, Options, Stage, Streams, Watcher, model};
use understudy_platform::stdio::take_stdout;
use understudy_reports::{Folder, Report};
use understudy_scenarios::{Origin, Profile, Scenario};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  understudy agent diff/edit-one-line --as gemini
  understudy agent bug.jsonl --transcript wire.jsonl --report out
  understudy agent core/plain-turn --as gemini --real 'gemini --acp'
  understudy agent --tour")]
pub struct Arguments {
    /// A built-in scenario's id, a YAML file or a transcript
    #[arg(required_unless_present = "tour")]
    scenario: Option<String>,
    /// In place of a scenario, lead a person through the cases that fit a live session in an editor
    #[arg(long, conflicts_with_all = ["scenario", "provider", "real", "transcript", "in_place", "allow_commands", "timing"])]
    tour: bool,
    /// Play it in this provider's manner, or that of a profile file [default: the scenario's first]
    #[arg(long = "as", value_name = "PROVIDER")]
    provider: Option<String>,
    /// Have this real agent perform the scenario, on a stub model
    #[arg(long, value_name = "COMMAND")]
    real: Option<String>,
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
    /// Replay a transcript at the pace at which it was recorded, and not at once
    #[arg(long)]
    timing: bool,
    /// How long a turn waits for something that the client may never do, such as a cancel [default: 5; 30 in a tour]
    #[arg(long, value_name = "SECONDS", value_parser = crate::seconds)]
    patience: Option<Duration>,
    /// Arguments that a client adds to an agent's command; a scenario can check them
    #[arg(last = true)]
    client_arguments: Vec<String>,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let Some(given) = &arguments.scenario else { return tour(arguments) };
    let (mut scenario, provider_in_id) = drift::find_scenario(given)?;
    if scenario.origin == Origin::Yaml {
        rules::check_citations(&scenario)?;
    }
    if let Some(reason) = understudy_mock_agent::system_misfit(&scenario) {
        bail!("{}: {reason}", scenario.file);
    }
    if arguments.timing {
        scenario.keep_timing()?;
    }
    let provider =
        arguments.provider.as_deref().or(provider_in_id).unwrap_or(scenario.default_provider());
    let profile = Profile::find(provider)?;
    let real = arguments.real.as_deref();
    let real =
        real.map(|it| real_agent(it, &scenario, &profile, arguments.allow_commands)).transpose()?;
    scenario.providers = vec![profile.name.clone()];
    let folder = arguments.report.as_deref().map(Folder::create).transpose()?;
    let mut options = Options {
        in_place: arguments.in_place,
        allow_commands: arguments.allow_commands,
        client_arguments: arguments.client_arguments.clone(),
        ..mock::options()?
    };
    options.patience = arguments.patience.unwrap_or(options.patience);

    let (mut stream, mut disk) =
        (Vec::new(), DiskWatcher { scenario: &scenario, before: None, after: Disk::default() });
    let mut streams = Streams::new(io::stdin(), take_stdout()?);
    if let Some(path) = &arguments.transcript {
        streams.transcript = Some(Box::new(create_transcript(path, given)?));
    }
    if folder.is_some() {
        streams.evidence = Some(Box::new(&mut stream));
        streams.watcher = Some(&mut disk);
    }
    let ending = match real {
        Some(real) => real.play(&scenario, &profile, options, streams)?,
        None => {
            let mut agent = Agent::new(&scenario, &profile, options, streams);
            let watch = |interrupter: Interrupter| {
                mock::on_signal(move |signal| interrupter.signal(signal))
            };
            if folder.is_some() || arguments.transcript.is_some() {
                watch(agent.interrupter())?;
            } else {
                agent.with_interrupter(move |interrupter| {
                    if let Err(error) = watch(interrupter) {
                        eprintln!("understudy: cannot watch for signals: {error}");
                    }
                });
            }
            agent.play()?
        }
    };

    if let Some(folder) = folder {
        let mut evidence = Evidence { disk: disk.after, ..Evidence::default() };
        for line in stream.split_inclusive(|&byte| byte == b'\n') {
            evidence.take_line(line);
        }
        write_report(&folder, given, scenario, &profile, &evidence)?;
    }
    Ok(mock::end(ending))
}

fn real_agent(
    command: &str,
    scenario: &Scenario,
    profile: &Profile,
    allow_commands: bool,
) -> Result<real::Command> {
    let command = real::Command::find(command, profile, real::DEFAULT_TIMEOUT)?;
    real::check_trust(scenario, allow_commands)?;
    match model::misfit(scenario, profile, allow_commands) {
        Some(reason) => bail!("{}: {reason}", scenario.file),
        None => Ok(command),
    }
}

fn tour(arguments: Arguments) -> Result<ExitCode> {
    let mut tour = Tour::default();
    tour.report = arguments.report;
    tour.patience = arguments.patience.unwrap_or(tour.patience);
    let stop = tour.stopper();
    mock::on_signal(move |_| stop())?;
    tour.lead(io::stdin(), take_stdout()?)?;
    Ok(ExitCode::SUCCESS)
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
    let provider =
        profile.file.as_ref().map_or(profile.name.as_str().into(), |it| it.to_string_lossy());
    result.rerun = shlex::try_join(["understudy", "agent", given, "--as", &provider])?;
    Ok(folder.write(&Report::new(
        &evidence.client_name().unwrap_or("an unnamed client".into()),
        vec![result],
    ))?)
}
