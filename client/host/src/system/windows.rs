//! Processes, pipes, signals and stdin on Windows, with the interface that they have on Unix.

use std::any::Any;
use std::io::{self, BufRead, Read, Write};

use process_wrap::tokio::{
    ChildWrapper, CommandWrap, CreationFlags, JobObject, JobObjectChild, JobObjectHandle,
    KillOnDrop,
};
use tokio::signal::windows::{self, CtrlBreak, CtrlC, CtrlClose, CtrlShutdown};
use tokio::sync::mpsc;
use understudy_platform::pipe::Pipe;
use understudy_platform::process::CREATE_NEW_PROCESS_GROUP;

pub struct Members {
    pub leader: Box<dyn ChildWrapper>,
    job: JobObjectHandle,
}

impl Members {
    pub fn spawn(command: tokio::process::Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        command.wrap(CreationFlags(CREATE_NEW_PROCESS_GROUP)).wrap(KillOnDrop).wrap(JobObject);
        let leader = command.spawn()?;
        let job = (&*leader as &dyn Any).downcast_ref().map(JobObjectChild::job_handle);
        Ok(Self { job: job.expect("the job object is the outermost wrapper").clone(), leader })
    }

    /// Any signal ends them at once.
    pub fn signal(&mut self, signal: i32) {
        let _ = self.job.terminate(understudy_platform::signal::exit_code(signal));
    }

    pub fn is_empty(&mut self) -> bool {
        !matches!(self.leader.try_wait(), Ok(None))
    }
}

/// A pipe that counts as ready after each pause.
pub struct Polled(Pipe);

pub type Receiver = Polled;
pub type Sender = Polled;

impl Polled {
    pub fn from_file_unchecked(pipe: Pipe) -> io::Result<Self> {
        Ok(Self(pipe))
    }

    pub async fn readable(&self) -> io::Result<()> {
        let pause = self.0.pause();
        // The runtime's own timers are no finer than the system's tick of 16 ms.
        Ok(tokio::task::spawn_blocking(move || std::thread::sleep(pause)).await?)
    }

    pub async fn writable(&self) -> io::Result<()> {
        self.readable().await
    }

    pub fn try_read(&self, buffer: &mut [u8]) -> io::Result<usize> {
        (&self.0).read(buffer)
    }

    pub fn try_write(&self, bytes: &[u8]) -> io::Result<usize> {
        (&self.0).write(bytes)
    }
}

pub fn read_latest(pipe: &Receiver, buffer: &mut [u8]) -> io::Result<usize> {
    pipe.try_read(buffer)
}

pub type Interrupts = CtrlC;
pub type Stops = (CtrlBreak, CtrlClose, CtrlShutdown);

pub fn signals() -> io::Result<(Interrupts, Stops)> {
    let stops = (windows::ctrl_break()?, windows::ctrl_close()?, windows::ctrl_shutdown()?);
    Ok((windows::ctrl_c()?, stops))
}

/// Stdin, read on a thread that nothing waits for, since a read cannot be called off.
pub struct Stdin(mpsc::Receiver<io::Result<Vec<u8>>>);

impl Stdin {
    pub fn new() -> Self {
        let (sender, pieces) = mpsc::channel(1);
        std::thread::spawn(move || {
            let mut stdin = io::stdin().lock();
            loop {
                let piece = stdin.fill_buf().map(<[u8]>::to_vec);
                let length = piece.as_ref().map_or(0, Vec::len);
                stdin.consume(length);
                if sender.blocking_send(piece).is_err() || length == 0 {
                    return;
                }
            }
        });
        Self(pieces)
    }

    pub async fn read(&mut self, buffer: &mut Vec<u8>) -> io::Result<usize> {
        buffer.write(&self.0.recv().await.transpose()?.unwrap_or_default())
    }
}
