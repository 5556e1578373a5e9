//! The client behind its JSON interface, and nothing else. It builds in a moment, which `bench/mutants` needs.

use understudy_client::chat::{self, Options};

fn main() -> Result<(), chat::Error> {
    chat::run(Options { json: true, ..Options::default() }).map(drop)
}
