//! What a turn looks like.

use insta::assert_snapshot;
use vt100::Color;

use super::{command, open, start, with_pipe};
use crate::rig::key;
use crate::support::Sandbox;

const EDIT: &str = "files: { a.txt: \"one\\ntwo\\n\" }
steps: [edit: { path: a.txt, old: two, new: 二つ }, say: Done.]";

#[test]
fn the_mock_tells_its_story_as_each_provider_and_leaves_the_folder_alone() {
    for provider in ["cursor", "gemini", "vibe", "qwen", "antigravity"] {
        let sandbox = Sandbox::new();
        sandbox.write("price.py", "mine");
        let mut command = sandbox.command(&["chat", "--mock", provider, "--yes", "--no-journal"]);
        let mut terminal = start(command.env("TMPDIR", sandbox.path("")));
        let end = if provider == "qwen" { "Suggested follow-up" } else { "next turn" };
        terminal.enter("Fix it.").settle_on(end).enter("Round.");
        terminal.wait_for("To the even cent").press(key::UP).press(key::ENTER);
        terminal.settle_on("all for rounding").press(key::CTRL_D);
        assert_eq!(terminal.exit(), 0);
        assert_snapshot!(provider, terminal.transcript());
        assert_eq!(sandbox.list(""), ["price.py"]);
        assert_eq!(sandbox.read("price.py"), "mine");
    }
}

#[test]
fn a_diff_is_coloured_unless_no_color_is_set() {
    for (no_color, removed, added) in
        [("", Color::Idx(1), Color::Idx(2)), ("1", Color::Default, Color::Default)]
    {
        let sandbox = Sandbox::new();
        let mut terminal = start(command(&sandbox, EDIT, &["--yes"]).env("NO_COLOR", no_color));
        terminal.enter("Go.").settle_on("Done.");
        let colours = ["-two", "+二つ"].map(|line| terminal.cell_of(line).fgcolor());
        assert_eq!(colours, [removed, added]);
    }
}

#[test]
fn a_commands_output_shows_while_it_runs() {
    let scenario = "steps:
  - request: terminal/create
    params: { command: sh, args: [-c, 'printf \"\\033[31mhalf\\033[0m\\n\"; cat ../pipe; exit 3'] }
  - request: terminal/wait_for_exit
  - say: Over.";
    let sandbox = with_pipe();
    let mut terminal = open(&sandbox, scenario, &[]);
    terminal.enter("Go.").wait_for("│ half");
    sandbox.write("pipe", "whole\n");
    assert_snapshot!(terminal.settle_on("Over.").transcript());
}

#[test]
fn ctrl_c_cancels_the_turn_and_its_queue_and_keeps_the_session() {
    let scenario = "steps:
  - prompt: One.
  - say: Half a
  - cancel
  - prompt: Two.
  - say: '${prompt[0].text} in ${request.params.sessionId}'";
    let sandbox = Sandbox::new();
    let mut terminal = open(&sandbox, scenario, &[]);
    terminal.enter("One.").wait_for("Half a").enter("Later.").wait_for("Queued: Later.");
    terminal.press(key::CTRL_C).settle_on("Turn cancelled").enter("Two.");
    assert_snapshot!(terminal.settle_on("Two. in s1").transcript());
}

#[test]
fn an_agents_escape_codes_are_shown_and_not_obeyed() {
    let scenario = r#"
agent: { agentInfo: { name: "N\e]0;EVIL\a" } }
session: { modes: { currentModeId: "M\e]0;EVIL\a", availableModes: [] } }
steps:
  - let: { x: "\e]0;EVIL\a\e[2J\x9b2J" }
  - think: T${x}
  - say: "split \e"
  - say: "]0;EVIL\a"
  - plan: [{ content: "P${x}", status: pending }]
  - write: { path: f, text: "W${x}\n" }
  - run: { command: "C${x}", output: "O${x}" }
  - ask: [{ question: "Q${x}", options: ["A${x}"] }]
  - stderr: E${x}
  - exit: 1"#;
    let sandbox = Sandbox::new();
    let mut terminal = open(&sandbox, scenario, &[]);
    terminal.paste("U\x1b]0;EVIL\x07").press(key::ENTER).wait_for("Allow Write").enter("1");
    terminal.wait_for("Allow Bash").press(key::CTRL_O).wait_for("q closes").enter("q1");
    terminal.wait_for("Ctrl-X").press(key::DOWN).press(key::ENTER);
    assert_eq!(terminal.exit(), 1);
    let bytes = String::from_utf8(terminal.bytes.clone()).unwrap();
    for code in ["\x1b]", "\x07", "\x1b[2J", "\u{9b}"] {
        assert!(!bytes.contains(code), "{code:?} reached the terminal");
    }
    assert!(terminal.history().contains("split ␛]0;EVIL␇"));
}

#[test]
fn a_paste_is_one_prompt_and_is_recalled_in_the_next_run() {
    let scenario = "steps: [say: '${prompt[0].text|length} characters']";
    let sandbox = Sandbox::new();
    let mut terminal = open(&sandbox, scenario, &[]);
    terminal.paste("日本語\r\tb\r\nc").press(key::CTRL_J).enter("d").settle_on("10 characters");
    assert_eq!(terminal.press(key::CTRL_D).exit(), 0);
    let mut terminal = open(&sandbox, scenario, &[]);
    assert_snapshot!(terminal.press(key::UP).wait_for("> 日本語").transcript());
}

#[test]
fn a_resize_redraws_what_waits_and_leaves_no_copy_of_it() {
    let sandbox = Sandbox::new();
    let mut terminal = open(&sandbox, EDIT, &[]);
    terminal.enter("Go.").wait_for("Allow Edit");
    for (rows, columns) in [(40, 100), (16, 30)] {
        let rule = "─".repeat(usize::from(columns) - 1);
        terminal.resize(rows, columns);
        terminal.wait_until("a rule", |screen| {
            screen.lines().any(|it| it == rule)
                && screen.contains("Reject")
                && screen.ends_with("understudy")
        });
    }
    assert_eq!(terminal.history().matches("Allow Edit").count(), 1);
    assert_snapshot!(terminal.text());
}

#[test]
fn a_flood_of_chunks_and_a_huge_diff_are_taken_in_whole_and_the_diff_is_cut() {
    let scenario = r#"steps:
  - { repeat: 20000, steps: [say: "chunk ${n}\n"] }
  - write: { path: big, text: "${'line\n' * 100000}" }
  - say: Done."#;
    let sandbox = Sandbox::new();
    let mut terminal = open(&sandbox, scenario, &["--no-journal"]);
    terminal.enter("Go.").wait_for("more lines (Ctrl-O)").press(key::CTRL_O).wait_for("q closes");
    terminal.press("Gb").wait_for(" 99990 +line").enter("q1").settle_on("Done.");
    let bytes = String::from_utf8_lossy(&terminal.bytes);
    assert!((1..=20000).step_by(997).all(|n| bytes.contains(&format!("chunk {n}\r\n"))));
    assert!(bytes.matches("+line").count() < 1000);
    assert!(terminal.text().contains("… 99942 more lines"), "{}", terminal.text());
}
