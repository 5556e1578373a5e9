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
mod held;
mod literal;
mod redact;
mod script;
mod shown;

use std::collections::BTreeSet;
use std::ops::Range;

use rayon::prelude::*;

pub use self::redact::read_redacted;
use self::script::Script;
pub use self::shown::shown_after;
use crate::log::{Body, Log, Notice};
use crate::replay::Replay;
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
    let mut wrong = BTreeSet::new();
    // The steps take much memory, and glibc gives it to another thread one page at a time.
    let (scenario, cwd) = rayon::in_place_scope(|scope| {
        scope.spawn(|_| wrong = wrong_requests());
        flat_steps(log)
    })?;
    let provider = &scenario.providers[0];
    let profile = Profile::named(provider)?;
    let messages = log.entries.iter().filter_map(|entry| entry.message());
    let is_dense =
        messages.map(|message| message.json().len()).sum::<usize>() > LARGEST_READABLE_LOG;
    let write = |share| {
        let mut script = Script::new(log, &scenario, &cwd, &profile, &wrong, share, is_dense);
        script.write();
        script
    };
    let mut scripts: Vec<_> = shares(log, if is_dense { rayon::current_num_threads() } else { 1 })
        .into_par_iter()
        .map(write)
        .collect();
    let texts = scripts.iter_mut().map(|script| std::mem::take(&mut script.out.text));
    let mut yaml = texts.reduce(|all, more| all + &more).unwrap_or_default();
    let Some(script) = scripts.into_iter().next_back() else { unreachable!("there is a share") };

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
    yaml.insert_str(0, &(out.text + "steps:\n"));
    out.text = yaml;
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
    let imported = Imported { yaml: out.text, steps: script.count, notices: script.notices };
    // A long log has a million parts to free, and the caller has the file to write.
    rayon::spawn(|| drop(scenario));
    Ok(imported)
}

/// The lines that each of so many scripts writes. A later one has less, since it has more to follow first.
fn shares(log: &Log, scripts: usize) -> Vec<Range<usize>> {
    const MOST: usize = 4;
    let (mut starts, mut left) = (vec![0], &log.entries[..]);
    for others in (1..scripts.min(MOST)).rev() {
        left = &left[left.len() * 4 / (4 + 3 * others)..];
        starts.extend(left.first().map(|entry| entry.line));
    }
    starts.sort_unstable();
    starts.push(usize::MAX);
    starts.array_windows().map(|&[start, end]| start..end).collect()
}

/// The log as a direct replay has it. A `Recorded` step has the indexes of the entries that are [`held`].
fn flat_steps(log: &Log) -> Result<(Scenario, String), Error> {
    let (mut replay, mut at) = (Replay::for_import(&log.file), 0);
    while let Some(entry) = log.entries.get(at) {
        let (place, from, held) =
            (Place::Line(entry.line), entry.from, held::length(&log.entries[at..]));
        let next = at + held.unwrap_or(1);
        match &entry.body {
            _ if held.is_some() => replay.hold(place, at as u64..next as u64),
            Body::Message(message) => match message.value() {
                serde_json::Value::Null => replay.text(place, from, message.json()),
                value => replay.message(place, from, value),
            },
            Body::Text(text) => replay.text(place, from, text),
            Body::Exit(code) => replay.exit(place, from, *code),
        }
        at = next;
    }
    replay.finish(log.header.clone())
}
