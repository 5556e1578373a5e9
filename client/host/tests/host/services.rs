//! Files, terminals and the journal.

use std::path::Path;

use serde_json::json;

use crate::run::Setup;

crate::tests![
    files_are_served_inside_the_fence,
    a_later_start_brings_its_own_fence,
    a_write_into_the_repository_ends_gits_free_pass,
    a_terminal_runs_an_argv_or_a_shell_line,
    a_terminal_that_cannot_start_is_an_error,
    a_terminal_that_ignores_sigterm_is_killed,
    a_release_ends_what_a_finished_command_left_behind,
    the_journal_is_a_transcript_without_secrets,
    a_journal_that_cannot_be_written_is_a_warning,
];

fn files_are_served_inside_the_fence() {
    let mut setup = Setup::new(
        r#"begin; mkdir vault; ln -s vault link
        call fs/write_text_file "\"path\":\"$PWD/new/a\",\"content\":\"one\""
        call fs/read_text_file "\"path\":\"$PWD/new/a\""
        call fs/write_text_file "\"path\":\"$PWD/link/a\",\"content\":\"two\""
        end; take"#,
    );
    setup.settings["forbidden"] = json!([setup.path("vault")]);
    setup.one_turn();
    let responses = setup.lines("responses");
    assert_eq!(responses[1]["result"], json!({"content": "one"}));
    assert_eq!(responses[2]["error"]["code"], -32602);
    assert!(!setup.path("vault/a").exists());
}

fn a_later_start_brings_its_own_fence() {
    let mut setup = Setup::new(
        r#"begin; [ -e responses ] && last=yes
        call fs/read_text_file "\"path\":\"$PWD/key\""; chunk Read; [ "$last" ] && end; cat > /dev/null"#,
    );
    std::fs::write(setup.path("key"), "secret").unwrap();
    setup.settings["timers"]["cancel"] = 1.into();
    let mut run = setup.start(None, false, true);
    let mut start = setup.settings.clone();
    (start["act"], start["forbidden"]) = ("start".into(), json!([setup.path("key")]));
    run.send(json!({"act": "prompt", "text": "Go"}));
    run.expect("text");
    // Only an agent that ignores a cancel is replaced while it still runs.
    run.send(json!({"act": "cancel"}));
    run.expect("turn_ended");
    run.send(start);
    run.send(json!({"act": "prompt", "text": "Again"}));
    run.end();
    let responses = setup.lines("responses");
    assert_eq!(responses[0]["result"]["content"], "secret");
    assert_eq!(responses[1]["error"]["code"], -32602);
}

fn a_write_into_the_repository_ends_gits_free_pass() {
    let mut setup = Setup::new(
        r#"mkdir .git; begin; permission 'git add .'
        call fs/write_text_file "\"path\":\"$PWD/.git/config\",\"content\":\"\""
        permission 'git add .'; end; take"#,
    );
    setup.settings["policy"] = "accept-edits".into();
    setup.start(Some("Go"), false, true).end();
    let chosen =
        |index: usize| setup.lines("responses")[index]["result"]["outcome"]["optionId"].clone();
    assert_eq!([chosen(0), chosen(2)], ["once", "no"]);
}

fn a_terminal_runs_an_argv_or_a_shell_line() {
    let setup = Setup::new(
        r#"begin
        create '"command":"echo","args":["$A;"]'; terminal wait_for_exit; terminal output
        create '"command":"cat; echo $A && echo two >&2; exit 4","env":[{"name":"A","value":"one"}]'
        terminal wait_for_exit; terminal output; end; take"#,
    );
    setup.one_turn();
    let responses = setup.lines("responses");
    assert_eq!(responses[2]["result"]["output"], "$A;\n");
    assert_eq!(responses[4]["result"]["exitCode"], 4);
    assert_eq!(responses[5]["result"]["output"], "one\ntwo\n");
}

fn a_terminal_that_cannot_start_is_an_error() {
    let setup = Setup::new(
        r#"begin; create '"command":"no-such-program","args":["x"]'
        create "\"command\":\"true\",\"cwd\":\"$PWD/..\""; end; take"#,
    );
    assert_eq!(setup.one_turn().code, Some(0));
    let responses = setup.lines("responses");
    assert!(
        responses[0]["error"]["message"].as_str().unwrap().contains("no-such-program"),
        "{responses:?}"
    );
    assert_eq!(responses[1]["error"]["code"], -32602);
}

fn a_terminal_that_ignores_sigterm_is_killed() {
    let mut setup = Setup::new(
        r#"begin; mkfifo up; create '"command":"trap \"\" TERM; echo > up; exec sleep 600"'; read -r up < up
        terminal kill; terminal wait_for_exit; end; take"#,
    );
    setup.settings["timers"]["kill"] = 10.into();
    setup.one_turn();
    assert_eq!(setup.lines("responses")[2]["result"]["signal"], "SIGKILL");
}

fn a_release_ends_what_a_finished_command_left_behind() {
    let mut setup = Setup::new(
        r#"begin; create '"command":"exec 3> alive; sleep 600 &"'; terminal wait_for_exit; terminal release; end; take"#,
    );
    setup.settings["timers"]["kill"] = 10.into();
    let lifeline = setup.lifeline();
    let mut run = setup.start(None, false, true);
    run.send(json!({"act": "prompt", "text": "Go"}));
    run.expect("turn_ended");
    lifeline.assert_all_dead();
    assert_eq!(setup.lines("responses")[1]["result"]["exitCode"], 0);
    assert_eq!(run.end().code, Some(0));
}

fn the_journal_is_a_transcript_without_secrets() {
    let mut setup = Setup::new(
        r#"connect; open_session; echo "bad request: $line" >&2; echo 'To log in: https://id.example/?code=hunter22'
        take; end; take"#,
    );
    setup.settings["journal"] = true.into();
    setup.settings["own_mcp_server"] =
        json!({"name": "own", "url": "http://own.invalid", "token": "hunter22-token"});
    let mut run = setup.start(None, false, true);
    run.send(json!({"act": "prompt", "text": "Go"}));
    run.expect("turn_ended");

    let state =
        if cfg!(target_os = "macos") { "Library/Application Support" } else { ".local/state" };
    let first_in = |folder: &Path| folder.read_dir().unwrap().next().unwrap().unwrap();
    let project = first_in(&setup.path(&format!("home/{state}/understudy/journal")));
    let file = first_in(&project.path());
    let lines = || setup.lines(file.path().to_str().unwrap());
    assert!(
        lines().iter().any(|line| line["msg"]["result"]["stopReason"] == "end_turn"),
        "flushed by the turn's end"
    );
    run.end();
    let lines = lines();
    assert_eq!((&lines[0]["agent"], &lines[0]["version"]), (&json!("script"), &json!("7")));
    assert_eq!(
        (&lines[2]["from"], &lines[2]["msg"]["method"]),
        (&json!("client"), &json!("initialize"))
    );
    assert_eq!(lines[lines.len() - 2]["exit"], 0);
    let text = json!(lines).to_string();
    assert!(
        text.contains("bad request") && text.contains("id.example") && !text.contains("hunter22"),
        "{text}"
    );
}

fn a_journal_that_cannot_be_written_is_a_warning() {
    let mut setup = Setup::new("begin; end; take");
    setup.settings["journal"] = true.into();
    std::fs::write(setup.path("home"), "A file, so it can hold no folder.").unwrap();
    let ended = setup.one_turn();
    assert_eq!(ended.code, Some(0));
    assert!(ended.events("warning")[0]["message"].as_str().unwrap().contains("journal"));
}
