//! Standing in for a user who has said `--yes`, or who is not there.

use std::collections::HashSet;

use crate::{Act, AskId, Event, OptionKind, Permission, TurnStatus};

pub struct Unattended {
    yes: bool,
    /// One prompt is run, and nobody can be asked.
    alone: bool,
    /// What waits for a real user.
    left: HashSet<AskId>,
    turn_succeeded: bool,
}

impl Unattended {
    pub fn new(yes: bool, alone: bool) -> Self {
        Self { yes, alone, left: HashSet::new(), turn_succeeded: false }
    }

    /// Whether the prompts in hand can get further with no more input.
    pub fn can_go_on(&self) -> bool {
        (self.yes || self.alone) && self.left.is_empty()
    }

    /// Whether the one prompt has not had a good end.
    pub fn failed(&self) -> bool {
        self.alone && !self.turn_succeeded
    }

    /// The act that answers an event, and what the user should know about it.
    pub fn answer(&mut self, event: &Event) -> Option<(Act, Option<String>)> {
        match event {
            Event::Permission(permission) => match self.choose(permission) {
                None => self.left.extend([permission.id]),
                answer => return answer,
            },
            Event::Question(question) if self.alone => {
                let warning = "declined the agent's question, as nobody can answer it with -p";
                return Some((Act::Decline { id: question.id }, Some(warning.into())));
            }
            Event::Question(question) => self.left.extend([question.id]),
            Event::Resolved { id, .. } => self.left.retain(|left| left != id),
            Event::TurnEnded(turn) if turn.status != TurnStatus::Loaded => {
                self.turn_succeeded =
                    !matches!(turn.status, TurnStatus::Failed | TurnStatus::Limited);
            }
            _ => {}
        }
        None
    }

    fn choose(&self, permission: &Permission) -> Option<(Act, Option<String>)> {
        let find = |kind| {
            permission
                .options
                .iter()
                .find(|option| option.kind == kind)
                .map(|option| option.id.clone())
        };
        let choose = |option| Act::Choose { id: permission.id, option, reason: None };
        if let Some(option) = find(OptionKind::AllowOnce).filter(|_| self.yes) {
            return Some((choose(Some(option)), None));
        }
        let why = if self.yes {
            "the agent offers no way to allow it just once"
        } else {
            "--yes would allow it"
        };
        let warning = format!("rejected `{}`: {why}", super::text::describe(&permission.tool));
        self.alone.then(|| (choose(find(OptionKind::RejectOnce)), Some(warning)))
    }
}
