//! Judges both sides of a log, and holds against neither what the log may merely lack.

use std::io::BufRead;

use serde_json::Value;
use understudy_scenarios::Error;
use understudy_scenarios::log::{Body, Entry, Fidelity, Message, Notice, Reader};
use understudy_scenarios::step::{
    CANCEL, INITIALIZE, PERMISSION, PROMPT, UPDATE, may_wait_for_ever,
};
use understudy_scenarios::transcript::{Flaw, Side, behind_escapes};

use super::agent::Outline;
use super::{Checker, Open};
use crate::judge::Finding;
use crate::judge::difference::shorten;
use crate::judge::message::Item;
use crate::judge::verdict::Verdict;

/// The rules that a message breaks only if some other message was not sent, which a log with gaps cannot show.
const NEED_EVERY_MESSAGE: &[&str] = &[
    "AGENT-4", "AGENT-5", "AGENT-7", "AGENT-10", "AGENT-11", "AGENT-12", "AGENT-13", "AGENT-14",
    "AGENT-17", "AGENT-21", "AGENT-22", "CANCEL-2", "CONF-2", "INIT-1", "MODE-1", "PERM-3",
    "PROMPT-1", "PROMPT-3", "RPC-2", "RPC-3", "RPC-5", "RPC-9", "SESS-3", "SESS-14",
];

/// The rules that are broken by what a message has, and so also show where it has lost fields or types.
const SURVIVE_LOSS: &[&str] = &["AGENT-9", "AGENT-15", "AGENT-16", "AGENT-18", "SESS-2"];

/// Past this many open requests, the log is taken to lack their answers.
const MOST_OPEN: usize = 1000;

/// A request that is still open this long before a log ends was not about to be answered.
const PATIENCE_MS: f64 = 2000.0;

/// Judges any log, one entry at a time. `file` is its name in messages.
pub fn check_log(file: &str, input: impl BufRead) -> Result<Verdict, Error> {
    let mut reader = Reader::new(file, input);
    let mut judge = Judge { verdict: Verdict::of(file), ..Judge::default() };
    judge.checker.connection.is_partial = true;
    while let Some(entry) = reader.next() {
        judge.checker.is_paste = !reader.is_transcript();
        judge.take(&entry?).map_err(|cause| Error::new(file, Some(judge.checker.at), cause))?;
    }
    judge.end_connection();
    let (_, notices) = reader.finish()?;
    if judge.verdict.messages == 0 {
        let cause = "the log has nothing to judge: it has no whole message from a known side";
        return Err(Error::new(file, None, cause));
    }
    if judge.has_gaps {
        let text = "the log may lack messages, so the rules on order and missing answers were not applied to all of it";
        judge.verdict.notices.push(Notice { line: None, text: text.into() });
    }
    Ok(judge.verdict.finished(notices))
}

#[derive(Default)]
struct Judge {
    checker: Checker,
    verdict: Verdict,
    /// No message is missing since `initialize`.
    is_whole: bool,
    has_gaps: bool,
    /// Findings that stand only if the log turns out to have the agent's side. `None` once it has.
    doubtful: Option<Vec<Finding>>,
    /// Some editors do not log their answers.
    has_client_answers: bool,
    last_client_call: usize,
    last_client_id: Option<i64>,
    /// The line of a session call that opens a transcript. It is a fault if `initialize` then follows.
    early_call: Option<usize>,
    ms: Option<f64>,
}

impl Judge {
    fn take(&mut self, entry: &Entry) -> Result<(), String> {
        let connection = &mut self.checker.connection;
        let is_flooded = connection.open.len().max(connection.asked.len()) > MOST_OPEN;
        if is_flooded {
            connection.open.clear();
            connection.asked.clear();
        }
        if entry.follows_gap || is_flooded {
            self.lose_track();
        }
        match (entry.from, &entry.body) {
            (Side::Stderr, _) => return Ok(()),
            (_, Body::Exit(_)) => {
                self.ms = entry.ms;
                self.end_connection();
                self.lose_track();
                return Ok(());
            }
            (Side::Client, Body::Message(message)) if message.method() == Some(INITIALIZE) => {
                if let Some(line) = self.early_call.take() {
                    self.checker.at = line;
                    self.checker.report("INIT-1", "a session call came before `initialize`");
                    self.checker.findings.drain(..).for_each(|finding| self.verdict.add(finding));
                }
                self.end_connection();
                (self.is_whole, self.doubtful) = (true, Some(Vec::new()));
            }
            (Side::Client, Body::Message(message))
                if self.verdict.messages == 0
                    && !self.checker.is_paste
                    && message.method().is_some_and(|method| method.starts_with("session/")) =>
            {
                // No request can have come before the one with the id 0.
                if message.id() == Some("0") {
                    (self.is_whole, self.checker.connection.is_partial) = (true, false);
                } else {
                    self.early_call = Some(entry.line);
                }
            }
            _ => {}
        }
        (self.checker.at, self.checker.ms, self.ms) = (entry.line, entry.ms, entry.ms);
        if entry.fidelity > Fidelity::Rewrapped {
            self.lose_track();
        }
        match entry.from {
            Side::Client => self.client_entry(entry),
            _ => self.agent_entry(entry)?,
        }
        self.verdict.messages +=
            usize::from(entry.is_side_certain && entry.fidelity < Fidelity::Shortened);
        self.has_gaps |= !self.is_whole && entry.message().is_some();
        self.weigh(if entry.is_side_certain { entry.fidelity } else { Fidelity::Shortened });
        Ok(())
    }

