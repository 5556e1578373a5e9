//! The sessions that have a journal.

use std::path::PathBuf;

use serde::Serialize;
use understudy_client::journal::Archive;

use super::sheet::{Column, excerpt};
use super::turns::{minute, timestamp};

pub const COLUMNS: [Column; 7] = [
    Column::text("last turn"),
    Column::number("turns"),
    Column::text("agent"),
    Column::elastic("first prompt"),
    Column::text("session"),
    Column::text("folder"),
    Column::text("journal"),
];

#[derive(Serialize)]
pub struct Session {
    session: String,
    agent: String,
    version: Option<String>,
    cwd: String,
    turns: usize,
    first_prompt: String,
    last_turn: Option<String>,
    #[serde(skip)]
    last_started: Option<u64>,
    pub journal: PathBuf,
}

/// Opens journals as they are asked for. One that has no turn is no session to look back on.
pub fn with_turns(
    journals: &[PathBuf],
    warn: &mut impl FnMut(&str),
) -> impl Iterator<Item = Archive> {
    let opened = journals.iter().map(|journal| Archive::open(journal));
    let readable = opened.filter_map(|archive| archive.map_err(|it| warn(&it.to_string())).ok());
    readable.filter(|archive| !archive.turns().is_empty())
}

pub fn list(journals: &[PathBuf], warn: &mut impl FnMut(&str)) -> Vec<Session> {
    with_turns(journals, warn).filter_map(|archive| Session::of(&archive)).collect()
}

impl Session {
    fn of(archive: &Archive) -> Option<Self> {
        let (turns, run) = (archive.turns(), archive.run().cloned().unwrap_or_default());
        let last_started = turns.iter().rev().find_map(|turn| turn.started);
        Some(Self {
            session: turns.first()?.session.as_str().into(),
            agent: run.agent,
            version: run.version,
            cwd: run.cwd,
            turns: turns.len(),
            first_prompt: turns.first()?.prompt.clone(),
            last_turn: last_started.map(timestamp),
            last_started,
            journal: archive.path().into(),
        })
    }

    pub fn cells(&self) -> Vec<String> {
        vec![
            self.last_started.map(minute).unwrap_or_default(),
            self.turns.to_string(),
            excerpt(&self.agent),
            excerpt(&self.first_prompt),
            self.session.clone(),
            self.cwd.clone(),
            self.journal.display().to_string(),
        ]
    }
}
