//! Starting, logging in, loading and stopping.

use serde_json::{Value, json};
use understudy_client_core::{Completion, Effect, Exit};

use crate::rig::Rig;

#[test]
fn an_agent_that_exits_at_once_fails_each_act_with_its_stderr() {
    let mut rig = Rig::new(json!({}));
    rig.act(json!({"act": "new_session"}));
    rig.client.handle_stderr(b"Unknown flag");
    rig.exit(1);
    let errors: Vec<_> = rig.all("done").iter().map(|done| &done["error"]["message"]).collect();
    assert_eq!(errors, ["The agent exited with status 1:\nUnknown flag"; 2]);
}

#[test]
fn another_protocol_version_ends_the_connection() {
    let mut rig = Rig::new(json!({}));
    rig.reply("initialize", json!({"protocolVersion": 2}));
    assert!(rig.last("done")["error"]["message"].as_str().unwrap().contains("version 2"));
    assert_eq!(rig.effects.last(), Some(&Effect::CloseStdin));
}

#[test]
fn finishing_waits_for_the_turn_and_then_escalates() {
    let mut rig = Rig::in_turn(json!({}));
    rig.launches();
    rig.client.finish(rig.now);
    rig.permission("late", json!({}));
    assert_eq!(rig.answer("late")["result"], json!({"outcome": {"outcome": "cancelled"}}));
    assert_eq!(rig.effects, []);
    rig.end();
    rig.wait();
    rig.wait();
    assert_eq!(rig.effects, [Effect::CloseStdin, Effect::Terminate, Effect::Kill]);
    assert!(!rig.client.is_finished());
    rig.exit(0);
    assert!(rig.client.is_finished());
}

#[test]
fn a_configured_login_is_tried_once() {
    let mut rig = Rig::connected(json!({"auth_method": "key"}));
    rig.act(json!({"act": "new_session"}));
    rig.fail("session/new", -32000, "No key");
    rig.reply("authenticate", json!({}));
    rig.fail("session/new", -32000, "No key");
    assert_eq!(rig.calls("authenticate").len(), 1);
    assert_eq!(rig.last("auth_required")["message"], "No key");
    assert_eq!(rig.last("done")["error"]["code"], -32000);
}

#[test]
fn a_terminal_login_restarts_the_agent_and_keeps_the_prompt() {
    let mut rig = Rig::connected(json!({}));
    rig.act(json!({"act": "prompt", "text": "Go"}));
    rig.fail("session/new", -32000, "Log in");
    rig.act(json!({"act": "input", "text": "/auth tty"}));
    let Some(Effect::Login { id, command }) = rig.effects.pop() else { panic!("no login") };
    assert_eq!((command.program.as_str(), command.args), ("agent", vec!["--login".to_owned()]));
    let success = Completion::Exited(Exit { code: Some(0), signal: None });
    rig.client.handle_completion(id, success, rig.now);
    rig.exit(0);
    rig.reply("initialize", json!({"protocolVersion": 1}));
    rig.reply("session/new", json!({"sessionId": "s"}));
    assert_eq!((rig.launches().len(), rig.calls("authenticate").len()), (2, 0));
    assert_eq!(rig.last("turn_started")["prompt"], "Go");
}

#[test]
fn history_that_follows_the_answer_is_not_the_next_reply() {
    let mut rig = Rig::connected(json!({}));
    rig.act(json!({"act": "load", "session": "s"}));
    rig.reply("session/load", Value::Null);
    rig.act(json!({"act": "prompt", "text": "New"}));
    rig.update("user_message_chunk", json!({"content": {"type": "text", "text": "Old"}}));
    rig.say("Old answer.");
    assert_eq!(rig.calls("session/prompt").len(), 0);
    rig.wait();
    rig.say("New answer.");
    rig.end();
    let turns: Vec<_> =
        rig.all("turn_ended").iter().map(|it| json!([it["status"], it["reply"]])).collect();
    assert_eq!(turns, [json!(["loaded", "Old answer."]), json!(["completed", "New answer."])]);
}

#[test]
fn the_preamble_survives_a_failed_reopening() {
    let mut rig = Rig::connected(json!({"reopen": "gone", "instructions": " Be brief. "}));
    rig.act(json!({"act": "prompt", "text": "Go"}));
    rig.fail("session/load", -32603, "No previous sessions found for this project.");
    rig.reply("session/new", json!({"sessionId": "s"}));
    let prompt = &rig.calls("session/prompt")[0]["params"]["prompt"];
    assert_eq!(prompt[0]["text"], "<instructions>\nBe brief.\n</instructions>");
    assert_eq!((prompt[1]["text"].as_str(), rig.all("warning").len()), (Some("Go"), 1));
}

#[test]
fn the_model_and_the_mode_are_set_before_the_first_prompt() {
    let mut rig = Rig::connected(json!({"provider": "gemini", "policy": "bypass", "model": "b"}));
    rig.act(json!({"act": "prompt", "text": "Go"}));
    let modes =
        json!({"currentModeId": "default", "availableModes": [{"id": "default"}, {"id": "yolo"}]});
    let models =
        json!({"currentModelId": "a", "availableModels": [{"modelId": "a"}, {"modelId": "b"}]});
    rig.reply("session/new", json!({"sessionId": "s", "modes": modes, "models": models}));
    rig.reply("session/set_model", json!({}));
    assert_eq!(rig.calls("session/set_mode")[0]["params"]["modeId"], "yolo");
    rig.fail("session/set_mode", -32603, "Untrusted folder");
    assert_eq!(rig.last("state")["mode"], "default");
    assert_eq!(rig.end()["model"], "b");
}

#[test]
fn updates_before_the_session_has_a_name_are_kept() {
    let mut rig = Rig::connected(json!({}));
    rig.act(json!({"act": "new_session"}));
    rig.update(
        "available_commands_update",
        json!({"availableCommands": [{"name": "plan"}, {"name": "pr"}]}),
    );
    rig.reply("session/new", json!({"sessionId": "s"}));
    rig.act(json!({"act": "complete", "text": "try /p"}));
    assert_eq!(rig.last("completions")["items"], json!(["/plan", "/pending", "/pr"]));
}

#[test]
fn a_cursor_that_repeats_ends_the_list() {
    let mut rig = Rig::connected(json!({}));
    rig.act(json!({"act": "list"}));
    for _ in 0..2 {
        rig.reply("session/list", json!({"sessions": [{"sessionId": "a"}], "nextCursor": "same"}));
    }
    assert_eq!(rig.last("sessions")["sessions"], json!([{"id": "a", "title": "a"}]));
}

#[test]
fn only_what_is_advertised_is_served() {
    let mut rig = Rig::in_turn(json!({"capabilities": {"fs": {"readTextFile": true}, "plan": {}}}));
    let advertised = &rig.calls("initialize")[0]["params"]["clientCapabilities"];
    assert_eq!(*advertised, json!({"fs": {"readTextFile": true}}));
    rig.request("w", "fs/write_text_file", json!({"path": "/p/a", "content": ""}));
    assert_eq!(rig.answer("w")["error"]["code"], -32601);
}

#[test]
fn a_failed_load_spares_a_session_that_has_opened_under_the_same_id() {
    let mut rig = Rig::connected(json!({}));
    rig.act(json!({"act": "prompt", "text": "Go"}));
    rig.act(json!({"act": "load", "session": "s"}));
    rig.reply("session/new", json!({"sessionId": "s"}));
    rig.wait();
    rig.fail("session/load", -32002, "Not found");
    assert_eq!(rig.end()["status"], "completed");
}
