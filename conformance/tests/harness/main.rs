//! `Harness`, as a client's author uses it. With `ROLE` set this program is that author's test; without, it runs itself
//! in those roles and looks at the results. It needs neither the `cli` feature nor the binary.

mod client;

use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};

use acp_understudy::{Arguments, Harness};
use libtest_mimic::Trial;
use tempfile::TempDir;
use understudy_reports::{Outcome, Report};

const ROLE: &str = "HARNESS_TEST_ROLE";
const CASE: &str = "core/plain-turn/generic";

fn main() -> ExitCode {
    let harness = match std::env::var(ROLE).as_deref() {
        Ok("sound") => {
            Harness::client_fn(|turn| client::run_turn(&turn, &turn.workspace.to_string_lossy()))
        }
        Ok("faulty") => Harness::client_fn(|turn| client::run_turn(&turn, ".")),
        Ok("gated") => {
            Harness::client_fn(|turn| client::run_turn(&turn, ".")).baseline("known.yaml")
        }
        Ok("command") => Harness::command(["sh", "-c", "echo $0 is not for me >&2", "{prompt}"]),
        Ok("driver") => Harness::driver_fn(|| {
            println!(r#"{{"event":"done","act":"describe","result":{{"shows":["colours"]}}}}"#);
        }),
        _ => return libtest_mimic::run(&Arguments::from_args(), trials()).exit_code(),
    };
    harness.run()
}

fn trials() -> Vec<Trial> {
    macro_rules! trials {
        ($($test:ident),*) => {
            vec![$(Trial::test(stringify!($test), || { $test(); Ok(()) })),*]
        };
    }
    trials![
        a_function_is_graded_with_the_test_program_as_the_agent,
        a_fault_fails_the_test_and_says_how_to_rerun_it,
        a_baseline_is_written_and_then_gates,
        a_filter_meant_for_other_tests_is_no_fault,
        a_client_that_cannot_be_tested_is_an_error
    ]
}

/// The exit status, and stdout followed by stderr.
fn run(folder: &Path, role: &str, arguments: &[&str], variables: &[(&str, &str)]) -> (i32, String) {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(arguments).current_dir(folder).env(ROLE, role).env_remove("UNDERSTUDY_REPORT");
    let output = command.envs(variables.iter().copied()).output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), printed)
}

fn a_function_is_graded_with_the_test_program_as_the_agent() {
    let folder = TempDir::new().unwrap();
    let variables = [("UNDERSTUDY_REPORT", "out"), ("CARGO_PKG_NAME", "small")];
    let (code, printed) = run(folder.path(), "sound", &["core/plain-turn/ge"], &variables);
    assert_eq!(code, 0, "{printed}");
    assert!(folder.path().join("out/index.html").exists());
    let report = fs::read(folder.path().join("out/report.json")).unwrap();
    let report: Report = serde_json::from_slice(&report).unwrap();
    assert_eq!(report.client, "small");
    let case = report.cases.iter().find(|case| case.id == CASE).unwrap();
    assert_eq!(case.outcome, Outcome::Passed);
}

fn a_fault_fails_the_test_and_says_how_to_rerun_it() {
    let (code, printed) = run(TempDir::new().unwrap().path(), "faulty", &["--exact", CASE], &[]);
    assert_eq!(code, 1, "{printed}");
    assert!(printed.contains("SESS-2"), "{printed}");
    assert!(printed.contains(&format!("cargo test -- --exact {CASE}\n")), "{printed}");
}

fn a_baseline_is_written_and_then_gates() {
    let folder = TempDir::new().unwrap();
    let gated = |case, variables| run(folder.path(), "gated", &["--exact", case], variables).0;
    assert_eq!(gated(CASE, &[]), 2, "there is no baseline yet");
    assert_eq!(gated(CASE, &[("UNDERSTUDY_WRITE_BASELINE", "1")]), 0);
    assert!(fs::read_to_string(folder.path().join("known.yaml")).unwrap().contains("SESS-2"));
    assert_eq!(gated(CASE, &[]), 0);
    assert_eq!(gated("core/plain-turn/gemini", &[]), 1, "the baseline does not list it");
}

fn a_filter_meant_for_other_tests_is_no_fault() {
    let (code, printed) = run(TempDir::new().unwrap().path(), "command", &["my_unit_test"], &[]);
    assert_eq!(code, 0, "{printed}");
}

fn a_client_that_cannot_be_tested_is_an_error() {
    let folder = TempDir::new().unwrap();
    for (role, words) in [("command", "is not for me"), ("driver", "colours")] {
        let (code, printed) = run(folder.path(), role, &[CASE], &[]);
        assert!(code == 2 && printed.contains(words), "{code}: {printed}");
    }
}
