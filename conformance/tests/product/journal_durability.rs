//! The journal when its client is killed, its disk is full, or another client is writing it.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::{Value, json};
use understudy_client::journal::Archive;

use crate::journal::{AGENT, chat, column, prompt, review};
use crate::support::{Sandbox, json_lines};

const TURNS: &str = "
steps:
  - repeat: 30
    steps:
      - prompt: Go.
      - { repeat: 20, steps: [{ say: \"${'é' * 300}\" }] }
      - run: make
      - say: Done.
      - end
";

struct Client {
    child: Child,
    events: Lines<BufReader<ChildStdout>>,
}

impl Client {
    fn start(sandbox: &Sandbox, options: &[&str]) -> Self {
        let arguments = ["chat", "--agent", AGENT, "--json", "--policy", "bypass"];
        let mut command = sandbox.command(&[&arguments, options].concat());
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { events: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    fn prompt(&mut self, text: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{}", prompt(text)).unwrap();
    }

    fn wait_for(&mut self, kind: &str) -> Value {
        let mut events = self.events.by_ref().flat_map(|line| json_lines(&line.unwrap()));
        events.find(|event| event["event"] == kind).unwrap()
    }

    fn end(mut self) {
        self.child.stdin = None;
        self.events.for_each(drop);
        assert!(self.child.wait().unwrap().success());
    }
}

#[test]
fn every_turn_that_was_seen_to_end_survives_a_kill() {
    let sandbox = Sandbox::new();
    sandbox.write("agent.yaml", TURNS);
    let (mut seed, mut ended) = (7_u64, Vec::new());
    for round in 0..30 {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        let mut client = Client::start(&sandbox, &["--journal", "j.jsonl"]);
        (1..=30).for_each(|turn| client.prompt(&format!("{round}/{turn}")));
        let mut seen: Vec<_> =
            client.events.by_ref().take(1 + (seed >> 33) as usize % 150).collect();
        client.child.kill().unwrap();
        seen.extend(client.events);
        client.child.wait().unwrap();
        let ends =
            seen.into_iter().flatten().filter(|line| line.starts_with(r#"{"event":"turn_ended""#));
        ended.extend((1..=ends.count()).map(|turn| format!("{round}/{turn}")));

        let archive = Archive::open(&sandbox.path("j.jsonl")).unwrap();
        assert_eq!(archive.damage(), [""; 0]);
        let kept = |prompt: &String| {
            archive.turns().iter().any(|it| it.prompt == *prompt && it.reply == "Done.")
        };
        assert_eq!(ended.iter().find(|prompt| !kept(prompt)), None);
    }
    assert!(ended.len() > 30, "the kills came too early to show anything");
    assert!(!sandbox.path("j+2.jsonl").exists(), "a dead client holds no lock");
}

/// A kill can leave any start of what was to be written, though few kills land inside a write.
#[test]
fn a_journal_that_is_cut_anywhere_opens_and_can_be_added_to() {
    let sandbox = Sandbox::new();
    let short = "steps: [{ prompt: A }, { say: é }, end, { prompt: B }, { say: é }]";
    chat(&sandbox, short, &["--journal", "whole.jsonl"], &[prompt("A"), prompt("B")]);
    let whole = sandbox.read("whole.jsonl");
    let ends: Vec<_> = whole
        .match_indices(r#""turn_ended""#)
        .map(|(at, _)| at + whole[at..].find('\n').unwrap())
        .collect();
    assert_eq!(ends.len(), 2);
    for length in (0..whole.len()).step_by(7).chain(ends.iter().flat_map(|end| end - 1..end + 3)) {
        sandbox.write("cut.jsonl", &whole.as_bytes()[..length]);
        let archive = Archive::open(&sandbox.path("cut.jsonl")).unwrap();
        let finished = archive.turns().iter().filter(|turn| turn.reply == "é").count();
        assert_eq!(finished, ends.iter().filter(|end| **end <= length).count(), "cut at {length}");
        assert_eq!(archive.damage(), [""; 0], "cut at {length}");
        archive.turns().iter().for_each(|turn| drop(archive.entries(turn).unwrap()));
    }

    let in_a_chunk = whole.rfind("agent_message_chunk").unwrap();
    sandbox.write("cut.jsonl", &whole[..in_a_chunk]);
    let replayed = sandbox.run(&["test", "--scenarios", "cut.jsonl"]);
    assert_eq!(replayed.code, Some(0), "{}{}", replayed.stdout, replayed.stderr);
    for (length, prompts) in [(9, json!(["C"])), (in_a_chunk, json!(["A", "B", "C"]))] {
        sandbox.write("cut.jsonl", &whole[..length]);
        chat(&sandbox, short, &["--journal", "cut.jsonl"], &[prompt("C")]);
        assert_eq!(json_lines(&sandbox.read("cut.jsonl"))[0]["journal"], 1);
        assert_eq!(column(&review(&sandbox, &["cut.jsonl"]), "prompt"), prompts);
    }
}

#[test]
fn two_clients_on_one_session_both_keep_all_their_turns() {
    let sandbox = Sandbox::new();
    sandbox.write("agent.yaml", TURNS);
    let mut clients = [(), ()].map(|()| Client::start(&sandbox, &[]));
    let mut prompts = Vec::new();
    for turn in 0..5 {
        for (name, client) in ["a", "b"].iter().zip(&mut clients) {
            prompts.push(format!("{turn}{name}"));
            client.prompt(&format!("{turn}{name}"));
        }
        clients.iter_mut().for_each(|client| drop(client.wait_for("turn_ended")));
    }
    clients.into_iter().for_each(Client::end);

    let mut rows = review(&sandbox, &[]);
    assert_eq!(column(&rows, "reply"), json!(vec!["Done."; 10]));
    assert!(
        rows.is_sorted_by_key(|row| row["prompt"].as_str().unwrap().as_bytes()[0]),
        "in order of time"
    );
    rows.sort_by_key(|row| row["prompt"].to_string());
    assert_eq!(column(&rows, "prompt"), json!(prompts));
    let [session] = &review(&sandbox, &["--list"])[..] else { panic!("one session") };
    let journal = session["journal"].as_str().unwrap();
    for part in [journal.to_owned(), journal.replace(".jsonl", "+2.jsonl")] {
        let is_prompt = |line: &&Value| line["msg"]["method"] == "session/prompt";
        assert_eq!(json_lines(&sandbox.read(&part)).iter().filter(is_prompt).count(), 5);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported_and_the_chat_goes_on() {
    let sandbox = Sandbox::new();
    sandbox.write("agent.yaml", TURNS);
    let ran =
        sandbox.run(&["chat", "--agent", AGENT, "-p", "Go.", "--yes", "--journal", "/dev/full"]);
    assert_eq!(
        ran.stderr.matches("`/dev/full` cannot be written: No space left").count(),
        1,
        "{}",
        ran.stderr
    );
    assert!(ran.code == Some(0) && ran.stdout.contains("Done."));
}
