//! What the tour tells the person, and what it asks them.

use serde_json::{Value, json};
use understudy_scenarios::step::{PERMISSION, Reaction};

use super::editor::{Editor, Heard};

/// What is known of whoever answers permissions.
#[derive(Default)]
pub struct Person {
    has_allowed: bool,
    has_refused: bool,
    /// Settled before the first question about the display.
    is_there: Option<bool>,
    questions: u32,
}

impl Person {
    /// Notes that they picked this option when told to.
    pub fn has_followed(&mut self, option: &Value) {
        if kind(option).starts_with("allow") {
            self.has_allowed = true;
        } else {
            self.has_refused = true;
        }
    }

    /// Their yes or no. `None` if they cannot tell, or if it is the editor that answers.
    pub fn confirm(&mut self, editor: &mut Editor, question: &str) -> Option<bool> {
        // An editor that allows everything would pass itself, and one that refuses everything would fail itself.
        if self.is_there.is_none() {
            let mut is_there = true;
            for (is_known, word) in [(self.has_allowed, "Yes"), (self.has_refused, "No")] {
                let check = format!("To show that a person is answering, choose {word}.");
                is_there =
                    is_there && (is_known || self.ask(editor, &check) == Some(word == "Yes"));
            }
            self.is_there = (is_there || !editor.is_interrupted()).then_some(is_there);
        }
        if self.is_there == Some(true) { self.ask(editor, question) } else { None }
    }

    fn ask(&mut self, editor: &mut Editor, question: &str) -> Option<bool> {
        if editor.is_interrupted() {
            return None;
        }
        self.questions += 1;
        let id = format!("tour-question-{}", self.questions);
        let call = json!({"toolCallId": id, "title": question, "kind": "other"});
        let options = json!([
            {"optionId": "yes", "name": "Yes", "kind": "allow_once"},
            {"optionId": "no", "name": "No", "kind": "reject_once"},
            {"optionId": "cannot-tell", "name": "Cannot tell", "kind": "reject_once"},
        ]);
        editor.say(&format!("👉 {question}"));
        editor.update(json!({"sessionUpdate": "tool_call", "toolCallId": id, "title": question}));
        let params = json!({"sessionId": editor.session(), "toolCall": call, "options": options});
        let asked =
            editor.request(json!({"jsonrpc": "2.0", "method": PERMISSION, "params": params}));
        let answer = loop {
            match editor.listen(None) {
                Heard::Answer(id, answer) if id == asked => break answer,
                _ if editor.is_interrupted() => return None,
                // The case's mock is idle by now, so only the editor is heard.
                _ => {}
            }
        };
        editor.update(
            json!({"sessionUpdate": "tool_call_update", "toolCallId": id, "status": "completed"}),
        );
        match answer["result"]["outcome"]["optionId"].as_str() {
            Some("yes") => Some(true),
            Some("no") => Some(false),
            _ => None,
        }
    }
}

fn kind(option: &Value) -> &str {
    option["kind"].as_str().unwrap_or_default()
}

/// The option that the scenario's user picks. It is never a lasting one if there is a choice.
pub fn wanted_option<'a>(reaction: &Reaction, options: &'a Value) -> Option<&'a Value> {
    let (choice, options) = (reaction.choose.as_deref().unwrap_or("allow"), options.as_array()?);
    let once = format!("{choice}_once");
    let by_kind = |wanted: &str| options.iter().find(|option| kind(option).starts_with(wanted));
    by_kind(&once).or_else(|| by_kind(choice))
}

/// The answers to a form, in words.
pub fn answers(reaction: &Reaction) -> Option<String> {
    fn spell(answer: &Value) -> String {
        match answer {
            Value::Array(all) => all.iter().map(spell).collect::<Vec<_>>().join(" and "),
            Value::String(text) => format!("“{text}”"),
            other => format!("“{other}”"),
        }
    }
    Some(reaction.answers.as_ref()?.iter().map(spell).collect::<Vec<_>>().join("; then "))
}
