//! Rebuilds the files that the agent reads from the answers that it got.

use std::collections::BTreeMap;
use std::path::Path;

use foldhash::HashMap;

use crate::Scenario;
use crate::files::{File, ScratchPath};
use crate::replay::scratch_name;
use crate::yaml::Node;

/// A read far into a file is not worth more blank lines than this.
const MOST_LINES: u64 = 1_000_000;

#[derive(Default)]
pub struct Disk {
    cwd: String,
    /// What has to be there before the first step.
    pub at_start: BTreeMap<String, String>,
    files: HashMap<String, Known>,
    /// The name for each logged path, since a long log comes back to the same few.
    names: HashMap<String, Option<String>>,
}

enum Known {
    Missing,
    /// Only some lines were read. The others are blank.
    InPart,
    Whole(String),
}

/// What a logged read means for the scenario.
#[derive(Default)]
pub struct Read {
    /// The agent had changed the file by itself, to this name and text.
    pub change: Option<(String, String)>,
    /// Any right client can read it.
    pub succeeds: bool,
    /// The log does not have its text.
    pub is_made_up: bool,
}

impl Disk {
    pub fn new(scenario: &Scenario, cwd: &str) -> Self {
        let mut disk = Self { cwd: cwd.to_owned(), ..Self::default() };
        for (name, file) in &scenario.files {
            if let Some(File::Text(text)) = file {
                disk.at_start.insert(name.as_str().into(), text.clone());
                disk.files.insert(name.as_str().into(), Known::Whole(text.clone()));
            }
        }
        disk
    }

    pub fn write(&mut self, path: &str, params: &Node) {
        if let (Some(name), Some(text)) = (self.name(path), params.text("content")) {
            self.files.insert(name, Known::Whole(text.into()));
        }
    }

    /// `result` is `None` if the client never answered, and null if it gave an error.
    pub fn read(&mut self, path: &str, params: &Node, result: Option<&Node>) -> Read {
        let Some(name) = self.name(path) else { return Read::default() };
        let first_line = params.count("line").unwrap_or(1).max(1);
        let is_whole = first_line == 1 && params.get("limit").is_none_or(|it| *it == Node::Null);
        let text = result.and_then(|result| result.text("content"));
        let mut read = Read::default();
        match (self.files.get(&name), text) {
            (None, None) if result.is_some() => {
                drop(self.files.insert(name.clone(), Known::Missing))
            }
            (None | Some(Known::InPart), Some(text)) if is_whole => {
                self.at_start.insert(name.clone(), text.into());
                self.files.insert(name.clone(), Known::Whole(text.into()));
            }
            (None | Some(Known::InPart), _) => {
                read.is_made_up = text.is_none() && !self.files.contains_key(&name);
                let file = self.at_start.entry(name.clone()).or_default();
                overlay(file, first_line.min(MOST_LINES) as usize, text.unwrap_or_default());
                self.files.insert(name.clone(), Known::InPart);
            }
            (Some(Known::Whole(known)), Some(text)) if known == text || !is_whole => {}
            (Some(_), Some(text)) => {
                let mut file = String::new();
                overlay(&mut file, first_line.min(MOST_LINES) as usize, text);
                read.change = Some((name.clone(), file.clone()));
                self.files.insert(name.clone(), Known::Whole(file));
            }
            (_, None) => {}
        }
        // A client may refuse a path outside the workspace or a relative one, and a line past the end.
        read.succeeds = !name.starts_with("..")
            && name != path
            && first_line == 1
            && !matches!(self.files[&name], Known::Missing);
        read
    }

    /// `None` for a path that cannot be a file of the scenario's.
    fn name(&mut self, path: &str) -> Option<String> {
        if !self.names.contains_key(path) {
            let is_fit = |name: &String| {
                Path::new(name).file_name().is_some() && ScratchPath::new(name).is_ok()
            };
            let name = scratch_name(path, self.cwd.trim_end_matches('\\')).filter(is_fit);
            self.names.insert(path.to_owned(), name);
        }
        let name = self.names[path].clone()?;
        if self.at_start.contains_key(&name) {
            return Some(name);
        }
        let folder = format!("{name}/");
        let is_folder = self
            .at_start
            .range(folder.clone()..)
            .next()
            .is_some_and(|(other, _)| other.starts_with(&folder));
        let is_in_a_file =
            name.match_indices('/').any(|(at, _)| self.at_start.contains_key(&name[..at]));
        (!is_folder && !is_in_a_file).then_some(name)
    }
}

/// Puts `text` into a file from this line on.
fn overlay(file: &mut String, first_line: usize, text: &str) {
    let mut old = file.split_inclusive('\n');
    let mut lines: Vec<&str> = (1..first_line).map(|_| old.next().unwrap_or("\n")).collect();
    for line in text.split_inclusive('\n') {
        old.next();
        lines.push(line);
    }
    let mut joined = String::new();
    for line in lines.into_iter().chain(old) {
        if !joined.is_empty() && !joined.ends_with('\n') {
            joined.push('\n');
        }
        joined.push_str(line);
    }
    *file = joined;
}
