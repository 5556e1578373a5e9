//! The ACP schema, derived from the official crate's types.
//!
//! That crate reads leniently, so it cannot judge a message itself. The schema includes the unstable additions, so
//! that a client which uses them is not accused of making up keys.

mod dispatch;

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use agent_client_protocol_schema::v1 as acp;
use jsonschema::Validator;
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

type Definitions = Map<String, Value>;
type Shapes = HashMap<(&'static str, bool), Shape>;

/// The params of a method that one side calls, or the result of one that it serves.
pub struct Shape {
    pub name: String,
    pub is_notification: bool,
    definitions: &'static Definitions,
    /// An agent's messages are mostly unions, and many.
    dispatches: bool,
    validator: OnceLock<Option<Validator>>,
}

static DEFINITIONS: LazyLock<Definitions> =
    LazyLock::new(derive::<acp::ClientRequest, acp::ClientNotification, acp::ClientResponse>);
static SHAPES: LazyLock<Shapes> = LazyLock::new(|| shapes(&DEFINITIONS, false));

// Apart from the client's, since a run of the suite needs none of them.
static AGENT_DEFINITIONS: LazyLock<Definitions> =
    LazyLock::new(derive::<acp::AgentRequest, acp::AgentNotification, acp::AgentResponse>);
static AGENT_SHAPES: LazyLock<Shapes> = LazyLock::new(|| shapes(&AGENT_DEFINITIONS, true));

fn derive<Request: JsonSchema, Notification: JsonSchema, Response: JsonSchema>() -> Definitions {
    let mut generator = SchemaSettings::draft2020_12().into_generator();
    generator.subschema_for::<Request>();
    generator.subschema_for::<Notification>();
    generator.subschema_for::<Response>();
    generator.subschema_for::<acp::ProtocolLevelNotification>();
    generator.take_definitions(true)
}

fn shapes(definitions: &'static Definitions, dispatches: bool) -> Shapes {
    let shape = |(name, definition): (&String, &'static Value)| {
        let key = (definition["x-method"].as_str()?, name.ends_with("Response"));
        let (is_notification, validator) = (name.ends_with("Notification"), OnceLock::new());
        Some((
            key,
            Shape { name: name.clone(), is_notification, definitions, dispatches, validator },
        ))
    };
    definitions.iter().filter_map(shape).collect()
}

/// The types of everything that either side sends, by name.
pub fn definitions() -> impl Iterator<Item = (&'static String, &'static Value)> {
    DEFINITIONS.iter().chain(AGENT_DEFINITIONS.iter())
}

pub fn params_of(method: &str) -> Option<&Shape> {
    SHAPES.get(&(method, false))
}

pub fn result_of(method: &str) -> Option<&Shape> {
    SHAPES.get(&(method, true))
}

pub fn agent_params_of(method: &str) -> Option<&Shape> {
    AGENT_SHAPES.get(&(method, false))
}

pub fn agent_result_of(method: &str) -> Option<&Shape> {
    AGENT_SHAPES.get(&(method, true))
}

impl Shape {
    /// How the value breaks the schema, if it does.
    pub fn violation(&self, value: &Value) -> Option<String> {
        let validator = self.validator.get_or_init(|| {
            let mut needed = Map::new();
            gather(
                self.definitions,
                &json!({"$ref": format!("#/$defs/{}", self.name)}),
                &mut needed,
            );
            needed.values_mut().filter(|_| self.dispatches).for_each(dispatch::by_tag);
            jsonschema::draft202012::new(
                &json!({"$ref": format!("#/$defs/{}", self.name), "$defs": needed}),
            )
            .ok()
        });
        let Some(validator) = validator else {
            return Some(format!("the schema of {} does not compile", self.name));
        };
        if validator.is_valid(value) {
            return None;
        }
        let error = validator.validate(value).err()?;
        let path = error.instance_path().to_string();
        let cause = super::difference::shorten(&error.to_string());
        Some(if path.is_empty() { cause } else { format!("at {path}, {cause}") })
    }

    /// The path of a key that no version of the type has. The schema itself lets those pass.
    pub fn foreign_key(&self, value: &Value) -> Option<String> {
        foreign_key(self.definitions, &[&self.definitions[&self.name]], value)
    }
}

fn target<'a>(types: &'a Definitions, schema: &'a Value) -> Option<(&'a str, &'a Value)> {
    let name = schema["$ref"].as_str()?.strip_prefix("#/$defs/")?;
    Some((name, types.get(name)?))
}

/// Compiling only the definitions that a type reaches keeps a run of one case quick.
fn gather(types: &Definitions, schema: &Value, needed: &mut Map<String, Value>) {
    if let Some((name, definition)) =
        target(types, schema).filter(|(name, _)| !needed.contains_key(*name))
    {
        needed.insert(name.to_owned(), definition.clone());
        gather(types, definition, needed);
    }
    let children = schema
        .as_object()
        .into_iter()
        .flat_map(Map::values)
        .chain(schema.as_array().into_iter().flatten());
    children.for_each(|child| gather(types, child, needed));
}

/// A schema with all that it refers to or combines.
fn alternatives<'a>(types: &'a Definitions, schema: &'a Value, all: &mut Vec<&'a Value>) {
    all.push(schema);
    // A schema has few keywords, so a look at each is quicker than hashing those that are sought.
    for (keyword, value) in schema.as_object().into_iter().flatten() {
        match (&**keyword, value) {
            ("allOf" | "anyOf" | "oneOf", Value::Array(parts)) => {
                parts.iter().for_each(|part| alternatives(types, part, all))
            }
            ("$ref", _) => {
                target(types, schema).into_iter().for_each(|(_, it)| alternatives(types, it, all))
            }
            _ => {}
        }
    }
}

fn foreign_key(types: &Definitions, schemas: &[&Value], value: &Value) -> Option<String> {
    if !value.is_object() && !value.is_array() {
        return None;
    }
    let mut all = Vec::new();
    schemas.iter().for_each(|schema| alternatives(types, schema, &mut all));
    let under = |pick: &dyn Fn(&Value) -> Option<&Value>| {
        all.iter().filter_map(|schema| pick(schema)).collect::<Vec<_>>()
    };
    match value {
        Value::Array(items) => {
            let schemas = under(&|schema| schema.get("items"));
            items.iter().enumerate().find_map(|(at, item)| {
                Some(format!("/{at}{}", foreign_key(types, &schemas, item)?))
            })
        }
        Value::Object(fields) if !under(&|schema| schema.get("properties")).is_empty() => {
            let is_open = !under(&|schema| schema.get("additionalProperties")).is_empty();
            fields.iter().filter(|(key, _)| *key != "_meta").find_map(|(key, value)| {
                match under(&|schema| schema["properties"].get(key))[..] {
                    [] => (!is_open).then(|| format!("/{key}")),
                    ref schemas => Some(format!("/{key}{}", foreign_key(types, schemas, value)?)),
                }
            })
        }
        _ => None,
    }
}
