//! `understudy shrink` on a real client: acp-factory 0.1.14 dies on a line that is a bare number.

use std::fs;
use std::process::Command;

use serde_json::Value;
use understudy_scenarios::from_yaml;

use crate::peer;

/// Gemini's manner makes several messages of each step.
const LONG_TURN: &str = r#"
providers: [gemini]
files: { notes.txt: "alpha\nbeta\n" }
steps:
  - prompt: Tidy the notes.
  - repeat: 30
    steps: &round
      - think: Now for round ${n}.
      - read: notes.txt
      - write: { path: notes.txt, text: "Round ${n}\n" }
      - say: Round ${n} is done.
  - raw: "42\n"
  - repeat: 15
    steps: *round
"#;

#[test]
#[ignore = "needs peers/install"]
fn a_long_recording_shrinks_to_the_line_that_kills_acp_factory() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let understudy = |arguments: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_understudy"));
        let output = command
            .args(arguments)
            .current_dir(&folder)
            .env("HOME", folder.path())
            .output()
            .unwrap();
        eprintln!("{}", String::from_utf8_lossy(&output.stderr));
        output.status.code()
    };
    fs::write(path("long.yaml"), LONG_TURN).unwrap();
    assert_eq!(understudy(&["test", "--scenarios", "long.yaml", "--report", "out"]), Some(0));
    let report: Value =
        serde_json::from_slice(&fs::read(path("out/report.json")).unwrap()).unwrap();
    let recording = format!("out/{}", report["cases"][0]["transcript"].as_str().unwrap());
    let messages = fs::read_to_string(path(&recording)).unwrap().matches(r#""msg":"#).count();
    eprintln!("The recording has {messages} messages.");
    assert!(messages >= 500);

    let program = [peer("bin/node"), peer("dist/acp-factory.js")];
    let program = shlex::try_join(program.iter().map(|path| path.to_str().unwrap())).unwrap();
    let client = format!("{program} {{agent}} {{prompt}}");
    assert_eq!(
        understudy(&["shrink", &recording, "-o", "small.yaml", "--client", &client]),
        Some(0)
    );

    let small = fs::read_to_string(path("small.yaml")).unwrap();
    eprintln!("{small}");
    let steps = from_yaml::<Value>("small.yaml", &small).unwrap()["steps"].take();
    let steps = steps.as_array().unwrap();
    assert!(steps.len() <= 5 && steps.iter().any(|step| step["raw"] == "42\n"));
    assert_eq!(understudy(&["test", "--scenarios", "small.yaml", "--client", &client]), Some(1));
    assert_eq!(understudy(&["test", "--scenarios", "small.yaml"]), Some(0));
}
