//! Secrets that text gives under a name: `API_KEY=…`, `"password": "…"`, `Authorization: Basic …` or `--token …`.
//! Source code is full of the same names, and `token = next_token()` has to stay.

use regex::Captures;

use super::secrets::{Kind, Secrets};
use super::{MIN_LENGTH, names};

pub const PATTERN: &str = concat!(
    r"(?<word>(?i-u:token|key|secret|pass(?:word|wd|phrase)?|pwd|credentials?|authorization|cookie)|_PAT|_AUTH|_DSN)",
    r#"(?<sign>\\*["']?[ \t]*(?::=|=>|[:=])[ \t]*| is:? +| +)(?:\\*(?<quote>["'`])|[^ \t\r\n=:])"#
);

const LONGEST_NAME: usize = 64;
const LONGEST_VALUE: usize = 8 << 10;

struct Assignment<'a> {
    before: &'a str,
    name: &'a str,
    /// The name's last word, in lower case.
    word: String,
    sign: &'a str,
    quote: Option<&'a str>,
    has_scheme: bool,
}

pub fn learn(secrets: &mut Secrets, text: &str, found: &Captures) {
    let (Some(word), Some(sign)) = (found.name("word"), found.name("sign")) else { return };
    let head = text[..word.start()].bytes().rev().take(LONGEST_NAME);
    let start = word.start()
        - head.take_while(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(byte)).count();
    let name = &text[start..word.end()];
    if !names::is_secret(name) || sign.as_str().trim().is_empty() && !name.starts_with("--") {
        return;
    }
    let quote = found.name("quote");
    let from = quote.map_or(sign.end(), |quote| quote.end());
    let scheme = names::scheme_length(text.get(from..from + "bearer ".len()).unwrap_or_default());
    let assignment = Assignment {
        before: &text[..start],
        name,
        word: word.as_str().to_ascii_lowercase(),
        sign: sign.as_str(),
        quote: quote.map(|quote| quote.as_str()),
        has_scheme: scheme > 0,
    };
    let from = from + scheme;
    let value = assignment.value_in(&text[from..]);
    let is_own_name = value.eq_ignore_ascii_case(name) || value.eq_ignore_ascii_case(word.as_str());
    if assignment.is_secret(value, &text[from + value.len()..])
        && !(is_own_name || names::is_placeholder(value) || names::is_trivial(name, value))
    {
        let id = secrets.learn_named(Kind::Token, name, value);
        secrets.pin(id, &text[start..from], value);
    }
}

impl Assignment<'_> {
    fn value_in<'t>(&self, rest: &'t str) -> &'t str {
        let ends = match self.quote {
            Some(quote) => quote,
            None if self.word == "cookie" => "\"'\\",
            None if self.is_setting() && self.starts_line() => " \"'`\\",
            None => " \"'`\\,;&<>(){}[]",
        };
        let mut letters = rest.char_indices();
        let end = letters.find(|&(at, c)| at > LONGEST_VALUE || c.is_control() || ends.contains(c));
        let value = &rest[..end.map_or(rest.len(), |(at, _)| at)];
        value.trim_end_matches(if self.quote.is_some() { &['\\'][..] } else { &['.', ',', ';'] })
    }

    fn is_secret(&self, value: &str, after: &str) -> bool {
        let (is_password, is_long) = (self.word.starts_with('p'), value.len() >= MIN_LENGTH);
        if self.word == "cookie" {
            let first = value.split(';').next().unwrap_or_default();
            return first.contains('=') && !first.contains([' ', '(']);
        }
        if self.quote.is_some() {
            let is_constant =
                self.sign.ends_with("= ") && !names::is_secret(&self.name.to_lowercase());
            return match value {
                // In `input("Password: ")` the quote closes a string.
                _ if value.starts_with([' ', ')', ',', ';']) => false,
                _ if value.contains(' ') => {
                    is_password && !value.to_lowercase().contains("password")
                }
                _ if is_constant => !is_code(value) && is_long,
                _ => is_password || is_long || value.contains(char::is_numeric),
            };
        }
        let is_call = after.starts_with(['(', '[', '<', '{']) || value.ends_with(['(', '[']);
        // A run of `a=1b=2…` would give a long secret at each name.
        let is_run = value.len() > 256 && value.trim_end_matches('=').contains('=');
        if is_call || is_run || value.starts_with('-') {
            return false;
        }
        let is_header = self.has_scheme || self.sign.starts_with(':') && self.name.contains('-');
        let is_yaml = self.sign == ": "
            && self.starts_line()
            && after.chars().next().is_none_or(char::is_control)
            && value.bytes().all(|byte| byte.is_ascii_lowercase())
            && !names::is_common(value);
        self.is_setting()
            || is_long && (is_header || is_yaml)
            || !is_code(value) && (is_long || is_password && value.len() >= 6)
    }

    /// A variable, a flag or a URL's parameter, whose value is never code.
    fn is_setting(&self) -> bool {
        let is_variable = !self.name.contains(char::is_lowercase);
        self.sign == "="
            && (is_variable || self.name.starts_with("--") || self.before.ends_with(['?', '&']))
    }

    fn starts_line(&self) -> bool {
        let before = self.before.strip_suffix("export ").unwrap_or(self.before);
        before.trim_end_matches([' ', '\t']).chars().next_back().is_none_or(|last| last == '\n')
    }
}

/// A word, a variable or a type, as far as one can tell.
fn is_code(value: &str) -> bool {
    let value =
        value.trim_start_matches(['*', '!', '$', '@']).trim_end_matches(['?', '!', ':', '*']);
    let is_member = ["self.", "this.", "process.env.", "os.", "config.", "Uint8"]
        .iter()
        .any(|start| value.starts_with(start));
    let is_name = value.bytes().all(|byte| byte.is_ascii_alphabetic() || b"_.:?|".contains(&byte));
    let humps = value
        .as_bytes()
        .array_windows()
        .filter(|[a, b]| a.is_ascii_lowercase() && b.is_ascii_uppercase());
    let is_random = humps.count() > 2.max(value.len() / 6)
        || value.len() >= 16 && value.bytes().all(|byte| byte.is_ascii_lowercase());
    is_member || !value.is_ascii() || is_name && !is_random
}
