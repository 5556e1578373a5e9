//! `understudy review`.

use std::io::Write;
use std::process::ExitCode;

use anyhow::{Context, Result};
use understudy_client::chat::harmless;
use understudy_client::config::Config;
use understudy_terminal::review::{self, Format, Options};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  understudy review                  # the latest session of this folder
  understudy review --list --all     # every session
  understudy review --json | jq .usage
  understudy review --turn 3 --json  # its events, each with its raw messages
  understudy check \"$(understudy review --path)\"")]
pub struct Arguments {
    /// A session's id, or a journal's file [default: the latest session of this folder]
    #[arg(value_name = "SESSION")]
    session: Option<String>,
    /// List this folder's sessions, the latest first
    #[arg(long, conflicts_with_all = ["session", "turn"])]
    list: bool,
    /// Take the sessions of every folder
    #[arg(long, conflicts_with = "session")]
    all: bool,
    /// Show this turn's events; 0 is what belongs to no turn
    #[arg(long, value_name = "N")]
    turn: Option<usize>,
    /// Print tab-separated text, even on a terminal
    #[arg(long, group = "format")]
    plain: bool,
    /// Print a JSON object a line
    #[arg(long, group = "format")]
    json: bool,
    /// Print the path of the journal
    #[arg(long, group = "format", conflicts_with = "turn")]
    path: bool,
    /// Show diffs with this command, such as 'vim -d' [default: `diff_tool` in the config file, or git's]
    #[arg(long, value_name = "COMMAND")]
    diff_tool: Option<String>,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let Arguments { session, list, all, turn, plain, json, path, diff_tool } = arguments;
    let formats = [(plain, Format::Plain), (json, Format::Json), (path, Format::Path)];
    let format = formats.into_iter().find_map(|(given, format)| given.then_some(format));
    let diff_tool = match diff_tool {
        Some(command) => Some(crate::command("--diff-tool", &command)?),
        None => Config::load()?.diff_tool().map(Vec::from),
    };
    let project = std::env::current_dir().context("the current folder is gone")?;
    let format = format.unwrap_or_default();
    let options = Options { session, project, everywhere: all, list, turn, format, diff_tool };
    review::run(&options, |warning| {
        let _ = writeln!(std::io::stderr(), "warning: {}", harmless(warning));
    })?;
    Ok(ExitCode::SUCCESS)
}
