//! Moves what a scenario says from where it was written or recorded to where it is played.

use std::borrow::Cow;
use std::collections::HashMap;

use memchr::memmem::Finder;
use serde_json::Value;
use understudy_scenarios::files;

use crate::detour::Detour;

/// Replaces one folder by another, and recorded ids by the live client's.
#[derive(Default)]
pub struct Relocation {
    folder: Option<Move>,
    /// The same move, for text that is already JSON.
    folder_in_json: Option<Move>,
    pub detour: Option<Detour>,
    ids: HashMap<(&'static str, String), Value>,
}

struct Move {
    from: Finder<'static>,
    to: String,
}

impl Relocation {
    pub fn move_folder(&mut self, from: &str, to: &str) {
        let from = from.trim_end_matches('/');
        if from.len() > 1 && from != to {
            let escaped = |text: &str| {
                let quoted = Value::from(text).to_string();
                quoted[1..quoted.len() - 1].to_owned()
            };
            self.folder = Some(Move::new(from, to));
            self.folder_in_json = Some(Move::new(&escaped(from), &escaped(to)));
        }
    }

    /// From now on a field named `key` that holds `recorded` is sent as `live`.
    pub fn alias(&mut self, key: &'static str, recorded: &Value, live: &Value) {
        if recorded == live {
            self.ids.remove(&(key, recorded.to_string()));
        } else if !recorded.is_null() && !live.is_null() {
            self.ids.insert((key, recorded.to_string()), live.clone());
        }
    }

    pub fn renames_sessions(&self) -> bool {
        self.ids.keys().any(|(key, _)| *key == "sessionId")
    }

    pub fn value(&self, value: &mut Value) {
        match value {
            Value::String(text) => {
                if let Some(led) = self.detour.as_ref().and_then(|detour| detour.apply(text)) {
                    *text = led;
                }
                if let Some(Cow::Owned(moved)) =
                    self.folder.as_ref().map(|folder| folder.apply(text.as_bytes()))
                {
                    *text = String::from_utf8_lossy(&moved).into_owned();
                }
            }
            Value::Array(items) => items.iter_mut().for_each(|item| self.value(item)),
            Value::Object(fields) => {
                for (key, value) in fields {
                    let key = ["sessionId", "terminalId", "requestId"]
                        .into_iter()
                        .find(|known| known == key);
                    match key
                        .filter(|_| !self.ids.is_empty())
                        .and_then(|key| self.ids.get(&(key, value.to_string())))
                    {
                        Some(live) => *value = live.clone(),
                        None => self.value(value),
                    }
                }
            }
            _ => {}
        }
    }

    /// Moves the folder in a message without parsing it.
    pub fn json<'a>(&self, json: &'a [u8]) -> Cow<'a, [u8]> {
        self.folder_in_json.as_ref().map_or(Cow::Borrowed(json), |folder| folder.apply(json))
    }
}

impl Move {
    fn new(from: &str, to: &str) -> Self {
        Self { from: Finder::new(from).into_owned(), to: to.to_owned() }
    }

    fn apply<'a>(&self, text: &'a [u8]) -> Cow<'a, [u8]> {
        let (mut moved, mut copied) = (Vec::new(), 0);
        for place in files::mentions(&self.from, text) {
            moved.extend_from_slice(&text[copied..place.start]);
            moved.extend_from_slice(self.to.as_bytes());
            copied = place.end;
        }
        if copied == 0 {
            return Cow::Borrowed(text);
        }
        moved.extend_from_slice(&text[copied..]);
        Cow::Owned(moved)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_whole_paths_move() {
        let mut relocation = Relocation::default();
        relocation.move_folder("/w", "/new");
        let mut value = json!(["/w/a", "file:///w", "in /w.", "/home/w/a", "/w2", "/w.bak"]);
        relocation.value(&mut value);
        assert_eq!(
            value,
            json!(["/new/a", "file:///new", "in /new.", "/home/w/a", "/w2", "/w.bak"])
        );
        assert_eq!(&*relocation.json(br#""a\n/w/b""#), br#""a\n/new/b""#);
    }
}
