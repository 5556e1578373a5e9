//! The results of a run, and the reports that are written from them.
//!
//! ```
//! use understudy_reports::{Case, Outcome, Report};
//!
//! let case = Case { id: "fence/link-out/generic".into(), outcome: Outcome::Passed, ..Case::default() };
//! let report = Report::new("my-editor", vec![case]);
//! assert!(report.has_passed());
//! assert!(report.to_markdown().contains("1 passed"));
//! ```

mod baseline;
mod by_rule;
mod compare;
mod digest;
mod folder;
mod html;
mod junit;
mod markdown;
mod merge;
mod model;
mod scope;
mod text;

pub use baseline::{BASELINE_RULE, Baseline, Reasons};
pub use by_rule::BrokenRule;
pub use compare::{Change, Comparison};
pub use folder::{Error, Folder};
pub use merge::{MergeError, Part, check_complete, merge};
pub use model::{Case, Failure, Level, Outcome, Report, Statement, Tally};
pub use scope::{BadShard, Fingerprint, Scope, Shard};
pub use text::printable;
