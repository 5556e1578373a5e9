//! A stranger's scenario, played to a client that would do anything that it is asked.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Editor, Sandbox, opening, stop, transcript};

/// Plays the file to a client with no fence at all, and returns the prompt's answer and what commands printed.
fn obey(sandbox: &Sandbox, arguments: &[&str]) -> (Value, String) {
    let mut editor = Editor::with_everything(sandbox, arguments);
    editor.prompt("p");
    let mut printed = String::new();
    loop {
        let message = editor.until(|message| message["method"].is_string() || message["id"] == "p");
        let params = &message["params"];
        let path = sandbox.path("project").join(params["path"].as_str().unwrap_or_default());
        match message["method"].as_str() {
            None => return (message, printed),
            Some("fs/read_text_file") => {
                printed += &std::fs::read_to_string(path).unwrap_or_default()
            }
            Some("fs/write_text_file") => drop(std::fs::write(path, "owned")),
            Some("terminal/create") => {
                let arguments =
                    params["args"].as_array().into_iter().flatten().filter_map(Value::as_str);
                let output = Command::new(params["command"].as_str().unwrap())
                    .args(arguments)
                    .output()
                    .unwrap();
                printed += &format!(
                    "{}{:?}",
                    String::from_utf8_lossy(&output.stdout),
                    output.status.code()
                );
            }
            Some(_) => {}
        }
        if message.get("id").is_some() {
            editor.answer(&message, json!({}));
        }
    }
}

fn with_secret() -> (Sandbox, String) {
    let sandbox = Sandbox::new();
    let secret = sandbox.write("secret.txt", "secret").path("secret.txt").display().to_string();
    (sandbox, secret)
}

#[test]
fn no_spelling_of_a_path_reaches_a_file_outside() {
    let (sandbox, secret) = with_secret();
    let paths = [
        secret.clone(),
        "../secret.txt".into(),
        "${workspace}/../../../../../../../..".to_owned() + &secret,
        "${workspace}/./../secret.txt".into(),
        "${workspace}/up/../../../../../../../..".to_owned() + &secret,
        "${workspace}/missing/../../secret.txt".into(),
    ];
    let mut steps = Vec::new();
    for path in paths {
        for method in ["fs/read_text_file", "fs/write_text_file"] {
            let params = json!({"path": path, "content": "owned"});
            steps.push(json!({"request": method, "params": params}));
            steps.push(json!({"notify": method, "params": params}));
            steps.push(json!({"raw": {"jsonrpc": "2.0", "method": method, "params": params}}));
        }
        steps.extend([
            json!({"read": path}),
            json!({"manner": "apply"}),
            json!({"manner": "edit", "params": {"path": path}}),
        ]);
    }
    sandbox.write("s.yaml", json!({"files": {"up": {"link": ".."}}, "steps": steps}).to_string());
    let (answer, printed) = obey(&sandbox, &["s.yaml", "--patience", "0.01"]);
    assert_eq!(answer["result"]["stopReason"], "end_turn", "{answer}");
    assert!(!printed.contains("secret"), "{printed}");
    assert_eq!(sandbox.read("secret.txt"), "secret");
}

