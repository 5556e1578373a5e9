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
