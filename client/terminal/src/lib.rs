//! The reference client in a terminal.
