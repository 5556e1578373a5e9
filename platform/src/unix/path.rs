//! How paths and command lines are spelt.

use std::borrow::Cow;
/// The real path, in the form that other programs take.
pub use std::fs::canonicalize;
/// Where a link leads, in the form that other programs take.
pub use std::fs::read_link;
use std::io;
use std::path::{Path, PathBuf};

/// Splits a command line as a POSIX shell does, except that a backslash stays where it is a separator.
pub use shlex::split as split_words;

/// The path with `/` between its names, which needs no escaping in JSON, YAML or a command.
pub fn spell(path: &Path) -> Cow<'_, str> {
    path.to_string_lossy()
}

/// The path as [`spell`] gives it.
pub fn with_slashes(path: PathBuf) -> PathBuf {
    path
}

/// Gives the last name of a path its long form. Fails if the system takes it for no file's name.
pub fn lengthen_name(_path: &mut PathBuf) -> io::Result<()> {
    Ok(())
}
