//! Programs that start the mock under other names: a script, and links to it.

use std::fs::OpenOptions;
use std::io::{self, Write};
use std::os::unix::fs::{OpenOptionsExt, symlink};
use std::path::{Path, PathBuf};
use std::sync::RwLock;

/// A process that is forked while a script is open for writing keeps it open, and the script then cannot be run.
static SCRIPTS: RwLock<()> = RwLock::new(());

/// Makes the program `agent` and those with these names, and returns the first. Each runs `command`.
pub fn write(folder: &Path, names: &[&str], command: &[String]) -> io::Result<PathBuf> {
    let script = folder.join("agent");
    let agent = shlex::try_join(command.iter().map(String::as_str)).map_err(io::Error::other)?;
    let version = env!("CARGO_PKG_VERSION");
    // Some clients ask an agent for its version before they start it.
    let text = format!(
        "#!/bin/sh\n[ \"$1\" = --version ] && echo {version} && exit\nexec {agent} \"$@\"\n"
    );
    let no_forking = SCRIPTS.write();
    OpenOptions::new()
        .write(true)
        .create_new(true)
        .mode(0o755)
        .open(&script)?
        .write_all(text.as_bytes())?;
    drop(no_forking);
    names.iter().try_for_each(|name| symlink("agent", folder.join(name)))?;
    Ok(script)
}

/// Starts a process at a time when that cannot spoil a program that is being written.
pub fn spawn_safely<T>(spawn: impl FnOnce() -> T) -> T {
    let _no_script_is_open = SCRIPTS.read();
    spawn()
}

/// This process's arguments, after those of the command if it is one of these programs. The script has done that.
pub fn expand(arguments: Vec<String>) -> Vec<String> {
    arguments
}
