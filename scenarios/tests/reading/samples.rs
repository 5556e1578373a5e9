//! Every format gives the conversation that was written into it.

use serde_json::Value;
use understudy_scenarios::log::Log;
use understudy_scenarios::transcript::Side;

use crate::render::{FORMATS, recordings};
use crate::{completed, messages, outline, read, reply, sample};

#[test]
fn each_sample_gives_its_reply_or_says_what_it_lacks() {
    let expected: Value = serde_json::from_str(&sample("expected.json")).unwrap();
    for (name, expected) in expected.as_object().unwrap() {
        let log = Log::read(name, sample(name).as_bytes())
            .and_then(|mut log| log.complete().map(|()| log));
        if expected["reply"].is_null() {
            let error = log.map(|log| outline(&log)).expect_err(name).to_string();
            assert!(error.starts_with(name) && error.contains("understudy record"), "{error}");
            continue;
        }
        let mut log = log.unwrap();
        log.entries.retain(|entry| entry.from != Side::Stderr);
        assert_eq!(reply(&log), expected["reply"], "{name}");
        assert_eq!(
            messages(&log).last().unwrap().1["result"]["stopReason"],
            expected["stop"],
            "{name}"
        );
        assert_eq!(log.header.cwd.as_deref(), Some("/home/user/project"), "{name}");
        let whole = "c:initialize a:result c:new a:result c:prompt a:update a:update a:update \
            a:request_permission c:result a:update a:result";
        assert_eq!(outline(&log).replace('+', ""), whole, "{name}");
    }
}

#[test]
fn a_refusal_names_what_is_missing() {
    for (name, lack) in [
        ("zed-log.log", "only the agent's stderr.\nZed.log has no traffic"),
        ("acp-el-traffic.txt", "no JSON-RPC bodies.\nacp.el's traffic view"),
        ("tee-client-stdin.ndjson", "only the client's side"),
        ("typescript-sdk-errors.log", "parts left out"),
    ] {
        let error = Log::read(name, sample(name).as_bytes())
            .and_then(|mut log| log.complete())
            .unwrap_err();
        assert!(error.cause.contains(lack), "{error}");
    }
}

#[test]
fn entries_have_their_lines_and_times() {
    for (name, line, ms) in [
        ("jetbrains-transport.log", 2, Some(240.0)),
        ("codecompanion-rpc.log", 6, Some(240.0)),
        ("avante.log", 3, None),
        ("acp-el-saved.traffic", 6, None),
    ] {
        let log = read(&sample(name));
        assert_eq!((log.entries[1].line, log.entries[1].ms), (line, ms), "{name}");
        assert_eq!(
            (log.header.agent.as_deref(), log.header.version.as_deref()),
            (Some("demo-agent"), Some("1.0.0"))
        );
        assert_eq!(log.notices, [], "{name}");
    }
}

/// Without what Lisp prints as nil.
fn without_nil(value: &Value) -> Value {
    let is_nil = |it: &Value| it.is_null() || *it == false || *it == serde_json::json!({});
    match value {
        Value::Object(fields) => fields
            .iter()
            .map(|(key, it)| (key.clone(), without_nil(it)))
            .filter(|(_, it)| !is_nil(it))
            .collect(),
        Value::Array(items) => items.iter().map(without_nil).collect(),
        other => other.clone(),
    }
}

#[test]
fn each_recording_reads_back_from_each_format() {
    for (at, (name, _, sent)) in recordings().into_iter().enumerate() {
        // Every third pair keeps this quick.
        for format in FORMATS.iter().skip(at % 3).step_by(3) {
            let kept = |is_client: bool, mut message: Value| match format.name {
                "lisp" => without_nil(&message),
                "avante" if !is_client && message["method"].is_string() => message["params"].take(),
                _ => message,
            };
            for text in [format.log(&sent), format.report(&sent)] {
                let log = read(&text);
                assert_eq!(
                    log.entries.len(),
                    sent.len(),
                    "{name} as {}: {}",
                    format.name,
                    outline(&log)
                );
                for (entry, (is_client, message)) in log.entries.iter().zip(&sent) {
                    let place = format!("{name} as {}, line {}", format.name, entry.line);
                    assert_eq!(
                        kept(*is_client, entry.message().unwrap().value()),
                        kept(*is_client, message.clone()),
                        "{place}"
                    );
                    let is_right = (entry.from == Side::Client) == *is_client;
                    assert!(
                        is_right || !entry.is_side_certain && !format.is_marked,
                        "{place}: {message}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_whole_recording_gets_nothing_supplied() {
    for (name, text, _) in recordings() {
        assert_eq!(outline(&completed(&text)), outline(&read(&text)), "{name}");
    }
}

#[test]
fn line_ends_and_padding_make_no_difference() {
    for name in ["acp-el-log.txt", "avante.log", "codecompanion-debug.log", "issue.md"] {
        let text = sample(name);
        for line_end in ["\r", "  \n", "\n    ", "\n> > "] {
            assert_eq!(
                messages(&read(&text.replace('\n', line_end))),
                messages(&read(&text)),
                "{name} {line_end:?}"
            );
        }
    }
}
