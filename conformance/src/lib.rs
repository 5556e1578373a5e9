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
mod evidence;
pub mod judge;
pub mod rules;
mod run;
mod suite;

pub use case::Case;
pub use evidence::{Disk, Evidence, Snapshot};
pub use libtest_mimic::Arguments;
pub use suite::{Error, Suite, write_transcript};
