//! The reference client in a terminal.

pub mod diff;
pub mod review;
pub mod screen;
pub mod text;
