//! Files: private ones, links, and reads and writes at an offset.

use std::fs::{DirBuilder, File, OpenOptions, Permissions, TryLockError};
use std::io;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt};
pub use std::os::unix::fs::{FileExt, symlink};
use std::path::Path;

/// Makes a folder and its parents, for their owner alone.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(path)
}

/// What a new folder needs to be for its owner alone, if anything.
pub fn private_folder_permissions() -> Option<Permissions> {
    Some(Permissions::from_mode(0o700))
}

/// Options under which a new file is for its owner alone.
pub fn private() -> OpenOptions {
    let mut options = File::options();
    options.mode(0o600);
    options
}

/// Gives a file these permission bits, where files have them.
pub fn set_mode(path: &Path, mode: u32) -> io::Result<()> {
    std::fs::set_permissions(path, Permissions::from_mode(mode))
}

/// Opens or makes a private file to read and append to. `None` if it has a writer already.
pub fn open_log(path: &Path) -> io::Result<Option<File>> {
    let file = private().read(true).append(true).create(true).open(path)?;
    Ok(match file.try_lock() {
        Err(TryLockError::WouldBlock) => None,
        // Without a lock, only a file that nobody has written to is safe to take.
        Err(_) if file.metadata().is_ok_and(|metadata| metadata.len() > 0) => None,
        _ => Some(file),
    })
}

/// Readies a file from [`open_log`] for writing, once it has been read and mended.
pub fn resume_log(file: &File) -> io::Result<()> {
    file.set_permissions(Permissions::from_mode(0o600))
}

/// The device and the number that a file or folder has under any of its names.
pub fn identity(path: &Path) -> io::Result<(u64, u64)> {
    path.metadata().map(|metadata| (metadata.dev(), metadata.ino()))
}
