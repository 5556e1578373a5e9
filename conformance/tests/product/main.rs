//! The `understudy` binary, used as people use it.

mod action;
mod bad_input;
mod by_hand;
mod catalogue;
mod chat;
mod check;
mod corpus_versions;
mod docs;
mod failures;
mod fidelity;
mod gate;
mod import;
mod journal;
mod journal_durability;
mod limits;
mod manners;
mod merge;
mod planted_faults;
mod record;
mod replay;
#[cfg(unix)]
mod report_folder;
mod safety;
mod shrink;
mod support;
mod tour;
mod unruly_clients;
mod wire_rules;
