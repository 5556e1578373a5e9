//! Delta debugging: takes away half of the parts at a time, then a quarter, and so on.

use serde_json::Value;

use super::trial::Trials;
use super::{Event, Size};

pub struct Search<'a> {
    /// The smallest scenario that is known to fail.
    pub best: Value,
    size: Size,
    pub trials: &'a Trials<'a>,
    tell: &'a mut dyn FnMut(Event),
}

impl<'a> Search<'a> {
    pub fn new(best: Value, trials: &'a Trials, tell: &'a mut dyn FnMut(Event)) -> Self {
        Self { size: Size::of(&best, &trials.form.yaml(&best)), best, trials, tell }
    }

    /// Runs the candidates side by side, and keeps the first that still fails.
    pub fn adopt(&mut self, mut candidates: Vec<Value>) -> Option<usize> {
        let found = self.trials.first_failing(&candidates);
        let runs = self.trials.runs();
        if let Some(at) = found.filter(|&at| candidates[at] != self.best) {
            self.best = candidates.swap_remove(at);
            let yaml = self.trials.form.yaml(&self.best);
            self.size = Size::of(&self.best, &yaml);
            (self.tell)(Event::Smaller { runs, size: self.size, yaml: &yaml });
        }
        (self.tell)(Event::Tried { runs, size: self.size });
        found
    }

    /// Finds few of `count` parts with which the scenario still fails. `keep` cuts a scenario down to the given parts.
    ///
    /// It tells no more than `most_pieces` pieces apart, since a flood fails only as long as most of it is there.
    pub fn thin(&mut self, count: usize, most_pieces: usize, keep: impl Fn(&mut Value, &[usize])) {
        let whole = self.best.clone();
        let mut kept: Vec<usize> = (0..count).collect();
        let mut piece = count;
        while piece > 0 && kept.len().div_ceil(piece) <= most_pieces {
            // From the end, since a step can only depend on earlier ones.
            let mut end = kept.len();
            while end > 0 {
                let ends = (1..=end).rev().step_by(piece).take(self.trials.width);
                let cuts: Vec<_> = ends.map(|end| end.saturating_sub(piece)..end).collect();
                let candidates = cuts.iter().map(|cut| {
                    let mut candidate = whole.clone();
                    keep(&mut candidate, &[&kept[..cut.start], &kept[cut.end..]].concat());
                    candidate
                });
                let found = self.adopt(candidates.collect());
                let cut = &cuts[found.unwrap_or(cuts.len() - 1)];
                end = cut.start;
                if found.is_some() {
                    kept.drain(cut.clone());
                }
            }
            piece = if piece == 1 { 0 } else { piece.min(kept.len()).div_ceil(2) };
        }
    }
}
