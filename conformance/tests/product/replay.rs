//! Transcripts as scenarios.

use acp_understudy::judge::{self, Standard};
use acp_understudy::{Case, Suite};
use serde_json::{Value, json};
use understudy_scenarios::Profile;

use crate::support::{
    Sandbox, UNDERSTUDY, chunk, json_lines, opening, prompt, repository, stop, transcript, update,
};

/// Replays the conversation that follows the usual opening, and returns the case's report.
fn replay(entries: &[(&str, Value)]) -> Value {
    let sandbox = Sandbox::new();
    sandbox.write("bug.jsonl", transcript(&[&opening()[..], entries].concat()));
    let ran = sandbox.run(&["test", "--scenarios", "bug.jsonl", "--report", "out"]);
    assert!(!ran.stdout.contains("FAILED"), "{}{}", ran.stdout, ran.stderr);
    sandbox.json("out/report.json")["cases"][0].take()
}

fn asks(id: Value, method: &str, mut params: Value) -> (&'static str, Value) {
    params["sessionId"] = "S".into();
    ("agent", json!({"id": id, "method": method, "params": params}))
}

#[test]
fn the_mock_says_what_the_real_agents_said() {
    let sandbox = Sandbox::new();
    let recordings = repository().join("recordings");
    let ran =
        sandbox.run(&["test", "--scenarios", recordings.to_str().unwrap(), "--report", "out"]);
    assert_eq!(ran.code, Some(0), "{}{}", ran.stdout, ran.stderr);
    let report = sandbox.json("out/report.json");
    let passed: Vec<_> = report["cases"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|case| case["outcome"] == "passed")
        .collect();
    assert!(passed.len() >= 30, "{}", report["total"]);

    let agents_messages = |text: &str| {
        let header = json_lines(text).remove(0);
        let cwd = header["cwd"].as_str().unwrap();
        let elsewhere = cwd.replace("/workspace", "/elsewhere");
        let entries = json_lines(&text.replace(cwd, "/workspace").replace(&elsewhere, ""));
        let mut messages: Vec<Value> = entries
            .into_iter()
            .filter(|e| e["from"] == "agent")
            .map(|mut e| e["msg"].take())
            .collect();
        // The client's ids are its own, and a login loses its arguments.
        messages
            .retain(|message| message.is_object() && message["result"]["authMethods"].is_null());
        messages
            .iter_mut()
            .filter(|message| message["method"].is_null())
            .for_each(|answer| answer["id"] = Value::Null);
        messages
    };
    for case in passed {
        let recorded = std::fs::read_to_string(case["file"].as_str().unwrap()).unwrap();
        let played = sandbox.read(&format!("out/{}", case["transcript"].as_str().unwrap()));
        assert_eq!(agents_messages(&played), agents_messages(&recorded), "{}", case["id"]);
    }
}

#[test]
fn an_agent_with_other_habits_replays_too() {
    let terminal = json!({"terminalId": "t"});
    let options = json!([{"optionId": "ok", "name": "Go", "kind": "allow_always"}]);
    let spawned = json!({"sessionUpdate": "subagent_spawned", "subagentSessionId": "kid", "_meta": {"cursor": {"toolCallId": "c"}}});
    let glued = json!({"jsonrpc": "2.0", "method": "session/update", "params": chunk("S", "glued").1["params"]});
    let case = replay(&[
        ("agent", json!("[info] ready")),
        ("agent", json!(format!("\x1b]0;title\x07{glued}"))),
        update(
            "S",
            json!({"sessionUpdate": "tool_call", "toolCallId": "c", "title": "Task", "kind": "odd"}),
        ),
        update("S", spawned),
        chunk("kid", "from a subagent"),
        chunk("stranger", "not ours"),
        asks(
            json!("a"),
            "session/request_permission",
            json!({"toolCall": {"toolCallId": "c"}, "options": options}),
        ),
        (
            "client",
            json!({"id": "a", "result": {"outcome": {"outcome": "selected", "optionId": "ok"}}}),
        ),
        asks(json!(12), "terminal/create", json!({"command": "serve"})),
        ("client", json!({"id": 12, "result": terminal})),
        asks(json!(13), "terminal/wait_for_exit", terminal.clone()),
        asks(json!(14), "terminal/kill", terminal),
        ("client", json!({"id": 13, "result": {"signal": "SIGTERM"}})),
        ("client", json!({"id": 14, "result": {}})),
        ("client", json!({"method": "session/cancel", "params": {"sessionId": "S"}})),
        ("client", prompt(15)),
        stop(12, "cancelled"),
        chunk("S", "second turn"),
        stop(15, "made_up"),
        ("client", prompt(16)),
        ("stderr", json!("panic")),
        ("agent", json!(-9)),
    ]);
    assert_eq!((&case["outcome"], &case["provider"]), (&json!("passed"), &json!("generic")));
}

#[test]
fn a_wrong_answer_is_replayed_and_a_wrong_request_is_skipped() {
    let unanswered = replay(&[asks(json!(0), "_x/y", json!({})), stop(12, "end_turn")]);
    assert_eq!(unanswered["outcome"], "passed");
    let impatient = replay(&[("client", prompt(13)), stop(12, "end_turn")]);
    assert_eq!(impatient["outcome"], "skipped");
    assert!(impatient["reason"].as_str().unwrap().contains("PROMPT-3 at line 7"), "{impatient}");
}

#[test]
fn a_client_that_misses_part_of_a_replay_fails() {
    let call = json!({"sessionUpdate": "tool_call", "toolCallId": "c", "title": "Look"});
    let recorded = [
        chunk("S", "Hello"),
        update("S", call),
        stop(12, "max_tokens"),
        ("client", prompt(13)),
        ("agent", json!(3)),
    ];
    let sandbox = Sandbox::new();
    sandbox.write("bug.jsonl", transcript(&[&opening()[..], &recorded].concat()));
    let case = Case::at(&sandbox.path("bug.jsonl")).unwrap().remove(0);
    let mut evidence = Suite::new(UNDERSTUDY).play(&case).unwrap();
    let events = String::from_utf8(evidence.events.take().unwrap()).unwrap();
    let faults = [
        ("", "", None),
        ("Hello", "Hell", Some("PROMPT-6")),
        ("Look", "Tool", Some("TOOL-1")),
        ("max_tokens", "end_turn", Some("PROMPT-4")),
        (r#""exited""#, r#""ignored""#, Some("WIRE-12")),
    ];
    for (right, wrong, rule) in faults {
        evidence.events = Some(events.replace(right, wrong).into());
        let result = judge::judge(
            &case,
            &Profile::named("generic").unwrap(),
            &evidence,
            Standard::Reference,
        );
        assert_eq!(
            result.failures.iter().map(|failure| &*failure.rule).collect::<Vec<_>>(),
            Vec::from_iter(rule)
        );
    }
}
