//! `${…}` in a scenario's or profile's values.
//!
//! Between the braces stands a variable such as `workspace`, or a Jinja expression. A string that is
//! one `${…}` and nothing else keeps the value's type, and is left out when there is no value.

mod jinja;

use std::cell::Cell;

use minijinja::value::Serde;
use serde_json::{Map, Value};

/// The variables that a template can use.
pub trait Scope {
    fn get(&self, name: &str) -> Option<&Value>;

    /// How many more bytes expressions may produce, if a template is being filled in already.
    fn allowance(&self) -> Option<&Cell<usize>> {
        None
    }
}

impl Scope for Map<String, Value> {
    fn get(&self, name: &str) -> Option<&Value> {
        Map::get(self, name)
    }
}

/// Some variables in front of others.
pub struct Layered<'a>(pub &'a Map<String, Value>, pub &'a dyn Scope);

impl Scope for Layered<'_> {
    fn get(&self, name: &str) -> Option<&Value> {
        self.0.get(name).or_else(|| self.1.get(name))
    }

    fn allowance(&self) -> Option<&Cell<usize>> {
        self.1.allowance()
    }
}

/// What the expressions of one value may add up to. Without a limit, a `let` in a `repeat` could double it for ever.
const MAX_BYTES: usize = 64 << 20;

struct Limited<'a>(&'a dyn Scope, Cell<usize>);

impl<'a> Limited<'a> {
    fn new(scope: &'a dyn Scope) -> Self {
        Self(scope, MAX_BYTES.into())
    }
}

impl Scope for Limited<'_> {
    fn get(&self, name: &str) -> Option<&Value> {
        self.0.get(name)
    }

    fn allowance(&self) -> Option<&Cell<usize>> {
        self.0.allowance().or(Some(&self.1))
    }
}

fn charge(value: &Value, left: &Cell<usize>, depth: usize) -> Result<(), String> {
    let bytes = size_of::<Value>() + value.as_str().map_or(0, str::len);
    let rest = left.get().checked_sub(bytes).filter(|_| depth <= 128);
    left.set(rest.ok_or_else(|| {
        format!("`${{…}}` may give at most {} MiB, nested 128 deep", MAX_BYTES >> 20)
    })?);
    let fields = value.as_object().into_iter().flat_map(Map::values);
    fields
        .chain(value.as_array().into_iter().flatten())
        .try_for_each(|inner| charge(inner, left, depth + 1))
}

/// Fills in every `${…}` and `$each` in a value.
pub fn render(template: &Value, scope: &dyn Scope) -> Result<Value, String> {
    Ok(render_optional(template, &Limited::new(scope))?.unwrap_or_default())
}

/// Fills in a template whose result is text.
pub fn render_text(template: &str, scope: &dyn Scope) -> Result<String, String> {
    let (mut text, scope) = (String::new(), &Limited::new(scope));
    for part in parts(template)? {
        match part {
            Part::Text(plain) => text.push_str(plain),
            Part::Expression(source) => match evaluate(source, scope)? {
                Value::Null => {}
                Value::String(value) => text.push_str(&value),
                value => text.push_str(&value.to_string()),
            },
        }
    }
    Ok(text)
}

/// Whether an `if:` expression holds.
pub fn holds(condition: &str, scope: &dyn Scope) -> Result<bool, String> {
    // An empty capability object means "supported" in ACP, so unlike in Jinja it counts as true.
    Ok(match evaluate(condition, scope)? {
        Value::Object(_) => true,
        value => minijinja::Value::from(Serde(value)).is_true(),
    })
}

/// Every expression in a value.
pub fn expressions(template: &Value) -> Result<Vec<&str>, String> {
    fn collect<'a>(template: &'a Value, found: &mut Vec<&'a str>) -> Result<(), String> {
        match template {
            Value::String(text) => found.extend(parts(text)?.iter().filter_map(Part::expression)),
            Value::Array(items) => items.iter().try_for_each(|item| collect(item, found))?,
            Value::Object(entries) => {
                entries.values().try_for_each(|value| collect(value, found))?
            }
            _ => {}
        }
        Ok(())
    }
    let mut found = Vec::new();
    collect(template, &mut found)?;
    Ok(found)
}

/// The variables that an expression reads.
pub fn variables(source: &str) -> Result<Vec<String>, String> {
    if let Some(mut path) = dotted_path(source) {
        return Ok(path.next().map(str::to_owned).into_iter().collect());
    }
    jinja::variables(source)
}

fn render_optional(template: &Value, scope: &dyn Scope) -> Result<Option<Value>, String> {
    Ok(Some(match template {
        Value::String(text) if text.contains('$') => match parts(text)?[..] {
            [Part::Expression(source)] => {
                return Ok(Some(evaluate(source, scope)?).filter(|value| !value.is_null()));
            }
            _ => render_text(text, scope)?.into(),
        },
        Value::Array(items) => {
            let items = items.iter().filter_map(|item| render_optional(item, scope).transpose());
            Value::Array(items.collect::<Result<_, _>>()?)
        }
        Value::Object(entries) if entries.contains_key("$each") => render_each(template, scope)?,
        Value::Object(entries) => {
            let mut rendered = Map::with_capacity(entries.len());
            for (key, value) in entries {
                let key = if is_each(key) { &key[1..] } else { key };
                rendered.extend(render_optional(value, scope)?.map(|value| (key.into(), value)));
            }
            Value::Object(rendered)
        }
        plain => plain.clone(),
    }))
}

