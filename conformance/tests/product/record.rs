//! `understudy record`, with small shell scripts as agents, and replay at the recorded pace.

use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ChildStdout, Command, Output, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};
use understudy_scenarios::Scenario;
use understudy_scenarios::step::Action;

use crate::support::{Sandbox, UNDERSTUDY, chunk, json_lines, opening, stop, transcript};

struct Session {
    recorder: Child,
    heard: BufReader<ChildStdout>,
}

impl Session {
    fn of(mut command: Command) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut recorder = command.spawn().unwrap();
        Self { heard: BufReader::new(recorder.stdout.take().unwrap()), recorder }
    }

    fn start(sandbox: &Sandbox, options: &[&str], script: &str) -> Self {
        Self::of(sandbox.command(
            &[&["record", "-o", "t.jsonl"], options, &["--", "sh", "-c", script]].concat(),
        ))
    }

    fn send(&mut self, bytes: impl AsRef<[u8]>) {
        self.recorder.stdin.as_mut().unwrap().write_all(bytes.as_ref()).unwrap();
    }

    fn line(&mut self) -> String {
        let mut line = String::new();
        self.heard.read_line(&mut line).unwrap();
        line
    }

    /// For `cat` as the agent.
    fn echo(&mut self, message: &Value) {
        self.send(format!("{message}\n"));
        assert_eq!(self.line(), format!("{message}\n"));
    }

    fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.recorder), signal).unwrap();
    }

    fn end(self) -> Output {
        self.recorder.wait_with_output().unwrap()
    }
}

fn entries(sandbox: &Sandbox, from: &str) -> Vec<Value> {
    let mut entries = json_lines(&sandbox.read("t.jsonl"));
    entries.retain(|entry| entry["from"] == from);
    for entry in entries.iter_mut().filter_map(Value::as_object_mut) {
        assert!(entry.shift_remove("ms").unwrap().is_u64());
        entry.shift_remove("from");
    }
    entries
}