    fn client_entry(&mut self, entry: &Entry) {
        let Some(item) = self.item(entry) else { return };
        if let Item::Json(message) = &item {
            let (connection, params) = (&mut self.checker.connection, &message["params"]);
            match message["method"].as_str() {
                Some(method) => {
                    connection.conduct.client_call(method, params, entry.ms);
                    self.last_client_call =
                        if method == CANCEL { self.last_client_call } else { entry.line };
                    // The client got its session from somewhere, so the writer has left that out.
                    let id = message["id"].as_i64();
                    let has_skipped = id.is_none()
                        || id != self.last_client_id.and_then(|last| last.checked_add(1));
                    let is_unexplained = connection.sessions.is_empty()
                        && (has_skipped || !connection.open.is_empty());
                    self.last_client_id = id.or(self.last_client_id);
                    if method == PROMPT && is_unexplained && self.checker.is_paste {
                        self.lose_track();
                    }
                }
                None => {
                    self.has_client_answers = true;
                    let asked =
                        connection.asked.get(&message["id"].to_string()).and_then(|it| it.first());
                    if let Some(open) =
                        asked.filter(|open| open.is_cancelled && open.method == PERMISSION)
                    {
                        connection.conduct.cancel_has_arrived(&open.params["sessionId"]);
                    }
                }
            }
        }
        self.checker.client_line(item, entry.flaw);
        if entry.fidelity > Fidelity::Rewrapped
            && entry.message().and_then(|it| it.method()) == Some(INITIALIZE)
        {
            (self.checker.connection.client, self.checker.connection.is_partial) =
                (Value::Null, true);
        }
    }

    fn agent_entry(&mut self, entry: &Entry) -> Result<(), String> {
        let is_handshake = |message: &Message| message.json().contains("\"protocolVersion\"");
        let has_doubts = self.doubtful.as_ref().is_some_and(|findings| !findings.is_empty());
        if has_doubts && self.checker.is_paste && !entry.message().is_some_and(is_handshake) {
            self.lose_track();
        }
        for finding in self.doubtful.take().unwrap_or_default() {
            self.verdict.add(finding);
        }
        let checker = &mut self.checker;
        match entry.flaw {
            Some(Flaw::NotUtf8) => checker.report("AGENT-1", "a line of stdout is not UTF-8"),
            // Whoever stopped the agent cut the line.
            Some(Flaw::Unterminated) if entry.message().is_none() => return Ok(()),
            _ => {}
        }
        if let Some(chunk) = entry.message().and_then(|message| message.chunk()) {
            checker.judge_order(&chunk.session, chunk.kind, None);
            return Ok(());
        }
        let update = entry.message().filter(|message| message.method() == Some(UPDATE));
        let outline = update.and_then(|update| Outline::of(update.json()));
        if let Some(outline) = &outline
            && checker.connection.conduct.right_outlines.contains(&outline.hash)
        {
            checker.judge_order(outline.session, outline.kind, outline.tool);
            return Ok(());
        }
        let Some(item) = self.item(entry) else { return Ok(()) };
        let checker = &mut self.checker;
        let message = match item {
            Item::Json(message) => message,
            Item::Text(text) if !text.trim().is_empty() => {
                checker.connection.has_garbled = true;
                let Some((_, message)) = behind_escapes(&text) else {
                    checker.report(
                        "AGENT-1",
                        format!("a line of stdout is not JSON: {:?}", shorten(&text)),
                    );
                    return Ok(());
                };
                checker.report("AGENT-1", "a message has terminal escapes in front of it");
                message
            }
            _ => return Ok(()),
        };
        let version = message["result"]["protocolVersion"].as_u64();
        if let Some(version) =
            version.filter(|it| *it == 2 && checker.connection.client["protocolVersion"] != 1)
        {
            return Err(format!(
                "the two sides agree on ACP v{version}, and this release judges v1"
            ));
        }
        checker.judge_agent(&message, entry.ms);
        checker.agent_message(message);
        if let Some(outline) = outline.filter(|_| checker.findings.is_empty()) {
            checker.connection.conduct.right_outlines.insert(outline.hash);
        }
        checker.connection.is_partial |= version.is_some() && entry.fidelity > Fidelity::Rewrapped;
        Ok(())
    }

