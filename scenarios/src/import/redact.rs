//! Redacts a whole log, its header included.

use std::borrow::Cow;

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
    let changed = items.into_iter().enumerate().filter_map(|(at, item)| match item.text {
        Cow::Owned(text) => Some((at, text)),
        Cow::Borrowed(_) => None,
    });
    for (at, text) in changed.collect::<Vec<_>>() {
        match at.checked_sub(1).map(|at| &mut log.entries[at].body) {
            None => log.header = serde_json::from_str(&text).unwrap_or_default(),
            Some(Body::Message(message)) => *message = Message::new(&text),
            Some(body) => *body = Body::Text(text),
        }
    }
    let files = std::mem::take(&mut log.header.files).into_iter();
    log.header.files =
        files.map(|(name, text)| (redactor.text(&name).into_owned(), text)).collect();
}
