//! Files have no permission bits here. They inherit their folder's access list, which is private in a user's profile.

use std::fs::{File, OpenOptions, Permissions};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::os::windows::fs::{FileExt as _, OpenOptionsExt};
use std::path::Path;

const FILE_SHARE_READ: u32 = 1;
const FILE_SHARE_DELETE: u32 = 4;
const ERROR_SHARING_VIOLATION: i32 = 32;

/// Unlike on Unix, these move the file's cursor.
pub trait FileExt {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize>;
    fn read_exact_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<()>;
    fn write_all_at(&self, bytes: &[u8], offset: u64) -> io::Result<()>;
}

impl FileExt for File {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        self.seek_read(buffer, offset)
    }

    fn read_exact_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<()> {
        at(self, offset)?.read_exact(buffer)
    }

    fn write_all_at(&self, bytes: &[u8], offset: u64) -> io::Result<()> {
        at(self, offset)?.write_all(bytes)
    }
}

fn at(mut file: &File, offset: u64) -> io::Result<&File> {
    file.seek(SeekFrom::Start(offset))?;
    Ok(file)
}

/// A link needs a privilege here, and `..` after one does not lead where it does on Unix.
pub fn symlink(_target: impl AsRef<Path>, _link: impl AsRef<Path>) -> io::Result<()> {
    Err(io::Error::new(ErrorKind::Unsupported, "Understudy makes no symbolic links on Windows"))
}

pub fn create_private_folder(path: &Path) -> io::Result<()> {
    std::fs::create_dir_all(path)
}

pub fn private_folder_permissions() -> Option<Permissions> {
    None
}

pub fn private() -> OpenOptions {
    File::options()
}

pub fn set_mode(_path: &Path, _mode: u32) -> io::Result<()> {
    Ok(())
}

/// A lock would keep readers out too, and a file that is open for appending cannot be cut.
pub fn open_log(path: &Path) -> io::Result<Option<File>> {
    let mut options = private();
    options.read(true).write(true).create(true).share_mode(FILE_SHARE_READ | FILE_SHARE_DELETE);
    match options.open(path) {
        Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => Ok(None),
        opened => opened.map(Some),
    }
}

pub fn resume_log(mut file: &File) -> io::Result<()> {
    file.seek(SeekFrom::End(0)).map(drop)
}

pub fn identity(path: &Path) -> io::Result<(u64, u64)> {
    let file = winapi_util::file::information(winapi_util::Handle::from_path_any(path)?)?;
    Ok((file.volume_serial_number(), file.file_index()))
}
