//! The one way that messages are found: at each opening bracket in the text, try to read a literal.

use super::Fidelity;
use super::fields::Fields;
use super::finds::{CUT, Finds, PROSE};
use super::formats::Labels;
use super::literal::{Literal, Shared, Stop};
use super::prefix::Marker;
use super::source::AnySource;

#[derive(Default)]
pub struct Scanner {
    pub finds: Finds,
    labels: Labels,
    shared: Shared,
    /// The start of the next line in the source's text, and the number of the line before.
    at: usize,
    line: usize,
}

/// A longer prefix is no logger's.
const MOST_PREFIX_BYTES: usize = 400;

impl Scanner {
    /// Takes one line, and those that its literals run on to. Returns whether there was one.
    pub fn step(&mut self, source: &mut AnySource) -> bool {
        if self.at * 2 >= source.text.len() {
            source.text.drain(..std::mem::take(&mut self.at));
        }
        if source.text.is_empty() && !source.fill() {
            self.labels.end_read(&mut self.finds);
            return false;
        }
        self.line += 1;
        (self.finds.line, self.finds.is_timed) = (self.line, false);
        let (start, mut end) = (self.at, source.line_end(self.at));
        if !self.labels.claim(&source.text[start..end], &mut self.finds) {
            let (mut after_last, mut is_used) = (start, false);
            while let Some(opener) = next_opener(&source.text[self.at..end]) {
                self.at += opener;
                let used = self.literal(source, after_last, end);
                if used {
                    (after_last, is_used) = (self.at, true);
                }
                if self.at > end {
                    end = source.line_end(self.at);
                }
            }
            match is_used {
                true => self.labels.after_message(),
                false => self.labels.other_text(&source.text[start..end], &mut self.finds),
            }
        }
        self.at = end + 1;
        true
    }

    /// Tries the bracket at `self.at`, and moves on. Returns whether it opened a literal or a broken message.
    fn literal(&mut self, source: &mut AnySource, prefix_start: usize, end: usize) -> bool {
        let opener = self.at;
        let prefix = &source.text[prefix_start..opener];
        let prefix = if prefix.len() > MOST_PREFIX_BYTES { "much other text" } else { prefix };
        self.finds.line = self.line;
        if prefix.strip_suffix(['"', '\'']).is_some_and(|before| !before.ends_with('\\')) {
            let prefix = prefix.to_owned();
            if self.quoted(source, &prefix, end) {
                return true;
            }
            return self.lenient(source, &prefix, end);
        }
        match Fields::at_start(&source.text[opener..end]) {
            Some((json, fields)) => {
                self.at += json.len();
                self.found(prefix, json, &fields, Fidelity::Exact);
                true
            }
            None => {
                let prefix = prefix.to_owned();
                self.lenient(source, &prefix, end)
            }
        }
    }

    /// A message that was logged as a string: `line="{\"id\":1,…}"`, or Python's `b'{"id":1,…}\n'`.
    fn quoted(&mut self, source: &mut AnySource, prefix: &str, end: usize) -> bool {
        let mut literal = Literal::new(source, &mut self.shared, "", self.at - 1);
        if literal.read().is_err() || literal.at > end {
            return false;
        }
        let Ok(mut text) = serde_json::from_str::<String>(&literal.json) else { return false };
        if prefix.ends_with("b'") {
            text =
                String::from_utf8_lossy(&text.chars().map(|c| c as u8).collect::<Vec<_>>()).into();
        }
        let (after, mut is_used) = (literal.at, false);
        for (json, fields) in text.lines().filter_map(Fields::at_start) {
            self.found(prefix, json, &fields, Fidelity::Exact);
            (self.at, is_used) = (after, true);
        }
        is_used
    }

    fn lenient(&mut self, source: &mut AnySource, prefix: &str, end: usize) -> bool {
        let opener = self.at;
        let is_margin = !prefix.trim_start().starts_with(['}', ']', ')', ',', '"', '(']);
        let margin = if is_margin { prefix } else { "" };
        let mut literal = Literal::new(source, &mut self.shared, margin, opener);
        let read = literal.read();
        let Literal { at, json, fidelity, .. } = literal;
        if let (Ok(()), Some(fields)) = (read, Fields::of(&json)) {
            self.found(prefix, &json, &fields, fidelity);
            self.line += memchr::memchr_iter(b'\n', &source.text.as_bytes()[opener..at]).count();
            self.at = at;
            return true;
        }
        // Another message may begin where this one broke, and the lines that it ran on to get a fresh look.
        self.at = match read {
            Err(Stop::Unreadable) if at < end => {
                let tried = &source.text.as_bytes()[opener + 1..=at];
                memchr::memrchr(b'{', tried).map_or(at.max(opener + 1), |last| opener + 1 + last)
            }
            _ => end,
        };
        let head = &source.text.as_bytes()[opener..at.max(end).min(opener + 200)];
        let keys = ["jsonrpc", "\"method\"", "_direction", ":direction", "\"from\"", "\"source\""];
        let is_message =
            keys.iter().any(|key| memchr::memmem::find(head, key.as_bytes()).is_some())
                || head.starts_with(b"{\"")
                    && self.at == end
                    && prefix.len() < 80
                    && !prefix.contains('"');
        match read {
            Err(Stop::TooDeep) if is_message => self.finds.refuse_depth(),
            _ if is_message => self.finds.lose(CUT),
            _ => {}
        }
        is_message
    }

    fn found(&mut self, prefix: &str, json: &str, fields: &Fields, fidelity: Fidelity) {
        let finds = &mut self.finds;
        finds.is_timed |= finds.clock.observe(prefix);
        let is_word = |word: &&str| word.chars().all(char::is_alphabetic);
        if !finds.is_timed
            && (prefix.contains('`') || prefix.split_whitespace().filter(is_word).count() > 1)
        {
            finds.lose(PROSE);
        }
        let label = if Marker::of(prefix) == Marker::NONE { self.labels.above() } else { prefix };
        finds.marker = Marker::of(label);
        let is_alone = prefix.trim_matches([' ', '\t', '[', ',']).is_empty();
        finds.object(json, fields, fidelity, label, is_alone);
    }
}

/// An array is not read as a whole, so that a long or cut one still gives its items. Nor is Lisp's outer list.
fn next_opener(text: &str) -> Option<usize> {
    memchr::memchr2_iter(b'{', b'(', text.as_bytes())
        .find(|&at| ["{", "((:", "((jsonrpc"].iter().any(|opener| text[at..].starts_with(opener)))
}
