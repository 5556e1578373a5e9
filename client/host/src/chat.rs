//! The command-line front end: one prompt or a whole chat, as text or as the JSON interface.

mod input;
mod json;
mod lines;
mod text;
mod unattended;

use std::future::poll_fn;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::task::Poll;

use tokio::signal::unix::{SignalKind, signal};

pub use crate::Settings;
use crate::{Act, Client, Event, StartError};
use input::Input;
use lines::Lines;
use text::Text;
use unattended::Unattended;

/// What to run, and how to show it.
#[derive(Debug, Clone, Default)]
pub struct Options {
    /// Without them, the JSON interface waits for a `start` act.
    pub settings: Option<Settings>,
    /// Runs this one turn and reads nothing from stdin.
    pub prompt: Option<String>,
    /// Grants each permission once.
    pub yes: bool,
    /// Prints events, and reads acts, as JSON lines.
    pub json: bool,
}

/// How a run ended. The cause of a failure has been printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Completed,
    /// The one turn failed or hit a usage limit, the agent of a text chat died, or a signal stopped the run.
    Failed,
}

/// Why the chat could not run.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("no agent was given")]
    NoAgent,
    #[error(transparent)]
    Start(#[from] StartError),
    #[error("cannot use the standard streams or signals: {0}")]
    Io(#[from] io::Error),
}

/// Runs a chat on this process's standard streams, and returns once the agent and its terminals are gone.
///
/// It makes a runtime of its own, and takes over SIGINT, SIGTERM and SIGHUP for good.
pub fn run(options: Options) -> Result<Outcome, Error> {
    if options.settings.is_none() && (options.prompt.is_some() || !options.json) {
        return Err(Error::NoAgent);
    }
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let mut chat = Chat {
            client: None,
            not_started: None,
            input: options.prompt.is_none().then(Input::new),
            out: BufWriter::with_capacity(64 << 10, io::stdout()),
            text: (!options.json).then(|| Text::new(options.prompt.is_none())),
            lines: Lines::default(),
            unattended: Unattended::new(options.yes, options.prompt.is_some()),
            finishing: false,
            failed: false,
        };
        let result = chat.run(options).await;
        match result.and_then(|()| Ok(chat.out.flush()?)) {
            // Whoever read our output has seen enough, as with `| head`.
            Err(Error::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
                Ok(Outcome::Failed)
            }
            Err(error) => Err(error),
            Ok(()) => match chat.not_started {
                Some(error) => Err(error.into()),
                None if chat.failed || chat.unattended.failed() => Ok(Outcome::Failed),
                None => Ok(Outcome::Completed),
            },
        }
    })
}

struct Chat {
    client: Option<Client>,
    /// Why the last `start` act gave no client.
    not_started: Option<StartError>,
    /// `None` once no more lines will come.
    input: Option<Input>,
    out: BufWriter<io::Stdout>,
    /// `None` for JSON.
    text: Option<Text>,
    lines: Lines,
    unattended: Unattended,
    finishing: bool,
    failed: bool,
}

impl Chat {
    async fn run(&mut self, options: Options) -> Result<(), Error> {
        let mut interrupt = signal(SignalKind::interrupt())?;
        let (mut terminate, mut hangup) =
            (signal(SignalKind::terminate())?, signal(SignalKind::hangup())?);
        let at_terminal = self.input.is_some() && io::stdin().is_terminal();
        let (mut cancelled, mut stopping) = (false, false);
        self.client = options.settings.map(Client::start).transpose()?;
        if let Some(prompt) = options.prompt {
            self.act(Act::prompt(prompt))?;
        }
        loop {
            self.show_events()?;
            let busy = self.client.as_ref().is_some_and(Client::is_busy);
            cancelled &= busy;
            // Finishing cancels permissions, so it waits for as long as we answer them ourselves.
            if self.input.is_none() && !self.finishing && !(busy && self.unattended.can_go_on()) {
                let Some(client) = &mut self.client else { return Ok(()) };
                client.finish();
                self.finishing = true;
            }
            let reads = match &self.client {
                Some(client) if at_terminal => !client.is_logging_in(),
                // Piped lines are all there at once, but each answers what the one before it brought.
                _ => self.text.is_none() || !busy || self.lines.is_asking(),
            };
            tokio::select! {
                biased;
                is_interrupt = async {
                    tokio::select! {
                        biased;
                        _ = interrupt.recv() => true,
                        _ = terminate.recv() => false,
                        _ = hangup.recv() => false,
                    }
                } => {
                    if is_interrupt && at_terminal && self.text.is_some() && busy && !cancelled {
                        cancelled = true;
                        self.act(Act::Cancel { session: None })?;
                        continue;
                    }
                    self.failed = true;
                    // On a second signal, dropping the client kills what is left.
                    let Some(client) = self.client.as_mut().filter(|_| !stopping) else { return Ok(()) };
                    client.terminate();
                    (self.input, self.finishing, stopping) = (None, true, true);
                }
                // Ahead of the events only so that a flood cannot starve a cancel: `Client::act` reads the agent first.
                Some(line) = async { Some(self.input.as_mut()?.next_line().await) }, if reads => match line? {
                    Some(line) => self.take_line(&line)?,
                    None => self.input = None,
                },
                Some(event) = async { Some(self.client.as_mut()?.next_event().await) } => match event {
                    Some(event) => self.show(&event)?,
                    None => return Ok(()),
                },
                // Reached only when there is nothing else to do.
                error = poll_fn(|_| self.out.flush().err().map_or(Poll::Pending, Poll::Ready)) => return Err(error.into()),
            }
        }
    }

    fn take_line(&mut self, line: &[u8]) -> io::Result<()> {
        let act = match self.text {
            Some(_) => self.lines.act(&String::from_utf8_lossy(line)),
            None => json::read(line),
        };
        match act {
            Ok(Some(act)) => self.act(act),
            Ok(None) => Ok(()),
            Err(refusal) => self.show(&refusal),
        }
    }

    fn act(&mut self, act: Act) -> io::Result<()> {
        match (&mut self.client, act) {
            (Some(client), act) => client.act(act),
            (None, Act::Start(settings)) => match Client::start(*settings) {
                Ok(client) => (self.client, self.not_started) = (Some(client), None),
                Err(error) => {
                    self.show(&Event::refused("start", error.to_string()))?;
                    self.not_started = Some(error);
                }
            },
            (None, act) => {
                self.show(&Event::refused(act.name(), "no agent is running: `start` comes first"))?
            }
        }
        Ok(())
    }

    fn show_events(&mut self) -> io::Result<()> {
        while let Some(event) = self.client.as_mut().and_then(Client::try_event) {
            self.show(&event)?;
        }
        Ok(())
    }

    fn show(&mut self, event: &Event) -> io::Result<()> {
        let answer = self.unattended.answer(event);
        match &mut self.text {
            None => json::write(&mut self.out, event)?,
            Some(text) => {
                text.show(&mut self.out, event)?;
                if answer.is_none()
                    && let Some(prompt) = self.lines.follow(event)
                {
                    text.note(&mut self.out, &prompt)?;
                }
                // A text chat cannot start another agent.
                if self.input.is_some() && self.client.as_ref().is_some_and(Client::is_over) {
                    (self.input, self.failed) = (None, true);
                }
            }
        }
        if let Some((act, warning)) = answer {
            if let Some(message) = warning {
                self.show(&Event::Warning { session: None, message })?;
            }
            self.act(act)?;
        }
        Ok(())
    }
}
