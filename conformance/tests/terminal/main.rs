//! The terminal front ends, through a real pseudo-terminal.

mod chat;
mod review;
mod rig;
#[allow(dead_code)]
#[path = "../product/support.rs"]
mod support;
