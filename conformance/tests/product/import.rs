//! `understudy import`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::shrink::FRAGILE_CLIENT;
use crate::support::{
    Sandbox, UNDERSTUDY, chunk, json_lines, opening, prompt, repository, stop, transcript, update,
};

/// `recordings/`, or the folder that UNDERSTUDY_RECORDINGS names.
fn recordings() -> Vec<PathBuf> {
    let folder = std::env::var_os("UNDERSTUDY_RECORDINGS");
    let folder = folder.map_or(repository().join("recordings"), PathBuf::from);
    let files = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let files: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|it| it == "jsonl")).collect();
    assert!(files.len() >= 70);
    files
}

fn import(sandbox: &Sandbox, log: &Path, name: &str, flags: &[&str]) {
    let ran = sandbox.run(&[&["import", log.to_str().unwrap(), "-o", name], flags].concat());
    assert_eq!(ran.code, Some(0), "{}: {}", log.display(), ran.stderr);
}

/// Imports what follows the usual opening, as `bug.yaml`.
fn imported(entries: &[(&str, Value)]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("bug.jsonl", transcript(&[&opening()[..], entries].concat()));
    import(&sandbox, &sandbox.path("bug.jsonl"), "bug.yaml", &[]);
    sandbox
}

fn verdict(sandbox: &Sandbox, flags: &[&str]) -> (Option<i32>, String) {
    let ran = sandbox.run(&[&["test", "--scenarios", "bug.yaml"], flags].concat());
    (ran.code, ran.stdout + &ran.stderr)
}

fn assert_passes(sandbox: &Sandbox) {
    let (code, output) = verdict(sandbox, &[]);
    assert_eq!(code, Some(0), "{output}{}", sandbox.read("bug.yaml"));
}

fn asks(id: u32, method: &str, mut params: Value) -> (&'static str, Value) {
    params["sessionId"] = "S".into();
    ("agent", json!({"id": id, "method": method, "params": params}))
}

fn answers(id: u32, result: Value) -> (&'static str, Value) {
    ("client", json!({"id": id, "result": result}))
}

/// Takes the recorded client's part, and holds each of the mock's messages against the recorded agent's.
fn assert_plays_as_recorded(sandbox: &Sandbox, scenario: &str, recording: &str) {
    let (workspace, temporary) = (sandbox.path("workspace"), sandbox.path("tmp"));
    [&workspace, &temporary].into_iter().for_each(|folder| fs::create_dir(folder).unwrap());
    let cwd = json_lines(recording)[0]["cwd"].as_str().unwrap().to_owned();
    let mut command = sandbox.command(&["agent", scenario]);
    command.env("TMPDIR", &temporary).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut agent = command.stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(agent.stdout.take().unwrap()).lines();
    let workspace = workspace.to_str().unwrap();
    for mut entry in json_lines(recording) {
        let mut recorded = entry["msg"].take();
        if entry["from"] == "client" {
            let message =
                recorded.to_string().replace(&format!("\"{cwd}"), &format!("\"{workspace}"));
            writeln!(agent.stdin.as_mut().unwrap(), "{message}").unwrap();
        } else if !recorded.is_null() {
            let mut line = lines.next().unwrap().unwrap().replace(workspace, &cwd);
            if let Some(outside) = fs::read_dir(&temporary).unwrap().next() {
                line =
                    line.replace(&format!("{}/elsewhere", outside.unwrap().path().display()), "");
            }
            let mut played: Value = serde_json::from_str(&line).unwrap();
            // A login loses its command.
            for place in ["/result/authMethods", "/error/data/authMethods"] {
                for message in [&mut played, &mut recorded] {
                    let logins = message.pointer_mut(place).and_then(Value::as_array_mut);
                    logins.into_iter().flatten().for_each(|login| *login = login["id"].take());
                }
            }
            assert_eq!(played, recorded, "{}", sandbox.read(scenario));
        }
    }
    agent.stdin = None;
    assert_eq!(
        lines.map(Result::unwrap).collect::<Vec<_>>(),
        [""; 0],
        "{}",
        sandbox.read(scenario)
    );
    agent.wait().unwrap();
}

#[test]
fn each_recording_plays_as_it_was_recorded() {
    for recording in recordings() {
        let sandbox = Sandbox::new();
        println!("{}", recording.display());
        import(&sandbox, &recording, "it.yaml", &["--no-redact"]);
        assert_plays_as_recorded(&sandbox, "it.yaml", &fs::read_to_string(&recording).unwrap());
    }
}

