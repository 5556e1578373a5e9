//! Where in its file a step or an expectation stands.

use serde::{Deserialize, Serialize};

/// A position in a scenario. [`Scenario::line_of`](crate::Scenario::line_of) turns it into a line.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    /// Not written anywhere, like the usual handshake.
    #[default]
    Implied,
    /// The keys and indexes that lead to a YAML node.
    Node(Vec<String>),
    /// A line of a transcript.
    Line(usize),
}

impl Place {
    pub fn key(key: &str) -> Self {
        Self::Node(vec![key.to_owned()])
    }

    pub fn child(&self, key: impl ToString) -> Self {
        match self {
            Self::Node(path) => Self::Node(path.iter().cloned().chain([key.to_string()]).collect()),
            other => other.clone(),
        }
    }

    /// Names the step as people count: `3`, or `3.then.1` inside a branch.
    pub fn step(&self) -> Option<String> {
        let Self::Node(path) = self else { return None };
        let (_, rest) = path.split_first().filter(|(first, _)| *first == "steps")?;
        let from_one = |part: &String| {
            part.parse::<usize>().map_or(part.clone(), |index| (index + 1).to_string())
        };
        Some(rest.iter().map(from_one).collect::<Vec<_>>().join("."))
    }
}
