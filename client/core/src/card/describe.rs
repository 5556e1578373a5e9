//! What to show for a call: its name, input, output and outcome (CARD-1, 2 and 6).

use serde_json::Value;

use super::{Call, Decision};
use crate::context::Context;
use crate::diff::Change;
use crate::json::{Lenient, plain};
use crate::{Outcome, Tool};

const PATH_KEYS: [&str; 3] = ["path", "filePath", "file_path"];

impl Call {
    pub fn describe(&self, cx: &Context) -> Tool {
        let (name, input) = self.name_and_input(cx);
        let exit_code = ["exitCode", "returncode"].iter().find_map(|key| self.output[key].as_i64());
        let terminals = self.content.iter().filter(|item| item["type"] == "terminal");
        let mut tool = Tool {
            id: self.id.clone(),
            title: self.title.clone(),
            kind: self.kind.clone(),
            status: self.status.clone(),
            outcome: self.outcome(exit_code),
            name: name.into(),
            input,
            output: self.output_text(),
            exit_code,
            locations: self.locations.clone(),
            terminals: terminals
                .filter_map(|it| it["terminalId"].as_str().map(Into::into))
                .collect(),
            diffs: self.diffs.clone(),
            turn: self.turn,
            parent: self.parent.clone(),
            hidden: false,
        };
        cx.provider.amend(self, &mut tool);
        tool
    }

    fn outcome(&self, exit_code: Option<i64>) -> Outcome {
        match (self.decision, self.status.as_str()) {
            // Whatever the agent says: Cursor completes what it was refused (CURSOR-12).
            (Some(Decision::Refused), _) => Outcome::Refused,
            (Some(Decision::Withheld), _) | (_, "cancelled") => Outcome::Unfinished,
            (_, "failed") => Outcome::Failed,
            (_, "completed") if exit_code.is_some_and(|code| code != 0) => Outcome::Failed,
            (_, "completed") => Outcome::Succeeded,
            _ => self.cut_short.unwrap_or(Outcome::Running),
        }
    }

    fn name_and_input(&self, cx: &Context) -> (&str, Option<String>) {
        let field = |keys| self.input.first_text(keys).map(str::to_owned).or(self.title.clone());
        let adds = self.diffs.first().is_some_and(|diff| diff.change == Change::Added);
        match self.kind.as_str() {
            "execute" => ("Bash", self.command_text()),
            "edit" => (if adds { "Write" } else { "Edit" }, self.path(cx)),
            "delete" => ("Delete", self.path(cx)),
            "read" => ("Read", self.path(cx)),
            "search" => {
                let glob = self.input.first_text(&["globPattern", "glob"]);
                let name = if glob.is_some() { "Glob" } else { "Grep" };
                (name, field(&["globPattern", "glob", "pattern", "query"]))
            }
            "fetch" => ("WebFetch", field(&["url"])),
            _ => {
                let name = Some(self.title()).filter(|title| !title.is_empty()).unwrap_or("Tool");
                (name, (!self.input.is_null()).then(|| plain(&self.input)))
            }
        }
    }

    /// The command that the input names: a string, or a list of words.
    pub fn command(&self) -> Option<&Value> {
        let command = |value: &&Value| value.is_string() || value.is_array();
        ["command", "cmd"].iter().map(|key| &self.input[key]).find(command)
    }

    pub fn command_text(&self) -> Option<String> {
        match self.command() {
            Some(Value::Array(words)) => {
                Some(words.iter().map(plain).collect::<Vec<_>>().join(" "))
            }
            Some(command) => command.string(),
            None => self.title.as_deref().map(|title| unquoted(title).into()),
        }
    }

    /// The file that the call is about.
    pub fn path(&self, cx: &Context) -> Option<String> {
        let named = self.input.first_text(&PATH_KEYS).map(|path| cx.absolute(path));
        let diffed = || self.diffs.first().map(|diff| diff.path.clone());
        named.or_else(|| self.locations.first().cloned()).or_else(diffed)
    }

    /// Every path that it names as a path.
    pub fn paths(&self, cx: &Context) -> Vec<String> {
        let content = self.content.iter().filter_map(|item| item["path"].as_str());
        let named = PATH_KEYS.iter().filter_map(|key| self.input[key].as_str()).chain(content);
        let mut paths: Vec<_> = named.map(|path| cx.absolute(path)).collect();
        paths.extend(self.diffs.iter().map(|diff| &diff.path).chain(&self.locations).cloned());
        paths.sort();
        paths.dedup();
        paths
    }

    /// The text blocks of its content.
    pub fn content_text(&self) -> Option<String> {
        let blocks = self.content.iter().filter_map(|item| item["content"]["text"].as_str());
        Some(blocks.collect::<Vec<_>>().join("\n")).filter(|text| !text.is_empty())
    }

    fn output_text(&self) -> Option<String> {
        let raw = &self.output;
        let main = [&raw["content"], &raw["error"], &raw["error"]["message"], &raw["output"], raw];
        let mut text =
            main.iter().map(|it| it.text()).find(|it| !it.is_empty()).unwrap_or("").to_owned();
        for stream in ["stdout", "stderr"].map(|key| raw[key].text()) {
            if self.kind == "execute" && !stream.is_empty() && stream != text {
                if !text.is_empty() && !text.ends_with('\n') {
                    text.push('\n');
                }
                text.push_str(stream);
            }
        }
        Some(text).filter(|text| !text.is_empty()).or_else(|| self.content_text())
    }
}

/// A title without the backquotes around it.
pub(crate) fn unquoted(title: &str) -> &str {
    title.strip_prefix('`').and_then(|title| title.strip_suffix('`')).unwrap_or(title)
}
