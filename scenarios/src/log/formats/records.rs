//! Logs whose objects are not JSON-RPC: transcripts, and those of Zed, jusi-acp and acpx.

use serde_json::{Value, json};

use super::acpx_text::chunk;
use crate::log::complete::usual_options;
use crate::log::fields::Fields;
use crate::log::finds::{CUT, Finds, PROSE};
use crate::log::{Body, Fidelity, Message};
use crate::step::{PERMISSION, PROMPT};
use crate::transcript::{Side, VERSION, is_journal_note};

/// Returns whether the object was one of theirs.
pub fn record(finds: &mut Finds, json: &str, fields: &Fields, fidelity: Fidelity) -> bool {
    if is_journal_note(json.as_bytes()) {
        return true;
    }
    if fields.has("jsonrpc") {
        // acpx reports its own failures as responses that never crossed the wire.
        return fields.get("error").is_some_and(|error| error.contains("\"acpxCode\""))
            && fields.get("id") == Some("null");
    }
    transcript_entry(finds, fields, fidelity)
        .or_else(|| transcript_header(finds, json, fields))
        .or_else(|| zed(finds, fields, fidelity))
        .or_else(|| jusi(finds, fields, fidelity))
        .or_else(|| acpx(finds, json, fields))
        .is_some()
}

fn transcript_header(finds: &mut Finds, json: &str, fields: &Fields) -> Option<()> {
    let version: u32 = fields.parse("transcript")?;
    if version != VERSION {
        finds.refuse(format!(
            "this is transcript version {version}, and this release reads version {VERSION}; upgrade Understudy"
        ));
    }
    match serde_json::from_str(json) {
        Ok(_) if finds.header.transcript == VERSION => finds.lose(PROSE),
        Ok(header) => finds.header = header,
        Err(error) => finds.refuse(format!("the transcript's header is not valid: {error}")),
    }
    if let Some(cause) = finds.header.other_protocol() {
        finds.refuse(cause.into());
    }
    Some(())
}

fn transcript_entry(finds: &mut Finds, fields: &Fields, fidelity: Fidelity) -> Option<()> {
    let is_entry = finds.header.transcript == VERSION || fields.has("ms");
    let from: Side = fields.parse("from").filter(|_| is_entry)?;
    let body = match fields.get("msg").filter(|json| *json != "null") {
        Some(json) if from == Side::Stderr => Some(Body::Text(json.to_owned())),
        Some(json) => Some(Body::Message(Message::new(json))),
        None => {
            fields.parse("text").map(Body::Text).or_else(|| fields.parse("exit").map(Body::Exit))
        }
    };
    let Some(body) = body else {
        return (finds.header.transcript == VERSION).then(|| finds.lose(CUT));
    };
    let entry = &mut finds.push(Some(from), body, fidelity).entry;
    (entry.ms, entry.flaw) = (fields.parse("ms"), fields.parse("flaw"));
    Some(())
}

/// An item of Zed's "Copy All Messages".
fn zed(finds: &mut Finds, fields: &Fields, fidelity: Fidelity) -> Option<()> {
    let from = match &*fields.text("_direction")? {
        "outgoing" => Some(Side::Client),
        "incoming" => Some(Side::Agent),
        "stderr" => {
            finds.push(Some(Side::Stderr), Body::Text(fields.parse("params")?), fidelity);
            return Some(());
        }
        _ => None,
    };
    let given = |key| fields.get(key).filter(|json| *json != "null");
    if !fields.text("_type")?.trim().eq_ignore_ascii_case("response") {
        let parts = ["id", "method", "params"].map(|key| (key, given(key)));
        finds.rebuilt(from, &parts, fidelity);
        return Some(());
    }
    // An error sits where a result does, unmarked.
    let is_error = given("params")
        .and_then(Fields::of)
        .is_some_and(|params| params.parse::<i64>("code").is_some() && params.has("message"));
    let parts = [
        ("id", fields.get("id").or(Some("null"))),
        (if is_error { "error" } else { "result" }, given("params").or(Some("null"))),
    ];
    finds.rebuilt(from, &parts, fidelity);
    Some(())
}

