//! File diffs: their hunks (DIFF-2), and what a turn's edits add up to (DIFF-5, 6).

use std::collections::HashMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use similar::{Algorithm, DiffOp};

const CONTEXT_LINES: usize = 3;

/// What happened to a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Added,
    Modified,
    Deleted,
}

/// One file's text before and after.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diff {
    pub path: String,
    pub change: Change,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub old: Option<String>,
    pub new: String,
    pub hunks: Vec<Hunk>,
}

/// Nearby changed lines with their context. Starts count from 1, and are 0 for an empty side.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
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

/// What these edits add up to: every revision, in the order in which they began.
pub fn compose<'a>(edits: impl IntoIterator<Item = &'a Diff>) -> Vec<Revision> {
    // Only the two ends of each run are compared, so its length costs no further diffs.
    let mut runs: Vec<Run> = Vec::new();
    let mut latest: HashMap<&str, usize> = HashMap::new();
    for edit in edits {
        match latest.get(edit.path.as_str()).map(|&index| &mut runs[index]) {
            Some(run) if run.last.after() == edit.old.as_deref() => run.last = edit,
            run => {
                let revision = run.map_or(1, |run| run.revision + 1);
                latest.insert(&edit.path, runs.len());
                runs.push(Run { first: edit, last: edit, revision });
            }
        }
    }
    runs.into_iter().map(|run| Revision { diff: run.diff(), revision: run.revision }).collect()
}

/// The edits at the two ends of a revision.
struct Run<'a> {
    first: &'a Diff,
    last: &'a Diff,
    revision: usize,
}

impl Run<'_> {
    fn diff(&self) -> Diff {
        if std::ptr::eq(self.first, self.last) {
            return self.first.clone();
        }
        let (path, old) = (self.first.path.clone(), self.first.old.clone());
        match self.last.after() {
            Some(new) => Diff::new(path, old, new.to_owned()),
            None => Diff::deleted(path, old),
        }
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

    fn revisions(edits: &[&Diff]) -> Vec<(usize, Diff)> {
        compose(edits.iter().copied()).into_iter().map(|it| (it.revision, it.diff)).collect()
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
            [("A", "B"), ("B", "A"), ("B", "C"), ("X", "Y")].map(|(a, b)| edit(Some(a), b));
        let deleted = |old: &str| Diff::deleted("/p/a".into(), Some(old.into()));
        assert_eq!(revisions(&[&ab, &bc]), [(1, edit(Some("A"), "C"))]);
        assert_eq!(revisions(&[&edit(None, "A"), &ab]), [(1, edit(None, "B"))]);
        assert_eq!(revisions(&[&ab, &xy]), [(1, ab.clone()), (2, xy.clone())]);
        assert_eq!(revisions(&[&ab, &ba, &ab]), [(1, ab.clone())]);
        assert_eq!(revisions(&[&ab, &deleted("B")]), [(1, deleted("A"))]);
        assert_eq!(revisions(&[&deleted("A"), &edit(None, "B")]), [(1, ab.clone())]);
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
