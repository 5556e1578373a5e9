//! A program on a pseudo-terminal, and the screen that a person would see.
//!
//! Tests wait for what the screen shows. The clock only turns a hang into a failure.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::support::Sandbox;

const HANG: Duration = Duration::from_secs(120);
const SCROLLBACK: usize = 10_000;

/// What keys send.
#[allow(dead_code)]
pub mod key {
    pub const ENTER: &str = "\r";
    pub const TAB: &str = "\t";
    /// In the form that cannot be taken for the start of another key.
    pub const ESC: &str = "\x1b[27u";
    pub const UP: &str = "\x1b[A";
    pub const DOWN: &str = "\x1b[B";
    pub const RIGHT: &str = "\x1b[C";
    pub const LEFT: &str = "\x1b[D";
    pub const END: &str = "\x1b[F";
    pub const CTRL_C: &str = "\x03";
    pub const CTRL_D: &str = "\x04";
    pub const CTRL_J: &str = "\n";
    pub const CTRL_O: &str = "\x0f";
}

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// The line discipline before the program started.
    modes: String,
    /// Every byte that the program has written.
    pub bytes: Vec<u8>,
}

#[allow(dead_code)]
impl Terminal {
    /// Runs `understudy` in the sandbox, on 24 rows of 80 columns.
    pub fn run(sandbox: &Sandbox, arguments: &[&str]) -> Self {
        Self::spawn(&sandbox.command(arguments), 24, 80)
    }

    pub fn spawn(command: &Command, rows: u16, cols: u16) -> Self {
        let mut builder = CommandBuilder::new(command.get_program());
        builder.args(command.get_args());
        builder.cwd(command.get_current_dir().unwrap());
        builder.env("TERM", "xterm-256color");
        builder.env("TZ", "UTC");
        builder.env_remove("NO_COLOR");
        for (name, value) in command.get_envs() {
            match value {
                Some(value) => builder.env(name, value),
                None => builder.env_remove(name),
            }
        }
        let pair =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let modes = modes(&*pair.master);
        let child = pair.slave.spawn_command(builder).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = vec![0; 64 << 10];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        let parser = vt100::Parser::new(size(rows), size(cols), SCROLLBACK);
        let keyboard = pair.master.take_writer().unwrap();
        Self { master: pair.master, keyboard, child, output, parser, modes, bytes: Vec::new() }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Types a line, and Enter.
    pub fn enter(&mut self, line: &str) -> &mut Self {
        self.press(line).press(key::ENTER)
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.press(&format!("\x1b[200~{text}\x1b[201~"))
    }

    pub fn resize(&mut self, rows: u16, cols: u16) -> &mut Self {
        self.parser.set_size(size(rows), size(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        let id = Pid::from_raw(self.child.process_id().unwrap() as i32);
        kill_process(id.unwrap(), signal).unwrap();
        self
    }

    /// Waits until the screen shows this text.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(&format!("`{text}`"), |screen| screen.contains(text))
    }

    /// Waits until the screen's text fits. A frame that is drawn as a synchronized update is only
    /// looked at when it is whole.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, fits: impl Fn(&str) -> bool) -> &mut Self {
        let deadline = Instant::now() + HANG;
        while self.is_mid_frame() || !fits(&self.text()) {
            assert!(self.read(deadline), "the program ended before {what}:\n{}", self.text());
        }
        self
    }

    /// Waits for the end, checks that the terminal is as it was, and gives the exit status.
    #[track_caller]
    pub fn exit(&mut self) -> u32 {
        let deadline = Instant::now() + HANG;
        while self.read(deadline) {}
        let screen = self.screen();
        let left_on = [screen.alternate_screen(), screen.hide_cursor(), screen.bracketed_paste()];
        assert_eq!(left_on, [false; 3], "alternate screen, hidden cursor, bracketed paste");
        assert_eq!(screen.fgcolor(), vt100::Color::Default);
        assert_eq!(modes(&*self.master), self.modes, "the terminal's modes");
        self.child.wait().unwrap().exit_code()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// The visible rows, without trailing blanks.
    pub fn text(&self) -> String {
        tidy(self.rows())
    }

    /// The scrollback, and then the visible rows.
    pub fn history(&mut self) -> String {
        let mut rows = Vec::new();
        for back in (1..=self.screen().scrollback_len()).rev() {
            self.parser.screen_mut().set_scrollback(back);
            rows.extend(self.rows().next());
        }
        self.parser.screen_mut().set_scrollback(0);
        tidy(rows.into_iter().chain(self.rows()))
    }

    /// The first cell of the first place where the screen shows this text.
    #[track_caller]
    pub fn cell_of(&self, text: &str) -> &vt100::Cell {
        let place = self.rows().enumerate().find_map(|(row, line)| {
            Some((row as u16, line[..line.find(text)?].chars().count() as u16))
        });
        let (row, column) = place.unwrap_or_else(|| panic!("no `{text}` in:\n{}", self.text()));
        self.screen().cell(row, column).unwrap()
    }

    fn rows(&self) -> impl Iterator<Item = String> {
        self.screen().rows(0, self.screen().size().1.get())
    }

    fn is_mid_frame(&self) -> bool {
        let last = |mark: &[u8]| memchr::memmem::rfind(&self.bytes, mark);
        last(b"\x1b[?2026h") > last(b"\x1b[?2026l")
    }

    /// Takes in the next output, and says whether there was any more.
    #[track_caller]
    fn read(&mut self, deadline: Instant) -> bool {
        let bytes =
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(bytes) => bytes,
                Err(RecvTimeoutError::Disconnected) => return false,
                Err(RecvTimeoutError::Timeout) => panic!("the program hangs at:\n{}", self.text()),
            };
        self.parser.process(&bytes);
        self.bytes.extend(bytes);
        true
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}

fn size(cells: u16) -> NonZeroU16 {
    NonZeroU16::new(cells).unwrap()
}

fn modes(master: &dyn MasterPty) -> String {
    let modes = master.get_termios().unwrap();
    format!("{:?}", (modes.input_flags, modes.output_flags, modes.local_flags))
}

fn tidy(rows: impl Iterator<Item = String>) -> String {
    rows.map(|row| row.trim_end().to_owned() + "\n").collect::<String>().trim_end().into()
}
