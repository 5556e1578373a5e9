//! Showing a diff in the user's own tool.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use ratatui::crossterm::event;
use understudy_client::chat::harmless;
use understudy_client::diff::Diff;
use understudy_platform::fs::{private_folder_permissions, set_mode};
use understudy_platform::process;

use crate::screen::Screen;

/// `git difftool`, if the user has chosen a tool for it. A repository's own choice does not count,
/// since an agent may have written it.
pub fn of_git() -> Option<Vec<String>> {
    let mut git = Command::new("git");
    git.args(["config", "--global", "--includes", "diff.tool"]).current_dir("/");
    let is_set = git.stdin(Stdio::null()).output().is_ok_and(|output| output.status.success());
    is_set
        .then(|| ["git", "-C", "/", "difftool", "--no-prompt", "--no-index"].map(Into::into).into())
}

/// Runs the tool on read-only copies of the two texts. Their paths take the place of `{old}` and
/// `{new}`, or else come last.
pub fn show(tool: &[String], diff: &Diff) -> io::Result<()> {
    let mut private = tempfile::Builder::new();
    if let Some(permissions) = private_folder_permissions() {
        private.permissions(permissions);
    }
    let folder = private.prefix("understudy-").tempdir()?;
    let name = file_name(&diff.path);
    let old = write(&folder.path().join("old"), &name, diff.old.as_deref().unwrap_or_default())?;
    let new = write(&folder.path().join("new"), &name, &diff.new)?;
    let fill = |word: &String| {
        word.replace("{old}", &old.to_string_lossy()).replace("{new}", &new.to_string_lossy())
    };
    let mut words: Vec<OsString> = tool.iter().map(|word| fill(word).into()).collect();
    if !tool.iter().any(|word| word.contains("{old}") || word.contains("{new}")) {
        words.extend([old.into(), new.into()]);
    }
    // Its status says nothing: `diff` exits with 1 whenever the texts differ.
    process::command(&words[0]).args(&words[1..]).status()?;

    // What the tool has printed stays to be read, and a window that it has opened keeps its files.
    let _screen = Screen::inline()?;
    write!(io::stdout(), "Press any key to return to the review.\r\n")?;
    while !event::read()?.is_key_press() {}
    Ok(())
}

/// The file's name, so that the tool knows its language, and nothing that a shell could act on.
fn file_name(path: &str) -> String {
    let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
    let plain = |it: char| if it.is_ascii_alphanumeric() || "._-".contains(it) { it } else { '_' };
    let name: String = name.chars().map(plain).collect();
    if name.trim_matches('.').is_empty() {
        "file".into()
    } else {
        name[name.len().saturating_sub(100)..].into()
    }
}

/// A tool such as `diff` prints the text as it is, so control characters become symbols.
fn write(folder: &Path, name: &str, text: &str) -> io::Result<PathBuf> {
    let lines = text.split("\r\n").map(|line| harmless(&line.replace('\r', "␍")));
    let path = folder.join(name);
    fs::create_dir(folder)?;
    fs::write(&path, lines.collect::<Vec<_>>().join("\r\n"))?;
    set_mode(&path, 0o400)?;
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_agents_path_gives_only_a_plain_name() {
        let names = ["/p/src/main.rs", "/p/$(reboot) \x1b.txt", "/p/..", ""].map(file_name);
        assert_eq!(names, ["main.rs", "__reboot___.txt", "file", "file"]);
    }
}
