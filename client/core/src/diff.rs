//! File diffs: their hunks (DIFF-2), and what a turn's edits add up to (DIFF-5, 6).

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use serde::{Deserialize, Serialize};
use similar::{Algorithm, DiffOp};

const CONTEXT_LINES: usize = 3;

/// What happened to a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Added,
    Modified,
    Deleted,
}

/// One file's text before and after.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Diff {
    pub path: String,
    pub change: Change,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub old: Option<String>,
    pub new: String,
    pub hunks: Vec<Hunk>,
}

/// Nearby changed lines with their context. Starts count from 1, and are 0 for an empty side.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hunk {
    pub old_start: usize,
    pub new_start: usize,
    /// Each starts with a space, `-` or `+`, and keeps its line end.
    pub lines: Vec<String>,
}

impl Diff {
    /// An edit, or with no `old` text an added file. An empty `new` text is an emptied file
    /// (DIFF-1, 4).
    pub fn new(path: String, old: Option<String>, new: String) -> Self {
        let change = if old.is_some() { Change::Modified } else { Change::Added };
        let hunks = hunks(old.as_deref().unwrap_or_default(), &new);
        Self { path, change, old, new, hunks }
    }

    /// A deleted file, with its last text if that is known.
    pub fn deleted(path: String, old: Option<String>) -> Self {
        Self { change: Change::Deleted, ..Self::new(path, old, String::new()) }
    }

    /// The file's text afterwards, if there is still a file.
    fn after(&self) -> Option<&str> {
        (self.change != Change::Deleted).then_some(&self.new)
    }
}

fn hunks(old: &str, new: &str) -> Vec<Hunk> {
    let [old, new] = [old, new].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    // This Myers bounds its search as git does, so it needs no deadline, and hence no clock.
    let operations = similar::capture_diff_slices(Algorithm::Myers, &old, &new);
    // With context lines, a side of a hunk is empty only if that whole text is.
    let start =
        |lines: &[&str], range: Range<usize>| if lines.is_empty() { 0 } else { range.start + 1 };
    let hunk = |group: Vec<DiffOp>| Hunk {
        old_start: start(&old, group[0].old_range()),
        new_start: start(&new, group[0].new_range()),
        lines: (group.iter().flat_map(|operation| operation.iter_changes(&old, &new)))
            .map(|line| format!("{}{}", line.tag(), line.value()))
            .collect(),
    };
    similar::group_diff_ops(operations, CONTEXT_LINES).into_iter().map(hunk).collect()
}

/// An unbroken run of edits to one file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revision {
    #[serde(flatten)]
    pub diff: Diff,
    /// Counts from 1 for each path.
    pub revision: usize,
}

/// A turn's changes. Adding a call costs no more than that call's own diffs did.
#[derive(Debug, Clone, Default)]
pub struct Changes {
    revisions: Vec<Revision>,
    /// Where each path's last revision is.
    latest: HashMap<String, usize>,
}

impl Changes {
    /// Adds the diffs of one successful call. A diff that the call repeats counts once.
    pub fn add_call(&mut self, diffs: &[Diff]) {
        let mut seen = HashSet::new();
        for diff in diffs.iter().filter(|&diff| seen.insert(diff)) {
            match self.latest.get(&diff.path).map(|&index| &mut self.revisions[index]) {
                Some(last) if last.diff.after() == diff.old.as_deref() => {
                    let (path, old) = (diff.path.clone(), last.diff.old.take());
                    last.diff = match diff.after() {
                        Some(new) => Diff::new(path, old, new.to_owned()),
                        None => Diff::deleted(path, old),
                    };
                }
                last => {
                    let revision = last.map_or(1, |last| last.revision + 1);
                    self.latest.insert(diff.path.clone(), self.revisions.len());
                    self.revisions.push(Revision { diff: diff.clone(), revision });
                }
            }
        }
    }

