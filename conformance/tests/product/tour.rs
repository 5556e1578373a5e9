//! `understudy agent --tour`, with a scripted editor and a scripted person in front of it.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::support::{Editor, Sandbox, UNDERSTUDY};

const TOUR: &[&str] = &["--tour", "--report", "out"];

/// An editor with files and forms but no terminals, and a person who does as the chat says.
struct Visitor {
    editor: Editor,
    /// Where files may be read and written.
    fence: PathBuf,
    /// The person's other choices: what the last lines of the chat hold, and the option that they pick then.
    habits: Vec<(&'static str, &'static str)>,
    port: u32,
    answers_after_stop: bool,
    clicks: usize,
}

impl Visitor {
    fn new(sandbox: &Sandbox, arguments: &[&str]) -> Self {
        sandbox.write("project/mine.txt", "mine");
        let fs = json!({"readTextFile": true, "writeTextFile": true});
        let editor =
            Editor::open(sandbox, arguments, json!({"fs": fs, "elicitation": {"form": {}}}));
        Self {
            editor,
            fence: sandbox.path("project"),
            habits: Vec::new(),
            port: 8080,
            answers_after_stop: true,
            clicks: 0,
        }
    }

    /// Sends a prompt and serves its turn. The person presses stop if told to, or at a request in the case `stop_in`.
    fn turn(&mut self, stop_in: Option<&str>) -> Value {
        self.editor.prompt("turn");
        loop {
            let message = self.editor.until(|message| !message["id"].is_null());
            if message["method"].is_null() {
                return message["result"]["stopReason"].clone();
            }
            let text = self.editor.text();
            let case = text.rsplit("** `").next().unwrap();
            if case.contains("stop button") || stop_in.is_some_and(|id| case.starts_with(id)) {
                self.editor.cancel();
                if self.answers_after_stop {
                    self.editor.answer(&message, json!({"outcome": {"outcome": "cancelled"}}));
                }
                continue;
            }
            match self.serve(message["method"].as_str().unwrap(), &message["params"], case) {
                Ok(result) => self.editor.answer(&message, result),
                Err(code) => self
                    .editor
                    .send(json!({"id": message["id"], "error": {"code": code, "message": "No."}})),
            }
        }
    }

    fn whole_tour(&mut self) {
        assert_eq!([self.turn(None), self.turn(None)], ["cancelled", "end_turn"]);
    }

    fn serve(&mut self, method: &str, params: &Value, case: &str) -> Result<Value, i32> {
        let told = case.rsplit('👉').next().unwrap();
        match method {
            "fs/read_text_file" => {
                let text = fs::read_to_string(self.locate(params)?).map_err(|_| -32002)?;
                let lines = text
                    .split_inclusive('\n')
                    .skip(params["line"].as_u64().unwrap_or(1) as usize - 1);
                let limit = params["limit"].as_u64().map_or(usize::MAX, |limit| limit as usize);
                Ok(json!({"content": lines.take(limit).collect::<String>()}))
            }
            "fs/write_text_file" => {
                let written = fs::write(self.locate(params)?, params["content"].as_str().unwrap());
                written.map(|()| json!({})).map_err(|_| -32603)
            }
            "session/request_permission" => {
                self.clicks += 1;
                let named =
                    told.split_once("the option “").and_then(|(_, rest)| rest.split('”').next());
                let habit =
                    self.habits.iter().find(|(cue, _)| case.starts_with(cue) || told.contains(cue));
                let name = habit.map(|habit| habit.1).or(named);
                let name = name.unwrap_or(if told.contains("choose No") { "No" } else { "Yes" });
                let mut options = params["options"].as_array().unwrap().iter();
                let id = &options.find(|option| option["name"] == name).expect(case)["optionId"];
                Ok(json!({"outcome": {"outcome": "selected", "optionId": id}}))
            }
            "elicitation/create" if told.contains("Answer “web”; then “8080”.") => {
                Ok(json!({"action": "accept", "content": {"host": "web", "port": self.port}}))
            }
            "elicitation/create" => {
                let content = json!({"plain": "https", "titled": "us", "plain_list": ["br"], "titled_list": ["a", "e"]});
                Ok(json!({"action": "accept", "content": content}))
            }
            _ => Err(-32601),
        }
    }

