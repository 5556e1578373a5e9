//! Earlier prompts, for the arrow keys. They are kept beside the journals, one JSON string a line.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use understudy_platform::fs::{create_private_folder, private};

const KEPT: usize = 1000;
/// A longer prompt is a paste, and is recalled only in this run.
const LONGEST_SAVED: usize = 16 << 10;

#[derive(Default)]
pub struct History {
    file: Option<PathBuf>,
    lines: Vec<String>,
    /// The line on show, and the draft that it stands in for.
    recalled: Option<(usize, String)>,
}

impl History {
    /// The user's saved prompts. They are a convenience, so a file that cannot be used is passed over.
    pub fn saved() -> Self {
        let folder = dirs::state_dir().or_else(dirs::data_local_dir);
        let Some(file) = folder.map(|it| it.join("understudy/prompts")) else {
            return Self::default();
        };
        let text = fs::read_to_string(&file).unwrap_or_default();
        let all: Vec<_> = text.lines().collect();
        let last = &all[all.len().saturating_sub(KEPT)..];
        if all.len() > 2 * KEPT {
            let _ = fs::write(&file, last.join("\n") + "\n");
        }
        let lines = last.iter().filter_map(|line| serde_json::from_str(line).ok()).collect();
        Self { file: Some(file), lines, recalled: None }
    }

    pub fn add(&mut self, line: &str) {
        if self.keep(line)
            && let Some(file) = self.file.as_ref().filter(|_| line.len() <= LONGEST_SAVED)
        {
            let _ = append(file, line);
        }
    }

    /// Adds a line for this run only. Says whether it is new.
    pub fn keep(&mut self, line: &str) -> bool {
        self.recalled = None;
        let is_new = !line.trim().is_empty() && self.lines.last().is_none_or(|last| last != line);
        self.lines.extend(is_new.then(|| line.into()));
        is_new
    }

    /// What replaces the text after an arrow key.
    pub fn step(&mut self, down: bool, text: String) -> Option<String> {
        let at = self.recalled.as_ref().map_or(self.lines.len(), |(at, _)| *at);
        let next = if down { at + 1 } else { at.checked_sub(1)? };
        let Some(line) = self.lines.get(next) else { return Some(self.recalled.take()?.1) };
        self.recalled.get_or_insert((next, text)).0 = next;
        Some(line.clone())
    }
}

fn append(file: &Path, line: &str) -> io::Result<()> {
    create_private_folder(file.parent().unwrap_or(file))?;
    let mut file = private().create(true).append(true).open(file)?;
    file.write_all((serde_json::to_string(line)? + "\n").as_bytes())
}
