//! Windows takes either slash, but few programs take the `\\?\` that the standard library puts before a real path.

use std::borrow::Cow;
use std::io;
use std::path::{Path, PathBuf};

pub use dunce::canonicalize;

use crate::windows_path;

pub fn read_link(path: impl AsRef<Path>) -> io::Result<PathBuf> {
    Ok(dunce::simplified(&path.as_ref().read_link()?).to_owned())
}

pub fn split_words(line: &str) -> Option<Vec<String>> {
    // No command line can hold a NUL.
    let words = shlex::split(&line.replace('\\', "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

/// A share keeps its first two backslashes, by which it is told from a Unix path.
pub fn spell(path: &Path) -> Cow<'_, str> {
    let text = dunce::simplified(path).to_string_lossy().replace('\\', "/");
    let share = text.strip_prefix("//?/UNC/").or(text.strip_prefix("//"));
    share.map(|share| format!(r"\\{share}")).unwrap_or(text).into()
}

pub fn with_slashes(path: PathBuf) -> PathBuf {
    spell(&path).into_owned().into()
}

pub fn lengthen_name(path: &mut PathBuf) -> io::Result<()> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if !windows_path::is_plain_name(&name) {
        return Err(io::Error::other(format!("`{name}` is no file's name on Windows")));
    }
    if windows_path::may_be_short_name(&name)
        && !path.is_symlink()
        && let Ok(real) = path.canonicalize()
        && let Some(long) = real.file_name()
    {
        path.set_file_name(long);
    }
    Ok(())
}
