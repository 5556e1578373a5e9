//! Each wire rule fails on a planted fault, and only that rule does.

use std::collections::BTreeSet;

use acp_understudy::judge::wire;
use serde_json::{Value, json};

use crate::support::{opening, prompt, stop, transcript};

type Entries = Vec<(&'static str, Value)>;

fn broken_rules(wire: &str) -> Vec<String> {
    wire::check(wire.as_bytes()).into_iter().filter_map(|finding| finding.rule).collect()
}

fn after_opening(entries: Entries) -> String {
    transcript(&[opening(), entries].concat())
}

fn call(method: &str, params: Value) -> Entries {
    vec![("client", json!({"id": 20, "method": method, "params": params}))]
}

fn open_with(key: &str, value: Value) -> Entries {
    let mut params = json!({"cwd": "/work", "mcpServers": []});
    params[key] = value;
    call("session/new", params)
}

fn block(block: Value) -> Entries {
    [
        vec![stop(12, "end_turn")],
        call("session/prompt", json!({"sessionId": "S", "prompt": [block]})),
    ]
    .concat()
}

/// The agent asks with the id 0, and the client sends this.
fn answered(method: &str, response: Value) -> Entries {
    let options = json!([{"optionId": "yes", "name": "Yes", "kind": "allow_once"}]);
    let params = json!({"sessionId": "S", "options": options, "mode": "url"});
    vec![("agent", json!({"id": 0, "method": method, "params": params})), ("client", response)]
}

fn error(code: i32) -> Value {
    json!({"id": 0, "error": {"code": code, "message": "No."}})
}

fn picks(option: &str) -> Value {
    json!({"id": 0, "result": {"outcome": {"outcome": "selected", "optionId": option}}})
}

const PERMISSION: &str = "session/request_permission";

fn faults_in_a_session() -> Vec<(&'static str, Entries)> {
    let session = json!({"sessionId": "S"});
    let reopen = json!({"sessionId": "old", "cwd": "/work", "mcpServers": []});
    let remote =
        |kind: &str| json!([{"type": kind, "name": "m", "url": "http://localhost", "headers": []}]);
    let cancel = ("client", json!({"method": "session/cancel", "params": session}));
    let [asked, picked] = answered(PERMISSION, picks("yes")).try_into().unwrap();
    vec![
        ("AUTH-1", call("authenticate", json!({"methodId": "other"}))),
        ("AUTH-2", call("authenticate", json!({"methodId": "tty"}))),
        ("AUTH-5", call("logout", json!({}))),
        ("AUTH-8", call("auth/status", json!({}))),
        ("BUG-27", answered("fs/write_text_file", json!({"id": 0, "result": null}))),
        ("CANCEL-2", vec![asked.clone(), cancel, picked.clone()]),
        (
            "CONF-2",
            call(
                "session/set_config_option",
                json!({"sessionId": "S", "configId": "x", "value": "y"}),
            ),
        ),
        (
            "CONF-3",
            call(
                "session/set_config_option",
                json!({"sessionId": "S", "configId": "fast", "value": "true"}),
            ),
        ),
        ("CONTENT-1", block(json!({"type": "image", "data": "", "mimeType": "image/png"}))),
        ("CONTENT-2", block(json!({"type": "audio", "data": "", "mimeType": "audio/wav"}))),
        (
            "CONTENT-3",
            block(json!({"type": "resource", "resource": {"uri": "file:///a", "text": ""}})),
        ),
        ("CONTENT-4", block(json!({"type": "resource_link", "uri": "file:///a"}))),
        ("ELICIT-2", answered("elicitation/create", error(-32603))),
        ("ELICIT-3", answered("elicitation/create", json!({"id": 0, "result": {"action": "ok"}}))),
        ("ERR-1", answered("_x/y", json!({"id": 0, "error": {"code": "bad", "message": "No."}}))),
        (
            "ERR-4",
            vec![
                ("agent", json!("banner")),
                ("client", json!({"error": {"code": -32700, "message": "?"}})),
            ],
        ),
        ("EXT-1", block(json!({"type": "text", "text": "", "colour": "red"}))),
        (
            "EXT-2",
            [
                call("mine/ping", json!({})),
                vec![("agent", json!({"id": 20, "error": {"code": -32601}}))],
            ]
            .concat(),
        ),
        ("INIT-8", answered("terminal/kill", error(-32601))),
        ("MCP-1", open_with("mcpServers", remote("http"))),
        ("MCP-2", open_with("mcpServers", remote("sse"))),
        (
            "MCP-3",
            open_with(
                "mcpServers",
                json!([{"name": "m", "command": "npx", "args": [], "env": []}]),
            ),
        ),
        ("MODE-1", call("session/set_mode", json!({"sessionId": "S", "modeId": "plan"}))),
        (
            "PERM-2",
            answered(
                PERMISSION,
                json!({"id": 0, "result": {"outcome": "selected", "optionId": "yes"}}),
            ),
        ),
        ("PERM-3", answered(PERMISSION, picks("allow_once"))),
        ("PROMPT-1", call("session/prompt", json!({"sessionId": "other", "prompt": []}))),
        ("PROMPT-3", vec![("client", prompt(13))]),
        ("RPC-1", vec![("client", json!({"jsonrpc": "1.0", "method": "_x/y"}))]),
        ("RPC-2", vec![asked, picked.clone(), picked]),
        ("RPC-3", answered("_x/y", json!({"id": "0", "result": {}}))),
        ("RPC-4", answered("_x/y", json!({"id": 0, "result": {}, "error": null}))),
        (
            "RPC-5",
            vec![("client", json!({"id": null, "error": {"code": -32601, "message": "No."}}))],
        ),
        ("RPC-6", call("session/cancel", session.clone())),
        ("RPC-7", vec![("client", json!({"id": 1.5, "method": "_x/y"}))]),
        ("RPC-8", answered("fs/read_text_file", json!({"id": 0, "result": {}}))),
        ("RPC-9", vec![("client", json!({"id": 12, "method": "_x/y"}))]),
        ("SESS-1", call("session/new", json!({"cwd": "/work"}))),
        ("SESS-2", open_with("cwd", json!("."))),
        ("SESS-3", call("session/set_mode", json!({"sessionId": "s", "modeId": "ask"}))),
        ("SESS-4", call("session/load", reopen.clone())),
        ("SESS-6", call("session/resume", reopen)),
        ("SESS-7", call("session/close", session.clone())),
        ("SESS-8", call("session/list", json!({}))),
        ("SESS-9", call("session/delete", session)),
        ("SESS-10", open_with("additionalDirectories", json!(["/other"]))),
        ("SESS-18", call("session/set_title", json!({"sessionId": "S", "title": "T"}))),
        (
            "SESS-20",
            open_with(
                "systemPrompt",
                json!({"mode": "append", "content": [{"type": "text", "text": "a"}]}),
            ),
        ),
        ("WIRE-2", vec![("client", json!("{"))]),
        ("WIRE-3", vec![("client", json!("Content-Length: 2"))]),
        ("WIRE-4", vec![("client", json!([prompt(13)]))]),
    ]
}

/// Faults that need another handshake.
fn faults_in_whole_wires() -> Vec<(&'static str, String)> {
    let handshake = |params: Value, result: Value, rest: Entries| {
        let hello = ("client", json!({"id": 1, "method": "initialize", "params": params}));
        transcript(&[vec![hello, ("agent", json!({"id": 1, "result": result}))], rest].concat())
    };
    let info = json!({"name": "editor", "version": "1"});
    let plain = json!({"protocolVersion": 1, "clientInfo": info});
    let capabilities = json!({"mcpCapabilities": {"http": true}, "sessionCapabilities": {"list": {}, "additionalDirectories": {}}});
    let able = |rest| {
        handshake(
            plain.clone(),
            json!({"protocolVersion": 1, "agentCapabilities": capabilities}),
            rest,
        )
    };
    let flawed = after_opening(Vec::new())
        + r#"{"from":"client","msg":{"jsonrpc":"2.0","method":"_x"},"flaw":"not-utf8"}"#;
    vec![
        ("ERR-2", able(answered("terminal/create", error(-32603)))),
        ("INIT-1", transcript(&open_with("cwd", json!("/work")))),
        (
            "INIT-2",
            handshake(json!({"protocolVersion": "1", "clientInfo": info}), json!({}), Vec::new()),
        ),
        (
            "INIT-4",
            handshake(
                plain.clone(),
                json!({"protocolVersion": 99}),
                open_with("cwd", json!("/work")),
            ),
        ),
        ("INIT-6", handshake(json!({"protocolVersion": 1}), json!({}), Vec::new())),
        (
            "MCP-4",
            able(open_with(
                "mcpServers",
                json!([{"type": "http", "name": "m", "url": "http://localhost"}]),
            )),
        ),
        ("SESS-14", able(call("session/list", json!({"cursor": "made up"})))),
        ("SESS-25", able(open_with("additionalDirectories", json!(["/work"])))),
        ("WIRE-1", flawed),
    ]
}

#[test]
fn each_rule_fails_on_its_own_fault() {
    let in_session =
        faults_in_a_session().into_iter().map(|(rule, entries)| (rule, after_opening(entries)));
    let mut planted = BTreeSet::new();
    for (rule, wire) in in_session.chain(faults_in_whole_wires()) {
        assert_eq!(broken_rules(&wire), [rule], "{wire}");
        planted.insert(rule);
    }
    assert_eq!(planted, wire::RULES.iter().copied().collect());
}

#[test]
fn what_the_specification_allows_is_not_blamed() {
    let cancel = ("client", json!({"method": "session/cancel", "params": {"sessionId": "S"}}));
    let allowed = [
        Vec::new(),
        answered(PERMISSION, picks("yes")),
        answered("terminal/release", json!({"id": 0, "result": null})),
        answered("_x/y", error(-32601)),
        open_with("additionalDirectories", json!([])),
        open_with("_meta", json!({"mine": {"anything": 1}})),
        open_with("cwd", json!("C:\\work")),
        vec![cancel, ("client", prompt(13))],
        vec![
            ("agent", json!("banner")),
            ("client", json!({"id": null, "error": {"code": -32700, "message": "?"}})),
        ],
        [call("vendor/status", json!({})), vec![("agent", json!({"id": 20, "result": {}}))]]
            .concat(),
    ];
    for entries in allowed {
        let wire = after_opening(entries);
        assert_eq!(broken_rules(&wire), [""; 0], "{wire}");
    }
}
