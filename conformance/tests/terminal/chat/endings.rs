//! However a chat ends, the terminal is as it was: `Terminal::exit` checks that.

use std::process::Command;

use insta::assert_snapshot;
use rustix::process::Signal;
use understudy_terminal::screen::Screen;

use super::open;
use crate::rig::{Terminal, key};
use crate::support::Sandbox;

#[test]
fn what_cannot_start_is_named_with_its_cause() {
    let cases = [
        (&["--agent", "no-such-agent"][..], "", "cannot start the agent `no-such-agent`", 2),
        (&["gemni"], "", "unknown alias `gemni`; did you mean `gemini`?", 2),
        (&["a"], "[acp.a]\nmodel = \n", "c.toml:2: ", 2),
        (&["a"], "acp.a.command = 'sh -c \"echo No key >&2; exit 4\"'", "status 4:\n  No key", 1),
    ];
    for (arguments, config, cause, status) in cases {
        let sandbox = Sandbox::new();
        let mut command = sandbox.write("c.toml", config).command(&["chat"]);
        let mut terminal =
            Terminal::spawn(command.args(arguments).env("UNDERSTUDY_CONFIG", "c.toml"), 24, 80);
        assert_eq!(terminal.exit(), status);
        assert_eq!(terminal.text().matches(cause).count(), 1, "{}", terminal.text());
    }
}

#[test]
fn an_agent_that_dies_leaves_its_last_words_and_the_users() {
    let scenario = "steps: [say: Half a, permission: Go on, stderr: out of memory, exit: -9]";
    let sandbox = Sandbox::new();
    let mut terminal = open(&sandbox, scenario, &[]);
    terminal.enter("Go.").wait_for("Allow Go on?").enter("/deploy").wait_for("Queued").enter("1");
    assert_eq!(terminal.exit(), 1);
    assert_snapshot!(terminal.transcript());
}

#[test]
fn a_signal_ends_the_chat_even_from_the_pager() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP, Signal::QUIT] {
        let sandbox = Sandbox::new();
        let mut terminal = open(&sandbox, "steps: [permission: Go on]", &[]);
        terminal.enter("Go.").wait_for("Allow Go on?").press(key::CTRL_O).wait_for("q closes");
        assert_eq!(terminal.signal(signal).exit(), 1);
    }
}

#[test]
fn ctrl_c_with_nothing_to_cancel_has_to_be_pressed_twice() {
    let sandbox = Sandbox::new();
    let mut terminal = open(&sandbox, "steps: [say: Hi.]", &[]);
    terminal.press(key::CTRL_C).wait_for("Ctrl-C again").enter("Go.").settle_on("Hi.");
    assert_eq!(terminal.press(key::CTRL_C).press(key::CTRL_C).exit(), 0);
}

#[test]
fn a_panic_restores_the_terminal_before_it_is_reported() {
    const NAME: &str = "chat::endings::a_panic_restores_the_terminal_before_it_is_reported";
    if std::env::var_os("UNDERSTUDY_TEST_PANICS").is_some() {
        // No destructor may do the hook's work.
        std::mem::forget(Screen::full().unwrap());
        panic!("on purpose");
    }
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args([NAME, "--exact", "--nocapture"]).current_dir("/");
    command.env("UNDERSTUDY_TEST_PANICS", "1").env("RUST_BACKTRACE", "0");
    let mut terminal = Terminal::spawn(&command, 50, 120);
    assert_eq!(terminal.exit(), 101);
    assert!(terminal.text().contains("\non purpose\n"), "{}", terminal.text());
}
