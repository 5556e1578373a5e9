//! Redacts a whole log, its header included.

use std::io::BufRead;
use std::sync::mpsc::sync_channel;

use rayon::prelude::*;

use crate::Error;
use crate::log::{Body, Entry, Log, Reader};
use crate::redact::{Item, Redactor};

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
        let learn =
            |batch: &Vec<Entry>| redactor.learn(&batch.iter().map(item).collect::<Vec<_>>());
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

fn item(entry: &Entry) -> Item<'_> {
    match &entry.body {
        Body::Message(message) => Item::json(message.json()),
        Body::Text(text) => Item::text(text),
        Body::Exit(_) => Item::json("0"),
    }
}

fn replace(log: &mut Log, redactor: &mut Redactor) {
    let header = serde_json::to_string(&log.header).unwrap_or_default();
    redactor.learn(&[Item::json(&header)]);
    let mut items: Vec<Item> =
        log.entries.par_iter().map(item).chain([Item::json(&header)]).collect();
    redactor.apply(&mut items);
    let mut changed: Vec<_> = items.into_par_iter().map(Item::into_changed).collect();
    if let Some((header, _)) = changed.pop().flatten() {
        log.header = serde_json::from_str(&header).unwrap_or_default();
    }
    let mut old = Vec::new();
    for (entry, changed) in log.entries.iter_mut().zip(changed) {
        match (&mut entry.body, changed) {
            (Body::Message(message), Some((json, moved))) => {
                old.push(message.set_strings(json, moved))
            }
            (body, Some((text, _))) => *body = Body::Text(text),
            (_, None) => {}
        }
    }
    // The next stage leaves the other cores idle.
    rayon::spawn(|| drop(old));
    let files = std::mem::take(&mut log.header.files).into_iter();
    log.header.files =
        files.map(|(name, text)| (redactor.text(&name).into_owned(), text)).collect();
}
