//! Shows how what came differs from what was expected.

use std::time::Duration;

use serde_json::Value;
use similar::TextDiff;
use understudy_mock_agent::Stage;
use understudy_scenarios::pattern;

const LONGEST_LINE: usize = 240;
const MOST_LINES: usize = 60;

/// A unified diff, or `None` if the value matches the pattern.
pub fn mismatch(expected: &Value, actual: &Value) -> Option<String> {
    (!pattern::matches(expected, actual))
        .then(|| diff(&lines(expected), &lines(&pattern::narrowed(expected, actual))))
}

pub fn diff(expected: &str, actual: &str) -> String {
    let diff = TextDiff::configure().timeout(Duration::from_secs(1)).diff_lines(expected, actual);
    let unified = diff.unified_diff().missing_newline_hint(false).to_string();
    // Two long lines are shown from just before the place where they part.
    let common = expected.bytes().zip(actual.bytes()).take_while(|(a, b)| a == b).count();
    let column =
        common - memchr::memrchr(b'\n', &expected.as_bytes()[..common]).map_or(0, |at| at + 1);
    let focus = |line: &str| match (column.saturating_sub(LONGEST_LINE / 2)..line.len())
        .find(|&at| line.is_char_boundary(at))
    {
        Some(from @ 2..) if line.len() > LONGEST_LINE => {
            shorten(&format!("{}…{}", &line[..1], &line[from..]))
        }
        _ => shorten(line),
    };
    let mut shown: Vec<String> = unified.lines().skip(1).take(MOST_LINES + 1).map(focus).collect();
    if let Some(last) = shown.get_mut(MOST_LINES) {
        *last = "…".into();
    }
    format!("--- expected\n+++ actual\n{}\n", shown.join("\n"))
}

fn lines(value: &Value) -> String {
    format!("{value:#}\n")
}

pub fn shorten(line: &str) -> String {
    match line.char_indices().nth(LONGEST_LINE) {
        Some((end, _)) => format!("{}… ({} bytes)", &line[..end], line.len()),
        None => line.to_owned(),
    }
}

/// Writes a case's temporary folders as the scenario does, so that two runs read alike.
pub struct Tidy(Vec<(String, &'static str)>);

impl Tidy {
    pub fn new(stage: Option<Stage>) -> Self {
        let folders = stage
            .iter()
            .flat_map(|stage| [(&stage.workspace, "${workspace}"), (&stage.outside, "${outside}")]);
        Self(folders.map(|(path, name)| (path.to_string_lossy().into_owned(), name)).collect())
    }

    pub fn apply(&self, text: &str) -> String {
        self.0.iter().fold(text.to_owned(), |text, (path, name)| text.replace(path, name))
    }
}
