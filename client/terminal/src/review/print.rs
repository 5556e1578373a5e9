//! The review for a pipe: tab-separated text, or a JSON object a line.

use std::io::Write;
use std::path::Path;

use serde::Serialize;
use serde_json::{Value, json};
use understudy_client::chat::harmless;
use understudy_client::journal::{Archive, Subject, Turn};
use understudy_client::{Failure, SessionId, Usage};

use super::sessions::{self, Session};
use super::sheet::Column;
use super::{Error, Format, entries, group, turns, workspace};
use crate::diff;

/// A turn as JSON. Its usage has only the figures that were reported.
#[derive(Serialize)]
struct Row<'a> {
    turn: usize,
    session: &'a SessionId,
    prompt: &'a str,
    reply: &'a str,
    model: Option<&'a str>,
    changes: usize,
    status: String,
    stop: Option<&'a str>,
    error: Option<&'a Failure>,
    started: Option<String>,
    milliseconds: Option<u64>,
    usage: &'a Usage,
    derived: Option<&'a Usage>,
}

impl<'a> Row<'a> {
    fn new(number: usize, turn: &'a Turn) -> Self {
        Self {
            turn: number,
            session: &turn.session,
            prompt: &turn.prompt,
            reply: &turn.reply,
            model: turn.model.as_deref(),
            changes: turn.changes,
            status: turns::status(turn),
            stop: turn.stop.as_deref(),
            error: turn.error.as_ref(),
            started: turn.started.map(turns::timestamp),
            milliseconds: turn.milliseconds,
            usage: &turn.usage,
            derived: turn.derived.as_ref(),
        }
    }
}

pub fn path(out: &mut impl Write, journal: &Path) -> Result<(), Error> {
    Ok(writeln!(out, "{}", journal.display())?)
}

pub fn sessions(out: &mut impl Write, all: &[Session], format: Format) -> Result<(), Error> {
    match format {
        Format::Path => all.iter().try_for_each(|session| path(out, &session.journal)),
        Format::Json => all.iter().try_for_each(|session| json_line(out, session)),
        _ => table(out, &sessions::COLUMNS, all.iter().map(Session::cells)),
    }
}

pub fn turns(out: &mut impl Write, archive: &Archive, format: Format) -> Result<(), Error> {
    let mut numbered = (1..).zip(archive.turns());
    match format {
        Format::Json => numbered.try_for_each(|(number, it)| json_line(out, &Row::new(number, it))),
        _ => table(out, &turns::COLUMNS, numbered.map(|(number, it)| turns::cells(number, it))),
    }
}

pub fn events(
    out: &mut impl Write,
    archive: &Archive,
    turn: usize,
    format: Format,
) -> Result<(), Error> {
    let workspace = workspace(archive);
    for group in group::gather(entries(archive, turn)?) {
        if format == Format::Json {
            let mut fields = match &group.subject {
                Subject::Event(event) => json!(event),
                Subject::Wire(..) => json!({"event": null}),
            };
            let payloads = group.lines.iter().filter_map(|line| archive.payload(line).transpose());
            let named = payloads
                .map(|it| it.map(|(from, payload)| json!({"from": from, "payload": payload})));
            fields["raw"] = named.collect::<Result<Value, _>>()?;
            json_line(out, &fields)?;
            continue;
        }
        let (label, text) = group.words(workspace);
        let mut lines: Vec<_> = text.lines().map(String::from).collect();
        if group.is_changes() {
            let shown = |it| [diff::heading(it, workspace)].into_iter().chain(diff::lines(it));
            lines = group.diffs().into_iter().flat_map(shown).map(|row| row.to_string()).collect();
        }
        writeln!(out, "{label:<11} {}", harmless(&lines.join(&format!("\n{:12}", ""))))?;
    }
    Ok(())
}

fn table(
    out: &mut impl Write,
    columns: &[Column],
    rows: impl Iterator<Item = Vec<String>>,
) -> Result<(), Error> {
    let heading = columns.iter().map(|column| column.name.into()).collect();
    for row in [heading].into_iter().chain(rows) {
        let cells: Vec<_> =
            row.iter().map(|cell| harmless(cell).replace(['\t', '\n'], " ")).collect();
        writeln!(out, "{}", cells.join("\t"))?;
    }
    Ok(())
}

/// JSON need not escape the controls above ASCII, but some terminals obey them.
fn json_line(out: &mut impl Write, value: &impl Serialize) -> Result<(), Error> {
    let mut line = serde_json::to_string(value).map_err(std::io::Error::from)?;
    if !line.is_ascii() {
        for control in '\u{80}'..='\u{9f}' {
            if line.contains(control) {
                line = line.replace(control, &format!("\\u{:04x}", u32::from(control)));
            }
        }
    }
    Ok(writeln!(out, "{line}")?)
}
