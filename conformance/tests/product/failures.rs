//! What a run prints and writes, above all when a case fails.

use serde_json::json;

use crate::support::{Sandbox, json_lines};

const WRONG: &str = "about: Expects what does not happen.
rules: [FS-1]
evidence: spec
files:
  a.txt: \"one\\ntwo\\n\"
steps:
  - prompt: Read it.
  - request: fs/read_text_file
    params: { path: \"${workspace}/a.txt\" }
    expect: { result: { content: \"one\\n\" } }
  - say: Read.
shown:
  rule: PROMPT-6
  reply: Written.
";

/// The part of the output between the list of cases and the totals, which has no times in it.
fn printed_failure(scenario: &str, more: &[&str]) -> String {
    let sandbox = Sandbox::new();
    let ran = sandbox
        .write("bug.yaml", scenario)
        .run(&[&["test", "--scenarios", "bug.yaml"], more].concat());
    assert_eq!(ran.code, Some(1), "{}{}", ran.stdout, ran.stderr);
    ran.stdout.split("failures:\n").nth(1).unwrap().replace(env!("CARGO_PKG_VERSION"), "VERSION")
}

#[test]
fn a_failure_gives_the_rule_the_step_a_diff_the_wire_and_a_rerun() {
    insta::assert_snapshot!(printed_failure(WRONG, &[]));
}

#[test]
fn a_hang_says_what_the_agent_was_waiting_for() {
    let printed = printed_failure(
        "rules: [MODE-2]\nsteps:\n  - prompt: Go.\n  - await: session/set_mode\n",
        &["--timeout", "2"],
    );
    insta::assert_snapshot!(printed);
}

#[test]
fn a_hang_says_what_the_user_was_waiting_for() {
    let printed = printed_failure("steps: [say: Thinking, hang]", &["--timeout", "2"]);
    assert!(
        printed.contains(
            "timed out after 2 s, while the user was waiting for the client to end the turn"
        ),
        "{printed}"
    );
}

#[test]
fn a_refused_act_fails_at_once() {
    let printed = printed_failure("steps: [set_mode: unlisted]", &["--timeout", "86400"]);
    assert!(printed.contains(r#"the client refused the act "set_mode""#), "{printed}");
}

#[test]
fn reports_hold_every_case_and_keep_an_agents_text_as_text() {
    let hostile = json!({"about": "<img src=x> [a](b) | #", "steps": [{"say": "\u{1b}[2J```\n]]></x>\u{ffff}"}], "shown": {"reply": ""}});
    let sandbox = Sandbox::new();
    sandbox
        .write("all/usage/hostile.yaml", hostile.to_string().replace('\u{ffff}', "\\uffff"))
        .write("all/fence/good.yaml", "steps: [say: a]");
    sandbox.write(
        "all/fence/unable.yaml",
        "client: { capabilities: {} }\nsteps: [request: terminal/create]",
    );
    let ran = sandbox.run(&["test", "--scenarios", "all", "--report", "out"]);
    assert_eq!(ran.code, Some(1));

    let report = sandbox.json("out/report.json");
    let cases = report["cases"].as_array().unwrap();
    let verdicts: Vec<_> = cases
        .iter()
        .map(|case| json!([case["id"], case["area"], case["provider"], case["outcome"]]))
        .collect();
    let expected = json!([
        ["fence/good/generic", "fence", "generic", "passed"],
        ["fence/unable/generic", "fence", "generic", "skipped"],
        ["usage/hostile/generic", "usage", "generic", "failed"],
    ]);
    assert_eq!(json!(verdicts), expected);
    for case in cases {
        let wire =
            json_lines(&sandbox.read(&format!("out/{}", case["transcript"].as_str().unwrap())));
        assert_eq!(
            (&wire[0]["transcript"], &wire[1]["msg"]["method"]),
            (&json!(1), &json!("initialize"))
        );
    }
    let junit = sandbox.read("out/junit.xml");
    assert!(
        junit.contains(r#"tests="3""#)
            && junit.contains(r#"failures="1""#)
            && junit.contains("<skipped"),
        "{junit}"
    );
    assert!(
        !junit.contains(['\u{1b}', '\u{ffff}'])
            && !junit.contains("</x>")
            && !ran.stdout.contains('\u{1b}')
    );
    insta::assert_snapshot!(
        sandbox.read("out/summary.md").replace(env!("CARGO_PKG_VERSION"), "VERSION")
    );
}

#[test]
fn libtests_flags_select_cases() {
    let sandbox = Sandbox::new();
    let listed = sandbox.run(&["test", "--list", "edit-one-line", "--skip", "gemini"]).stdout;
    assert!(
        listed.contains("diff/edit-one-line/qwen: test")
            && !listed.contains("gemini")
            && !listed.contains("fence/")
    );
    let ran = sandbox.run(&["test", "--exact", "diff/edit-one-line/qwen"]);
    assert_eq!((ran.code, ran.stdout.contains("ok. 1 passed")), (Some(0), true), "{}", ran.stdout);
}

#[test]
fn a_client_that_shows_a_commands_long_output_is_not_flooding() {
    let scenario = r#"steps:
  - request: terminal/create
    params: { command: sh, args: [-c, "head -c 12000000 /dev/zero"] }
  - request: terminal/wait_for_exit
"#;
    // Each of those bytes takes six in an event.
    let sandbox = Sandbox::new();
    let ran = sandbox.write("a.yaml", scenario).run(&[
        "test",
        "--scenarios",
        "a.yaml",
        "--allow-commands",
    ]);
    assert_eq!(ran.code, Some(0), "{}{}", ran.stdout, ran.stderr);
}

#[test]
fn the_first_handshake_is_implied_though_a_later_one_is_written_out() {
    let scenario = "providers: ['antigravity:print']
steps:
  - prompt: Hello.
  - end
  - act: { act: set_mode, mode: plan }
  - act: { act: prompt, text: Make a plan. }
  - restart
  - initialize
  - await: session/prompt
  - say: Here it is.
shown: { reply: Here it is. }
";
    let ran = Sandbox::new().write("a.yaml", scenario).run(&["test", "--scenarios", "a.yaml"]);
    assert_eq!(ran.code, Some(0), "{}{}", ran.stdout, ran.stderr);
}

#[test]
fn a_file_in_place_of_a_filter_is_pointed_to_its_option() {
    let ran = Sandbox::new().write("a.yaml", "steps: [say: a]").run(&["test", "a.yaml"]);
    assert!(ran.code == Some(2) && ran.stderr.contains("put --scenarios before"), "{}", ran.stderr);
}
