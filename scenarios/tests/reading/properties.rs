//! No text makes the reader panic, or give a message that is not JSON.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use understudy_scenarios::log::Log;

use crate::sample;

const PIECES: [&str; 36] = [
    "{",
    "}",
    "[",
    "]",
    "(",
    ")",
    "((:",
    "\"",
    "'",
    "\\",
    "\\u",
    "\n",
    "\n\n",
    "```",
    "> ",
    "...",
    "…",
    "é",
    "\u{a0}",
    "\x1b[",
    "#1=",
    "#1#",
    "#(",
    "#s(",
    " . ",
    "=",
    "//",
    "/*",
    "<",
    " +",
    "null",
    "\"id\":[],",
    "\"params\":7,",
    "\"result\":[],",
    "\nINCOMING TEXT >\n",
    "\nmethod: session/update\n",
];

fn damaged_sample() -> impl Strategy<Value = Vec<u8>> {
    let expected: serde_json::Value = serde_json::from_str(&sample("expected.json")).unwrap();
    let samples: Vec<String> =
        expected.as_object().unwrap().keys().map(|name| sample(name)).collect();
    let edit = (any::<Index>(), prop_oneof![0..3usize, 0..300usize], select(&PIECES[..]));
    (select(samples), prop::collection::vec(edit, 1..8)).prop_map(|(text, edits)| {
        edits.into_iter().fold(text.into_bytes(), |mut bytes, (at, removed, piece)| {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + removed), piece.bytes());
            bytes
        })
    })
}

fn soup() -> impl Strategy<Value = Vec<u8>> {
    let start = select(&["", "{\"jsonrpc\":", "((jsonrpc ", "{a = "][..]);
    (start, prop::collection::vec(select(&PIECES[..]), 0..30))
        .prop_map(|(start, pieces)| (start.to_owned() + &pieces.concat()).into())
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(5), failure_persistence: None, cases: Config::default().cases * 8, ..Config::default() })]

    #[test]
    fn any_text_is_read_or_refused(bytes in prop_oneof![damaged_sample(), soup()]) {
        if let Ok(mut log) = Log::read("paste", &bytes[..]) {
            let _ = log.complete();
            let lines = bytes.split(|byte| *byte == b'\n').count();
            for entry in &log.entries {
                prop_assert!((1..=lines).contains(&entry.line));
                let json = entry.message().map_or("0", |message| message.json());
                prop_assert!(serde_json::from_str::<serde::de::IgnoredAny>(json).is_ok() && !json.contains('\n'), "{json}");
            }
        }
    }
}
