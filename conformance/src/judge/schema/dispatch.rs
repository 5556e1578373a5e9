//! Rewrites a schema's unions as choices on their tag.
//!
//! The same values pass. But only one branch is tried, and an error names the field that is wrong in it.

use serde_json::{Value, json};

pub fn by_tag(schema: &mut Value) {
    match schema {
        Value::Array(items) => return items.iter_mut().for_each(by_tag),
        Value::Object(keywords) => keywords.values_mut().for_each(by_tag),
        _ => return,
    }
    for union in ["oneOf", "anyOf"] {
        let Some(choice) = schema.get(union).and_then(|it| choice(it.as_array()?)) else {
            continue;
        };
        schema.as_object_mut().map(|keywords| keywords.remove(union));
        *schema = json!({"allOf": [schema.take(), choice]});
    }
}

fn choice(branches: &[Value]) -> Option<Value> {
    if let [some, none] = branches
        && *none == json!({"type": "null"})
    {
        return Some(json!({"if": none, "else": some}));
    }
    if let Some(names) = branches.iter().map(|it| it.get("const")).collect::<Option<Vec<_>>>() {
        return Some(json!({"enum": names}));
    }
    let fields = branches.first()?["properties"].as_object()?;
    let (tag, _) = fields.iter().find(|(_, field)| field.get("const").is_some())?;
    let name = |branch: &'_ Value| {
        let is_required = branch["required"].as_array()?.iter().any(|key| key == tag);
        branch["properties"][tag].get("const").filter(|_| is_required).cloned()
    };
    let names: Vec<Value> = branches.iter().map(name).collect::<Option<_>>()?;
    let chain = branches.iter().zip(&names).rev().fold(json!(true), |otherwise, (branch, name)| {
        json!({"if": {"properties": {tag: {"const": name}}}, "then": branch, "else": otherwise})
    });
    let tagged = json!({"type": "object", "required": [tag], "properties": {tag: {"enum": names}}});
    Some(json!({"allOf": [tagged, chain]}))
}
