pub mod fs;
pub mod path;
pub mod pipe;
pub mod process;
pub mod signal;
pub mod stdio;
