//! Replays: whether one can be made at all, and whether the client took in what the agent sent.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde_json::{Value, json};
use understudy_scenarios::step::{
    INITIALIZE, PERMISSION, PROMPT, Reply, Step, UPDATE, opens_session,
};
use understudy_scenarios::transcript::Side;
use understudy_scenarios::{Error, Origin, Scenario};

use super::difference::{diff, mismatch};
use super::message::{self, Item};
use super::view::{self, Event};
use super::{Finding, printed, stall, wire};
use crate::Evidence;

const TEXT: &str = "PROMPT-6";
const TOOLS: &str = "TOOL-1";
const STOPS: &str = "PROMPT-4";

/// The rules that every replay tests.
pub const RULES: [&str; 3] = [TEXT, TOOLS, STOPS];

/// Why a right client could not take the recorded client's part, if that is so.
///
/// A wrong answer does not count: replaying one against a mended client is what a recording is for.
pub fn unrepeatable(scenario: &Scenario) -> Result<Option<String>, Error> {
    let Origin::Transcript { path, .. } = &scenario.origin else { return Ok(None) };
    if let Some(Reply::Result(handshake)) = scenario.answers.get(INITIALIZE)
        && handshake["protocolVersion"] != 1
        && scenario.steps.iter().filter_map(Step::awaited).any(|method| method != INITIALIZE)
    {
        let version = &handshake["protocolVersion"];
        return Ok(Some(format!(
            "the recorded client went on at protocol version {version}, and a v1 client must not"
        )));
    }
    let recording = std::fs::read(path).map_err(|error| Error::new(&scenario.file, None, error))?;
    Ok(wire::first_wrong_request(&recording).map(|finding| {
        let line =
            memchr::memchr_iter(b'\n', &recording[..finding.at.unwrap_or(1) - 1]).count() + 1;
        format!(
            "the recorded client broke {} at line {line}: {}",
            finding.rule.unwrap_or_default(),
            finding.message
        )
    }))
}

