//! Passing the core's events by the journal on their way to the user.

use understudy_client_core::Event;

use super::Client;
use crate::journal::{Error, Recorder, Stream};

impl Client {
    /// Hands the agent's output to the core. The journal ties each event to the line that it came
    /// from, so with a journal that is done a line at a time.
    pub(super) fn take_in(&mut self, stream: Stream, mut bytes: &[u8]) {
        self.collect(Recorder::note);
        let now = self.now();
        while !bytes.is_empty() {
            let end = self.journal.as_ref().and_then(|_| memchr::memchr(b'\n', bytes));
            let piece;
            (piece, bytes) = bytes.split_at(end.map_or(bytes.len(), |end| end + 1));
            match stream {
                Stream::Stderr => self.core.handle_stderr(piece),
                _ => self.core.handle_bytes(piece, now),
            }
            self.pass_on(|journal, events| journal.record(stream, piece, events));
        }
    }

    /// Takes the core's new events, and has `record` put them in the journal.
    pub(super) fn collect(&mut self, record: impl FnOnce(&mut Recorder, &mut [Event])) {
        self.journal.iter_mut().for_each(Recorder::tick);
        self.pass_on(record);
    }

    fn pass_on(&mut self, record: impl FnOnce(&mut Recorder, &mut [Event])) {
        let new = std::iter::from_fn(|| self.core.poll_event());
        match &mut self.journal {
            Some(journal) => {
                self.fresh.extend(new);
                record(journal, &mut self.fresh);
                self.events.extend(self.fresh.drain(..));
            }
            None => self.events.extend(self.fresh.drain(..).chain(new)),
        }
    }

    pub(super) fn open_journal(&mut self) -> Result<(), Error> {
        let settings = self.core.settings();
        (self.journal, self.journal_setting) = (None, settings.journal.clone());
        self.journal = Recorder::open(settings)?;
        Ok(())
    }

    /// A later `start` may have brought another workspace, other secrets or another journal.
    pub(super) fn follow_journal_setting(&mut self) {
        let settings = self.core.settings();
        if settings.journal == self.journal_setting {
            self.journal.iter_mut().for_each(|journal| journal.follow(settings));
        } else if let Err(error) = self.open_journal() {
            self.warn_of_no_journal(error.to_string());
        }
    }

    pub(super) fn warn_of_no_journal(&mut self, problem: String) {
        let message = format!("{problem}; this run is not kept");
        self.fresh.push(Event::Warning { session: None, message });
    }
}
