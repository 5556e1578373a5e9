//! An ACP client as a state machine, with no I/O, clock or runtime.
