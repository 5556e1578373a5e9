//! The earlier turns of a session that the agent resumes without replaying it (CHAT-3).

use std::path::Path;

use understudy_client_core::{PastTurn, SessionId};

use super::{Archive, Error, Turn};

/// How many turns are shown again, and from how much of the journal at most.
const MAX_TURNS: usize = 1000;
const MAX_BYTES: u64 = 256 << 20;

/// The turns, and what the user should know if they are not all there.
pub fn read(journal: &Path, session: &SessionId) -> (Vec<PastTurn>, Option<String>) {
    if !journal.is_file() {
        return (Vec::new(), None);
    }
    match Archive::open(journal).and_then(|archive| latest(&archive, session)) {
        Ok((turns, 0)) => (turns, None),
        Ok((turns, earlier)) => {
            let warning =
                format!("{earlier} earlier turns are not shown; `understudy review` has them all");
            (turns, Some(warning))
        }
        Err(error) => (Vec::new(), Some(format!("the session's history is not shown: {error}"))),
    }
}

/// The last turns, and how many come before them.
fn latest(archive: &Archive, session: &SessionId) -> Result<(Vec<PastTurn>, usize), Error> {
    // An agent that gives an old id to a new session has forgotten the old one.
    let created = archive.created.get(session).copied().unwrap_or(0);
    let is_own = |turn: &&Turn| turn.session == *session && turn.recorded >= created;
    let all: Vec<_> = archive.turns().iter().filter(is_own).collect();
    let (mut past, mut bytes) = (Vec::new(), 0);
    for turn in all.iter().rev().take(MAX_TURNS) {
        if bytes > MAX_BYTES {
            break;
        }
        bytes += turn.extent.span.end - turn.extent.span.start;
        let Turn { prompt, usage, derived, .. } = (*turn).clone();
        past.push(PastTurn { prompt, usage, derived, events: archive.events(turn)? });
    }
    past.reverse();
    let earlier = all.len() - past.len();
    Ok((past, earlier))
}
