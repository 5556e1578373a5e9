//! The guard over permission requests (FENCE-9, 10). It reads text, so it is no barrier against a
//! cunning command.

use serde_json::Value;

use super::Fence;

/// What ends a word in a command, besides white space.
const PUNCTUATION: &str = "'\"`;|&<>()=,:";

impl Fence {
    /// The forbidden folder that a merged tool call names, if any. `paths` are those of its content
    /// and locations.
    pub fn guard<'a>(
        &self,
        title: &str,
        input: &Value,
        paths: impl IntoIterator<Item = &'a str>,
    ) -> Option<&str> {
        // Gemini CLI 0.72 sends no input: its command is the title.
        let mut texts = vec![(title, true)];
        for path in paths {
            texts.push((path, false));
        }
        collect_strings(input, false, &mut texts);
        let named = |folder: &&str| {
            texts.iter().any(|&(text, is_command)| self.names(folder, text, is_command))
        };
        self.forbidden.iter().map(String::as_str).find(named)
    }

    fn names(&self, folder: &str, text: &str, is_command: bool) -> bool {
        let leads_in =
            |path: &str| self.join(path).is_ok_and(|path| self.syntax.within(&path, folder));
        let key = self.syntax.key(text);
        let quoted_words = shlex::split(text).unwrap_or_default();
        let mut words = key
            .split(|c: char| c.is_whitespace() || PUNCTUATION.contains(c))
            .chain(quoted_words.iter().map(String::as_str))
            // In prose, such as the text of an edit, a bare word is not a path.
            .filter(|word| is_command || word.contains('/'));
        key.contains(&self.syntax.key(folder)) || leads_in(text) || words.any(leads_in)
    }
}

/// Gathers every string, with whether it is part of a command.
fn collect_strings<'a>(value: &'a Value, is_command: bool, texts: &mut Vec<(&'a str, bool)>) {
    match value {
        Value::String(text) => texts.push((text, is_command)),
        Value::Array(items) => {
            items.iter().for_each(|item| collect_strings(item, is_command, texts))
        }
        Value::Object(fields) => {
            for (key, field) in fields {
                let is_command = ["command", "CommandLine", "cmd", "script", "args", "argv"]
                    .contains(&key.as_str());
                collect_strings(field, is_command, texts);
            }
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::fence::tests::fence;

    #[test]
    fn finds_a_forbidden_folder_wherever_a_call_names_it() {
        for input in [
            json!({"path": "/p/vault2/k"}),
            json!({"path": "app/../vault"}),
            json!({"path": "my keys/k"}),
            json!({"command": "ls vault"}),
            json!({"command": "cat 'my keys/k'"}),
            json!({"command": "sort<./vault/k"}),
            json!({"command": ["sh", "-c", "ls vault"]}),
            json!({"steps": [{"run": "tar --file=/p/app/../vault/k"}]}),
        ] {
            assert!(fence().guard("Run", &input, []).is_some(), "{input}");
        }
        assert_eq!(fence().guard("`ls vault`", &json!(null), []), Some("/p/vault"));
        assert_eq!(fence().guard("Edit", &json!(null), ["vault/k"]), Some("/p/vault"));
    }

    #[test]
    fn lets_other_calls_through() {
        for input in [
            json!({"path": "app/vault/k"}),
            json!({"command": "ls vault2"}),
            json!({"path": "README.md", "content": "Keys are in the vault now."}),
        ] {
            assert_eq!(fence().guard("Run", &input, ["/p/a"]), None, "{input}");
        }
    }
}
