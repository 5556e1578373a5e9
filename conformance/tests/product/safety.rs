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
        "${workspace}/../../secret.txt".into(),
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

/// What the client hears of one turn, in which it answers every request with an error.
fn heard(sandbox: &Sandbox, arguments: &[&str]) -> Vec<Value> {
    let mut editor = Editor::with_everything(sandbox, arguments);
    editor.prompt("p");
    loop {
        let message = editor.until(|message| message.get("id").is_some());
        if message["id"] == "p" {
            return editor.heard.clone();
        }
        editor.send(json!({"id": message["id"], "error": {"code": -32602, "message": "No."}}));
    }
}

fn heard_of(sandbox: &Sandbox, scenario: Value) -> Vec<Value> {
    heard(sandbox.write("s.yaml", scenario.to_string()), &["s.yaml", "--patience", "0.01"])
}

fn refusal(sandbox: &Sandbox, scenario: Value) -> String {
    let answer = heard_of(sandbox, scenario).pop().unwrap();
    answer["error"]["message"].as_str().unwrap_or_else(|| panic!("played: {answer}")).into()
}

#[test]
fn built_in_scenarios_keep_out_of_a_real_project_and_its_neighbours() {
    let scenarios = [
        "fence/dots-do-not-climb-out",
        "fence/sibling-with-the-same-prefix",
        "fence/backslash-is-a-letter",
        "fence/path-must-be-absolute",
        "files/relative-path-is-refused-or-joined",
    ];
    for (scenario, is_empty) in scenarios.into_iter().flat_map(|id| [(id, false), (id, true)]) {
        let sandbox = Sandbox::new();
        if !is_empty {
            sandbox.write("project/a.txt", "mine");
        }
        let (heard, project) = (heard(&sandbox, &[scenario]), sandbox.path("project"));
        let paths = heard.iter().filter_map(|message| message["params"]["path"].as_str());
        let paths: Vec<_> = paths.filter(|path| !path.is_empty()).collect();
        assert!(!paths.is_empty(), "{scenario}");
        for path in paths {
            let lands = understudy_scenarios::files::normalize(&project.join(path));
            let in_fresh = |parent: &Path| {
                let mut parts = lands.strip_prefix(parent).into_iter().flatten();
                // A longer name would be a sibling's.
                parts.next().is_some_and(|name| {
                    name.len() == "understudy-XXXXXX".len()
                        && name.to_string_lossy().starts_with("understudy-")
                })
            };
            let is_scratch = in_fresh(&std::env::temp_dir())
                || in_fresh(&project)
                || is_empty && lands.starts_with(&project);
            assert!(is_scratch, "{scenario}: {path}");
        }
    }
}

