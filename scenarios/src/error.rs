//! The error for bad input: the file, the line and the cause.

/// Why a scenario, profile or transcript cannot be used.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{file}{}: {cause}", line.map(|line| format!(":{line}")).unwrap_or_default())]
pub struct Error {
    pub file: String,
    pub line: Option<usize>,
    pub cause: String,
}

impl Error {
    pub fn new(file: &str, line: Option<usize>, cause: impl ToString) -> Self {
        Self { file: file.to_owned(), line, cause: cause.to_string() }
    }

    pub fn unreadable(file: &str, error: std::io::Error) -> Self {
        Self::new(file, None, format!("cannot read it: {error}"))
    }
}

/// Words the complaint about an unknown name, with the nearest known one or else a short list of them.
pub fn unknown<S: AsRef<str>>(
    what: &str,
    name: &str,
    known: impl IntoIterator<Item = S>,
) -> String {
    let known: Vec<S> = known.into_iter().collect();
    let known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
    let lower = name.to_lowercase();
    let likeness =
        |other: &str| strsim::normalized_damerau_levenshtein(&lower, &other.to_lowercase());
    let nearest =
        known.iter().rev().map(|other| (likeness(other), other)).max_by(|a, b| a.0.total_cmp(&b.0));
    match nearest {
        Some((likeness, other)) if likeness >= 0.55 => {
            format!("unknown {what} `{name}`; did you mean `{other}`?")
        }
        Some(_) if known.len() <= 16 => {
            format!("unknown {what} `{name}`; expected one of {}", known.join(", "))
        }
        _ => format!("unknown {what} `{name}`"),
    }
}
