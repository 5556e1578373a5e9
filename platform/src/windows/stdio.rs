//! This process's own streams.

use std::fs::File;
use std::io;
use std::os::windows::io::AsHandle;

use filedescriptor::{FileDescriptor, StdioDescriptor};

pub const TERMINAL: &str = "CONIN$";

/// A child would inherit the original handle, and keep the pipe open. The copy is not inherited.
fn take(stream: StdioDescriptor, substitute: &File) -> io::Result<File> {
    let original = FileDescriptor::redirect_stdio(substitute, stream);
    original.and_then(|original| original.as_file()).map_err(io::Error::other)
}

pub fn take_stdin() -> io::Result<File> {
    take(StdioDescriptor::Stdin, &File::open("NUL")?)
}

pub fn take_stdout() -> io::Result<File> {
    take(StdioDescriptor::Stdout, &clone_stderr().or_else(|_| File::create("NUL"))?)
}

pub fn clone_stderr() -> io::Result<File> {
    Ok(io::stderr().as_handle().try_clone_to_owned()?.into())
}

/// The words are in the user's language, so this goes by the numbers.
pub fn tells_of_broken_pipe(message: &str) -> bool {
    ["code: 109,", "code: 232,", "(os error 109)", "(os error 232)"]
        .iter()
        .any(|it| message.contains(it))
}
