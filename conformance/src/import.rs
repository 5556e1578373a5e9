//! From a log to a scenario that is safe to share and fair to a right client.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::Path;

use understudy_scenarios::Error;
use understudy_scenarios::import::{self, Imported};
use understudy_scenarios::log::{self, Entry, Log, Message};
use understudy_scenarios::redact::Redactor;
use understudy_scenarios::step::{PROMPT, UPDATE};
use understudy_scenarios::transcript::{self, Side};

use crate::judge::wire;

/// Imports a file, or stdin for `-`. The result's notices include the log's own.
pub fn import_log(path: &Path, redactor: Option<&mut Redactor>) -> Result<Imported, Error> {
    let (name, input) = log::open(path)?;
    let mut log = match redactor {
        Some(redactor) => import::read_redacted(&name, input, redactor)?,
        None => Log::read(&name, input)?,
    };
    log.complete()?;
    let mut imported = import::import(&log, || wrong_requests(&log))?;
    imported.notices.splice(..0, log.notices);
    rayon::spawn(move || drop(log.entries));
    Ok(imported)
}

/// The lines of the requests that a right client would not have made.
fn wrong_requests(log: &Log) -> BTreeSet<usize> {
    let (mut recording, mut lines) = (Vec::new(), Vec::new());
    for entry in log.entries.iter().filter(|entry| bears_on_requests(entry)) {
        let json = entry.message().map(gist).unwrap_or_default();
        transcript::write_message(&mut recording, 0, entry.from, json.as_bytes());
        lines.push((recording.len(), entry));
    }
    let source = |at: usize| lines.get(lines.partition_point(|(end, _)| *end < at));
    let wrong = wire::wrong_requests(&recording).filter_map(|finding| source(finding.at?));
    wrong.filter(|(_, entry)| !entry.is_supplied()).map(|(_, entry)| entry.line).collect()
}

/// Of a turn's end it matters only that it came, and its figures are slow to read.
fn gist(message: &Message) -> Cow<'_, str> {
    match message.id().filter(|_| message.answers() == Some(PROMPT)) {
        Some(id) => format!(r#"{{"jsonrpc":"2.0","id":{id},"result":{{}}}}"#).into(),
        None => message.json().into(),
    }
}

/// The client's requests, their answers, and the agent's changes to what a client may choose.
fn bears_on_requests(entry: &Entry) -> bool {
    entry.message().is_some_and(|message| match (entry.from, message.method()) {
        (Side::Client, method) => method.is_some(),
        (Side::Agent, Some(UPDATE)) => message.json().contains("\"config_option_update\""),
        (Side::Agent, method) => method.is_none(),
        (Side::Stderr, _) => false,
    })
}
