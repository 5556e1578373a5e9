//! Strings, in any of the notations' quotes and escapes.

use std::fmt::Write;

use super::{Fidelity, Literal, Notation, Read, Stop};

impl Literal<'_, '_> {
    /// Node prints a long string as `'a\n' + 'b'... 9 more characters`.
    pub(super) fn joined_string(&mut self) -> Result<Read, Stop> {
        self.string()?;
        while self.eat(" +") {
            self.skip_space();
            self.json.pop();
            self.string_body()?;
        }
        self.skip_ellipsis();
        Ok(Read::Value)
    }

    pub(super) fn string(&mut self) -> Result<(), Stop> {
        self.json.push('"');
        self.string_body()
    }

    fn string_body(&mut self) -> Result<(), Stop> {
        let quote = self.peek().filter(|byte| b"\"'`".contains(byte)).ok_or(Stop::Unreadable)?;
        self.at += 1;
        if quote != b'"' {
            self.degrade(Fidelity::Rewrapped);
        }
        loop {
            let rest = &self.source.text[self.at..];
            let is_special = |byte: u8| byte == quote || matches!(byte, b'"' | b'\\' | ..b' ');
            let plain = rest.bytes().position(is_special).ok_or(Stop::Unreadable)?;
            let special = rest.as_bytes()[plain];
            self.json.push_str(&rest[..plain]);
            self.at += plain + 1;
            match special {
                _ if special == quote => break,
                b'\\' => self.escape()?,
                b'\n' => self.line_break()?,
                _ => self.character(special.into()),
            }
        }
        self.json.push('"');
        Ok(())
    }

    /// Only Lisp has real ones. Elsewhere a terminal or a mail program has wrapped the line.
    fn line_break(&mut self) -> Result<(), Stop> {
        let next = self.peek().ok_or(Stop::Unreadable)?;
        if self.notation == Notation::Lisp {
            self.character('\n'.into());
        } else if next == b'\n' || self.rest().starts_with("```") {
            return Err(Stop::Unreadable);
        }
        self.degrade(Fidelity::Lossy);
        Ok(())
    }

    fn escape(&mut self) -> Result<(), Stop> {
        if self.eat("\n") {
            self.line_break()?;
        }
        let letter = self.rest().chars().next().ok_or(Stop::Unreadable)?;
        let start = self.at;
        self.at += letter.len_utf8();
        let code = match letter {
            '"' | '\\' | '/' | 'b' | 'f' | 'n' | 'r' | 't' => {
                self.json.extend(['\\', letter]);
                return Ok(());
            }
            'u' if self.eat("{") => self.digits(16, 1, 6).filter(|_| self.eat("}")),
            'u' => self.digits(16, 4, 4),
            'U' => self.digits(16, 8, 8),
            'x' => self.digits(16, 2, 2),
            '0'..='9' => {
                self.at = start;
                self.digits(if self.notation == Notation::Lua { 10 } else { 8 }, 1, 3)
            }
            '\'' | '`' => Some(letter.into()),
            'a' => Some(0x07),
            'v' => Some(0x0b),
            'e' => Some(0x1b),
            _ => None,
        };
        if code.is_none() {
            // Such as a Windows path that was typed in by hand.
            self.at = start;
            self.degrade(Fidelity::Lossy);
        }
        self.character(code.unwrap_or('\\'.into()));
        Ok(())
    }

    fn digits(&mut self, radix: u32, least: usize, most: usize) -> Option<u32> {
        let count = self.rest().chars().take(most).take_while(|c| c.is_digit(radix)).count();
        let code = u32::from_str_radix(&self.rest()[..count], radix).ok();
        self.at += count;
        code.filter(|code| count >= least && *code <= char::MAX.into())
    }

    /// Halves of a surrogate pair stay as they came, paired or not.
    fn character(&mut self, code: u32) {
        match char::from_u32(code) {
            Some('\n') => self.json.push_str("\\n"),
            Some(special @ ('"' | '\\')) => self.json.extend(['\\', special]),
            Some(plain @ ' '..) => self.json.push(plain),
            _ => drop(write!(self.json, "\\u{code:04x}")),
        }
    }
}
