//! Acts and events as JSON lines.

use std::io::{self, Write};

use serde::Deserialize;
use serde_json::Value;

use crate::{Act, Event};

/// The act on a line, none for a blank line, or the `done` event that settles it without a client.
pub fn read(line: &[u8]) -> Result<Option<Act>, Box<Event>> {
    if line.trim_ascii().is_empty() {
        return Ok(None);
    }
    let refuse = |act: &str, error| {
        Box::new(Event::refused(act, format!("this line is not an act: {error}")))
    };
    let value: Value = serde_json::from_slice(line).map_err(|error| refuse("", error))?;
    if value["act"] == "describe" {
        let result = Some(serde_json::json!({"name": "the reference client", "reference": true}));
        return Err(Box::new(Event::Done { act: "describe".into(), result, error: None }));
    }
    Act::deserialize(&value)
        .map(Some)
        .map_err(|error| refuse(value["act"].as_str().unwrap_or_default(), error))
}

pub fn write(out: &mut impl Write, event: &Event) -> io::Result<()> {
    serde_json::to_writer(&mut *out, event)?;
    out.write_all(b"\n")
}
