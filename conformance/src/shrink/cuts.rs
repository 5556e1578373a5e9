//! What can be cut from a scenario. No cut makes a valid message invalid, which would be another test.

use std::collections::{BTreeSet, HashMap};

use serde_json::Value;

use super::search::Search;

const INNER_STEPS: [&str; 3] = ["steps", "then", "else"];

/// Keys that a step, a message or the handshake can do without.
const OPTIONAL: [&str; 15] = [
    "_meta",
    "messageId",
    "rawInput",
    "rawOutput",
    "locations",
    "usage",
    "cost",
    "authMethods",
    "agentInfo",
    "agentCapabilities",
    "modes",
    "models",
    "configOptions",
    "split",
    "stand_in",
];

/// Lists whose items stand alone.
const LISTS: [&str; 9] = [
    "say",
    "think",
    "each",
    "plan",
    "entries",
    "availableCommands",
    "content",
    "locations",
    "prompt",
];

/// Keys whose value is free text.
const TEXTS: [&str; 14] = [
    "say",
    "think",
    "prompt",
    "raw",
    "stderr",
    "text",
    "content",
    "title",
    "description",
    "oldText",
    "newText",
    "output",
    "reason",
    "files",
];

const MOST_STEP_PIECES: usize = 128;
const MOST_OTHER_PIECES: usize = 16;

/// A text this short is left as it is.
const SHORT: usize = 12;

pub fn cut(mut search: Search) -> Value {
    loop {
        let before = search.best.clone();
        steps(&mut search, "/steps");
        keys(&mut search);
        lists(&mut search);
        texts(&mut search);
        if search.best == before {
            return before;
        }
    }
}

/// The JSON pointer of each list of steps.
pub fn step_lists(scenario: &Value) -> Vec<String> {
    let mut lists = vec!["/steps".to_owned()];
    let mut next = 0;
    while let Some(list) = lists.get(next).cloned() {
        for (at, step) in items(scenario, &list).iter().enumerate() {
            let inner = INNER_STEPS.iter().filter(|key| step[**key].is_array());
            lists.extend(inner.map(|key| format!("{list}/{at}/{key}")));
        }
        next += 1;
    }
    lists
}

fn steps(search: &mut Search, list: &str) {
    thin_list(search, list, MOST_STEP_PIECES);
    for at in (0..items(&search.best, list).len()).rev() {
        let step = format!("{list}/{at}");
        for key in INNER_STEPS {
            let inner = items(&search.best, &format!("{step}/{key}")).to_vec();
            if inner.is_empty() {
                continue;
            }
            let mut unwrapped = search.best.clone();
            if let Some(Value::Array(steps)) = unwrapped.pointer_mut(list) {
                steps.splice(at..=at, inner);
            }
            if search.adopt(vec![unwrapped]).is_some() {
                break;
            }
            steps(search, &format!("{step}/{key}"));
        }
        number(search, &format!("{step}/repeat"));
    }
}

/// Lowers a count to within an eighth of the least that fails.
fn number(search: &mut Search, place: &str) {
    let Some(mut fails) = search.best.pointer(place).and_then(Value::as_u64) else { return };
    let mut passes = 0;
    while fails - passes > (fails / 8).max(1) {
        let middle = passes + (fails - passes) / 2;
        let mut candidate = search.best.clone();
        candidate.pointer_mut(place).into_iter().for_each(|count| *count = middle.into());
        *(if search.adopt(vec![candidate]).is_some() { &mut fails } else { &mut passes }) = middle;
    }
}

fn keys(search: &mut Search) {
    let mut found: Vec<(String, String)> = Vec::new();
    let may_change_settings = search.trials.has_control();
    walk(&search.best, "", &mut |parent, key, _| {
        let parts: Vec<&str> = parent.split('/').skip(1).collect();
        let is_cut = match parts[..] {
            [] => ["agent", "session"].contains(&key) || key == "client" && may_change_settings,
            ["files"] => true,
            ["shown" | "disk", ..] => {
                parts.len() == 1
                    || parts.len() == 2
                        && parts[1].parse::<usize>().is_ok()
                        && !["rule", "for"].contains(&key)
            }
            ["steps", _] if ["id", "result"].contains(&key) => true,
            _ => OPTIONAL.contains(&key) && !parts.contains(&"expect"),
        };
        let is_derived = parts.first() == Some(&"shown") && search.trials.form.derives_shown;
        let is_in_map = search.best.pointer(parent).is_some_and(Value::is_object);
        if is_cut && is_in_map && !is_derived && !(key == "rule" || key == "for") {
            found.push((parent.to_owned(), key.to_owned()));
        }
    });
    search.thin(found.len(), MOST_STEP_PIECES, |scenario, kept| {
        for (_, (parent, key)) in
            found.iter().enumerate().filter(|(at, _)| kept.binary_search(at).is_err())
        {
            if let Some(Value::Object(entries)) = scenario.pointer_mut(parent) {
                entries.shift_remove(key);
            }
        }
        tidy(scenario);
    });
}

fn lists(search: &mut Search) {
    let mut found = Vec::new();
    walk(&search.best["steps"], "/steps", &mut |parent, key, value| {
        if LISTS.contains(&key)
            && value.as_array().is_some_and(|items| items.len() > 1)
            && !parent.contains("/expect")
        {
            found.push(format!("{parent}/{key}"));
        }
    });
    // Inner lists first, while the way to them is the same.
    for list in found.iter().rev().take(MOST_STEP_PIECES) {
        thin_list(search, list, MOST_OTHER_PIECES);
    }
    let mut tidier = search.best.clone();
    tidy(&mut tidier);
    if tidier != search.best {
        search.adopt(vec![tidier]);
    }
}

