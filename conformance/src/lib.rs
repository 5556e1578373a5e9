//! Test any ACP client against a mock of real coding agents.
