//! Output files that appear whole or not at all, and replace nothing unasked.

use std::fs::{File, Permissions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};

use crate::Error;

const EXISTS: &str = "it exists already; choose another name, or add --force to replace it";

/// A draft beside a path. Until it is finished, what stands at the path is untouched, and dropping it leaves nothing.
pub struct Output {
    draft: BufWriter<File>,
    draft_path: TempPath,
    path: PathBuf,
    force: bool,
}

impl Output {
    /// A file that only its owner can read. Fails at once if it cannot be made, or if it exists and `force` is not set.
    pub fn create(path: &Path, force: bool) -> Result<Self, Error> {
        Self::open(path, force).map_err(|error| cannot_write(path, &error))
    }

    /// [`Self::create`], for a caller that tells one cause from another.
    pub fn open(path: &Path, force: bool) -> io::Result<Self> {
        if permissions_at(path)?.is_some() && !force {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        if !folder_of(path).is_dir() {
            return Err(io::Error::other("its folder does not exist"));
        }
        Ok(Self::new(drafts().tempfile_in(folder_of(path))?, path, force))
    }

    /// A file for others to read too. It gets the permissions of the one that it replaces, or else the usual ones.
    pub fn replacing(path: &Path) -> io::Result<Self> {
        let permissions = permissions_at(path)?;
        let draft = drafts().make_in(folder_of(path), |name| File::create_new(name))?;
        if let Some(permissions) = permissions {
            draft.as_file().set_permissions(permissions)?;
        }
        Ok(Self::new(draft, path, true))
    }

    fn new(draft: NamedTempFile, path: &Path, force: bool) -> Self {
        // Kept apart, so that an error in writing does not name the draft.
        let (file, draft_path) = draft.into_parts();
        let draft = BufWriter::with_capacity(64 << 10, file);
        Self { draft, draft_path, path: path.to_owned(), force }
    }

    /// Writes these pieces through to the draft, so that only a rename is left to fail.
    pub fn holding(mut self, pieces: &[&[u8]]) -> io::Result<Self> {
        pieces.iter().try_for_each(|piece| self.write_all(piece))?;
        self.flush()?;
        Ok(self)
    }

    /// Puts the file in its place, and returns it for appending.
    pub fn finish(self) -> io::Result<File> {
        let Self { draft, draft_path, path, force } = self;
        let file = draft.into_inner()?;
        if force { draft_path.persist(path) } else { draft_path.persist_noclobber(path) }?;
        Ok(file)
    }

    /// Writes all of the file and puts it in its place.
    pub fn save(self, bytes: &[u8]) -> Result<File, Error> {
        let path = self.path.clone();
        self.holding(&[bytes]).and_then(Self::finish).map_err(|error| cannot_write(&path, &error))
    }
}

fn drafts() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".understudy-");
    builder
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Those of the file that stands there, if one does.
fn permissions_at(path: &Path) -> io::Result<Option<Permissions>> {
    match path.symlink_metadata() {
        // A rename would replace the device or the link itself, such as /dev/stdout.
        Ok(found) if !found.is_file() => Err(io::Error::other("this is not a regular file")),
        found => Ok(found.ok().map(|found| found.permissions())),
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
