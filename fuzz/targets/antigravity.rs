//! The client's core, fed any bytes as Antigravity's own stream.

#![no_main]

mod conversation;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let settings = serde_json::json!({"provider": "antigravity:print", "agent_home": "/home"});
    conversation::hold(settings, bytes);
});
