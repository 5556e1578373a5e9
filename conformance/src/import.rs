//! From a log to a scenario that is safe to share and fair to a right client.

use std::collections::BTreeSet;
use std::path::Path;

use understudy_scenarios::Error;
use understudy_scenarios::import::{self, Imported};
use understudy_scenarios::log::{self, Entry, Log};
use understudy_scenarios::redact::Redactor;
use understudy_scenarios::step::UPDATE;
use understudy_scenarios::transcript::Side;

use crate::judge::message::{Item, Line};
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
    let entries = log.entries.iter().enumerate().filter(|(_, entry)| bears_on_requests(entry));
    let lines = entries.filter_map(|(at, entry)| {
        Some(Line {
            end: at,
            from: entry.from,
            item: Item::of(entry.message()?.json()),
            flaw: None,
        })
    });
    let wrong = wire::wrong_requests(lines).into_iter();
    let wrong = wrong.filter_map(|finding| log.entries.get(finding.at?));
    wrong.filter(|entry| !entry.is_supplied()).map(|entry| entry.line).collect()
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
