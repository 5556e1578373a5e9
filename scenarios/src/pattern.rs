//! Patterns: what `expect`, `shown` and `disk` are written in.
//!
//! A map matches a map that has at least its keys, a list matches item for item, and `null` matches
//! a missing value too. Keys that start with `$` are operators.

use std::borrow::Cow;

use regex_lite::Regex;
use serde_json::{Map, Value};

use crate::unknown;

const OPERATORS: [&str; 9] = [
    "$contains",
    "$regex",
    "$not",
    "$any_of",
    "$all_of",
    "$exact",
    "$length",
    "$present",
    "$unordered",
];

pub fn matches(pattern: &Value, actual: &Value) -> bool {
    match (pattern, actual) {
        (Value::Object(entries), _) if is_operators(entries) => {
            entries.iter().all(|(operator, operand)| applies(operator, operand, actual))
        }
        (Value::Object(entries), Value::Object(_)) => {
            entries.iter().all(|(key, value)| matches(value, &actual[key]))
        }
        (Value::Array(wanted), Value::Array(items)) => {
            wanted.len() == items.len()
                && wanted.iter().zip(items).all(|(wanted, item)| matches(wanted, item))
        }
        (Value::Number(a), Value::Number(b)) if a.is_f64() || b.is_f64() => {
            a.as_f64() == b.as_f64()
        }
        (Value::String(wanted), Value::String(text)) => *wanted == as_spelt_in(wanted, text),
        _ => pattern == actual,
    }
}

/// On Windows a scenario's paths have slashes, as in `C:/w/a.txt`, and a client may give them back with backslashes.
fn as_spelt_in<'a>(pattern: &str, text: &'a str) -> Cow<'a, str> {
    let is_respelt = cfg!(windows) && pattern.contains(":/") && !pattern.contains('\\');
    if is_respelt { text.replace('\\', "/").into() } else { text.into() }
}

/// `actual`, with each part that matches replaced by the pattern's own, so that a diff shows only the faults.
pub fn narrowed(pattern: &Value, actual: &Value) -> Value {
    match (pattern, actual) {
        _ if matches(pattern, actual) => pattern.clone(),
        (Value::Object(entries), Value::Object(found)) if !is_operators(entries) => {
            // When none of the keys is there, what came in their place is the news.
            if entries.keys().all(|key| !found.contains_key(key)) {
                return actual.clone();
            }
            Value::Object(
                entries
                    .iter()
                    .map(|(key, value)| (key.clone(), narrowed(value, &actual[key])))
                    .collect(),
            )
        }
        (Value::Array(wanted), Value::Array(items)) => {
            let narrow = |(index, item): (usize, &Value)| {
                wanted.get(index).map_or(item.clone(), |w| narrowed(w, item))
            };
            items.iter().enumerate().map(narrow).collect()
        }
        _ => actual.clone(),
    }
}

/// Finds unknown operators and bad operands.
pub fn validate(pattern: &Value) -> Result<(), String> {
    match pattern {
        Value::Array(items) => items.iter().try_for_each(validate),
        Value::Object(entries) if entries.contains_key("$each") => Ok(()),
        Value::Object(entries) if is_operators(entries) => {
            entries.iter().try_for_each(|(operator, operand)| match (operator.as_str(), operand) {
                ("$regex", Value::String(regex)) if regex.contains("${") => Ok(()),
                ("$regex", Value::String(regex)) => {
                    Regex::new(regex).map(drop).map_err(|e| format!("bad `$regex`: {e}"))
                }
                ("$any_of" | "$all_of" | "$unordered", Value::Array(_))
                | ("$contains" | "$not", _) => validate(operand),
                ("$length", Value::Number(_) | Value::String(_))
                | ("$present", Value::Bool(_))
                | ("$exact", _) => Ok(()),
                _ if OPERATORS.contains(&operator.as_str()) => {
                    Err(format!("`{operator}` cannot take {operand}"))
                }
                _ => Err(unknown("operator", operator, OPERATORS)),
            })
        }
        Value::Object(entries) => entries.values().try_for_each(validate),
        _ => Ok(()),
    }
}

pub(crate) fn is_operators(entries: &Map<String, Value>) -> bool {
    entries.keys().any(|key| key.starts_with('$'))
}

