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

mod folder;
mod junit;
mod markdown;
mod model;
mod text;

pub use folder::{Error, Folder};
pub use model::{Case, Failure, Level, Outcome, Report, Tally};
pub use text::printable;
