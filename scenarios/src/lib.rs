//! Understudy's file formats (scenarios, provider profiles and transcripts) and its built-in corpus.
//!
//! ```
//! use understudy_scenarios::Scenario;
//!
//! let scenario = Scenario::from_yaml("hello.yaml", "steps:\n  - say: Hello.\n")?;
//! // The handshake, the session and the prompt are implied.
//! assert_eq!(scenario.steps.len(), 4);
//!
//! let error = Scenario::from_yaml("typo.yaml", "steps:\n  - sya: Hello.\n").unwrap_err();
//! assert_eq!(error.to_string(), "typo.yaml:2: unknown key `sya`; did you mean `say`?");
//! # Ok::<(), understudy_scenarios::Error>(())
//! ```

pub mod corpus;
mod error;
pub mod files;
mod implied;
pub mod import;
mod lint;
pub mod log;
mod nesting;
pub mod output;
pub mod pattern;
mod place;
pub mod profile;
pub mod redact;
mod replay;
mod scalar;
mod scenario;
mod settings;
pub mod shown;
mod since;
pub mod step;
pub mod template;
mod timing;
pub mod transcript;
mod yaml;

pub use error::{Error, unknown};
pub use place::Place;
pub use profile::Profile;
pub use scenario::{Block, Evidence, Origin, Scenario, json_schema};
pub use settings::ClientSettings;
pub use since::Since;
pub use yaml::{
    line_of as line_of_yaml, parse as from_yaml, read as read_yaml, scalar as yaml_scalar,
    write::document as to_yaml,
};
