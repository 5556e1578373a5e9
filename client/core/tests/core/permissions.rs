//! What the policy decides, and what follows the user's choice.

use serde_json::{Value, json};

use crate::rig::Rig;

/// The option that the client picks by itself, or null if it asks.
fn ruling(settings: Value, call: Value) -> Value {
    let mut rig = Rig::in_turn(settings);
    rig.links.insert("/p/out".into(), "/etc/passwd".into());
    rig.links.insert("/p/key".into(), "/p/vault/key".into());
    rig.permission("t", call);
    let option = rig.answer("t")["result"]["outcome"]["optionId"].clone();
    assert_eq!(rig.all("permission").len(), usize::from(option.is_null()));
    option
}

fn edit(path: &str) -> Value {
    json!({"kind": "edit", "rawInput": {"path": path}})
}

fn run(command: &str) -> Value {
    json!({"kind": "execute", "title": command, "rawInput": {"command": command}})
}

#[test]
fn the_fence_and_read_only_come_before_bypass() {
    let fenced = || json!({"policy": "bypass", "forbidden": ["/p/vault"]});
    for call in [edit("vault/k"), edit("key"), run("cat key"), run("bash -c 'cat key'")] {
        assert_eq!(ruling(fenced(), call.clone()), "no", "{call}");
    }
    assert_eq!(ruling(fenced(), run("make")), "yes");
    assert_eq!(ruling(json!({"policy": "bypass", "read_only": true}), run("make")), "no");
}

#[test]
fn accept_edits_covers_project_files_and_plain_git_only() {
    let elsewhere =
        json!({"kind": "execute", "rawInput": {"command": "git add .", "cwd": "/other"}});
    let disguised = json!({"kind": "execute", "title": "ls", "rawInput": {"command": "git add ."}});
    for call in [edit("a.txt"), run("git add -u")] {
        assert_eq!(ruling(json!({"policy": "accept-edits"}), call.clone()), "yes", "{call}");
        assert_eq!(ruling(json!({}), call), Value::Null);
    }
    let pathless = json!({"kind": "edit"});
    for call in [
        edit("out"),
        edit("../x"),
        edit(".git/config"),
        run("git push"),
        pathless,
        elsewhere,
        disguised,
    ] {
        assert_eq!(ruling(json!({"policy": "accept-edits"}), call.clone()), Value::Null, "{call}");
    }
}

#[test]
fn permissions_are_chosen_in_any_order_and_only_with_offered_options() {
    let mut rig = Rig::in_turn(json!({}));
    rig.permission("a", json!({}));
    rig.permission("b", json!({}));
    rig.act(json!({"act": "choose", "id": 2, "option": "allow_once"}));
    assert_eq!(rig.answer("b"), Value::Null);
    rig.act(json!({"act": "choose", "id": 2, "option": "yes"}));
    rig.act(json!({"act": "choose", "id": 1, "option": "no"}));
    assert_eq!(
        ["a", "b"].map(|id| rig.answer(id)["result"]["outcome"]["optionId"].clone()),
        ["no", "yes"]
    );
    rig.update("tool_call_update", json!({"toolCallId": "a", "status": "completed"}));
    assert_eq!(
        (&rig.last("tool")["outcome"], rig.calls("session/cancel").len()),
        (&json!("refused"), 0)
    );
}

#[test]
fn refusing_vibe_cancels_the_turn_and_the_reason_is_the_next_prompt() {
    let mut rig = Rig::in_turn(json!({"provider": "vibe"}));
    rig.permission("t", json!({}));
    rig.act(json!({"act": "choose", "id": 1, "option": "no", "reason": "Use make"}));
    assert_eq!(rig.sent.last().unwrap()["method"], "session/cancel");
    rig.end();
    assert_eq!(rig.last("turn_started")["prompt"], "Use make");
}

#[test]
fn the_client_supplies_plan_mode_for_vibe() {
    let mut rig = Rig::in_turn(json!({"provider": "vibe", "policy": "plan"}));
    rig.permission("early", edit("a.txt"));
    rig.say("1. Edit a.txt");
    rig.end();
    assert_eq!(rig.answer("early")["result"]["outcome"]["optionId"], "no");
    let offer = rig.last("permission");
    assert_eq!(offer["plan"], "1. Edit a.txt");
    rig.act(json!({"act": "choose", "id": offer["id"], "option": "accept-edits"}));
    rig.permission("late", edit("a.txt"));
    assert_eq!(rig.answer("late")["result"]["outcome"]["optionId"], "yes");
    let blocks = |prompt: &&Value| prompt["params"]["prompt"].as_array().unwrap().len();
    assert_eq!(rig.calls("session/prompt").iter().map(blocks).collect::<Vec<_>>(), [2, 1]);
}

#[test]
fn cursors_plan_needs_no_session_id_and_carries_the_reason() {
    let mut rig = Rig::in_turn(json!({}));
    let params = json!({"toolCallId": "c2", "plan": "1. Add a map", "todos": []});
    rig.line(
        json!({"jsonrpc": "2.0", "id": "plan", "method": "cursor/create_plan", "params": params}),
    );
    rig.act(json!({"act": "choose", "id": 1, "option": "reject", "reason": "Too wide"}));
    assert_eq!(
        rig.answer("plan")["result"],
        json!({"outcome": {"outcome": "rejected", "reason": "Too wide"}})
    );
}

#[test]
fn the_guard_reads_a_vibe_subagents_request_from_its_options() {
    let mut rig = Rig::in_turn(json!({"provider": "vibe", "forbidden": ["/p/vault"]}));
    for (id, command) in [("fenced", "touch vault/a"), ("free", "touch a")] {
        let wanted = json!([{"invocation_pattern": command, "session_pattern": "touch *"}]);
        let options = json!([
            {"optionId": "always", "kind": "allow_always", "_meta": {"required_permissions": wanted}},
            {"optionId": "no", "kind": "reject_once"},
        ]);
        rig.request(
            id,
            "session/request_permission",
            json!({"toolCall": {"toolCallId": id}, "options": options}),
        );
    }
    assert_eq!(rig.answer("fenced")["result"]["outcome"]["optionId"], "no");
    assert_eq!(rig.last("permission")["options"][0]["grants"], json!(["touch *"]));
}
