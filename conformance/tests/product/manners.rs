//! What every subcommand owes a shell: `NO_COLOR`, quiet on a closed pipe, and completions.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::process::Command;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::support::{Sandbox, repository};

const CASE: &str = "core/plain-turn/generic";
const MOCK: &str = "understudy agent diff/edit-one-line";

const HELLO: &str = concat!(
    r#"{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":1}}"#,
    "\n\x04"
);

/// Arguments, and what is typed. Each prints something, and needs only what `prepared` makes.
const RUNS: &[(&[&str], &str)] = &[
    (&["help"], ""),
    (&["no-such-subcommand"], ""),
    (&["test", "--exact", CASE, "--report", "again"], ""),
    (&["test", "--scenarios", "failing.yaml"], ""),
    (&["test", "--list"], ""),
    (&["agent", CASE], HELLO),
    (&["record", "-o", "again.jsonl", "--force", "--", "understudy", "agent", CASE], HELLO),
    (&["drift", "gemini", "--recordings", "gemini.jsonl"], ""),
    (&["chat", "--agent", MOCK, "-p", "Go", "--yes"], ""),
    (&["chat", "--agent", MOCK, "-p", "Go", "--yes", "--json"], ""),
    (&["review"], "q"),
    (&["review", "--list", "--plain"], ""),
    (&["review", "--json"], ""),
    (&["diagnostics"], ""),
    (&["check", "gemini.jsonl"], ""),
    (&["import", "gemini.jsonl"], ""),
    (&["shrink", "failing.yaml"], ""),
    (&["report", "run", "--out", "merged"], ""),
    (&["schema"], ""),
    (&["completions", "bash"], ""),
];

fn prepared() -> Sandbox {
    let sandbox = Sandbox::new();
    let recording = fs::read(repository().join("recordings/gemini/edit-file.jsonl")).unwrap();
    sandbox.write("gemini.jsonl", recording);
    sandbox.write("failing.yaml", "steps: [{ say: a }]\nshown: { reply: b }");
    assert_eq!(sandbox.run(&["test", "--exact", CASE, "--report", "run"]).code, Some(0));
    assert_eq!(sandbox.run(&["chat", "--agent", MOCK, "-p", "Go", "--yes"]).code, Some(0));
    sandbox
}

/// All that the command writes to a terminal.
fn on_a_terminal(command: &Command, typed: &str) -> String {
    let mut builder = CommandBuilder::new(command.get_program());
    builder.args(command.get_args());
    builder.cwd(command.get_current_dir().unwrap());
    builder.env("TERM", "xterm-256color");
    for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
        builder.env_remove(name);
    }
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => builder.env(name, value),
            None => builder.env_remove(name),
        }
    }
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut child = pty.slave.spawn_command(builder).unwrap();
    drop(pty.slave);
    let mut keyboard = pty.master.take_writer().unwrap();
    keyboard.write_all(typed.as_bytes()).unwrap();
    let mut written = Vec::new();
    pty.master.try_clone_reader().unwrap().read_to_end(&mut written).unwrap();
    child.wait().unwrap();
    String::from_utf8_lossy(&written).into()
}

/// Whether it sets a foreground or a background. Bold and underline are no colours.
fn has_colour(text: &str) -> bool {
    let is_colour = |code: &str| matches!(code.parse(), Ok(30..=38 | 40..=48 | 90..=107));
    text.split("\x1b[").skip(1).any(|sequence| {
        let end = sequence.find(|it: char| it.is_ascii_alphabetic()).unwrap_or(0);
        sequence[end..].starts_with('m') && sequence[..end].split([';', ':']).any(is_colour)
    })
}

#[test]
fn no_color_and_a_closed_pipe_are_respected() {
    let sandbox = prepared();
    let mut faults = Vec::new();
    for name in sandbox.subcommands() {
        assert!(RUNS.iter().any(|(arguments, _)| arguments[0] == name), "RUNS lacks `{name}`");
    }
    for (arguments, typed) in RUNS {
        sandbox.write("typed", typed.trim_end_matches('\x04'));
        let shown = on_a_terminal(sandbox.command(arguments).env("NO_COLOR", "1"), typed);
        let could_not_run = shown.starts_with("error") && arguments[0] != "no-such-subcommand";
        if shown.is_empty() || could_not_run || has_colour(&shown) {
            faults.push(format!("{arguments:?} with NO_COLOR: {shown:?}"));
        }
        // As after `| head`, and after `2>&1 | head`.
        for stderr_too in [false, true] {
            let (_, unread) = io::pipe().unwrap();
            let mut command = sandbox.command(arguments);
            if stderr_too {
                command.stderr(unread.try_clone().unwrap());
            }
            command.stdin(File::open(sandbox.path("typed")).unwrap());
            let output = command.stdout(unread).output().unwrap();
            let stderr = String::from_utf8_lossy(&output.stderr).to_lowercase();
            let complains = stderr.contains("panicked") || stderr.contains("broken pipe");
            if complains || !matches!(output.status.code(), Some(0..=2)) {
                faults.push(format!("{arguments:?} on a closed pipe: {}\n{stderr}", output.status));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(has_colour(&on_a_terminal(&sandbox.command(&["test", "--exact", CASE]), "")));
}

#[test]
fn bash_completes_subcommands_and_their_options() {
    let sandbox = Sandbox::new();
    sandbox.write("script", sandbox.run(&["completions", "bash"]).stdout);
    let complete = |words: &[&str]| {
        let script = r#"source "$0"; COMP_WORDS=(understudy "$@"); COMP_CWORD=$#
            _understudy understudy "${COMP_WORDS[$#]}" "${COMP_WORDS[$# - 1]}"; echo "${COMPREPLY[@]}""#;
        let mut bash = Command::new("bash");
        let output = bash.args(["-c", script]).arg(sandbox.path("script")).args(words).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    assert_eq!(complete(&["compl"]), "completions\n");
    assert_eq!(complete(&["test", "--scen"]), "--scenarios\n");
}

#[test]
#[cfg(target_os = "linux")]
fn output_that_is_lost_to_a_full_disk_is_an_error() {
    let full = File::options().write(true).open("/dev/full").unwrap();
    let output = Sandbox::new().command(&["schema"]).stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("No space left"));
}
