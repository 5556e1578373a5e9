//! `understudy review` in a terminal.

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::rig::{Terminal, key};
use crate::support::{Sandbox, json_lines};

const EDITS: &str = r#"
files: { src/main.rs: "fn main() {\n    println!(\"helo\");\n}\n" }
steps:
  - prompt: Go.
  - think: It is a typo.
  - edit: { path: src/main.rs, old: helo, new: hallo }
  - edit: { path: src/main.rs, old: hallo, new: hello }
  - write: { path: NOTES.md, text: "Fixed \e[2J.\n" }
  - say: "The greeting "
  - say: is fixed.
  - usage: { input: 1200, output: 0, context_used: 40, context_size: 1000, cost: 0.25 }
"#;

const REFUSAL: &str =
    r#"steps: [{ prompt: Go. }, { say: "No.\e]0;owned\a\e[?1049l" }, { end: refusal }]"#;

fn add_turn(sandbox: &Sandbox, scenario: &str, prompt: &str, more: &[&str]) {
    sandbox.write("agent.yaml", scenario);
    let agent = "understudy agent agent.yaml --in-place";
    sandbox.run(&[&["chat", "--agent", agent, "--yes", "-p", prompt], more].concat());
}

/// A journal `j.jsonl` of two turns, with its times and its folder made the same in every run.
fn two_turns() -> Sandbox {
    let sandbox = Sandbox::new();
    add_turn(&sandbox, EDITS, "Fix the greeting.", &["--journal", "j.jsonl"]);
    add_turn(&sandbox, REFUSAL, "Delete it all.", &["--journal", "j.jsonl"]);
    let text = sandbox.read("j.jsonl").replace(sandbox.path("").to_str().unwrap(), "/project");
    let fixed = |mut line: Value| {
        for (pointer, value) in [("/ms", 0_u64), ("/run/started", 1_800_000_000_000)] {
            line.pointer_mut(pointer).into_iter().for_each(|field| *field = json!(value));
        }
        format!("{line}\n")
    };
    sandbox.write("j.jsonl", json_lines(&text).into_iter().map(fixed).collect::<String>());
    sandbox
}

#[test]
fn a_row_for_each_turn_keeps_zero_apart_from_blank() {
    let sandbox = two_turns();
    let mut terminal = Terminal::spawn(&sandbox.command(&["review", "j.jsonl"]), 16, 200);
    terminal.wait_for("q quit").press(key::UP).wait_for("prompt  Fix the greeting.");
    insta::assert_snapshot!("turns_on_a_wide_screen", terminal.text());

    terminal.resize(16, 80).wait_for("more columns");
    insta::assert_snapshot!("turns_on_a_narrow_screen", terminal.text());
    terminal.press(&key::RIGHT.repeat(20)).wait_for("currency\n");
    terminal.resize(2, 3).resize(16, 80).press("q");
    assert_eq!(terminal.exit(), 0);
    assert!(!terminal.bytes.windows(4).any(|bytes| bytes == b"\x1b]0;"), "the agent set the title");
}

#[test]
fn enter_opens_the_events_and_then_their_raw_payloads() {
    let sandbox = two_turns();
    let mut terminal = Terminal::spawn(&sandbox.command(&["review", "j.jsonl"]), 26, 80);
    terminal.wait_for("q quit").enter("/greeting").press(key::ENTER).wait_for("› turn 1");
    insta::assert_snapshot!("events", terminal.text());
    terminal.enter("/is fixed").press(key::ENTER).wait_for("› message");
    insta::assert_snapshot!("payloads", terminal.text());
    terminal.press(&key::ESC.repeat(2)).press("g").press(key::ENTER).wait_for("initialize");
    terminal.press(key::CTRL_C);
    assert_eq!(terminal.exit(), 0);
}

#[test]
fn d_opens_the_turns_composed_changes_or_one_calls_diff() {
    let sandbox = two_turns();
    let mut terminal = Terminal::run(&sandbox, &["review", "j.jsonl"]);
    terminal.wait_for("q quit").press("d").wait_for("supplied no diff");
    terminal.press(key::UP).press("d").wait_for("› diff");
    insta::assert_snapshot!("changes", terminal.text());
    terminal.press(key::ESC).press(key::ENTER).enter("/tool").press("d").wait_for("turn 1 › diff");
    assert!(terminal.text().contains(r#"+    println!("hallo");"#), "{}", terminal.text());
    terminal.signal(Signal::TERM).exit();
}

#[test]
fn the_users_own_diff_tool_gets_the_terminal_and_gives_it_back() {
    let sandbox = two_turns();
    let tool =
        r#"['sh', '-c', 'cat "$0" "$1"; echo "shown: ${1##*/}"; read -r _', '{old}', '{new}']"#;
    sandbox.write("config.toml", format!("[review]\ndiff_tool = {tool}\n"));
    let mut command = sandbox.command(&["review", "j.jsonl"]);
    let mut terminal = Terminal::spawn(command.env("UNDERSTUDY_CONFIG", "config.toml"), 24, 80);
    terminal.wait_for("q quit").press(key::UP).press("d").wait_for("› changes");
    terminal.press(key::ENTER).wait_for("shown: main.rs");
    let shown = terminal.text();
    assert!(
        shown.contains("helo") && shown.contains("hello") && !shown.contains("hallo"),
        "{shown}"
    );
    // Ctrl-C ends the tool, and not the review.
    terminal.press(key::CTRL_C).wait_for("Press any key").press("x").wait_for("› changes");
    terminal.press(key::DOWN).press(key::ENTER).wait_for("Fixed ␛[2J.").press(key::ENTER);
    terminal.wait_until("the second pause", |screen| screen.matches("Press any key").count() == 2);
    terminal.press("x").wait_for("› changes").press("q");
    assert_eq!(terminal.exit(), 0);
}

#[test]
fn a_diff_tool_that_is_missing_is_named_and_the_diff_still_shows() {
    let sandbox = two_turns();
    let mut terminal = Terminal::run(
        &sandbox,
        &["review", "j.jsonl", "--turn", "1", "--diff-tool", "no-such-tool"],
    );
    terminal.wait_for("› turn 1").enter("/tool").press("d");
    terminal.wait_for("Cannot run the diff tool `no-such-tool`").wait_for("hallo").press("q");
    assert_eq!(terminal.exit(), 0);
}

#[test]
fn a_session_from_the_list_shows_new_turns_without_a_key() {
    let sandbox = Sandbox::new();
    add_turn(&sandbox, REFUSAL, "The first.", &[]);
    let mut terminal = Terminal::run(&sandbox, &["review", "--list"]);
    terminal.wait_for("Sessions").press(key::ENTER).wait_for("prompt  The first.");
    add_turn(&sandbox, "steps: [{ prompt: Go. }, { say: Here. }]", "The second.", &[]);
    terminal.wait_for("prompt  The second.").wait_for("reply   Here.").press("q");
    assert_eq!(terminal.exit(), 0);
}

#[test]
fn a_folder_with_no_session_offers_those_of_others() {
    let sandbox = Sandbox::new();
    let mut review = sandbox.command(&["review"]);
    review.current_dir(sandbox.write("elsewhere/file", "").path("elsewhere"));
    assert_eq!(Terminal::spawn(&review, 24, 200).wait_for("has a journal").exit(), 2);
    add_turn(&sandbox, REFUSAL, "The first.", &[]);
    let mut terminal = Terminal::spawn(&review, 24, 80);
    terminal.wait_for("Sessions of other folders").wait_for("The first.").press(key::ESC);
    assert_eq!(terminal.exit(), 0);
}
