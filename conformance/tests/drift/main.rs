//! The stub model, drift's verdicts and `--real`, tried on a toy agent. This executable is that agent too.

mod recordings;
#[allow(dead_code)]
#[path = "../product/support.rs"]
mod support;
mod toy;

use std::process::Command;

use libtest_mimic::{Arguments, Trial};
use serde_json::json;

use self::support::{Editor, Ran, Sandbox};

const TOY: &str = "--be-the-toy";
const PROFILE: &str = include_str!("toy.yaml");

macro_rules! trials {
    ($($test:path),* $(,)?) => {
        vec![$(Trial::test(stringify!($test), || {
            $test();
            Ok(())
        })),*]
    };
}

fn main() {
    if let [_, flag, habit, notes] = &std::env::args().collect::<Vec<_>>()[..]
        && flag == TOY
    {
        return toy::run(habit, notes);
    }
    let trials = trials![
        an_agent_agrees_with_its_profile_over_either_api,
        a_reply_need_not_be_streamed,
        each_changed_field_is_a_diff_in_the_terminal_and_the_report,
        an_agent_that_cannot_run_is_told_apart_and_leaves_nothing_running,
        a_side_request_that_the_profile_foresees_is_answered,
        the_agent_gets_nothing_of_the_users,
        a_strangers_scenario_needs_allow_commands,
        the_suite_judges_a_client_on_a_real_agent,
        by_hand_a_real_agent_performs_a_scenario_in_an_empty_folder_only,
        recordings::a_recording_is_checked_without_a_scenario,
        recordings::cursor_and_antigravity_can_be_checked_against_a_recording,
        recordings::a_bad_profile_is_named_with_its_line_and_cause,
        recordings::a_profile_file_plays_the_cases_that_suit_it,
        recordings::our_client_passes_in_the_manner_of_the_example_profile,
        recordings::a_strangers_profile_is_guarded,
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("toy.yaml", PROFILE).write("notes/pids", "");
    sandbox
}

fn toy(sandbox: &Sandbox, habit: &str) -> [String; 4] {
    let text = |path: std::path::PathBuf| path.into_os_string().into_string().unwrap();
    [text(std::env::current_exe().unwrap()), TOY.into(), habit.into(), text(sandbox.path("notes"))]
}

fn toy_line(sandbox: &Sandbox, habit: &str) -> String {
    shlex::try_join(toy(sandbox, habit).iter().map(String::as_str)).unwrap()
}

fn drift(sandbox: &Sandbox, arguments: &[&str], habit: &str) -> Ran {
    let agent = toy(sandbox, habit);
    sandbox.run(
        &[&["drift", "toy.yaml"], arguments, &["--"], &agent.each_ref().map(String::as_str)]
            .concat(),
    )
}

#[track_caller]
fn assert_ran(ran: &Ran, code: i32, words: &str) {
    let said = format!("{}{}", ran.stdout, ran.stderr);
    assert!(
        ran.code == Some(code) && said.contains(words),
        "{:?}, without `{words}`:\n{said}",
        ran.code
    );
}

fn an_agent_agrees_with_its_profile_over_either_api() {
    for api in ["openai", "gemini"] {
        let sandbox = sandbox();
        let ran = drift(&sandbox, &["--report", "out"], api);
        assert_ran(&ran, 0, "toy 2.0 against the profile toy: they agree");
        let report = sandbox.json("out/report.json");
        let outcome = |name: &str| {
            let mut cases = report["cases"].as_array().unwrap().iter();
            cases.find(|case| case["id"] == format!("drift/{name}/toy")).unwrap()["outcome"].clone()
        };
        for name in ["thoughts", "command-fails", "cancel-in-text", "cancel-in-permission", "limit"]
        {
            assert_eq!(outcome(name), "passed", "{name}");
        }
        assert_eq!(outcome("edit"), "skipped");
        assert_ran(
            &sandbox.run(&["drift", "toy.yaml", "--recordings", "out/transcripts"]),
            0,
            "they agree",
        );
    }
}

fn a_reply_need_not_be_streamed() {
    assert_ran(&drift(&sandbox(), &["command-fails"], "whole-replies"), 0, "1 passed");
}

fn each_changed_field_is_a_diff_in_the_terminal_and_the_report() {
    let changes = [
        ("name: toy,", "name: doll,", r#"-      "name": "doll","#),
        ("replies * 45", "replies * 46", r#"+      "tokens": 90"#),
        ("failure: Not allowed.", "failure: No.", r#""text": "No.""#),
        (r#"toolCallId: "call-${call}""#, "toolCallId: other", r#""toolCallId": "<id 2>""#),
        (
            "turn: [",
            "turn: [{ think: Hm. }, ",
            "the mock's `agent_thought_chunk` is not one that the real agent sent",
        ),
        (
            "not answer.allowed and",
            "false and",
            "the real agent's `tool_call_update` is not one that the mock sends",
        ),
    ];
    for (old, new, shown) in changes {
        let sandbox = sandbox();
        sandbox.write("toy.yaml", PROFILE.replace(old, new));
        let ran = drift(&sandbox, &["command-refused", "--report", "out"], "openai");
        assert_ran(&ran, 1, shown);
        let in_json = json!(shown).to_string().replace('<', "\\u003c");
        assert!(sandbox.read("out/index.html").contains(&in_json[1..in_json.len() - 1]), "{shown}");
    }
}

fn an_agent_that_cannot_run_is_told_apart_and_leaves_nothing_running() {
    let troubles = [
        (
            "crashes",
            "60",
            "the agent crashed: it exited with status 7\nits stderr ends:\n  out of marbles",
        ),
        ("wants-login", "60", "the agent demands a login in `session/new`"),
        ("wants-a-title", "60", "a model request that the script did not foresee"),
        ("hangs", "12", "the agent did not answer `initialize` within 9.0 s"),
    ];
    for (habit, timeout, message) in troubles {
        let sandbox = sandbox();
        assert_ran(&drift(&sandbox, &["--timeout", timeout], habit), 2, message);
        if habit != "hangs" {
            let real = toy_line(&sandbox, habit);
            assert_ran(&sandbox.run(&["test", "--as", "toy.yaml", "--real", &real]), 2, message);
        }
        let pids = sandbox.read("notes/pids");
        assert_eq!(pids.lines().count(), if habit == "hangs" { 1 } else { 2 }, "one try is enough");
        for pid in pids.lines() {
            let state =
                Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
            assert!(matches!(state.trim_ascii().first(), None | Some(b'Z')), "{habit} left {pid}");
        }
    }
    let missing = sandbox().run(&["drift", "gemini", "--", "no-such-agent", "--acp"]);
    assert_ran(&missing, 2, "the agent `no-such-agent --acp`: it is missing");
    assert_ran(&sandbox().run(&["drift", "cursor", "--", "sh"]), 2, "--recordings");
}

fn a_side_request_that_the_profile_foresees_is_answered() {
    let sandbox = sandbox();
    let aside = "  asides: [{ when: { body: { $contains: Name this chat } }, say: A title }]\n";
    sandbox.write("toy.yaml", format!("{PROFILE}{aside}"));
    assert_ran(&drift(&sandbox, &["plain-turn"], "wants-a-title"), 0, "1 passed");
}

fn the_agent_gets_nothing_of_the_users() {
    let sandbox = sandbox();
    sandbox.write("home/.toy.json", "the user's").write("home/tmp/.keep", "");
    let run = |temporary: &str| {
        let mut command = sandbox.command(&["drift", "toy.yaml", "plain-turn", "--"]);
        command.args(toy(&sandbox, "openai")).env("TMPDIR", sandbox.path(temporary));
        command.env("TOY_KEY", "canary").env("OTHER_KEY", "canary").output().unwrap()
    };
    assert!(run("notes").status.success());
    let environment = sandbox.json("notes/env.json");
    assert_eq!(environment["TOY_KEY"], "dummy");
    assert!(!environment.to_string().contains("canary"));
    assert!(environment["TOY_MODEL"].as_str().unwrap().starts_with("http://127.0.0.1:"));
    assert_eq!(sandbox.json("notes/settings.json"), json!({"telemetry": false}));
    assert!(!std::path::Path::new(environment["HOME"].as_str().unwrap()).exists());

    let under_home = run("home/tmp");
    assert_eq!(under_home.status.code(), Some(2));
    assert!(
        String::from_utf8_lossy(&under_home.stderr).contains(".toy.json, which may hold your keys")
    );
}

fn a_strangers_scenario_needs_allow_commands() {
    let sandbox = sandbox();
    let mark = sandbox.path("ran");
    sandbox.write("own.yaml", format!("steps: [run: 'echo > {}', say: Done.]", mark.display()));
    let real = toy_line(&sandbox, "openai");
    let test = ["test", "--scenarios", "own.yaml", "--as", "toy.yaml", "--real", &real];
    for ran in [
        drift(&sandbox, &["--scenarios", "own.yaml"], "openai"),
        sandbox.run(&test),
        sandbox.run(&["agent", "own.yaml", "--as", "toy.yaml", "--real", &real]),
    ] {
        assert_ran(&ran, 2, "only with --allow-commands");
    }
    assert!(!mark.exists());
    assert_ran(&sandbox.run(&[&test[..], &["--allow-commands"]].concat()), 0, "1 passed");
    assert!(mark.exists());
}

fn the_suite_judges_a_client_on_a_real_agent() {
    let sandbox = sandbox();
    let real = toy_line(&sandbox, "gemini");
    let test = |more: &[&str]| {
        sandbox.run(&[&["test", "--as", "toy.yaml", "--real", &real], more].concat())
    };
    let ran = test(&[]);
    assert_ran(&ran, 0, "turn/cancel-then-go-on/toy");
    assert_ran(&ran, 0, "the real toy cannot be made to `edit`");

    let own = ["--scenarios", "own.yaml", "--allow-commands"];
    sandbox.write("own.yaml", "steps: [{ run: make, choose: allow, expect: rejected }]");
    assert_ran(
        &test(&own),
        1,
        "the client's answer to `session/request_permission` is not as expected",
    );
    sandbox.write("own.yaml", "steps: [run: make, say: Made.]\nshown: { reply: Made. }");
    let client = format!("{} chat --agent {{agent}} --yes -p {{prompt}}", support::UNDERSTUDY);
    assert_ran(&test(&[&own[..], &["--client", &client]].concat()), 0, "1 passed");
}

fn by_hand_a_real_agent_performs_a_scenario_in_an_empty_folder_only() {
    let sandbox = sandbox();
    let real = toy_line(&sandbox, "openai");
    let arguments = ["core/plain-turn", "--as", "toy.yaml", "--real", &real];
    let mut editor = Editor::with_everything(&sandbox, &arguments);
    editor.prompt("first");
    assert_eq!(editor.response("first")["result"]["_meta"]["tokens"], 45);
    assert_eq!(editor.text(), "Hello there.");
    editor.prompt("second");
    editor.response("second");
    assert!(editor.text().contains("This scenario has ended"));
    assert!(editor.close().success());

    sandbox.write("project/work.txt", "mine");
    let mut editor = Editor::with_everything(&sandbox, &arguments);
    assert!(editor.heard[1]["error"]["message"].as_str().unwrap().contains("is not empty"));
    assert_eq!(editor.close().code(), Some(2));
}
