//! Supplies what a replay needs and a log lacks.

use serde_json::json;

use super::{Body, Entry, Fidelity, Log, Notice};
use crate::Error;
use crate::step::INITIALIZE;
use crate::transcript::Side;

pub fn complete(log: &mut Log) -> Result<(), Error> {
    if !log.entries.iter().any(|entry| entry.from == Side::Agent) {
        return Err(Error::new(&log.file, None, "the log has no message from the agent"));
    }
    let is_initialize =
        |entry: &Entry| entry.message().and_then(|m| m.method()) == Some(INITIALIZE);
    if !log.entries.iter().any(is_initialize) {
        let request = json!({"jsonrpc": "2.0", "id": "i", "method": INITIALIZE, "params": {"protocolVersion": 1}});
        let answer = json!({"jsonrpc": "2.0", "id": "i", "result": {"protocolVersion": 1}});
        let supplied =
            [(Side::Client, request), (Side::Agent, answer)].map(|(from, message)| Entry {
                from,
                body: Body::Message((&message).into()),
                fidelity: Fidelity::Supplied,
                ..log.entries[0].clone()
            });
        log.entries.splice(..0, supplied);
        log.notices.push(Notice { line: None, text: "supplied the handshake".into() });
    }
    Ok(())
}
