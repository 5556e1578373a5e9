//! The GitHub Action's script, run as a runner would run it.

use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::gate::{PASSES, fails};
use crate::support::{Sandbox, UNDERSTUDY, repository};

/// Passes each input through action.yml's own `env`, with its default.
fn run_step(sandbox: &Sandbox, inputs: &[(&str, &str)]) -> Option<i32> {
    let text = std::fs::read_to_string(repository().join("action.yml")).unwrap();
    let action: Value = understudy_scenarios::from_yaml("action.yml", &text).unwrap();
    let steps = action["runs"]["steps"].as_array().unwrap();
    let step = steps.iter().find(|step| step["id"] == "run").unwrap();
    let mut command = Command::new("bash");
    for (variable, value) in step["env"].as_object().unwrap() {
        let name =
            value.as_str().unwrap().trim_start_matches("${{ inputs.").trim_end_matches(" }}");
        let given = inputs.iter().find(|input| input.0 == name).map(|input| input.1);
        command.env(variable, given.or(action["inputs"][name]["default"].as_str()).unwrap_or(""));
    }
    let installed = Path::new(UNDERSTUDY).parent().unwrap().display();
    sandbox.write("summary", "").write("output", "");
    command
        .args(["-c", step["run"].as_str().unwrap()])
        .current_dir(sandbox.path(""))
        .env("PATH", format!("{installed}:{}", std::env::var("PATH").unwrap()))
        .env("GITHUB_ACTION_PATH", repository())
        .env("GITHUB_STEP_SUMMARY", sandbox.path("summary"))
        .env("GITHUB_OUTPUT", sandbox.path("output"))
        .env("RUNNER_TEMP", sandbox.path("temp"));
    command.output().unwrap().status.code()
}

#[test]
fn a_failed_run_has_a_summary_and_its_inputs_stay_text() {
    let sandbox = Sandbox::new();
    let folder = "my $(touch ran) 'cases'";
    sandbox.write(&format!("{folder}/a.yaml"), fails("FS-1"));
    sandbox.write(&format!("{folder}/b.yaml"), PASSES);
    assert_eq!(run_step(&sandbox, &[("scenarios", folder)]), Some(1));
    assert_eq!(sandbox.read("summary"), sandbox.read("understudy-report/summary.md"));
    assert!(!sandbox.path("ran").exists());
    assert_eq!(run_step(&sandbox, &[("scenarios", folder), ("filter", "fs/b")]), Some(0));
    assert_eq!(run_step(&sandbox, &[("baseline", "none.yaml")]), Some(2));
    assert!(sandbox.read("summary").starts_with("# Understudy: could not run"));
}

#[test]
fn shards_are_named_apart_and_merged() {
    let sandbox = Sandbox::new();
    for (index, merged) in [(1, 2), (2, 0)] {
        let (shard, report) = (format!("{index}/2"), format!("temp/understudy-shards/{index}"));
        let inputs = [("filter", "usage"), ("shard", &shard), ("report", &report)];
        assert_eq!(run_step(&sandbox, &inputs), Some(0));
        assert!(sandbox.read("output").ends_with(&format!("=understudy-shard-{index}-of-2\n")));
        assert_eq!(run_step(&sandbox, &[("merge", "understudy-shard-*")]), Some(merged));
    }
    assert!(sandbox.read("summary").starts_with("# Understudy: passed"));
}
