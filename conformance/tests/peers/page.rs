//! The HTML report in headless Chromium. This makes the pages, and `reports/page/tests` drives them.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::json;
use understudy_reports::{Case, Folder, Outcome, Report};

use crate::peer;

const HOSTILE: &str =
    "</script><!--<script>window.hit=1</script><img src=x onerror=window.hit=1>\u{202e}\u{1b}[2J";

/// Plays scenarios of which some expect the wrong thing, so that the reference client fails them.
fn play(home: &Path) -> Report {
    let read = json!({
        "request": "fs/read_text_file",
        "params": {"path": "${workspace}/a.txt"},
        "expect": {"result": {"content": "one\n"}},
    });
    let chunks = json!({"repeat": 2000, "steps": [{"say": "word "}]});
    let scenarios = json!({
        "fs/wrong": {"rules": ["FS-1"], "files": {"a.txt": "one\ntwo\n"}, "steps": [read, {"say": "Read."}]},
        "chat/hostile": {"about": HOSTILE, "steps": [{"say": HOSTILE}], "shown": {"reply": "Other."}},
        "chat/long": {"rules": ["PROMPT-6"], "steps": [{"say": "x".repeat(5000)}, chunks]},
        "fence/unable": {"client": {"capabilities": {}}, "steps": [{"request": "terminal/create"}]},
    });
    for (name, scenario) in scenarios.as_object().unwrap() {
        let path = home.join(format!("scenarios/{name}.yaml"));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, scenario.to_string()).unwrap();
    }
    let output = Command::new(env!("CARGO_BIN_EXE_understudy"))
        .args(["test", "--scenarios", "scenarios", "--report", "one #1"])
        .current_dir(home)
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    serde_json::from_slice(&fs::read(home.join("one #1/report.json")).unwrap()).unwrap()
}

#[test]
#[ignore = "needs peers/install and Chromium"]
fn the_report_works_in_a_browser() {
    let home = tempfile::tempdir().unwrap();
    let report = play(home.path());
    let played = home.path().join("one #1");
    let write = |name: &str, reports: &[&Report]| {
        let reports: Vec<_> = reports.iter().map(|report| (*report, &*played)).collect();
        Folder::create(&home.path().join(name)).unwrap().write_page(&reports).unwrap();
    };

    let mut others = report.cases.clone();
    others.retain(|case| case.area != "fence");
    let wrong = others.iter_mut().find(|case| case.area == "fs").unwrap();
    wrong.outcome = Outcome::ExpectedFailure;
    wrong.known.insert("FS-1".into(), "Reads are padded.".into());
    write("compared", &[&report, &Report::new(HOSTILE, others)]);

    let copy = |number: usize| {
        let (area, provider) = (format!("area{}", number % 25), ["cursor", "qwen"][number % 2]);
        Case {
            id: format!("{area}/case-{number:04}/{provider}"),
            area,
            provider: provider.into(),
            imitation: provider == "cursor",
            ..report.cases[number % 4].clone()
        }
    };
    write("large", &[&Report::new("large", (0..5000).map(copy).collect())]);

    let status = Command::new(peer("bin/node"))
        .arg(peer("page/tests/page.test.js"))
        .env("PAGES", home.path())
        .status()
        .unwrap();
    assert!(status.success());
}
