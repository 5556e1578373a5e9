//! Any file loads as a scenario or a transcript, or is refused with an error that names it.

#![no_main]

use std::path::PathBuf;
use std::sync::LazyLock;

use understudy_scenarios::Scenario;

static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| tempfile::tempdir().unwrap().keep());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let path = FOLDER.join("input");
    // A file that is written over is flushed to the disk on some file systems, and a new one is not.
    let _ = std::fs::remove_file(&path);
    std::fs::write(&path, bytes).unwrap();
    match Scenario::from_file(&path) {
        Ok(mut scenario) => {
            scenario.keep_timing().unwrap();
            scenario.line_of(&scenario.steps.last().unwrap().place);
        }
        Err(error) => assert!(error.file.ends_with("input") && !error.cause.is_empty(), "{error}"),
    }
});
