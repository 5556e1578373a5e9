//! An ACP client as a state machine, with no I/O, clock or runtime.

pub mod diff;
pub mod fence;
pub mod git;
pub mod limits;
pub mod terminal_output;

mod act;
mod client;
mod effect;
mod event;
mod id;
mod settings;
mod view;

pub use act::Act;
pub use client::Client;
pub use effect::{Command, Completion, Effect, Exit};
pub use event::{Event, Opened, Role, Source, Text, TurnEnd, TurnStatus};
pub use id::{AskId, CallId, EffectId, MessageId, SessionId, TerminalId, TurnId};
pub use settings::{Journal, OwnMcpServer, Policy, ProviderId, Settings, Time, Timers};
pub use view::*;