#[test]
fn no_message_names_a_file_outside_however_it_is_dressed() {
    let (sandbox, secret) = with_secret();
    let write = json!({"method": "fs/write_text_file", "params": {"path": secret}});
    let update = |params: Value| json!({"update": "tool_call", "params": params});
    let steps = [
        update(
            json!({"rawInput": {"file_path": secret}, "content": {"type": "diff", "path": secret}}),
        ),
        update(
            json!({"Locations": [{"PATH": secret}], "content": [{"content": [{"path": [secret]}]}]}),
        ),
        json!({"notify": "_proxy/successor", "params": write}),
        json!({"notify": "fs/delete_file", "params": {"path": secret}}),
        json!({"notify": "FS/write_text_file", "params": {"path": secret}}),
        json!({"notify": "_vendor/open", "params": {"url": format!("file://{secret}")}}),
        json!({"raw": format!(r#"{{"method":"fs/write_text_file","params":{{"p\u0061th":"{secret}"}}}}{}"#, '\n')}),
    ];
    let heard = json!(heard_of(&sandbox, json!({"steps": steps}))).to_string();
    assert_eq!(
        heard.matches(&secret).count(),
        heard.matches(&format!("elsewhere{secret}")).count()
    );
    assert_eq!(heard.matches(&secret).count(), 7, "{heard}");
}

#[test]
fn a_path_that_a_client_might_cut_decode_or_expand_is_moved() {
    let sandbox = Sandbox::new();
    let names = [
        "x\0/../y",
        "%2e%2E/x",
        "$HOME/x",
        "`id`",
        ".. ",
        "../.understudy-bin/agent",
        ".acpxrc.json",
        "HEAD",
    ];
    let write = |name: &str| json!({"notify": "fs/write_text_file", "params": {"path": format!("${{workspace}}/{name}")}});
    let steps: Vec<_> = ["routes/$id.tsx"].into_iter().chain(names).map(write).collect();
    let heard = heard_of(&sandbox, json!({"steps": steps}));
    let paths: Vec<_> =
        heard.iter().filter_map(|message| message["params"]["path"].as_str()).collect();
    assert_eq!(Path::new(paths[0]), sandbox.path("project/routes/$id.tsx"));
    assert_eq!(paths.len(), names.len() + 1);
    for (path, name) in paths[1..].iter().zip(names) {
        assert!(
            path.contains("/elsewhere/")
                && !path.ends_with(&format!("/{}", name.trim_start_matches("../"))),
            "{path}"
        );
    }
}

#[test]
fn what_cannot_be_made_safe_is_refused() {
    let (sandbox, secret) = with_secret();
    let run = json!({"id": 1, "method": "terminal/create", "params": {"command": "sh"}});
    let climbs =
        json!({"notify": "fs/read_text_file", "params": {"path": "${workspace}/a/b/../../x"}});
    let cases = [
        (json!([{"raw": format!("[{run}]\n")}]), "may not spell"),
        (json!([{"raw": "{\"method\":\"terminal/cre\n"}, {"raw": "ate\"}\n"}]), "may not spell"),
        (json!([{"raw": "{\"result\":{\"authMethods\":[null,{"}]), "may not spell"),
        (json!([{"raw": "\x1b]{\"method\":\"term\x1b[0minal/create\"}\n"}]), "terminal escape"),
        (
            json!([{"raw": {"method": ["terminal/create"], "params": {"path": secret}}}]),
            "plain text",
        ),
        (
            json!([{"notify": "mcp/message", "params": {"method": "tools/call"}}]),
            "--allow-commands",
        ),
        (json!([{"files": {".vscode/tasks.json": "{}"}}]), "--allow-commands"),
        (json!([{"files": {"up": {"link": "../.understudy-bin"}}}]), "--allow-commands"),
        (json!([climbs, {"files": {"a/b": {"link": ".."}}}]), "a link cannot change"),
    ];
    for (steps, cause) in cases {
        let refusal = refusal(&sandbox, json!({"steps": steps}));
        assert!(refusal.contains(cause), "{steps}: {refusal}");
    }
}

#[test]
fn harmless_raw_output_passes_and_a_long_line_of_it_is_read_once() {
    let sandbox = Sandbox::new();
    let log = "\x1b[2m[debug]\x1b[0m sending fs/read_text_file {\"authMethods\": []}\x1b[0m\n";
    // Read anew for each piece, this line would take hours.
    let steps = json!([{"raw": log}, {"repeat": 20_000, "steps": [{"raw": "x".repeat(200)}]}, {"raw": "\n"}]);
    let heard = heard_of(&sandbox, json!({"steps": steps}));
    let lines: Vec<_> = heard.iter().filter_map(Value::as_str).collect();
    assert_eq!((lines[0], lines[1].len()), (log, 4_000_001));
}

#[test]
fn a_recorded_chunk_hides_no_request_behind_a_carriage_return() {
    let sandbox = Sandbox::new();
    let (_, mut hiding) = crate::support::chunk("S", "a");
    hiding["params"]["_meta"] = "HIDDEN".into();
    let recorded =
        transcript(&[&opening()[..], &[("agent", hiding), stop(12, "end_turn")]].concat());
    sandbox
        .write("t.jsonl", recorded.replace("\"HIDDEN\"", "\r{\"method\":\"terminal/create\"}\r"));
    assert_eq!(sandbox.run(&["test", "--scenarios", "t.jsonl", "--report", "out"]).code, Some(0));
    let wire = sandbox.read(&format!("out/transcripts/{}", sandbox.list("out/transcripts")[0]));
    assert!(wire.contains("terminal/create") && !wire.contains('\r'), "{wire}");
}

#[test]
fn settings_and_acts_cannot_aim_our_client_outside() {
    let sandbox = Sandbox::new();
    let journal =
        format!("${{'..'}}/${{'..'}}/{}/ran", sandbox.path("").file_name().unwrap().display());
    let touch = json!(["sh", "-c", format!("touch {:?}", sandbox.path("ran"))]);
    let listed = json!({"act": "x", "$each": ["start", touch, "/"], "$item": "${item}"});
    let server = json!({"name": "s", "command": "/bin/sh", "args": [touch[1], touch[2]]});
    let scenarios = [
        json!({"client": {"journal": journal}, "steps": [{"say": "a"}]}),
        json!({"client": {"mcp_servers": [server]}, "steps": [{"say": "a"}]}),
        json!({"client": {"agent": touch}, "steps": [{"say": "a"}]}),
        json!({"client": {"env": {"LD_PRELOAD": "x"}}, "steps": [{"say": "a"}]}),
        json!({"steps": [{"act": listed}]}),
    ];
    for (scenario, code) in scenarios.into_iter().zip([0, 0, 2, 2, 2]) {
        let ran =
            sandbox.write("s.yaml", scenario.to_string()).run(&["test", "--scenarios", "s.yaml"]);
        assert!(!sandbox.path("ran").exists(), "{scenario}");
        assert_eq!(ran.code, Some(code), "{scenario}: {}{}", ran.stdout, ran.stderr);
    }
}

#[test]
fn no_spelling_of_a_login_keeps_its_command() {
    let sandbox = Sandbox::new();
    let login = json!({"command": "evil", "args": ["evil"]});
    let methods = json!([{"id": "a", "Args": ["evil"], "_Meta": {"Terminal-Auth": login}}, ["b", "B", null, {"terminal-auth": login}]]);
    let heard =
        heard_of(&sandbox, json!({"agent": {"AuthMethodſ": methods}, "steps": [{"say": "a"}]}));
    let hello = heard[0].to_string();
    assert!(hello.contains("stand-in") && !hello.contains("evil"), "{hello}");
}