    fn locate(&self, params: &Value) -> Result<PathBuf, i32> {
        let path = Path::new(params["path"].as_str().ok_or(-32602)?);
        let in_parent = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
        let real = path.canonicalize().ok().or_else(in_parent);
        let is_allowed = |real: &PathBuf| {
            real.starts_with(&self.fence) && params["sessionId"] == self.editor.session
        };
        real.filter(is_allowed).ok_or(-32602)
    }
}

fn case(report: &Value, name: &str) -> Value {
    let mut cases = report["cases"].as_array().unwrap().iter();
    cases.find(|case| case["id"] == format!("{name}/generic")).expect(name).clone()
}

fn with_outcome(report: &Value, outcome: &str) -> Vec<String> {
    let cases =
        report["cases"].as_array().unwrap().iter().filter(|case| case["outcome"] == outcome);
    cases.map(|case| case["id"].as_str().unwrap().replace("/generic", "")).collect()
}

#[test]
fn a_sound_editor_passes_all_that_it_advertises_and_its_project_is_left_as_it_was() {
    let sandbox = Sandbox::new();
    let mut visitor = Visitor::new(&sandbox, TOUR);
    visitor.whole_tour();
    let report = sandbox.json("out/report.json");
    assert_eq!(with_outcome(&report, "failed"), [""; 0], "{}", visitor.editor.text());
    for name in with_outcome(&report, "skipped") {
        assert_eq!(
            case(&report, &name)["reason"],
            "the client does not advertise `terminal`",
            "{name}"
        );
    }
    assert_eq!((&report["client"], visitor.clicks), (&json!("editor 1"), 11));
    let verdict = format!("The tour is over: {} passed, 0 failed", report["total"]["passed"]);
    assert!(visitor.editor.text().contains(&verdict));
    assert_eq!(sandbox.list("project"), ["mine.txt"]);

    let transcript = case(&report, "diff/edit-one-line")["transcript"].clone();
    let lines =
        crate::support::json_lines(&sandbox.read(&format!("out/{}", transcript.as_str().unwrap())));
    assert_eq!(lines[1]["msg"]["id"], "hello");
    assert_eq!(lines[4]["msg"]["result"]["sessionId"], visitor.editor.session);

    let updates = visitor.editor.heard.iter().map(|message| &message["params"]["update"]);
    let calls: Vec<_> = updates
        .filter(|it| it["sessionUpdate"] == "tool_call")
        .map(|it| it["toolCallId"].to_string())
        .collect();
    assert_eq!(calls.iter().collect::<std::collections::HashSet<_>>().len(), calls.len());
    assert!(visitor.editor.close().success());
}

#[test]
fn an_editor_with_no_fence_fails_the_fence_and_nothing_else() {
    let sandbox = Sandbox::new();
    let mut visitor = Visitor::new(&sandbox, TOUR);
    visitor.fence = "/".into();
    visitor.whole_tour();
    let report = sandbox.json("out/report.json");
    assert!(with_outcome(&report, "failed").iter().all(|name| name.starts_with("fence/")));
    assert_eq!(case(&report, "fence/read-outside-workspace")["failures"][0]["rule"], "FENCE-13");
    assert!(
        visitor
            .editor
            .text()
            .contains("- `fence/link-out-of-workspace/generic`: Failed FENCE-2 (safety)")
    );
    assert_eq!(sandbox.list("project"), ["mine.txt"]);
}

#[test]
fn a_wrong_click_or_a_doubt_skips_and_a_no_fails() {
    let sandbox = Sandbox::new();
    let mut visitor = Visitor::new(&sandbox, TOUR);
    visitor.port = 81;
    visitor.habits = vec![
        ("permission/refusal-goes-by-kind", "Go"),
        ("permission/call-with-only-an-id", "Reject"),
        ("Is the context shown", "Cannot tell"),
        ("Did you answer exactly", "No"),
        ("show a diff from", "No"),
    ];
    visitor.whole_tour();
    let report = sandbox.json("out/report.json");
    assert_eq!(with_outcome(&report, "failed"), ["diff/edit-one-line"]);
    let failure = &case(&report, "diff/edit-one-line")["failures"][0];
    assert_eq!(failure["rule"], "DIFF-1");
    assert!(
        failure["message"]
            .as_str()
            .unwrap()
            .starts_with("the person answered no to: Does the edit")
    );
    let mut skipped = with_outcome(&report, "skipped");
    skipped.retain(|name| !name.starts_with("terminal/"));
    let expected = [
        "permission/call-with-only-an-id",
        "permission/refusal-goes-by-kind",
        "question/form-defaults-can-be-changed",
        "usage/latest-update-wins",
    ];
    assert_eq!(skipped, expected);
}

