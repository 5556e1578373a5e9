//! The client's core, fed any bytes as ACP. The handshake in them decides whose quirks it expects.

#![no_main]

mod conversation;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let policy = ["ask", "accept-edits", "plan", "bypass"][bytes.len() % 4];
    conversation::hold(serde_json::json!({"policy": policy, "question_tag": "q"}), bytes);
});
