//! A login that the agent performs on the user's terminal (AUTH-3, 4).

use std::fs::File;
use std::io::{self, IsTerminal};
use std::process::Stdio;

use understudy_client_core::{Command, Completion};
use understudy_platform::stdio::TERMINAL;

use crate::process;

/// Our stdin and stdout may carry acts and events, so the login gets neither: it reads the
/// terminal, if a user is watching one, and writes to stderr. It stays in our process group, as
/// only that one may read the terminal.
pub async fn run(command: Command) -> Completion {
    let terminal =
        io::stderr().is_terminal().then(|| File::options().read(true).write(true).open(TERMINAL));
    let stdin = terminal.and_then(Result::ok).map_or_else(Stdio::null, Stdio::from);
    match process::prepare(&command)
        .stdin(stdin)
        .stdout(io::stderr())
        .kill_on_drop(true)
        .status()
        .await
    {
        Ok(status) => Completion::Exited(process::exit(Some(status))),
        Err(error) => Completion::Failed(format!("cannot start `{}`: {error}", command.program)),
    }
}
