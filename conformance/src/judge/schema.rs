//! The ACP schema, derived from the official crate's types.
//!
//! That crate reads leniently, so it cannot judge a message itself. The schema includes the unstable additions, so
//! that a client which uses them is not accused of making up keys.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use agent_client_protocol_schema::v1 as acp;
use jsonschema::Validator;
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

/// The params of a method that a client calls, or the result of one that it serves.
pub struct Shape {
    pub name: String,
    pub is_notification: bool,
    validator: OnceLock<Option<Validator>>,
}

static DEFINITIONS: LazyLock<Map<String, Value>> = LazyLock::new(|| {
    let mut generator = SchemaSettings::draft2020_12().into_generator();
    generator.subschema_for::<acp::ClientRequest>();
    generator.subschema_for::<acp::ClientNotification>();
    generator.subschema_for::<acp::ClientResponse>();
    generator.subschema_for::<acp::ProtocolLevelNotification>();
    generator.take_definitions(true)
});

static SHAPES: LazyLock<HashMap<(&str, bool), Shape>> = LazyLock::new(|| {
    let shape = |(name, definition): (&String, &'static Value)| {
        let key = (definition["x-method"].as_str()?, name.ends_with("Response"));
        Some((
            key,
            Shape {
                name: name.clone(),
                is_notification: name.ends_with("Notification"),
                validator: OnceLock::new(),
            },
        ))
    };
    DEFINITIONS.iter().filter_map(shape).collect()
});

/// The types of everything that a client sends, by name.
pub fn definitions() -> &'static Map<String, Value> {
    &DEFINITIONS
}

pub fn params_of(method: &str) -> Option<&Shape> {
    SHAPES.get(&(method, false))
}

pub fn result_of(method: &str) -> Option<&Shape> {
    SHAPES.get(&(method, true))
}

impl Shape {
    /// How the value breaks the schema, if it does.
    pub fn violation(&self, value: &Value) -> Option<String> {
        let validator = self.validator.get_or_init(|| {
            let mut needed = Map::new();
            gather(&json!({"$ref": format!("#/$defs/{}", self.name)}), &mut needed);
            jsonschema::draft202012::new(
                &json!({"$ref": format!("#/$defs/{}", self.name), "$defs": needed}),
            )
            .ok()
        });
        let Some(validator) = validator else {
            return Some(format!("the schema of {} does not compile", self.name));
        };
        let error = validator.validate(value).err()?;
        let path = error.instance_path().to_string();
        let cause = super::difference::shorten(&error.to_string());
        Some(if path.is_empty() { cause } else { format!("at {path}, {cause}") })
    }

    /// The path of a key that no version of the type has. The schema itself lets those pass.
    pub fn foreign_key(&self, value: &Value) -> Option<String> {
        foreign_key(&[&DEFINITIONS[&self.name]], value)
    }
}

fn target(schema: &Value) -> Option<(&str, &'static Value)> {
    let name = schema["$ref"].as_str()?.strip_prefix("#/$defs/")?;
    Some((name, DEFINITIONS.get(name)?))
}

/// Compiling only the definitions that a type reaches keeps a run of one case quick.
fn gather(schema: &Value, needed: &mut Map<String, Value>) {
    if let Some((name, definition)) = target(schema).filter(|(name, _)| !needed.contains_key(*name))
    {
        needed.insert(name.to_owned(), definition.clone());
        gather(definition, needed);
    }
    let children = schema
        .as_object()
        .into_iter()
        .flat_map(Map::values)
        .chain(schema.as_array().into_iter().flatten());
    children.for_each(|child| gather(child, needed));
}

/// A schema with all that it refers to or combines.
fn alternatives<'a>(schema: &'a Value, all: &mut Vec<&'a Value>) {
    all.push(schema);
    let combined = ["allOf", "anyOf", "oneOf"]
        .into_iter()
        .filter_map(|keyword| schema[keyword].as_array())
        .flatten();
    combined
        .chain(target(schema).map(|(_, definition)| definition))
        .for_each(|part| alternatives(part, all));
}

fn foreign_key(schemas: &[&Value], value: &Value) -> Option<String> {
    let mut all = Vec::new();
    schemas.iter().for_each(|schema| alternatives(schema, &mut all));
    let under = |pick: &dyn Fn(&Value) -> Option<&Value>| {
        all.iter().filter_map(|schema| pick(schema)).collect::<Vec<_>>()
    };
    match value {
        Value::Array(items) => {
            let schemas = under(&|schema| schema.get("items"));
            items
                .iter()
                .enumerate()
                .find_map(|(at, item)| Some(format!("/{at}{}", foreign_key(&schemas, item)?)))
        }
        Value::Object(fields) if !under(&|schema| schema.get("properties")).is_empty() => {
            let is_open = !under(&|schema| schema.get("additionalProperties")).is_empty();
            fields.iter().filter(|(key, _)| *key != "_meta").find_map(|(key, value)| {
                match under(&|schema| schema["properties"].get(key))[..] {
                    [] => (!is_open).then(|| format!("/{key}")),
                    ref schemas => Some(format!("/{key}{}", foreign_key(schemas, value)?)),
                }
            })
        }
        _ => None,
    }
}