#[test]
fn a_right_client_passes_each_recording_even_where_the_recorded_one_was_wrong() {
    let (sandbox, recordings) = (Sandbox::new(), recordings());
    fs::create_dir(sandbox.path("all")).unwrap();
    for recording in &recordings {
        let provider = recording.parent().unwrap().file_name().unwrap().to_str().unwrap();
        let name = format!("all/{provider}-{}.yaml", recording.file_stem().unwrap().display());
        import(&sandbox, recording, &name, &[]);
        assert!(sandbox.read(&name).contains(&format!("providers: [{provider}]")), "{name}");
    }
    let ran = sandbox.run(&["test", "--scenarios", "all", "--report", "out"]);
    assert_eq!(
        sandbox.json("out/report.json")["total"]["passed"],
        recordings.len(),
        "{}",
        ran.stdout
    );
}

#[test]
fn each_sample_log_gives_its_reply_or_says_what_it_lacks() {
    let samples = repository().join("scenarios/tests/logs");
    let expected: Value =
        serde_json::from_slice(&fs::read(samples.join("expected.json")).unwrap()).unwrap();
    for (name, expected) in expected.as_object().unwrap() {
        let sandbox = Sandbox::new();
        let ran = sandbox.run(&["import", samples.join(name).to_str().unwrap(), "-o", "bug.yaml"]);
        if expected["reply"].is_null() {
            assert_eq!(ran.code, Some(2), "{name}");
            assert!(ran.stderr.contains("understudy record"), "{}", ran.stderr);
            assert_eq!(sandbox.list(""), [""; 0]);
            continue;
        }
        assert_eq!(ran.code, Some(0), "{name}: {}", ran.stderr);
        assert_passes(&sandbox);
        let agent = shlex::try_join([UNDERSTUDY, "agent", "bug.yaml"]).unwrap();
        let chat = sandbox.run(&["chat", "-p", "Go.", "--yes", "--json", "--agent", &agent]);
        let end = json_lines(&chat.stdout).into_iter().find(|event| event["event"] == "turn_ended");
        let end = end.unwrap_or_else(|| panic!("{name}: {}", chat.stderr));
        assert_eq!(
            (&end["reply"], &end["stop"]),
            (&expected["reply"], &expected["stop"]),
            "{name}"
        );
    }
}

#[test]
fn a_scenario_reads_as_if_written_by_hand() {
    let options = json!([
        {"optionId": "1", "name": "Yes", "kind": "allow_once"},
        {"optionId": "2", "name": "No", "kind": "reject_once"},
    ]);
    let call = json!({"sessionUpdate": "tool_call", "toolCallId": "c", "title": "Test", "content": [{"type": "terminal", "terminalId": "t9"}]});
    let script = "#!/bin/sh\n# Greets whoever runs it.\necho \"Hello, ${USER}\"\n";
    let sandbox = imported(&[
        chunk("S", "Let me "),
        ("stderr", json!("warming up")),
        chunk("S", "look in /work."),
        asks(0, "fs/read_text_file", json!({"path": "/work/bin/greet"})),
        answers(0, json!({"content": script})),
        asks(1, "fs/read_text_file", json!({"path": "/work/notes.txt", "line": 3, "limit": 1})),
        answers(1, json!({"content": "third\n"})),
        asks(2, "terminal/create", json!({"command": "make", "cwd": "/work"})),
        answers(2, json!({"terminalId": "t9"})),
        update("S", call),
        asks(3, "terminal/wait_for_exit", json!({"terminalId": "t9"})),
        answers(3, json!({"exitCode": 2})),
        asks(4, "terminal/output", json!({"terminalId": "t9"})),
        answers(4, json!({"output": "no rule\n", "truncated": false})),
        asks(
            5,
            "session/request_permission",
            json!({"toolCall": {"toolCallId": "c"}, "options": options}),
        ),
        answers(5, json!({"outcome": {"outcome": "selected", "optionId": "2"}})),
        stop(12, "end_turn"),
        ("client", prompt(13)),
        chunk("S", "It costs $"),
        chunk("S", "{price}."),
        stop(13, "max_tokens"),
        ("agent", json!(0)),
    ]);
    insta::assert_snapshot!(sandbox.read("bug.yaml"));
    assert_passes(&sandbox);
}

