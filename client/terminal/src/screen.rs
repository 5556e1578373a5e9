//! Taking over the terminal, and leaving it as it was: on return, on a panic and on a signal.

use std::io::{self, IsTerminal};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use ratatui::crossterm::cursor::{Hide, Show};
use ratatui::crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use ratatui::crossterm::execute;
use ratatui::crossterm::style::ResetColor;
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};

// A process has one terminal, and a panic hook or a signal has no way to a value.
static TAKEN: AtomicBool = AtomicBool::new(false);
static ALTERNATE: AtomicBool = AtomicBool::new(false);

/// Whether stdin and stdout are a terminal that can be drawn on.
pub fn is_available() -> bool {
    let dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !dumb
}

/// The terminal in raw mode, with bracketed paste and no cursor, until this is dropped. To lend the
/// terminal to another program, drop it and take it again.
pub struct Screen(());

impl Screen {
    /// Takes the terminal where its cursor is, and leaves the scrollback in use.
    pub fn inline() -> io::Result<Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                restore();
                report(panic);
            }));
        });
        terminal::enable_raw_mode()?;
        TAKEN.store(true, SeqCst);
        let screen = Self(());
        execute!(io::stdout(), EnableBracketedPaste, Hide)?;
        Ok(screen)
    }

    /// Takes the terminal, and switches to its alternate screen.
    pub fn full() -> io::Result<Self> {
        let mut screen = Self::inline()?;
        screen.set_alternate(true)?;
        Ok(screen)
    }

    pub fn set_alternate(&mut self, on: bool) -> io::Result<()> {
        match (ALTERNATE.swap(on, SeqCst), on) {
            (false, true) => execute!(io::stdout(), EnterAlternateScreen),
            (true, false) => execute!(io::stdout(), LeaveAlternateScreen),
            _ => Ok(()),
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

/// For a program with nothing else to tidy up: while this lives, these signals restore the terminal
/// and end the program. Afterwards they are ignored.
pub struct EndOnSignals(understudy_platform::signal::Watch);

impl EndOnSignals {
    pub fn new(signals: [i32; 2]) -> io::Result<Self> {
        let tidy = |_| {
            // Held to the end, so that nothing is drawn afterwards.
            std::mem::forget(io::stdout().lock());
            restore();
        };
        understudy_platform::end_on_signals(&signals, tidy).map(Self)
    }
}

impl Drop for EndOnSignals {
    fn drop(&mut self) {
        self.0.stop();
    }
}

/// Errors are ignored, as they mean that the terminal is gone.
fn restore() {
    if ALTERNATE.swap(false, SeqCst) {
        let _ = execute!(io::stdout(), LeaveAlternateScreen);
    }
    if TAKEN.swap(false, SeqCst) {
        let _ = execute!(io::stdout(), ResetColor, DisableBracketedPaste, Show);
        let _ = terminal::disable_raw_mode();
    }
}
