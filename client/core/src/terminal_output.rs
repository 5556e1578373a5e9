//! The tail of a terminal's output (SHELL-3).

/// Decodes a command's output as it comes, and keeps the last whole characters that fit a limit.
#[derive(Debug, Clone)]
pub struct TerminalOutput {
    /// Up to twice the limit, so that dropping the front costs a constant amount per byte.
    text: String,
    /// The start of a character whose other bytes are still to come.
    partial: Vec<u8>,
    limit: usize,
    truncated: bool,
}

impl TerminalOutput {
    const DEFAULT_LIMIT: u64 = 1 << 20;
    const MAX_LIMIT: u64 = 64 << 20;

    /// Takes the agent's `outputByteLimit`.
    pub fn new(limit: Option<u64>) -> Self {
        let limit = limit.unwrap_or(Self::DEFAULT_LIMIT).min(Self::MAX_LIMIT) as usize;
        Self { text: String::new(), partial: Vec::new(), limit, truncated: false }
    }

    /// Adds bytes and returns the text that they complete. Bad UTF-8 is replaced.
    pub fn push(&mut self, bytes: &[u8]) -> String {
        self.partial.extend_from_slice(bytes);
        let is_cut =
            |tail: &[u8]| str::from_utf8(tail).is_err_and(|error| error.error_len().is_none());
        let tail = self
            .partial
            .utf8_chunks()
            .last()
            .map(|chunk| chunk.invalid())
            .filter(|tail| is_cut(tail));
        self.decode(self.partial.len() - tail.map_or(0, <[u8]>::len))
    }

    /// Ends the output, and returns the replacement for a character that was left unfinished, if
    /// any.
    pub fn finish(&mut self) -> String {
        self.decode(self.partial.len())
    }

    /// What is kept.
    pub fn text(&self) -> &str {
        &self.text[self.start()..]
    }

    /// Whether anything was dropped.
    pub fn truncated(&self) -> bool {
        self.truncated
    }

    fn start(&self) -> usize {
        self.text.ceil_char_boundary(self.text.len().saturating_sub(self.limit))
    }

    fn decode(&mut self, length: usize) -> String {
        let new = String::from_utf8_lossy(&self.partial[..length]).into_owned();
        self.partial.drain(..length);
        self.text.push_str(&new);
        self.truncated |= self.text.len() > self.limit;
        if self.text.len() > 2 * self.limit {
            self.text.drain(..self.start());
        }
        new
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_whole_characters_however_the_bytes_arrive() {
        for (limit, kept) in [(7, "aé€z"), (6, "é€z"), (4, "€z"), (3, "z"), (0, "")] {
            for size in 1..=7 {
                let mut output = TerminalOutput::new(Some(limit));
                let shown: String =
                    "aé€z".as_bytes().chunks(size).map(|bytes| output.push(bytes)).collect();
                assert_eq!(
                    (shown.as_str(), output.text(), output.truncated()),
                    ("aé€z", kept, limit < 7)
                );
            }
        }
    }

    #[test]
    fn replaces_bad_and_unfinished_characters() {
        let mut output = TerminalOutput::new(None);
        assert_eq!(output.push(b"a\xff"), "a\u{fffd}");
        assert_eq!(output.push(b"b\xe2\x82"), "b");
        assert_eq!(output.finish(), "\u{fffd}");
        assert_eq!(output.text(), "a\u{fffd}b\u{fffd}");
    }
}
