//! The line-based chat: what to ask the user next, and what a typed line means.

use std::collections::VecDeque;

use super::text::{describe, one_line};
use crate::{Act, AskId, Event, Permission, Question, QuestionSet};

enum Ask {
    Permission(Box<Permission>),
    /// With the number of answers so far.
    Questions(Box<QuestionSet>, usize),
}

/// What waits for the user, oldest first. Only the oldest is shown.
#[derive(Default)]
pub struct Lines {
    waiting: VecDeque<(AskId, Ask)>,
    /// The question whose answer the client has yet to take or refuse.
    answering: Option<AskId>,
}

impl Lines {
    pub fn is_asking(&self) -> bool {
        !self.waiting.is_empty()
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

    /// Takes an event, and returns what to ask now, if that has changed.
    pub fn follow(&mut self, event: &Event) -> Option<String> {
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
            _ => return None,
        }
        match &self.waiting.front().filter(|_| self.shown() != shown)?.1 {
            Ask::Permission(permission) => Some(ask_permission(permission)),
            Ask::Questions(set, 0) => {
                Some(introduce(set) + &set.questions.first().map(ask).unwrap_or_default())
            }
            Ask::Questions(set, answered) => set.questions.get(*answered).map(ask),
        }
    }

    fn has(&self, id: AskId) -> bool {
        self.waiting.iter().any(|(waiting, _)| *waiting == id)
    }

    fn shown(&self) -> Option<(AskId, usize)> {
        self.waiting.front().map(|(id, ask)| {
            (*id, if let Ask::Questions(_, answered) = ask { *answered } else { 0 })
        })
    }
}

fn ask_permission(permission: &Permission) -> String {
    let mut text = format!("Allow {}?", describe(&permission.tool));
    let mut add = |line: &str| text.extend(["\n  ", &one_line(line)]);
    permission.flags.iter().for_each(|flag| add(&format!("({flag})")));
    permission.plan.iter().flat_map(|plan| plan.lines()).for_each(|line| add(&format!("| {line}")));
    for diff in &permission.tool.diffs {
        add(&diff.path);
        let lines = diff.hunks.iter().flat_map(|hunk| &hunk.lines);
        lines.for_each(|line| add(&format!("| {}", line.trim_end())));
    }
    for (index, option) in permission.options.iter().enumerate() {
        let warning =
            option.warning.as_ref().map(|warning| format!(" ({warning})")).unwrap_or_default();
        add(&format!("{}. {}{warning}", index + 1, option.name));
    }
    text
}

fn introduce(set: &QuestionSet) -> String {
    let agent = one_line(set.agent.as_deref().unwrap_or("The agent"));
    let mut text = format!(
        "{agent} asks (/decline or /cancel to refuse): {}\n",
        set.message.as_deref().unwrap_or("")
    );
    if let Some(url) = &set.url {
        let host = one_line(set.host.as_deref().unwrap_or("an unknown host"));
        text += &format!("  Open this address on {host}, then type /accept: {}", one_line(url));
    }
    text
}

fn ask(question: &Question) -> String {
    let hints = [
        question.multiple.then(|| "several may apply".to_owned()),
        question.optional.then(|| "/skip to leave it out".to_owned()),
        question.default.as_ref().map(|default| format!("/default for {default}")),
    ];
    let hints: String = hints.into_iter().flatten().map(|hint| format!(" ({hint})")).collect();
    let options = question.options.iter().map(|option| {
        let description =
            option.description.as_ref().map(|text| format!(": {text}")).unwrap_or_default();
        format!("\n  - {}", one_line(&format!("{}{description}", option.label)))
    });
    format!("{}{hints}{}", question.text, options.collect::<String>())
}
