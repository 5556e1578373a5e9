//! `elicitation/create`: a form, or an address to open (ELICIT, QUESTION-8).

use serde_json::{Map, Value, json};

use super::{Ending, Field, Form};
use crate::ask::Subject;
use crate::json::{Lenient, plain};
use crate::rpc::{invalid, required};
use crate::{Choice, Client, Failure, Question};

pub(super) struct Elicitation {
    pub url: Option<String>,
    id: Option<String>,
}

impl Client {
    pub(crate) fn elicit(&mut self, request: &Value, params: &Value) -> Result<(), Failure> {
        let mode = params["mode"].as_str().unwrap_or("form");
        if !self.capabilities.elicitation_mode(mode) {
            return Err(invalid(format!("The mode `{mode}` is not advertised")));
        }
        let (url, fields) = match mode {
            "url" => (Some(required(params, "url")?.to_owned()), Vec::new()),
            _ => (None, fields(&params["requestedSchema"], self.cx.habits.forms_take_free_text)?),
        };
        // An unknown session stays unknown, and its question is cancelled.
        let named = params["sessionId"].as_str();
        let session =
            named.map(|id| self.route(id).map_or_else(|| id.into(), |(session, _)| session));
        if let Some(url) = &url {
            let host = host(url);
            if host.is_empty() {
                return Err(invalid("`url` has no host"));
            }
            if !host.is_ascii() || host.contains("xn--") || authority(url).contains('@') {
                let message =
                    format!("The address may be made to look like another. Its host is {host}");
                self.cx.warn(session.as_ref(), message);
            }
        }
        let has_content = url.is_none();
        let mut form = Form::new(fields, move |fields, ending| match ending {
            Ending::Answered if has_content => {
                json!({"action": "accept", "content": content(fields)})
            }
            Ending::Answered => json!({"action": "accept"}),
            Ending::Declined => json!({"action": "decline"}),
            Ending::Cancelled => json!({"action": "cancel"}),
        });
        form.elicitation = Some(Elicitation { url, id: params["elicitationId"].string() });
        // The call need not be one that was announced (VIBE-41).
        let form =
            form.about(params["toolCallId"].as_str().map(Into::into), params["message"].string());
        self.ask_question(session, Some(request), form);
        Ok(())
    }

    /// The user has finished at the address, so there is no consent left to wait for. Any other id
    /// is ignored (ELICIT-13).
    pub(crate) fn elicitation_complete(&mut self, id: &Value) {
        let finished = self.asks.iter().find(|(_, ask)| match &ask.subject {
            Subject::Question(Form { elicitation: Some(it), .. }) => {
                it.url.is_some() && it.id.as_ref().is_some_and(|own| id == own)
            }
            _ => false,
        });
        if let Some(ask) = finished.map(|(ask, _)| *ask) {
            self.end_question(ask, Ending::Answered);
        }
    }
}

/// Browsers take a backslash for a slash.
fn authority(url: &str) -> &str {
    let (_, rest) = url.split_once("://").unwrap_or_default();
    rest.split(['/', '\\', '?', '#']).next().unwrap_or_default()
}

pub(super) fn host(url: &str) -> &str {
    let host = authority(url).rsplit('@').next().unwrap_or_default();
    let port = host.rsplit_once(':').filter(|(_, port)| port.bytes().all(|it| it.is_ascii_digit()));
    port.map_or(host, |(host, _)| host)
}

fn content(fields: &[Field]) -> Map<String, Value> {
    let entry = |field: &Field| {
        let mut values = field.answer.as_ref()?.iter().map(|part| part.value.clone());
        let value = if field.question.multiple { values.collect() } else { values.next()? };
        Some((field.name.clone(), value))
    };
    fields.iter().filter_map(entry).collect()
}

fn fields(schema: &Value, free_text: bool) -> Result<Vec<Field>, Failure> {
    let properties = &schema["properties"];
    let is_object = schema["type"].is_null() || schema["type"] == "object";
    if !schema.is_object() || !is_object || !(properties.is_object() || properties.is_null()) {
        return Err(invalid("`requestedSchema` must describe an object"));
    }
    let required = schema["required"].strings();
    let read =
        |(name, property): (&String, _)| field(name, property, !required.contains(name), free_text);
    let mut fields =
        properties.as_object().into_iter().flatten().map(read).collect::<Result<Vec<_>, _>>()?;
    // An agent that sorts its keys as text puts `q10` before `q2`.
    let numbered = |field: &Field| {
        let stem = field.name.trim_end_matches(|c: char| c.is_ascii_digit());
        field.name[stem.len()..].parse::<u64>().ok().map(|number| (stem.to_owned(), number))
    };
    let stem = fields.first().and_then(numbered).map(|(stem, _)| stem);
    if fields.iter().all(|field| numbered(field).map(|(stem, _)| stem) == stem) {
        fields.sort_by_cached_key(numbered);
    }
    Ok(fields)
}

fn field(name: &str, property: &Value, optional: bool, free_text: bool) -> Result<Field, Failure> {
    let kind = property["type"].text();
    let options = match kind {
        "string" | "number" | "integer" => choices(property),
        "array" => choices(&property["items"]),
        "boolean" => [("Yes", true), ("No", false)]
            .map(|(label, value)| Choice {
                label: label.into(),
                description: None,
                value: value.into(),
            })
            .into(),
        // It must not be shown as some other type (ELICIT-14).
        _ => return Err(invalid(format!("The field `{name}` has no type that is known"))),
    };
    if kind == "array" && options.is_empty() && property["items"]["type"] != "string" {
        return Err(invalid(format!("The field `{name}` does not say what its items are")));
    }
    let (title, description) =
        (property.first_text(&["title"]), property.first_text(&["description"]));
    let question = Question {
        text: description.or(title).unwrap_or(name).into(),
        header: description.and(title).map(Into::into),
        free_text: options.is_empty() || (free_text && kind != "boolean"),
        options,
        multiple: kind == "array",
        optional,
        default: Some(property["default"].clone()).filter(|default| !default.is_null()),
    };
    Ok(Field { name: name.into(), question, schema: property.clone(), answer: None })
}

fn choices(schema: &Value) -> Vec<Choice> {
    let bare = schema["enum"].items().iter().map(|value| (value, &Value::Null));
    let titled =
        ["oneOf", "anyOf"].iter().flat_map(|key| schema[key].items()).map(|it| (&it["const"], it));
    let choice = |(value, about): (&Value, &Value)| Choice {
        label: about.first_text(&["title"]).map_or_else(|| plain(value), Into::into),
        description: about.first_text(&["description"]).map(Into::into),
        value: value.clone(),
    };
    bare.chain(titled).filter(|(value, _)| !value.is_null()).map(choice).collect()
}
