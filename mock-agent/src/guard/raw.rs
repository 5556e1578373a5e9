//! Watches raw output. Bytes that are not a whole message cannot be rewritten, so they may not even name
//! what the guard would have to rewrite.

/// In lower case, and without the last letter where another alphabet has a twin of it.
const NAMES: [&str; 7] = [
    "\"fs/",
    "\"terminal/create",
    "\"mcp/",
    "\"_mcp/",
    "\"authmethod",
    "\"terminal-auth",
    "path\"",
];

/// Holds the longest name, with every letter escaped.
const TAIL: usize = 128;

const ESCAPE: u8 = 0x1b;

/// What has to be remembered of the raw bytes so far. It is small, so that each byte is read only once or twice.
#[derive(Clone, Default)]
pub struct RawScan {
    /// The last visible bytes. They outlast a line's end, since some clients join lines until they parse.
    tail: Vec<u8>,
    has_brace: bool,
    may_be_in_name: bool,
}

impl RawScan {
    /// The scan after one more line or part of a line, if that is safe to send.
    pub fn after(&self, bytes: &[u8]) -> Result<Self, String> {
        let mut next = self.clone();
        for &byte in bytes {
            match byte {
                b'{' => next.has_brace = true,
                b'"' => next.may_be_in_name = next.has_brace,
                b'}' => next.may_be_in_name = false,
                b'\n' => (next.has_brace, next.may_be_in_name) = (false, false),
                // Clients differ in what they strip, so there is no telling which letters would meet.
                ESCAPE if next.may_be_in_name => {
                    return Err(
                        "raw bytes may not have a terminal escape in the middle of JSON".into()
                    );
                }
                _ => {}
            }
        }
        next.tail.extend(bytes.iter().filter(|byte| byte.is_ascii_graphic()));
        let letters = letters(&next.tail).replace("\"authmethods\":[]", "");
        if let Some(name) = NAMES.iter().find(|name| letters.contains(*name)) {
            return Err(format!(
                "raw bytes may not spell `{name}` unless they are one whole JSON message"
            ));
        }
        next.tail = next.tail[next.tail.len().saturating_sub(TAIL)..].to_vec();
        Ok(next)
    }
}

/// The letters that a lenient JSON reader could find in these bytes, in lower case.
fn letters(bytes: &[u8]) -> String {
    let mut letters = String::new();
    let mut rest = bytes;
    while let Some((&byte, after)) = rest.split_first() {
        let code =
            rest.strip_prefix(br"\u00").and_then(|code| std::str::from_utf8(code.get(..2)?).ok());
        let (byte, after) = match code.and_then(|code| u8::from_str_radix(code, 16).ok()) {
            Some(escaped) => (escaped, &rest[6..]),
            None => (byte, after),
        };
        if byte.is_ascii_graphic() && byte != b'\\' {
            letters.push(byte.to_ascii_lowercase().into());
        }
        rest = after;
    }
    letters
}
