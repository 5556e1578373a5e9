//! Emacs Lisp: an alist is an object, and a vector an array.

use std::collections::HashMap;

use super::{Literal, Read, Stop, is_number};

/// The values that `#1=` has named, for a later `#1#`.
#[derive(Default)]
pub struct Shared {
    values: HashMap<String, String>,
    copied: usize,
}

/// References can double a value at each step, so past this much they count as left out.
const MOST_COPIED_BYTES: usize = 16 << 20;

impl Shared {
    fn copy(copied: &mut usize, json: &str) -> Option<String> {
        *copied = copied.saturating_add(json.len());
        (*copied <= MOST_COPIED_BYTES).then(|| json.to_owned())
    }
}

impl Literal<'_, '_> {
    /// `key` is the value's, as JSON.
    pub(super) fn lisp_value(&mut self, key: &str) -> Result<Read, Stop> {
        if self.skip_ellipsis() {
            return Ok(Read::LeftOut);
        }
        match self.peek().ok_or(Stop::Unreadable)? {
            b'(' => self.nested(|this| this.sequence("{}", b')', Self::pair)),
            b'[' => self.nested(|this| this.sequence("[]", b']', |this| this.lisp_value(""))),
            b'"' => self.string().map(|()| Read::Value),
            b'#' => self.nested(|this| this.hashed(key)),
            _ => {
                let symbol = self.symbol()?;
                let quoted = serde_json::Value::from(&*symbol).to_string();
                self.json.push_str(match &*symbol {
                    "t" => "true",
                    ":false" | ":json-false" => "false",
                    ":null" => "null",
                    "nil" => meaning_of_nil(key),
                    number if is_number(number) => number,
                    _ => &quoted,
                });
                Ok(Read::Value)
            }
        }
    }

    /// `(key . value)`, `(key (inner . 1) …)` or `(key)`.
    fn pair(&mut self) -> Result<Read, Stop> {
        if self.skip_ellipsis() {
            return Ok(Read::LeftOut);
        }
        match self.peek() {
            Some(b'(') => self.nested(Self::pair_body),
            Some(b'#') => self.nested(|this| this.label(Self::pair)),
            _ => Err(Stop::Unreadable),
        }
    }

    fn pair_body(&mut self) -> Result<Read, Stop> {
        let start = self.json.len();
        if self.peek() == Some(b'"') {
            self.string()?;
        } else {
            let symbol = serde_json::Value::from(self.symbol()?);
            self.json.push_str(&symbol.to_string());
        }
        let key = self.json[start..].to_owned();
        self.json.push(':');
        self.skip_space();
        if self.eat(")") {
            self.json.push_str(meaning_of_nil(&key));
            return Ok(Read::Value);
        }
        if self.is_at_ellipsis() || !self.eat(".") {
            return self.sequence("{}", b')', Self::pair);
        }
        self.skip_space();
        let read = self.lisp_value(&key)?;
        self.skip_space();
        self.eat(")").then_some(read).ok_or(Stop::Unreadable)
    }

    /// What follows `#`: a string with text properties, a hash table or a label.
    fn hashed(&mut self, key: &str) -> Result<Read, Stop> {
        if self.eat("(") {
            self.string()?;
        } else if self.eat("s(") {
            // acp.el uses a hash table only for an empty object.
            self.json.push_str("{}");
        } else {
            return self.label(|this| this.lisp_value(key));
        }
        let mut open = 1;
        while open > 0 {
            let (byte, length) = (self.peek().ok_or(Stop::Unreadable)?, self.json.len());
            match byte {
                b'"' => self.string()?,
                b'#' if self.rest()[1..].starts_with(['(', 's']) => return Err(Stop::Unreadable),
                _ => self.at += self.rest().chars().next().map_or(1, char::len_utf8),
            }
            open += i32::from(byte == b'(') - i32::from(byte == b')');
            self.json.truncate(length);
        }
        Ok(Read::Value)
    }

    fn label(&mut self, read: impl FnOnce(&mut Self) -> Result<Read, Stop>) -> Result<Read, Stop> {
        let name = self.word();
        let name = self.source.text[name].to_owned();
        // A pair's JSON cannot stand for a value, nor the reverse.
        let name = if self.json.ends_with(':') { name } else { format!("{name} in a list") };
        if self.eat("#") {
            let Shared { values, copied } = &mut *self.shared;
            let json = values.get(&name).and_then(|json| Shared::copy(copied, json));
            self.json.push_str(json.as_deref().unwrap_or_default());
            return Ok(if json.is_some() { Read::Value } else { self.left_out() });
        }
        self.eat("=").then_some(()).ok_or(Stop::Unreadable)?;
        let start = self.json.len();
        let read = read(self)?;
        if read == Read::Value
            && let Some(json) = Shared::copy(&mut self.shared.copied, &self.json[start..])
        {
            self.shared.values.insert(name, json);
        }
        Ok(read)
    }

    fn symbol(&mut self) -> Result<String, Stop> {
        let (mut symbol, mut is_escaped, mut length) = (String::new(), false, 0);
        for c in self.rest().chars() {
            if c == '\n' || !is_escaped && (c.is_whitespace() || "()[]\"".contains(c)) {
                break;
            }
            length += c.len_utf8();
            is_escaped = !is_escaped && c == '\\';
            symbol.extend((!is_escaped).then_some(c));
        }
        self.at += length;
        (length > 0).then_some(symbol).ok_or(Stop::Unreadable)
    }
}

/// acp.el reads `false`, `null` and `{}` all as nil, so the key has to tell which it was.
fn meaning_of_nil(key: &str) -> &'static str {
    match key.trim_matches('"') {
        "loadSession" | "image" | "audio" | "embeddedContext" | "http" | "sse" | "readTextFile"
        | "writeTextFile" | "terminal" | "truncated" | "currentValue" => "false",
        "result"
        | "params"
        | "rawInput"
        | "properties"
        | "auth"
        | "logout"
        | "list"
        | "resume"
        | "close"
        | "delete"
        | "fork"
        | "additionalDirectories" => "{}",
        key if key.ends_with("Capabilities") => "{}",
        _ => "null",
    }
}
