//! Output files that appear whole or not at all, and replace nothing unasked.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::Error;

const EXISTS: &str = "it exists already; choose another name, or add --force to replace it";

/// A file that only its owner can read. Until [`Output::finish`], what stands at its path is untouched.
pub struct Output {
    draft: BufWriter<NamedTempFile>,
    path: PathBuf,
    force: bool,
}

impl Output {
    /// Fails at once if the file cannot be made, or if it exists and `force` is not set.
    pub fn create(path: &Path, force: bool) -> Result<Self, Error> {
        Self::open(path, force).map_err(|error| cannot_write(path, &error))
    }

    /// [`Self::create`], for a caller that tells one cause from another.
    pub fn open(path: &Path, force: bool) -> io::Result<Self> {
        let refuse = |cause: &str| Err(io::Error::other(cause));
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let folder = folder.unwrap_or(Path::new("."));
        match path.symlink_metadata() {
            // A rename would replace the device or the link itself, such as /dev/stdout.
            Ok(found) if !found.is_file() => return refuse("this is not a regular file"),
            Ok(_) if !force => return Err(io::ErrorKind::AlreadyExists.into()),
            _ if !folder.is_dir() => return refuse("its folder does not exist"),
            _ => {}
        }
        let draft = tempfile::Builder::new().prefix(".understudy-").tempfile_in(folder)?;
        Ok(Self { draft: BufWriter::with_capacity(64 << 10, draft), path: path.to_owned(), force })
    }

    /// Puts the file in its place, and returns it for appending.
    pub fn finish(self) -> Result<File, Error> {
        let Self { draft, path, force } = self;
        let draft = draft.into_inner().map_err(|failed| cannot_write(&path, failed.error()))?;
        let placed = if force { draft.persist(&path) } else { draft.persist_noclobber(&path) };
        placed.map_err(|failed| cannot_write(&path, &failed.error))
    }

    /// Writes all of the file and puts it in its place.
    pub fn save(mut self, bytes: &[u8]) -> Result<File, Error> {
        self.write_all(bytes).map_err(|error| cannot_write(&self.path, &error))?;
        self.finish()
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.draft.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.draft.flush()
    }
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Error {
    let cause = match error.kind() {
        io::ErrorKind::AlreadyExists => EXISTS.to_owned(),
        _ => format!("cannot write it: {error}"),
    };
    Error::new(&path.display().to_string(), None, cause)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_only_when_forced_and_finished() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out");
        let slower = Output::create(&path, false).unwrap();
        Output::create(&path, false).unwrap().save(b"first").unwrap();
        assert_eq!(slower.save(b"second").unwrap_err().cause, EXISTS);
        assert_eq!(Output::create(&path, false).err().unwrap().cause, EXISTS);
        Output::create(&path, true).unwrap().write_all(b"abandoned").unwrap();
        assert_eq!(std::fs::read(&path).unwrap(), b"first");

        Output::create(&path, true).unwrap().save(b"third").unwrap();
        assert_eq!(std::fs::read(&path).unwrap(), b"third");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
