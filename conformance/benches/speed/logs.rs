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
const BYTES_PER_CHUNK: usize = 500;
const LAST_WORDS: &str = "That is all.";

/// Gives the updates for one step of a long turn.
type Updates = fn(usize) -> Vec<Value>;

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
        let kinds: [(_, _, Updates); 2] = [
            ("ours, on chunks", "`jq -c .` on chunks", |at| vec![chunk(&format!("{at} {CHUNK}"))]),
            ("ours, on tool calls", "`jq -c .` on tool calls", tool_call),
        ];
        for (our_name, jq_name, updates) in kinds {
            let log = log(bytes, updates);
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

fn chunk(text: &str) -> Value {
    json!({"sessionUpdate": "agent_message_chunk", "content": {"type": "text", "text": text}})
}

fn tool_call(at: usize) -> Vec<Value> {
    let (id, path) = (format!("call-{at}"), format!("/workspace/src/file{}.rs", at % 100));
    let content = json!([{"type": "content", "content": {"type": "text", "text": CHUNK}}]);
    vec![
        json!({
            "sessionUpdate": "tool_call", "toolCallId": id, "title": "Read a file", "kind": "read",
            "status": "in_progress", "locations": [{"path": path}], "rawInput": {"file_path": path},
        }),
        json!({"sessionUpdate": "tool_call_update", "toolCallId": id, "status": "completed", "content": content}),
    ]
}

/// Both sides of one turn, as unmarked JSON lines.
fn log(bytes: usize, updates: Updates) -> String {
    let request = |id: u8, method, params| json!({"jsonrpc": "2.0", "id": id, "method": method, "params": params});
    let answer = |id: u8, result| json!({"jsonrpc": "2.0", "id": id, "result": result});
    let update = |update| json!({"jsonrpc": "2.0", "method": "session/update", "params": {"sessionId": "s1", "update": update}});
    let info = json!({"name": "bench", "version": "1"});
    let opening = [
        request(0, "initialize", json!({"protocolVersion": 1, "clientInfo": info})),
        answer(0, json!({"protocolVersion": 1, "agentInfo": info})),
        request(1, "session/new", json!({"cwd": "/workspace", "mcpServers": []})),
        answer(1, json!({"sessionId": "s1"})),
        request(
            2,
            "session/prompt",
            json!({"sessionId": "s1", "prompt": [{"type": "text", "text": "Go."}]}),
        ),
    ];
    let mut log: String = opening.iter().map(|message| format!("{message}\n")).collect();
    for at in 0.. {
        updates(at).into_iter().for_each(|it| _ = writeln!(log, "{}", update(it)));
        if log.len() >= bytes {
            break;
        }
    }
    let _ = writeln!(
        log,
        "{}\n{}",
        update(chunk(LAST_WORDS)),
        answer(2, json!({"stopReason": "end_turn"}))
    );
    log
}