/// The text, tool calls and stop reasons of a conversation, by session.
#[derive(Default)]
struct Intake {
    texts: BTreeMap<(String, &'static str), String>,
    tools: BTreeMap<(String, String), Value>,
    stops: BTreeMap<String, Vec<Value>>,
    /// What comes for a session after it is closed is owed no attention.
    closed: BTreeSet<String>,
    /// The exit code of an agent that died, or its signal as a negative number.
    death: Option<i32>,
}

pub fn check(evidence: &Evidence) -> Vec<Finding> {
    match &evidence.events {
        Some(events) => check_events(&evidence.wire, events),
        None => Vec::from_iter(check_exit(evidence)),
    }
}

/// The mock may have played its last step before a command-line client gets to the line that kills it.
fn check_exit(evidence: &Evidence) -> Option<Finding> {
    let code = evidence.client_failure()?.code().filter(|_| !printed::has_crashed(evidence))?;
    let sent = Intake::sent(&evidence.wire);
    let mut stops = sent.stops.values().flatten().peekable();
    // A client may well report a refusal, its own or the agent's, in its exit code.
    let went_well = evidence.client.habits.as_ref().filter(|it| it.exits_well)?.allows
        && stops.peek().is_some()
        && stops.all(|stop| stop == "end_turn");
    let last_words = stall::last_words(evidence);
    let message = format!("the client exited with {code} from a turn that ended well{last_words}");
    went_well.then(|| Finding { message, ..Finding::default() })
}

fn check_events(wire: &[u8], events: &[u8]) -> Vec<Finding> {
    let (sent, taken) = (Intake::sent(wire), Intake::taken(events, true));
    let finding = |rule: &str, message, diff| Finding {
        rule: Some(rule.into()),
        message,
        diff: Some(diff),
        ..Finding::default()
    };
    let mut findings = Vec::new();
    for key @ (session, role) in
        sent.texts.keys().chain(taken.texts.keys()).collect::<BTreeSet<_>>()
    {
        let [sent, taken] =
            [&sent, &taken].map(|intake| intake.texts.get(key).map_or("", String::as_str));
        // A subagent's text comes in its parent's session from Qwen, and in one of its own from Cursor.
        let without_subagents =
            || Intake::taken(events, false).texts.remove(key).unwrap_or_default();
        if sent != taken && sent != without_subagents() {
            let message = format!(
                "the {role} text that the client took in for session {session} is not what was sent"
            );
            findings.push(finding(
                TEXT,
                message,
                diff(&format!("{sent}\n"), &format!("{taken}\n")),
            ));
        }
    }
    for (key @ (_, id), expected) in &sent.tools {
        let diff = mismatch(expected, taken.tools.get(key).unwrap_or(&Value::Null));
        findings.extend(diff.map(|diff| {
            finding(TOOLS, format!("the client's tool call {id:?} is not what was sent"), diff)
        }));
    }
    for (session, stops) in &sent.stops {
        let diff = mismatch(&json!(stops), &json!(taken.stops.get(session)));
        findings.extend(diff.map(|diff| {
            finding(STOPS, format!("the stop reasons of session {session} differ"), diff)
        }));
    }
    if let Some(code) = sent.death.filter(|code| taken.death != Some((*code).max(-1))) {
        let message =
            format!("the agent died with status {code}, and the client did not report that");
        findings.push(Finding { rule: Some("WIRE-12".into()), message, ..Finding::default() });
    }
    findings
}

impl Intake {
    fn sent(wire: &[u8]) -> Self {
        let mut intake = Self::default();
        let (mut requests, mut opened) = (HashMap::new(), BTreeSet::new());
        let mut has_client_spoken = false;
        for line in message::read(wire) {
            let message = match line.item {
                Item::Chunk(chunk) => {
                    intake.add_text(&chunk.session, chunk.kind, &chunk.text);
                    continue;
                }
                Item::Json(message) | Item::Glued(message) => message,
                Item::Exit(code) => {
                    // An agent that leaves with nothing owed has only followed its stdin.
                    let is_death = !requests.is_empty() || !has_client_spoken;
                    intake.death = is_death.then_some(code);
                    continue;
                }
                _ => continue,
            };
            let (params, result) = (&message["params"], &message["result"]);
            let session = text(&params["sessionId"]);
            match (line.from, message["method"].as_str()) {
                (Side::Client, Some(method)) if message.get("id").is_some() => {
                    has_client_spoken = true;
                    if opens_session(method) {
                        intake.closed.remove(&session);
                    }
                    requests.insert(message["id"].to_string(), (method.to_owned(), session));
                }
                (Side::Agent, Some(UPDATE)) => intake.add_update(session, &params["update"]),
                (Side::Agent, Some(PERMISSION)) => {
                    intake.merge_tool(session, &params["toolCall"], true)
                }
                (Side::Agent, None) => match requests.remove(&message["id"].to_string()) {
                    Some((method, session)) if method == PROMPT => {
                        intake.stops.entry(session).or_default().push(result["stopReason"].clone());
                    }
                    Some((method, session))
                        if opens_session(&method) && message["error"].is_null() =>
                    {
                        let session = result["sessionId"].as_str().map_or(session, str::to_owned);
                        opened.insert(session);
                    }
                    Some((method, session))
                        if method == "session/close" && message["error"].is_null() =>
                    {
                        intake.closed.insert(session);
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        // A turn that the agent died in has no stop reason.
        for (_, session) in requests.into_values().filter(|(method, _)| method == PROMPT) {
            intake.stops.entry(session).or_default().push(Value::Null);
        }
        intake.texts.retain(|(session, _), _| opened.contains(session));
        intake.tools.retain(|(session, _), _| opened.contains(session));
        intake.stops.retain(|session, _| opened.contains(session));
        intake
    }

    fn taken(events: &[u8], with_subagents: bool) -> Self {
        let mut intake = Self::default();
        let mut opened = BTreeSet::new();
        for event in view::read(events) {
            match event {
                Event::Text(chunk) if chunk.parent.is_some() && !with_subagents => {}
                Event::Text(chunk) => intake.add_text(&chunk.session, chunk.role, &chunk.text),
                Event::Other(event) => match (event["event"].as_str(), text(&event["session"])) {
                    (Some("tool"), session) => {
                        drop(intake.tools.insert((session, text(&event["id"])), event))
                    }
                    (Some("exited"), _) => {
                        intake.death = Some(event["code"].as_i64().unwrap_or(-1) as i32)
                    }
                    (Some("session_opened"), session) => drop(opened.insert(session)),
                    (Some("turn_ended"), session) if event["status"] != "loaded" => {
                        intake.stops.entry(session).or_default().push(event["stop"].clone());
                    }
                    _ => {}
                },
            }
        }
        intake.texts.retain(|(session, _), _| opened.contains(session));
        intake
    }

    fn add_text(&mut self, session: &str, kind_or_role: &str, text: &str) {
        let role = match kind_or_role {
            "agent_message_chunk" | "agent" => "agent",
            "agent_thought_chunk" | "thought" => "thought",
            _ => return,
        };
        if !self.closed.contains(session) {
            self.texts.entry((session.to_owned(), role)).or_default().push_str(text);
        }
    }

    fn add_update(&mut self, session: String, update: &Value) {
        match update["sessionUpdate"].as_str().unwrap_or_default() {
            "tool_call" | "tool_call_update" => self.merge_tool(session, update, false),
            kind if update["content"]["type"] == "text" => {
                self.add_text(&session, kind, &text(&update["content"]["text"]))
            }
            _ => {}
        }
    }

    /// ACP does not say whether a permission request changes the call that it is about, so either reading passes.
    fn merge_tool(&mut self, session: String, update: &Value, is_permission: bool) {
        let Some(id) = update["toolCallId"].as_str() else { return };
        let key = (session, id.to_owned());
        if is_permission && !self.tools.contains_key(&key) || self.closed.contains(&key.0) {
            return;
        }
        let expected = self.tools.entry(key).or_insert(json!({"id": id}));
        for field in
            ["title", "kind", "status"].into_iter().filter(|field| update[field].is_string())
        {
            expected[field] = match expected[field].take() {
                earlier if is_permission && earlier != update[field] => {
                    json!({"$any_of": [earlier, update[field]]})
                }
                _ => update[field].clone(),
            };
        }
    }
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}
