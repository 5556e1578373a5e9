//! Writes a scenario as a person would: what fits a line stays on one, and long text is a block.
//!
//! The YAML library has only block style, which takes four times the lines, and it is too slow for a long log.

use std::fmt::Write;

use serde_json::Value;

use super::Node;

const WIDTH: usize = 120;

/// YAML finds a key by itself only if it is this short, and an escape makes up to four bytes of one.
const LONGEST_IMPLICIT_KEY: usize = 250;

/// A scenario as YAML.
pub fn document(scenario: &Value) -> String {
    let mut writer = Writer::default();
    Node::from(scenario).entries().iter().for_each(|(key, value)| writer.top_entry(key, value));
    writer.text
}

#[derive(Default)]
pub struct Writer {
    pub text: String,
    /// No value is spread over lines, which keeps a huge file small.
    pub is_dense: bool,
}

impl Writer {
    pub fn top_entry(&mut self, key: &str, value: &Node) {
        self.entry(key, value, 0, matches!(key, "files" | "shown" | "disk"));
    }

    /// An item of the top-level `steps`.
    pub fn step(&mut self, step: &Node) {
        self.item(step, 2, true);
    }

    fn entry(&mut self, key: &str, value: &Node, indent: usize, is_spread: bool) {
        if key.len() > LONGEST_IMPLICIT_KEY {
            self.text.push_str("? ");
            self.string(key, false);
            self.new_line(indent);
        } else {
            self.string(key, false);
        }
        self.text.push(':');
        match value {
            Node::List(steps) if matches!(key, "steps" | "then" | "else") && !steps.is_empty() => {
                self.text.push('\n');
                steps.iter().for_each(|step| self.item(step, indent + 2, true));
            }
            Node::Null if is_bare_verb(key) => self.text.push('\n'),
            _ if (!is_spread || value.entries().is_empty()) && self.inline(value, indent) => {}
            Node::List(items) => {
                self.text.push('\n');
                items.iter().for_each(|item| self.item(item, indent + 2, false));
            }
            _ => {
                self.text.push('\n');
                for (key, value) in value.entries() {
                    self.indent(indent + 2);
                    self.entry(key, value, indent + 2, false);
                }
            }
        }
    }

    fn item(&mut self, item: &Node, indent: usize, is_spread: bool) {
        self.indent(indent);
        self.text.push('-');
        if (!is_spread || item.entries().is_empty()) && self.inline(item, indent) {
            return;
        }
        if let Node::List(items) = item {
            self.text.push('\n');
            items.iter().for_each(|item| self.item(item, indent + 2, false));
        }
        for (at, (key, value)) in item.entries().iter().enumerate() {
            self.indent(if at == 0 { 1 } else { indent + 2 });
            self.entry(key, value, indent + 2, false);
        }
    }

    /// Finishes the line with the value, unless it is a collection that needs a line for each part.
    fn inline(&mut self, value: &Node, indent: usize) -> bool {
        let start = self.text.len();
        self.text.push(' ');
        match value {
            Node::Text(text) if !self.is_dense && suits_a_block(text) => self.block(text, indent),
            Node::Text(text) => self.string(text, false),
            _ if self.flow(value, self.end_of_line()) => {}
            Node::List(items) if items.len() > 2 && items.iter().all(Node::is_scalar) => {
                self.text.truncate(start + 1);
                self.fill(items, indent);
            }
            _ => {
                self.text.truncate(start);
                return false;
            }
        }
        self.text.push('\n');
        true
    }

    /// The length that the text may reach on this line.
    fn end_of_line(&self) -> usize {
        if self.is_dense {
            return usize::MAX;
        }
        let start = memchr::memrchr(b'\n', self.text.as_bytes()).map_or(0, |at| at + 1);
        start + WIDTH
    }

    /// Gives up as soon as a collection with anything in it goes past `limit`.
    fn flow(&mut self, value: &Node, limit: usize) -> bool {
        let fits = |writer: &Self, part: &Node| {
            writer.text.len() + part.as_str().map_or(0, str::len) < limit
        };
        match value {
            Node::Null => self.text.push_str("null"),
            Node::Bool(flag) => self.text.push_str(if *flag { "true" } else { "false" }),
            Node::Number(number) => drop(write!(self.text, "{number}")),
            Node::Text(text) => self.string(text, true),
            Node::Map(entries) if entries.is_empty() => self.text.push_str("{}"),
            Node::Map(entries) => {
                for (at, (key, value)) in entries.iter().enumerate() {
                    self.text.push_str(if at == 0 { "{ " } else { ", " });
                    self.text.push_str(if key.len() > LONGEST_IMPLICIT_KEY { "? " } else { "" });
                    self.string(key, true);
                    self.text.push_str(": ");
                    if !fits(self, value) || !self.flow(value, limit) {
                        return false;
                    }
                }
                self.text.push_str(" }");
            }
            Node::List(items) => {
                self.text.push('[');
                for (at, item) in items.iter().enumerate() {
                    self.text.push_str(if at == 0 { "" } else { ", " });
                    if !fits(self, item) || !self.flow(item, limit) {
                        return false;
                    }
                }
                self.text.push(']');
            }
        }
        true
    }

    /// A long list of scalars, with as many on each line as fit.
    fn fill(&mut self, items: &[Node], indent: usize) {
        self.text.push('[');
        let mut limit = 0;
        for item in items {
            if self.text.len() + item.as_str().map_or(0, str::len) + 4 > limit {
                self.new_line(indent + 2);
                limit = self.end_of_line();
            } else {
                self.text.push(' ');
            }
            self.flow(item, usize::MAX);
            self.text.push(',');
        }
        self.text.pop();
        self.text.push(']');
    }

