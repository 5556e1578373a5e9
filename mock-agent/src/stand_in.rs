//! What a client runs in place of a command from a scenario that is not trusted.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use understudy_scenarios::step::StandIn;

/// A stand-in for a command that was killed does not outlive a client that forgets to kill it by more than this.
const LONGEST_RUN: Duration = Duration::from_mins(10);

/// Writes the file that [`perform`] reads: the exit code or `-` on the first line, then the output.
pub(crate) fn prepare(stand_in: &StandIn, folder: &Path) -> io::Result<String> {
    let mut script =
        tempfile::Builder::new().prefix(".understudy-stand-in-").tempfile_in(folder)?;
    let ending = if stand_in.runs_on { "-".into() } else { stand_in.exit.to_string() };
    write!(script, "{ending}\n{}", stand_in.output)?;
    Ok(script.keep()?.1.to_string_lossy().into_owned())
}

/// Prints the recorded output and returns the recorded exit code.
pub fn perform(script: &Path, mut out: impl Write) -> io::Result<i32> {
    let script = std::fs::read_to_string(script)?;
    let (ending, output) = script.split_once('\n').unwrap_or_default();
    out.write_all(output.as_bytes())?;
    out.flush()?;
    if ending == "-" {
        std::thread::sleep(LONGEST_RUN);
    }
    Ok(ending.parse().unwrap_or_default())
}
