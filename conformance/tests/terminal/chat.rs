//! `understudy chat` in a terminal.

mod asks;
mod commands;
mod endings;
mod turns;

use std::process::Command;

use crate::rig::Terminal;
use crate::support::{Sandbox, UNDERSTUDY};

/// A chat with the mock, which plays this scenario in the empty folder `project`.
fn command(sandbox: &Sandbox, scenario: &str, more: &[&str]) -> Command {
    std::fs::create_dir_all(sandbox.write("s.yaml", scenario).path("project")).unwrap();
    let agent = format!("'{UNDERSTUDY}' agent ../s.yaml --allow-commands --patience 600");
    let mut command = sandbox.command(&[&["chat", "--agent", &agent], more].concat());
    command.current_dir(sandbox.path("project"));
    command
}

fn open(sandbox: &Sandbox, scenario: &str, more: &[&str]) -> Terminal {
    start(&command(sandbox, scenario, more))
}

fn start(command: &Command) -> Terminal {
    let mut terminal = Terminal::spawn(command, 24, 80);
    terminal.wait_until("the handshake", |screen| screen.contains(" in /"));
    terminal
}

/// A scenario that reads the named pipe `pipe` stands still until the test writes to it.
fn with_pipe() -> Sandbox {
    let sandbox = Sandbox::new();
    assert!(Command::new("mkfifo").arg(sandbox.path("pipe")).status().unwrap().success());
    sandbox
}

impl Terminal {
    /// Waits until the text is there, and no turn is running.
    #[track_caller]
    fn settle_on(&mut self, text: &str) -> &mut Self {
        let spins = |screen: &str| screen.chars().any(|it| ('\u{2800}'..='\u{28ff}').contains(&it));
        self.wait_until(text, |screen| screen.contains(text) && !spins(screen))
    }

    /// The scrollback and the screen below the heading, which has a version and a scratch folder.
    fn transcript(&mut self) -> String {
        let history = self.history();
        let (_, rest) = history.split_once(" in /").unwrap();
        rest.split_once("\n\n").unwrap().1.into()
    }
}
