//! Reads runs back from their folders, and merges shards and partitions into one report.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use understudy_scenarios::Error as InputError;

use crate::folder::{CASES, PLAN, REPORT, TRANSCRIPTS};
use crate::{Case, Fingerprint, Folder, Report, Scope, Shard};

/// A run, or a part of one, as it was read from disk.
#[derive(Debug, Clone)]
pub struct Part {
    /// Where its transcripts' paths start.
    pub folder: PathBuf,
    pub report: Report,
}

#[derive(Debug, thiserror::Error)]
pub enum MergeError {
    #[error("there is nothing to merge")]
    Nothing,
    #[error("{first} and {second} are runs of different {what}: `{one}` and `{other}`")]
    Different { what: &'static str, first: String, second: String, one: String, other: String },
    #[error("{what} is in both {first} and {second}")]
    Doubled { what: String, first: String, second: String },
    #[error("shard {0} is missing")]
    MissingShard(Shard),
    #[error("{folder}: its run has {planned} cases, and only {found} have a result")]
    MissingCases { folder: String, planned: usize, found: usize },
    #[error("{0}: it has results of cases that its run did not list; run into an empty folder")]
    Leftovers(String),
}

impl Part {
    /// Reads a `report.json`, a folder that has one, or a folder of results that were left case by case.
    pub fn read(path: &Path) -> Result<Self, InputError> {
        let (whole, cases) = (path.join(REPORT), path.join(CASES));
        let (folder, report) = match path.is_dir() {
            false => (path.parent().unwrap_or(path), read_report(path)?),
            true if cases.is_dir() && !whole.exists() => (path, read_cases(&cases)?),
            true => (path, read_report(&whole)?),
        };
        Ok(Self { folder: Path::new(".").join(folder), report })
    }

    /// Copies the transcripts into another folder. A case whose transcript is not there is left without one.
    pub fn copy_transcripts(&mut self, to: &Folder) -> Result<(), crate::Error> {
        let root = self.folder.canonicalize().map(|folder| folder.join(TRANSCRIPTS)).ok();
        for case in &mut self.report.cases {
            // A report may come from a stranger's CI, so it cannot name a file elsewhere.
            let source = case.transcript.take().map(|name| self.folder.join(name));
            let source = source.and_then(|path| path.canonicalize().ok());
            let source = source.filter(|path| path.is_file() && path.parent() == root.as_deref());
            if let Some(bytes) = source.and_then(|path| fs::read(path).ok()) {
                case.transcript = Some(to.write_transcript(&case.id, &[&bytes])?);
            }
        }
        Ok(())
    }

