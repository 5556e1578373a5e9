//! The host and its front ends, as a real process, against agents written in `sh`.
//!
//! This executable is also the client under test: with `CHAT_OPTIONS` set, it runs `chat::run`.

mod front_ends;
mod processes;
mod run;
mod services;
mod stress;

use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};
use understudy_client::chat::{self, Outcome};

/// Lists a module's tests.
#[macro_export]
macro_rules! tests {
    ($($test:ident),* $(,)?) => {
        pub const TESTS: &[(&str, fn())] = &[$((stringify!($test), $test)),*];
    };
}

fn main() -> ExitCode {
    if let Ok(options) = std::env::var("CHAT_OPTIONS") {
        let (settings, prompt, yes, json) = serde_json::from_str(&options).unwrap();
        return match chat::run(chat::Options { settings, prompt, yes, json, earlier: None }) {
            Ok(Outcome::Completed) => ExitCode::SUCCESS,
            Ok(Outcome::Failed) => ExitCode::FAILURE,
            Err(error) => {
                eprintln!("{error}");
                ExitCode::from(2)
            }
        };
    }
    let trial = |&(name, test): &(&str, fn())| {
        Trial::test(name, move || {
            test();
            Ok(())
        })
    };
    let trials = [front_ends::TESTS, processes::TESTS, services::TESTS, stress::TESTS]
        .into_iter()
        .flatten()
        .map(trial);
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}
