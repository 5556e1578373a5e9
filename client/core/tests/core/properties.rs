//! What holds for any conversation, however odd. The seed is fixed, so a failure repeats.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use understudy_client_core::{Act, Completion, Effect, Exit};

use crate::rig::Rig;

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn settings() -> impl Strategy<Value = Value> {
    let providers =
        vec!["generic", "cursor", "gemini", "vibe", "qwen", "antigravity", "antigravity:print"];
    let policies = vec![json!(null), json!("accept-edits"), json!("plan"), json!("bypass")];
    (select(providers), select(policies), any::<bool>()).prop_map(|(provider, policy, extras)| {
        let mut settings = json!({"provider": provider, "policy": policy, "question_tag": "q"});
        if extras && provider == "antigravity:print" {
            settings["agent_home"] = "/home".into();
        } else if extras {
            (settings["forbidden"], settings["auth_method"]) = (json!(["vault"]), json!("key"));
        }
        settings
    })
}

fn agent_lines() -> Vec<Value> {
    let call = |method: &str, mut params: Value| {
        params["sessionId"] = "s".into();
        json!({"jsonrpc": "2.0", "id": "fresh", "method": method, "params": params})
    };
    let update = |update: Value| json!({"jsonrpc": "2.0", "method": "session/update", "params": {"sessionId": "s", "update": update}});
    let chunk = |kind: &str, text: &str| {
        update(
            json!({"sessionUpdate": kind, "content": {"type": "text", "text": text}, "_meta": {"usage": {"inputTokens": 1}}}),
        )
    };
    let diff = json!({"type": "diff", "path": "a", "oldText": "", "newText": "é\n"});
    let input = json!({"path": "a", "content": "x", "command": "git add ."});
    let options = json!([{"optionId": "yes", "kind": "allow_once"}, {"optionId": "no", "kind": "reject_once"}]);
    let questions = json!([{"question": "Q", "id": "q", "prompt": "Q", "options": ["yes"]}]);
    let info = json!({"parameters": {"CommandLine": "make", "questions": questions}, "error": {"message": "permission check failed"}});
    let step = |name: &str| json!({"event": "step_update", "step_update": {"step_index": 1, "step_type": "tool", "state": "ERROR", "tool_name": name, "tool_info": info}});
    vec![
        chunk("agent_message_chunk", "5 € <q>[{\"question\":"),
        chunk("agent_message_chunk", "\"Q\"}]</q>"),
        chunk("user_message_chunk", "Go"),
        update(
            json!({"sessionUpdate": "tool_call", "toolCallId": "t", "kind": "edit", "rawInput": input, "_meta": {"toolName": "x"}}),
        ),
        update(
            json!({"sessionUpdate": "tool_call_update", "toolCallId": "t", "status": "completed", "content": [diff], "name": "n"}),
        ),
        update(
            json!({"sessionUpdate": "usage_update", "used": 1, "cost": {"amount": 1}, "_meta": {"promptTokens": 1}}),
        ),
        update(
            json!({"sessionUpdate": "config_option_update", "configOptions": [{"id": "mode", "currentValue": "a", "options": [{"value": "plan"}]}]}),
        ),
        call(
            "session/request_permission",
            json!({"toolCall": {"toolCallId": "t"}, "options": options}),
        ),
        call(
            "session/request_permission",
            json!({"toolCall": {"toolCallId": "u", "rawInput": {"questions": questions}}, "options": options}),
        ),
        call("cursor/ask_question", json!({"questions": questions})),
        call("cursor/create_plan", json!({"plan": "P", "todos": [{"id": "a"}]})),
        call(
            "elicitation/create",
            json!({"requestedSchema": {"properties": {"a": {"type": "string", "pattern": "y"}}}}),
        ),
        call("fs/read_text_file", json!({"path": "/p/a", "line": 2})),
        call("fs/write_text_file", json!({"path": "/p/a", "content": "x"})),
        call("terminal/create", json!({"command": "make", "args": ["a"]})),
        call("terminal/output", json!({"terminalId": "terminal-1"})),
        json!({"event": "init", "conversation_id": "s"}),
        step("run_command"),
        step("ask_question"),
        json!({"event": "result", "result": {"status": "SUCCESS", "response": "R", "denied_actions": [{"action": "command"}]}}),
    ]
}

