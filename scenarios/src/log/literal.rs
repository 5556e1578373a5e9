//! Rewrites a literal as compact JSON. It may span lines, be Python, JavaScript, Lua or Lisp, and have parts left out.

mod lisp;
mod string;

pub use lisp::Shared;

use super::source::AnySource;
use super::{Fidelity, MAX_LITERAL_DEPTH};

pub struct Literal<'a, 'r> {
    source: &'a mut AnySource<'r>,
    shared: &'a mut Shared,
    /// What stood before the literal on its first line. A logger may repeat it on the others.
    margin: &'a str,
    /// How far the source's text is read.
    pub at: usize,
    pub json: String,
    pub fidelity: Fidelity,
    notation: Notation,
    depth: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Notation {
    Other,
    Lua,
    Lisp,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Unreadable,
    TooDeep,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Read {
    Value,
    /// Such as `...` or `[Object]`.
    LeftOut,
}

impl<'a, 'r> Literal<'a, 'r> {
    pub fn new(
        source: &'a mut AnySource<'r>,
        shared: &'a mut Shared,
        margin: &'a str,
        at: usize,
    ) -> Self {
        let (json, fidelity, notation) = (String::new(), Fidelity::Exact, Notation::Other);
        Self { source, shared, margin, at, json, fidelity, notation, depth: 0 }
    }

    /// Reads an object, a Lisp alist or a string.
    pub fn read(&mut self) -> Result<(), Stop> {
        match self.peek() {
            Some(b'(') => {
                self.notation = Notation::Lisp;
                self.degrade(Fidelity::Lossy);
                self.lisp_value("").map(drop)
            }
            Some(b'{') => self.value().map(drop),
            _ => self.string(),
        }
    }

    fn value(&mut self) -> Result<Read, Stop> {
        if self.skip_ellipsis() {
            return Ok(Read::LeftOut);
        }
        match self.peek().ok_or(Stop::Unreadable)? {
            b'{' => self.nested(Self::table),
            b'[' => match ["[Object]", "[Array]"].into_iter().find(|stub| self.eat(stub)) {
                Some(stub) => {
                    self.json.push_str(if stub == "[Array]" { "[]" } else { "{}" });
                    Ok(self.left_out())
                }
                None if self.eat("[Object: null prototype] ") => self.nested(Self::table),
                None => self.nested(|this| this.sequence("[]", b']', Self::value)),
            },
            b'"' | b'\'' | b'`' => self.joined_string(),
            b'<' => self.angled(),
            _ => self.word_value(),
        }
    }

    /// Reads what follows an opening bracket.
    fn nested(&mut self, read: impl FnOnce(&mut Self) -> Result<Read, Stop>) -> Result<Read, Stop> {
        if self.depth >= MAX_LITERAL_DEPTH {
            return Err(Stop::TooDeep);
        }
        self.at += 1;
        self.depth += 1;
        let read = read(self);
        self.depth -= 1;
        read
    }

    /// Lua writes its lists in braces too.
    fn table(&mut self) -> Result<Read, Stop> {
        if self.notation == Notation::Lua {
            let (at, length) = (self.at, self.json.len());
            self.skip_space();
            let is_list = self.key().is_err();
            self.at = at;
            self.json.truncate(length);
            if is_list {
                return self.sequence("[]", b'}', Self::value);
            }
        }
        self.sequence("{}", b'}', Self::field)
    }

    fn sequence(
        &mut self,
        brackets: &str,
        closer: u8,
        item: fn(&mut Self) -> Result<Read, Stop>,
    ) -> Result<Read, Stop> {
        self.json.push_str(&brackets[..1]);
        let (start, mut has_holes) = (self.json.len(), false);
        loop {
            self.skip_space();
            if self.peek() == Some(closer) {
                break;
            }
            let before = self.json.len();
            self.json.push_str(if before > start { "," } else { "" });
            let read = item(self)?;
            if read == Read::LeftOut {
                self.json.truncate(before);
                has_holes = true;
            }
            self.skip_space();
            let is_parted = self.eat(",") || read == Read::LeftOut || self.is_at_ellipsis();
            if !is_parted && self.notation != Notation::Lisp && self.peek() != Some(closer) {
                return Err(Stop::Unreadable);
            }
        }
        self.at += 1;
        let is_hollow = has_holes && self.json.len() == start;
        self.json.push_str(&brackets[1..]);
        Ok(if is_hollow { Read::LeftOut } else { Read::Value })
    }

    fn field(&mut self) -> Result<Read, Stop> {
        if self.skip_ellipsis() {
            return Ok(Read::LeftOut);
        }
        self.key()?;
        self.skip_space();
        let start = self.json.len();
        match self.value()? {
            // A message keeps its `params` or `result`, which say what kind it is.
            Read::LeftOut if self.depth == 1 => {
                self.json.truncate(start);
                self.json.push_str("{}");
                Ok(Read::Value)
            }
            read => Ok(read),
        }
    }

    fn key(&mut self) -> Result<(), Stop> {
        let is_bracketed = self.eat("[");
        if matches!(self.peek(), Some(b'"' | b'\'')) {
            self.string()?;
        } else {
            let word = self.word();
            if word.is_empty() {
                return Err(Stop::Unreadable);
            }
            self.json.extend(["\"", &self.source.text[word], "\""]);
            self.degrade(Fidelity::Rewrapped);
        }
        if is_bracketed && !self.eat("]") {
            return Err(Stop::Unreadable);
        }
        self.skip_space();
        if !self.eat(":") && !self.eat("=>") {
            self.eat("=").then_some(()).ok_or(Stop::Unreadable)?;
            self.notation = Notation::Lua;
            self.degrade(Fidelity::Lossy);
        }
        self.json.push(':');
        Ok(())
    }

    fn word(&mut self) -> std::ops::Range<usize> {
        let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || b"_$.+-".contains(byte);
        let start = self.at;
        self.at += self.rest().bytes().take_while(is_part).count();
        start..self.at
    }

    fn word_value(&mut self) -> Result<Read, Stop> {
        let word = self.word();
        let (json, fidelity) = match &self.source.text[word] {
            word @ ("true" | "false" | "null") => (word, Fidelity::Exact),
            word if is_number(word) => (word, Fidelity::Exact),
            "True" => ("true", Fidelity::Rewrapped),
            "False" => ("false", Fidelity::Rewrapped),
            "None" | "nil" | "vim.NIL" => ("null", Fidelity::Rewrapped),
            "vim.empty_dict" => ("{}", Fidelity::Rewrapped),
            "undefined" => return Ok(Read::LeftOut),
            _ => return Err(Stop::Unreadable),
        };
        self.json.push_str(json);
        self.degrade(fidelity);
        self.eat("()");
        Ok(Read::Value)
    }

    /// Lua's `<1>{ … }`, Python's `<Kind.READ: 'read'>`, or a placeholder such as `<redacted>`.
    fn angled(&mut self) -> Result<Read, Stop> {
        let length = self.rest().bytes().take(80).position(|byte| byte == b'>' || byte == b'\n');
        let end = self.at + length.ok_or(Stop::Unreadable)?;
        if let Some(colon) = self.source.text[self.at..end].find(": '") {
            self.at += colon + 2;
            self.string()?;
            return self.eat(">").then_some(Read::Value).ok_or(Stop::Unreadable);
        }
        self.at = end;
        self.eat(">").then_some(()).ok_or(Stop::Unreadable)?;
        if self.peek() == Some(b'{') { self.nested(Self::table) } else { Ok(self.left_out()) }
    }

    fn is_at_ellipsis(&self) -> bool {
        self.rest().starts_with("..") || self.rest().starts_with('…')
    }

    /// Skips `...` and the words after it, as in `... 3 more items`.
    fn skip_ellipsis(&mut self) -> bool {
        if !self.is_at_ellipsis() {
            return false;
        }
        self.at += self.rest().find([',', '}', ']', ')', '"', '{', '\n']).unwrap_or_default();
        if self.notation != Notation::Lisp {
            self.eat(")");
        }
        self.left_out();
        true
    }

    fn left_out(&mut self) -> Read {
        self.degrade(Fidelity::Shortened);
        Read::LeftOut
    }

    /// Skips white space, comments and each new line's margin.
    fn skip_space(&mut self) {
        loop {
            match self.peek() {
                Some(b' ' | b'\t' | b'\r') => self.at += 1,
                Some(b'\n') => {
                    self.at += 1;
                    self.peek();
                    self.at += margin_length(self.margin, self.rest());
                    self.at += self.rest().bytes().take_while(|byte| b" >".contains(byte)).count();
                }
                Some(0xc2) if self.eat("\u{a0}") => {}
                Some(b'/' | b'#' | b'<' | 0xe2) if self.skip_comment() => {
                    // A comment often stands for what was taken out.
                    self.degrade(Fidelity::Lossy);
                }
                _ => return,
            }
        }
    }

    fn skip_comment(&mut self) -> bool {
        let rest = self.rest();
        let closer = match ["//", "# ", "<- ", "<--", "←"].iter().any(|it| rest.starts_with(it)) {
            true => "",
            false if rest.starts_with("/*") => "*/",
            false => return false,
        };
        let is_end = |&at: &usize| {
            let rest = &rest.as_bytes()[at..];
            rest[0] == b'\n' || !closer.is_empty() && rest.starts_with(closer.as_bytes())
        };
        self.at += (0..rest.len()).find(is_end).unwrap_or(rest.len());
        self.eat(closer);
        true
    }

    fn peek(&mut self) -> Option<u8> {
        if self.at == self.source.text.len() {
            self.source.fill();
        }
        self.source.text.as_bytes().get(self.at).copied()
    }

    fn rest(&self) -> &str {
        &self.source.text[self.at..]
    }

    fn eat(&mut self, text: &str) -> bool {
        let is_there = self.rest().starts_with(text);
        self.at += if is_there { text.len() } else { 0 };
        is_there
    }

    fn degrade(&mut self, to: Fidelity) {
        self.fidelity = self.fidelity.max(to);
    }
}

fn is_number(word: &str) -> bool {
    word.starts_with(|first: char| first == '-' || first.is_ascii_digit())
        && serde_json::from_str::<serde::de::IgnoredAny>(word).is_ok()
}

/// How much of a line repeats the margin, in whole words and whatever their digits.
fn margin_length(margin: &str, line: &str) -> usize {
    let is_alike = |(a, b): &(u8, u8)| a == b || a.is_ascii_digit() && b.is_ascii_digit();
    let common = margin.bytes().zip(line.bytes()).take_while(is_alike).count();
    line.as_bytes()[..common].iter().rposition(|byte| *byte == b' ').map_or(0, |at| at + 1)
}
