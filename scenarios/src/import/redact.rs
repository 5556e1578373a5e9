//! Redacts a whole log, its header included.

use std::borrow::Cow;

use rayon::prelude::*;

use crate::log::{Body, Log, Message};
use crate::redact::{Item, Redactor};

pub fn redact(log: &mut Log, redactor: &mut Redactor) {
    let header = serde_json::to_string(&log.header).unwrap_or_default();
    let bodies = log.entries.iter().map(|entry| match &entry.body {
        Body::Message(message) => Item::json(message.json()),
        Body::Text(text) => Item::text(text),
        Body::Exit(_) => Item::json("0"),
    });
    let mut items: Vec<Item> = [Item::json(&header)].into_iter().chain(bodies).collect();
    redactor.redact(&mut items);
    let changed = |item: Item| match item.text {
        Cow::Owned(text) => Some(text),
        Cow::Borrowed(_) => None,
    };
    let mut changed: Vec<_> = items.into_iter().map(changed).collect();
    if let Some(header) = &changed[0] {
        log.header = serde_json::from_str(header).unwrap_or_default();
    }
    let entries = log.entries.par_iter_mut().zip(changed.par_drain(1..));
    entries.for_each(|(entry, text)| match (&mut entry.body, text) {
        (Body::Message(message), Some(text)) => *message = Message::new(&text),
        (body, Some(text)) => *body = Body::Text(text),
        (_, None) => {}
    });
    let files = std::mem::take(&mut log.header.files).into_iter();
    log.header.files =
        files.map(|(name, text)| (redactor.text(&name).into_owned(), text)).collect();
}
