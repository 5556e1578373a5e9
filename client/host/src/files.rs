//! The agent's reads and writes, inside the fence (FENCE-1 to 8, 13).
//!
//! A path is resolved, then judged, then opened one name at a time without following any link. So
//! if a link is put in its way after the check, the open fails and reaches nothing else.

mod resolve;
#[cfg(test)]
mod tests;

use std::ffi::OsStr;
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::Path;

use cap_fs_ext::{
    DirExt, FollowSymlinks, MetadataExt as _, OpenOptionsFollowExt, OpenOptionsSyncExt,
};
use cap_std::fs::{Dir, File, Metadata, OpenOptions};
use understudy_client_core::Completion;
use understudy_client_core::fence::{Fence, Refusal};

pub use resolve::resolve;

/// The largest file that is read or overwritten.
const MAX_FILE_SIZE: u64 = 64 << 20;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Fence(#[from] Refusal),
    #[error("`{0}` cannot be resolved: {1}")]
    Unresolved(String, io::Error),
    #[error("`{0}` is not a regular file")]
    NotFile(String),
    #[error("`{0}` is not a folder")]
    NotFolder(String),
    #[error("`{0}` is larger than {limit} MiB", limit = MAX_FILE_SIZE >> 20)]
    TooLarge(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl From<Error> for Completion {
    fn from(error: Error) -> Self {
        match error {
            Error::Io(error) => Self::Failed(error.to_string()),
            refusal => Self::Refused(refusal.to_string()),
        }
    }
}

/// A file's resolved path, and its text if it existed.
#[derive(Debug, PartialEq, Eq)]
pub struct Found {
    pub path: String,
    pub text: Option<String>,
}

impl From<Found> for Completion {
    fn from(Found { path, text }: Found) -> Self {
        Self::File { path, text }
    }
}

pub struct Files {
    /// Resolved once, so that the agent cannot widen it by changing a link.
    fence: Fence,
    /// As the user spelt them. Whatever they lead to later is forbidden too.
    forbidden: Vec<String>,
}

impl Files {
    pub fn new(
        workspace: &str,
        additional: &[String],
        forbidden: &[String],
    ) -> Result<Self, Error> {
        let spelt = Fence::new(workspace, &[], &[])?;
        let join = |folders: &[String]| {
            folders.iter().map(|folder| spelt.join(folder)).collect::<Result<Vec<_>, _>>()
        };
        let resolve_all = |folders: &[String]| {
            folders.iter().map(|path| resolved(path)).collect::<Result<Vec<_>, _>>()
        };
        let (additional, forbidden) = (join(additional)?, join(forbidden)?);
        let workspace = resolved(&spelt.normalize(workspace)?)?;
        Ok(Self {
            fence: Fence::new(&workspace, &resolve_all(&additional)?, &resolve_all(&forbidden)?)?,
            forbidden,
        })
    }

    /// Where an absolute path leads, whether or not the agent may go there (FENCE-2).
    pub fn resolve(&self, path: &str) -> Result<String, Error> {
        let normal = self.fence.normalize(path)?;
        // A look at a Windows share would sign the user in to a server that the agent has chosen.
        if normal.starts_with("//") && self.fence.check(&normal).is_err() {
            return Ok(normal);
        }
        resolved(&normal)
    }

    /// The resolved path of a folder that a command may run in (SHELL-2).
    pub fn folder(&self, path: &str) -> Result<String, Error> {
        let path = self.check(path)?;
        match self.open_folder(Path::new(&path), false) {
            Err(Error::Io(_)) => Err(Error::NotFolder(path)),
            opened => opened.map(|_| path),
        }
    }

    pub fn read(&self, path: &str) -> Result<Found, Error> {
        let path = self.check(path)?;
        let text = match self.open(&path, false) {
            Ok((mut file, _)) => Some(read_text(&mut file, &path)?),
            Err(Error::Io(error)) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        Ok(Found { path, text })
    }

    /// Returns the old text. The file is changed in place, so it keeps its owner and mode.
    pub fn write(&self, path: &str, text: &str) -> Result<Found, Error> {
        let path = self.check(path)?;
        let (mut file, existed) = self.open(&path, true)?;
        let old = existed.then(|| read_text(&mut file, &path)).transpose()?;
        file.rewind()?;
        file.write_all(text.as_bytes())?;
        file.set_len(text.len() as u64)?;
        Ok(Found { path, text: old })
    }

    fn check(&self, path: &str) -> Result<String, Error> {
        let target = self.resolve(path)?;
        let holds = |folder: String| understudy_client_core::fence::within(&target, &folder);
        // A refusal names what was asked for: where a link leads is not the agent's to know.
        match self.fence.check(&target) {
            Err(Refusal::Outside(_)) => Err(Refusal::Outside(path.into()).into()),
            Ok(_) if !self.forbidden.iter().any(|folder| resolved(folder).is_ok_and(holds)) => {
                Ok(target)
            }
            _ => Err(Refusal::Forbidden(path.into()).into()),
        }
    }

    /// Opens a resolved path, and says whether the file was there before.
    fn open(&self, path: &str, write: bool) -> Result<(File, bool), Error> {
        let not_file = || Error::NotFile(path.into());
        let (parent, name) =
            Path::new(path).parent().zip(Path::new(path).file_name()).ok_or_else(not_file)?;
        let folder = self.open_folder(parent, write)?;
        // Merely opening a device or a FIFO can have effects, so look first, and again at what was
        // opened.
        let existed = match folder.symlink_metadata(name) {
            Ok(metadata) => metadata.is_file().then_some(true).ok_or_else(not_file)?,
            Err(_) => false,
        };
        let mut options = OpenOptions::new();
        options.read(true).write(write).create(write).follow(FollowSymlinks::No).nonblock(true);
        let file = folder.open_with(name, &options)?;
        let metadata = file.metadata()?;
        self.check_identity(&metadata, Path::new(path))?;
        if metadata.is_file() { Ok((file, existed)) } else { Err(not_file()) }
    }

    fn open_folder(&self, path: &Path, create: bool) -> Result<Dir, Error> {
        let root = path.ancestors().last().unwrap_or(path);
        let mut folder = Dir::open_ambient_dir(root, cap_std::ambient_authority())?;
        for name in path.strip_prefix(root).unwrap_or(path) {
            folder = enter(&folder, name, create)?;
            self.check_identity(&folder.dir_metadata()?, path)?;
        }
        Ok(folder)
    }

    /// Catches the other names that a forbidden folder has without any link: another case on macOS,
    /// or a mount.
    fn check_identity(&self, opened: &Metadata, path: &Path) -> Result<(), Refusal> {
        let mut forbidden =
            self.forbidden.iter().flat_map(|it| understudy_platform::fs::identity(it.as_ref()));
        match forbidden.any(|folder| folder == (opened.dev(), opened.ino())) {
            true => Err(Refusal::Forbidden(path.display().to_string())),
            false => Ok(()),
        }
    }
}

fn resolved(path: &str) -> Result<String, Error> {
    resolve(Path::new(path)).map_err(|error| Error::Unresolved(path.into(), error))
}

fn enter(folder: &Dir, name: &OsStr, create: bool) -> io::Result<Dir> {
    match folder.open_dir_nofollow(name) {
        Err(error) if create && error.kind() == ErrorKind::NotFound => {
            // Someone else may make it first, so a failure counts only if it is still missing.
            let made = folder.create_dir(name);
            folder.open_dir_nofollow(name).map_err(|error| made.err().unwrap_or(error))
        }
        opened => opened,
    }
}

fn read_text(file: &mut File, path: &str) -> Result<String, Error> {
    let size = file.metadata()?.len();
    if size > MAX_FILE_SIZE {
        return Err(Error::TooLarge(path.into()));
    }
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(MAX_FILE_SIZE).read_to_end(&mut bytes)?;
    Ok(String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()))
}
