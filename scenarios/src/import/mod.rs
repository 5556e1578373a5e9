//! Turns a log into a YAML scenario that reads as if it were written by hand.
//!
//! ```
//! use understudy_scenarios::import::import;
//! use understudy_scenarios::log::Log;
//!
//! let paste = r#"{"jsonrpc":"2.0","method":"session/update","params":{"sessionId":"s","update":{"sessionUpdate":"agent_message_chunk","content":{"type":"text","text":"Hi"}}}}"#;
//! let mut log = Log::read("issue.md", paste.as_bytes())?;
//! log.complete()?;
//! assert!(import(&log, Default::default)?.yaml.contains("  - say: Hi\n"));
//! # Ok::<(), understudy_scenarios::Error>(())
//! ```

mod agent;
mod client;
mod disk;
mod literal;
mod redact;
mod script;
mod shown;
mod steps;

use std::collections::BTreeSet;

pub use self::redact::read_redacted;
use self::script::Script;
pub use self::shown::shown_after;
use self::steps::Steps;
use crate::log::{Body, Log, Message, Notice};
use crate::replay::Replay;
use crate::step::{PERMISSION, UPDATE};
use crate::transcript::Side;
use crate::yaml::write::Writer;
use crate::yaml::{self, Node};
use crate::{Error, Evidence, Place, Profile, Scenario, profile};

/// Nobody reads the import of a log with more bytes than this, so it is written for size.
const LARGEST_READABLE_LOG: usize = 4 << 20;

#[derive(Debug)]
pub struct Imported {
    pub yaml: String,
    /// How many steps it has at the top level.
    pub steps: usize,
    /// What was supplied or left out, beyond the log's own notices.
    pub notices: Vec<Notice>,
}

/// Writes a [completed](Log::complete) log as a scenario.
///
/// `wrong_requests` finds the lines of the requests that a right client would not have made. The scenario answers them if
/// they come, and does not ask for them.
pub fn import(
    log: &Log,
    wrong_requests: impl FnOnce() -> BTreeSet<usize> + Send,
) -> Result<Imported, Error> {
    let (flat, wrong_requests) = rayon::join(|| flat_steps(log), wrong_requests);
    let (scenario, cwd) = flat?;
    let provider = &scenario.providers[0];
    let profile = Profile::named(provider)?;
    let messages = log.entries.iter().filter_map(|entry| entry.message());
    let is_dense =
        messages.map(|message| message.json().len()).sum::<usize>() > LARGEST_READABLE_LOG;
    let (script, mut steps) = std::thread::scope(|scope| {
        let (out, text) = Steps::write(scope, Writer { is_dense, ..Writer::default() });
        let mut script = Script::new(log, &scenario, &cwd, &profile, &wrong_requests, out);
        script.write();
        (script, join(text))
    });

    let agent = match &scenario.evidence {
        Some(Evidence::Recording(agent)) => agent,
        _ => "an agent",
    };
    let about = match scenario.about.trim() {
        "" => format!("The client copes with what {agent} sent in this log."),
        about => about.to_owned(),
    };
    let evidence = match log.header.transcript {
        0 => Node::map([("report", format!("a log of {agent}").into())]),
        _ => Node::map([("recording", agent.into())]),
    };
    let mut head = Node::map([("about", about.into()), ("evidence", evidence)]);
    if provider != profile::GENERIC {
        head.set("providers", Node::List(vec![provider.as_str().into()]));
    }
    head.set("replay", true);

    let mut out = Writer { is_dense, ..Writer::default() };
    for (key, value) in head.entries().iter().chain(script.setting().entries()) {
        out.top_entry(key, value);
    }
    steps.insert_str(0, &(out.text + "steps:\n"));
    out.text = steps;
    if let Some(shown) = script.shown.pattern() {
        out.top_entry("shown", &(&shown).into());
    }
    if out.text.len() > yaml::MAX_BYTES {
        let (size, limit) = (out.text.len() >> 20, yaml::MAX_BYTES >> 20);
        let cause = format!(
            "its scenario would have {size} MiB, and one may have at most {limit} MiB; import only the part of the log that leads up to the fault"
        );
        return Err(Error::new(&log.file, None, cause));
    }
    let imported = Imported { yaml: out.text, steps: script.count, notices: script.into_notices() };
    // For a long log this takes a tenth of the time.
    rayon::spawn(|| drop(scenario));
    Ok(imported)
}

/// The log as a direct replay has it. A `Recorded` step holds the indexes of its updates among the log's entries.
fn flat_steps(log: &Log) -> Result<(Scenario, String), Error> {
    let mut replay = Replay::new(&log.file);
    for (at, entry) in (0..).zip(&log.entries) {
        let (place, from) = (Place::Line(entry.line), entry.from);
        match &entry.body {
            Body::Message(message) => match (from, message.method(), message.id()) {
                (Side::Agent, Some(UPDATE), None) => replay.hold(place, at..at + 1),
                (Side::Agent, Some(method), Some(id)) if can_stay_in_the_log(message) => {
                    let id = serde_json::from_str(id).unwrap_or_default();
                    replay.hold_request(place, method, id, at as usize)
                }
                _ => match message.value() {
                    serde_json::Value::Null => replay.text(place, from, message.json()),
                    value => replay.message(place, from, value),
                },
            },
            Body::Text(text) => replay.text(place, from, text),
            Body::Exit(code) => replay.exit(place, from, *code),
        }
    }
    replay.finish(log.header.clone())
}

/// The commonest requests, whose params say nothing about any other step or about the user's answers.
fn can_stay_in_the_log(request: &Message) -> bool {
    request.plain_params().is_some_and(|params| match request.method() {
        Some("fs/read_text_file" | "fs/write_text_file") => true,
        Some(PERMISSION) => !params.contains("\"questions\""),
        _ => false,
    })
}

fn join<T>(thread: std::thread::ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