    fn name(&self) -> String {
        let folder = self.folder.strip_prefix(".").unwrap_or(&self.folder);
        if folder.as_os_str().is_empty() { ".".into() } else { folder.display().to_string() }
    }
}

/// One report from the parts of one client's run. It does not mind gaps: see [`check_complete`].
pub fn merge(parts: &[Part]) -> Result<Report, MergeError> {
    let first = &parts.first().ok_or(MergeError::Nothing)?.report;
    agree(parts, "clients", |report| report.client.clone())?;
    agree(parts, "versions of Understudy", |report| report.understudy.clone())?;
    agree(parts, "corpus versions", |report| report.scope.corpus.unwrap_or(1).to_string())?;
    if parts.iter().any(|part| part.report.scope.shard.is_some()) {
        agree(parts, "numbers of shards", |report| {
            report.scope.shard.map_or(1, |shard| shard.all().count()).to_string()
        })?;
        agree(parts, "sets of cases", |report| match &report.scope.selection {
            Some(Fingerprint { count, hash }) => format!("{count} cases, {hash}"),
            None => "unknown".into(),
        })?;
    }
    let mut seen = BTreeMap::new();
    for part in parts {
        let shard = part.report.scope.shard.map(|shard| format!("shard {shard}"));
        let cases = part.report.cases.iter().map(|case| format!("the case `{}`", case.id));
        for what in shard.into_iter().chain(cases) {
            if let Some(other) = seen.insert(what.clone(), part) {
                return Err(MergeError::Doubled { what, first: other.name(), second: part.name() });
            }
        }
    }
    let cases: Vec<Case> = parts.iter().flat_map(|part| part.report.cases.clone()).collect();
    let is_one_run = parts.iter().all(|part| part.report.scope.selection == first.scope.selection);
    let selection = first.scope.selection.clone().filter(|_| is_one_run);
    Ok(Report {
        understudy: first.understudy.clone(),
        scope: Scope { corpus: first.scope.corpus, shard: None, selection },
        ..Report::new(&first.client, cases)
    })
}

/// Finds a missing shard, and a case that was selected and has no result.
pub fn check_complete(parts: &[Part]) -> Result<(), MergeError> {
    let shards: Vec<Shard> = parts.iter().filter_map(|part| part.report.scope.shard).collect();
    let mut all = shards.first().into_iter().flat_map(|shard| shard.all());
    if let Some(missing) = all.find(|shard| !shards.contains(shard)) {
        return Err(MergeError::MissingShard(missing));
    }
    for part in parts {
        let Some(planned) = &part.report.scope.selection else { continue };
        let run = parts.iter().filter(|it| it.report.scope.selection.as_ref() == Some(planned));
        let found: Fingerprint = run.flat_map(|it| &it.report.cases).map(|case| &case.id).collect();
        if found.count < planned.count {
            let (folder, planned, found) = (part.name(), planned.count, found.count);
            return Err(MergeError::MissingCases { folder, planned, found });
        } else if found != *planned {
            return Err(MergeError::Leftovers(part.name()));
        }
    }
    Ok(())
}

fn agree(parts: &[Part], what: &'static str, of: fn(&Report) -> String) -> Result<(), MergeError> {
    match parts.array_windows().find(|[a, b]| of(&a.report) != of(&b.report)) {
        Some([a, b]) => Err(MergeError::Different {
            what,
            first: a.name(),
            second: b.name(),
            one: of(&a.report),
            other: of(&b.report),
        }),
        _ => Ok(()),
    }
}

fn read_report(path: &Path) -> Result<Report, InputError> {
    #[derive(Deserialize)]
    struct Versioned {
        report: u32,
    }
    let name = path.display().to_string();
    let failed = |line, cause: String| InputError::new(&name, line, cause);
    let text = fs::read_to_string(path).map_err(|error| InputError::unreadable(&name, error))?;
    let text = text.trim_start_matches('\u{feff}');
    let bad = |error: serde_json::Error| {
        failed(Some(error.line()), format!("this is not a report of Understudy's: {error}"))
    };
    match serde_json::from_str(text).map_err(bad)? {
        Versioned { report: 1 } => serde_json::from_str(text).map_err(bad),
        Versioned { report } => Err(failed(
            None,
            format!("this is format version {report}, and this release reads version 1"),
        )),
    }
}

fn read_cases(folder: &Path) -> Result<Report, InputError> {
    let name = folder.display().to_string();
    let unreadable = |error| InputError::unreadable(&name, error);
    let (mut parts, mut plan) = (Vec::new(), None);
    for entry in fs::read_dir(folder).map_err(unreadable)? {
        let path = entry.map_err(unreadable)?.path();
        if path.ends_with(PLAN) {
            plan = Some(read_report(&path)?.scope);
        } else if path.extension().is_some_and(|extension| extension == "json") {
            parts.push(Part { report: read_report(&path)?, folder: path });
        }
    }
    match (merge(&parts), plan) {
        (Ok(report), plan) => Ok(Report { scope: plan.unwrap_or(report.scope), ..report }),
        // A partition can be empty.
        (Err(MergeError::Nothing), Some(_)) => read_report(&folder.join(PLAN)),
        (Err(error), _) => Err(InputError::new(&name, None, error)),
    }
}
