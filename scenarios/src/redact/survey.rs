//! Looks through items for what may give a secret away. It changes nothing, so many can run at once.

use std::borrow::Cow;
use std::collections::HashSet;

use super::secrets::{Kind, Secrets};
use super::streams::Membership;
use super::{Editable, fields, shapes};

#[derive(Default)]
pub struct Survey<'a> {
    /// In order, and each only once: the same paths stand in message after message.
    clues: Vec<Clue<'a>>,
    seen: HashSet<Clue<'a>>,
    /// One for each item.
    pub memberships: Vec<Membership<'a>>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Clue<'a> {
    /// Its place marks it as a secret.
    Given {
        kind: Kind,
        name: String,
        value: String,
    },
    Text(Cow<'a, str>),
}

impl<'a> Survey<'a> {
    pub fn of(items: &'a [impl Editable]) -> Self {
        let mut survey = Self::default();
        survey.memberships = items.iter().map(|item| survey.look_at(item)).collect();
        survey
    }

    /// Says whether any secret was given by its place.
    pub fn teach(&self, secrets: &mut Secrets) -> bool {
        for clue in &self.clues {
            match clue {
                Clue::Given { kind, name, value } => drop(secrets.learn_named(*kind, name, value)),
                Clue::Text(text) => shapes::learn(secrets, text),
            }
        }
        self.clues.iter().any(|clue| matches!(clue, Clue::Given { .. }))
    }

    fn look_at(&mut self, item: &'a impl Editable) -> Membership<'a> {
        if !item.is_json() {
            return Membership::of_text(item.text());
        }
        let mut membership = Membership::default();
        fields::walk(item.text(), |field| {
            if membership.takes(field) || field.is_protocol() {
                return;
            }
            let text = field.text();
            if let Some(given) = field.as_secret(&text) {
                let (name, value) = (given.name.into(), text[given.start..].into());
                self.add(Clue::Given { kind: given.kind, name, value });
            }
            self.add_text(text);
        });
        membership.take_unstreamed().into_iter().for_each(|text| self.add_text(text));
        membership
    }

    fn add_text(&mut self, text: Cow<'a, str>) {
        if shapes::may_hold_a_secret(&text) {
            self.add(Clue::Text(text));
        }
    }

    fn add(&mut self, clue: Clue<'a>) {
        if self.seen.insert(clue.clone()) {
            self.clues.push(clue);
        }
    }
}
