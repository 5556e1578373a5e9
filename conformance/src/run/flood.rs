//! Tells a client that floods or hangs from one that is given a lot. Its allowances grow with what the agent sends.

use std::time::Duration;

const MOST_BYTES: usize = 512 << 20;
const FREE_PRINTED_BYTES: usize = 64 << 20;
const PRINTED_BYTES_PER_WIRE_BYTE: usize = 16;
const FREE_CLIENT_LINES: usize = 10_000;
const LINES_PER_EXTRA_SECOND: usize = 2000;

#[derive(Default)]
pub struct Traffic {
    /// On the client's stdout or its stderr, whichever has had more.
    pub printed_bytes: usize,
    pub wire_bytes: usize,
    pub client_lines: usize,
    pub agent_lines: usize,
    /// A command's output is shown without crossing the wire.
    pub has_terminal: bool,
}

impl Traffic {
    /// What a long stream adds to the time limit, so that its verdict does not depend on the machine's load.
    pub fn extra_time(&self) -> Duration {
        Duration::from_secs((self.agent_lines / LINES_PER_EXTRA_SECOND) as u64)
    }

    /// Which limit has been passed, if any.
    pub fn flood(&self) -> Option<String> {
        let earned = self.wire_bytes.saturating_mul(PRINTED_BYTES_PER_WIRE_BYTE);
        let free = if self.has_terminal { MOST_BYTES } else { FREE_PRINTED_BYTES };
        let allowance = free.saturating_add(earned).min(MOST_BYTES);
        if self.printed_bytes > allowance {
            Some(format!("the client flooded its output with over {} MiB", allowance >> 20))
        } else if self.client_lines > FREE_CLIENT_LINES + self.agent_lines {
            Some(format!("the client flooded the agent with over {FREE_CLIENT_LINES} lines"))
        } else {
            (self.wire_bytes > MOST_BYTES)
                .then(|| format!("the wire passed its limit of {} MiB", MOST_BYTES >> 20))
        }
    }
}