#[test]
fn no_byte_changes_and_none_waits_for_the_end_of_its_line() {
    let sandbox = Sandbox::new();
    let mut session = Session::start(&sandbox, &[], r"cat; printf 'warn\377ing\n' >&2; exit 7");
    let long = "x".repeat(1 << 20);
    let pieces: [&[u8]; 4] =
        [b"{ \"a\" : 1.50", b" }\r\n\xff\xfe\n\n", long.as_bytes(), b"\nno end"];
    for piece in pieces.into_iter().flat_map(|piece| piece.chunks(32 << 10)) {
        session.send(piece);
        let mut back = vec![0; piece.len()];
        session.heard.read_exact(&mut back).unwrap();
        assert!(back == piece);
    }
    let ended = session.end();
    assert_eq!(ended.status.code(), Some(7));
    assert!(ended.stderr.starts_with(b"warn\xffing\nunderstudy: the transcript is in t.jsonl\n"));

    let mut expected = vec![
        json!({"msg": {"a": 1.5}}),
        json!({"text": "\u{fffd}\u{fffd}", "flaw": "not-utf8"}),
        json!({"text": ""}),
        json!({"text": long}),
        json!({"text": "no end", "flaw": "unterminated"}),
    ];
    assert!(entries(&sandbox, "client") == expected);
    expected.push(json!({"exit": 7}));
    assert!(entries(&sandbox, "agent") == expected);
    assert_eq!(
        entries(&sandbox, "stderr"),
        [json!({"text": "warn\u{fffd}ing", "flaw": "not-utf8"})]
    );
    assert_eq!(sandbox.path("t.jsonl").metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn signals_reach_the_agent_and_its_death_is_ours() {
    let waits = "echo up; while :; do sleep 0.05; done";
    let cases = [
        (format!("trap 'exit 9' INT; {waits}"), Signal::INT, 9),
        (waits.into(), Signal::TERM, -15),
        (format!("trap 'kill -9 $$' HUP; {waits}"), Signal::HUP, -9),
    ];
    for (script, signal, exit) in cases {
        let sandbox = Sandbox::new();
        let mut session = Session::start(&sandbox, &[], &script);
        assert_eq!(session.line(), "up\n");
        session.signal(signal);
        let status = session.end().status;
        assert_eq!(status.code().or(status.signal().map(|signal| -signal)), Some(exit));
        assert_eq!(entries(&sandbox, "agent"), [json!({"text": "up"}), json!({"exit": exit})]);
    }
}

#[test]
fn closed_streams_are_passed_on_and_a_stray_child_holds_nothing_up() {
    let sandbox = Sandbox::new();
    let mut session = Session::start(&sandbox, &[], "exec >&-; read -r code; exit $code");
    assert_eq!(session.line(), "");
    session.send("3\n");
    assert_eq!(session.end().status.code(), Some(3));

    let Session { recorder, heard } = Session::start(&sandbox, &["--force"], "exec yes");
    drop(heard);
    assert_eq!(recorder.wait_with_output().unwrap().status.signal(), Some(13));

    // The child keeps stdout open until its stdin closes, which only the recorder's own end brings about.
    let mut session = Session::start(&sandbox, &["--force"], "exec 3<&0; cat <&3 & echo last");
    let _open = session.recorder.stdin.take();
    assert_eq!(session.line(), "last\n");
    assert_eq!(session.end().status.code(), Some(0));
}

#[test]
fn kill_9_leaves_a_redacted_transcript_and_no_agent() {
    let sandbox = Sandbox::new();
    assert!(Command::new("mkfifo").arg(sandbox.path("alive")).status().unwrap().success());
    let mut session = Session::start(&sandbox, &[], "exec 3> alive; cat; exec sleep 1000");
    let mut alive = std::fs::File::open(sandbox.path("alive")).unwrap();
    session.echo(&json!({"text": "it is 0f9a77c1d2"}));
    session.echo(&json!({"env": [{"name": "DB", "value": "0f9a77c1d2"}]}));
    session.signal(Signal::KILL);
    session.end();
    assert_eq!(alive.read(&mut [0]).unwrap(), 0);

    let expected = [
        json!({"msg": {"text": "it is redacted-env-1"}}),
        json!({"msg": {"env": [{"name": "DB", "value": "redacted-env-1"}]}}),
    ];
    assert_eq!(entries(&sandbox, "client"), expected);
    assert_eq!(entries(&sandbox, "agent"), expected);
}

#[test]
fn secrets_are_replaced_and_named_unless_the_user_says_no() {
    let sandbox = Sandbox::new();
    for (options, is_redacted) in [(&[][..], true), (&["--force", "--no-redact"], false)] {
        let script = r#"echo "using $SOME_API_KEY in $HOME/x" >&2; cat"#;
        let mut command = sandbox.command(
            &[&["record", "-o", "t.jsonl"], options, &["--", "sh", "-c", script]].concat(),
        );
        command.env("SOME_API_KEY", "0f9a77c1d2");
        let mut session = Session::of(command);
        session.echo(&json!({"params": {"cwd": "/home/ada/app", "prompt": "ada@example.org"}}));
        let said = String::from_utf8(session.end().stderr).unwrap();
        let (agents, ours) = said.split_once('\n').unwrap();
        assert!(agents.starts_with("using 0f9a77c1d2"));
        for secret in
            ["0f9a77c1d2", "/home/ada", "ada@example.org", sandbox.path("home/x").to_str().unwrap()]
        {
            assert_eq!(sandbox.read("t.jsonl").contains(secret), !is_redacted, "{secret}");
            assert!(!ours.contains(secret));
        }
        assert_eq!(
            ours.contains("redacted-env-1: the environment value SOME_API_KEY, once"),
            is_redacted
        );
    }
}

#[test]
fn nothing_is_overwritten_unasked_and_a_folder_gets_a_file_for_each_launch() {
    let sandbox = Sandbox::new();
    let ran =
        sandbox.write("t.jsonl", "mine").run(&["record", "-o", "t.jsonl", "--", "touch", "ran"]);
    assert_eq!(ran.code, Some(2));
    assert!(ran.stderr.contains("t.jsonl: it exists already") && !sandbox.path("ran").exists());
    let ran = sandbox.run(&["record", "-o", "t.jsonl", "--force", "--", "./missing"]);
    assert!(ran.code == Some(2) && ran.stderr.contains("./missing: cannot start it"));
    assert_eq!(
        (sandbox.read("t.jsonl"), sandbox.list("")),
        ("mine".into(), vec!["t.jsonl".into()])
    );

    for folder in ["sessions/", "sessions"] {
        assert_eq!(sandbox.run(&["record", "-o", folder, "--", "true"]).code, Some(0));
    }
    assert_eq!(sandbox.list("sessions").len(), 2);
}

#[test]
fn with_no_room_the_conversation_goes_on_and_a_late_secret_still_goes() {
    let sandbox = Sandbox::new();
    let mut command = Command::new("sh");
    command
        .args(["-c", r#"ulimit -f 2; exec "$0" record -o t.jsonl -- cat"#, UNDERSTUDY])
        .current_dir(sandbox.path(""));
    let mut session = Session::of(command);
    (0..100).for_each(|n| session.echo(&json!({"n": n, "text": "0f9a77c1d2"})));
    session.echo(&json!({"apiKey": "0f9a77c1d2"}));
    let ended = session.end();
    assert_eq!(ended.status.code(), Some(0));
    assert!(
        String::from_utf8_lossy(&ended.stderr)
            .contains("the transcript is incomplete: t.jsonl: cannot write it")
    );
    assert_eq!(
        entries(&sandbox, "client")[1],
        json!({"msg": {"n": 1, "text": "redacted-token-1"}})
    );
    assert!(!sandbox.read("t.jsonl").contains("0f9a77c1d2"));
}

#[test]
fn a_recorded_session_has_its_header_and_replays() {
    let sandbox = Sandbox::new();
    let agent = [
        UNDERSTUDY,
        "record",
        "-o",
        "t.jsonl",
        "--",
        UNDERSTUDY,
        "agent",
        "diff/new-file-in-every-manner/qwen",
    ];
    let ran =
        sandbox.run(&["chat", "--agent", &shlex::try_join(agent).unwrap(), "-p", "Go.", "--yes"]);
    assert_eq!(ran.code, Some(0), "{}", ran.stderr);
    let header = &json_lines(&sandbox.read("t.jsonl"))[0];
    let hello = &entries(&sandbox, "agent")[0]["msg"]["result"]["agentInfo"];
    assert_eq!((&header["agent"], &header["version"]), (&json!("qwen-code"), &hello["version"]));
    assert_eq!(header["cwd"], entries(&sandbox, "client")[1]["msg"]["params"]["cwd"]);
    for pace in [&[][..], &["--timing"]] {
        let ran = sandbox.run(&[&["test", "--scenarios", "t.jsonl"], pace].concat());
        assert_eq!(ran.code, Some(0), "{}", ran.stdout);
    }
}

#[test]
fn timing_keeps_the_agents_pauses_and_leaves_the_client_its_own() {
    let turn = [
        chunk("S", "a"),
        chunk("S", "b"),
        chunk("S", "c"),
        stop(12, "end_turn"),
        ("agent", json!(0)),
    ];
    let mut lines = json_lines(&transcript(&[&opening()[..], &turn].concat()));
    for (line, ms) in
        lines[1..].iter_mut().zip([50, 60, 500, 500, 9000, 9020, 9020, 609_020, 609_060, 990_000])
    {
        line["ms"] = ms.into();
    }
    let sandbox = Sandbox::new();
    sandbox.write("t.jsonl", lines.iter().map(|line| format!("{line}\n")).collect::<String>());
    let mut scenario = Scenario::from_file(&sandbox.path("t.jsonl")).unwrap();
    scenario.keep_timing().unwrap();
    let rhythm = scenario.steps.iter().filter_map(|step| match &step.action {
        Action::Pause { milliseconds } => Some(format!("{milliseconds} ms")),
        Action::Recorded(chunks) => Some(format!("{} chunks", chunks.len())),
        _ => None,
    });
    assert_eq!(
        rhythm.collect::<Vec<_>>(),
        ["10 ms", "20 ms", "2 chunks", "600000 ms", "1 chunks", "40 ms"]
    );

    assert_eq!(sandbox.run(&["test", "--scenarios", "t.jsonl"]).code, Some(0));
    assert_eq!(
        sandbox.run(&["test", "--scenarios", "t.jsonl", "--timing", "--timeout", "1"]).code,
        Some(1)
    );
}
