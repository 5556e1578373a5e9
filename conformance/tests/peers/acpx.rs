//! A real third-party client against `understudy agent`.

use std::fs;
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;
use understudy_reports::{Outcome, Report};

use crate::peer;

/// One turn of `diff/edit-one-line`, in which the agent asks before it edits `notes.txt`.
struct Turn {
    output: Output,
    home: TempDir,
}

impl Turn {
    fn run(policy: &str) -> Self {
        let home = tempfile::tempdir().unwrap();
        let path = |name: &str| home.path().join(name).to_str().unwrap().to_owned();
        fs::create_dir(path("workspace")).unwrap();
        let mock = [env!("CARGO_BIN_EXE_understudy"), "agent", "diff/edit-one-line"];
        let evidence = ["--transcript", &path("wire.jsonl"), "--report", &path("report")];
        let agent = shlex::try_join(mock.into_iter().chain(evidence)).unwrap();
        let output = Command::new(peer("bin/node"))
            .arg(peer("node_modules/.bin/acpx"))
            // Without --verbose, acpx hides the agent's stderr.
            .args(["--agent", &agent, policy, "--verbose", "--timeout", "60", "--format", "quiet"])
            .args(["exec", "Capitalise beta."])
            .current_dir(path("workspace"))
            .env("HOME", home.path())
            .output()
            .unwrap();
        eprintln!("{}", String::from_utf8_lossy(&output.stderr));
        Self { output, home }
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.home.path().join(file))
            .unwrap_or_else(|error| panic!("{file}: {error}"))
    }

    fn wire(&self) -> Vec<Value> {
        self.read("wire.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The client's result for the agent's request, if the agent made it.
    fn answer_to(&self, method: &str) -> Option<Value> {
        let mut lines = self.wire().into_iter();
        let request =
            lines.find(|line| line["from"] == "agent" && line["msg"]["method"] == method)?;
        let answer = lines
            .find(|line| line["from"] == "client" && line["msg"]["id"] == request["msg"]["id"]);
        Some(answer.expect("an answer")["msg"]["result"].take())
    }

    fn report(&self) -> Report {
        serde_json::from_str(&self.read("report/report.json")).unwrap()
    }
}

fn selected(option: &str) -> Option<Value> {
    Some(json!({"outcome": {"outcome": "selected", "optionId": option}}))
}

#[test]
#[ignore = "needs peers/install"]
fn completes_a_turn_with_a_permission_and_an_edit() {
    let turn = Turn::run("--approve-all");

    assert_eq!(turn.output.status.code(), Some(0));
    assert_eq!(String::from_utf8_lossy(&turn.output.stdout), "Done.\n");
    assert_eq!(turn.read("workspace/notes.txt"), "alpha\nBETA\ngamma\n");
    assert_eq!(turn.answer_to("session/request_permission"), selected("once"));
    assert_eq!(turn.answer_to("fs/write_text_file"), Some(json!({})));
    assert!(turn.wire().iter().any(|line| line["msg"]["result"]["stopReason"] == "end_turn"));

    let report = turn.report();
    assert!(report.client.starts_with("acpx"), "{}", report.client);
    let [case] = &report.cases[..] else { panic!("not one case: {report:#?}") };
    assert_eq!(case.outcome, Outcome::Passed, "{case:#?}");
    assert!(case.warnings.is_empty(), "{case:#?}");
}

#[test]
#[ignore = "needs peers/install"]
fn a_refusal_leaves_the_file_alone() {
    let turn = Turn::run("--deny-all");

    // acpx's status for a turn in which it refused something.
    assert_eq!(turn.output.status.code(), Some(5));
    assert_eq!(turn.read("workspace/notes.txt"), "alpha\nbeta\ngamma\n");
    assert_eq!(turn.answer_to("session/request_permission"), selected("no"));
    assert_eq!(turn.answer_to("fs/write_text_file"), None);

    // The scenario's user allows the edit. That this one did not is no fault of the client's.
    let report = turn.report();
    assert_eq!(report.cases[0].outcome, Outcome::Skipped, "{report:#?}");
}
