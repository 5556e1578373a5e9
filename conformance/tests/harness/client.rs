//! A small ACP client, as a crate that uses the harness would have. It refuses every request.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use acp_understudy::Turn;
use serde_json::{Value, json};

pub fn run_turn(turn: &Turn, cwd: &str) -> io::Result<()> {
    let mut agent =
        Command::new(&turn.agent).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut input = agent.stdin.take().unwrap();
    let mut lines = BufReader::new(agent.stdout.take().unwrap()).lines();
    let mut call = |method: &str, params: Value| {
        let request = json!({"jsonrpc": "2.0", "id": method, "method": method, "params": params});
        writeln!(input, "{request}")?;
        for line in &mut lines {
            let mut message: Value = serde_json::from_str(&line?)?;
            let update = &message["params"]["update"];
            if update["sessionUpdate"] == "agent_message_chunk" {
                print!("{}", update["content"]["text"].as_str().unwrap_or_default());
            } else if message["id"] == method {
                return Ok(message["result"].take());
            } else if let Some(id) = message.get("id") {
                let error = json!({"code": -32601, "message": "Method not found"});
                writeln!(input, "{}", json!({"jsonrpc": "2.0", "id": id, "error": error}))?;
            }
        }
        Err(io::Error::other("the agent has ended"))
    };
    call(
        "initialize",
        json!({"protocolVersion": 1, "clientInfo": {"name": "small", "version": "1"}}),
    )?;
    let session = call("session/new", json!({"cwd": cwd, "mcpServers": []}))?;
    let prompt = json!([{"type": "text", "text": turn.prompt}]);
    call("session/prompt", json!({"sessionId": session["sessionId"], "prompt": prompt}))?;
    drop(input);
    agent.wait().map(drop)
}