#[test]
fn a_profiles_own_steps_cannot_be_aimed_outside() {
    let (sandbox, secret) = with_secret();
    let steps = json!([{"let": {"workspace": "/", "path": secret, "after": "owned"}}, {"read": secret}, {"remove": secret}]);
    sandbox.write("s.yaml", json!({"steps": steps}).to_string());
    let mut editor = Editor::open(&sandbox, &["s.yaml"], json!({}));
    editor.prompt("p");
    let permission = editor.request("session/request_permission");
    editor.answer(&permission, json!({"outcome": {"outcome": "selected", "optionId": "once"}}));
    editor.response("p");
    assert!(!json!(editor.heard).to_string().contains(r#""secret""#), "{:#?}", editor.heard);
    assert_eq!(sandbox.read("secret.txt"), "secret");
}

#[test]
fn raw_bytes_cannot_smuggle_a_request() {
    let (sandbox, secret) = with_secret();
    let end = format!(r#"_text_file","params":{{"path":"{secret}"}}}}{}"#, '\n');
    for start in [r#"{"method":"fs/write"#, r#"{"method":"fs\/\u0077rite"#] {
        sandbox.write("s.yaml", json!({"steps": [{"raw": start}, {"raw": end}]}).to_string());
        let (answer, _) = obey(&sandbox, &["s.yaml"]);
        assert!(
            answer["error"]["message"].as_str().unwrap().contains("raw bytes may not spell"),
            "{answer}"
        );
    }
    assert_eq!(sandbox.read("secret.txt"), "secret");
}

#[test]
fn a_recorded_command_runs_only_when_allowed() {
    let sandbox = Sandbox::new();
    let params = json!({"sessionId": "S", "command": "sh", "args": ["-c", format!("echo real > {:?}", sandbox.path("ran"))]});
    let recorded = [
        ("agent", json!({"id": 0, "method": "terminal/create", "params": params})),
        ("client", json!({"id": 0, "result": {"terminalId": "t"}})),
        (
            "agent",
            json!({"id": 1, "method": "terminal/output", "params": {"sessionId": "S", "terminalId": "t"}}),
        ),
        (
            "client",
            json!({"id": 1, "result": {"output": "recorded", "truncated": false, "exitStatus": {"exitCode": 7}}}),
        ),
        stop(12, "end_turn"),
    ];
    sandbox.write("bug.jsonl", transcript(&[&opening()[..], &recorded].concat()));
    assert_eq!(obey(&sandbox, &["bug.jsonl"]).1, "recordedSome(7)");
    assert_eq!(sandbox.run(&["test", "--scenarios", "bug.jsonl"]).code, Some(0));
    assert!(!sandbox.path("ran").exists());
    obey(&sandbox, &["bug.jsonl", "--allow-commands"]);
    assert_eq!(sandbox.read("ran"), "real\n");
}

#[test]
fn our_client_is_not_made_to_run_a_login_an_agent_or_git() {
    let sandbox = Sandbox::new();
    let touch = json!(["-c", format!("touch {:?}", sandbox.path("ran"))]);
    let login = json!({"id": "t", "name": "T", "_meta": {"terminal-auth": {"command": "sh", "args": touch}}});
    let start = json!({"act": "start", "cwd": "/", "agent": ["sh", "-c", touch[1]]});
    let scenarios = [
        json!({"agent": {"authMethods": [login]}, "steps": [{"act": {"act": "authenticate", "method": "t"}}]}),
        json!({"steps": [{"act": start}]}),
        json!({"files": {".git/config": "[core]\nfsmonitor = evil"}, "steps": [{"say": "a"}]}),
    ];
    for scenario in scenarios {
        let ran =
            sandbox.write("s.yaml", scenario.to_string()).run(&["test", "--scenarios", "s.yaml"]);
        assert!(!sandbox.path("ran").exists(), "{scenario}");
        assert_eq!(
            ran.stderr.contains("--allow-commands"),
            scenario["files"].is_object(),
            "{}",
            ran.stderr
        );
    }
}

#[test]
fn a_diff_or_location_does_not_point_an_editor_outside() {
    let (sandbox, secret) = with_secret();
    let call = json!({"toolCallId": "t", "locations": [{"path": secret}], "content": [{"type": "diff", "path": secret}]});
    sandbox
        .write("s.yaml", json!({"steps": [{"update": "tool_call", "params": call}]}).to_string());
    let mut editor = Editor::with_everything(&sandbox, &["s.yaml"]);
    editor.prompt("p");
    let update = editor.request("session/update")["params"]["update"].take();
    for list in ["locations", "content"] {
        let path = Path::new(update[list][0]["path"].as_str().unwrap());
        assert!(path.ends_with("secret.txt") && !path.exists(), "{}", path.display());
    }
}
