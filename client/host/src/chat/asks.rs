//! What to ask the user next, and what a typed line means.

use std::collections::VecDeque;

use serde_json::Value;

use crate::{Act, AskId, Event, Permission, Question, QuestionSet};

/// Something that waits for the user.
pub enum Ask {
    Permission(Box<Permission>),
    /// With the number of answers so far.
    Questions(Box<QuestionSet>, usize),
}

impl Ask {
    /// The question that is next.
    pub fn question(&self) -> Option<&Question> {
        let Self::Questions(set, answered) = self else { return None };
        set.questions.get(*answered)
    }
}

/// What waits for the user, oldest first. Only the oldest is shown.
#[derive(Default)]
pub struct Asks {
    waiting: VecDeque<(AskId, Ask)>,
    /// The question whose answer the client has yet to take or refuse.
    answering: Option<AskId>,
}

impl Asks {
    pub fn is_asking(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn current(&self) -> Option<&Ask> {
        self.waiting.front().map(|(_, ask)| ask)
    }

    /// The act that answers the question on show with a label, or a list of them.
    pub fn pick(&mut self, answer: Value) -> Option<Act> {
        self.answering = self.shown().map(|(id, _)| id);
        Some(Act::Answer { id: self.answering?, answer, typed: false })
    }

    /// The act that a line stands for, none for a stray blank line, or the `done` event that
    /// refuses it.
    pub fn act(&mut self, line: &str) -> Result<Option<Act>, Box<Event>> {
        let line = line.strip_suffix('\r').unwrap_or(line);
        match self.waiting.front() {
            Some((id, Ask::Permission(permission))) if !line.starts_with('/') => {
                let (number, reason) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
                let option = number
                    .parse::<usize>()
                    .ok()
                    .and_then(|n| permission.options.get(n.checked_sub(1)?));
                let refusal =
                    || Box::new(Event::refused("choose", "type an option's number, or /cancel"));
                let option = Some(option.ok_or_else(refusal)?.id.clone());
                Ok(Some(Act::Choose {
                    id: *id,
                    option,
                    reason: (!reason.is_empty()).then(|| reason.into()),
                }))
            }
            Some((id, Ask::Questions(..))) => {
                self.answering = Some(*id);
                Ok(Some(Act::Answer { id: *id, answer: line.into(), typed: true }))
            }
            None if line.trim().is_empty() => Ok(None),
            _ => Ok(Some(Act::Input { session: None, text: line.into() })),
        }
    }

    /// Takes an event, and says whether there is something new to ask.
    pub fn follow(&mut self, event: &Event) -> bool {
        let mut shown = self.shown();
        match event {
            // `/pending` repeats what waits.
            Event::Permission(permission) if self.has(permission.id) => {
                shown.take_if(|(id, _)| *id == permission.id);
            }
            Event::Question(set) if self.has(set.id) => {}
            Event::Permission(permission) => {
                self.waiting.push_back((permission.id, Ask::Permission(permission.clone())))
            }
            Event::Question(set) => {
                self.waiting.push_back((set.id, Ask::Questions(set.clone(), 0)))
            }
            Event::Resolved { id, .. } => self.waiting.retain(|(waiting, _)| waiting != id),
            Event::Done { act, error, .. } if act == "answer" => {
                let taken = self.answering.take().filter(|_| error.is_none());
                if let Some((id, Ask::Questions(_, answered))) = self.waiting.front_mut()
                    && taken == Some(*id)
                {
                    *answered += 1;
                }
            }
            _ => return false,
        }
        self.is_asking() && self.shown() != shown
    }

    fn has(&self, id: AskId) -> bool {
        self.waiting.iter().any(|(waiting, _)| *waiting == id)
    }

    /// Which ask is on show, and which of its questions.
    pub fn shown(&self) -> Option<(AskId, usize)> {
        self.waiting.front().map(|(id, ask)| {
            (*id, if let Ask::Questions(_, answered) = ask { *answered } else { 0 })
        })
    }
}
