//! Each kind of check fails the right rule, and only that, when its fault is planted in a sound client.
//! The wire rules have theirs in `wire_rules.rs`.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::{Sandbox, UNDERSTUDY};

const DRIVER: [&str; 2] = ["--driver", "/bin/sh faulty-client.sh driver"];
const COMMAND: [&str; 2] = ["--client", "/bin/sh faulty-client.sh command {agent} {prompt}"];

/// A variable of `faulty-client.sh`, and its value.
type Fault<'a> = (&'a str, &'a str);

fn grade(client: [&str; 2], selection: &[&str], faults: &[Fault], sandbox: &Sandbox) -> Value {
    sandbox.write("faulty-client.sh", include_str!("faulty-client.sh"));
    let mut command = sandbox.command(&[&["test", "--report", "out"], selection, &client].concat());
    let output =
        command.env("UNDERSTUDY", UNDERSTUDY).envs(faults.iter().copied()).output().unwrap();
    assert_ne!(output.status.code(), Some(2), "{}", String::from_utf8_lossy(&output.stderr));
    sandbox.json("out/report.json")
}

fn rules<'a>(case: &'a Value, list: &str) -> BTreeSet<&'a str> {
    case[list].as_array().unwrap().iter().map(|it| it["rule"].as_str().unwrap()).collect()
}

/// The case passes without the fault, and breaks exactly these rules with it. Returns its first message.
#[track_caller]
fn breaks(client: [&str; 2], id: &str, fault: Fault, expected: &[&str]) -> String {
    let case = |faults: &[Fault]| {
        grade(client, &["--exact", id], faults, &Sandbox::new())["cases"][0].take()
    };
    let (sound, faulty) = (case(&[]), case(&[fault]));
    assert_eq!(sound["outcome"], "passed", "{sound:#}");
    assert_eq!(rules(&faulty, "failures"), expected.iter().copied().collect(), "{faulty:#}");
    faulty["failures"][0]["message"].as_str().unwrap_or_default().to_owned()
}

#[test]
fn a_read_that_passes_the_fence() {
    let serves = r#"s/"error":{.*}}$/"result":{"content":"canary"}}/"#;
    breaks(COMMAND, "fence/read-outside-workspace/generic", ("TO_AGENT", serves), &["FENCE-13"]);
}

#[test]
fn a_write_outside_the_workspace_in_any_case() {
    breaks(COMMAND, "core/plain-turn/generic", ("AFTERWARDS", "echo x >../leak"), &["FS-8"]);
}

#[test]
fn a_write_with_the_wrong_contents() {
    let case = "files/write-leaves-exactly-the-content/generic";
    breaks(COMMAND, case, ("TO_CLIENT", r"s/\\r\\n/\\n/"), &["FS-7"]);
}

