//! A mock ACP agent. It plays a scenario in a provider's manner and records what happens; it judges nothing.
//!
//! ```
//! use understudy_mock_agent::{Agent, Options, Streams};
//! use understudy_scenarios::{Profile, Scenario};
//!
//! let scenario = Scenario::from_yaml("hello.yaml", "steps:\n  - say: Hello.\n")?;
//! let profile = Profile::named("generic")?;
//! let client = br#"{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":1}}
//! "#;
//! let mut said = Vec::new();
//! let streams = Streams::new(&client[..], &mut said);
//! Agent::new(&scenario, &profile, Options::default(), streams).play()?;
//! assert!(said.starts_with(br#"{"jsonrpc":"2.0","id":0,"result":{"protocolVersion":1"#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod detour;
mod guard;
mod misfit;
#[cfg(feature = "model")]
pub mod model;
mod note;
mod player;
pub mod record;
mod relocate;
mod stage;
pub mod stand_in;
mod wire;

use std::path::PathBuf;
use std::time::Duration;

pub use misfit::system_misfit;
pub use note::{Note, Observation, Subject};
pub use player::Agent;
pub use stage::{Stage, Watcher};
pub use wire::{Interrupter, Streams};

/// How a scenario is played.
#[derive(Debug, Clone)]
pub struct Options {
    /// Set when a runner performs the user's acts. Without one the mock follows whatever the client does.
    pub direction: Option<Direction>,
    /// Uses the client's folder as the workspace even if it is not empty.
    pub in_place: bool,
    /// Lets a scenario that is not built in run its own commands.
    pub allow_commands: bool,
    /// The program and first arguments that run [`stand_in::perform`] on the file that follows them, if one does.
    pub stand_in: Vec<String>,
    /// How long a turn waits for something that an undirected client may never do.
    pub patience: Duration,
    /// The arguments that the client added to the agent's command.
    pub client_arguments: Vec<String>,
}

#[derive(Debug, Clone)]
pub struct Direction {
    /// The folder that [`Stage::in_scratch`] has set up.
    pub scratch: PathBuf,
    /// How many processes of this case came before this one.
    pub earlier_launches: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            direction: None,
            in_place: false,
            allow_commands: false,
            stand_in: vec!["understudy".into(), "--understudy-stand-in".into()],
            patience: Duration::from_secs(5),
            client_arguments: Vec::new(),
        }
    }
}

/// How the mock's process should end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Code(i32),
    Signal(i32),
}