#[test]
fn odd_messages_come_back_as_they_were() {
    let deep = (0..97).fold(json!(1), |inner, _| json!([inner]));
    let odd = json!({"sessionUpdate": "novel", "$each": ["${x}", "$${y}", "$/work"], "no": null, "deep": deep});
    let entries = [
        chunk("other", "not ours"),
        update("S", odd),
        (
            "agent",
            json!({"method": "session/update", "params": {"update": {"sessionUpdate": "plan", "entries": []}}}),
        ),
        (
            "agent",
            json!({"method": "session/update", "params": chunk("S", "x").1["params"], "extra": 1}),
        ),
        ("agent", json!({"id": 99, "result": {}})),
        asks(7, "_a/b", json!({})),
        asks(7000, "fs/read_text_file", json!({"path": "/etc/hostname"})),
        chunk("S", "true"),
        answers(7000, json!({"content": "box"})),
        ("client", json!({"id": 7, "error": {"code": -32601, "message": "No."}})),
        (
            "client",
            json!({"id": 13, "method": "session/set_mode", "params": {"sessionId": "S", "modeId": "ask"}}),
        ),
        ("agent", json!({"id": 12, "result": {"stopReason": "end_turn", "usage": null}})),
        ("agent", json!({"id": 13, "result": null})),
    ];
    let sandbox = imported(&entries);
    assert_plays_as_recorded(&sandbox, "bug.yaml", &sandbox.read("bug.jsonl"));
}

#[test]
fn the_logged_clients_wrong_answers_are_not_expected() {
    let options = json!([{"optionId": "ok", "name": "Go", "kind": "allow_once"}]);
    let permission = json!({"toolCall": {"toolCallId": "c"}, "options": options});
    let sandbox = imported(&[
        asks(0, "session/request_permission", permission.clone()),
        answers(0, json!({"outcome": {"outcome": "selected", "optionId": "allow_always"}})),
        asks(1, "session/request_permission", permission),
        ("client", json!({"id": 1, "error": {"code": -32603, "message": "Oops."}})),
        asks(2, "_no/such", json!({})),
        answers(2, json!({})),
        (
            "client",
            json!({"id": 13, "method": "session/set_mode", "params": {"sessionId": "S", "modeId": "unlisted"}}),
        ),
        ("agent", json!({"id": 13, "error": {"code": -32602, "message": "No such mode."}})),
        stop(12, "end_turn"),
    ]);
    let yaml = sandbox.read("bug.yaml");
    assert!(!["choose", "expect", "set_mode:"].iter().any(|key| yaml.contains(key)), "{yaml}");
    assert_passes(&sandbox);
}

#[test]
fn a_permission_that_a_cancel_overtakes_has_to_be_cancelled() {
    let options = json!([{"optionId": "ok", "name": "Go", "kind": "allow_once"}]);
    let sandbox = imported(&[
        asks(
            0,
            "session/request_permission",
            json!({"toolCall": {"toolCallId": "c"}, "options": options}),
        ),
        ("client", json!({"method": "session/cancel", "params": {"sessionId": "S"}})),
        answers(0, json!({"outcome": {"outcome": "selected", "optionId": "ok"}})),
        stop(12, "cancelled"),
    ]);
    assert!(sandbox.read("bug.yaml").contains("choose: nothing\n    expect: cancelled\n"));
    assert_passes(&sandbox);
}

#[test]
fn a_log_in_which_the_client_died_or_hung_fails_on_that_client_only() {
    let logs = [
        (vec![chunk("S", "Hello."), ("agent", json!("42"))], "cannot index a number"),
        (vec![("agent", json!("42")), ("agent", json!(-15))], "cannot index a number"),
        (vec![asks(0, "_no/such", json!({})), ("agent", json!(0))], "timed out"),
    ];
    for (log, symptom) in logs {
        let sandbox = imported(&log);
        assert_passes(&sandbox);
        let (code, output) = verdict(&sandbox, &["--client", FRAGILE_CLIENT, "--timeout", "5"]);
        assert!(code == Some(1) && output.contains(symptom), "{output}");
    }
    assert_eq!(
        verdict(&imported(&[chunk("S", "Hello.")]), &["--client", FRAGILE_CLIENT]).0,
        Some(0)
    );
}

#[test]
fn secrets_go_and_the_user_is_told() {
    let mut log = opening();
    log[2].1["params"] = json!({"cwd": "/home/ada/app", "mcpServers": [{"name": "db", "command": "db", "args": [], "env": [{"name": "DB", "value": "0f9a77c1d2"}]}]});
    log.extend([
        chunk("S", "The key is 0f9a7"),
        chunk("S", "7c1d2, see /home/ada/notes."),
        stop(12, "end_turn"),
    ]);
    let sandbox = Sandbox::new();
    sandbox.write("bug.jsonl", transcript(&log));
    let ran = sandbox.run(&["import", "bug.jsonl"]);
    assert!(
        ran.stdout.contains("redacted-env-1") && ran.stderr.contains("DB"),
        "{}{}",
        ran.stdout,
        ran.stderr
    );
    assert!(
        !["0f9a7", "7c1d2", "/ada"].iter().any(|secret| ran.stdout.contains(secret)),
        "{}",
        ran.stdout
    );
    assert!(sandbox.run(&["import", "bug.jsonl", "--no-redact"]).stdout.contains("0f9a77c1d2"));
}