fn acts() -> Vec<Value> {
    let mut acts = vec![
        json!({"act": "prompt", "blocks": [{"type": "text", "text": "Go"}]}),
        json!({"act": "choose", "id": "latest", "option": "yes"}),
        json!({"act": "choose", "id": "latest", "option": "no", "reason": "No"}),
        json!({"act": "choose", "id": "latest", "option": "allow_once"}),
        json!({"act": "answer", "id": "latest", "answer": ["yes"]}),
        json!({"act": "decline", "id": "latest"}),
        json!({"act": "request", "method": "session/fork", "params": {}}),
        json!({"act": "authenticate", "method": "tty"}),
        json!({"act": "complete", "text": "@a"}),
        json!({"act": "start", "agent": ["agent"], "cwd": "/p"}),
    ];
    acts.extend(
        ["cancel", "new_session", "list", "close", "load", "select"]
            .map(|act| json!({"act": act, "session": "s"})),
    );
    acts.extend(
        ["yes", "/mode plan", "/auth key", "/pending"]
            .map(|text| json!({"act": "input", "text": text})),
    );
    acts
}

/// One of the templates, half of the time with one of its values replaced by something wrong.
fn damaged(templates: Vec<Value>) -> impl Strategy<Value = Value> {
    fn pointers(value: &Value, at: String, all: &mut Vec<String>) {
        match value {
            Value::Object(fields) => {
                fields.iter().for_each(|(key, it)| pointers(it, format!("{at}/{key}"), all))
            }
            Value::Array(items) => {
                items.iter().enumerate().for_each(|(n, it)| pointers(it, format!("{at}/{n}"), all))
            }
            _ => {}
        }
        all.push(at);
    }
    let wrong =
        json!([null, true, -1, 1e300, u64::MAX, "", "é<\n", "../..", [], [null], {}, {"a": []}]);
    let damage = proptest::option::of((any::<Index>(), select(wrong.as_array().unwrap().clone())));
    (select(templates), damage).prop_map(|(mut value, damage)| {
        if let Some((index, wrong)) = damage {
            let mut all = Vec::new();
            pointers(&value, String::new(), &mut all);
            *value.pointer_mut(index.get::<String>(&all)).unwrap() = wrong;
        }
        value
    })
}

fn answers() -> Vec<Value> {
    let modes = json!({"currentModeId": "a", "availableModes": [{"id": "plan"}]});
    let result =
        json!({"protocolVersion": 1, "sessionId": "s", "stopReason": "end_turn", "modes": modes});
    vec![
        json!({"result": result}),
        json!({"result": result}),
        json!({"error": {"code": -32000, "message": "429"}}),
    ]
}

#[derive(Clone, Debug)]
enum Step {
    Act(Value),
    Line(Value),
    /// To one of the client's last few requests.
    Answer(usize, Value),
    Bytes(Vec<u8>),
    Wait,
    Exit,
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        12 => damaged(acts()).prop_map(Step::Act),
        20 => damaged(agent_lines()).prop_map(Step::Line),
        8 => (0..2usize, damaged(answers())).prop_map(|(back, answer)| Step::Answer(back, answer)),
        1 => any::<Vec<u8>>().prop_map(Step::Bytes),
        2 => Just(Step::Wait),
        1 => Just(Step::Exit),
    ]
}

fn begin(settings: Value) -> Rig {
    if settings["provider"] != "antigravity:print" {
        return Rig::in_turn(settings);
    }
    let mut rig = Rig::new(settings);
    rig.line(json!({"event": "init", "conversation_id": "s"}));
    rig.act(json!({"act": "prompt", "text": "Go"}));
    rig
}

