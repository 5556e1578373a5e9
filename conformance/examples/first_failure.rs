//! `first_failure UNDERSTUDY HINTS DRIVER`: runs the corpus against a driver until a case fails.
//!
//! `bench/mutants` runs this for each mutant. Neighbouring mutants fall to the same cases, so the ids of those that
//! failed are kept in the file HINTS, and the latest go first.

use std::error::Error;
use std::fs::{self, OpenOptions};
use std::io::Write;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use acp_understudy::{Case, Client, Suite};
use understudy_reports::Outcome;
use understudy_scenarios::Profile;

const WORKERS: usize = 4;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, understudy, hints, driver, ..] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: first_failure UNDERSTUDY HINTS DRIVER".into());
    };
    let sound = Suite { timeout: Duration::from_secs(5), ..Suite::new(understudy) };
    let mutated = Suite { client: Client::driver([driver]), ..sound.clone() };
    let failed_before = fs::read_to_string(hints).unwrap_or_default();
    let mut cases = Case::built_in(None)?;
    cases.sort_by_cached_key(|case| failed_before.rfind(&case.id));

    let (cases, failure) = (Mutex::new(cases), OnceLock::new());
    let next = || cases.lock().ok()?.pop().filter(|_| failure.get().is_none());
    let work = || {
        while let Some(case) = next() {
            let profile =
                Profile::named(&case.profile).expect("the corpus names only built-in profiles");
            let fails = |suite: &Suite| {
                let result = suite.run_case(&case, &profile, None);
                Some(result.expect("the corpus can be played"))
                    .filter(|it| it.outcome == Outcome::Failed)
            };
            // A busy machine must not count as a catch: the failure has to repeat, and only on the mutant.
            if fails(&mutated).is_some()
                && fails(&sound).is_none()
                && failure.get().is_none()
                && let Some(result) = fails(&mutated)
            {
                let _ = failure.set(result);
            }
        }
    };
    std::thread::scope(|scope| (0..WORKERS).for_each(|_| drop(scope.spawn(work))));

    let Some(failure) = failure.get() else { return Ok(()) };
    writeln!(OpenOptions::new().create(true).append(true).open(hints)?, "{}", failure.id)?;
    println!("{}", failure.explain());
    Err(format!("{} failed", failure.id).into())
}
