//! A full ACP client on tokio: agent process, fenced files, terminals and journal.