fn end_logins(rig: &mut Rig) {
    while let Some(at) = rig.effects.iter().position(|it| matches!(it, Effect::Login { .. })) {
        if let Effect::Login { id, .. } = rig.effects.remove(at) {
            let success = Completion::Exited(Exit { code: Some(0), signal: None });
            rig.client.handle_completion(id, success, rig.now);
            rig.drain();
        }
    }
}

fn ids(rig: &Rig, events: &[&str], key: &str) -> Vec<u64> {
    let mut ids: Vec<_> =
        events.iter().flat_map(|it| rig.all(it)).filter_map(|it| it[key].as_u64()).collect();
    ids.sort_unstable();
    ids
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn nothing_panics_and_all_that_begins_ends_once(settings in settings(), steps in prop::collection::vec(step(), 0..50)) {
        let mut rig = begin(settings);
        // `start` and the first prompt.
        let mut acts = 2;
        for (number, step) in steps.into_iter().enumerate() {
            match step {
                Step::Act(mut act) => {
                    if act["id"] == "latest" {
                        act["id"] = ids(&rig, &["permission", "question"], "id").pop().into();
                    }
                    if let Ok(act) = serde_json::from_value::<Act>(act) {
                        acts += 1;
                        rig.client.handle_act(act, rig.now);
                    }
                }
                Step::Line(mut line) => {
                    line.get_mut("id").into_iter().for_each(|id| *id = number.to_string().into());
                    rig.line(line);
                }
                Step::Answer(back, mut answer) => {
                    let requests = rig.sent.iter().filter(|it| it["method"].is_string() && it["id"].is_u64());
                    if let (Some(request), true) = (requests.rev().nth(back), answer.is_object()) {
                        answer["id"] = request["id"].clone();
                        rig.line(answer);
                    }
                }
                Step::Bytes(bytes) => {
                    rig.client.handle_bytes(&bytes, rig.now);
                    rig.client.handle_stderr(&bytes);
                }
                Step::Wait if rig.client.poll_timeout().is_some() => rig.wait(),
                Step::Wait => {}
                Step::Exit => rig.exit(1),
            }
            rig.drain();
            end_logins(&mut rig);
        }
        rig.client.finish(rig.now);
        for _ in 0..100 {
            rig.drain();
            end_logins(&mut rig);
            if rig.client.is_finished() {
                break;
            }
            rig.exit(1);
            if rig.client.poll_timeout().is_some() {
                rig.wait();
            }
        }
        prop_assert!(rig.client.is_finished());
        prop_assert_eq!(rig.all("done").len(), acts);
        prop_assert_eq!(ids(&rig, &["turn_started"], "turn"), ids(&rig, &["turn_ended"], "turn"));
        let asked: BTreeSet<_> = ids(&rig, &["permission", "question"], "id").into_iter().collect();
        prop_assert_eq!(Vec::from_iter(asked), ids(&rig, &["resolved"], "id"));
        let answered: Vec<_> = rig.sent.iter().filter_map(|message| message["id"].as_str()).collect();
        prop_assert_eq!(answered.len(), BTreeSet::from_iter(&answered).len());
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn any_split_of_the_bytes_gives_the_same_events(
        settings in settings(),
        lines in prop::collection::vec((damaged(agent_lines()), select(vec!["\n", "\r\n", "\n\nlog\n"])), 1..20),
        size in 1..200usize,
    ) {
        let mut bytes: String = lines.iter().map(|(line, end)| format!("{line}{end}")).collect();
        bytes.push_str("{\"id\":2,\"result\":{\"stopReason\":\"end_turn\"}}\n");
        let run = |size| {
            let mut rig = begin(settings.clone());
            bytes.as_bytes().chunks(size).for_each(|piece| rig.client.handle_bytes(piece, rig.now));
            rig.drain();
            (rig.events, rig.sent)
        };
        prop_assert_eq!(run(size), run(bytes.len()));
    }
}
