//! Cuts a transcript down to what the page draws. Entries are not parsed here, since there may be 200,000 of them.

use std::collections::HashMap;

use memchr::memmem::Finder;
use serde::Serialize;

use crate::Case;

/// The rows that are kept at each end, and on each side of a failure.
const AT_EACH_END: usize = 30;
const AROUND_A_FAILURE: usize = 15;
/// In bytes.
const LONGEST: usize = 1000;
const LONGEST_FAILING: usize = 8000;
/// A chunk names its kind within this many bytes.
const HEAD: usize = 200;
const SHORTEST_FOLD: usize = 4;

/// The first line's number, how many lines the row stands for, its time, its text's index, and its
/// size if it was cut, or else 0. A jump in the numbers means that lines were left out.
#[derive(Debug, PartialEq, Serialize)]
pub struct Row(usize, usize, u64, usize, usize);

/// Each distinct entry, once: most cases share their handshake.
#[derive(Default)]
pub struct Texts(HashMap<String, usize>);

impl Texts {
    fn index(&mut self, text: String) -> usize {
        let next = self.0.len();
        *self.0.entry(text).or_insert(next)
    }

    pub fn into_list(self) -> Vec<String> {
        let mut list = vec![String::new(); self.0.len()];
        self.0.into_iter().for_each(|(text, index)| list[index] = text);
        list
    }
}

/// A line, with the like chunks that follow it.
struct Stretch<'a> {
    number: usize,
    count: usize,
    line: &'a [u8],
}

pub fn excerpt(transcript: &[u8], case: &Case, texts: &mut Texts) -> Vec<Row> {
    let failing: Vec<usize> =
        case.failures.iter().chain(&case.warnings).filter_map(|failure| failure.entry).collect();
    let mut start = 0;
    let mut lines = memchr::memchr_iter(b'\n', transcript)
        .chain([transcript.len()])
        .map(|end| transcript[std::mem::replace(&mut start, end + 1)..end].trim_ascii_end());
    let header: Option<serde_json::Value> =
        lines.next().and_then(|line| serde_json::from_slice(line).ok());
    let workspace =
        header.as_ref().and_then(|header| header["cwd"].as_str()).filter(|cwd| cwd.len() > 1);

    let stretches = fold(lines, &failing);
    let centres: Vec<usize> = failing
        .iter()
        .map(|&number| stretches.partition_point(|stretch| stretch.number < number))
        .collect();
    let is_kept = |at: usize| {
        at < AT_EACH_END
            || at + AT_EACH_END >= stretches.len()
            || centres.iter().any(|centre| centre.abs_diff(at) <= AROUND_A_FAILURE)
    };
    let row = |&Stretch { number, count, line }| {
        let longest = if failing.contains(&number) { LONGEST_FAILING } else { LONGEST };
        let text = String::from_utf8_lossy(&line[..line.len().min(longest)]);
        let (ms, text) = without_time(&text).unwrap_or_else(|| (0, text.to_string()));
        let text = workspace.map(|path| text.replace(path, "${workspace}")).unwrap_or(text);
        Row(number, count, ms, texts.index(text), if line.len() > longest { line.len() } else { 0 })
    };
    (0..stretches.len()).filter(|&at| is_kept(at)).map(|at| &stretches[at]).map(row).collect()
}

/// The first few chunks of a run keep their own rows, and one row stands for the rest.
fn fold<'a>(lines: impl Iterator<Item = &'a [u8]>, failing: &[usize]) -> Vec<Stretch<'a>> {
    let chunk = Finder::new(br#"_chunk""#);
    let mut stretches: Vec<Stretch> = Vec::new();
    let (mut previous, mut run) = (None, 0);
    for (number, line) in (2..).zip(lines) {
        // From the sender to the kind of chunk, which takes in the session.
        let likeness = chunk
            .find(&line[..line.len().min(HEAD)])
            .filter(|_| !failing.contains(&number))
            .and_then(|end| line.get(memchr::memchr(b',', line)?..end));
        run = if likeness.is_some() && likeness == previous { run + 1 } else { 1 };
        previous = likeness;
        match stretches.last_mut() {
            Some(last) if run > SHORTEST_FOLD => last.count += 1,
            _ if line.is_empty() => {}
            _ => stretches.push(Stretch { number, count: 1, line }),
        }
    }
    stretches
}

fn without_time(entry: &str) -> Option<(u64, String)> {
    let (ms, rest) = entry.strip_prefix(r#"{"ms":"#)?.split_once(',')?;
    Some((ms.parse().ok()?, format!("{{{rest}")))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Failure, Level};

    /// The rows for many copies of one message, when the line with this number fails.
    fn rows(message: &str, copies: usize, failing: usize) -> Vec<Row> {
        let line = format!("{{\"ms\":7,\"from\":\"agent\",\"msg\":{message}}}\r\n");
        let failure = serde_json::json!({
            "rule": "", "level": Level::Must, "statement": "", "message": "", "entry": failing
        });
        let failure: Failure = serde_json::from_value(failure).unwrap();
        let case = Case { failures: vec![failure], ..Case::default() };
        excerpt(format!("{{}}\n{}", line.repeat(copies)).as_bytes(), &case, &mut Texts::default())
    }

    #[test]
    fn a_run_of_chunks_is_folded_but_never_over_the_failing_one() {
        let rows = rows(r#"{"sessionUpdate":"agent_message_chunk"}"#, 1000, 500);
        let spans: Vec<_> = rows.iter().map(|row| (row.0, row.1)).collect();
        assert_eq!(spans[..5], [(2, 1), (3, 1), (4, 1), (5, 495), (500, 1)]);
        assert_eq!(spans[5..], [(501, 1), (502, 1), (503, 1), (504, 498)]);
    }

    #[test]
    fn a_long_wire_keeps_its_ends_and_the_lines_around_a_failure() {
        let numbers: Vec<_> = rows("{}", 1000, 500).iter().map(|row| row.0).collect();
        assert_eq!(numbers, (2..32).chain(485..=515).chain(972..1002).collect::<Vec<_>>());
    }

    #[test]
    fn a_long_line_is_cut_unless_it_is_the_failing_one() {
        let rows = rows(&format!("\"{}\"", "€".repeat(1000)), 2, 3);
        assert_eq!(rows, [Row(2, 1, 7, 0, 3032), Row(3, 1, 7, 1, 0)]);
    }
}
