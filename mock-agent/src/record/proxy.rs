//! Runs an agent behind three pipes, so that neither side can tell.

use std::fs::File;
use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use understudy_platform::signal;
use understudy_scenarios::transcript::Side;

use super::process::{Process, Route};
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
    pub input: File,
    pub output: File,
    pub errors: File,
}

/// Stands between a client and an agent.
pub struct Proxy {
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

impl Default for Proxy {
    fn default() -> Self {
        let (sender, events) = mpsc::channel();
        Self { sender, events }
    }
}

impl Proxy {
    /// Signals wait until there is an agent.
    pub fn signaller(&self) -> Signaller {
        Signaller(self.sender.clone())
    }

    /// Passes bytes both ways until the agent has ended, and gives the tap back.
    pub fn relay<T: Tap>(self, mut agent: Process, ends: Ends, tap: T) -> io::Result<(Ending, T)> {
        let Self { sender, events } = self;
        let pass_on = agent.signaller();
        let tap: Shared<T> = Arc::new(Mutex::new(Some(tap)));
        let sides = [Side::Client, Side::Agent, Side::Stderr];
        for (side, route) in sides.into_iter().zip(agent.routes(ends)?) {
            let (tap, sender) = (tap.clone(), sender.clone());
            std::thread::spawn(move || {
                let _ = pump(side, route, &tap);
                if side != Side::Client {
                    let _ = sender.send(Event::Drained);
                }
            });
        }
        std::thread::spawn(move || {
            let ending = agent.wait().map(|status| match signal::of(status) {
                Some(signal) => Ending::Signal(signal),
                None => Ending::Code(status.code().unwrap_or_default()),
            });
            let _ = sender.send(Event::Exited(ending));
        });

        let (mut exited, mut undrained, mut is_signalled) = (None, 2, false);
        let ending = loop {
            match events.recv_timeout(TICK) {
                Ok(Event::Signal(signal)) => {
                    is_signalled = true;
                    if exited.is_none() {
                        pass_on(signal);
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

/// Returning closes both ends, which passes an end of file or a broken pipe on.
fn pump<T: Tap>(side: Side, mut route: Route, tap: &Shared<T>) -> io::Result<()> {
    let mut buffer = vec![0; 64 << 10];
    while let length @ 1.. = route.read(&mut buffer)? {
        lock(tap).iter_mut().for_each(|tap| tap.bytes(side, &buffer[..length]));
        route.write_all(&buffer[..length])?;
    }
    Ok(())
}

fn lock<T>(shared: &Shared<T>) -> MutexGuard<'_, Option<T>> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
