//! `understudy check`: each fault is laid at the right door, and no gap in a log at any.

#[path = "../../../scenarios/tests/reading/render.rs"]
#[allow(dead_code)]
mod render;

use std::collections::BTreeSet;

use acp_understudy::judge::wire::check_log;
use acp_understudy::rules;
use serde_json::{Value, json};

use crate::support::{Sandbox, chunk, opening, prompt, repository, stop, transcript, update};

type Sent = (&'static str, Value);

fn broken(log: &str) -> Vec<String> {
    check_log("log", log.as_bytes()).unwrap().counts.into_keys().collect()
}

/// A right conversation up to an open prompt, and then these.
fn after_opening(then: &[Sent]) -> Vec<Sent> {
    let mut all = opening();
    all[1].1["result"]["agentInfo"] = json!({"name": "newcomer", "version": "1"});
    all[1].1["result"]["authMethods"] = json!([]);
    all.extend_from_slice(then);
    all
}

fn call(side: &'static str, id: u32, method: &str, mut params: Value) -> Sent {
    params["sessionId"] = "S".into();
    (side, json!({"id": id, "method": method, "params": params}))
}

fn read(id: u32, path: &str) -> Sent {
    call("agent", id, "fs/read_text_file", json!({"path": path}))
}

fn answer(side: &'static str, id: u32, result: Value) -> Sent {
    (side, json!({"id": id, "result": result}))
}

fn failure(id: u32, code: i32) -> Sent {
    ("agent", json!({"id": id, "error": {"code": code, "message": "No."}}))
}

fn cancel() -> Sent {
    ("client", json!({"method": "session/cancel", "params": {"sessionId": "S"}}))
}

fn tool(kind: &str, mut fields: Value) -> Sent {
    (fields["sessionUpdate"], fields["toolCallId"], fields["title"]) =
        (kind.into(), "t".into(), "Edit".into());
    update("S", fields)
}

fn faults() -> Vec<(u32, Vec<Sent>)> {
    let with = |(side, mut message): Sent, key: &str, value: Value| {
        message[key] = value;
        (side, message)
    };
    let terminal = |id, method| call("agent", id, method, json!({"terminalId": "t"}));
    let options = json!([{"optionId": "y", "name": "Yes", "kind": "allow_once"}]);
    let ask = call(
        "agent",
        1,
        "session/request_permission",
        json!({"toolCall": {"toolCallId": "t"}, "options": options}),
    );
    let new = (
        "client",
        json!({"id": 13, "method": "session/new", "params": {"cwd": "/work", "mcpServers": []}}),
    );
    let mut loading = after_opening(&[]);
    loading[1].1["result"]["agentCapabilities"] = json!({"loadSession": true});
    loading[4] = call("client", 12, "session/load", json!({"cwd": "/work", "mcpServers": []}));
    let history = update(
        "S",
        json!({"sessionUpdate": "user_message_chunk", "content": {"type": "text", "text": "Hi"}}),
    );
    let mut bare = after_opening(&[]);
    bare[0].1["params"]["clientCapabilities"] = json!({});
    let mut with_login = after_opening(&[]);
    with_login[1].1["result"]["authMethods"] =
        json!([{"id": "tty", "name": "Terminal", "type": "terminal"}]);
    let mode = call("client", 13, "session/set_mode", json!({"modeId": "ask"}));
    vec![
        (1, vec![("agent", json!("Loaded cached credentials."))]),
        (1, vec![("agent", json!([chunk("S", "a").1]))]),
        (2, vec![with(chunk("S", "a"), "jsonrpc", json!("1.0"))]),
        (3, vec![with(stop(12, "end_turn"), "error", json!({"code": 1, "message": "a"}))]),
        (3, vec![("agent", json!({"id": 12, "error": "boom"}))]),
        (4, vec![stop(99, "end_turn")]),
        (4, vec![with(stop(12, "end_turn"), "id", json!("12"))]),
        (4, vec![stop(12, "end_turn"), stop(12, "end_turn")]),
        (5, vec![stop(12, "end_turn"), mode, ("client", prompt(14)), stop(14, "end_turn")]),
        (6, vec![with(chunk("S", "a"), "id", json!(1))]),
        (7, vec![read(1, "/work/a"), read(1, "/work/b")]),
        (
            8,
            ["pending", "done"].map(|status| tool("tool_call", json!({"status": status}))).to_vec(),
        ),
        (
            16,
            ["/a", "a"]
                .map(|path| tool("tool_call", json!({"locations": [{"path": path}]})))
                .to_vec(),
        ),
        (
            13,
            vec![tool("tool_call", json!({})), stop(12, "end_turn"), tool("tool_call", json!({}))],
        ),
        (8, vec![update("S", json!({"sessionUpdate": "agent_message_chunk", "content": "a"}))]),
        (8, vec![update("S", json!({"sessionUpdate": "confetti"}))]),
        (9, vec![stop(12, "done")]),
        (9, vec![answer("agent", 12, Value::Null)]),
        (10, vec![cancel(), failure(12, -32603)]),
        (
            10,
            vec![
                ask,
                cancel(),
                answer("client", 1, json!({"outcome": {"outcome": "cancelled"}})),
                stop(12, "end_turn"),
            ],
        ),
        (11, vec![cancel(), stop(12, "end_turn")]),
        (12, vec![cancel(), stop(12, "cancelled"), chunk("S", "a")]),
        (13, vec![stop(12, "end_turn"), chunk("S", "a")]),
        (14, [loading, vec![answer("agent", 12, Value::Null), history]].concat()),
        (15, [bare, vec![read(1, "/work/a")]].concat()),
        (15, with_login),
        (15, vec![update("S", json!({"sessionUpdate": "plan_removed", "planId": "p"}))]),
        (16, vec![read(1, "a.txt")]),
        (
            16,
            vec![tool(
                "tool_call",
                json!({"content": [{"type": "diff", "path": "a", "newText": ""}]}),
            )],
        ),
        (17, vec![chunk("other", "a")]),
        (17, vec![new, answer("agent", 13, json!({"sessionId": "S"}))]),
        (18, vec![("agent", json!({"method": "vendor/note", "params": {}}))]),
        (19, vec![tool("tool_call", json!({"colour": "red"}))]),
        (20, vec![failure(12, -32601)]),
        (21, vec![terminal(1, "terminal/release"), terminal(2, "terminal/output")]),
        (22, vec![tool("tool_call_update", json!({}))]),
        (23, vec![opening()[0].clone(), answer("agent", 10, json!({"protocolVersion": 1}))]),
    ]
}

#[test]
fn each_fault_of_an_agent_is_found_under_its_own_rule() {
    assert_eq!(
        broken(&transcript(&after_opening(&[chunk("S", "a"), stop(12, "end_turn")]))),
        [""; 0]
    );
    let (mut planted, mut missed) = (BTreeSet::new(), Vec::new());
    for (rule, sent) in faults() {
        let is_whole = sent[0].1["method"] == "initialize";
        let log = transcript(&if is_whole { sent } else { after_opening(&sent) });
        let found = broken(&log);
        missed.extend((found != [format!("AGENT-{rule}")]).then_some((rule, found)));
        planted.insert(rule);
    }
    assert_eq!(missed, []);
    assert!(rules::family(rules::AGENT).unwrap().unwrap().rules.keys().eq(&planted));
}

#[test]
fn a_client_is_blamed_for_an_answer_that_it_never_gave_only_if_it_had_the_time() {
    let asked = [read(1, "/work/a"), stop(12, "end_turn")];
    assert_eq!(broken(&transcript(&after_opening(&asked))), [""; 0]);
    assert_eq!(
        broken(&transcript(&after_opening(&[&asked[..], &[("client", prompt(13))]].concat()))),
        ["RPC-2"]
    );
}

#[test]
fn a_missing_handshake_is_a_fault_only_where_it_cannot_have_been_left_out() {
    let mut swapped = after_opening(&[]);
    swapped[..3].rotate_right(1);
    assert_eq!(broken(&transcript(&swapped[..3])), ["INIT-1"]);
    assert_eq!(broken(&transcript(&after_opening(&[])[2..])), [""; 0]);

    let log =
        std::fs::read_to_string(repository().join("scenarios/tests/logs/arrows.log")).unwrap();
    for left_out in [&[1][..], &[2], &[3], &[4], &[1, 3], &[2, 3]] {
        let kept = log.lines().enumerate().filter(|(at, _)| !left_out.contains(at));
        let paste: Vec<&str> = kept.map(|(_, line)| line).collect();
        assert_eq!(broken(&paste.join("\n")), [""; 0], "without {left_out:?}");
    }
}

#[test]
fn no_sample_is_blamed() {
    let folder = repository().join("scenarios/tests/logs");
    let mut judged = 0;
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if let Ok(verdict) = check_log("log", &std::fs::read(&path).unwrap()[..]) {
            assert!(verdict.counts.is_empty(), "{}: {verdict}", path.display());
            judged += 1;
        }
    }
    assert_eq!(judged, 19);
}