    fn block(&mut self, text: &str, indent: usize) {
        self.text.push_str(if text.ends_with('\n') { "|" } else { "|-" });
        for line in text.split_terminator('\n') {
            self.new_line(if line.is_empty() { 0 } else { indent + 2 });
            self.text.push_str(line);
        }
    }

    fn string(&mut self, text: &str, in_flow: bool) {
        if is_plain(text, in_flow) {
            self.text.push_str(text)
        } else {
            quoted(&mut self.text, text)
        }
    }

    fn new_line(&mut self, indent: usize) {
        self.text.push('\n');
        self.indent(indent);
    }

    fn indent(&mut self, width: usize) {
        self.text.extend(std::iter::repeat_n(' ', width));
    }
}

/// Appends a string in double quotes, on one line.
pub fn quoted(out: &mut String, text: &str) {
    out.push('"');
    let mut rest = text;
    // Beyond ASCII, only these bytes can start a character that is not printable.
    let may_need_escape = |byte| matches!(byte, ..0x20 | b'"' | b'\\' | 0x7f | 0xc2 | 0xe2 | 0xef);
    while let Some(at) = rest.bytes().position(may_need_escape) {
        out.push_str(&rest[..at]);
        let mut letters = rest[at..].chars();
        match letters.next().unwrap_or_default() {
            '\n' => out.push_str("\\n"),
            '\r' => out.push_str("\\r"),
            '\t' => out.push_str("\\t"),
            letter @ ('"' | '\\') => out.extend(['\\', letter]),
            letter if is_printable(letter) => out.push(letter),
            letter if letter.is_control() => drop(write!(out, "\\x{:02x}", u32::from(letter))),
            letter => drop(write!(out, "\\u{:04x}", u32::from(letter))),
        }
        rest = letters.as_str();
    }
    out.push_str(rest);
    out.push('"');
}

/// Not a control character, a line break, or a mark that turns the text around on screen.
fn is_printable(letter: char) -> bool {
    !letter.is_control()
        && !matches!(
            letter,
            '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}'
        )
}

/// Whether every YAML reader takes the text for itself without quotes.
fn is_plain(text: &str, in_flow: bool) -> bool {
    const KEYWORDS: [&str; 9] = ["true", "false", "null", "yes", "no", "on", "off", "y", "n"];
    const ANYWHERE: [bool; 256] = printable_except(b":#,[]{}?");
    const OUTSIDE_FLOW: [bool; 256] = printable_except(b":#");
    let is_safe = if in_flow { &ANYWHERE } else { &OUTSIDE_FLOW };
    matches!(text.as_bytes().first(), Some(b'a'..=b'z' | b'A'..=b'Z' | b'/' | b'_' | b'$'))
        && !text.ends_with(' ')
        && text.bytes().all(|byte| is_safe[usize::from(byte)])
        && (text.len() > 5 || !KEYWORDS.iter().any(|word| word.eq_ignore_ascii_case(text)))
}

const fn printable_except(mut marks: &[u8]) -> [bool; 256] {
    let (mut table, mut byte) = ([false; 256], b' ');
    while byte <= b'~' {
        table[byte as usize] = true;
        byte += 1;
    }
    while let [mark, rest @ ..] = marks {
        table[*mark as usize] = false;
        marks = rest;
    }
    table
}

/// Several lines that a block keeps exactly, even after an editor has trimmed their ends.
fn suits_a_block(text: &str) -> bool {
    text.trim_end_matches('\n').contains('\n')
        && text.len() > 40
        && !text.starts_with(char::is_whitespace)
        && !text.ends_with("\n\n")
        && text.split('\n').all(|line| !line.ends_with(char::is_whitespace))
        && text.chars().all(|letter| is_printable(letter) || matches!(letter, '\n' | '\t'))
}

fn is_bare_verb(key: &str) -> bool {
    crate::step::BARE.contains(&key)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use serde_json::json;

    use super::*;

    fn any_text() -> impl Strategy<Value = String> {
        prop_oneof![
            "[a-c :#,'\"?\\[\\]{}&*!|>%@`$~.0-9e+\n\t\r\\\\-]{0,6}",
            "(true|No|null|~|0x1f|1e3|\\.inf|nan|1_000|steps|end|<<|---)",
            "[a#-]([a #:-]{0,9}[a:]\n{1,2}\t?){4,12}\n{0,2}",
            "[a\u{0}\u{7f}\u{85}\u{a0}\u{2028}\u{202e}\u{feff}\u{ffff}€😀]{0,4}",
            "(k{245,255}|\u{1}{245,260}|k{1030})",
        ]
    }

    fn any_value() -> impl Strategy<Value = Value> {
        let scalar = prop_oneof![
            4 => any_text().prop_map(Value::from),
            1 => any::<Option<bool>>().prop_map(Value::from),
            1 => any::<i64>().prop_map(Value::from),
            1 => any::<f64>().prop_map(Value::from),
        ];
        scalar.prop_recursive(4, 48, 8, |inner| {
            prop_oneof![
                prop::collection::vec(inner.clone(), 0..8).prop_map(Value::from),
                prop::collection::vec((any_text(), inner), 0..6).prop_map(Value::from_iter),
            ]
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

        #[test]
        fn what_is_written_reads_back_the_same(value in any_value(), is_dense: bool) {
            let mut writer = Writer { is_dense, ..Writer::default() };
            writer.top_entry("files", &(&value).into());
            writer.top_entry("steps", &(&json!([value])).into());
            let read: Result<Value, _> = crate::from_yaml("test", &writer.text);
            prop_assert_eq!(read.ok(), Some(json!({"files": value, "steps": [value]})), "{}", writer.text);
        }
    }
}
