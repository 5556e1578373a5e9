//! A journal, opened for reading.

use std::collections::HashMap;
use std::fs::File;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use understudy_client_core::SessionId;

use super::format::{self, Run};
use super::index::{Link, Links};
use super::turns::{self, Batch, RunIndex, Turn};
use super::{Error, store};

/// The turns of a journal as it was when it was opened. A client may be writing it meanwhile.
///
/// Opening reads only the index. A turn's [entries](Self::entries) are read when they are asked for.
pub struct Archive {
    path: PathBuf,
    pub(super) parts: Vec<Part>,
    turns: Vec<Turn>,
    run: Option<Run>,
    /// When each id was last given to a new session.
    pub(super) created: HashMap<SessionId, u64>,
    damage: Vec<String>,
}

/// One of a journal's files.
pub struct Part {
    pub path: PathBuf,
    pub file: File,
    pub length: u64,
    /// The stretches that belong to a turn, in order of starting.
    pub turns: Vec<Range<u64>>,
}

impl Part {
    /// The journal's own file, and those that other clients have written beside it.
    pub fn open_all(journal: &Path) -> Result<Vec<Self>, Error> {
        let others = store::parts(journal).skip(1).take_while(|part| part.exists());
        std::iter::once(journal.to_owned()).chain(others).map(Self::open).collect()
    }

    fn open(path: PathBuf) -> Result<Self, Error> {
        let metadata = path.metadata().map_err(Error::reading(&path))?;
        if !metadata.is_file() {
            return Err(Error::Read { path, cause: io::Error::other("it is not a regular file") });
        }
        let file = File::open(&path).map_err(Error::reading(&path))?;
        format::check_header(&file, &path)?;
        Ok(Self { path, file, length: metadata.len(), turns: Vec::new() })
    }

    pub fn links(&self) -> impl Iterator<Item = Result<Link, Error>> {
        Links::new(&self.file, self.length).map(|link| link.map_err(Error::reading(&self.path)))
    }
}

impl Archive {
    pub fn open(journal: &Path) -> Result<Self, Error> {
        let (parts, turns, run, created, damage) = Default::default();
        let mut archive = Self { path: journal.into(), parts, turns, run, created, damage };
        let mut batches = Vec::new();
        for part in Part::open_all(journal)? {
            batches.extend(archive.add(part)?);
        }
        // Within a file the order is known, whatever the clock did.
        if archive.parts.len() > 1 {
            batches.sort_by_key(|(time, _)| *time);
        }
        for (_, batch) in batches {
            match batch {
                Batch::Live(turn) => archive.turns.push(*turn),
                Batch::Loaded(loaded) => turns::add_loaded(&mut archive.turns, loaded),
            }
        }
        Ok(archive)
    }

    fn add(&mut self, mut part: Part) -> Result<Vec<(u64, Batch)>, Error> {
        let (mut runs, mut notes, mut end) = (Vec::new(), Vec::new(), part.length);
        for link in part.links() {
            let Link { span, note } = link?;
            let Some(mut note) = note else {
                let (path, byte) = (part.path.display(), span.start);
                self.damage.push(format!("`{path}`: skipped a damaged line at byte {byte}"));
                continue;
            };
            let Some(run) = note.run.take() else {
                notes.push((span, note));
                continue;
            };
            runs.push((
                RunIndex::new(self.parts.len(), run.started, end),
                std::mem::take(&mut notes),
            ));
            end = span.start;
            if self.run.as_ref().is_none_or(|latest| latest.started < run.started) {
                self.run = Some(run);
            }
        }
        // Turns whose run has lost its first line have only lost their dates.
        runs.push((RunIndex::new(self.parts.len(), 0, end), notes));
        let mut batches = Vec::new();
        for (mut run, notes) in runs.into_iter().rev() {
            notes.into_iter().rev().for_each(|(span, note)| run.take(span, note));
            for (session, time) in run.created.drain(..) {
                let latest = self.created.entry(session).or_default();
                *latest = time.max(*latest);
            }
            part.turns.extend(run.spans());
            batches.extend(run.batches());
        }
        self.parts.push(part);
        Ok(batches)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Oldest first. A turn that the agent has replayed is there once.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The last client to write it.
    pub fn run(&self) -> Option<&Run> {
        self.run.as_ref()
    }

    /// A sentence for each line of the index that could not be read.
    pub fn damage(&self) -> &[String] {
        &self.damage
    }

    /// Whether the journal has been written to since it was opened.
    pub fn is_stale(&self) -> bool {
        let lengths = store::parts(&self.path).map_while(|part| Some(part.metadata().ok()?.len()));
        !lengths.eq(self.parts.iter().map(|part| part.length))
    }
}
