//! Input that is past a limit is refused, within a cap on memory and processor time.

use std::process::Command;

use serde_json::json;

use crate::support::{Sandbox, UNDERSTUDY};

/// What `understudy agent FILE` says of the file, to a client that sends a prompt.
fn complaint(sandbox: &Sandbox, file: &str) -> String {
    let calls = [
        ("initialize", json!({})),
        ("session/new", json!({"cwd": sandbox.path("")})),
        ("session/prompt", json!({})),
    ];
    let lines = calls.map(|(method, params)| {
        format!("{}\n", json!({"id": method, "method": method, "params": params}))
    });
    sandbox.write("client", lines.concat());
    // macOS has no cap on memory.
    let script =
        r#"ulimit -v 800000 2>/dev/null; ulimit -t 20; exec "$0" agent "$1" <client >/dev/null"#;
    let ran = Command::new("sh")
        .args(["-c", script, UNDERSTUDY, file])
        .current_dir(sandbox.path(""))
        .output()
        .unwrap();
    let said = String::from_utf8(ran.stderr).unwrap();
    assert_eq!(ran.status.code(), Some(2), "{said}");
    said
}

#[test]
fn bombs_and_deep_nesting_are_refused() {
    let level =
        |n: usize| format!("  a{}: &a{} [{}]\n", n + 1, n + 1, format!("*a{n},").repeat(10));
    let again = |times: u32, value: &str| {
        format!("steps: [let: {{a: xx}}, {{repeat: {times}, steps: [let: {{a: {value}}}]}}]")
    };
    let cases = [
        (
            format!("agent:\n  a0: &a0 1\n{}", (0..12).map(level).collect::<String>()),
            "aliases expand",
        ),
        (
            format!("agent: [&a [{}], {}]\nsteps: [say: a]", "1,".repeat(2000), "*a,".repeat(1900)),
            "aliases expand",
        ),
        (format!("agent: {}", "[".repeat(1_000_000)), "nested more than 128 deep"),
        (format!("agent: {}", r#"{"}\"}": "#.repeat(300_000)), "nested more than 128 deep"),
        (format!("agent:\n{}a", "- ".repeat(5_000_000)), "nested more than 128 deep"),
        (format!("steps: [say: '${{{}1}}']", "-".repeat(200_000)), "at most 1000 bytes"),
        (again(40, "'${a}${a}'"), "at most 64 MiB"),
        (again(40, "['${a}', '${a}']"), "at most 64 MiB"),
        (again(100_000, "['${a}']"), "nested 128 deep"),
    ];
    let sandbox = Sandbox::new();
    for (yaml, cause) in cases {
        let said = complaint(sandbox.write("s.yaml", yaml), "s.yaml");
        assert!(said.starts_with("error: s.yaml") && said.contains(cause), "{said}");
    }
}

#[test]
fn an_endless_line_is_refused() {
    let sandbox = Sandbox::new();
    for file in ["zero.yaml", "zero.jsonl"] {
        std::os::unix::fs::symlink("/dev/zero", sandbox.path(file)).unwrap();
        assert!(complaint(&sandbox, file).contains("may have at most"));
    }
}

#[test]
fn brackets_in_text_are_not_nesting() {
    let yaml = format!("steps:\n  - say: |\n      {}\n", "[".repeat(10_000));
    assert!(understudy_scenarios::Scenario::from_yaml("s.yaml", &yaml).is_ok());
}