    /// Every revision, in the order in which they began.
    pub fn revisions(&self) -> &[Revision] {
        &self.revisions
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn edit(old: Option<&str>, new: &str) -> Diff {
        Diff::new("/p/a".into(), old.map(Into::into), new.into())
    }

    fn compose(calls: &[&[Diff]]) -> Vec<(usize, Diff)> {
        let mut changes = Changes::default();
        calls.iter().for_each(|call| changes.add_call(call));
        changes
            .revisions()
            .iter()
            .map(|revision| (revision.revision, revision.diff.clone()))
            .collect()
    }

    fn apply(old: &str, hunks: &[Hunk]) -> String {
        let old: Vec<_> = old.split_inclusive('\n').collect();
        let (mut new, mut next) = (Vec::new(), 0);
        for hunk in hunks {
            let start = hunk.old_start.saturating_sub(1);
            new.extend(&old[next..start]);
            next = start;
            assert_eq!(new.len(), hunk.new_start.saturating_sub(1));
            for (mark, line) in hunk.lines.iter().map(|line| line.split_at(1)) {
                if mark != "+" {
                    assert_eq!(old[next], line);
                    next += 1;
                }
                if mark != "-" {
                    new.push(line);
                }
            }
        }
        new.concat() + &old[next..].concat()
    }

    #[test]
    fn hunks_show_line_ends_and_empty_sides() {
        let hunk = |old_start, new_start, lines: &[&str]| {
            vec![Hunk {
                old_start,
                new_start,
                lines: lines.iter().map(|&line| line.into()).collect(),
            }]
        };
        assert_eq!(hunks("a\n", "a\n"), []);
        assert_eq!(hunks("", "a"), hunk(0, 1, &["+a"]));
        assert_eq!(hunks("a\n", ""), hunk(1, 0, &["-a\n"]));
        assert_eq!(hunks("a\r\n", "a\n"), hunk(1, 1, &["-a\r\n", "+a\n"]));
        assert_eq!(
            hunks("1\n2\n3\n4\n5", "1\n2\n3\n4\n5\n"),
            hunk(2, 2, &[" 2\n", " 3\n", " 4\n", "-5", "+5\n"])
        );
    }

    #[test]
    fn a_large_file_gets_a_hunk_for_each_distant_change() {
        let text = |line: fn(u32) -> String| (0..100_000).map(line).collect::<String>();
        let old = text(|n| format!("{n}\n"));
        assert_eq!(
            hunks(&old, &text(|n| format!("{n}{}\n", if n % 100 == 0 { "!" } else { "" }))).len(),
            1000
        );
        assert_eq!(hunks(&old, &text(|n| format!("{n}\r\n"))).len(), 1);
    }

    #[test]
    fn continuous_edits_compose_and_others_stay_apart() {
        let [ab, ba, bc, xy] =
            [("A", "B"), ("B", "A"), ("B", "C"), ("X", "Y")].map(|(a, b)| [edit(Some(a), b)]);
        let deleted = |old: &str| Diff::deleted("/p/a".into(), Some(old.into()));
        assert_eq!(compose(&[&ab, &bc]), [(1, edit(Some("A"), "C"))]);
        assert_eq!(compose(&[&[edit(None, "A")], &ab]), [(1, edit(None, "B"))]);
        assert_eq!(compose(&[&ab, &xy]), [(1, ab[0].clone()), (2, xy[0].clone())]);
        assert_eq!(compose(&[&ab, &ba, &ab]), [(1, ab[0].clone())]);
        assert_eq!(compose(&[&[ab[0].clone(), ab[0].clone()]]), [(1, ab[0].clone())]);
        assert_eq!(compose(&[&ab, &[deleted("B")]]), [(1, deleted("A"))]);
        assert_eq!(compose(&[&[deleted("A")], &[edit(None, "B")]]), [(1, ab[0].clone())]);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::with_cases(2000)
        })]

        #[test]
        fn hunks_applied_to_the_old_text_give_the_new(lines in prop::collection::vec((0..6usize, 0..12u8), 0..60)) {
            let text = |absent| {
                let kept = lines.iter().filter(|(_, side)| *side != absent);
                kept.map(|(line, _)| ["a\n", "b\n", "é\r\n", "\n", "-c", "\r"][*line]).collect::<String>()
            };
            let (old, new) = (text(0), text(1));
            prop_assert_eq!(apply(&old, &hunks(&old, &new)), new);
        }
    }
}
