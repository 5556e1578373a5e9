//! The reference client's journal: what it keeps, where, and who can read it.

use std::fs;
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Sandbox, json_lines};

pub const AGENT: &str = "understudy agent agent.yaml --in-place";

const EDIT: &str = "
files: { notes.txt: \"one\\n\" }
steps:
  - prompt: Go.
  - think: Hm.
  - edit: { path: notes.txt, old: one, new: two }
  - say: 'Done '
  - say: now.
  - usage: { input: 0, output: 7, total: 7 }
";

const RESUME: &str = "steps: [{ resume: s1 }, { prompt: Go. }, { say: Back again. }]";

/// Runs a chat with these acts against the mock, and gives its events.
pub fn chat(sandbox: &Sandbox, scenario: &str, options: &[&str], acts: &[Value]) -> Vec<Value> {
    sandbox.write("agent.yaml", scenario);
    let arguments = [&["chat", "--agent", AGENT, "--json", "--policy", "bypass"], options].concat();
    let mut command = sandbox.command(&arguments);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut events = Vec::new();
    let mut lines = std::io::BufRead::lines(std::io::BufReader::new(child.stdout.take().unwrap()));
    // Each act waits for the one before, as a person's would.
    for act in acts {
        writeln!(child.stdin.as_ref().unwrap(), "{act}").unwrap();
        let is_over = |event: &Value| match act["act"].as_str() {
            Some("prompt") => event["event"] == "turn_ended" && event["status"] != "loaded",
            name => event["event"] == "done" && event["act"].as_str() == name,
        };
        while events.last().is_none_or(|event| !is_over(event)) {
            events.extend(json_lines(&lines.next().expect("the client has ended").unwrap()));
        }
        events.push(json!({"event": "acted"}));
    }
    child.stdin = None;
    events.extend(lines.flat_map(|line| json_lines(&line.unwrap())));
    child.wait().unwrap();
    events
}

pub fn prompt(text: &str) -> Value {
    json!({"act": "prompt", "text": text})
}

pub fn review(sandbox: &Sandbox, arguments: &[&str]) -> Vec<Value> {
    let ran = sandbox.run(&[&["review", "--json"], arguments].concat());
    assert_eq!((ran.code, &*ran.stderr), (Some(0), ""));
    json_lines(&ran.stdout)
}

pub fn column(rows: &[Value], name: &str) -> Value {
    rows.iter().map(|row| row[name].clone()).collect()
}

fn of_kind(events: &[Value], kind: &str) -> Vec<Value> {
    events.iter().filter(|event| event["event"] == kind).cloned().collect()
}

fn latest_path(sandbox: &Sandbox) -> String {
    sandbox.run(&["review", "--path"]).stdout.trim_end().into()
}

/// The methods in a journal, by either side.
fn methods(sandbox: &Sandbox, journal: &str) -> Vec<String> {
    let lines = json_lines(&sandbox.read(journal));
    lines.iter().filter_map(|line| line["msg"]["method"].as_str().map(String::from)).collect()
}

#[test]
fn a_turn_is_kept_with_its_usage_and_for_its_owner_alone() {
    let sandbox = Sandbox::new();
    chat(&sandbox, EDIT, &[], &[prompt("Change it.")]);
    let [turn] = &review(&sandbox, &[])[..] else { panic!("one turn") };
    let facts = ["prompt", "reply", "changes", "status", "stop"].map(|name| &turn[name]);
    assert_eq!(json!(facts), json!(["Change it.", "Done now.", 1, "completed", "end_turn"]));
    assert_eq!(
        (&turn["usage"]["input_tokens"], turn["usage"].get("thought_tokens")),
        (&json!(0), None)
    );

    let plain = sandbox.run(&["review"]).stdout;
    let [heading, row] = [0, 1].map(|at| plain.lines().nth(at).unwrap().split('\t'));
    let cells: std::collections::HashMap<_, _> = heading.zip(row).collect();
    assert_eq!([cells["input"], cells["output"], cells["thought"]], ["0", "7", ""]);

    let journal = sandbox.path(&latest_path(&sandbox));
    let modes = journal.ancestors().take(4).map(|it| it.metadata().unwrap().permissions().mode());
    assert_eq!(modes.map(|mode| mode & 0o777).collect::<Vec<_>>(), [0o600, 0o700, 0o700, 0o700]);
}

#[test]
fn each_event_has_the_raw_messages_that_it_came_from() {
    let sandbox = Sandbox::new();
    chat(&sandbox, EDIT, &[], &[prompt("Change it.")]);
    let groups = review(&sandbox, &["--turn", "1"]);
    let message = groups.iter().find(|group| group["text"] == "Done now.").unwrap();
    let chunks = message["raw"].as_array().unwrap().iter();
    let chunks: Vec<_> =
        chunks.map(|raw| &raw["payload"]["params"]["update"]["content"]["text"]).collect();
    assert_eq!(chunks, ["Done ", "now."]);
    assert_eq!(of_kind(&groups, "tool").len(), 1);

    // Between them, the turn and what is outside it have every line of the wire.
    let all = [groups, review(&sandbox, &["--turn", "0"])].concat();
    let shown: Vec<_> = all.iter().flat_map(|group| group["raw"].as_array().unwrap()).collect();
    for line in json_lines(&sandbox.read(&latest_path(&sandbox))) {
        let is_shown = shown.iter().any(|raw| raw["payload"] == line["msg"]);
        assert!(line["msg"].is_null() || is_shown, "{line}");
    }
}

#[test]
fn a_resumed_session_shows_its_history_before_it_opens() {
    let sandbox = Sandbox::new();
    chat(&sandbox, EDIT, &[], &[prompt("Change it.")]);
    let resume = json!({"act": "resume", "session": "s1"});
    chat(&sandbox, RESUME, &[], &[resume.clone(), prompt("Second.")]);
    let events = chat(&sandbox, RESUME, &[], &[resume, prompt("Third.")]);

    let opened = events.iter().position(|event| event["event"] == "session_opened").unwrap();
    let history = &events[..opened];
    assert_eq!(
        column(&of_kind(history, "turn_started"), "prompt"),
        json!(["Change it.", "Second."])
    );
    assert_eq!(
        column(&of_kind(history, "text"), "text"),
        json!(["Change it.", "Hm.", "Done now.", "Second.", "Back again."])
    );
    assert_eq!(of_kind(history, "tool")[0]["diffs"][0]["new"], "two\n");
    let ends = of_kind(&events, "turn_ended");
    assert_eq!(column(&ends, "turn"), json!([1, 2, 3]));
    assert_eq!(column(&ends, "status"), json!(["loaded", "loaded", "completed"]));
    assert_eq!(
        (&ends[0]["reply"], &ends[0]["usage"]["output_tokens"]),
        (&json!("Done now."), &json!(7))
    );

    assert_eq!(
        column(&review(&sandbox, &["s1"]), "prompt"),
        json!(["Change it.", "Second.", "Third."])
    );
    let journal = sandbox.read(&latest_path(&sandbox));
    assert!(!journal.contains(r#""loaded""#), "the history is not kept a second time");
    let sent = json_lines(&journal).into_iter().filter(|line| line["from"] == "client");
    assert_eq!(sent.filter(|line| line.to_string().contains("Change it.")).count(), 1);
}

#[test]
fn a_load_adds_only_the_turns_that_are_news_and_only_if_it_succeeds() {
    let sandbox = Sandbox::new();
    chat(&sandbox, EDIT, &[], &[prompt("Change it.")]);
    let load = |last: &str, ending: &str| {
        let said = |text| {
            format!(
                "{{ update: user_message_chunk, params: {{ content: {{ type: text, text: {text} }} }} }}, {{ say: Yes. }}"
            )
        };
        let steps = ["Before.", "Change it.", last].map(said).join(", ");
        let scenario = format!("steps: [{{ load: s1, steps: [{steps}] {ending} }}]");
        chat(&sandbox, &scenario, &[], &[json!({"act": "load", "session": "s1"})]);
        review(&sandbox, &[])
    };
    let failed = load("Lost.", ", error: { code: -32603, message: No. }");
    assert_eq!(column(&failed, "prompt"), json!(["Change it."]));
    load("Elsewhere.", "");
    let rows = load("Elsewhere.", "");
    assert_eq!(column(&rows, "prompt"), json!(["Before.", "Change it.", "Elsewhere."]));
    assert_eq!(column(&rows, "status"), json!(["loaded", "completed", "loaded"]));
}

#[test]
fn each_session_of_a_connection_gets_a_whole_conversation_of_its_own() {
    let sandbox = Sandbox::new();
    let scenario = "steps: [new_session, { prompt: A }, { say: Apple. }, end, new_session, { prompt: B }, { say: Berry. }]";
    let new = json!({"act": "new_session"});
    chat(&sandbox, scenario, &[], &[new.clone(), prompt("A"), new, prompt("B")]);
    let sessions = review(&sandbox, &["--list"]);
    assert_eq!(sessions.len(), 2);
    for session in &sessions {
        let journal = session["journal"].as_str().unwrap();
        let mut methods = methods(&sandbox, journal);
        methods.retain(|method| method != "session/set_mode");
        assert_eq!(methods, ["initialize", "session/new", "session/prompt", "session/update"]);
        let rows = review(&sandbox, &[session["session"].as_str().unwrap()]);
        assert_eq!(column(&rows, "prompt"), json!([session["first_prompt"]]));
        let replayed = sandbox.run(&["test", "--scenarios", journal]);
        assert_eq!(replayed.code, Some(0), "{}{}", replayed.stdout, replayed.stderr);
    }
}

#[test]
fn every_run_of_a_journal_is_checked_imported_and_replayed() {
    let sandbox = Sandbox::new();
    let resume = || json!({"act": "resume", "session": "s1"});
    chat(&sandbox, EDIT, &[], &[prompt("First.")]);
    chat(
        &sandbox,
        "steps: [{ resume: s1 }, { prompt: Go. }, { exit: 9 }]",
        &[],
        &[resume(), prompt("Second.")],
    );
    chat(&sandbox, RESUME, &[], &[resume(), prompt("Third.")]);
    // As a client leaves it that is killed while it writes.
    let journal = latest_path(&sandbox);
    sandbox.write(&journal, sandbox.read(&journal) + r#"{"ms":9,"from":"agent","msg":{"jsonr"#);

    let succeeds = |arguments: &[&str]| {
        let ran = sandbox.run(arguments);
        assert_eq!(ran.code, Some(0), "{arguments:?}: {}{}", ran.stdout, ran.stderr);
        ran.stdout + &ran.stderr
    };
    let checked = succeeds(&["check", &journal]);
    assert!(checked.matches("skipped").count() <= 1, "the notes are no damage: {checked}");
    succeeds(&["import", &journal, "-o", "bug.yaml"]);
    for (scenario, report) in [(&*journal, "direct"), ("bug.yaml", "imported")] {
        succeeds(&["test", "--scenarios", scenario, "--report", report]);
        let files = walkdir::WalkDir::new(sandbox.path(report)).into_iter().flatten();
        let wire = files.filter(|file| file.path().extension().is_some_and(|it| it == "jsonl"));
        let wire: String = wire.map(|file| fs::read_to_string(file.path()).unwrap()).collect();
        assert!(["Done ", "Second.", "Back again."].iter().all(|it| wire.contains(it)), "{wire}");
    }
}

#[test]
fn a_journal_of_print_mode_is_reviewed_but_gets_no_verdict() {
    let sandbox = Sandbox::new();
    sandbox.run(&["chat", "--mock", "antigravity:print", "-p", "Go.", "--journal", "j.jsonl"]);
    assert_eq!(column(&review(&sandbox, &["j.jsonl"]), "prompt"), json!(["Go."]));
    for command in [&["test", "--scenarios", "j.jsonl"][..], &["check", "j.jsonl"]] {
        let ran = sandbox.run(command);
        assert!(ran.code == Some(2) && ran.stderr.contains("not ACP"), "{}", ran.stderr);
    }
}

#[test]
fn figures_that_come_after_a_turn_correct_its_row() {
    let sandbox = Sandbox::new();
    let scenario = "steps: [{ prompt: A }, end, { update: { sessionUpdate: usage_update, used: 55, size: 100 } }, { prompt: B }]";
    chat(&sandbox, scenario, &[], &[prompt("A")]);
    assert_eq!(review(&sandbox, &[])[0]["usage"], json!({"context_used": 55, "context_size": 100}));
}

#[test]
fn a_named_journal_is_added_to_and_any_other_file_is_left_alone() {
    let sandbox = Sandbox::new();
    chat(&sandbox, EDIT, &["--journal", "j.jsonl"], &[prompt("First.")]);
    let first = sandbox.read("j.jsonl");
    chat(&sandbox, "steps: [{ prompt: Go. }]", &["--journal", "j.jsonl"], &[prompt("Second.")]);
    chat(&sandbox, "steps: [{ prompt: Go. }]", &["--no-journal"], &[prompt("Third.")]);
    assert!(sandbox.read("j.jsonl").starts_with(&first));
    assert_eq!(column(&review(&sandbox, &["j.jsonl"]), "prompt"), json!(["First.", "Second."]));
    assert!(!sandbox.path("home/.local/state/understudy/journal").exists());

    let newer = first.replacen(r#""journal":1"#, r#""journal":2"#, 1);
    for (text, cause) in [("My notes\n", "is not a journal"), (&newer, "upgrade Understudy")] {
        sandbox.write("other", text);
        for command in [
            &["chat", "--agent", AGENT, "-p", "Go.", "--journal"][..],
            &["review"],
            &["diagnostics"],
        ] {
            let ran = sandbox.run(&[command, &["other"]].concat());
            assert!(ran.code == Some(2) && ran.stderr.contains(cause), "{}", ran.stderr);
        }
        assert_eq!(sandbox.read("other"), text);
    }
}

#[test]
fn a_journal_that_went_through_an_editor_reads_the_same() {
    let sandbox = Sandbox::new();
    chat(&sandbox, EDIT, &["--journal", "j.jsonl"], &[prompt("First.")]);
    chat(&sandbox, EDIT, &["--journal", "j.jsonl"], &[prompt("Second.")]);
    let clean = sandbox.read("j.jsonl");
    sandbox.write("edited.jsonl", format!("\u{feff}\n{}", clean.replace('\n', "\r\n\r\n")));
    for view in [&[][..], &["--turn", "2"]] {
        let [clean, edited] =
            ["j.jsonl", "edited.jsonl"].map(|it| review(&sandbox, &[&[it], view].concat()));
        assert_eq!(clean, edited);
    }

    sandbox.write("j.jsonl", clean.replacen(r#""event":"turn_ended""#, "???", 1));
    let ran = sandbox.run(&["review", "--json", "j.jsonl"]);
    assert!(ran.stderr.contains("skipped a damaged line"), "{}", ran.stderr);
    assert_eq!(column(&json_lines(&ran.stdout), "status"), json!(["unfinished", "completed"]));
}

#[test]
fn with_nothing_to_review_the_way_on_is_named() {
    let sandbox = Sandbox::new();
    for arguments in [&["review"][..], &["review", "s9"]] {
        let ran = sandbox.run(arguments);
        assert!(ran.code == Some(2) && ran.stderr.contains("--list --all"), "{}", ran.stderr);
    }
    chat(&sandbox, EDIT, &[], &[prompt("Go.")]);
    assert!(sandbox.run(&["review", "--turn", "2"]).stderr.contains("there is no turn 2"));
    fs::create_dir(sandbox.path("elsewhere")).unwrap();
    let from_elsewhere = |arguments: &[&str]| {
        sandbox
            .command(arguments)
            .current_dir(sandbox.path("elsewhere"))
            .output()
            .unwrap()
            .status
            .code()
    };
    assert_eq!(
        [&["review"][..], &["review", "--all"], &["review", "s1"]].map(from_elsewhere),
        [2, 0, 0].map(Some)
    );
}

#[test]
fn diagnostics_has_the_last_ten_faults_and_no_secret() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run(&["diagnostics"]).stdout.contains("No faults."));
    let key = format!("sk-ant-api03-{}", "Zq7".repeat(12));
    let scenario = format!(
        r#"
steps:
  - prompt: Go.
  - {{ repeat: 12, steps: [{{ raw: "stray ${{n}}.\n" }}] }}
  - {{ update: {{ sessionUpdate: plan, apiKey: canary-4f1d9 }} }}
  - raw: "\e[2J bad key {key}\n"
  - stderr: "out of memory"
  - exit: 3
"#
    );
    chat(&sandbox, &scenario, &[], &[prompt("Go.")]);
    // An agent that never opens a session is a fault as well.
    sandbox.run(&["chat", "--agent", "sh -c 'echo no licence >&2; exit 4'", "-p", "Go."]);

    let ran = sandbox.run(&["diagnostics"]);
    let report = ran.stdout;
    assert!(report.starts_with(concat!("understudy ", env!("CARGO_PKG_VERSION"))), "{report}");
    assert_eq!(report.matches("\n  in ").count(), 10, "{report}");
    for kept in
        ["stray 12.", "Ignored session/update", "apiKey", "status 3", "out of memory", "no licence"]
    {
        assert!(report.contains(kept), "no `{kept}` in {report}");
    }
    let home = sandbox.path("home").display().to_string();
    for gone in ["stray 1.", "canary", &key, "\x1b", &home] {
        assert!(!report.contains(gone), "`{gone}` in {report}");
    }
}
