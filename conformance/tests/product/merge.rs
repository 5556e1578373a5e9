//! Shards, partitions and `understudy report`.

use std::process::Command;

use serde_json::Value;

use crate::gate::{PASSES, fails};
use crate::support::{Sandbox, repository};

/// A folder's report without the times, after a check that each transcript is there.
fn verdicts(sandbox: &Sandbox, folder: &str) -> Value {
    let mut report = sandbox.json(&format!("{folder}/report.json"));
    for case in report["cases"].as_array_mut().unwrap() {
        case["seconds"].take();
        let transcript = case["transcript"].as_str().map(|name| format!("{folder}/{name}"));
        assert!(transcript.is_none_or(|name| sandbox.read(&name).starts_with("{\"transcript\"")));
    }
    report
}

#[track_caller]
fn assert_refused(sandbox: &Sandbox, runs: &[&str], message: &str) {
    let ran = sandbox.run(&[&["report"], runs].concat());
    assert!(ran.code == Some(2) && ran.stderr.contains(message), "{runs:?}: {}", ran.stderr);
}

#[test]
fn merged_shards_equal_one_run() {
    let sandbox = Sandbox::new();
    sandbox.run(&["test", "gemini", "--report", "whole"]);
    for (shard, folder) in [("1/3", "a"), ("2/3", "b"), ("3/3", "c")] {
        sandbox.run(&["test", "gemini", "--shard", shard, "--report", folder]);
        assert!(
            sandbox.json(&format!("{folder}/report.json"))["total"]["passed"].as_u64() > Some(10)
        );
    }
    let ran = sandbox.run(&["report", "c", "a/report.json", "b", "--out", "merged"]);
    assert_eq!(ran.code, Some(0), "{}{}", ran.stdout, ran.stderr);
    assert!(verdicts(&sandbox, "merged") == verdicts(&sandbox, "whole"));
    assert_eq!(sandbox.read("merged/summary.md"), sandbox.read("whole/summary.md"));
}

#[test]
#[ignore = "needs cargo-nextest"]
fn merged_nextest_partitions_equal_one_run() {
    let sandbox = Sandbox::new();
    sandbox.run(&["test", "--report", "whole"]);
    for (partition, folder) in [("count:1/2", "a"), ("count:2/2", "b")] {
        let output = Command::new(env!("CARGO"))
            .args(["nextest", "run", "--workspace", "--test", "corpus", "--locked"])
            .args(["--partition", partition, "--test-threads", "8"])
            .current_dir(repository())
            .env("UNDERSTUDY_REPORT", sandbox.path(folder))
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }
    assert_refused(&sandbox, &["a"], "have a result");
    assert_eq!(sandbox.run(&["report", "a", "b", "--out", "merged"]).code, Some(0));
    assert!(verdicts(&sandbox, "merged") == verdicts(&sandbox, "whole"));
}

#[test]
fn a_process_for_each_case_leaves_results_that_merge() {
    let sandbox = Sandbox::new();
    sandbox.write("s/bad.yaml", fails("FS-1")).write("s/good.yaml", PASSES);
    let run = |more: &[&str]| {
        let mut command = sandbox.command(&[&["test", "--scenarios", "s"], more].concat());
        command.env("UNDERSTUDY_REPORT", "parts").output().unwrap();
    };
    run(&["--list"]);
    run(&["--exact", "fs/good/generic"]);
    assert_refused(&sandbox, &["parts"], "has 2 cases, and only 1 have a result");
    run(&["--exact", "fs/bad/generic"]);
    let ran = sandbox.run(&["report", "parts", "--out", "parts"]);
    assert!(ran.code == Some(1) && ran.stdout.contains("FAILED fs/bad/generic FS-1: the"));
    sandbox.run(&["test", "--scenarios", "s", "--report", "whole"]);
    assert_eq!(verdicts(&sandbox, "parts"), verdicts(&sandbox, "whole"));
}

#[test]
fn parts_that_do_not_make_one_run_are_refused() {
    let sandbox = Sandbox::new();
    for (filter, shard, folder) in
        [("usage", "1/2", "a"), ("usage", "2/2", "b"), ("usage", "2/3", "c"), ("diff/", "2/2", "d")]
    {
        sandbox.run(&["test", filter, "--shard", shard, "--report", folder]);
    }
    let mut other = sandbox.json("b/report.json");
    other["client"] = "another".into();
    sandbox.write("e/report.json", other.to_string()).write("f.json", "\n{\"report\":");
    assert_refused(&sandbox, &["a"], "shard 2/2 is missing");
    assert_refused(&sandbox, &["a", "b", "a"], "shard 1/2 is in both a and a");
    assert_refused(&sandbox, &["a", "c"], "different numbers of shards");
    assert_refused(&sandbox, &["a", "d"], "different sets of cases");
    assert_refused(&sandbox, &["a", "e"], "different clients");
    assert_refused(&sandbox, &["f.json"], "f.json:2: this is not a report");
    assert_refused(&sandbox, &["nowhere"], "nowhere: cannot read it");
    assert_eq!(sandbox.run(&["report", "a", "--partial"]).code, Some(0));
    for shard in ["0/2", "3/2", "2", "a/b"] {
        let ran = sandbox.run(&["test", "--shard", shard]);
        assert!(ran.code == Some(2) && ran.stderr.contains("I from 1 to N"), "{shard}");
    }
}

#[test]
fn a_comparison_fails_only_on_a_regression() {
    let sandbox = Sandbox::new();
    let run = |folder| sandbox.run(&["test", "--scenarios", "s", "--report", folder]);
    sandbox.write("s/a.yaml", fails("FS-1")).write("s/b.yaml", fails("FS-1"));
    run("old");
    sandbox.write("s/a.yaml", PASSES).write("s/c.yaml", PASSES);
    run("new");
    let better = sandbox.run(&["report", "new", "--compare", "old"]);
    assert!(better.code == Some(0) && better.stdout.contains("a/generic no longer breaks FS-1"));
    let worse = sandbox.run(&["report", "old", "--compare", "new"]);
    assert_eq!(worse.code, Some(1));
    for line in ["REGRESSED fs/a/generic now breaks FS-1", "fs/c/generic is gone", "regressions: 2"]
    {
        assert!(worse.stdout.contains(line), "{}", worse.stdout);
    }
}

#[test]
fn several_clients_share_a_page_and_a_report_names_no_file_elsewhere() {
    let sandbox = Sandbox::new();
    sandbox.write("a.yaml", PASSES).write("private.txt", "canary");
    sandbox.run(&["test", "--scenarios", "a.yaml", "--report", "one"]);
    let mut other = sandbox.json("one/report.json");
    other["client"] = "another-editor".into();
    other["cases"][0]["transcript"] = "../private.txt".into();
    sandbox.write("two/report.json", other.to_string());
    assert_eq!(sandbox.run(&["report", "one", "two", "--clients", "--out", "both"]).code, Some(0));
    let page = sandbox.read("both/index.html");
    assert!(page.contains("another-editor") && page.contains("the reference client"));
    assert_eq!(sandbox.list("both/client-1/transcripts").len(), 1);
    assert!(!sandbox.path("both/client-2/transcripts").exists() && !page.contains("canary"));
}