#[test]
fn no_format_or_excerpt_of_a_recording_adds_an_accusation() {
    let mut added = Vec::new();
    for (at, (name, text, sent)) in render::recordings().into_iter().enumerate() {
        let true_faults = broken(&text);
        let side =
            |is_client| sent.iter().filter(|it| it.0 == is_client).cloned().collect::<Vec<_>>();
        let unanswered: Vec<_> =
            sent.iter().filter(|it| !it.0 || it.1["method"].is_string()).cloned().collect();
        let middle = sent.len() / 2;
        for format in [&render::FORMATS[0], &render::FORMATS[1 + at % 15]] {
            let gapped =
                format!("{}...\n{}", format.log(&sent[..middle - 1]), format.log(&sent[middle..]));
            // Without a prompt, the halves look just like a client that does not wait for the handshake.
            let has_prompt = sent.iter().any(|it| it.1["method"] == "session/prompt");
            let halves = if has_prompt { [side(true), side(false)].concat() } else { side(true) };
            let parts = [
                &sent,
                &sent[middle..],
                &sent[..middle],
                &side(true),
                &side(false),
                &unanswered,
                &halves,
            ];
            for log in
                parts.map(|part| format.log(part)).into_iter().chain([gapped, format.report(&sent)])
            {
                let Ok(verdict) = check_log("log", log.as_bytes()) else { continue };
                // Without times, a late end of a cancelled turn is only a warning.
                let is_true = |rule: &String| {
                    true_faults.contains(&rule.replace("AGENT-11", "AGENT-10"))
                        || true_faults.contains(rule)
                };
                added.extend(
                    (!verdict.counts.keys().all(is_true))
                        .then(|| format!("{name} as {}: {verdict}", format.name)),
                );
            }
        }
    }
    assert!(added.is_empty(), "{}", added.concat());
}

