//! `understudy completions`.

use std::process::ExitCode;

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  understudy completions bash > ~/.local/share/bash-completion/completions/understudy
  understudy completions zsh > ~/.zfunc/_understudy
  understudy completions fish > ~/.config/fish/completions/understudy.fish")]
pub struct Arguments {
    /// The shell that will read the script
    shell: Shell,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    // Not straight to stdout, since the generator panics on a failed write.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut crate::Cli::command(), "understudy", &mut script);
    crate::print(&script)?;
    Ok(ExitCode::SUCCESS)
}
