//! What the client shows, through `understudy chat` and through the runner.

use acp_understudy::{Case, Suite};
use serde_json::{Value, json};

use crate::support::{Sandbox, UNDERSTUDY, json_lines};

fn chat(sandbox: &Sandbox, agent_arguments: &str, more: &[&str]) -> crate::support::Ran {
    let agent = format!("'{UNDERSTUDY}' agent {agent_arguments}");
    sandbox.run(&[&["chat", "--agent", &agent, "-p", "Go.", "--no-journal"], more].concat())
}

#[test]
fn one_turn_as_json_ends_with_the_reply_the_stop_reason_and_usage() {
    let sandbox = Sandbox::new();
    sandbox.write("a.yaml", "steps: [say: Done., usage: { input: 0, output: 7 }]");
    let ran = chat(&sandbox, "a.yaml", &["--yes", "--json"]);
    let ended: Vec<Value> = json_lines(&ran.stdout)
        .into_iter()
        .filter(|event| event["event"] == "turn_ended")
        .collect();
    let ended: Vec<Value> =
        ended.iter().map(|event| json!([event["reply"], event["stop"], event["usage"]])).collect();
    assert_eq!(ended, [json!(["Done.", "end_turn", {"input_tokens": 0, "output_tokens": 7}])]);
    assert_eq!(ran.code, Some(0));
}

#[test]
fn an_edit_is_made_only_with_yes() {
    for (more, text) in [(&["--yes"][..], "alpha\nBETA\ngamma\n"), (&[], "alpha\nbeta\ngamma\n")] {
        let sandbox = Sandbox::new();
        assert_eq!(chat(&sandbox, "diff/edit-one-line", more).stdout.trim(), "Done.");
        assert_eq!(sandbox.read("notes.txt"), text);
    }
}

#[test]
fn an_agent_that_dies_fails_the_command_with_its_last_words() {
    let ran = chat(&Sandbox::new(), "wire/death-mid-turn", &[]);
    assert_eq!(ran.code, Some(1));
    assert!(ran.stderr.contains("out of memory"), "{}", ran.stderr);
}

#[test]
fn the_events_of_a_few_very_different_cases() {
    let ids = [
        "diff/edit-one-line/generic",
        "question/qwen-answers-beside-outcome/qwen",
        "usage/new-turn-inherits-nothing/generic",
        "permission/cancel-while-waiting/generic",
        "session/load-replays-history/generic",
    ];
    for id in ids {
        let case =
            Case::built_in(Some(id)).unwrap().into_iter().find(|case| case.id == id).unwrap();
        let evidence = Suite::new(UNDERSTUDY).play(&case).unwrap();
        let workspace = evidence.stage().unwrap().workspace;
        let events = String::from_utf8(evidence.events.unwrap())
            .unwrap()
            .replace(workspace.to_str().unwrap(), "${workspace}");
        let is_about_a_turn = |event: &&str| {
            !["done", "connected", "state", "exited"]
                .iter()
                .any(|name| event.starts_with(&format!(r#"{{"event":"{name}""#)))
        };
        insta::assert_snapshot!(
            id.replace('/', "."),
            events.lines().filter(is_about_a_turn).collect::<Vec<_>>().join("\n")
        );
    }
}

fn with_alias(scenario: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let folder = if cfg!(target_os = "macos") { "Library/Application Support" } else { ".config" };
    let alias = format!("[acp.work]\ncommand = ['{UNDERSTUDY}', 'agent', '~s.yaml']\npath = '~/p'");
    let alias = alias.replace("~s.yaml", sandbox.path("s.yaml").to_str().unwrap());
    sandbox.write(&format!("home/{folder}/understudy/config.toml"), alias);
    sandbox.write("s.yaml", scenario).write("home/p/file", "");
    sandbox
}

#[test]
fn an_alias_goes_on_with_an_earlier_session_in_its_own_folder() {
    for how in ["load", "resume"] {
        let sandbox = with_alias(&format!(
            "agent: {{ agentCapabilities: {{ sessionCapabilities: {{ resume: {{}} }} }} }}
steps:
  - {how}: earlier
  - let: {{ folder: '${{request.params.cwd}}' }}
  - prompt: Go.
  - say: '${{request.params.sessionId}} ${{folder}}'"
        ));
        let ran = sandbox.run(&["chat", "work", &format!("--{how}"), "earlier", "-p", "Go."]);
        let expected = format!("earlier {}\n", sandbox.path("home/p").display());
        assert_eq!((ran.stdout, ran.code), (expected, Some(0)), "{}", ran.stderr);
    }
}

#[test]
fn a_prompt_for_a_session_that_does_not_load_goes_nowhere() {
    let sandbox = with_alias(
        "steps:
  - { load: gone, error: { code: -32002, message: No such session } }
  - prompt: Go.
  - say: Too late.",
    );
    let ran = sandbox.run(&["chat", "work", "--load", "gone", "-p", "Go."]);
    assert_eq!(ran.stderr, "error: cannot load the session `gone`: No such session\n");
    assert_eq!((ran.stdout.as_str(), ran.code), ("", Some(2)));
}

#[test]
fn a_wrong_alias_or_two_ways_to_go_on_start_nothing() {
    let sandbox = with_alias("");
    let wrong = [
        (&["chat", "wrok"][..], "config.toml: unknown alias `wrok`; did you mean `work`?"),
        (&["chat", "work", "--load", "a", "--resume", "a"], "cannot be used with"),
    ];
    for (arguments, cause) in wrong {
        let ran = sandbox.run(arguments);
        assert!(ran.stderr.contains(cause) && ran.code == Some(2), "{}", ran.stderr);
    }
}

#[test]
fn keep_env_holds_other_variables_back_from_the_agent_and_its_terminals() {
    let scenario = "steps:
  - request: terminal/create
    params: { command: sh, args: [-c, 'echo $UNDERSTUDY_A $UNDERSTUDY_B'] }
  - request: terminal/wait_for_exit
  - request: terminal/output
  - say: '${launch.env.UNDERSTUDY_A} ${launch.env.UNDERSTUDY_B is defined} ${answer.result.output}'";
    for (more, expected) in [("", "a true a b\n"), ("keep_env = ['UNDERSTUDY_A']", "a false a\n")] {
        let sandbox = Sandbox::new();
        let command = format!("['{UNDERSTUDY}', 'agent', 's.yaml', '--allow-commands']");
        sandbox.write("s.yaml", scenario);
        sandbox.write("c.toml", format!("[acp.a]\ncommand = {command}\n{more}"));
        let variables =
            [("UNDERSTUDY_CONFIG", "c.toml"), ("UNDERSTUDY_A", "a"), ("UNDERSTUDY_B", "b")];
        let output = sandbox.command(&["chat", "a", "-p", "Go."]).envs(variables).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout).to_lowercase(), expected);
    }
}
