//! Turns steps into YAML on a thread of its own, while the next ones are being made.

use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread::{Scope, ScopedJoinHandle};

use crate::yaml::Node;
use crate::yaml::write::Writer;

const BATCH: usize = 512;
const BATCHES_AHEAD: usize = 8;

pub struct Steps<'a> {
    batch: Vec<Node<'a>>,
    sender: Option<SyncSender<Vec<Node<'a>>>>,
}

impl<'a> Steps<'a> {
    /// The thread ends with the text once the steps are closed.
    pub fn write<'scope>(
        scope: &'scope Scope<'scope, '_>,
        mut writer: Writer,
    ) -> (Self, ScopedJoinHandle<'scope, String>)
    where
        'a: 'scope,
    {
        let (sender, batches) = sync_channel::<Vec<Node>>(BATCHES_AHEAD);
        let thread = scope.spawn(move || {
            batches.into_iter().flatten().for_each(|step| writer.step(&step));
            writer.text
        });
        (Self { batch: Vec::new(), sender: Some(sender) }, thread)
    }

    pub fn push(&mut self, step: Node<'a>) {
        self.batch.push(step);
        if self.batch.len() == BATCH {
            self.send();
        }
    }

    pub fn close(&mut self) {
        self.send();
        self.sender = None;
    }

    fn send(&mut self) {
        let batch = std::mem::replace(&mut self.batch, Vec::with_capacity(BATCH));
        // If the thread has panicked, joining it says so.
        let _ = self.sender.as_ref().map(|sender| sender.send(batch));
    }
}
