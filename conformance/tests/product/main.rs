//! The `understudy` binary, used as people use it.

mod bad_input;
mod by_hand;
mod catalogue;
mod chat;
mod failures;
mod replay;
mod safety;
mod support;
mod wire_rules;
