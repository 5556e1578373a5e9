//! Tests an ACP client against a mock agent: the rule catalogue, the judge and the runner.
//!
//! ```
//! use acp_understudy::{Case, rules};
//!
//! let cases = Case::built_in(None)?;
//! let about_the_fence = cases.iter().find(|case| case.area == "fence").unwrap();
//! assert!(rules::get(&about_the_fence.scenario.rules[0]).is_some());
//! # Ok::<(), understudy_scenarios::Error>(())
//! ```

mod case;
mod cast;
mod client;
pub mod corpus_version;
#[cfg(feature = "cli")]
pub mod drift;
mod evidence;
mod gate;
mod harness;
mod import;
pub mod judge;
pub mod mock;
mod progress;
#[cfg(feature = "cli")]
pub mod real;
pub mod rules;
mod run;
pub mod shrink;
mod suite;
pub mod tour;

pub use case::Case;
pub use cast::Cast;
pub use client::{Abilities, Client, split_command};
pub use evidence::{Disk, Evidence, Snapshot};
pub use harness::{Harness, Turn};
pub use import::import_log;
pub use libtest_mimic::Arguments;
pub use run::tidy_up_on_signals;
pub use suite::{Error, Suite, write_transcript};
pub use understudy_reports::Shard;
