//! Slash commands, sessions and logins.

use insta::assert_snapshot;

use super::{command, open, start};
use crate::rig::{Terminal, key};
use crate::support::{Sandbox, UNDERSTUDY};

const HISTORY: &str = "[{ update: user_message_chunk, params: { content: { type: text, text: Six times seven } } }, say: '42.']";

#[test]
fn commands_complete_with_their_hints_and_their_values() {
    let scenario = "session:
  modes: { currentModeId: ask, availableModes: [{ id: ask, name: A }, { id: code, name: C }] }
  configOptions: [{ id: fast, name: F, type: boolean, currentValue: false }]
steps:
  - new_session
  - update: available_commands_update
    params: { availableCommands: [{ name: commit, description: Commit the work, input: { hint: a message } }] }
  - set_mode: code
  - set_config: { id: fast, value: true }
    result: { configOptions: [{ id: fast, name: F, type: boolean, currentValue: true }] }
  - prompt: Any.
  - say: 'Got ${prompt[0].text}'";
    let sandbox = Sandbox::new();
    let mut terminal = open(&sandbox, scenario, &[]);
    assert_snapshot!("menu", terminal.press("/co").settle_on("Commit the work").transcript());
    terminal.press("m").press(key::TAB).wait_for("> /commit  a message").press(key::CTRL_C);
    terminal.enter("/mode").wait_for("ask  current").press(key::UP).press(key::ENTER);
    terminal.settle_on("now code").enter("/config fast maybe").settle_on("does not list");
    terminal.press("/config f").press(key::TAB).press("t").press(key::TAB).press(key::ENTER);
    terminal.settle_on("now true").wait_for("> /config fast true").enter("/commit it");
    assert_snapshot!("commands", terminal.settle_on("Got /commit it").transcript());
}

#[test]
fn a_listed_session_is_loaded_and_a_failed_load_keeps_it() {
    let scenario = format!(
        "steps:
  - {{ list: , result: {{ sessions: [{{ sessionId: old, cwd: /, title: Sums }}] }} }}
  - {{ load: old, steps: {HISTORY} }}
  - {{ load: gone, error: {{ code: -32002, message: No such session }} }}
  - prompt: Where?
  - say: 'In ${{request.params.sessionId}}.'"
    );
    let sandbox = Sandbox::new();
    let mut terminal = open(&sandbox, &scenario, &[]);
    terminal.enter("/sessions").wait_for("old  Sums").press(key::DOWN).press(key::ENTER);
    terminal.settle_on("Loaded").enter("/sessions gone").settle_on("still in").enter("Where?");
    assert_eq!(terminal.settle_on("In old.").press(key::CTRL_D).exit(), 0);
    assert_snapshot!(terminal.transcript());
}

#[test]
fn a_session_from_the_command_line_takes_the_first_prompt() {
    for (how, steps) in [("load", HISTORY), ("resume", "[]")] {
        let scenario = format!(
            "steps: [{{ {how}: old, steps: {steps} }}, prompt: Hi., say: 'In ${{request.params.sessionId}}.']"
        );
        let sandbox = Sandbox::new();
        let mut terminal = open(&sandbox, &scenario, &[&format!("--{how}"), "old"]);
        terminal.enter("Where?").settle_on("In old.");
        assert_eq!(terminal.history().contains("> Six times seven\n\n42."), how == "load");
    }
}

#[test]
fn a_resumed_session_shows_its_turns_from_the_journal() {
    let sandbox = Sandbox::new();
    let scenario = "steps: [think: Hm., run: { command: ls, output: a }, say: First reply.]";
    let mut terminal = open(&sandbox, scenario, &["--yes"]);
    assert_eq!(terminal.enter("One.").settle_on("First reply.").press(key::CTRL_D).exit(), 0);
    let scenario = "steps: [resume: s1, prompt: Two., say: Second reply.]";
    let mut terminal = open(&sandbox, scenario, &["--resume", "s1"]);
    assert_snapshot!(terminal.enter("Two.").settle_on("Second reply.").transcript());
}

#[test]
fn a_suggestion_is_shown_and_goes_only_if_the_user_takes_it() {
    let scenario = "providers: [qwen]
steps:
  - prompt: Go.
  - end
  - notify: qwen/notify/session/prompt-suggestion
    params: { v: 1, sessionId: '${session}', suggestion: Run the tests }
  - prompt: Any.
  - say: 'Got ${prompt[0].text}'";
    let sandbox = Sandbox::new();
    let mut terminal = open(&sandbox, scenario, &[]);
    terminal.enter("Go.").settle_on("Suggested follow-up: Run the tests").press(key::ENTER);
    terminal.press(key::TAB).enter(" twice").settle_on("Got Run the tests twice");
}

#[test]
fn a_login_gets_the_terminal_and_then_the_waiting_prompt_goes_on() {
    let agent = format!(
        "if [ \"$1\" = login ]; then printf 'Code: '; read -r code; echo \"$code\" > token; exit; fi
        [ -f token ] && exec '{UNDERSTUDY}' agent in.yaml; exec '{UNDERSTUDY}' agent out.yaml --allow-commands"
    );
    let sandbox = Sandbox::new();
    sandbox.write("agent.sh", agent).write("in.yaml", "steps: [say: 'Got ${prompt[0].text}']");
    sandbox.write(
        "out.yaml",
        "agent: { authMethods: [{ id: setup, name: Set up, type: terminal, args: [login] }] }
steps: [{ new_session: , error: { code: -32000, message: No token } }]",
    );
    let mut terminal = start(&sandbox.command(&["chat", "--agent", "sh agent.sh"]));
    terminal.enter("Hello.").wait_for("setup  Set up").press(key::DOWN).press(key::ENTER);
    terminal.wait_for("Code:").press(key::CTRL_C).settle_on("The login failed");
    terminal.enter("/auth setup").wait_until("the login", |screen| screen.ends_with("Code:"));
    terminal.enter("1234").settle_on("Got Hello.");
    assert_eq!(sandbox.read("token"), "1234\n");
    assert_eq!(terminal.press(key::CTRL_D).exit(), 0);
    assert_snapshot!(terminal.transcript());
}

#[test]
fn the_front_ends_own_commands_never_reach_the_agent() {
    let scenario = "steps:
  - { repeat: 2, steps: [new_session, prompt: Any., say: '${prompt[0].text} in ${session}.'] }";
    let sandbox = Sandbox::new();
    let mut terminal = open(&sandbox, scenario, &[]);
    terminal.enter("One").settle_on("One in s1.").enter("/help").wait_for("Start a new session");
    terminal.enter("/new").enter("Two").settle_on("Two in s2.");
    assert_eq!(terminal.enter("/quit").exit(), 0);
}

#[test]
fn plain_lines_have_no_escape_codes_even_in_a_terminal() {
    let sandbox = Sandbox::new();
    let mut terminal =
        Terminal::spawn(&command(&sandbox, "steps: [say: Hi.]", &["--plain"]), 24, 80);
    terminal.wait_for("Connected").enter("Go.").wait_for("Hi.");
    assert_eq!(terminal.press(key::CTRL_D).exit(), 0);
    assert!(!terminal.bytes.contains(&0x1b));
}
