//! Counts what was skipped or supplied, so that a long log still gets few notices.

use super::Notice;

#[derive(Default)]
pub struct Tally(Vec<Count>);

struct Count {
    text: &'static str,
    first: usize,
    last: usize,
    times: usize,
}

impl Tally {
    pub fn add(&mut self, text: &'static str, line: usize) {
        match self.0.iter_mut().find(|count| count.text == text) {
            Some(count) => (count.last, count.times) = (line, count.times + 1),
            None => self.0.push(Count { text, first: line, last: line, times: 1 }),
        }
    }

    pub fn first(&self, text: &str) -> Option<usize> {
        self.0.iter().find(|count| count.text == text).map(|count| count.first)
    }

    pub fn notices(mut self) -> impl Iterator<Item = Notice> {
        self.0.sort_by_key(|count| count.first);
        self.0.into_iter().map(|Count { text, first, last, times }| {
            let text = match times {
                1 => text.to_owned(),
                _ => format!("{text} ({times} times, up to line {last})"),
            };
            Notice { line: Some(first), text }
        })
    }
}
