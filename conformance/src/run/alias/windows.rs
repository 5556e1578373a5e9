//! Programs that start the mock under other names. Many clients cannot start a batch file, so these are copies of
//! the mock's executable, which finds its arguments in a file beside it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::launch::BIN;

const ARGUMENTS: &str = "arguments.json";

pub fn write(folder: &Path, names: &[&str], command: &[String]) -> io::Result<PathBuf> {
    let (original, arguments) = command.split_first().ok_or(io::ErrorKind::InvalidInput)?;
    let program = folder.join("agent.exe");
    // A link to the original could not be removed while that runs.
    fs::copy(original, &program)?;
    fs::write(folder.join(ARGUMENTS), serde_json::to_vec(arguments)?)?;
    names
        .iter()
        .try_for_each(|name| fs::hard_link(&program, folder.join(format!("{name}.exe"))))?;
    Ok(program)
}

pub fn spawn_safely<T>(spawn: impl FnOnce() -> T) -> T {
    spawn()
}

pub fn expand(arguments: Vec<String>) -> Vec<String> {
    let stored = || -> Option<Vec<String>> {
        let program = std::env::current_exe().ok()?;
        let folder = program.parent().filter(|folder| folder.ends_with(BIN))?;
        serde_json::from_slice(&fs::read(folder.join(ARGUMENTS)).ok()?).ok()
    };
    match (stored(), arguments.first()) {
        (Some(_), Some(first)) if first == "--version" => vec![crate::mock::VERSION.into()],
        // The copy is the stand-in for commands too.
        (Some(stored), first) if first.is_none_or(|it| it != crate::mock::STAND_IN) => {
            [stored, arguments].concat()
        }
        _ => arguments,
    }
}
