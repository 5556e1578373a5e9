//! This process's own streams.

use std::fs::File;
use std::io;
use std::os::fd::AsFd;

/// The file that reads the user's terminal, whatever stdin is.
pub const TERMINAL: &str = "/dev/tty";

/// The only handle on the real stdin, so that dropping it breaks the writer's pipe.
pub fn take_stdin() -> io::Result<File> {
    let stdin = io::stdin().as_fd().try_clone_to_owned()?;
    rustix::stdio::dup2_stdin(File::open("/dev/null")?)?;
    Ok(stdin.into())
}

/// The only handle on the real stdout, unbuffered, so that dropping it closes the pipe.
pub fn take_stdout() -> io::Result<File> {
    let stdout = io::stdout().as_fd().try_clone_to_owned()?;
    rustix::stdio::dup2_stdout(io::stderr())?;
    Ok(stdout.into())
}

pub fn clone_stderr() -> io::Result<File> {
    Ok(io::stderr().as_fd().try_clone_to_owned()?.into())
}

/// Whether a message tells of a write to a pipe that has no reader.
pub fn tells_of_broken_pipe(message: &str) -> bool {
    message.contains("Broken pipe")
}
