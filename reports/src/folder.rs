//! The folder that a run's reports are written to.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::Report;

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

#[derive(Debug, Clone)]
pub struct Folder(PathBuf);

impl Folder {
    /// Makes the folder now, so that a bad one fails before the run and not after it.
    pub fn create(path: &Path) -> Result<Self, Error> {
        fs::create_dir_all(path.join("transcripts"))
            .map_err(|source| Error { path: path.to_owned(), source })?;
        Ok(Self(path.to_owned()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Writes a case's transcript from these pieces, and returns its path from this folder.
    pub fn write_transcript(&self, case: &str, pieces: &[&[u8]]) -> Result<String, Error> {
        let name = format!("transcripts/{}.jsonl", file_name(case));
        self.write_file(&name, pieces)?;
        Ok(name)
    }

    /// Writes `report.json`, `junit.xml`, `summary.md` and `index.html`.
    pub fn write(&self, report: &Report) -> Result<(), Error> {
        let failed = |name: &str, source| Error { path: self.0.join(name), source };
        let json = serde_json::to_vec_pretty(report)
            .map_err(|error| failed("report.json", error.into()))?;
        let junit =
            report.to_junit().map_err(|error| failed("junit.xml", io::Error::other(error)))?;
        self.write_file("report.json", &[&json, b"\n"])?;
        self.write_file("junit.xml", &[junit.as_bytes()])?;
        self.write_file("summary.md", &[report.to_markdown().as_bytes()])?;
        self.write_page(&[(report, &self.0)])
    }

    /// Writes `index.html` from reports, each with the folder that holds its transcripts. With
    /// several, the page compares them.
    pub fn write_page(&self, reports: &[(&Report, &Path)]) -> Result<(), Error> {
        let page = crate::html::page(&self.0, reports)
            .map_err(|error| Error { path: self.0.join("index.html"), source: error.into() })?;
        self.write_file("index.html", &[page.as_bytes()])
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

    fn write_piece(&self, name: &str, report: &Report) -> Result<(), Error> {
        let failed = |source| Error { path: self.0.join(CASES), source };
        fs::create_dir_all(self.0.join(CASES)).map_err(failed)?;
        // An earlier run's report would be read in place of these results.
        let _ = fs::remove_file(self.0.join("report.json"));
        let json = serde_json::to_vec(report).map_err(|error| failed(error.into()))?;
        self.write_file(&format!("{CASES}/{name}"), &[&json, b"\n"])
    }

    /// A file appears whole or not at all, so a full disk or a kill leaves no half of a report.
    fn write_file(&self, name: &str, pieces: &[&[u8]]) -> Result<(), Error> {
        let (path, draft) =
            (self.0.join(name), self.0.join(format!("{name}.{}~", std::process::id())));
        let written = File::create(&draft)
            .and_then(|mut file| pieces.iter().try_for_each(|piece| file.write_all(piece)))
            .and_then(|()| fs::rename(&draft, &path));
        written.map_err(|source| {
            let _ = fs::remove_file(&draft);
            Error { path, source }
        })
    }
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