/// A row of jusi-acp's journal, which keeps only the fields that it knows.
fn jusi(finds: &mut Finds, fields: &Fields, fidelity: Fidelity) -> Option<()> {
    let (kind, raw) = (fields.text("type").filter(|_| fields.has("source"))?, fields.get("raw")?);
    let (row, fidelity) = (Fields::of(raw)?, fidelity.max(Fidelity::Lossy));
    if row.has("jsonrpc") {
        return None;
    }
    finds.clock.observe(&fields.text("time").unwrap_or_default());
    let (title, text) =
        (fields.text("title").unwrap_or_default(), fields.text("text").unwrap_or_default());
    let session: Value = serde_json::from_str(finds.session.as_deref().unwrap_or("null")).ok()?;
    match (&*kind, &*title) {
        _ if row.has("sessionUpdate") => finds.update(raw, fidelity),
        (_, "ACP session ready") => finds.session = fields.get("text").map(str::to_owned),
        (_, "Permission required") => {
            let call = serde_json::from_str(&text)
                .unwrap_or_else(|_| json!({"toolCallId": fields.text("tool_call_id")}));
            let params =
                json!({"sessionId": session, "toolCall": call, "options": usual_options()});
            finds.call(Some(Side::Agent), PERMISSION, &params.to_string(), fidelity);
            finds
                .tally
                .add("supplied a permission's options, which jusi-acp does not keep", finds.line);
        }
        ("user_prompt", _) => prompt(finds, &session, &text),
        ("turn_stopped", _) => {
            let reason =
                row.text("stopReason").or_else(|| fields.text("status")).unwrap_or_default();
            let (key, answer) = match &*reason {
                "failed" => ("error", json!({"code": -32603, "message": "The turn failed."})),
                _ => ("result", json!({"stopReason": reason})),
            };
            finds
                .rebuilt(Some(Side::Agent), &[(key, Some(&answer.to_string()))], fidelity)
                .lacks_id = true;
        }
        _ => {}
    }
    Some(())
}

fn prompt(finds: &mut Finds, session: &Value, text: &str) {
    let params = json!({"sessionId": session, "prompt": [{"type": "text", "text": text}]});
    finds.call(Some(Side::Client), PROMPT, &params.to_string(), Fidelity::Lossy);
}

/// acpx's own records: those among its stream's messages, and its session file of merged turns.
fn acpx(finds: &mut Finds, json: &str, fields: &Fields) -> Option<()> {
    if fields.text("schema").filter(|schema| schema.starts_with("acpx."))? != "acpx.session.v1" {
        return Some(());
    }
    let file: Value = serde_json::from_str(json).ok()?;
    let session = &file["acp_session_id"];
    finds.session = Some(session.to_string());
    finds.header.cwd = file["cwd"].as_str().map(str::to_owned);
    let items = |list: &Value| list.as_array().cloned().unwrap_or_default();
    for message in items(&file["messages"]) {
        let said = items(&message["User"]["content"]);
        if !said.is_empty() {
            finds.lose("read acpx's session file, which merges chunks and keeps no requests; its .stream.ndjson has them");
            prompt(
                finds,
                session,
                &said.iter().filter_map(|part| part["Text"].as_str()).collect::<String>(),
            );
        }
        for part in items(&message["Agent"]["content"]) {
            let update = match (&part["Text"], &part["Thinking"]["text"], &part["ToolUse"]) {
                (Value::String(text), ..) => chunk("agent_message_chunk", text),
                (_, Value::String(text), _) => chunk("agent_thought_chunk", text),
                (.., tool @ Value::Object(_)) => json!({
                    "sessionUpdate": "tool_call", "toolCallId": tool["id"], "title": tool["name"],
                }),
                _ => continue,
            };
            finds.update(&update.to_string(), Fidelity::Lossy);
        }
    }
    Some(())
}