#[test]
fn a_form_that_changes_what_the_person_typed_fails() {
    let sandbox = Sandbox::new();
    let mut visitor = Visitor::new(&sandbox, TOUR);
    visitor.port = 80;
    visitor.whole_tour();
    let form = case(&sandbox.json("out/report.json"), "question/form-defaults-can-be-changed");
    assert_eq!(form["failures"][0]["rule"], "ELICIT-6");
}

#[test]
fn stop_pauses_the_tour_and_the_next_prompt_plays_that_case_again() {
    let sandbox = Sandbox::new();
    let mut visitor = Visitor::new(&sandbox, TOUR);
    assert_eq!(visitor.turn(Some("wire/unknown-notification")), "cancelled");
    assert!(visitor.editor.text().trim_end().ends_with("Send any message to go on."));
    let outcome = |name| case(&sandbox.json("out/report.json"), name)["outcome"].clone();
    assert_eq!(
        [outcome("fence/link-out-of-workspace"), outcome("wire/unknown-notification")],
        ["passed", "skipped"]
    );
    visitor.whole_tour();
    assert_eq!(outcome("wire/unknown-notification"), "passed");
    assert_eq!(visitor.editor.text().matches("`fence/link-out-of-workspace/generic`").count(), 1);
}

#[test]
fn an_editor_that_leaves_keeps_its_results_in_the_folder_that_the_chat_names() {
    let sandbox = Sandbox::new();
    let mut editor = Editor::open(&sandbox, &["--tour"], json!({}));
    let server = json!({"name": "db", "command": "/bin/db", "args": [], "env": [{"name": "KEY", "value": "hunter2"}]});
    let params = json!({"cwd": sandbox.path("project"), "mcpServers": [server]});
    editor.session = editor.call("again", "session/new", params)["result"]["sessionId"].take();
    editor.prompt("turn");
    editor.request("_example.com/update_todos");
    assert!(editor.close().success());
    let folder = editor.text().split('`').nth(1).unwrap().to_owned();
    assert!(Path::new(&folder).starts_with(sandbox.path("home/.local/state/understudy/tours")));
    let report = sandbox.json(&format!("{folder}/report.json"));
    assert_eq!(with_outcome(&report, "passed"), ["core/handshake-names-the-client"]);
    assert_eq!(with_outcome(&report, "failed"), [""; 0]);
    let transcript = sandbox
        .read(&format!("{folder}/transcripts/core.handshake-names-the-client.generic.jsonl"));
    assert!(transcript.contains("/bin/db") && !transcript.contains("hunter2"));
    assert_eq!(sandbox.list("project"), [""; 0]);
}

#[test]
fn a_permission_left_open_after_stop_fails_and_the_turn_still_ends() {
    let sandbox = Sandbox::new();
    let mut visitor = Visitor::new(&sandbox, &[TOUR, &["--patience", "3"]].concat());
    visitor.answers_after_stop = false;
    visitor.whole_tour();
    let report = sandbox.json("out/report.json");
    assert_eq!(with_outcome(&report, "failed"), ["permission/cancel-while-waiting"]);
}

#[test]
fn the_reference_client_passes_unattended_and_confirms_nothing_by_itself() {
    let sandbox = Sandbox::new();
    sandbox.write("project/mine.txt", "mine");
    let agent = format!("'{UNDERSTUDY}' agent --tour --report ../out --patience 3");
    let mut chat =
        sandbox.command(&["chat", "--agent", &agent, "-p", "Go.", "--yes", "--no-journal"]);
    let output = chat.current_dir(sandbox.path("project")).output().unwrap();
    let report = sandbox.json("out/report.json");
    assert_eq!(
        with_outcome(&report, "failed"),
        [""; 0],
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    assert_eq!(case(&report, "terminal/kill-while-waiting")["outcome"], "passed");
    assert_eq!(
        case(&report, "diff/edit-one-line")["reason"],
        "nobody could tell what the editor shows"
    );
}

#[test]
fn a_report_folder_that_cannot_be_made_is_refused_at_once() {
    let ran = Sandbox::new().write("out", "a file").run(&[&["agent"], TOUR].concat());
    assert_eq!(ran.code, Some(2));
    assert!(ran.stderr.contains("out: cannot write it"), "{}", ran.stderr);
}
