//! Reading an answer, and checking it against its question (QUESTION-6, QUESTION-9, ELICIT-7).
//!
//! An error is a sentence for the user, who is then asked again.

use regex_lite::Regex;
use serde_json::{Number, Value};

use super::{Field, Part};
use crate::Choice;
use crate::json::{Lenient, plain};

impl Field {
    /// `None` for a skipped question.
    pub(super) fn take(&self, answer: &Value) -> Result<Option<Vec<Part>>, String> {
        let parts = match answer {
            Value::Null if self.question.optional => return Ok(None),
            Value::Null => return Err("This question cannot be skipped".into()),
            Value::Array(items) if items.is_empty() => return self.take_empty().map(Some),
            Value::Array(items) => items.iter().map(|item| self.part(item)).collect(),
            Value::String(text) if self.question.multiple && self.choice(answer).is_none() => {
                self.typed_list(text)
            }
            _ => self.part(answer).map(|part| vec![part]),
        };
        self.counted(parts?).map(Some)
    }

    pub(super) fn take_default(&self) -> Result<Vec<Part>, String> {
        let default = self.question.default.as_ref().ok_or("This question has no default")?;
        let values = default.as_array().map_or(std::slice::from_ref(default), Vec::as_slice);
        Ok(values
            .iter()
            .map(|it| Part { label: plain(it), value: it.clone(), listed: false })
            .collect())
    }

    /// An empty list or an empty string, where a form allows one.
    pub(super) fn take_empty(&self) -> Result<Vec<Part>, String> {
        match self.schema["type"].text() {
            "array" => self.counted(Vec::new()),
            "string" if self.question.free_text => self.free_text("").map(|part| vec![part]),
            _ => Err("This question needs an answer".into()),
        }
    }

    /// By label, or else by what stands for it on the wire.
    fn choice(&self, answer: &Value) -> Option<&Choice> {
        let (options, text) = (&self.question.options, plain(answer));
        let by_label = options.iter().find(|choice| choice.label == text);
        by_label.or_else(|| options.iter().find(|choice| plain(&choice.value) == text))
    }

    /// Commas separate choices only if each piece is one; a label or free text may hold commas.
    fn typed_list(&self, text: &str) -> Result<Vec<Part>, String> {
        let pieces: Vec<Value> = text.split(',').map(|piece| piece.trim().into()).collect();
        if pieces.iter().all(|piece| self.choice(piece).is_some()) {
            return pieces.iter().map(|piece| self.part(piece)).collect();
        }
        Ok(vec![self.part(&text.into())?])
    }

    fn part(&self, answer: &Value) -> Result<Part, String> {
        let text = plain(answer);
        if text.trim().is_empty() || answer.is_null() || answer.is_array() || answer.is_object() {
            return Err("The answer is blank or malformed".into());
        }
        // Where free text is allowed it is kept verbatim, spaces and all.
        let trimmed = (!self.question.free_text).then(|| Value::from(text.trim()));
        if let Some(choice) = self.choice(answer).or_else(|| self.choice(trimmed.as_ref()?)) {
            return Ok(Part {
                label: choice.label.clone(),
                value: choice.value.clone(),
                listed: true,
            });
        }
        match self.schema["type"].text() {
            "boolean" => boolean(&text),
            _ if !self.question.free_text => {
                let labels: Vec<_> =
                    self.question.options.iter().map(|it| it.label.as_str()).collect();
                Err(format!("Choose one of: {}", labels.join(", ")))
            }
            "number" | "integer" => self.number(&text),
            _ => self.free_text(&text),
        }
    }

    fn number(&self, text: &str) -> Result<Part, String> {
        let number: Number = text.trim().parse().map_err(|_| "The answer must be a number")?;
        let size = number.as_f64().unwrap_or_default();
        self.within(size, "minimum", "maximum", "The number")?;
        let value = match self.schema["type"] == "integer" && number.is_f64() {
            true if size.fract() != 0.0 || size.abs() > 9e15 => {
                return Err("The answer must be a whole number".into());
            }
            true => Value::from(size as i64),
            false => number.into(),
        };
        Ok(Part { label: text.into(), value, listed: false })
    }

    fn free_text(&self, text: &str) -> Result<Part, String> {
        self.within(text.chars().count() as f64, "minLength", "maxLength", "The length")?;
        let format = self.schema["format"].text();
        let patterns = [
            self.schema["pattern"].as_str().map(|it| (it, it)),
            shape(format).map(|it| (it, format)),
        ];
        for (pattern, name) in patterns.into_iter().flatten() {
            // A pattern that cannot be compiled here is left to the agent to check.
            if Regex::new(pattern).is_ok_and(|pattern| !pattern.is_match(text)) {
                return Err(format!("The answer must match `{name}`"));
            }
        }
        Ok(Part { label: text.into(), value: text.into(), listed: false })
    }

    fn counted(&self, mut parts: Vec<Part>) -> Result<Vec<Part>, String> {
        let mut seen = std::collections::HashSet::new();
        parts.retain(|part| seen.insert(part.value.to_string()));
        if parts.len() > 1 && !self.question.multiple {
            return Err("This question takes one answer".into());
        }
        self.within(parts.len() as f64, "minItems", "maxItems", "The number of choices")?;
        Ok(parts)
    }

    fn within(&self, size: f64, least: &str, most: &str, what: &str) -> Result<(), String> {
        match (self.schema[least].as_f64(), self.schema[most].as_f64()) {
            (Some(least), _) if size < least => Err(format!("{what} must be at least {least}")),
            (_, Some(most)) if size > most => Err(format!("{what} must be at most {most}")),
            _ => Ok(()),
        }
    }
}

fn boolean(text: &str) -> Result<Part, String> {
    let value = match text.trim().to_lowercase().as_str() {
        "true" | "yes" | "y" => true,
        "false" | "no" | "n" => false,
        _ => return Err("Answer yes or no".into()),
    };
    Ok(Part { label: text.into(), value: value.into(), listed: true })
}

/// The look of each string format that ACP names.
fn shape(format: &str) -> Option<&'static str> {
    match format {
        "email" => Some(r"^[^@\s]+@[^@\s]+$"),
        "uri" => Some(r"^[A-Za-z][A-Za-z0-9+.-]*:\S*$"),
        "date" => Some(r"^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$"),
        "date-time" => Some(r"^\d{4}-\d\d-\d\d[Tt]\d\d:\d\d:\d\d(\.\d+)?([Zz]|[+-]\d\d:\d\d)$"),
        _ => None,
    }
}
