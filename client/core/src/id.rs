//! Typed ids. Those that the agent chooses are opaque text; the client's own are counters.

use std::{borrow::Borrow, fmt, sync::Arc};

use serde::{Deserialize, Serialize};

macro_rules! text_id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(Arc<str>);

        impl $name {
            /// The id exactly as it is on the wire.
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl From<&str> for $name {
            fn from(text: &str) -> Self {
                Self(text.into())
            }
        }

        impl Borrow<str> for $name {
            fn borrow(&self) -> &str {
                &self.0
            }
        }

        /// For people: line breaks, which Cursor puts in ids, show as `~` (CARD-3).
        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&self.0.replace(['\r', '\n'], "~"))
            }
        }
    };
}

macro_rules! counter_id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub u64);

        impl $name {
            /// Counts one up and gives the new id, so the first is 1.
            pub(crate) fn advance(&mut self) -> Self {
                self.0 += 1;
                *self
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

text_id! {
    /// A session, as the agent named it.
    SessionId
}
text_id! {
    /// A tool call, as the agent named it. It is unique only within its session.
    CallId
}
text_id! {
    /// A terminal that the client runs for the agent.
    TerminalId
}
counter_id! {
    /// A turn, counted across all sessions in order of starting.
    TurnId
}
counter_id! {
    /// A message: the text chunks that belong together.
    MessageId
}
counter_id! {
    /// A permission or question that waits for the user.
    AskId
}
counter_id! {
    /// An [`Effect`](crate::Effect) whose result the client waits for.
    EffectId
}
