//! The baseline and the pinned corpus.

use serde_json::json;

use crate::support::{Ran, Sandbox};

pub const PASSES: &str = "rules: [FS-1]\nfiles: {a.txt: one}\nsteps:\n  - request: fs/read_text_file\n    \
    params: {path: \"${workspace}/a.txt\"}\n    expect: {result: {content: one}}\n";
const SKIPS: &str = "rules: [FS-1]\nsteps:\n  - skip: It lost a capability.\n";

pub fn fails(rule: &str) -> String {
    PASSES.replace("content: one", "content: two").replace("FS-1", rule)
}

fn gated(sandbox: &Sandbox, more: &[&str]) -> Ran {
    let flags = ["test", "--scenarios", "s", "--baseline", "base.yaml", "--report", "out"];
    sandbox.run(&[&flags, more].concat())
}

/// `fs/bad` fails and `fs/good` passes, and the baseline says so.
fn with_baseline() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("s/bad.yaml", fails("FS-1")).write("s/good.yaml", PASSES);
    let ran = gated(&sandbox, &["--write-baseline"]);
    assert_eq!(ran.code, Some(0), "{}{}", ran.stdout, ran.stderr);
    sandbox
}

#[track_caller]
fn assert_fails_everywhere(sandbox: &Sandbox, case: &str, message: &str) {
    let alone = gated(sandbox, &["--exact", case]);
    assert!(alone.code == Some(1) && alone.stdout.contains(message), "{}", alone.stdout);
    let ran = gated(sandbox, &[]);
    assert!(ran.code == Some(1) && ran.stdout.contains("; 1 failed;"), "{}", ran.stdout);
    assert!(ran.stdout.contains(message) && ran.stdout.contains("--write-baseline"));
    assert_eq!(sandbox.json("out/report.json")["total"]["failed"], 1);
    for file in ["report.json", "junit.xml", "summary.md", "index.html"] {
        assert!(sandbox.read(&format!("out/{file}")).contains(message), "{file}");
    }
    assert_eq!(gated(sandbox, &["--write-baseline"]).code, Some(0));
    assert_eq!(gated(sandbox, &[]).code, Some(0));
}

#[test]
fn a_known_failure_is_expected_and_counted_apart() {
    let sandbox = with_baseline();
    let expected = "# What Understudy expects of this client. Edit the reasons freely.
baseline: 1
corpus: 1
scenarios: s
failing:
  fs/bad/generic:
    FS-1: the client's answer to `fs/read_text_file` is not as expected
passing:
  - fs/good/generic
";
    assert_eq!(sandbox.read("base.yaml"), expected);
    let ran = gated(&sandbox, &[]);
    assert!(ran.code == Some(0) && ran.stdout.contains("ignored (expected failure: FS-1: the"));
    let report = sandbox.json("out/report.json");
    let tally = json!({"passed": 1, "failed": 0, "skipped": 0, "expected_failures": 1});
    assert_eq!((&report["total"], &report["levels"]["must"]), (&tally, &tally));
    assert_eq!(report["cases"][0]["outcome"], "expected-failure");
    assert!(sandbox.read("out/summary.md").contains("| known failures |"));
    assert!(sandbox.read("out/junit.xml").contains("<skipped message=\"expected failure: FS-1"));
    assert_eq!(gated(&sandbox, &["bad"]).code, Some(0));
}

#[test]
fn a_new_failure_fails_the_run() {
    let sandbox = with_baseline();
    sandbox.write("s/good.yaml", fails("FS-1"));
    assert_fails_everywhere(&sandbox, "fs/good/generic", "does not list FS-1");
}

#[test]
fn a_known_case_that_breaks_another_rule_fails_the_run() {
    let sandbox = with_baseline();
    sandbox.write("s/bad.yaml", fails("FS-2"));
    assert_fails_everywhere(&sandbox, "fs/bad/generic", "does not list FS-2");
    assert!(!sandbox.read("base.yaml").contains("FS-1"));
}

#[test]
fn an_entry_that_passes_fails_the_run_and_no_level() {
    let sandbox = with_baseline();
    sandbox.write("s/bad.yaml", PASSES);
    gated(&sandbox, &[]);
    let must = json!({"passed": 2, "failed": 0, "skipped": 0, "expected_failures": 0});
    assert_eq!(sandbox.json("out/report.json")["levels"], json!({"must": must}));
    assert_fails_everywhere(&sandbox, "fs/bad/generic", "no longer breaks it");
}

#[test]
fn a_case_that_is_now_skipped_fails_the_run() {
    for name in ["good", "bad"] {
        let sandbox = with_baseline();
        sandbox.write(&format!("s/{name}.yaml"), SKIPS);
        let case = format!("fs/{name}/generic");
        assert_fails_everywhere(&sandbox, &case, "now skipped: It lost a capability.");
    }
}

#[test]
fn a_case_that_is_gone_fails_the_run_unless_it_is_filtered_out() {
    let sandbox = with_baseline();
    std::fs::remove_file(sandbox.path("s/good.yaml")).unwrap();
    assert_eq!(gated(&sandbox, &["--skip", "good"]).code, Some(0));
    assert!(gated(&sandbox, &["--list"]).stdout.contains("fs/good/generic"));
    assert_fails_everywhere(&sandbox, "fs/good/generic", "used to run, and is gone");
}