    fn item<'a>(&mut self, entry: &'a Entry) -> Option<Item<'a>> {
        match &entry.body {
            Body::Message(message) => match serde_json::from_str(message.json()) {
                Ok(message) => return Some(Item::Json(message)),
                // JSON allows a lone surrogate and any depth, though many parsers do not.
                Err(error) => self
                    .verdict
                    .note(entry.line, format!("skipped JSON that strict parsers refuse: {error}")),
            },
            Body::Text(text) => return Some(Item::Text(text.into())),
            Body::Exit(_) => {}
        }
        self.checker.connection.has_garbled = true;
        self.lose_track();
        None
    }

    /// Keeps those of the latest findings that the log is good enough to prove.
    fn weigh(&mut self, fidelity: Fidelity) {
        for finding in std::mem::take(&mut self.checker.findings) {
            let rule = finding.rule.as_deref().unwrap_or_default();
            let is_shown = match fidelity {
                Fidelity::Exact | Fidelity::Rewrapped => true,
                Fidelity::Lossy => SURVIVE_LOSS.contains(&rule),
                _ => false,
            };
            let lacks_answers = rule == "AGENT-7" && !self.shows_answers();
            match (NEED_EVERY_MESSAGE.contains(&rule), &mut self.doubtful) {
                _ if !is_shown || lacks_answers => {}
                (true, _) if !self.is_whole => {}
                (true, Some(doubtful)) if doubtful.len() < MOST_OPEN => doubtful.push(finding),
                (true, Some(_)) => {}
                _ => self.verdict.add(finding),
            }
        }
    }

    fn shows_answers(&self) -> bool {
        self.has_client_answers || !self.checker.is_paste
    }

    fn lose_track(&mut self) {
        (self.is_whole, self.early_call) = (false, None);
        self.doubtful.iter_mut().for_each(Vec::clear);
    }

    /// Judges the requests that were never answered. One that the log may just end too early for gets a notice.
    fn end_connection(&mut self) {
        let connection = &mut self.checker.connection;
        let (open, asked) =
            (std::mem::take(&mut connection.open), std::mem::take(&mut connection.asked));
        let last_finished_prompt = connection.conduct.last_finished_prompt;
        if !self.is_whole || self.doubtful.is_some() {
            self.has_gaps |= self.doubtful.is_some();
            return;
        }
        let has_waited = |request: &Open| {
            request.ms.zip(self.ms).is_some_and(|(then, now)| now - then >= PATIENCE_MS)
        };
        let mut unanswered = Vec::new();
        for request in asked.into_values().flatten().filter(|_| self.shows_answers()) {
            let has_moved_on = self.last_client_call > request.at || has_waited(&request);
            let rule = match request.method == PERMISSION && request.is_cancelled {
                true => Some("CANCEL-2"),
                false => (!may_wait_for_ever(&request.method)
                    && !request.method.contains("question"))
                .then_some("RPC-2"),
            };
            unanswered.push((rule.filter(|_| has_moved_on), request));
        }
        for request in open.into_values() {
            // Another session's turn, or a login, may well outlast a later turn.
            let is_slow = matches!(&*request.method, PROMPT | "authenticate");
            unanswered.push((
                (last_finished_prompt > request.at && !is_slow).then_some("AGENT-5"),
                request,
            ));
        }
        unanswered.sort_by_key(|(_, request)| request.at);
        for (rule, Open { method, at, .. }) in unanswered {
            self.checker.at = at;
            match rule {
                Some(rule) => self.checker.report(rule, format!("`{method}` was never answered")),
                None => self.verdict.note(at, format!("`{method}` is still open at the end")),
            }
        }
        self.weigh(Fidelity::Exact);
    }
}
