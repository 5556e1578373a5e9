//! An ACP client as a state machine, with no I/O, clock or runtime.
//!
//! A [`Client`] takes the user's [`Act`]s and the agent's bytes. It gives [`Event`]s to show, and
//! [`Effect`]s for its host to carry out: launching the agent, writing to it, opening files. Even
//! the time is an argument, so a whole conversation runs in memory, or in WebAssembly.
//!
//! ```
//! use understudy_client_core::{Act, Client, Effect, Event, Settings, Time};
//!
//! let now = Time::ZERO;
//! let mut client = Client::new(Settings::new(["my-agent"], "/project"), now);
//! assert!(matches!(client.poll_effect(), Some(Effect::Launch(_))));
//! client.handle_act(Act::prompt("Hello"), now);
//!
//! // A real host writes each `Effect::Send` to the agent, and hands in what comes back.
//! let agent = r#"
//! {"jsonrpc":"2.0","id":0,"result":{"protocolVersion":1}}
//! {"jsonrpc":"2.0","id":1,"result":{"sessionId":"s1"}}
//! {"jsonrpc":"2.0","method":"session/update","params":{"sessionId":"s1","update":{"sessionUpdate":"agent_message_chunk","content":{"type":"text","text":"Hi."}}}}
//! {"jsonrpc":"2.0","id":2,"result":{"stopReason":"end_turn"}}
//! "#;
//! client.handle_bytes(agent.as_bytes(), now);
//!
//! let last = std::iter::from_fn(|| client.poll_event()).last();
//! assert!(matches!(last, Some(Event::TurnEnded(turn)) if turn.reply == "Hi."));
//! ```

// Rules that are pure functions. Hosts use them too.
pub mod diff;
pub mod fence;
pub mod git;
pub mod limits;
pub mod terminal_output;

// The interface.
mod act;
mod client;
mod effect;
mod event;
mod id;
mod settings;
mod view;

// The connection.
mod auth;
mod context;
mod handshake;
mod json;
mod process;
mod rpc;
mod stderr;
mod wire;

// What the user does.
mod commands;
mod config;
mod list;
mod mcp;
mod open;
mod perform;
mod prompt;

// What the agent reports.
mod card;
mod changes;
mod history;
mod session;
mod text;
mod turn;
mod update;
mod usage;

// What the agent asks for.
mod ask;
mod files;
mod permission;
mod policy;
mod question;
mod terminal;

mod provider;

pub use act::Act;
pub use client::Client;
pub use commands::LOCAL_COMMANDS;
pub use effect::{Command, Completion, Effect, Exit};
pub use event::{Event, Opened, Role, Source, Text, TurnEnd, TurnStatus};
pub use history::PastTurn;
pub use id::{AskId, CallId, EffectId, MessageId, SessionId, TerminalId, TurnId};
pub use settings::{
    Journal, OwnMcpServer, Policy, ProviderId, Settings, SettingsError, Time, Timers,
};
pub use view::*;
