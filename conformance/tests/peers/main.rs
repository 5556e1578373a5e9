//! Tests that need third-party packages. Run `peers/install`, then
//! `cargo test -p acp-understudy --test peers -- --ignored`.

mod acpx;
mod page;
mod schema;
mod shrink;

use std::path::{Path, PathBuf};

/// A file that `peers/install` has installed.
fn peer(file: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../target/peers").join(file);
    assert!(path.exists(), "{} is missing: run peers/install", path.display());
    path
}
