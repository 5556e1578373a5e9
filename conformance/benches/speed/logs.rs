//! `import` and `check` on long logs, beside `jq -c .` on the same files.

use std::fmt::Write;
use std::fs;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use crate::process::{Finished, Process};
use crate::rows::{Bench, Work, race};
use crate::table::{Section, Target};
use crate::work::CHUNK;

/// The default number of chunks makes a log of 100 MB.
pub const BYTES_PER_CHUNK: usize = 500;
pub const LAST_WORDS: &str = "That is all.";

/// In a home folder, as most are, so that `import` has something to redact.
const CWD: &str = "/home/dev/project";
const SESSION: &str = "0b6e6c1e-52d4-4a57-9c0f-3d1f7a8e2b94";

/// Gives the messages of one step of a long conversation.
type Step = fn(usize) -> Vec<Value>;

impl Bench {
    pub fn import(&self) -> Result<Section> {
        self.against_jq("Import", &["import", "-o", "log.yaml"], &|finished, _| {
            let scenario = fs::read_to_string(finished.workspace().join("log.yaml"))?;
            ensure!(scenario.contains(LAST_WORDS), "the scenario lacks the log's end");
            Ok(())
        })
    }

    pub fn check(&self) -> Result<Section> {
        self.against_jq("Check", &["check"], &|finished, messages| {
            let summary = format!("{messages} messages checked: passed\n");
            ensure!(finished.output == summary, "it printed {}", finished.output);
            Ok(())
        })
    }

    fn against_jq(
        &self,
        work: &str,
        arguments: &[&str],
        verify: &dyn Fn(&Finished, usize) -> Result<()>,
    ) -> Result<Section> {
        let bytes = self.chunks * BYTES_PER_CHUNK;
        let mut section = Section {
            work: format!("{work} a {} MB log", bytes / 1_000_000),
            ours: Vec::new(),
            peers: Vec::new(),
        };
        let kinds: [(_, _, Step); 3] = [
            ("ours, on chunks", "`jq -c .` on chunks", |at| vec![chunk(&format!("{at} {CHUNK}"))]),
            ("ours, on tool calls", "`jq -c .` on tool calls", tool_call),
            ("ours, on edit turns", "`jq -c .` on edit turns", edit_turn),
        ];
        for (our_name, jq_name, step) in kinds {
            let log = log(bytes, step);
            let (messages, file) = (log.lines().count(), self.input("log.ndjson", &log)?);
            let ours: Work = &|command, measure| {
                let finished = Process::start(command, measure, 0)?.wait()?;
                verify(&finished, messages).map(|()| finished.sample)
            };
            let jq: Work = &|command, measure| {
                let finished = Process::start(command, measure, log.len())?.wait()?;
                ensure!(finished.output == log, "it did not give the log back");
                Ok(finished.sample)
            };
            let jq_command = ["jq", "-c", ".", &file].map(str::to_owned).into();
            let our_command = self.ours(&[arguments, &[&file]].concat());
            let [ours, jq] =
                race(self.runs, [(our_name, our_command, ours), (jq_name, jq_command, jq)])?;
            let target = Target::faster(&ours, &jq, 2.0);
            section.ours.push((ours, vec![target]));
            section.peers.push(jq);
        }
        Ok(section)
    }
}

fn request(id: usize, method: &str, params: Value) -> Value {
    json!({"jsonrpc": "2.0", "id": id, "method": method, "params": params})
}

fn answer(id: usize, result: Value) -> Value {
    json!({"jsonrpc": "2.0", "id": id, "result": result})
}

fn update(update: Value) -> Value {
    json!({"jsonrpc": "2.0", "method": "session/update", "params": {"sessionId": SESSION, "update": update}})
}

fn prompt() -> Value {
    let params = json!({"sessionId": SESSION, "prompt": [{"type": "text", "text": "Go."}]});
    request(2, "session/prompt", params)
}

fn chunk(text: &str) -> Value {
    update(
        json!({"sessionUpdate": "agent_message_chunk", "content": {"type": "text", "text": text}}),
    )
}

fn path(at: usize) -> String {
    format!("{CWD}/src/file{}.rs", at % 100)
}

fn tool_call(at: usize) -> Vec<Value> {
    let (id, path) = (format!("call-{at}"), path(at));
    let content = json!([{"type": "content", "content": {"type": "text", "text": CHUNK}}]);
    vec![
        update(json!({
            "sessionUpdate": "tool_call", "toolCallId": id, "title": "Read a file", "kind": "read",
            "status": "in_progress", "locations": [{"path": path}], "rawInput": {"file_path": path},
        })),
        update(
            json!({"sessionUpdate": "tool_call_update", "toolCallId": id, "status": "completed", "content": content}),
        ),
    ]
}

/// A read, a permission and a write, then the turn's end and the next prompt.
pub fn edit_turn(at: usize) -> Vec<Value> {
    let text = |version: usize| format!("// Version {version}\n{CHUNK}\n");
    let (path, old, new) = (path(at), text(at / 100), text(at / 100 + 1));
    let call = json!({
        "toolCallId": format!("edit-{at}"), "title": "Edit a file", "kind": "edit", "locations": [{"path": path}],
        "content": [{"type": "diff", "path": path, "oldText": old, "newText": new}],
    });
    let announce = |kind: &str, status: &str| {
        let mut call = call.clone();
        (call["sessionUpdate"], call["status"]) = (kind.into(), status.into());
        update(call)
    };
    let options = ["allow_always", "allow_once", "reject_once"]
        .map(|kind| json!({"optionId": kind, "name": kind, "kind": kind}));
    let usage = json!({"inputTokens": at, "outputTokens": 90, "totalTokens": at + 90});
    let [read, ask, write] = [0, 1, 2].map(|offset| at * 3 + offset);
    vec![
        request(read, "fs/read_text_file", json!({"sessionId": SESSION, "path": path})),
        answer(read, json!({"content": old})),
        announce("tool_call", "pending"),
        request(
            ask,
            "session/request_permission",
            json!({"sessionId": SESSION, "toolCall": call, "options": options}),
        ),
        answer(ask, json!({"outcome": {"outcome": "selected", "optionId": "allow_once"}})),
        request(
            write,
            "fs/write_text_file",
            json!({"sessionId": SESSION, "path": path, "content": new}),
        ),
        answer(write, json!({})),
        announce("tool_call_update", "completed"),
        chunk("Done."),
        answer(2, json!({"stopReason": "end_turn", "usage": usage})),
        prompt(),
    ]
}

/// Both sides of a conversation, as unmarked JSON lines.
pub fn log(bytes: usize, step: Step) -> String {
    let info = json!({"name": "bench", "version": "1"});
    let capabilities = json!({"fs": {"readTextFile": true, "writeTextFile": true}});
    let opening = vec![
        request(
            0,
            "initialize",
            json!({"protocolVersion": 1, "clientCapabilities": capabilities, "clientInfo": info}),
        ),
        answer(0, json!({"protocolVersion": 1, "agentInfo": info})),
        request(1, "session/new", json!({"cwd": CWD, "mcpServers": []})),
        answer(1, json!({"sessionId": SESSION})),
        prompt(),
    ];
    let mut log = String::new();
    for messages in [opening].into_iter().chain((0..).map(step)) {
        messages.iter().for_each(|message| _ = writeln!(log, "{message}"));
        if log.len() >= bytes {
            break;
        }
    }
    let end = answer(2, json!({"stopReason": "end_turn"}));
    let _ = writeln!(log, "{}\n{end}", chunk(LAST_WORDS));
    log
}
