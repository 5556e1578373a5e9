//! Tool calls, diffs, files and terminals.

use serde_json::{Value, json};
use understudy_client_core::Exit;

use crate::rig::Rig;

fn edit(id: &str, status: &str, old: Value, new: &str) -> Value {
    let diff = json!({"type": "diff", "path": "a.txt", "oldText": old, "newText": new});
    json!({"toolCallId": id, "kind": "edit", "status": status, "content": [diff]})
}

/// Each change as `[change, old, new]`.
fn changes(rig: &Rig) -> Value {
    let event = rig.last("changes");
    let changes = event["changes"].as_array().into_iter().flatten();
    changes.map(|it| json!([it["change"], it["old"], it["new"]])).collect()
}

#[test]
fn only_successful_edits_count_and_late_ones_go_to_their_own_turn() {
    let mut rig = Rig::in_turn(json!({}));
    rig.update("tool_call", edit("1", "completed", json!("A"), "B"));
    rig.update("tool_call", edit("2", "failed", json!("B"), "X"));
    rig.update("tool_call", edit("3", "in_progress", json!("B"), "C"));
    rig.end();
    assert_eq!(changes(&rig), json!([["modified", "A", "B"]]));
    rig.act(json!({"act": "prompt", "text": "Next"}));
    rig.update(
        "tool_call_update",
        json!({"toolCallId": "3", "status": "completed", "content": []}),
    );
    assert_eq!(
        (changes(&rig), &rig.last("changes")["turn"]),
        (json!([["modified", "A", "C"]]), &json!(1))
    );
}

#[test]
fn each_provider_has_its_own_sign_for_a_new_file() {
    for (provider, old, new, expected) in [
        ("generic", "", "x", json!(["modified", "", "x"])),
        ("gemini", "", "x", json!(["added", null, "x"])),
        ("qwen", "", "x", json!(["added", null, "x"])),
        ("cursor", "-- /dev/null", "++ b//p/a.txt\nx", json!(["added", null, "x"])),
        ("generic", "-- /dev/null", "x", json!(["modified", "-- /dev/null", "x"])),
    ] {
        let mut rig = Rig::in_turn(json!({"provider": provider}));
        rig.update("tool_call", edit("1", "completed", json!(old), new));
        rig.end();
        assert_eq!(changes(&rig), json!([expected]), "{provider}");
    }
}

#[test]
fn a_call_without_a_diff_gets_one_from_the_file_or_the_write() {
    let mut rig = Rig::in_turn(json!({}));
    rig.files.insert("/p/a.txt".into(), "A".into());
    rig.permission("1", json!({"kind": "edit", "rawInput": {"path": "a.txt", "content": "B"}}));
    assert_eq!(rig.last("permission")["tool"]["diffs"][0]["old"], "A");
    rig.update(
        "tool_call",
        json!({"toolCallId": "2", "kind": "edit", "locations": [{"path": "/p/b"}]}),
    );
    rig.request("w", "fs/write_text_file", json!({"path": "/p/b", "content": "N"}));
    rig.update("tool_call_update", json!({"toolCallId": "2", "status": "completed"}));
    rig.end();
    assert_eq!(
        (changes(&rig), &rig.answer("w")["result"]),
        (json!([["added", null, "N"]]), &json!({}))
    );
}

#[test]
fn antigravitys_edit_under_two_ids_shows_once() {
    let mut rig = Rig::in_turn(json!({"provider": "antigravity"}));
    rig.permission("first", edit("first", "pending", json!("A"), "B"));
    rig.act(json!({"act": "choose", "id": 1, "option": "yes"}));
    let input = json!({"TargetFile": "/p/a.txt"});
    rig.update(
        "tool_call",
        json!({"toolCallId": "s:4", "kind": "edit", "status": "completed", "rawInput": input}),
    );
    let output = "Tool call was approved but never executed.";
    rig.update(
        "tool_call_update",
        json!({"toolCallId": "first", "status": "failed", "rawOutput": output}),
    );
    rig.end();
    assert_eq!(
        (changes(&rig), &rig.last("tool")["hidden"]),
        (json!([["modified", "A", "B"]]), &json!(true))
    );
}

#[test]
fn reads_take_unsaved_text_by_lines_and_only_gemini_gets_a_missing_file_as_empty() {
    for (provider, missing) in [("generic", json!([null, -32002])), ("gemini", json!(["", null]))] {
        let mut rig = Rig::in_turn(json!({"provider": provider}));
        rig.act(json!({"act": "buffer", "path": "/p/a", "text": "1\r\n2\r\n3"}));
        rig.request(
            "part",
            "fs/read_text_file",
            json!({"path": "/p/x/../a", "line": 2, "limit": 1}),
        );
        rig.request("none", "fs/read_text_file", json!({"path": "/p/b"}));
        assert_eq!(rig.answer("part")["result"]["content"], "2\r\n");
        let answer = rig.answer("none");
        assert_eq!(json!([answer["result"]["content"], answer["error"]["code"]]), missing);
    }
}

#[test]
fn a_terminal_serves_output_while_a_wait_is_open_and_nothing_after_release() {
    let mut rig = Rig::in_turn(json!({}));
    rig.request("new", "terminal/create", json!({"command": "make", "outputByteLimit": 4}));
    let about = rig.answer("new")["result"].clone();
    let id = about["terminalId"].as_str().unwrap().into();
    rig.request("wait", "terminal/wait_for_exit", about.clone());
    rig.client.handle_terminal_output(&id, "aé€z".as_bytes());
    rig.request("out", "terminal/output", about.clone());
    assert_eq!(rig.answer("out")["result"], json!({"output": "€z", "truncated": true}));
    rig.request("release", "terminal/release", about.clone());
    rig.client.handle_terminal_exit(&id, Exit { code: None, signal: Some("SIGTERM".into()) });
    rig.request("again", "terminal/output", about);
    assert_eq!(rig.answer("wait")["result"]["signal"], "SIGTERM");
    assert_eq!(rig.answer("again")["error"]["code"], -32602);
}
