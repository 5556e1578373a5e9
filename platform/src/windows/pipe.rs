//! Windows cannot say when a pipe is ready, only when a read has ended. But a reader thread would leave no way to
//! know that all that was written so far has been read. So these pipes are asked again after a short pause.

use std::fs::File;
use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::os::windows::fs::FileExt;
use std::os::windows::io::OwnedHandle;
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use interprocess::os::windows::named_pipe::pipe_mode::Bytes;
use interprocess::os::windows::named_pipe::{DuplexPipeStream, PipeListener, PipeListenerOptions};
use interprocess::os::windows::unnamed_pipe::CreationOptions;

const CAPACITY: u32 = 256 << 10;

/// A write that does not fit as a whole may write nothing.
const LARGEST_WRITE: usize = 16 << 10;

const SHORTEST_PAUSE: Duration = Duration::from_micros(500);
const LONGEST_PAUSE: Duration = Duration::from_millis(25);

const ERROR_NO_DATA: i32 = 232;

pub struct Pipe {
    file: File,
    last_used: Mutex<Instant>,
}

impl Pipe {
    fn new(handle: OwnedHandle) -> Self {
        Self { file: handle.into(), last_used: Instant::now().into() }
    }

    /// How long to leave it before the next try: the quieter it has been, the longer.
    pub fn pause(&self) -> Duration {
        let quiet = self.last_used.lock().unwrap_or_else(PoisonError::into_inner).elapsed();
        (quiet / 8).clamp(SHORTEST_PAUSE, LONGEST_PAUSE)
    }

    fn used(&self, length: usize) -> io::Result<usize> {
        *self.last_used.lock().unwrap_or_else(PoisonError::into_inner) = Instant::now();
        Ok(length)
    }
}

impl Read for &Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // `read` takes an empty pipe for one that has ended. A pipe ignores the offset.
        match self.file.seek_read(buffer, 0) {
            Ok(length @ 1..) => self.used(length),
            Err(error) if error.raw_os_error() != Some(ERROR_NO_DATA) => {
                if error.kind() == ErrorKind::BrokenPipe { Ok(0) } else { Err(error) }
            }
            _ => Err(ErrorKind::WouldBlock.into()),
        }
    }
}

impl Write for &Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match (&self.file).write(&bytes[..bytes.len().min(LARGEST_WRITE)])? {
            0 if !bytes.is_empty() => Err(ErrorKind::WouldBlock.into()),
            length => self.used(length),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn unnamed() -> io::Result<(OwnedHandle, OwnedHandle)> {
    let options = CreationOptions::new().inheritable(false);
    let (writer, reader) =
        options.buffer_size_hint((CAPACITY as usize).try_into().ok()).create()?;
    Ok((reader.into(), writer.into()))
}

fn nonblocking(stream: DuplexPipeStream<Bytes>) -> io::Result<Pipe> {
    stream.set_nonblocking(true)?;
    stream.try_into().map(Pipe::new).map_err(|_| io::Error::other("the pipe has another owner"))
}

pub fn from_child() -> io::Result<(Pipe, PipeWriter)> {
    let (reader, writer) = unnamed()?;
    Ok((nonblocking(reader.try_into()?)?, writer.into()))
}

pub fn to_child() -> io::Result<(Pipe, PipeReader)> {
    let (reader, writer) = unnamed()?;
    Ok((nonblocking(writer.try_into()?)?, reader.into()))
}

/// A pipe is in no folder, so the whole path becomes its name.
fn name(path: &Path) -> String {
    format!(r"\\.\pipe\{}", path.to_string_lossy().replace(['\\', '/', ':'], "-"))
}

pub struct Listener(PipeListener<Bytes, Bytes>);

impl Listener {
    pub fn bind(path: &Path) -> io::Result<Self> {
        let options = PipeListenerOptions::new().path(name(path)).nonblocking(true);
        options.input_buffer_size_hint(CAPACITY).create_duplex().map(Self)
    }

    pub fn accept(&self) -> io::Result<Pipe> {
        let pipe = nonblocking(self.0.accept()?)?;
        (&pipe).write_all(b"+")?;
        Ok(pipe)
    }
}

pub fn connect(path: &Path) -> io::Result<DuplexPipeStream<Bytes>> {
    let mut stream = DuplexPipeStream::connect_by_path(name(path))?;
    // What a process has written is lost if it leaves before it is accepted.
    stream.read_exact(&mut [0])?;
    Ok(stream)
}

pub fn wait<'a>(
    _listener: &'a Listener,
    readers: impl Iterator<Item = &'a Pipe>,
    writer: Option<&Pipe>,
    deadline: Instant,
) -> bool {
    let pause = readers.map(Pipe::pause).chain(writer.map(Pipe::pause)).min();
    let left = deadline.saturating_duration_since(Instant::now());
    std::thread::sleep(pause.unwrap_or(LONGEST_PAUSE).min(left));
    false
}
