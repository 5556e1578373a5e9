//! Antigravity's own stream gives the same events as ACP.

use serde_json::{Value, json};
use understudy_client_core::Effect;

use crate::rig::Rig;

const RULES: &str = "/home/antigravity-cli/settings.json";

fn init(rig: &mut Rig, conversation: &str) {
    rig.line(json!({"event": "init", "conversation_id": conversation, "init": {"cwd": "/p"}}));
}

fn in_turn(mut settings: Value) -> Rig {
    settings["provider"] = "antigravity:print".into();
    let mut rig = Rig::new(settings);
    init(&mut rig, "c1");
    rig.act(json!({"act": "prompt", "text": "Go"}));
    rig
}

fn step(rig: &mut Rig, index: u64, mut step: Value) {
    step["step_index"] = index.into();
    rig.line(json!({"event": "step_update", "step_update": step}));
}

fn command(state: &str, error: Value) -> Value {
    let info = json!({"parameters": {"CommandLine": "make"}, "error": error});
    json!({"step_type": "tool", "state": state, "tool_name": "run_command", "tool_info": info})
}

fn result(rig: &mut Rig, result: Value) -> Value {
    rig.line(json!({"event": "result", "result": result}));
    rig.last("turn_ended")
}

#[test]
fn a_turn_shows_its_text_once_and_counts_its_own_steps() {
    let mut rig = in_turn(json!({}));
    assert_eq!(rig.sent, [json!({"event": "user", "message": {"content": "Go"}})]);
    let flags = "--input-format stream-json --output-format stream-json --mode accept-edits -p=";
    assert_eq!(rig.launches()[0].args.join(" "), flags);
    step(
        &mut rig,
        1,
        json!({"step_type": "agent_response", "state": "ACTIVE", "text_delta": "On it."}),
    );
    let usage = json!({"output_tokens": 40, "thinking_tokens": 30});
    step(
        &mut rig,
        1,
        json!({"step_type": "agent_response", "state": "DONE", "text_delta": "\n", "usage": usage}),
    );
    let end = result(
        &mut rig,
        json!({"status": "SUCCESS", "response": "On it.\n", "usage": {"output_tokens": 900}}),
    );
    assert_eq!(
        (&end["reply"], &end["usage"]),
        (&json!("On it.\n"), &json!({"output_tokens": 40, "thought_tokens": 30}))
    );
}

#[test]
fn cancel_replaces_the_process_and_a_lost_conversation_starts_afresh() {
    let mut rig = in_turn(json!({}));
    rig.act(json!({"act": "cancel"}));
    assert_eq!(
        (rig.effects.last(), &rig.last("turn_ended")["status"]),
        (Some(&Effect::Terminate), &json!("cancelled"))
    );
    rig.act(json!({"act": "prompt", "text": "Again"}));
    step(&mut rig, 1, json!({"step_type": "agent_response", "text_delta": "stale"}));
    rig.exit(143);
    assert!(rig.launches()[1].args.join(" ").ends_with("--conversation c1 -p="));
    rig.exit(1);
    assert!(!rig.launches()[0].args.contains(&"--conversation".into()));
    init(&mut rig, "c2");
    assert_eq!(
        result(&mut rig, json!({"status": "SUCCESS", "response": "Fresh"}))["reply"],
        "Fresh"
    );
    assert_eq!((rig.all("warning").len(), rig.all("exited").len()), (1, 0));
}

#[test]
fn a_quota_error_is_a_limit_and_a_timeout_on_stderr_is_incomplete() {
    let mut rig = in_turn(json!({}));
    let error = "Individual quota reached. Resets in 20h4m9s.";
    let end = result(&mut rig, json!({"status": "ERROR", "conversation_id": "", "error": error}));
    assert_eq!((&end["status"], &end["retry_after"]), (&json!("limited"), &json!(72_249)));
    rig.act(json!({"act": "prompt", "text": "Again"}));
    result(
        &mut rig,
        json!({"status": "SUCCESS", "response": "Half", "usage": {"total_tokens": 0}}),
    );
    rig.client.handle_stderr(b"print timeout after 5m\n");
    rig.drain();
    assert_eq!(rig.last("turn_ended")["status"], "incomplete");
}

#[test]
fn a_denied_step_that_ends_done_is_refused() {
    let mut rig = in_turn(json!({}));
    step(&mut rig, 2, command("DONE", Value::Null));
    result(
        &mut rig,
        json!({"status": "SUCCESS", "denied_actions": [{"action": "command", "display_name": "Bash"}]}),
    );
    assert_eq!((&rig.last("tool")["outcome"], rig.all("warning").len()), (&json!("refused"), 1));
}

#[test]
fn with_its_home_known_a_denied_command_is_allowed_for_one_turn() {
    let mut rig = in_turn(json!({"agent_home": "/home"}));
    let allowed =
        |rig: &Rig| rig.files[RULES].parse::<Value>().unwrap()["permissions"]["allow"].clone();
    rig.files.insert(RULES.into(), r#"{"permissions":{"allow":["command(ls)"]}}"#.into());
    let transcript = "/home/antigravity-cli/brain/c1/.system_generated/logs/transcript_full.jsonl";
    step(&mut rig, 2, command("ERROR", json!({"message": "permission check failed"})));
    result(&mut rig, json!({"status": "SUCCESS", "denied_actions": [{"action": "command"}]}));
    rig.files.insert(transcript.into(), r#"{"step_index":2,"thinking":"Build it."}"#.into());
    rig.wait();
    assert_eq!(rig.last("text")["role"], "thought");
    rig.act(json!({"act": "choose", "id": 1, "option": "allow_once"}));
    assert_eq!(allowed(&rig), json!(["command(ls)", "command(make)"]));
    rig.exit(143);
    init(&mut rig, "c1");
    assert_eq!(rig.sent.len(), 2);
    assert_eq!(result(&mut rig, json!({"status": "SUCCESS", "response": "Built"}))["turn"], 1);
    assert_eq!(allowed(&rig), json!(["command(ls)"]));
}

#[test]
fn a_question_is_asked_after_the_result() {
    let mut rig = in_turn(json!({}));
    let questions = json!([{"question": "Port?", "options": ["80", "81"]}]);
    let info = json!({"parameters": {"questions": questions}});
    step(
        &mut rig,
        1,
        json!({"step_type": "tool", "state": "DONE", "tool_name": "ask_question", "tool_info": info}),
    );
    assert_eq!(result(&mut rig, json!({"status": "SUCCESS"})), Value::Null);
    rig.act(json!({"act": "answer", "id": 1, "answer": "81"}));
    assert_eq!(rig.sent[1]["message"]["content"], "Port? 81");
}

#[test]
fn it_is_not_launched_behind_a_fence() {
    let rig = Rig::new(json!({"provider": "antigravity:print", "forbidden": ["/p/vault"]}));
    assert!(rig.effects.is_empty() && rig.last("done")["error"].is_object());
}
