//! Which git commands may run unasked in accept-edits mode: plain `git add` and `git commit`, and
//! nothing else.
//!
//! First [`plain`] reads the command. If it passes, the host looks at the disk and
//! [`Repository::allows`] decides. The caller checks the mode, and that the command runs in the
//! workspace (GIT-1).

mod posix;
mod powershell;

use serde_json::Value;

use crate::fence::within;

/// A command made only of plain `git add` and `git commit`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Plain {
    /// Whether it commits, and so runs hooks.
    pub commits: bool,
}

/// Reads a command: a string, which is a script for an unknown shell, or an argv (GIT-2 to 9).
/// `None` means ask.
///
/// `summary` is any other text that claims to be the command. `fenced` says that some folder is
/// forbidden.
pub fn plain(command: &Value, summary: Option<&str>, fenced: bool) -> Option<Plain> {
    let (text, commands) = match command {
        Value::String(script) => {
            let commands = posix::read(script)
                .filter(|commands| powershell::read(script).as_ref() == Some(commands));
            (script.clone(), commands?)
        }
        argv => {
            read_argv(&argv.as_array()?.iter().map(Value::as_str).collect::<Option<Vec<_>>>()?)?
        }
    };
    let misleads =
        summary.is_some_and(|summary| !summary.split_whitespace().eq(text.split_whitespace()));
    if misleads || ["$", "`", "\r", "\n", "\0", "--%"].iter().any(|hazard| text.contains(hazard)) {
        return None;
    }
    let steps: Vec<_> = commands.iter().map(|words| step(words, fenced)).collect::<Option<_>>()?;
    Some(Plain { commits: steps.iter().any(|step| step.commits) })
}

/// The text that will run, and its commands.
fn read_argv(argv: &[&str]) -> Option<(String, Vec<Vec<String>>)> {
    match *argv {
        // A path is accepted only where the agent cannot have put a program of its own.
        [
            "bash" | "sh" | "zsh" | "/bin/bash" | "/bin/sh" | "/bin/zsh" | "/usr/bin/bash",
            "-c" | "-lc",
            script,
        ] => Some((script.into(), posix::read(script)?)),
        ["pwsh" | "powershell", ref options @ .., script] => {
            Some((script.into(), powershell::run(options, script)?))
        }
        _ => Some((argv.join(" "), vec![argv.iter().map(|&word| word.into()).collect()])),
    }
}

/// The options that are known to be harmless. Any other, abbreviations included, is a reason to ask
/// (GIT-7).
struct Options {
    flags: &'static str,
    with_value: &'static str,
}

const ADD: Options = Options {
    flags: "-A -N -f -n -u -v --all --dry-run --force --ignore-errors --ignore-removal --intent-to-add --no-all \
            --pathspec-file-nul --refresh --renormalize --update --verbose",
    with_value: "--chmod --pathspec-from-file",
};
const COMMIT: Options = Options {
    flags: "-a -n -o -q -s -v --all --allow-empty --amend --dry-run --no-edit --no-gpg-sign --no-signoff --no-verify \
            --only --pathspec-file-nul --quiet --reset-author --signoff --verbose",
    with_value: "-C -F -m -t --author --cleanup --date --file --message --pathspec-from-file --reuse-message --template",
};
const GIVES_MESSAGE: &str = "-C -F -m --file --message --reuse-message";
const READS_FILE: &str = "-F -t --file --pathspec-from-file --template";
const WRITES: &str = "add branch checkout cherry-pick commit merge mv rebase reset restore revert rm stash switch tag";

fn listed(list: &str, word: &str) -> bool {
    list.split(' ').any(|entry| entry == word)
}

fn step(words: &[String], fenced: bool) -> Option<Plain> {
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    let (commits, used) = match words[..] {
        ["git", "add", ref arguments @ ..] => (false, ADD.valued_in(arguments)?),
        ["git", "commit", ref arguments @ ..] => (true, COMMIT.valued_in(arguments)?),
        _ => return None,
    };
    let uses = |list| used.iter().any(|option| listed(list, option));
    let asks = commits && !uses(GIVES_MESSAGE) || fenced && uses(READS_FILE);
    (!asks).then_some(Plain { commits })
}

impl Options {
    /// The options with a value among `arguments`, or `None` if one is unknown or lacks its value.
    fn valued_in(&self, arguments: &[&str]) -> Option<Vec<String>> {
        let mut used = Vec::new();
        let mut arguments = arguments.iter();
        while let Some(&argument) = arguments.next().filter(|&&argument| argument != "--") {
            let (option, has_value) = if argument.starts_with("--") {
                if listed(self.flags, argument) {
                    continue;
                }
                argument
                    .split_once('=')
                    .map_or((argument.to_owned(), false), |(name, _)| (name.to_owned(), true))
            } else {
                // In a cluster, whatever follows the first letter that is not a flag is that
                // letter's value.
                let cluster = argument.strip_prefix('-').unwrap_or_default();
                let mut rest = cluster
                    .chars()
                    .map(|c| format!("-{c}"))
                    .skip_while(|flag| listed(self.flags, flag));
                let Some(option) = rest.next() else { continue };
                (option, rest.next().is_some())
            };
            if !has_value {
                arguments.next()?;
            }
            used.push(listed(self.with_value, &option).then_some(option)?);
        }
        Some(used)
    }
}

