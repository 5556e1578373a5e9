//! The baseline as YAML: sorted, with one fact a line.

use std::collections::BTreeMap;
use std::fmt::{self, Write};
use std::marker::PhantomData;

use serde::de::{Error as _, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use understudy_scenarios::{Error, from_yaml, line_of_yaml, yaml_scalar};

use super::{Baseline, Reasons};

const HEADING: &str = "# What Understudy expects of this client. Edit the reasons freely.\n";

#[derive(Deserialize)]
#[serde(expecting = "a baseline: a map that starts with `baseline: 1`")]
struct Versioned {
    baseline: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(rename = "baseline")]
    _version: u32,
    corpus: Option<u32>,
    scenarios: Option<String>,
    failing: Option<Unique<Option<Unique<Option<String>>>>>,
    passing: Option<Vec<String>>,
}

impl Baseline {
    /// Reads a baseline from text. `file` is its name in messages, and `check_rule` words what is wrong with a rule's id.
    pub fn from_yaml(
        file: &str,
        text: &str,
        check_rule: impl Fn(&str) -> Option<String>,
    ) -> Result<Self, Error> {
        let at = |path: &[&str], cause: String| {
            let path: Vec<String> = path.iter().map(|&key| key.into()).collect();
            Error::new(file, line_of_yaml(text, &path), cause)
        };
        let Versioned { baseline: version } = from_yaml(file, text)?;
        if version != 1 {
            let cause = format!(
                "this is format version {version}, and this release reads version 1; upgrade Understudy"
            );
            return Err(at(&["baseline"], cause));
        }
        let Written { corpus, scenarios, failing, passing, .. } = from_yaml(file, text)?;
        let mut cases = BTreeMap::<String, Reasons>::new();
        for (id, rules) in failing.into_iter().flat_map(|failing| failing.0) {
            let reasons = cases.entry(id.clone()).or_default();
            for (rule, reason) in rules.into_iter().flat_map(|rules| rules.0) {
                let reason = reason.unwrap_or_default();
                let lack = reason.trim().is_empty().then(|| format!("{rule} needs a reason"));
                if let Some(cause) = check_rule(&rule).or(lack) {
                    return Err(at(&["failing", &id, &rule], cause));
                }
                reasons.insert(rule, reason);
            }
        }
        for (index, id) in passing.into_iter().flatten().enumerate() {
            if !cases.entry(id.clone()).or_default().is_empty() {
                let cause = format!("`{id}` is under `failing` too");
                return Err(at(&["passing", &index.to_string()], cause));
            }
        }
        Ok(Self { corpus, scenarios, cases, comments: comments(text) })
    }

    pub fn to_yaml(&self) -> String {
        let mut lines = vec!["baseline: 1".to_owned()];
        lines.extend(self.corpus.map(|version| format!("corpus: {version}")));
        lines.extend(self.scenarios.iter().map(|path| format!("scenarios: {}", yaml_scalar(path))));
        lines.push("failing:".into());
        for (id, reasons) in self.cases.iter().filter(|(_, reasons)| !reasons.is_empty()) {
            lines.push(format!("  {}:", yaml_scalar(id)));
            for (rule, reason) in reasons {
                lines.push(format!("    {}: {}", yaml_scalar(rule), yaml_scalar(reason)));
            }
        }
        lines.push("passing:".into());
        let passing = self.cases.iter().filter(|(_, reasons)| reasons.is_empty());
        lines.extend(passing.map(|(id, _)| format!("  - {}", yaml_scalar(id))));

        let mut text = if self.comments.is_empty() { HEADING.to_owned() } else { String::new() };
        let mut subject = Vec::new();
        for line in lines {
            follow(&mut subject, &line);
            let margin = &line[..line.len() - line.trim_start().len()];
            for comment in self.comments.get(&subject).into_iter().flat_map(|it| it.lines()) {
                let _ = writeln!(text, "{margin}{comment}");
            }
            let _ = writeln!(text, "{line}");
        }
        text + self.comments.get(&Vec::new()).map_or("", String::as_str)
    }
}

/// Moves on to what a line is about: a top-level key, a case, or a case and a rule.
fn follow(subject: &mut Vec<String>, line: &str) {
    let word = line.trim_start().trim_start_matches("- ").split_whitespace().next();
    let word = word.unwrap_or_default().trim_end_matches(':').trim_matches(['"', '\'']);
    let is_rule = line.starts_with(' ') && !word.contains('/');
    subject.truncate(is_rule.into());
    subject.push(word.into());
}

/// Each comment by the subject of its line, or else of the next one. Those at the end have none.
fn comments(text: &str) -> BTreeMap<Vec<String>, String> {
    let (mut comments, mut subject, mut above) = (BTreeMap::new(), Vec::new(), String::new());
    for line in text.trim_start_matches('\u{feff}').lines() {
        if line.trim_start().starts_with('#') {
            let _ = writeln!(above, "{}", line.trim());
        } else if !matches!(line.trim(), "" | "---") {
            follow(&mut subject, line);
            // Only the parser knows whether a `#` is inside quotes.
            let read = |text| from_yaml::<serde_json::Value>("", text).ok();
            let mut marks = line.match_indices(" #").map(|(at, _)| at);
            if let Some(at) =
                marks.find(|&at| read(line).is_some() && read(&line[..at]) == read(line))
            {
                let _ = writeln!(above, "{}", line[at..].trim());
            }
            if !above.is_empty() {
                comments.insert(subject.clone(), std::mem::take(&mut above));
            }
        }
    }
    comments.extend((!above.is_empty()).then_some((Vec::new(), above)));
    comments
}

/// A map that refuses a key that stands twice, as a careless merge leaves it.
struct Unique<V>(BTreeMap<String, V>);

impl<'de, V: Deserialize<'de>> Deserialize<'de> for Unique<V> {
    fn deserialize<D: Deserializer<'de>>(node: D) -> Result<Self, D::Error> {
        struct Entries<V>(PhantomData<V>);

        impl<'de, V: Deserialize<'de>> Visitor<'de> for Entries<V> {
            type Value = Unique<V>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a map: `CASE:`, and below it `RULE: reason`")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Unique<V>, A::Error> {
                let mut map = BTreeMap::new();
                while let Some((key, value)) = entries.next_entry::<String, V>()? {
                    if map.insert(key.clone(), value).is_some() {
                        return Err(A::Error::custom(format!("`{key}` stands twice in this map")));
                    }
                }
                Ok(Unique(map))
            }
        }
        node.deserialize_map(Entries(PhantomData))
    }
}
