//! What to say of a misspelt name.

pub fn unknown(what: &str, name: &str, known: &[&str]) -> String {
    let likeness = |other: &str| strsim::jaro_winkler(&name.to_lowercase(), &other.to_lowercase());
    let nearest = known.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let advice = match nearest.filter(|other| likeness(other) > 0.8) {
        Some(other) => format!("did you mean `{other}`?"),
        None => format!("there are {}", known.join(", ")),
    };
    format!("unknown {what} `{name}`; {advice}")
}

/// Adds a suggestion to serde's "unknown field `a`, expected one of `b`, `c`".
pub fn improve(message: &str) -> String {
    let quoted: Vec<_> = message.split('`').skip(1).step_by(2).collect();
    match (message.split('`').next(), &quoted[..]) {
        (Some("unknown field "), [name, known @ ..]) => unknown("key", name, known),
        (Some("unknown variant "), [name, known @ ..]) => unknown("value", name, known),
        _ => message.trim_end().into(),
    }
}
