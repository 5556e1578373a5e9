//! Feeds the client's core any bytes as an agent's output, with a user who agrees to everything.

#[allow(dead_code)]
#[path = "../../client/core/tests/core/rig.rs"]
mod rig;

use rig::Rig;
use serde_json::{Value, json};

/// Whatever the agent says, the client sends only JSON, and ends each turn that it starts once the agent is gone.
pub fn hold(settings: Value, bytes: &[u8]) {
    let mut rig = Rig::new(settings);
    rig.act(json!({"act": "prompt", "text": "Go"}));
    let mut seen = 0;
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        let (first, second) = line.split_at(line.len() / 2);
        for piece in [first, second] {
            rig.client.handle_bytes(piece, rig.now);
            rig.drain();
        }
        let acts: Vec<Value> = rig.events[seen..].iter().filter_map(reaction).collect();
        seen = rig.events.len();
        acts.into_iter().for_each(|act| rig.act(act));
    }
    rig.client.finish(rig.now);
    rig.client.handle_stdout_end(rig.now);
    // Print mode starts its agent again in the middle of a turn, and that one has to end too.
    for _ in 0..100 {
        rig.exit(0);
        if rig.client.poll_timeout().is_some() {
            rig.wait();
        }
    }
    assert_eq!(rig.all("turn_started").len(), rig.all("turn_ended").len(), "{:#?}", rig.events);
}

fn reaction(event: &Value) -> Option<Value> {
    Some(match event["event"].as_str()? {
        "permission" => {
            json!({"act": "choose", "id": event["id"], "option": event["options"][0]["id"]})
        }
        "question" => json!({"act": "answer", "id": event["id"], "answer": "1", "typed": true}),
        "turn_ended" => json!({"act": "prompt", "text": "Go on"}),
        _ => return None,
    })
}
