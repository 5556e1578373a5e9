//! `understudy chat` in a terminal.

use crate::rig::Terminal;
use crate::support::Sandbox;

#[test]
fn a_missing_agent_is_named() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::run(&sandbox, &["chat", "--agent", "no-such-agent"]);
    assert_eq!(terminal.exit(), 2);
    terminal.wait_for("cannot start the agent `no-such-agent`");
}
