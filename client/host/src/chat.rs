//! The command-line front end: one prompt or a whole chat, as text or as the JSON interface.
//!
//! The parts that any front end needs, such as [`Asks`], are public.

mod asks;
mod input;
mod json;
mod lines;
mod signals;
mod text;
mod unattended;

use std::future::poll_fn;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::task::Poll;

pub use crate::Settings;
use crate::{Act, Client, Event, SessionId, StartError};
pub use asks::{Ask, Asks};
use input::Input;
pub use signals::{Signal, Signals};
use text::Text;
pub use text::{conclude, describe, explain, harmless, one_line, word};
pub use unattended::Unattended;

/// What to run, and how to show it.
#[derive(Debug, Clone, Default)]
pub struct Options {
    /// Without them, the JSON interface waits for a `start` act.
    pub settings: Option<Settings>,
    /// A session to go on with. It needs `settings`.
    pub earlier: Option<Earlier>,
    /// Runs this one turn and reads nothing from stdin.
    pub prompt: Option<String>,
    /// Grants each permission once.
    pub yes: bool,
    /// Prints events, and reads acts, as JSON lines.
    pub json: bool,
}

/// An earlier session, and how to open it.
#[derive(Debug, Clone)]
pub enum Earlier {
    Load(SessionId),
    Resume(SessionId),
}

impl Earlier {
    pub fn act(&self) -> Act {
        match self.clone() {
            Self::Load(session) => Act::Load { session },
            Self::Resume(session) => Act::Resume { session },
        }
    }
}

impl std::fmt::Display for Earlier {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (Self::Load(session) | Self::Resume(session)) = self;
        write!(f, "{} the session `{session}`", self.act().name())
    }
}

/// How a run ended. The cause of a failure has been printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Completed,
    /// The one turn failed or hit a usage limit, the agent of a text chat died, or a signal stopped
    /// the run.
    Failed,
}

/// Why the chat could not run.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("no agent was given")]
    NoAgent,
    #[error(transparent)]
    Start(#[from] StartError),
    #[error("cannot {0}: {1}")]
    Earlier(Earlier, String),
    #[error("cannot use the standard streams or signals: {0}")]
    Io(#[from] io::Error),
}

/// Runs a chat on this process's standard streams, and returns once the agent and its terminals are
/// gone.
///
/// It makes a runtime of its own, and takes over SIGINT, SIGTERM, SIGHUP and SIGQUIT for good.
pub fn run(options: Options) -> Result<Outcome, Error> {
    if options.settings.is_none() && (options.prompt.is_some() || !options.json) {
        return Err(Error::NoAgent);
    }
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let mut chat = Chat {
            client: None,
            not_started: None,
            opening: options.earlier.clone(),
            prompt: options.prompt.clone(),
            login_wanted: false,
            input: options.prompt.is_none().then(Input::new),
            out: BufWriter::with_capacity(64 << 10, io::stdout()),
            text: (!options.json).then(|| Text::new(options.prompt.is_none())),
            asks: Asks::default(),
            unattended: Unattended::new(options.yes, options.prompt.is_some()),
            unfinished_acts: 0,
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
                Some(error) => Err(error),
                None if chat.failed || chat.unattended.failed() => Ok(Outcome::Failed),
                None => Ok(Outcome::Completed),
            },
        }
    })
}

struct Chat {
    client: Option<Client>,
    /// Why the last `start` act gave no client, or the earlier session did not open.
    not_started: Option<Error>,
    /// While it opens, prompts would be refused, so they and all input are held back.
    opening: Option<Earlier>,
    /// The one prompt, until it is sent.
    prompt: Option<String>,
    login_wanted: bool,
    /// `None` once no more lines will come.
    input: Option<Input>,
    out: BufWriter<io::Stdout>,
    /// `None` for JSON.
    text: Option<Text>,
    asks: Asks,
    unattended: Unattended,
    /// Acts whose `done` has not come.
    unfinished_acts: usize,
    finishing: bool,
    failed: bool,
}

/// What ended a wait. `None` is the end of the lines or events.
enum Wake {
    Signal(Signal),
    Line(Option<Vec<u8>>),
    Event(Option<Event>),
}

