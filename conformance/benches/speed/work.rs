//! The work that is timed, and the checks that it was done.

use std::fs;

use anyhow::{Result, ensure};
use serde_json::{Value, json};
use understudy_reports::Report;

use crate::process::{Measure, Process, Sample};

pub const CHUNK: &str = "The quick brown fox jumps over the lazy dog, and runs along.";
const _: () = assert!(CHUNK.len() == 60);

/// Room for a chunk in its message.
const BYTES_PER_CHUNK: usize = 256;

/// These are named from a program's working directory, and lie in its HOME.
pub const JOURNAL: &str = "../journal.jsonl";
pub const REPORT: &str = "../report";

fn request(id: u8, method: &str, params: Value) -> Value {
    json!({"jsonrpc": "2.0", "id": id, "method": method, "params": params})
}

fn initialize() -> Value {
    request(0, "initialize", json!({"protocolVersion": 1, "clientCapabilities": {}}))
}

fn new_session(cwd: &str) -> Value {
    request(1, "session/new", json!({"cwd": cwd, "mcpServers": []}))
}

fn prompt(session: &Value) -> Value {
    let params = json!({"sessionId": session, "prompt": [{"type": "text", "text": "Go."}]});
    request(2, "session/prompt", params)
}

fn chunk_update() -> Value {
    json!({"sessionUpdate": "agent_message_chunk", "content": {"type": "text", "text": CHUNK}})
}

pub fn scenario(chunks: usize) -> String {
    format!("steps:\n  - repeat: {chunks}\n    steps:\n      - say: {CHUNK}\n")
}

pub fn transcript(chunks: usize) -> String {
    let line = |from: &str, msg: Value| format!("{}\n", json!({"ms": 0, "from": from, "msg": msg}));
    let answer =
        |id: u8, result| line("agent", json!({"jsonrpc": "2.0", "id": id, "result": result}));
    let header = json!({
        "transcript": 1, "agent": "streamer", "version": "1", "cwd": "/workspace", "about": "A long reply.", "files": {}
    });
    let params = json!({"sessionId": "s1", "update": chunk_update()});
    let update = json!({"jsonrpc": "2.0", "method": "session/update", "params": params});
    [
        format!("{header}\n"),
        line("client", initialize()),
        answer(0, json!({"protocolVersion": 1})),
        line("client", new_session("/workspace")),
        answer(1, json!({"sessionId": "s1"})),
        line("client", prompt(&json!("s1"))),
        line("agent", update).repeat(chunks),
        answer(2, json!({"stopReason": "end_turn"})),
    ]
    .concat()
}

pub fn start(command: &[String], measure: Measure) -> Result<Sample> {
    let request = initialize();
    let mut agent = Process::start(command, measure, 0)?;
    let answer = agent.call(&request)?;
    let sample = agent.hang_up()?.sample;
    // `cat` gives the request back.
    ensure!(answer["result"]["protocolVersion"] == 1 || answer == request, "it answered {answer}");
    Ok(sample)
}

pub fn stream(command: &[String], measure: Measure, chunks: usize) -> Result<Sample> {
    let workspace = tempfile::tempdir()?;
    let mut agent = Process::start(command, measure, chunks * BYTES_PER_CHUNK)?;
    agent.call(&initialize())?;
    let session = agent.call(&new_session(&workspace.path().to_string_lossy()))?;
    let answer = agent.call(&prompt(&session["result"]["sessionId"]))?;
    let finished = agent.hang_up()?;

    ensure!(answer["result"]["stopReason"] == "end_turn", "it answered {answer}");
    let (update, mut sent) = (chunk_update(), 0);
    for line in finished.output.lines() {
        sent += usize::from(serde_json::from_str::<Value>(line)?["params"]["update"] == update);
    }
    ensure!(sent == chunks, "it sent {sent} of {chunks} chunks");
    Ok(finished.sample)
}

/// For a client that prints the reply and nothing else.
pub fn take_in(command: &[String], measure: Measure, chunks: usize) -> Result<Sample> {
    let finished = Process::start(command, measure, chunks * BYTES_PER_CHUNK)?.wait()?;
    count_chunks("its output", &finished.output, chunks)?;
    Ok(finished.sample)
}

/// For our client, which gives the text three times: as events, as the turn's reply and in its journal.
pub fn take_in_as_events(command: &[String], measure: Measure, chunks: usize) -> Result<Sample> {
    let finished = Process::start(command, measure, chunks * BYTES_PER_CHUNK)?.wait()?;
    let (mut text, mut reply) = (String::new(), String::new());
    for line in finished.output.lines() {
        let event: Value = serde_json::from_str(line)?;
        match event["event"].as_str() {
            Some("text") => text.extend(event["text"].as_str()),
            Some("turn_ended") => reply.extend(event["reply"].as_str()),
            _ => {}
        }
    }
    count_chunks("its text events", &text, chunks)?;
    count_chunks("its reply", &reply, chunks)?;
    let journal = fs::read_to_string(finished.workspace().join(JOURNAL))?;
    let wire: String = journal.lines().filter(|line| line.contains(r#""from":"agent""#)).collect();
    count_chunks("its journal", &wire, chunks)?;
    Ok(finished.sample)
}

fn count_chunks(place: &str, text: &str, chunks: usize) -> Result<()> {
    let found = text.matches(CHUNK).count();
    ensure!(found == chunks, "{found} of {chunks} chunks are in {place}");
    Ok(())
}

pub fn corpus(command: &[String], measure: Measure) -> Result<(Sample, Report)> {
    let finished = Process::start(command, measure, 0)?.wait()?;
    let report = fs::read(finished.workspace().join(REPORT).join("report.json"))?;
    let report: Report = serde_json::from_slice(&report)?;
    ensure!(report.has_passed(), "{}", report.total);
    Ok((finished.sample, report))
}
