//! The reference client in a terminal.

pub mod chat;
pub mod diff;
pub mod review;
pub mod screen;
pub mod text;
