//! The built-in corpus against the reference client, as one test for each case.

use std::process::ExitCode;

use acp_understudy::{Arguments, Error, Suite};

fn main() -> Result<ExitCode, Error> {
    let report = Suite::new(env!("CARGO_BIN_EXE_understudy")).run(&Arguments::from_args())?;
    // Cargo hands its filter to every test program, so no match is no fault here.
    Ok(if report.total.failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
