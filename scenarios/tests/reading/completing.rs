//! What is supplied for a replay, and what is not.

use std::collections::HashMap;

use understudy_scenarios::log::Log;
use understudy_scenarios::transcript::Side;

use crate::render::{FORMATS, Sent, recordings};
use crate::{chunk, completed, messages, outline, reply, sample};

const HANDSHAKE: &str = "+c:initialize +a:result +c:new +a:result +c:prompt";

/// Each request has one answer, and each answer a request.
fn assert_paired(log: &Log, name: &str) {
    let mut open = HashMap::new();
    assert!(
        outline(log).trim_start_matches('+').starts_with("c:initialize"),
        "{name}: {}",
        outline(log)
    );
    for (from, message) in messages(log).into_iter().filter(|(_, it)| !it["id"].is_null()) {
        let (is_client, id) = (from == Side::Client, message["id"].to_string());
        let is_right = match message["method"].as_str() {
            Some(method) => open.insert((is_client, id), method.to_owned()).is_none(),
            None => open.remove(&(!is_client, id)).is_some(),
        };
        assert!(is_right, "{name}: {message} in {}", outline(log));
    }
    assert!(open.is_empty(), "{name}: {open:?} in {}", outline(log));
}

#[test]
fn any_part_of_a_recording_becomes_a_whole_conversation_with_the_agents_calls_in_it() {
    for (name, _, sent) in recordings().into_iter().filter(|(.., sent)| sent.len() > 8) {
        let agents: Vec<Sent> = sent.iter().filter(|(is_client, _)| !is_client).cloned().collect();
        let clients: Vec<Sent> = sent.iter().filter(|(is_client, _)| *is_client).cloned().collect();
        let middle = sent.len() / 2;
        for part in
            [&agents, &sent[middle..], &sent[..middle + 2], &[clients, agents.clone()].concat()]
        {
            let calls = |sent: Vec<Sent>| {
                let is_acp = |it: &serde_json::Value| {
                    it["params"]["sessionId"].is_string()
                        && it["method"].as_str().is_some_and(|it| !it.starts_with(['_', 'q', 'c']))
                };
                sent.into_iter()
                    .filter(|(is_client, it)| !is_client && is_acp(it))
                    .collect::<Vec<_>>()
            };
            if calls(part.to_vec()).is_empty() {
                continue;
            }
            let log = completed(&FORMATS[0].log(part));
            assert_paired(&log, &name);
            let read = messages(&log).into_iter().map(|(from, it)| (from == Side::Client, it));
            assert_eq!(calls(read.collect()), calls(part.to_vec()), "{name}");
        }
    }
}

#[test]
fn one_chunk_gets_a_turn_around_it_and_notices() {
    let log = completed(&chunk("Hi"));
    assert_eq!(outline(&log), format!("{HANDSHAKE} a:update +a:result"));
    assert_eq!(messages(&log)[3].1["result"]["sessionId"], "s");
    let notices: Vec<String> = log.notices.iter().map(ToString::to_string).collect();
    assert!(notices.contains(&"line 1: supplied the end of a turn".into()), "{notices:?}");
}

#[test]
fn a_chunk_after_the_turns_end_stays_late() {
    let end = r#"{"jsonrpc":"2.0","id":7,"result":{"stopReason":"end_turn"}}"#;
    let log = completed(&format!("{}\n{end}\nand only then:\n{}", chunk("a"), chunk("b")));
    assert_eq!(outline(&log), format!("{HANDSHAKE} a:update a:result a:update"));
}

#[test]
fn a_supplied_permission_follows_what_the_agent_did_next() {
    for (status, option) in [("completed", "yes"), ("failed", "no")] {
        let log = completed(&sample("toad.log").replace("completed", status));
        assert!(log.entries[9].is_supplied());
        assert_eq!(messages(&log)[9].1["result"]["outcome"]["optionId"], option);
    }
}

#[test]
fn a_message_that_the_report_quotes_is_played_once() {
    let log = sample("arrows.log");
    let quoted = log.lines().nth(5).unwrap();
    let report = format!("This one:\n{quoted}\nThe whole log:\n{log}\nSo, again:\n{quoted}\n");
    assert_eq!(outline(&completed(&report)), outline(&completed(&log)));
}

#[test]
fn two_halves_are_merged_by_their_ids() {
    let (client, agent) = (sample("tee-client-stdin.ndjson"), sample("tee-agent-stdout.ndjson"));
    for halves in [format!("{client}\nand stdout:\n{agent}"), format!("{agent}{client}")] {
        assert_eq!(outline(&completed(&halves)), outline(&completed(&sample("acpx-json.ndjson"))));
    }
}

#[test]
fn shortened_messages_are_patched_or_skipped() {
    let log = completed(&format!(
        r#"→ {{"id":1,"method":"initialize","params":{{...}}}}
← {{"id":1,"result":{{...}}}}
...
→ {{"id":3,"method":"session/prompt","params":{{...}}}}
← {{"method":"session/update","params":{{...}}}}
← {}
← {{"id":"3…","result":{{"stopReason":"refusal"}}}}"#,
        chunk("No.")
    ));
    assert_eq!(outline(&log), "c:initialize a:result +c:new +a:result c:prompt a:update a:result");
    assert_eq!(
        (reply(&log), &messages(&log)[4].1["params"]["sessionId"]),
        ("No.".into(), &"s".into())
    );
    assert_paired(&log, "shortened");
}

#[test]
fn a_bad_line_in_zeds_log_is_enough_to_replay() {
    let line = "2026-03-02T10:15:00+01:00 ERROR [agent_client_protocol::rpc] failed to parse incoming message: \
        expected value at line 1 column 1. Raw: Loaded cached credentials.";
    assert_eq!(outline(&completed(line)), format!("{HANDSHAKE} a:text +a:result"));
}

#[test]
fn requests_whose_responses_were_left_out_stay_ahead_of_the_turn() {
    let log = sample("acpx-json.ndjson");
    let kept = [0, 2, 4, 5, 11].map(|at| log.lines().nth(at).unwrap());
    let whole = "c:initialize +a:result c:new +a:result c:prompt a:update a:result";
    assert_eq!(outline(&completed(&kept.join("\n"))), whole);
}
