//! The schema that we derive from the Rust crate, against the one that the npm package publishes.

use std::collections::{BTreeMap, BTreeSet};

use acp_understudy::judge::schema;
use serde_json::{Map, Value, json};

use crate::peer;

fn published(file: &str) -> Map<String, Value> {
    let path = peer(&format!("node_modules/@agentclientprotocol/sdk/schema/v1/{file}"));
    let mut schema: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    serde_json::from_value(schema["$defs"].take()).unwrap()
}

/// The method of a type that a client sends. `x-side` is the side that handles the method.
fn sent_by_client<'a>(name: &str, definition: &'a Value) -> Option<&'a str> {
    let is_response = name.ends_with("Response");
    let is_sent = match definition["x-side"].as_str()? {
        "agent" => !is_response,
        "client" => is_response,
        "protocol" => true,
        // Between a conductor and a proxy.
        "proxy" => false,
        side => panic!("{name} is for the unknown side `{side}`"),
    };
    definition["x-method"].as_str().filter(|_| is_sent)
}

/// A schema without the keywords that have no bearing on what is valid.
fn constraints(schema: &Value) -> Value {
    let Value::Object(keywords) = schema else { return schema.clone() };
    let constraint = |(keyword, value): (&String, &Value)| {
        let value = match (keyword.as_str(), value) {
            ("description" | "title" | "default" | "discriminator", _) => return None,
            _ if keyword.starts_with("x-") => return None,
            // The published schema wraps a reference that has siblings, for older drafts.
            ("$ref", _) if !keywords.contains_key("allOf") => {
                return Some(("allOf".to_owned(), json!([{"$ref": value}])));
            }
            ("allOf", Value::Array(parts))
                if parts.len() == 1 && parts[0].get("$ref").is_some() =>
            {
                value.clone()
            }
            // These keys are field names, and a field may be called `title`.
            ("properties", Value::Object(fields)) => {
                fields.iter().map(|(name, field)| (name.clone(), constraints(field))).collect()
            }
            ("allOf" | "anyOf" | "oneOf", Value::Array(parts)) => {
                parts.iter().map(constraints).collect()
            }
            ("const", _) => value.clone(),
            _ => constraints(value),
        };
        Some((keyword.clone(), value))
    };
    keywords.iter().filter_map(constraint).collect()
}

fn compare(
    at: String,
    ours: Option<&Value>,
    theirs: Option<&Value>,
    found: &mut BTreeMap<String, String>,
) {
    match (ours, theirs) {
        _ if ours == theirs => {}
        (Some(Value::Object(ours)), Some(Value::Object(theirs))) => {
            for key in ours.keys().chain(theirs.keys()).collect::<BTreeSet<_>>() {
                compare(format!("{at}/{key}"), ours.get(key), theirs.get(key), found);
            }
        }
        (Some(Value::Array(ours)), Some(Value::Array(theirs))) => {
            for index in 0..ours.len().max(theirs.len()) {
                compare(format!("{at}/{index}"), ours.get(index), theirs.get(index), found);
            }
        }
        _ => {
            let show = |value: Option<&Value>| value.map_or("nothing".into(), Value::to_string);
            found.insert(at, format!("ours has {}, npm's has {}", show(ours), show(theirs)));
        }
    }
}

#[test]
#[ignore = "needs peers/install"]
fn every_type_is_as_published() {
    let theirs = published("schema.unstable.json");
    let mut found = BTreeMap::new();
    // A type that only they have shows as a difference in the type that refers to it.
    for (name, ours) in schema::definitions() {
        let theirs = theirs.get(name).map(constraints);
        compare(name.clone(), Some(&constraints(ours)), theirs.as_ref(), &mut found);
    }
    assert!(found.is_empty(), "the schemas differ: {found:#?}");
}

/// The methods whose messages from a client we would not hold against the published type.
fn methods_not_judged(file: &str) -> Vec<String> {
    let (mut judged, mut not_judged) = (0, Vec::new());
    for (name, definition) in &published(file) {
        let Some(method) = sent_by_client(name, definition) else { continue };
        let find = if name.ends_with("Response") { schema::result_of } else { schema::params_of };
        let Some(shape) = find(method).filter(|shape| shape.name == *name) else {
            not_judged.push(method.to_owned());
            continue;
        };
        let violation = shape.violation(&Value::Null).unwrap_or_default();
        assert!(!violation.contains("does not compile"), "{violation}");
        judged += 1;
    }
    assert!(judged >= 20, "only {judged} types of {file} are judged");
    not_judged
}

#[test]
#[ignore = "needs peers/install"]
fn every_stable_method_is_judged() {
    assert_eq!(methods_not_judged("schema.json"), [""; 0]);
}

#[test]
#[ignore = "needs peers/install"]
fn every_unstable_method_is_judged() {
    assert_eq!(methods_not_judged("schema.unstable.json"), [""; 0]);
}
