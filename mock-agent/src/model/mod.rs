//! A real agent in the mock's place. A stub model on loopback gives the replies that make it perform a scenario's steps.

mod dialect;
mod fit;
mod launch;
mod relay;
mod requests;
mod server;
mod set;
mod steps;

pub use fit::misfit;
pub use launch::Launch;
pub use relay::RealAgent;
pub use steps::LAST_WORD;
