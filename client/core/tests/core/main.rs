//! The client against an agent and a host that are played in memory.

mod cards;
mod connection;
mod permissions;
mod print_mode;
mod properties;
mod questions;
mod rig;
mod turns;
