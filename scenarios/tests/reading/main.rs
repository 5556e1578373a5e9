//! The log reader, against the samples, and against real recordings written out in each format.

mod completing;
mod pastes;
mod properties;
mod render;
mod samples;

use serde_json::Value;
use understudy_scenarios::log::{Body, Log};
use understudy_scenarios::transcript::Side;

fn read(text: &str) -> Log {
    Log::read("paste", text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn completed(text: &str) -> Log {
    let mut log = read(text);
    log.complete().unwrap_or_else(|error| panic!("{error}\n{text}"));
    log
}

fn messages(log: &Log) -> Vec<(Side, Value)> {
    log.entries.iter().filter_map(|entry| Some((entry.from, entry.message()?.value()))).collect()
}

/// Each entry in a word, such as `c:initialize`, `a:result` or `a:text`. A supplied one starts with `+`.
fn outline(log: &Log) -> String {
    let word = |entry: &understudy_scenarios::log::Entry| {
        let what = match &entry.body {
            Body::Message(message) if message.value().get("error").is_some() => "error",
            Body::Message(message) => {
                message.method().unwrap_or("result").trim_start_matches("session/")
            }
            Body::Text(_) => "text",
            Body::Exit(_) => "exit",
        };
        format!("{}{}:{what}", if entry.is_supplied() { "+" } else { "" }, &entry.from.name()[..1])
    };
    log.entries.iter().map(word).collect::<Vec<_>>().join(" ")
}

fn chunk(text: &str) -> String {
    let update = serde_json::json!({"sessionUpdate": "agent_message_chunk", "content": {"type": "text", "text": text}});
    format!(
        r#"{{"jsonrpc":"2.0","method":"session/update","params":{{"sessionId":"s","update":{update}}}}}"#
    )
}

fn reply(log: &Log) -> String {
    let updates =
        messages(log).into_iter().map(|(_, mut message)| message["params"]["update"].take());
    let chunks = updates.filter(|update| update["sessionUpdate"] == "agent_message_chunk");
    chunks.map(|chunk| chunk["content"]["text"].as_str().unwrap().to_owned()).collect()
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/logs/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}
