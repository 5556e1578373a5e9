//! `understudy chat`.

use std::path::{PathBuf, absolute};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, bail};
use serde_json::{Value, json};
use understudy_client::chat::{self, Options, Outcome};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  understudy chat --agent 'gemini --acp' -p 'Fix the typo' --yes
  understudy chat --agent 'understudy agent diff/edit-one-line' -p Go --yes --json")]
pub struct Arguments {
    /// The agent's command. It is split by shell quoting, but no shell runs
    #[arg(long, value_name = "COMMAND")]
    agent: Option<String>,
    /// Send this prompt, and exit when its turn ends
    #[arg(short, long, value_name = "TEXT", allow_hyphen_values = true)]
    prompt: Option<String>,
    /// Grant each permission, once
    #[arg(long)]
    yes: bool,
    /// Print events as JSON lines; without -p, also read the user's acts from stdin
    #[arg(long)]
    json: bool,
    /// Whose quirks to expect [default: recognised from the handshake]
    #[arg(long)]
    provider: Option<String>,
    /// What passes without asking: ask, accept-edits, plan or bypass
    #[arg(long)]
    policy: Option<String>,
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
    let settings = match &arguments.agent {
        Some(command) => Some(serde_json::from_value(settings(command, &arguments)?)?),
        None if arguments.json && arguments.prompt.is_none() => None,
        None => bail!("which agent? Give its command, as in --agent 'gemini --acp'"),
    };
    let Arguments { prompt, yes, json, .. } = arguments;
    Ok(match chat::run(Options { settings, prompt, yes, json })? {
        Outcome::Completed => ExitCode::SUCCESS,
        Outcome::Failed => crate::FAILED.into(),
    })
}

fn settings(command: &str, arguments: &Arguments) -> Result<Value> {
    let agent = shlex::split(command).filter(|words| !words.is_empty());
    let agent = agent.ok_or_else(|| {
        anyhow!("--agent `{command}` is empty, or has a quote that is never closed")
    })?;
    let all_absolute =
        |paths: &[PathBuf]| paths.iter().map(absolute).collect::<Result<Vec<_>, _>>();
    let cwd = std::env::current_dir().context("the current folder is gone")?;
    let journal = arguments.journal.as_ref().map(absolute).transpose()?;
    let fields = [
        ("agent", json!(agent)),
        ("cwd", serde_json::to_value(cwd)?),
        ("provider", json!(arguments.provider)),
        ("policy", json!(arguments.policy)),
        ("forbidden", serde_json::to_value(all_absolute(&arguments.forbid)?)?),
        ("additional_directories", serde_json::to_value(all_absolute(&arguments.add_dir)?)?),
        (
            "journal",
            if arguments.no_journal { json!(false) } else { serde_json::to_value(journal)? },
        ),
    ];
    Ok(fields.into_iter().filter(|(_, value)| !value.is_null()).collect())
}