/// A text changes wherever it stands, so that what is expected of it stays true.
fn texts(search: &mut Search) {
    let all = long_texts(&search.best);
    search.thin(all.len(), MOST_OTHER_PIECES, |scenario, kept| {
        let cut = all.iter().enumerate().filter(|(at, _)| kept.binary_search(at).is_err());
        replace(scenario, &cut.map(|(_, text)| (&**text, first_word(text))).collect());
    });
    for text in long_texts(&search.best).iter().take(MOST_OTHER_PIECES) {
        let pieces = pieces(text);
        search.thin(pieces.len(), MOST_OTHER_PIECES, |scenario, kept| {
            let shorter: String = kept.iter().map(|&at| pieces[at]).collect();
            if !shorter.trim().is_empty() {
                replace(scenario, &[(&**text, ended_like(text, &shorter))].into());
            } else {
                *scenario = Value::Null;
            }
        });
    }
}

/// The longest first.
fn long_texts(scenario: &Value) -> Vec<String> {
    let mut found = BTreeSet::new();
    for top in ["steps", "files"] {
        walk(&scenario[top], &format!("/{top}"), &mut |parent, key, value| {
            let owner = parent.rsplit('/').next().unwrap_or_default();
            let is_text = TEXTS.contains(&key) || ["say", "think", "files"].contains(&owner);
            // Part of a raw JSON line is no longer JSON.
            let is_json = |text: &str| key == "raw" && serde_json::from_str::<Value>(text).is_ok();
            let text =
                value.as_str().filter(|text| is_text && text.len() > SHORT && !is_json(text));
            found.extend(text.filter(|text| first_word(text) != *text).map(str::to_owned));
        });
    }
    let mut found = Vec::from_iter(found);
    found.sort_by_key(|text| std::cmp::Reverse(text.len()));
    found
}

/// Lines, or else words, or else letters.
fn pieces(text: &str) -> Vec<&str> {
    let (lines, words) = (text.split_inclusive('\n'), text.split_inclusive(' '));
    match (lines.clone().nth(1), words.clone().nth(1)) {
        (Some(_), _) => lines.collect(),
        (_, Some(_)) => words.collect(),
        _ => text.split_inclusive(|_| true).collect(),
    }
}

fn first_word(text: &str) -> String {
    let word = text.split_whitespace().next().unwrap_or(" ");
    let length = if word.contains("${") { usize::MAX } else { SHORT };
    ended_like(text, &word.chars().take(length).collect::<String>())
}

/// Without its line end, a raw line would run into the next message.
fn ended_like(text: &str, shorter: &str) -> String {
    format!(
        "{}{}",
        shorter.trim_end_matches([' ', '\n']),
        if text.ends_with('\n') { "\n" } else { "" }
    )
}

fn replace(value: &mut Value, texts: &HashMap<&str, String>) {
    match value {
        Value::String(text) => {
            texts.get(&**text).into_iter().for_each(|shorter| text.clone_from(shorter))
        }
        Value::Array(items) => items.iter_mut().for_each(|item| replace(item, texts)),
        Value::Object(entries) => entries.values_mut().for_each(|value| replace(value, texts)),
        _ => {}
    }
}

fn thin_list(search: &mut Search, list: &str, most_pieces: usize) {
    search.thin(items(&search.best, list).len(), most_pieces, |scenario, kept| {
        if let Some(Value::Array(items)) = scenario.pointer_mut(list) {
            *items = kept.iter().map(|&at| items[at].take()).collect();
        }
    });
}

/// Takes away what the cuts have left empty, and writes a lone chunk without its list.
fn tidy(scenario: &mut Value) {
    let is_empty = |value: &Value| value.as_object().is_some_and(|entries| entries.is_empty());
    for list in step_lists(scenario) {
        let steps = scenario.pointer_mut(&list).and_then(Value::as_array_mut);
        for step in steps.into_iter().flatten().filter_map(Value::as_object_mut) {
            let is_text = step.contains_key("say") || step.contains_key("think");
            step.retain(|key, value| !(is_text && key == "params" && is_empty(value)));
            for (_, chunks) in step.iter_mut().filter(|(key, _)| *key == "say" || *key == "think") {
                if let Some([only]) = chunks.as_array_mut().map(Vec::as_mut_slice) {
                    *chunks = only.take();
                }
            }
        }
    }
    if let Some(keys) = scenario.as_object_mut() {
        keys.retain(|key, value| {
            !(["files", "shown", "disk"].contains(&&**key) && is_empty(value))
        });
    }
}

fn items<'a>(scenario: &'a Value, list: &str) -> &'a [Value] {
    scenario.pointer(list).and_then(Value::as_array).map_or(&[], Vec::as_slice)
}

/// Calls `visit` on each value below this one, with its parent's JSON pointer and its key or index there.
fn walk(value: &Value, pointer: &str, visit: &mut impl FnMut(&str, &str, &Value)) {
    let mut enter = |key: &str, child: &Value| {
        visit(pointer, key, child);
        if child.is_array() || child.is_object() {
            walk(child, &format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1")), visit);
        }
    };
    match value {
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(at, item)| enter(&at.to_string(), item))
        }
        Value::Object(entries) => entries.iter().for_each(|(key, value)| enter(key, value)),
        _ => {}
    }
}
