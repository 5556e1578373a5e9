//! `understudy chat`.

mod demo;

use std::io::{self, Write};
use std::path::{Path, PathBuf, absolute};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, bail};
use clap::ArgGroup;
use serde::de::DeserializeOwned;
use understudy_client::chat::{self, Earlier, Options, Outcome};
use understudy_client::config::Config;
use understudy_client::{Journal, Policy, ProviderId, Settings};
use understudy_reports::printable;
use understudy_terminal::screen;

use demo::Demo;

#[derive(clap::Args)]
#[command(group = ArgGroup::new("who").args(["alias", "agent"]).multiple(true))]
#[command(after_help = "Examples:
  understudy chat --mock qwen
  understudy chat gemini
  understudy chat work --load SESSION
  understudy chat --agent 'gemini --acp' -p 'Fix the typo' --yes
  understudy chat --agent 'understudy agent diff/edit-one-line' -p Go --yes --json")]
pub struct Arguments {
    /// cursor, gemini, vibe, qwen, antigravity, or an [acp.ALIAS] table of your config.toml
    alias: Option<String>,
    /// The agent's command, also in place of an alias's. It is split by shell quoting, but no shell runs
    #[arg(long, value_name = "COMMAND")]
    agent: Option<String>,
    /// Try the chat with the mock agent in this provider's manner, in a scratch folder
    #[arg(long, value_name = "PROVIDER", num_args = 0..=1, default_missing_value = "generic")]
    #[arg(conflicts_with_all = ["who", "provider"])]
    mock: Option<String>,
    /// Go on with this session, and have the agent replay its history
    #[arg(long, value_name = "ID", requires = "who")]
    load: Option<String>,
    /// Go on with this session, with no replay
    #[arg(long, value_name = "ID", requires = "who", conflicts_with = "load")]
    resume: Option<String>,
    /// Send this prompt, and exit when its turn ends
    #[arg(short, long, value_name = "TEXT", allow_hyphen_values = true)]
    prompt: Option<String>,
    /// Grant each permission, once
    #[arg(long)]
    yes: bool,
    /// Print events as JSON lines; without -p, also read the user's acts from stdin
    #[arg(long)]
    json: bool,
    /// Read and print plain lines, as when piped, even in a terminal
    #[arg(long)]
    plain: bool,
    /// Whose quirks to expect [default: recognised from the handshake]
    #[arg(long, value_parser = named::<ProviderId>)]
    provider: Option<ProviderId>,
    /// The model to select [default: the agent's]
    #[arg(long)]
    model: Option<String>,
    /// What passes without asking: ask, accept-edits, plan or bypass
    #[arg(long, value_parser = named::<Policy>)]
    policy: Option<Policy>,
    /// A folder that the agent may not reach, even inside the workspace
    #[arg(long, value_name = "DIR")]
    forbid: Vec<PathBuf>,
    /// One more folder that the agent may reach
    #[arg(long, value_name = "DIR")]
    add_dir: Vec<PathBuf>,
    /// Keep the raw conversation in this file [default: one in the user's state folder]
    #[arg(long, value_name = "FILE")]
    journal: Option<PathBuf>,
    /// Keep no journal
    #[arg(long, conflicts_with = "journal")]
    no_journal: bool,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let demo = arguments.mock.as_deref().map(Demo::new).transpose()?;
    let settings = match &demo {
        Some(demo) => Some(demo.settings.clone()),
        None => agent(&arguments)?,
    };
    let settings = settings.map(|settings| adjust(settings, &arguments)).transpose()?;
    let Arguments { prompt, yes, json, plain, load, resume, .. } = arguments;
    let earlier = (load.map(|id| Earlier::Load(id.as_str().into())))
        .or(resume.map(|id| Earlier::Resume(id.as_str().into())));
    let draws = prompt.is_none() && !json && !plain && screen::is_available();
    let options = Options { settings, earlier, prompt, yes, json };
    let outcome = if draws { draw(options, demo.as_ref())? } else { chat::run(options)? };
    Ok(match outcome {
        Outcome::Completed => ExitCode::SUCCESS,
        Outcome::Failed => crate::FAILED.into(),
    })
}

fn draw(options: Options, demo: Option<&Demo>) -> Result<Outcome> {
    let ending = understudy_terminal::chat::run(options, demo.map(|demo| &*demo.greeting))?;
    if let Some(session) = ending.session.filter(|_| demo.is_none()) {
        let id = printable(&shlex::try_quote(session.as_str()).unwrap_or_default());
        let _ = writeln!(io::stderr(), "\nTo go on with this session, add --load {id}");
    }
    Ok(ending.outcome)
}

/// The settings of the agent that is named. Without one, the JSON interface waits for `start`.
fn agent(arguments: &Arguments) -> Result<Option<Settings>> {
    let here = std::env::current_dir().context("the current folder is gone")?;
    let mut settings = match &arguments.alias {
        Some(alias) => Config::load()?.settings(alias, &here)?,
        None if arguments.agent.is_some() => Settings::new([""; 0], full(&here)?),
        None if arguments.json && arguments.prompt.is_none() => return Ok(None),
        None => {
            let config = Config::load()?;
            bail!(
                "which agent? Name one of {}, or give its command, as in --agent 'gemini --acp'.\n\
                 Your own aliases go in {}. To try the chat with no agent, use --mock",
                config.aliases().join(", "),
                config.path().display()
            )
        }
    };
    if let Some(command) = &arguments.agent {
        settings.agent = crate::command("--agent", command)?;
    }
    Ok(Some(settings))
}

/// The command line wins over an alias, and adds to its folders.
fn adjust(mut settings: Settings, arguments: &Arguments) -> Result<Settings> {
    settings.provider = arguments.provider.or(settings.provider);
    settings.policy = arguments.policy.or(settings.policy);
    settings.model = arguments.model.clone().or(settings.model);
    for folder in &arguments.forbid {
        settings.forbidden.push(full(folder)?);
    }
    for folder in &arguments.add_dir {
        settings.additional_directories.push(full(folder)?);
    }
    if let Some(file) = &arguments.journal {
        settings.journal = Some(Journal::File(full(file)?));
    } else if arguments.no_journal {
        settings.journal = Some(Journal::Enabled(false));
    }
    Ok(settings)
}

fn full(path: &Path) -> Result<String> {
    let text = absolute(path)?.into_os_string().into_string();
    text.map_err(|_| anyhow!("{}: ACP needs paths in UTF-8", path.display()))
}

/// Reads a value by its name in the JSON interface.
fn named<T: DeserializeOwned>(name: &str) -> serde_json::Result<T> {
    serde_json::from_value(name.into())
}