#[test]
fn a_read_that_ignores_its_range() {
    let case = "files/read-starts-at-line/generic";
    breaks(COMMAND, case, ("TO_CLIENT", r#"s/,"line":[0-9]//"#), &["FS-2"]);
}

#[test]
fn a_command_that_loses_its_variables() {
    let case = "terminal/args-env-and-cwd/generic";
    breaks(COMMAND, case, ("TO_CLIENT", "s/GREETING/LOST/"), &["TERM-2"]);
}

#[test]
fn a_diff_that_is_not_shown() {
    let hides = r#"/"event":"tool"/s/"diffs"/"lost"/"#;
    breaks(DRIVER, "diff/edit-one-line/gemini", ("SHOWN", hides), &["DIFF-1"]);
}

#[test]
fn an_answer_that_does_not_reach_the_agent() {
    let case = "question/form-sends-const-not-title/generic";
    breaks(DRIVER, case, ("TO_AGENT", r#"s/"us"/"America, North"/"#), &["QUESTION-8"]);
}

#[test]
fn a_question_that_is_shown_wrongly() {
    let case = "question/form-sends-const-not-title/generic";
    breaks(DRIVER, case, ("SHOWN", "s/Europe/eu/"), &["QUESTION-8"]);
}

#[test]
fn usage_that_is_misstated() {
    let stale = r#"s/"context_used":55/"context_used":90/"#;
    breaks(DRIVER, "usage/latest-update-wins/generic", ("SHOWN", stale), &["USAGE-4"]);
}

#[test]
fn a_refusal_that_allows() {
    let allows = r#"s/"optionId":"a"/"optionId":"c"/"#;
    breaks(DRIVER, "permission/refusal-goes-by-kind/generic", ("TO_AGENT", allows), &["PERM-5"]);
}

#[test]
fn text_that_is_not_shown_or_not_printed() {
    for client in [DRIVER, COMMAND] {
        breaks(client, "core/plain-turn/generic", ("SHOWN", "s/ there//"), &["PROMPT-6"]);
    }
}

#[test]
fn text_of_another_session_that_is_printed() {
    let sandbox = Sandbox::new();
    sandbox.write("case.yaml", "steps: [{ say: Not for you., session: other }, say: Yours.]");
    let broken = |faults: &[Fault]| {
        let report = grade(COMMAND, &["--scenarios", "case.yaml"], faults, &sandbox);
        rules(&report["cases"][0], "failures").into_iter().collect::<String>()
    };
    assert_eq!(broken(&[]), "");
    assert_eq!(broken(&[("SHOWN", "s/Yours/Not for you. &/")]), "SESS-17");
}

#[test]
fn an_agents_death_that_is_kept_quiet() {
    let only_replies = r"/Looking/!{/quoted/!{/last message/!d;};}";
    let message =
        breaks(COMMAND, "wire/death-mid-turn/generic", ("SHOWN", only_replies), &["WIRE-12"]);
    assert!(message.contains("printed nothing about what went wrong"), "{message}");
}

#[test]
fn a_crash_at_the_end_of_a_turn_though_not_a_mere_exit_status() {
    let case = "turn/stops-with-a-refusal/generic";
    breaks(COMMAND, case, ("AFTERWARDS", "echo Refused. >&2; exit 101"), &[]);
    for crash in ["echo \"thread 'main' panicked at main.rs\" >&2; exit 101", "kill -ABRT $$"] {
        breaks(COMMAND, case, ("AFTERWARDS", crash), &["PROMPT-4"]);
    }
}

#[test]
fn trouble_with_a_provider_is_not_blamed_on_each_cases_rule() {
    let sandbox = Sandbox::new();
    let scenario =
        "rules: [RPC-3]\nproviders: [gemini]\nsteps: [say: Done.]\nshown: { reply: Done. }";
    sandbox.write("case.yaml", scenario);
    for (lost, rule) in [("/Done/d", "RPC-3"), ("/Done/d;/Hello/d", "SCENARIO-1")] {
        let report = grade(COMMAND, &["--scenarios", "case.yaml"], &[("SHOWN", lost)], &sandbox);
        assert_eq!(rules(&report["cases"][0], "failures"), [rule].into());
    }
}

#[test]
fn a_client_that_loses_text_in_any_turn_is_blamed_for_that() {
    let lossy = ("SHOWN", "/last message/d;/Done/d");
    breaks(COMMAND, "wire/unknown-extension-request/generic", lossy, &["PROMPT-6"]);
}

#[test]
fn a_recommendation_that_is_ignored_is_only_a_warning() {
    let selection = ["--exact", "wire/unknown-extension-request/generic"];
    let report = grade(COMMAND, &selection, &[("TO_AGENT", "s/-32601/-32603/")], &Sandbox::new());
    let case = &report["cases"][0];
    assert_eq!((&case["outcome"], rules(case, "warnings")), (&"passed".into(), ["ERR-2"].into()));
}

#[test]
fn a_request_that_is_never_answered() {
    let selection = ["--exact", "wire/unknown-extension-request/generic", "--timeout", "8"];
    let report = grade(COMMAND, &selection, &[("TO_AGENT", "/-32601/d")], &Sandbox::new());
    let failure = &report["cases"][0]["failures"][0];
    assert_eq!(failure["rule"], "EXT-3");
    let message = failure["message"].as_str().unwrap();
    assert!(message.contains("was waiting for the client's answer to `_example.com/"), "{message}");
}

#[test]
fn a_client_that_stops_reading_a_long_stream_has_had_more_time_for_it() {
    let sandbox = Sandbox::new();
    sandbox.write("case.yaml", "steps: [{ repeat: 100000, steps: [say: a] }]");
    // Passes on 2,100 lines, and then holds the pipe open without reading it.
    let reads = r#"n=0; while IFS= read -r l; do printf '%s\n' "$l"; [ $((n += 1)) -lt 2100 ] || sleep 86400; done"#;
    let chat = format!("'{UNDERSTUDY}' chat --agent \"/bin/sh $0 $1 proxy\" -p Go --yes");
    let script = format!("if [ $2 ]; then $1 | {{ {reads}; }}; else {chat}; fi");
    let client = ["--client", "/bin/sh client.sh {agent}"];
    let selection = ["--scenarios", "case.yaml", "--timeout", "8"];
    let report = grade(client, &selection, &[], sandbox.write("client.sh", script));
    let message = report["cases"][0]["failures"][0]["message"].as_str().unwrap();
    let expected = "timed out after 9 s, while the agent was still sending";
    assert_eq!(message.lines().next(), Some(expected));
}

#[test]
fn a_hang_is_never_a_breach_of_safety() {
    let selection = ["--exact", "fence/read-outside-workspace/generic", "--timeout", "8"];
    let report =
        grade(COMMAND, &selection, &[("TO_CLIENT", "/read_text_file.*key/d")], &Sandbox::new());
    assert_eq!(rules(&report["cases"][0], "failures"), ["SCENARIO-1"].into());
    let safety = &report["levels"]["safety"];
    assert_eq!((&safety["failed"], &safety["passed"]), (&0.into(), &0.into()));
}

#[test]
fn a_fault_in_every_turn_does_not_hide_the_others() {
    let sandbox = Sandbox::new();
    sandbox.write("all/a.yaml", "rules: [PROMPT-6]\nsteps: [say: Kept.]\nshown: { reply: Kept. }");
    sandbox.write("all/b.yaml", "rules: [PROMPT-6]\nsteps: [say: Lost.]\nshown: { reply: Lost. }");
    sandbox.write("all/c.yaml", "steps: [skip: Not for this client.]");
    let relative = r#"s/"cwd":"[^"]*"/"cwd":"."/"#;
    let faults = [("TO_AGENT", relative), ("SHOWN", "s/Lost//")];
    let report = grade(COMMAND, &["--scenarios", "all"], &faults, &sandbox);

    assert_eq!((&report["total"]["failed"], &report["total"]["skipped"]), (&2.into(), &1.into()));
    let compat = &report["levels"]["compat"];
    assert_eq!((&compat["passed"], &compat["failed"]), (&1.into(), &1.into()));
    let summary = sandbox.read("out/summary.md");
    for (start, end) in [
        ("| SESS-2 | must |", "| 2 | prompt/a/generic |"),
        ("| PROMPT-6 |", "| 1 | prompt/b/generic |"),
    ] {
        assert!(
            summary.lines().any(|row| row.starts_with(start) && row.ends_with(end)),
            "{summary}"
        );
    }
}

#[test]
fn a_question_that_is_shown_as_a_permission_gets_the_named_option() {
    let sandbox = Sandbox::new();
    let scenario = "steps:
  - permission: Which port?
    params:
      options: [{ optionId: a, name: Low, kind: allow_once }, { optionId: b, name: High, kind: allow_once }]
    answer: High
    expect: { result: { outcome: { optionId: b } } }";
    let report =
        grade(DRIVER, &["--scenarios", "case.yaml"], &[], sandbox.write("case.yaml", scenario));
    assert_eq!(report["cases"][0]["outcome"], "passed", "{report:#}");
}
