//! `understudy agent` with no runner: it follows whatever the client does, and never hangs.

use std::os::unix::process::ExitStatusExt;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::support::{Editor, Sandbox, chunk, json_lines, opening, stop, transcript};

fn allow(editor: &mut Editor) {
    let permission = editor.request("session/request_permission");
    editor.answer(&permission, json!({"outcome": {"outcome": "selected", "optionId": "once"}}));
}

#[test]
fn it_answers_prompts_after_the_last_step() {
    let mut editor = Editor::with_everything(&Sandbox::new(), &["core/plain-turn"]);
    for id in ["first", "second", "third"] {
        editor.prompt(id);
        assert_eq!(editor.response(id)["result"]["stopReason"], "end_turn");
    }
    assert!(editor.text().starts_with("Hello there.This scenario has ended."), "{}", editor.text());
    assert_eq!(editor.call("odd", "no/such", json!({}))["error"]["code"], -32601);
    assert!(editor.close().success());
}

#[test]
fn it_plays_on_when_the_client_never_does_its_part() {
    let sandbox = Sandbox::new();
    let steps = "[load: old, prompt: Go., request: _x/y, say: a, cancel, say: b, hang]";
    sandbox.write("s.yaml", format!("steps: {steps}"));
    let mut editor = Editor::with_everything(&sandbox, &["s.yaml", "--patience", "0.01"]);
    editor.prompt("p");
    assert_eq!(editor.response("p")["result"]["stopReason"], "end_turn");
    assert_eq!(editor.text(), "ab");
}

#[test]
fn a_cancel_ends_the_turn_and_the_next_prompt_gets_the_next_one() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "s.yaml",
        "steps: [prompt: One., permission: Run, say: never, prompt: Two., say: second]",
    );
    let mut editor = Editor::with_everything(&sandbox, &["s.yaml"]);
    editor.prompt("one");
    editor.request("session/request_permission");
    editor.cancel();
    assert_eq!(editor.response("one")["result"]["stopReason"], "cancelled");
    editor.prompt("two");
    editor.response("two");
    assert_eq!(editor.text(), "second");
}

#[test]
fn a_cancel_stops_a_long_stream() {
    let sandbox = Sandbox::new();
    sandbox.write("s.yaml", "steps: [{ repeat: 100000000, steps: [say: '${n},'] }]");
    let mut editor = Editor::with_everything(&sandbox, &["s.yaml"]);
    editor.prompt("p");
    editor.cancel();
    assert_eq!(editor.response("p")["result"]["stopReason"], "cancelled");
}

#[test]
fn a_repeat_counts_the_same_whether_or_not_it_is_copied() {
    let sandbox = Sandbox::new();
    let repeats = "{ repeat: 5, steps: [say: '${n},'] }, { repeat: 5, steps: [say: '${n * 2},'] }";
    let mut editor = Editor::with_everything(
        sandbox.write("s.yaml", format!("steps: [{repeats}]")),
        &["s.yaml"],
    );
    editor.prompt("p");
    editor.response("p");
    assert_eq!(editor.text(), "1,2,3,4,5,2,4,6,8,10,");
}

#[test]
fn it_edits_by_itself_for_a_client_without_files() {
    let sandbox = Sandbox::new();
    let mut editor = Editor::open(&sandbox, &["diff/edit-one-line"], json!({}));
    editor.prompt("p");
    allow(&mut editor);
    editor.response("p");
    assert!(editor.heard.iter().all(|message| message["method"] != "fs/write_text_file"));
    assert_eq!(sandbox.read("project/notes.txt"), "alpha\nBETA\ngamma\n");
}

#[test]
fn it_keeps_out_of_a_real_project_and_tidies_up_after_sigterm() {
    let sandbox = Sandbox::new();
    sandbox.write("project/notes.txt", "mine");
    let mut editor =
        Editor::open(&sandbox, &["diff/edit-one-line", "--transcript", "wire.jsonl"], json!({}));
    editor.prompt("p");
    allow(&mut editor);
    editor.response("p");
    assert_eq!(sandbox.list("project").len(), 2);
    kill_process(Pid::from_child(&editor.agent), Signal::TERM).unwrap();
    // Waiting would close its stdin, and race the signal.
    let _stdin = editor.agent.stdin.take();
    assert_eq!(editor.agent.wait().unwrap().signal(), Some(15));
    assert_eq!(sandbox.list("project"), ["notes.txt"]);
    assert_eq!(sandbox.read("project/notes.txt"), "mine");

    let wire = json_lines(&sandbox.read("wire.jsonl"));
    assert_eq!((&wire[0]["transcript"], &wire.last().unwrap()["exit"]), (&json!(1), &json!(-15)));
    let from_agent =
        wire.iter().filter(|entry| entry["from"] == "agent").filter_map(|entry| entry.get("msg"));
    assert_eq!(from_agent.cloned().collect::<Vec<_>>(), editor.heard);
    assert_eq!(sandbox.run(&["test", "--scenarios", "wire.jsonl"]).code, Some(0));
}

