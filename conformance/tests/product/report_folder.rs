//! A report folder that is read-only or full ends the run with a clear error, and costs no earlier report.

use std::collections::BTreeMap;
use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use crate::support::{Sandbox, UNDERSTUDY};

const SHORT: [&str; 5] = ["test", "--scenarios", "short.yaml", "--report", "out"];

/// Has a report of `short.yaml` in `out`.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("short.yaml", "steps: [say: a]").write("other.yaml", "steps: [say: b]");
    sandbox.write("long.yaml", "steps: [say: \"${'x' * 1000000}\"]");
    fs::create_dir(sandbox.path("tmp")).unwrap();
    assert_eq!(sandbox.run(&SHORT).code, Some(0));
    sandbox
}

/// Every file and folder in the sandbox, with its text.
fn contents(sandbox: &Sandbox) -> BTreeMap<PathBuf, Option<String>> {
    let paths = walkdir::WalkDir::new(sandbox.path("")).into_iter();
    let paths = paths.map(|entry| entry.unwrap().into_path());
    paths.map(|path| (path.clone(), fs::read_to_string(path).ok())).collect()
}

fn set_mode(sandbox: &Sandbox, name: &str, mode: u32) {
    fs::set_permissions(sandbox.path(name), Permissions::from_mode(mode)).unwrap();
}

/// The command's last words. It has to exit with 2, and leave no scratch folder.
fn refusal(sandbox: &Sandbox, command: &mut Command) -> String {
    let command = command.current_dir(sandbox.path("")).env("TMPDIR", sandbox.path("tmp"));
    let output = command.output().unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2), "{command:?}: {stderr}");
    assert!(!stderr.contains("panicked") && sandbox.list("tmp").is_empty(), "{stderr}");
    stderr.lines().next_back().unwrap().to_owned()
}

/// A cap on the size of a file stands in for a full disk. A block is 512 or 1,024 bytes, by shell.
fn with_room_for(blocks: u32, arguments: &[&str]) -> Command {
    let mut command = Command::new("sh");
    let script = format!(r#"trap '' XFSZ; ulimit -f {blocks}; exec "$0" "$@""#);
    command.args(["-c", &script, UNDERSTUDY]).args(arguments);
    command
}

#[test]
fn a_read_only_folder_is_refused_before_any_case_runs() {
    const NOBODY: u32 = 65534;
    let (sandbox, programs) = (sandbox(), Sandbox::new());
    // Nothing is read-only to root, so another user runs a copy that it can reach.
    let is_root = sandbox.path("out").metadata().unwrap().uid() == 0;
    let program = programs.path("understudy");
    assert!(Command::new("cp").arg(UNDERSTUDY).arg(&program).status().unwrap().success());
    let open_up = ["-R", "a+rwX"];
    let folders = [sandbox.path(""), programs.path("")];
    assert!(Command::new("chmod").args(open_up).args(folders).status().unwrap().success());
    let before = contents(&sandbox);

    for (locked, folder) in [("out", "out"), ("out/transcripts", "out"), ("out", "out/new/one")] {
        set_mode(&sandbox, locked, 0o555);
        let commands: [&[&str]; 3] = [
            &["test", "--scenarios", "other.yaml", "--report"],
            &["agent", "other.yaml", "--report"],
            &["report", "out", "--out"],
        ];
        for arguments in commands {
            let mut command = Command::new(&program);
            if is_root {
                command.uid(NOBODY).gid(NOBODY);
            }
            let said = refusal(&sandbox, command.args(arguments).arg(folder));
            let expected = format!("error: {folder}: cannot write it: Permission denied");
            assert!(said.starts_with(&expected), "{said}");
        }
        set_mode(&sandbox, locked, 0o777);
        assert_eq!(contents(&sandbox), before);
    }
}

#[test]
fn a_full_disk_leaves_an_earlier_report_and_nothing_else() {
    let sandbox = sandbox();
    let before = contents(&sandbox);
    // Full from the start, and at a transcript while the reports would still fit.
    for (blocks, file) in [(0, ""), (500, "/transcripts/")] {
        for folder in ["out", "new/out"] {
            let arguments = ["test", "--scenarios", "long.yaml", "--report", folder];
            let said = refusal(&sandbox, &mut with_room_for(blocks, &arguments));
            assert!(said.starts_with(&format!("error: {folder}{file}")), "{said}");
            assert!(said.contains(": cannot write it: File too large"), "{said}");
            assert_eq!(contents(&sandbox), before);
        }
    }
}

#[test]
fn a_disk_that_fills_up_at_the_last_report_replaces_none() {
    let sandbox = sandbox();
    let before = contents(&sandbox);
    let arguments = ["test", "--scenarios", "other.yaml", "--report", "out"];
    let said = refusal(&sandbox, &mut with_room_for(16, &arguments));
    assert!(said.starts_with("error: out/index.html: cannot write it: File too large"), "{said}");
    let mut after = contents(&sandbox);
    after.retain(|path, _| !path.ends_with("transcripts/core.other.generic.jsonl"));
    assert_eq!(after, before);
}

#[test]
fn a_run_that_cannot_be_made_writes_nothing() {
    let sandbox = sandbox();
    sandbox.write("late.yaml", "steps: [{ say: a, split: b }]");
    let before = contents(&sandbox);
    for run in [["--exact", "typo"], ["--scenarios", "late.yaml"], ["--client", "false {agent}"]] {
        for folder in ["out", "new"] {
            refusal(&sandbox, sandbox.command(&["test", "--report", folder]).args(run));
            assert_eq!(contents(&sandbox), before, "{run:?}");
        }
    }
}

#[test]
fn a_replaced_report_or_baseline_keeps_its_permissions() {
    let sandbox = sandbox();
    sandbox.write("baseline.yaml", "");
    let files = ["baseline.yaml", "out/index.html"];
    files.iter().for_each(|file| set_mode(&sandbox, file, 0o604));
    let gate = ["--baseline", "baseline.yaml", "--write-baseline"];
    assert_eq!(sandbox.run(&[&SHORT[..], &gate].concat()).code, Some(0));
    assert!(sandbox.read("baseline.yaml").contains("short"));
    let mode = |file| sandbox.path(file).metadata().unwrap().mode() & 0o777;
    assert_eq!(files.map(mode), [0o604; 2]);
    assert_eq!(mode("out/report.json"), mode("short.yaml"));
}