fn applies(operator: &str, operand: &Value, actual: &Value) -> bool {
    match (operator, operand, actual) {
        ("$contains", Value::String(part), Value::String(text)) => {
            as_spelt_in(part, text).contains(part)
        }
        ("$contains", _, Value::Array(items)) => items.iter().any(|item| matches(operand, item)),
        ("$contains", Value::String(part), Value::Object(_)) => actual.to_string().contains(part),
        ("$regex", Value::String(regex), Value::String(text)) => {
            Regex::new(regex).is_ok_and(|r| r.is_match(text))
        }
        ("$not", ..) => !matches(operand, actual),
        ("$any_of", Value::Array(patterns), _) => {
            patterns.iter().any(|pattern| matches(pattern, actual))
        }
        ("$all_of", Value::Array(patterns), _) => {
            patterns.iter().all(|pattern| matches(pattern, actual))
        }
        ("$exact", ..) => operand == actual,
        ("$length", _, Value::String(text)) => *operand == text.len(),
        ("$length", _, Value::Array(items)) => *operand == items.len(),
        ("$present", Value::Bool(wanted), _) => *wanted != actual.is_null(),
        ("$unordered", Value::Array(patterns), Value::Array(items)) => {
            let mut holders = vec![None; items.len()];
            let mut finds =
                |at| assign(at, patterns, items, &mut holders, &mut vec![false; items.len()]);
            patterns.len() == items.len() && (0..patterns.len()).all(&mut finds)
        }
        _ => false,
    }
}

/// Gives a pattern an item of its own. A loose pattern may hold the only item that suits it, and then has to move on.
fn assign(
    pattern: usize,
    patterns: &[Value],
    items: &[Value],
    holders: &mut [Option<usize>],
    tried: &mut [bool],
) -> bool {
    let suits = |at: &usize| matches(&patterns[pattern], &items[*at]);
    let free = (0..items.len()).filter(|&at| holders[at].is_none()).find(suits);
    let found = free.or_else(|| {
        (0..items.len()).filter(suits).find(|&at| {
            !std::mem::replace(&mut tried[at], true)
                && holders[at].is_some_and(|holder| assign(holder, patterns, items, holders, tried))
        })
    });
    found.inspect(|&at| holders[at] = Some(pattern)).is_some()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn each_form_accepts_and_rejects() {
        let table = [
            (json!({"a": 1}), json!({"a": 1.0, "b": 2}), json!({"a": 2})),
            (json!({"a": null}), json!({}), json!({"a": 0})),
            (json!([{"a": 1}]), json!([{"a": 1, "b": 2}]), json!([{"a": 1}, {"a": 1}])),
            (json!({"$contains": "b"}), json!("abc"), json!("ac")),
            (json!({"$contains": "b"}), json!({"k": "abc"}), json!({"k": "ac"})),
            (json!({"$contains": {"a": 1}}), json!([{"a": 2}, {"a": 1}]), json!([{"a": 2}])),
            (json!({"$regex": "^a+$"}), json!("aa"), json!("ab")),
            (json!({"$not": 1}), json!(2), json!(1)),
            (json!({"$any_of": [1, 2]}), json!(2), json!(3)),
            (json!({"$all_of": [{"a": 1}, {"b": 2}]}), json!({"a": 1, "b": 2}), json!({"a": 1})),
            (json!({"$exact": {}}), json!({}), json!({"a": 1})),
            (json!({"$length": 3}), json!("€"), json!([1])),
            (json!({"$present": true}), json!(0), json!(null)),
            (json!({"$unordered": [1, 2]}), json!([2, 1]), json!([1, 1])),
            (
                json!({"$unordered": [{"$not": 0}, {"$not": 3}, 1]}),
                json!([1, 2, 3]),
                json!([2, 2, 3]),
            ),
        ];
        for (pattern, good, bad) in table {
            assert_eq!(validate(&pattern), Ok(()));
            assert!(matches(&pattern, &good), "{pattern} should match {good}");
            assert!(!matches(&pattern, &bad), "{pattern} should not match {bad}");
        }
    }

    #[test]
    fn narrowing_keeps_only_the_faults() {
        let pattern = json!({"title": {"$contains": "a"}, "kind": "read"});
        let actual = json!({"title": "abc", "kind": "edit", "id": "t1"});
        assert_eq!(
            narrowed(&pattern, &actual),
            json!({"title": {"$contains": "a"}, "kind": "edit"})
        );
    }
}