#[test]
fn the_command_names_the_side_the_rule_and_the_line() {
    let sandbox = Sandbox::new();
    let arrows =
        std::fs::read_to_string(repository().join("scenarios/tests/logs/arrows.log")).unwrap();
    let faulty = arrows
        .replace(r#""status":"pending""#, r#""status":"\u001b[2J""#)
        .replace(r#""selected","optionId":"yes""#, r#""selected","optionId":"allow""#);
    sandbox.write("right.log", &arrows).write("bug.log", faulty).write("prose.md", "It hangs.");

    let ran = sandbox.run(&["check", "bug.log"]);
    assert_eq!(ran.code, Some(1));
    insta::assert_snapshot!(ran.stdout);
    let verdict: Value =
        serde_json::from_str(&sandbox.run(&["check", "bug.log", "--json"]).stdout).unwrap();
    let last = &verdict["findings"][1];
    assert_eq!(
        json!([verdict["passed"], last["line"], last["side"], last["rule"], last["level"]]),
        json!([false, 10, "client", "PERM-3", "must"])
    );

    let piped = sandbox
        .command(&["check", "-"])
        .stdin(std::fs::File::open(sandbox.path("right.log")).unwrap())
        .output()
        .unwrap();
    assert_eq!(
        (piped.status.code(), &piped.stdout[..]),
        (Some(0), &b"12 messages checked: passed\n"[..])
    );
    for (file, cause) in [("prose.md", "has no ACP message"), ("missing.log", "cannot read it")] {
        let ran = sandbox.run(&["check", file]);
        assert!(
            ran.code == Some(2) && ran.stderr.contains(file) && ran.stderr.contains(cause),
            "{}",
            ran.stderr
        );
    }
}
