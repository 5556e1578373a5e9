//! `understudy shrink`, on a client with known faults.

use serde_json::{Value, json};
use understudy_scenarios::from_yaml;

use crate::support::{Ran, Sandbox, chunk, opening, prompt, stop, transcript, update};

pub const FRAGILE_CLIENT: &str =
    concat!("sh '", env!("CARGO_MANIFEST_DIR"), "/tests/product/fragile-client.sh' {agent}");

/// Shrinks a file, and returns the result if that fails on the fragile client and passes on ours.
fn shrunk(name: &str, text: &str, timeout: &str) -> (Value, Ran) {
    let sandbox = Sandbox::new();
    sandbox.write(name, text);
    let client = ["--client", FRAGILE_CLIENT, "--timeout", timeout];
    let ran = sandbox.run(&[&["shrink", name, "-o", "small.yaml"], &client[..]].concat());
    assert_eq!(ran.code, Some(0), "{}", ran.stderr);
    let small = sandbox.read("small.yaml");
    let test = ["test", "--scenarios", "small.yaml"];
    assert_eq!(sandbox.run(&[&test[..], &client].concat()).code, Some(1), "{small}");
    assert_eq!(sandbox.run(&test).code, Some(0), "{small}");
    (from_yaml("small.yaml", &small).unwrap(), ran)
}

fn work(rounds: std::ops::Range<u32>) -> Vec<(&'static str, Value)> {
    let round = |n| {
        let id = format!("call-{n}");
        [
            chunk("S", &format!("Step {n} of the work.")),
            update("S", json!({"sessionUpdate": "tool_call", "toolCallId": id, "title": "Look"})),
            update(
                "S",
                json!({"sessionUpdate": "tool_call_update", "toolCallId": id, "status": "completed"}),
            ),
        ]
    };
    rounds.flat_map(round).collect()
}

#[test]
fn of_500_messages_the_deadly_line_remains() {
    let deadly = vec![("agent", json!("42"))];
    let log =
        [opening(), work(0..110), deadly, work(110..170), vec![stop(12, "end_turn")]].concat();
    assert!(log.len() > 500);
    let (small, ran) = shrunk("long.jsonl", &transcript(&log), "60");
    // A lone `tool_call_update` kills the client too, under the same rule.
    assert_eq!(small["steps"], json!([{"raw": "42\n"}]), "{}", ran.stderr);
    assert_eq!(small.get("session"), None);
    assert!(ran.stderr.contains("to 1 step "), "{}", ran.stderr);
}

#[test]
fn a_command_line_client_gets_the_turns_of_a_longer_log_as_one() {
    let second = vec![
        stop(12, "end_turn"),
        ("client", prompt(13)),
        ("agent", json!("42")),
        stop(13, "end_turn"),
    ];
    let (small, _) =
        shrunk("two.jsonl", &transcript(&[opening(), work(0..3), second].concat()), "60");
    assert_eq!(small["steps"], json!([{"raw": "42\n"}]));
}

#[test]
fn an_imported_reply_follows_the_text_that_is_left() {
    let texts = ["Some words ", "before it, and then one that is lost on the way, ", "and more."];
    let log = [
        opening(),
        work(0..2),
        texts.map(|text| chunk("S", text)).into(),
        vec![stop(12, "end_turn")],
    ];
    let (small, _) = shrunk("lossy.jsonl", &transcript(&log.concat()), "60");
    assert_eq!(small["steps"], json!([{"say": "lost"}]));
    assert_eq!(small["shown"]["reply"], "lost");
}

#[test]
fn a_written_expectation_stays_true() {
    let scenario = "
files: { a.txt: one, b.txt: two }
steps:
  - think: Hm.
  - repeat: 9
    steps: [think: More.]
  - say: This sentence gets lost in the client.
shown: { reply: This sentence gets lost in the client., stop: end_turn }
";
    let (small, _) = shrunk("lossy.yaml", scenario, "60");
    assert_eq!(small, json!({"steps": [{"say": "lost"}], "shown": {"reply": "lost"}}));
}

#[test]
fn a_hang_shrinks_to_the_request_that_is_never_answered() {
    let scenario = "steps: [say: One., permission: Go, request: _no/such, say: Two., say: Three.]";
    let (small, _) = shrunk("hang.yaml", scenario, "5");
    assert_eq!(small["steps"], json!([{"request": "_no/such"}]));
}

#[test]
fn without_a_client_the_failure_on_ours_keeps_its_difference() {
    let sandbox = Sandbox::new();
    let scenario = "
files: { a.txt: one, b.txt: two }
steps:
  - say: Hello.
  - request: fs/read_text_file
    params: { path: '${workspace}/b.txt' }
    expect: { result: { content: three } }
";
    let ran = sandbox.write("wrong.yaml", scenario).run(&["shrink", "wrong.yaml"]);
    let small: Value = from_yaml("stdout", &ran.stdout).unwrap();
    assert_eq!(small["files"], json!({"b.txt": "two"}), "{}", ran.stderr);
    assert_eq!(small["steps"].as_array().unwrap().len(), 1);
}

#[test]
fn it_says_why_there_is_nothing_to_shrink() {
    let sandbox = Sandbox::new();
    sandbox
        .write("fine.yaml", "steps: [say: Hello.]")
        .write("cancel.yaml", "steps: [say: Hello., cancel]");
    sandbox.write("deadly.yaml", "steps: [raw: \"42\\n\", permission: Go]");
    let cases: [(&[&str], &str); 5] = [
        (&["fine.yaml"], "passes on the reference client"),
        (&["core/plain-turn/generic"], "passes on the reference client"),
        (&["cancel.yaml", "--client", FRAGILE_CLIENT], "is skipped"),
        (&["deadly.yaml", "--client", FRAGILE_CLIENT, "--rule", "FS-8"], "does not break FS-8"),
        (&["missing.yaml"], "missing.yaml: cannot read it"),
    ];
    for (arguments, cause) in cases {
        let ran = sandbox.run(&[&["shrink", "-o", "small.yaml"], arguments].concat());
        assert!(ran.code == Some(2) && ran.stderr.contains(cause), "{}", ran.stderr);
        assert_eq!(sandbox.list("").len(), 3);
    }
}