/// Whether a key is `$each`, or that with more dollars, which stands for the key with one fewer.
pub(crate) fn is_each(key: &str) -> bool {
    key.starts_with('$') && key.trim_start_matches('$') == "each"
}

/// `{$each: LIST, $item: T}` makes a list, or with `$key` a map, from `item` and `index`.
fn render_each(each: &Value, scope: &dyn Scope) -> Result<Value, String> {
    let items = match render(&each["$each"], scope)? {
        Value::Array(items) => items,
        Value::Null => Vec::new(),
        other => return Err(format!("`$each` needs a list, not {other}")),
    };
    let key = each["$key"].as_str();
    let mut rendered = Vec::with_capacity(items.len());
    for (index, item) in items.into_iter().enumerate() {
        let locals =
            Map::from_iter([("item".to_owned(), item), ("index".to_owned(), index.into())]);
        let scope = Layered(&locals, scope);
        if let Some(value) = render_optional(&each["$item"], &scope)? {
            rendered.push((render_text(key.unwrap_or_default(), &scope)?, value));
        }
    }
    let rendered = rendered.into_iter();
    Ok(if key.is_some() {
        Value::Object(rendered.collect())
    } else {
        rendered.map(|(_, value)| value).collect()
    })
}

fn evaluate(source: &str, scope: &dyn Scope) -> Result<Value, String> {
    let value = value_of(source, scope)?;
    scope.allowance().map_or(Ok(()), |left| charge(&value, left, 0))?;
    Ok(value)
}

fn value_of(source: &str, scope: &dyn Scope) -> Result<Value, String> {
    // Nearly all expressions are plain names, and starting Jinja would double the mock's time to its first answer.
    if let Some(mut path) = dotted_path(source) {
        let root = path.next().and_then(|name| scope.get(name));
        return Ok(root
            .and_then(|root| path.try_fold(root, |value, key| value.get(key)))
            .cloned()
            .unwrap_or_default());
    }
    jinja::evaluate(source, scope)
}

fn dotted_path(source: &str) -> Option<std::str::Split<'_, char>> {
    let is_name = |part: &str| {
        part.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
            && part.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
            && !["true", "false", "none"].contains(&part)
    };
    source.split('.').all(is_name).then(|| source.split('.'))
}

enum Part<'a> {
    Text(&'a str),
    Expression(&'a str),
}

impl<'a> Part<'a> {
    fn expression(&self) -> Option<&'a str> {
        if let Self::Expression(source) = self { Some(source) } else { None }
    }
}

fn parts(mut text: &str) -> Result<Vec<Part<'_>>, String> {
    let mut parts = Vec::new();
    while let Some((before, after)) = text.split_once("${") {
        if before.ends_with('$') {
            parts.extend([Part::Text(before), Part::Text("{")]);
            text = after;
            continue;
        }
        let mut depth = 1;
        let closes = |c| {
            depth += i32::from(c == '{') - i32::from(c == '}');
            depth == 0
        };
        let (source, rest) = after
            .split_once(closes)
            .ok_or("a `${` is never closed; write `$${` for a literal `${`")?;
        parts.extend((!before.is_empty()).then_some(Part::Text(before)));
        parts.push(Part::Expression(source.trim()));
        text = rest;
    }
    parts.extend((!text.is_empty()).then_some(Part::Text(text)));
    Ok(parts)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn rendered(template: Value) -> Value {
        let scope = json!({"n": 2, "answer": {"result": {"id": "t1"}}, "labels": ["a", "b"]});
        render(&template, scope.as_object().unwrap()).unwrap()
    }

    #[test]
    fn a_lone_expression_keeps_its_type_and_vanishes_without_a_value() {
        let template =
            json!({"a": "${n}", "b": "n=${n + 1}", "c": "${answer.error.code}", "d": null});
        assert_eq!(rendered(template), json!({"a": 2, "b": "n=3", "d": null}));
    }

    #[test]
    fn a_slice_sees_its_subject() {
        assert_eq!(rendered(json!("${answer.result.id[:1]}")), json!("t"));
    }

    #[test]
    fn a_doubled_dollar_is_literal() {
        assert_eq!(rendered(json!("$${HOME} ${answer.result.id}")), json!("${HOME} t1"));
    }

    #[test]
    fn each_makes_lists_and_maps() {
        assert_eq!(
            rendered(json!({"$each": "${labels}", "$item": "${index}${item}"})),
            json!(["0a", "1b"])
        );
        let keyed = json!({"$each": "${labels}", "$key": "q${index}", "$item": "${item}"});
        assert_eq!(rendered(keyed), json!({"q0": "a", "q1": "b"}));
    }

    #[test]
    fn a_huge_list_is_refused() {
        assert!(
            render(&json!("${[1] * 50000000}"), &Map::new()).unwrap_err().contains("more than")
        );
    }
}
