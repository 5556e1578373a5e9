//! Runs an agent behind three pipes, so that neither side can tell.

use std::io::{self, PipeReader};
use std::os::fd::OwnedFd;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::{Errno, retry_on_intr};
use rustix::process::{Pid, Signal, kill_process};
use understudy_scenarios::transcript::Side;

use crate::Ending;

const TICK: Duration = Duration::from_millis(250);

/// How long a client that has signalled the agent gets to read the agent's last output.
const GRACE: Duration = Duration::from_secs(1);

/// Sees the conversation. It gets each piece before the other side does, so its order is the true one.
pub trait Tap: Send + 'static {
    /// Bytes as they came, with no regard to lines.
    fn bytes(&mut self, from: Side, bytes: &[u8]);
    /// Called now and then, for work that was put off.
    fn tick(&mut self) {}
}

/// The client's ends of the agent's streams. Each is closed when the agent closes its own.
pub struct Ends {
    pub input: OwnedFd,
    pub output: OwnedFd,
    pub errors: OwnedFd,
}

/// A running agent.
pub struct Proxy {
    agent: Child,
    sender: Sender<Event>,
    events: Receiver<Event>,
}

/// Sends the agent a signal from another thread.
pub struct Signaller(Sender<Event>);

impl Signaller {
    pub fn signal(&self, signal: i32) {
        let _ = self.0.send(Event::Signal(signal));
    }
}

enum Event {
    Signal(i32),
    Exited(io::Result<Ending>),
    Drained,
}

type Shared<T> = Arc<Mutex<Option<T>>>;

impl Proxy {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let agent =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let (sender, events) = mpsc::channel();
        Ok(Self { agent, sender, events })
    }

    pub fn signaller(&self) -> Signaller {
        Signaller(self.sender.clone())
    }

    /// Passes bytes both ways until the agent has ended, and gives the tap back.
    pub fn relay<T: Tap>(self, ends: Ends, tap: T) -> io::Result<(Ending, T)> {
        let Self { mut agent, sender, events } = self;
        let pid = Pid::from_child(&agent);
        let mut watchdog = watch(pid);
        let tap: Shared<T> = Arc::new(Mutex::new(Some(tap)));
        // A child of the agent's may hold its pipes open for ever, so the pumps are told of its end by this one.
        let (has_ended, is_running) = io::pipe()?;
        let piped = "`start` made the pipes";
        let routes = [
            (Side::Client, ends.input, agent.stdin.take().expect(piped).into()),
            (Side::Agent, agent.stdout.take().expect(piped).into(), ends.output),
            (Side::Stderr, agent.stderr.take().expect(piped).into(), ends.errors),
        ];
        for (side, from, to) in routes {
            let (tap, sender, has_ended) = (tap.clone(), sender.clone(), has_ended.try_clone()?);
            std::thread::spawn(move || {
                let _ = pump(side, from, to, &has_ended, &tap);
                if side != Side::Client {
                    let _ = sender.send(Event::Drained);
                }
            });
        }
        std::thread::spawn(move || {
            let ending = agent.wait().map(|status| match status.signal() {
                Some(signal) => Ending::Signal(signal),
                None => Ending::Code(status.code().unwrap_or_default()),
            });
            if let Ok(watchdog) = &mut watchdog {
                let _ = watchdog.kill().and_then(|()| watchdog.wait());
            }
            drop(is_running);
            let _ = sender.send(Event::Exited(ending));
        });

        let (mut exited, mut undrained, mut is_signalled) = (None, 2, false);
        let ending = loop {
            match events.recv_timeout(TICK) {
                Ok(Event::Signal(signal)) => {
                    is_signalled = true;
                    if let Some(signal) =
                        Signal::from_named_raw(signal).filter(|_| exited.is_none())
                    {
                        let _ = kill_process(pid, signal);
                    }
                }
                Ok(Event::Exited(ending)) => exited = Some((ending?, Instant::now())),
                Ok(Event::Drained) => undrained -= 1,
                Err(_) => lock(&tap).iter_mut().for_each(Tap::tick),
            }
            match exited {
                Some((ending, at)) if undrained == 0 || is_signalled && at.elapsed() > GRACE => {
                    break ending;
                }
                _ => {}
            }
        };
        Ok((ending, lock(&tap).take().expect("only this takes the tap")))
    }
}

/// SIGKILL cannot be passed on, so a shell waits for this process to vanish and then kills the agent.
fn watch(agent: Pid) -> io::Result<Child> {
    let script = format!(
        "trap '' HUP INT QUIT TERM USR1 USR2; read -r _; kill -9 {}",
        agent.as_raw_nonzero()
    );
    let mut shell = Command::new("/bin/sh");
    shell
        .args(["-c", &script])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
}

/// Returning closes both ends, which passes an end of file or a broken pipe on.
fn pump<T: Tap>(
    side: Side,
    from: OwnedFd,
    to: OwnedFd,
    has_ended: &PipeReader,
    tap: &Shared<T>,
) -> io::Result<()> {
    let mut buffer = vec![0; 64 << 10];
    let mut left = u64::MAX;
    while left > 0 {
        let mut ready = [PollFd::new(&from, PollFlags::IN), PollFd::new(has_ended, PollFlags::IN)];
        retry_on_intr(|| poll(&mut ready, None))?;
        if left == u64::MAX && !ready[1].revents().is_empty() {
            left = if side == Side::Client { 0 } else { rustix::io::ioctl_fionread(&from)? };
            continue;
        }
        let bytes = match rustix::io::read(&from, &mut buffer[..]) {
            Ok(0) => break,
            Err(Errno::AGAIN | Errno::INTR) => continue,
            length => &buffer[..length?],
        };
        if left != u64::MAX {
            left = left.saturating_sub(bytes.len() as u64);
        }
        lock(tap).iter_mut().for_each(|tap| tap.bytes(side, bytes));
        write_all(&to, bytes)?;
    }
    Ok(())
}

/// A client may hand over a stream that does not block.
fn write_all(to: &OwnedFd, mut bytes: &[u8]) -> io::Result<()> {
    while !bytes.is_empty() {
        match retry_on_intr(|| rustix::io::write(to, bytes)) {
            Err(Errno::AGAIN) => {
                retry_on_intr(|| poll(&mut [PollFd::new(to, PollFlags::OUT)], None))?;
            }
            written => bytes = &bytes[written?..],
        }
    }
    Ok(())
}

fn lock<T>(shared: &Shared<T>) -> MutexGuard<'_, Option<T>> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
