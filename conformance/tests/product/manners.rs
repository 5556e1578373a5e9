//! What every subcommand owes a shell: `NO_COLOR`, quiet on a closed pipe, and completions.

use std::io::{self, Read};
use std::process::{Command, Stdio};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::support::Sandbox;

const CASE: &str = "core/plain-turn/generic";
const MOCK: &str = "understudy agent diff/edit-one-line";

/// Each prints something, and needs only what `prepared` makes.
const RUNS: &[&[&str]] = &[
    &["--help"],
    &["no-such-subcommand"],
    &["test", "--exact", CASE, "--report", "again"],
    &["test", "--scenarios", "failing.yaml"],
    &["test", "--list"],
    &["agent", "no/such-scenario"],
    &["chat", "--agent", MOCK, "-p", "Go", "--yes"],
    &["chat", "--agent", MOCK, "-p", "Go", "--yes", "--json"],
    &["report", "run", "--out", "merged"],
    &["schema"],
    &["completions", "bash"],
];

fn prepared() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("failing.yaml", "steps: [{ say: a }]\nshown: { reply: b }");
    assert_eq!(sandbox.run(&["test", "--exact", CASE, "--report", "run"]).code, Some(0));
    sandbox
}

/// All that the command writes to a terminal.
fn on_a_terminal(command: &Command) -> String {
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
    for arguments in RUNS {
        let shown = on_a_terminal(sandbox.command(arguments).env("NO_COLOR", "1"));
        if shown.is_empty() || has_colour(&shown) {
            faults.push(format!("{arguments:?} with NO_COLOR: {shown:?}"));
        }
        // As after `| head`, and after `2>&1 | head`.
        for stderr_too in [false, true] {
            let (_, unread) = io::pipe().unwrap();
            let mut command = sandbox.command(arguments);
            if stderr_too {
                command.stderr(unread.try_clone().unwrap());
            }
            let output = command.stdin(Stdio::null()).stdout(unread).output().unwrap();
            let stderr = String::from_utf8_lossy(&output.stderr).to_lowercase();
            let complains = stderr.contains("panicked") || stderr.contains("broken pipe");
            if complains || !matches!(output.status.code(), Some(0..=2)) {
                faults.push(format!("{arguments:?} on a closed pipe: {}\n{stderr}", output.status));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(has_colour(&on_a_terminal(&sandbox.command(&["test", "--exact", CASE]))));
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
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let output = Sandbox::new().command(&["schema"]).stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("No space left"));
}
