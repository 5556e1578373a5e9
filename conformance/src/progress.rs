//! A count of finished cases, for a person who watches a long run.

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

const QUIET_AT_FIRST: Duration = Duration::from_secs(2);
const REDRAWN_EVERY: Duration = Duration::from_millis(100);
const ERASE_BELOW: &str = "\x1b[J";

/// libtest prints from its own thread and may be in the middle of a line, so a progress bar that owns the cursor's line
/// would garble it. This draws on the line below and puts the cursor back; libtest's next, longer line covers it.
#[derive(Clone)]
pub(crate) struct Progress(Arc<Mutex<Count>>);

struct Count {
    done: usize,
    total: usize,
    is_drawn: bool,
}

impl Progress {
    pub fn start(total: usize) -> Self {
        let count = Arc::new(Mutex::new(Count { done: 0, total, is_drawn: false }));
        if io::stderr().is_terminal() && std::env::var_os("TERM").is_none_or(|it| it != "dumb") {
            let (count, started) = (Arc::downgrade(&count), Instant::now());
            thread::spawn(move || {
                thread::sleep(QUIET_AT_FIRST);
                while let Some(count) = count.upgrade() {
                    count.lock().unwrap_or_else(PoisonError::into_inner).draw(started.elapsed());
                    drop(count);
                    thread::sleep(REDRAWN_EVERY);
                }
            });
        }
        Self(count)
    }

    /// Counts a case. The last one erases the count, before libtest prints its summary.
    pub fn advance(&self) {
        let mut count = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        count.done += 1;
        if count.done == count.total && count.is_drawn {
            let _ = io::stderr().write_all(ERASE_BELOW.as_bytes());
        }
    }
}

impl Count {
    fn draw(&mut self, elapsed: Duration) {
        if self.done < self.total {
            let text = format!("{}/{} done, {} s", self.done, self.total, elapsed.as_secs());
            // Down and up again scrolls if need be; then save the cursor, go below, write, and restore it. One write.
            let drawing = format!("{ERASE_BELOW}\x1bD\x1bM\x1b7\x1bD\r{text}\x1b8");
            self.is_drawn |= io::stderr().write_all(drawing.as_bytes()).is_ok();
        }
    }
}
