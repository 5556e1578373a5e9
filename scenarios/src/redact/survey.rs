//! Looks through items for what may give a secret away. It changes nothing, so many can run at once.

use std::borrow::Cow;

use foldhash::HashSet;

use super::secrets::{Kind, Secrets};
use super::streams::Membership;
use super::{Editable, fields, shapes};

#[derive(Default)]
pub struct Survey<'a> {
    clues: Vec<Clue<'a>>,
    /// The strings that have been looked at. The same ids, paths and diffs stand in message after message.
    seen: HashSet<&'a str>,
    /// One for each item.
    pub memberships: Vec<Membership<'a>>,
}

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
            if field.may_be_secret()
                && let text = field.text()
                && let Some(given) = field.as_secret(&text)
            {
                let (name, value) = (given.name.into(), text[given.start..].into());
                self.clues.push(Clue::Given { kind: given.kind, name, value });
            }
            if self.seen.insert(field.raw) {
                self.add_text(field.text());
            }
        });
        if let Some((span, text)) = membership.take_unstreamed()
            && self.seen.insert(&item.text()[span])
        {
            self.add_text(text);
        }
        membership
    }

    fn add_text(&mut self, text: Cow<'a, str>) {
        if shapes::may_hold_a_secret(&text) {
            self.clues.push(Clue::Text(text));
        }
    }
}
