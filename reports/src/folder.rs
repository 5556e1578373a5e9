//! The folder that a run's reports are written to.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, io};

use understudy_scenarios::output::Output;

use crate::Report;

pub(crate) const REPORT: &str = "report.json";
const JUNIT: &str = "junit.xml";
const PAGE: &str = "index.html";
pub(crate) const TRANSCRIPTS: &str = "transcripts";
/// Holds a report for each case of a run that has a process for each.
pub(crate) const CASES: &str = "cases";
/// Says there which cases to expect. No id gives this name.
pub(crate) const PLAN: &str = "+plan.json";

#[derive(Debug, thiserror::Error)]
#[error("{}: cannot write it: {source}", path.display())]
pub struct Error {
    pub path: PathBuf,
    pub source: io::Error,
}

/// It is made when the first file is written. A file appears whole or not at all, so a full disk or a kill leaves no
/// half of a report.
#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    /// The folders that did not exist at the start, the innermost first.
    missing: Vec<PathBuf>,
    has_failed: AtomicBool,
}

impl Folder {
    /// Tries a write now, so that a bad folder fails before the run and not after it.
    pub fn create(path: &Path) -> Result<Self, Error> {
        let failed = |source| Error { path: path.to_owned(), source };
        let transcripts = std::path::absolute(path).map_err(failed)?.join(TRANSCRIPTS);
        let is_missing = |folder: &&Path| folder.symlink_metadata().is_err();
        let missing: Vec<_> = transcripts.ancestors().take_while(is_missing).collect();
        let nearest = transcripts.ancestors().nth(missing.len()).unwrap_or(path);
        for folder in [nearest].into_iter().chain(missing.is_empty().then_some(path)) {
            let trial = Output::replacing(&folder.join(".understudy-trial"));
            trial.and_then(|trial| trial.holding(&[b"\n"])).map_err(failed)?;
        }
        let missing = missing.into_iter().map(Path::to_owned).collect();
        Ok(Self { path: path.to_owned(), missing, has_failed: AtomicBool::new(false) })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes a case's transcript from these pieces, and returns its path from this folder.
    pub fn write_transcript(&self, case: &str, pieces: &[&[u8]]) -> Result<String, Error> {
        let name = format!("{TRANSCRIPTS}/{}.jsonl", file_name(case));
        self.write_files(&[(&name, pieces)])?;
        Ok(name)
    }

    /// Writes `report.json`, `junit.xml`, `summary.md` and `index.html`: all of them, or none.
    pub fn write(&self, report: &Report) -> Result<(), Error> {
        let json =
            serde_json::to_vec_pretty(report).map_err(|it| self.failed(REPORT, it.into()))?;
        let junit = report.to_junit().map_err(|it| self.failed(JUNIT, io::Error::other(it)))?;
        let page = self.page(&[(report, &self.path)])?;
        self.write_files(&[
            (REPORT, &[&json, b"\n"]),
            (JUNIT, &[junit.as_bytes()]),
            ("summary.md", &[report.to_markdown().as_bytes()]),
            (PAGE, &[page.as_bytes()]),
        ])
    }

    /// Writes `index.html` from reports, each with the folder that holds its transcripts. With
    /// several, the page compares them.
    pub fn write_page(&self, reports: &[(&Report, &Path)]) -> Result<(), Error> {
        // The page links to the others by their paths from here.
        fs::create_dir_all(&self.path).map_err(|error| self.failed(PAGE, error))?;
        self.write_files(&[(PAGE, &[self.page(reports)?.as_bytes()])])
    }

    /// Leaves the result of a process that ran one case, for [`Part::read`](crate::Part::read) to gather.
    pub fn write_case(&self, report: &Report) -> Result<(), Error> {
        let name = report.cases.first().map(|case| format!("{}.json", file_name(&case.id)));
        name.map_or(Ok(()), |name| self.write_piece(&name, report))
    }

    /// Notes which cases such processes are going to leave.
    pub fn write_plan(&self, report: &Report) -> Result<(), Error> {
        self.write_piece(PLAN, report)
    }

    fn page(&self, reports: &[(&Report, &Path)]) -> Result<String, Error> {
        crate::html::page(&self.path, reports).map_err(|error| self.failed(PAGE, error.into()))
    }

    fn write_piece(&self, name: &str, report: &Report) -> Result<(), Error> {
        let name = format!("{CASES}/{name}");
        let json = serde_json::to_vec(report).map_err(|error| self.failed(&name, error.into()))?;
        self.write_files(&[(&name, &[&json, b"\n"])])?;
        // An earlier run's report would be read in place of these results.
        let _ = fs::remove_file(self.path.join(REPORT));
        Ok(())
    }

    /// Each file is drafted before any is put in its place.
    fn write_files(&self, files: &[(&str, &[&[u8]])]) -> Result<(), Error> {
        let mut drafts = Vec::new();
        for (name, pieces) in files {
            let draft = draft(&self.path.join(name)).and_then(|draft| draft.holding(pieces));
            drafts.push((name, draft.map_err(|error| self.failed(name, error))?));
        }
        for (name, draft) in drafts {
            draft.finish().map_err(|error| self.failed(name, error))?;
        }
        Ok(())
    }

    fn failed(&self, name: &str, source: io::Error) -> Error {
        self.has_failed.store(true, Ordering::Relaxed);
        Error { path: self.path.join(name), source }
    }
}

impl Drop for Folder {
    /// After a failure, the folders that were made for nothing go again. Only empty ones can.
    fn drop(&mut self) {
        if *self.has_failed.get_mut() {
            let _ = fs::remove_dir(self.path.join(CASES));
            self.missing.iter().for_each(|folder| drop(fs::remove_dir(folder)));
        }
    }
}

fn draft(path: &Path) -> io::Result<Output> {
    Output::replacing(path).or_else(|error| match (error.kind(), path.parent()) {
        (io::ErrorKind::NotFound, Some(folder)) => {
            fs::create_dir_all(folder).and_then(|()| Output::replacing(path))
        }
        _ => Err(error),
    })
}

/// One flat, portable name for each id, with no two alike.
fn file_name(case: &str) -> String {
    let portable = |c: char| match c {
        '/' => ".".to_owned(),
        _ if c.is_alphanumeric() || "-_".contains(c) => c.to_string(),
        _ => format!("%{:02X}", u32::from(c)),
    };
    case.chars().map(portable).collect()
}
