//! What people and their tools do to a log.

use std::io::{BufReader, Read};

use serde_json::json;
use understudy_scenarios::log::{Fidelity, Log};

use crate::{chunk, messages, outline, read, reply, sample};

#[test]
fn each_notation_gives_the_same_text() {
    let text = "it's \"é\"\n\x1b😀";
    let around = |content: &str| {
        format!(
            "{{jsonrpc: '2.0', method: 'session/update', params: {{update: {{sessionUpdate: 'agent_message_chunk', content: {content}}}}}}}"
        )
    };
    for paste in [
        around(r#"{'text': 'it\'s "\xe9"\n\x1b\U0001f600', 'x': None,}"#),
        around("{text: `it's \"é\"\\n` +\n  '\\x1B\\ud83d\\ude00', x: undefined}"),
        around(r#"<1>{ text = "it's \"é\"\n\27😀", ["x-y"] = { 1, vim.NIL } }"#),
        around("{ // the text\n\u{a0} \"text\": \"it's \\\"é\\\"\\n\\u001b\\u{1f600}\" /* more */, ... }"),
        "((jsonrpc . \"2.0\") (method . \"session/update\") (params (update (sessionUpdate . \"agent_message_chunk\")\n (content (text . #(\"it's \\\"é\\\"\n\\033😀\" 0 2 (face bold)))))))".into(),
        format!("got b'{}\\n'", chunk(text).replace('\\', "\\\\").replace('\'', "\\'").replace('é', "\\xc3\\xa9").replace('😀', "\\xf0\\x9f\\x98\\x80")),
        chunk(text).replace("session/update", "session\\/update").replace("agent_mess", "agent_me\nss"),
    ] {
        assert_eq!(reply(&read(&paste)), text, "{paste}");
    }
}

#[test]
fn a_cut_message_costs_only_itself() {
    let whole = chunk("lost");
    for cut in 2..whole.len() {
        for between in ["\n", "...\n", ""] {
            let log = read(&format!(
                "{}\n{}{between}{}\n{}",
                chunk("a"),
                &whole[..cut],
                chunk("b"),
                &whole[..cut]
            ));
            // Glued to a key's colon, the next message reads as its value.
            let is_swallowed = between.is_empty() && whole[..cut].ends_with(':');
            assert_eq!(reply(&log), if is_swallowed { "a" } else { "ab" }, "{cut} {between:?}");
            assert!(!log.notices.is_empty());
        }
    }
}

#[test]
fn a_cut_array_or_transcript_keeps_its_whole_items() {
    let zed = sample("zed-acp-log.json");
    let log = read(&zed[..zed.find("Edit main.py").unwrap()]);
    assert_eq!(reply(&log), "Renaming it now.");
    assert!(log.notices[0].text.contains("cut short"), "{:?}", log.notices);
    let log = read(&format!(
        "{{\"transcript\":1}}\n{{\"ms\":5,\"from\":\"agent\",\"msg\":{}}}\n{{\"ms\":6,\"fr",
        chunk("a")
    ));
    assert_eq!((log.entries[0].ms, log.notices[0].line), (Some(5.0), Some(3)));
}

#[test]
fn only_traffic_is_taken() {
    let log = read(&format!(
        r#"{{"agent_servers": {{"a": {{"method": "stdio", "params": []}}}}}}
It should end with `{{"stopReason":"end_turn"}}`.
{{"jsonrpc":"2.0","id":1,"method":"tools/list"}}
{{"jsonrpc":"2.0","id":1,"result":{{"tools":[]}}}}
[agent_servers::acp] agent stderr: {}
{}"#,
        chunk("dumped"),
        chunk(&chunk("inner"))
    ));
    assert_eq!((outline(&log), reply(&log)), ("s:text a:update".into(), chunk("inner")));
}

#[test]
fn params_without_an_envelope_are_named_by_their_shape_or_label() {
    let log = read(
        r#"session/prompt {"sessionId":"s","prompt":[]}
{"sessionId":"s","update":{"sessionUpdate":"plan","entries":[]}}
{"sessionUpdate":"agent_message_chunk","content":{"type":"text","text":"a"}}
{"stopReason":"end_turn"}"#,
    );
    let all = messages(&log);
    assert_eq!(outline(&log), "c:prompt a:update a:update a:result");
    assert_eq!((&all[0].1["id"], &all[2].1["params"]["sessionId"]), (&all[3].1["id"], &json!("s")));
    assert!(log.entries.iter().all(|entry| entry.fidelity == Fidelity::Lossy));
}

#[test]
fn avantes_request_takes_its_id_from_the_answer() {
    let log = read(&sample("avante.log").replace(r#""id":0"#, r#""id":"p-1""#));
    assert_eq!(messages(&log)[8].1["id"], "p-1");
}

#[test]
fn an_error_under_an_id_that_both_sides_have_open_goes_by_marker_or_by_the_later_request() {
    let error = r#"{"jsonrpc":"2.0","id":3,"error":{"code":1,"message":"no"}}"#;
    let up_to_the_permission = |name| {
        let text = sample(name)
            .replace(r#""id":0,"method":"session/req"#, r#""id":3,"method":"session/req"#);
        text.lines().take(9).map(|line| format!("{line}\n")).collect::<String>()
    };
    let (marked, end) = (up_to_the_permission("arrows.log"), |text: String| outline(&read(&text)));
    assert!(end(format!("{marked}<-- {error}")).ends_with("a:error"));
    assert!(end(format!("{marked}--> {error}")).ends_with("c:error"));
    assert!(end(marked.replace("<-- ", "").replace("--> ", "") + error).ends_with("c:error"));
}

#[test]
fn stdout_that_is_not_json_is_kept_where_a_marker_shows_it() {
    for (name, line, text, is_kept) in [
        ("arrows.log", 1, "<-- Loaded cached credentials.", true),
        ("toad.log", 1, "[agent] Loaded cached credentials.", true),
        (
            "jetbrains-transport.log",
            3,
            "2026-03-02 10:15:00,600 [  52600]   FINE - AcpTransport - IN: Hello",
            true,
        ),
        ("codecompanion-rpc.log", 3, "2026-08-03 10:15:00.200\nReceived:\nHello", true),
        ("acp-el-log.txt", 9, "INCOMING TEXT >\n\nHello\n\n\nINCOMING LINE >\n\nHello\n", true),
        ("arrows.log", 6, "<-- ... 40 more chunks", false),
        ("arrows.log", 6, "--> here it hangs", false),
        ("acpx-json.ndjson", 6, "Here it hangs", false),
    ] {
        let mut lines: Vec<String> = sample(name).lines().map(str::to_owned).collect();
        lines.insert(line, text.into());
        let outline = outline(&read(&lines.join("\n")));
        assert_eq!(outline.matches("a:text").count(), usize::from(is_kept), "{name}: {text}");
        assert!(!outline.contains("c:text"));
    }
}

#[test]
fn bad_input_is_refused_with_its_line() {
    let error =
        |input: &mut dyn Read| Log::read("log", BufReader::new(input)).unwrap_err().to_string();
    assert_eq!(
        error(&mut std::io::repeat(b'{')),
        "log:1: a line or a message may have at most 128 MiB"
    );
    for (open, close) in [("[", "]"), ("{a:", "}")] {
        let deep = format!(
            "\n{{\"jsonrpc\":\"2.0\",\"id\":1,\"result\":{}1{}}}",
            open.repeat(9999),
            close.repeat(9999)
        );
        assert!(error(&mut deep.as_bytes()).starts_with("log:2: a message may nest at most 1000"));
    }
    let wide: Vec<u8> = "\u{feff}{}".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(error(&mut &wide[..]).starts_with("log:1: this is not UTF-8"));
    assert!(error(&mut &b"{\"transcript\":2}"[..]).ends_with("upgrade Understudy"));
    assert!(error(&mut &b""[..]).starts_with("log: the log has no ACP message: it is empty"));
}

#[test]
fn shared_lisp_values_cannot_grow_without_bound() {
    let doubling = (1..60).map(|at| format!("(k{at} . #{at}=((a . #{0}#) (b . #{0}#)))", at - 1));
    let log = read(&format!(
        "((jsonrpc . \"2.0\") (id . 1) (result (k . #0=\"x\") {}))",
        doubling.collect::<String>()
    ));
    assert_eq!(log.entries[0].fidelity, Fidelity::Shortened);
    assert!(log.entries[0].message().unwrap().json().len() < 17 << 20);
}

/// Both are as acpx 0.19 writes them.
#[test]
fn acpxs_text_output_and_session_file_give_the_reply() {
    let text = "[client] initialize (running)\n\n[thinking] Hm.\nOne.\n\n```py\nx\n```\n\n[tool] Edit (pending)\n\n\
        [tool] Edit (completed)\n  kind: edit\nTwo.\n\n[done] refusal\nThat is all I get.";
    let log = read(text);
    assert_eq!(reply(&log), "One.\n\n```py\nx\n```Two.");
    assert_eq!(messages(&log).last().unwrap().1["result"]["stopReason"], "refusal");

    let turn = json!([{"User": {"content": [{"Text": "Go."}]}}, {"Agent": {"content": [{"Text": "Done."}]}}]);
    let file =
        json!({"schema": "acpx.session.v1", "acp_session_id": "s", "cwd": "/p", "messages": turn});
    let log = read(&format!("{file:#}"));
    assert_eq!((outline(&log), reply(&log)), ("c:prompt a:update".into(), "Done.".into()));
}