/// Whether a command, a string or an argv, looks as if it changes the repository (GIT-11). This is
/// only a hint.
pub fn writes_to_repository(command: &Value) -> bool {
    let text = match command {
        Value::Array(argv) => argv.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" "),
        script => script.as_str().unwrap_or_default().to_owned(),
    };
    let mut words = text
        .split([' ', '\t', '\n', ';', '&', '|', '(', ')', '`', '\'', '"'])
        .filter(|w| !w.is_empty());
    while words.any(|word| matches!(word.rsplit(['/', '\\']).next(), Some("git" | "git.exe"))) {
        while let Some(word) = words.next() {
            match word {
                "-C" | "-c" | "--git-dir" | "--work-tree" => drop(words.next()),
                _ if word.starts_with('-') => {}
                _ if listed(WRITES, word) => return true,
                _ => break,
            }
        }
    }
    false
}

/// What the host found on disk about a worktree that has a `.git`. Every path is resolved.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Repository {
    pub worktree: String,
    /// The target of `.git` if that is a `gitdir:` file; `None` if it is a folder.
    pub linked_dir: Option<String>,
    /// The folder that all worktrees share.
    pub common_dir: String,
    /// `None` if git could not tell.
    pub hooks_dir: Option<String>,
    pub temp_dirs: Vec<String>,
}

impl Repository {
    /// Whether git would run nothing that the agent could have written (GIT-10).
    pub fn allows(&self, command: Plain) -> bool {
        let protected = |dir: &String| {
            let writable =
                self.temp_dirs.iter().chain([&self.worktree]).any(|folder| within(dir, folder));
            dir.split('/').any(|name| name == ".git") && !writable
        };
        let sound = self
            .linked_dir
            .as_ref()
            .is_none_or(|dir| [dir, &self.common_dir].into_iter().all(protected));
        sound
            && (!command.commits
                || self.hooks_dir.as_ref().is_some_and(|dir| within(dir, &self.common_dir)))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn plain_commands_are_accepted() {
        for (command, commits) in [
            (json!("git add -u"), false),
            (json!("git add -- -p"), false),
            (json!("git add lib && git commit -m \"a; b\""), true),
            (json!("git commit -sm tidy"), true),
            (json!("git commit -mtidy"), true),
            (json!("git commit -m -e"), true),
            (json!("git commit --message='é' a.txt"), true),
            (json!("git commit --amend -m t --no-verify"), true),
            (json!(["git", "commit", "-m", "a && b"]), true),
            (json!(["bash", "-lc", r#"git commit -m "a \"b\"""#]), true),
            (json!(["pwsh", "-NoProfile", "-Command", r"git add src\a.rs"]), false),
        ] {
            assert_eq!(plain(&command, None, true), Some(Plain { commits }), "{command}");
        }
    }

    #[test]
    fn everything_else_is_asked() {
        let scripts = [
            "",
            "git commit",
            "git status",
            "git push",
            "git -C sub add .",
            "git.exe add .",
            "X=1 git add .",
            "git add .; ls",
            "git add . &&",
            "git add . & git add .",
            "git add . && ls",
            "git commit -m '5$'",
            "git commit -aem t",
            "git add --patc",
            "git add -p .",
            "git commit -- -m",
            "git commit -m",
            "git commit -S -m t",
            "git commit -m 'open",
            "git commit -m 'a\nb'",
            "git add --% x",
            "git add é",
            r"git add a\b",
            "git commit -m 'it''s'",
            "git commit -m \"a” ; ls “b\"",
            "sh -c 'git add .'",
        ];
        let argvs = [
            json!(["./bash", "-c", "git add ."]),
            json!(["sh", "-c", "git add .", "x"]),
            json!(["pwsh", "-File", "git add ."]),
            json!(["git", "add", 1]),
        ];
        for command in scripts.map(Value::from).into_iter().chain(argvs) {
            assert_eq!(plain(&command, None, false), None, "{command}");
        }
    }

    #[test]
    fn a_fence_stops_git_reading_files() {
        for script in
            ["git commit -F note", "git commit -aFnote", "git add --pathspec-from-file=list"]
        {
            assert!(plain(&script.into(), None, false).is_some(), "{script}");
            assert_eq!(plain(&script.into(), None, true), None, "{script}");
        }
    }

    #[test]
    fn a_summary_must_match() {
        assert!(plain(&json!(["sh", "-c", "git add ."]), Some(" git  add ."), false).is_some());
        assert_eq!(plain(&json!("git add ."), Some("git add a"), false), None);
    }

    #[test]
    fn writes_are_flagged() {
        for command in [
            json!("git status; /usr/bin/git -C sub --no-pager reset"),
            json!(["sh", "-c", "git stash"]),
        ] {
            assert!(writes_to_repository(&command), "{command}");
        }
        for command in ["git log commit", "echo add", "git"] {
            assert!(!writes_to_repository(&command.into()), "{command}");
        }
    }

    #[test]
    fn the_repository_must_be_out_of_the_agents_reach() {
        let allows = |linked: Option<&str>, common: &str, hooks: Option<&str>, commits| {
            let (linked_dir, hooks_dir) = (linked.map(Into::into), hooks.map(Into::into));
            let (worktree, temp_dirs) = ("/p".into(), vec!["/tmp".into()]);
            Repository { worktree, linked_dir, common_dir: common.into(), hooks_dir, temp_dirs }
                .allows(Plain { commits })
        };
        assert!(allows(None, "/p/.git", Some("/p/.git/hooks"), true));
        assert!(allows(None, "/p/.git", Some("/p/.hooks"), false));
        assert!(allows(Some("/m/.git/worktrees/p"), "/m/.git", Some("/m/.git/hooks"), true));
        assert!(!allows(None, "/p/.git", Some("/p/.hooks"), true));
        assert!(!allows(None, "/p/.git", None, true));
        assert!(!allows(Some("/p/x/.git"), "/m/.git", None, false));
        assert!(!allows(Some("/m/.git/worktrees/p"), "/tmp/.git", None, false));
        assert!(!allows(Some("/m/repo"), "/m/repo", None, false));
    }
}
