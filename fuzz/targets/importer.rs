//! Any text is refused, or is read, redacted and written as a scenario that loads.

#![no_main]

use understudy_scenarios::redact::Redactor;
use understudy_scenarios::{Scenario, import};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(mut log) = import::read_redacted("log", bytes, &mut Redactor::default()) else { return };
    let Ok(()) = log.complete() else { return };
    let Ok(imported) = import::import(&log, Default::default) else { return };
    if let Err(error) = Scenario::from_yaml("imported", &imported.yaml) {
        panic!("{error}\n{}", imported.yaml);
    }
});
