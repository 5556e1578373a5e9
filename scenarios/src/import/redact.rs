//! Redacts a whole log, its header included.

use std::borrow::Cow;
use std::io::BufRead;
use std::ops::Range;
use std::sync::mpsc::sync_channel;

use crate::Error;
use crate::log::{Body, Entry, Log, Message, Reader};
use crate::redact::{Editable, Redactor, edited};

const BATCH: usize = 1 << 10;
const BATCHES_AHEAD: usize = 64;

/// [`Log::read`], with its secrets replaced. They are looked for on another thread, while the rest is being read.
pub fn read_redacted(
    file: &str,
    input: impl BufRead,
    redactor: &mut Redactor,
) -> Result<Log, Error> {
    let mut reader = Reader::new(file, input);
    let entries = std::thread::scope(|scope| {
        let (sender, batches) = sync_channel::<Vec<Entry>>(BATCHES_AHEAD);
        let learn = |batch: &Vec<Entry>| redactor.learn(batch);
        let learner = scope.spawn(|| batches.into_iter().inspect(learn).flatten().collect());
        loop {
            let batch: Vec<_> = reader.by_ref().take(BATCH).collect::<Result<_, Error>>()?;
            if batch.is_empty() || sender.send(batch).is_err() {
                drop(sender);
                break Ok(learner.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
        }
    })?;
    let (header, notices) = reader.finish()?;
    let mut log = Log { file: file.to_owned(), header, entries, notices };
    replace(&mut log, redactor);
    Ok(log)
}

fn replace(log: &mut Log, redactor: &mut Redactor) {
    // The header goes through with the entries, since either may reveal a secret in the other.
    let header = serde_json::to_string(&log.header).unwrap_or_default();
    let Some(last) = log.entries.last() else { return };
    let header = [Entry { body: Body::Message(Message::new(&header)), ..*last }];
    redactor.learn(&header);
    log.entries.extend(header);
    redactor.apply(&mut log.entries);
    let header = log.entries.pop().and_then(|header| serde_json::from_str(header.text()).ok());
    log.header = header.unwrap_or_default();
    let files = std::mem::take(&mut log.header.files).into_iter();
    log.header.files =
        files.map(|(name, text)| (redactor.text(&name).into_owned(), text)).collect();
}

impl Editable for Entry {
    fn text(&self) -> &str {
        match &self.body {
            Body::Message(message) => message.json(),
            Body::Text(text) => text,
            Body::Exit(_) => "0",
        }
    }

    fn is_json(&self) -> bool {
        !matches!(self.body, Body::Text(_))
    }

    fn edit(&mut self, edits: &[(Range<usize>, Cow<str>)]) {
        match &mut self.body {
            Body::Message(message) => message.edit_strings(edits),
            Body::Text(text) => *text = edited(text, edits),
            Body::Exit(_) => {}
        }
    }
}