#[test]
fn it_reads_stdin_and_replaces_no_file_unasked() {
    let sandbox = imported(&[chunk("S", "Hello."), stop(12, "end_turn")]);
    let mut command = sandbox.command(&["import", "-"]);
    let piped = command.stdin(fs::File::open(sandbox.path("bug.jsonl")).unwrap()).output().unwrap();
    assert_eq!(String::from_utf8(piped.stdout).unwrap(), sandbox.read("bug.yaml"));

    sandbox.write("mine.yaml", "mine").write("prose.txt", "It broke.");
    let refused = sandbox.run(&["import", "bug.jsonl", "-o", "mine.yaml"]);
    assert!(refused.code == Some(2) && refused.stderr.contains("--force"), "{}", refused.stderr);
    assert_eq!(sandbox.run(&["import", "prose.txt", "-o", "mine.yaml", "--force"]).code, Some(2));
    assert_eq!((sandbox.read("mine.yaml"), sandbox.list("").len()), ("mine".into(), 4));
    assert_eq!(sandbox.run(&["import", "bug.jsonl", "-o", "mine.yaml", "--force"]).code, Some(0));
    assert_eq!(sandbox.read("mine.yaml"), sandbox.read("bug.yaml"));
}

#[test]
fn a_turn_in_which_nothing_happens_still_loads() {
    let sandbox = Sandbox::new();
    sandbox.write("bug.log", r#"{"jsonrpc":"2.0","id":2,"result":{"stopReason":"end_turn"}}"#);
    import(&sandbox, &sandbox.path("bug.log"), "bug.yaml", &[]);
    assert_passes(&sandbox);
}

#[test]
fn a_repeated_key_and_an_option_that_was_not_offered_do_not_fail_a_right_client() {
    let sandbox = Sandbox::new();
    let log = r#"
{"jsonrpc":"2.0","id":1,"method":"fs/read_text_file","params":{"sessionId":"s","path":"/w/a","path":"/w/b"}}
{"jsonrpc":"2.0","id":1,"result":{"content":"x"}}
{"jsonrpc":"2.0","id":2,"method":"session/request_permission","params":{"sessionId":"s","toolCall":{"toolCallId":"c"},"options":[{"optionId":"ok","name":"Go","kind":"allow_once"}]}}
{"jsonrpc":"2.0","id":2,"result":{"outcome":{"outcome":"selected","optionId":"made-up"}}}"#;
    sandbox.write("bug.log", log);
    import(&sandbox, &sandbox.path("bug.log"), "bug.yaml", &[]);
    let yaml = sandbox.read("bug.yaml");
    assert!(yaml.contains("files:\n  b: x\n") && !yaml.contains("made-up"), "{yaml}");
    assert_passes(&sandbox);
}

#[test]
fn a_long_log_gives_the_same_scenario_on_any_number_of_cores() {
    const TURNS: u32 = 1500;
    let text = "x".repeat(1000);
    let options = json!([{"optionId": "no", "name": "No", "kind": "reject_once"}]);
    let mut log = opening();
    for turn in 0..TURNS {
        let (call, id) = (json!({"toolCallId": turn.to_string(), "title": text}), turn * 2);
        log.extend([
            asks(id, "fs/read_text_file", json!({"path": "/work/a.txt"})),
            answers(id, json!({"content": format!("{turn} {text}")})),
            asks(
                id + 1,
                "session/request_permission",
                json!({"toolCall": call, "options": options}),
            ),
            answers(id + 1, json!({"outcome": {"outcome": "selected", "optionId": "no"}})),
            chunk("S", &format!("Turn {turn}")),
            chunk("S", &text),
            stop(12, "end_turn"),
        ]);
        log.extend((turn + 1 < TURNS).then(|| opening().remove(4)));
    }
    let sandbox = Sandbox::new();
    sandbox.write("long.jsonl", transcript(&log));
    let [alone, shared] = ["1", "4"].map(|cores| {
        let output =
            sandbox.command(&["import", "long.jsonl"]).env("RAYON_NUM_THREADS", cores).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    });
    assert!(alone == shared, "they differ");
    for part in ["  - prompt: ", "  - permission: ", "    choose: reject\n", "  - say: "] {
        assert_eq!(shared.matches(part).count(), TURNS as usize, "{part}");
    }
    assert!(!shared.contains("    id: "), "the requests are counted as the mock counts them");
}
