//! The folder that a run's reports are written to.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::Report;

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
        // One flat, portable name for each id, with no two alike.
        let portable = |c: char| match c {
            '/' => ".".to_owned(),
            _ if c.is_alphanumeric() || "-_".contains(c) => c.to_string(),
            _ => format!("%{:02X}", u32::from(c)),
        };
        let name: String = case.chars().map(portable).collect();
        let name = format!("transcripts/{name}.jsonl");
        self.write_file(&name, pieces)?;
        Ok(name)
    }

    /// Writes `report.json`, `junit.xml` and `summary.md`.
    pub fn write(&self, report: &Report) -> Result<(), Error> {
        let failed = |name: &str, source| Error { path: self.0.join(name), source };
        let json = serde_json::to_vec_pretty(report)
            .map_err(|error| failed("report.json", error.into()))?;
        let junit =
            report.to_junit().map_err(|error| failed("junit.xml", io::Error::other(error)))?;
        self.write_file("report.json", &[&json, b"\n"])?;
        self.write_file("junit.xml", &[junit.as_bytes()])?;
        self.write_file("summary.md", &[report.to_markdown().as_bytes()])
    }

    fn write_file(&self, name: &str, pieces: &[&[u8]]) -> Result<(), Error> {
        let path = self.0.join(name);
        let written = File::create(&path)
            .and_then(|mut file| pieces.iter().try_for_each(|piece| file.write_all(piece)));
        written.map_err(|source| Error { path, source })
    }
}