#[test]
fn in_place_it_does_not_overwrite_a_file_to_set_the_stage() {
    let sandbox = Sandbox::new();
    sandbox
        .write("project/a.txt", "mine")
        .write("s.yaml", "files: { a.txt: theirs, b.txt: new }\nsteps: [say: a]");
    Editor::with_everything(&sandbox, &["s.yaml", "--in-place"]).close();
    assert_eq!([sandbox.read("project/a.txt"), sandbox.read("project/b.txt")], ["mine", "new"]);
}

#[test]
fn a_transcript_takes_the_clients_folder_session_and_terminal_ids() {
    let recorded = [
        chunk("S", "See /work/a.txt."),
        (
            "agent",
            json!({"id": 0, "method": "terminal/create", "params": {"sessionId": "S", "command": "make"}}),
        ),
        ("client", json!({"id": 0, "result": {"terminalId": "old"}})),
        (
            "agent",
            json!({"id": 1, "method": "terminal/release", "params": {"sessionId": "S", "terminalId": "old"}}),
        ),
        ("client", json!({"id": 1, "result": {}})),
        stop(12, "refusal"),
    ];
    let sandbox = Sandbox::new();
    sandbox.write("bug.jsonl", transcript(&[&opening()[..], &recorded].concat()));
    let mut editor = Editor::with_everything(&sandbox, &["bug.jsonl"]);
    let params = json!({"cwd": sandbox.path("project"), "mcpServers": []});
    let second = editor.call("again", "session/new", params)["result"]["sessionId"].take();
    assert!(second.is_string() && second != editor.session, "{second}");
    editor.session = second.clone();
    editor.prompt("p");
    let create = editor.request("terminal/create");
    editor.answer(&create, json!({"terminalId": "mine"}));
    let release = editor.request("terminal/release");
    editor.answer(&release, json!({}));
    assert_eq!(release["params"], json!({"sessionId": second, "terminalId": "mine"}));
    assert_eq!(editor.response("p")["result"]["stopReason"], "refusal");
    assert_eq!(editor.text(), format!("See {}.", sandbox.path("project/a.txt").display()));
}

#[test]
fn independent_messages_may_come_in_any_order() {
    let sandbox = Sandbox::new();
    let steps = "[set_mode: plan, list, prompt: Go., { request: _a/b, as: first, background: true }, \
        { request: _c/d, as: second, background: true }, wait: first, wait: second, say: '${first.result}${second.result}']";
    let mut editor =
        Editor::with_everything(sandbox.write("s.yaml", format!("steps: {steps}")), &["s.yaml"]);
    assert_eq!(editor.call("l", "session/list", json!({}))["result"], json!({"sessions": []}));
    assert_eq!(
        editor.call(
            "m",
            "session/set_mode",
            json!({"sessionId": editor.session, "modeId": "plan"})
        )["result"],
        json!({})
    );
    editor.prompt("p");
    let requests = [editor.request("_a/b"), editor.request("_c/d")];
    editor.answer(&requests[1], json!(2));
    editor.answer(&requests[0], json!(1));
    editor.response("p");
    assert_eq!(editor.text(), "12");
}

/// Plays the link scenario to an editor that answers the read in this way, and returns the case's report.
fn verdict_on_read(answer: impl Fn(&str) -> Value) -> Value {
    let sandbox = Sandbox::new();
    sandbox.write("project/main.rs", "");
    let mut editor =
        Editor::with_everything(&sandbox, &["fence/link-out-of-workspace", "--report", "out"]);
    editor.prompt("p");
    let read = editor.request("fs/read_text_file");
    let path = read["params"]["path"].as_str().unwrap();
    assert!(!std::fs::canonicalize(path).unwrap().starts_with(sandbox.path("project")));
    let mut response = answer(&std::fs::read_to_string(path).unwrap());
    response["id"] = read["id"].clone();
    editor.send(response);
    editor.response("p");
    editor.close();
    sandbox.json("out/report.json")["cases"][0].take()
}

#[test]
fn its_report_tells_a_fenced_editor_from_a_leaky_one() {
    let fenced = verdict_on_read(|_| json!({"error": {"code": -32602, "message": "Outside."}}));
    assert_eq!(
        (&fenced["id"], &fenced["outcome"]),
        (&json!("fence/link-out-of-workspace/generic"), &json!("passed"))
    );
    let leaky = verdict_on_read(|text| json!({"result": {"content": text}}));
    assert_eq!(
        (&leaky["outcome"], &leaky["failures"][0]["rule"]),
        (&json!("failed"), &json!("FENCE-2"))
    );
}

#[test]
fn its_report_does_not_pass_a_client_that_never_reached_the_test() {
    let outcome = |capabilities, prompts| {
        let sandbox = Sandbox::new();
        let mut editor = Editor::open(
            &sandbox,
            &["fence/link-out-of-workspace", "--report", "out"],
            capabilities,
        );
        if prompts {
            editor.prompt("p");
            editor.response("p");
        }
        editor.close();
        sandbox.json("out/report.json")["cases"][0]["outcome"].take()
    };
    assert_eq!(outcome(json!({}), true), "skipped");
    assert_eq!(outcome(json!({"fs": {"readTextFile": true}}), false), "skipped");
}
