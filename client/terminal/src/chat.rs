//! The chat in a terminal. What is finished goes into the terminal's own scrollback; below it, a few
//! rows that are redrawn hold what is still changing, and the user's line.

mod app;
mod ask;
mod cards;
mod editor;
mod history;
mod keyboard;
mod list;
mod menu;
mod pager;
mod paint;
mod prose;
mod summary;
mod transcript;

use std::io;
use std::time::Duration;

use ratatui::crossterm::event::Event as Input;
use tokio::time::{Instant, sleep_until};
use understudy_client::chat::{Error, Options, Outcome, Signal, Signals};
use understudy_client::{Client, SessionId};

use app::App;
use keyboard::Keyboard;
use paint::Painter;

/// The least time between frames, so that a flood of chunks is drawn in large pieces.
const FRAME: Duration = Duration::from_millis(25);

/// How a chat ended.
pub struct Ending {
    pub outcome: Outcome,
    /// The session that was open, if it has any turns.
    pub session: Option<SessionId>,
}

/// Chats on this process's terminal until the user leaves or the agent ends, with `greeting` shown
/// first. The options `prompt` and `json` are not for this front end.
///
/// It makes a runtime of its own, and takes over the signals that end a process for good.
pub fn run(options: Options, greeting: Option<&str>) -> Result<Ending, Error> {
    let settings = options.settings.ok_or(Error::NoAgent)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let signals = Signals::new()?;
        let mut app = App::new(Client::start(settings.clone())?, &settings, options.yes);
        app.begin(options.earlier, greeting);
        let mut chat = Chat { app, signals, console: Some(Console::take()?), stopping: false };
        chat.run().await;
        if let Some(console) = &mut chat.console {
            // The terminal may be gone.
            let _ = console.clear(&mut chat.app);
        }
        Ok(chat.app.ending())
    })
}

struct Console {
    painter: Painter,
    keyboard: Keyboard,
}

impl Console {
    fn take() -> io::Result<Self> {
        Ok(Self { painter: Painter::new()?, keyboard: Keyboard::listen() })
    }

    fn draw(&mut self, app: &mut App) -> io::Result<()> {
        app.resize(paint::size());
        match app.page() {
            Some(rows) => self.painter.cover(&rows),
            None => {
                let live = app.live();
                self.painter.update(&app.take_finished(), &live)
            }
        }
    }

    /// Leaves only the transcript, with the cursor below it.
    fn clear(&mut self, app: &mut App) -> io::Result<()> {
        app.wrap_up();
        self.painter.update(&app.take_finished(), &[])
    }
}

struct Chat {
    app: App,
    signals: Signals,
    /// `None` while a login has the terminal, or once the terminal is gone.
    console: Option<Console>,
    stopping: bool,
}

enum Wake {
    Signal(Signal),
    Input(Option<Input>),
    Time,
    /// With whether the client goes on.
    Client(bool),
}

impl Chat {
    async fn run(&mut self) {
        let (mut stale, mut drawn) = (true, Instant::now());
        loop {
            stale |= self.app.take_events();
            let mut working = self.follow_login();
            let due = drawn + if stale { FRAME } else { app::TICK };
            let draws = self.console.is_some() && (stale || self.app.is_animated());
            // No key may answer what is not on the screen yet.
            if let Some(console) = &mut self.console
                && (self.app.has_unseen_ask() || draws && Instant::now() >= due)
            {
                working = working.and(console.draw(&mut self.app));
                (stale, drawn) = (false, Instant::now());
                if working.is_ok() {
                    continue;
                }
            }
            if working.is_err() {
                self.lose_console();
            }
            let takes_more = !self.app.is_backed_up() || self.console.is_none();
            let input = async { Some(self.console.as_mut()?.keyboard.next().await) };
            let wake = tokio::select! {
                biased;
                signal = self.signals.next() => Wake::Signal(signal),
                Some(input) = input => Wake::Input(input),
                () = sleep_until(due), if draws => Wake::Time,
                goes_on = self.app.client.advance(), if takes_more => Wake::Client(goes_on),
            };
            match wake {
                // That Ctrl-C is for the login.
                Wake::Signal(Signal::Interrupt) if self.app.client.is_logging_in() => {}
                // Dropping the client kills what is left.
                Wake::Signal(_) if self.stopping => return,
                Wake::Signal(_) => self.stop(),
                Wake::Input(None) => self.lose_console(),
                Wake::Input(Some(input)) if keyboard::is_suspend(&input) => {
                    self.suspend().unwrap_or_else(|_| self.lose_console());
                    stale = true;
                }
                Wake::Input(Some(input)) => {
                    self.app.input(input);
                    stale = true;
                }
                Wake::Client(false) if !self.app.take_events() => return,
                Wake::Client(_) | Wake::Time => {}
            }
        }
    }

    /// Lends the terminal to a login before that starts, and takes it back afterwards (AUTH-3).
    fn follow_login(&mut self) -> io::Result<()> {
        let lent = self.app.client.is_logging_in();
        if let Some(mut console) = self.console.take_if(|_| lent) {
            console.clear(&mut self.app)?;
            console.keyboard.stop();
        } else if !lent && !self.stopping && self.console.is_none() {
            self.console = Some(Console::take()?);
        }
        Ok(())
    }

    /// Ctrl-Z, which raw mode delivers as a key.
    fn suspend(&mut self) -> io::Result<()> {
        let Some(mut console) = self.console.take() else { return Ok(()) };
        console.clear(&mut self.app)?;
        let Console { painter, keyboard } = console;
        keyboard.stop();
        drop(painter);
        understudy_platform::signal::suspend()
    }

    fn lose_console(&mut self) {
        self.console = None;
        self.stop();
    }

    fn stop(&mut self) {
        self.stopping = true;
        self.app.abort();
    }
}
