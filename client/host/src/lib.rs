//! A full ACP client on tokio: agent process, fenced files, terminals and journal.
//!
//! The protocol lives in `understudy-client-core`, which does no I/O; this crate performs what it
//! asks for. An editor embeds [`Client`]: it gives [`Act`]s and shows [`Event`]s. [`chat`] is the
//! command-line front end.
//!
//! ```
//! use understudy_client::{Act, Client, Event, Journal, Settings};
//!
//! // An agent that gives these answers to `initialize`, `session/new` and `session/prompt`.
//! let agent = r#"
//!     for result in '{"protocolVersion":1}' '{"sessionId":"s1"}' '{"stopReason":"end_turn"}'; do
//!         read -r request; id=${request#*\"id\":}
//!         echo "{\"jsonrpc\":\"2.0\",\"id\":${id%%[,\}]*},\"result\":$result}"
//!     done; read -r end"#;
//! let mut settings = Settings::new(["sh", "-c", agent], "/");
//! settings.journal = Some(Journal::Enabled(false));
//!
//! # tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
//! let mut client = Client::start(settings)?;
//! client.act(Act::prompt("Hello"));
//! client.finish();
//! let mut stop = None;
//! while let Some(event) = client.next_event().await {
//!     if let Event::TurnEnded(turn) = event {
//!         stop = turn.stop;
//!     }
//! }
//! assert_eq!(stop.as_deref(), Some("end_turn"));
//! # Ok::<(), understudy_client::StartError>(()) })?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod agent;
pub mod chat;
mod client;
pub mod config;
mod files;
pub mod journal;
mod login;
mod paths;
mod process;
mod repository;
#[cfg_attr(unix, path = "system/unix.rs")]
#[cfg_attr(windows, path = "system/windows.rs")]
mod system;
mod terminal;

pub use client::{Client, StartError};
// Our `Client` shadows the core's.
pub use understudy_client_core::*;