#[test]
fn writing_keeps_reasons_comments_and_other_cases() {
    let sandbox = with_baseline();
    let by_hand = "\u{feff}# Ours.\r\nbaseline: 1\r\nscenarios: s\r\n\r\nfailing:\r\n  # Soon.\r\n  \
        fs/bad/generic:\r\n    FS-1: \"Ticket #7:\\n\\e[2J\" # Ask Kim.\r\n  fs/other/generic: {FS-3: 12}\r\n";
    sandbox.write("base.yaml", by_hand);
    let kept = "# Ours.\nbaseline: 1\ncorpus: 1\nscenarios: s\nfailing:\n  # Soon.\n  fs/bad/generic:\n    \
        # Ask Kim.\n    FS-1: \"Ticket #7:\\n\\e[2J\"\n  fs/other/generic:\n    FS-3: '12'\npassing:\n  \
        - fs/good/generic\n";
    for _ in 0..2 {
        let ran = gated(&sandbox, &["--write-baseline", "--skip", "other"]);
        assert!(ran.code == Some(0) && !ran.stdout.contains('\x1b'), "{}", ran.stderr);
        assert_eq!(sandbox.read("base.yaml"), kept);
    }
}

#[test]
fn shards_that_write_at_once_give_the_baseline_of_one_run() {
    let sandbox = Sandbox::new();
    let write = |file, more: &[&str]| {
        sandbox.run(&[&["test", "usage", "--write-baseline", "--baseline", file], more].concat())
    };
    write("whole.yaml", &[]);
    std::thread::scope(|scope| {
        for shard in ["1/3", "2/3", "3/3"] {
            scope.spawn(move || write("parts.yaml", &["--shard", shard]));
        }
    });
    assert!(sandbox.read("whole.yaml").lines().count() > 20);
    assert_eq!(sandbox.read("parts.yaml"), sandbox.read("whole.yaml"));
}

#[test]
fn a_bad_baseline_is_named_with_its_line_and_left_alone() {
    let sandbox = with_baseline();
    let entry = "baseline: 1\nscenarios: s\nfailing:\n  a/b/c:\n";
    for (text, message) in [
        ("baseline: 2\nnew: key\n".into(), "base.yaml:1: this is format version 2"),
        ("baseline: 1\ncorpus: 99\n".into(), "base.yaml:2: unknown corpus version 99"),
        ("baseline: 1\npasing: []\n".into(), "base.yaml:2: unknown key `pasing`; did you mean"),
        ("baseline: 1\npassing: [a/b/c]\n".into(), "it is for the built-in corpus"),
        (format!("{entry}    FS-1:\n"), "base.yaml:5: FS-1 needs a reason"),
        (format!("{entry}    FS-1: a\n    FS-1: b\n"), "base.yaml:5: `FS-1` stands twice"),
        (format!("{entry}    FS-1: a\npassing: [a/b/c]\n"), "base.yaml:6: `a/b/c` is under"),
    ] {
        let ran = gated(sandbox.write("base.yaml", &text), &["--write-baseline"]);
        assert!(ran.code == Some(2) && ran.stderr.contains(message), "{text}: {}", ran.stderr);
        assert_eq!(sandbox.read("base.yaml"), text);
    }
    let ran = gated(sandbox.write("base.yaml", format!("{entry}    fs-1: a\n")), &[]);
    assert!(ran.stderr.contains("base.yaml:5: unknown rule `fs-1`; did you mean `FS-1`?"));
    let ran = sandbox.run(&["test", "--baseline", "none.yaml"]);
    assert!(ran.code == Some(2) && ran.stderr.contains("--write-baseline makes it"));
}

#[test]
fn a_baseline_is_not_written_among_the_scenarios() {
    let sandbox = Sandbox::new();
    let flags = ["test", "--scenarios", "s", "--baseline", "./s/known.yaml", "--write-baseline"];
    let ran = sandbox.write("s/good.yaml", PASSES).run(&flags);
    assert!(ran.code == Some(2) && ran.stderr.contains("keep it outside"), "{}", ran.stderr);
    assert_eq!(sandbox.list("s"), ["good.yaml"]);
}

#[test]
fn a_pinned_run_leaves_out_later_cases() {
    let sandbox = with_baseline();
    sandbox.write("s/later.yaml", format!("since: 2\n{}", fails("FS-1")));
    sandbox
        .write("s/good.yaml", format!("providers: [generic, qwen]\nsince: {{qwen: 2}}\n{PASSES}"));
    let listed = |more: &[&str]| {
        sandbox.run(&[&["test", "--list", "--scenarios", "s"], more].concat()).stdout
    };
    assert_eq!(listed(&[]).lines().count(), 4);
    assert_eq!(listed(&["--corpus", "1"]), "fs/bad/generic: test\nfs/good/generic: test\n");
    assert_eq!(gated(&sandbox, &[]).code, Some(0));
    for version in ["0", "99"] {
        let ran = gated(&sandbox, &["--corpus", version]);
        assert!(ran.code == Some(2) && ran.stderr.contains("unknown corpus version"));
    }
}