impl Chat {
    async fn run(&mut self, options: Options) -> Result<(), Error> {
        let mut signals = Signals::new()?;
        let at_terminal = self.input.is_some() && io::stdin().is_terminal();
        let (mut cancelled, mut stopping) = (false, false);
        self.client = options.settings.map(Client::start).transpose()?;
        self.unfinished_acts = self.client.iter().count();
        if let Some(earlier) = &self.opening {
            self.act(earlier.act())?;
        }
        loop {
            self.show_events()?;
            if let Some(prompt) = self.prompt.take_if(|_| self.opening.is_none() && !stopping) {
                self.act(Act::prompt(prompt))?;
                continue;
            }
            let prompting = self.client.as_ref().is_some_and(Client::has_prompts);
            cancelled &= prompting;
            // Finishing cancels permissions, so it waits for as long as we answer them ourselves.
            let answering = prompting && self.unattended.can_go_on() || self.opening.is_some();
            if self.input.is_none() && !self.finishing && !answering {
                let Some(client) = &mut self.client else { return Ok(()) };
                client.finish();
                self.finishing = true;
            }
            let reads = match (&self.client, &self.text) {
                _ if self.opening.is_some() => false,
                (Some(client), _) if at_terminal => !client.is_logging_in(),
                (_, None) => true,
                // Piped lines are all there at once, but each answers what the last one brought.
                (_, Some(_)) => !prompting && self.unfinished_acts == 0 || self.asks.is_asking(),
            };
            match self.wait(&mut signals, reads).await? {
                Wake::Line(Some(line)) => self.take_line(&line)?,
                Wake::Line(None) => self.input = None,
                Wake::Event(Some(event)) => self.show(&event)?,
                Wake::Event(None) => return Ok(()),
                Wake::Signal(Signal::Interrupt)
                    if at_terminal && self.text.is_some() && prompting && !cancelled =>
                {
                    cancelled = true;
                    self.act(Act::Cancel { session: None })?;
                }
                Wake::Signal(_) => {
                    self.failed = true;
                    match &mut self.client {
                        Some(client) if !stopping => client.terminate(),
                        // On a second signal, dropping the client kills what is left.
                        _ => return Ok(()),
                    }
                    (self.input, self.finishing, stopping) = (None, true, true);
                }
            }
        }
    }

    async fn wait(&mut self, signals: &mut Signals, reads: bool) -> io::Result<Wake> {
        let line = async { Some(self.input.as_mut()?.next_line().await) };
        let event = async { Some(self.client.as_mut()?.next_event().await) };
        let flush = poll_fn(|_| self.out.flush().err().map_or(Poll::Pending, Poll::Ready));
        tokio::select! {
            biased;
            signal = signals.next() => Ok(Wake::Signal(signal)),
            // Ahead of the events only so that a flood cannot starve a cancel. The agent's output
            // still comes first, as `Client::act` takes in all that is there before the act.
            Some(line) = line, if reads => line.map(Wake::Line),
            Some(event) = event => Ok(Wake::Event(event)),
            // Reached only when there is nothing else to do.
            error = flush => Err(error),
        }
    }

    fn take_line(&mut self, line: &[u8]) -> io::Result<()> {
        let act = match &mut self.text {
            Some(text) => {
                text.in_command = line.starts_with(b"/");
                self.asks.act(&String::from_utf8_lossy(line))
            }
            None => json::read(line),
        };
        match act {
            Ok(Some(act)) => self.act(act),
            Ok(None) => Ok(()),
            Err(refusal) => {
                self.unfinished_acts += 1;
                self.show(&refusal)
            }
        }
    }

    fn act(&mut self, act: Act) -> io::Result<()> {
        self.unfinished_acts += 1;
        match (&mut self.client, act) {
            (Some(client), act) => client.act(act),
            (None, Act::Start(settings)) => match Client::start(*settings) {
                Ok(client) => (self.client, self.not_started) = (Some(client), None),
                Err(error) => {
                    self.show(&Event::refused("start", error.to_string()))?;
                    self.not_started = Some(error.into());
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

    /// Says whether the earlier session has just failed to open. That ends the run, as what was
    /// meant for that session must not go to a new one.
    fn follow_opening(&mut self, event: &Event) -> bool {
        self.login_wanted |= matches!(event, Event::AuthRequired { .. });
        let Event::Done { act, error, .. } = event else { return false };
        let earlier = self.opening.take_if(|earlier| earlier.act().name() == act);
        let can_log_in = self.login_wanted && self.input.is_some();
        let Some((earlier, error)) = earlier.zip(error.as_ref()).filter(|_| !can_log_in) else {
            return false;
        };
        self.not_started = Some(Error::Earlier(earlier, text::explain(error)));
        (self.input, self.prompt) = (None, None);
        true
    }

    fn show(&mut self, event: &Event) -> io::Result<()> {
        if let Event::Done { .. } = event {
            self.unfinished_acts = self.unfinished_acts.saturating_sub(1);
        }
        let gave_up = self.follow_opening(event);
        let answer = self.unattended.answer(event);
        match &mut self.text {
            // The caller reports it.
            Some(_) if gave_up => {}
            None => json::write(&mut self.out, event)?,
            Some(text) => {
                let is_over = self.client.as_ref().is_some_and(Client::is_over);
                text.leaving = self.finishing || !is_over;
                text.show(&mut self.out, event)?;
                if answer.is_none()
                    && self.asks.follow(event)
                    && let Some(prompt) = self.asks.current().and_then(lines::prompt)
                {
                    text.note(&mut self.out, &prompt)?;
                }
                // A text chat cannot start another agent.
                if self.input.is_some() && is_over {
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
