//! A turn's figures. What is reported replaces what was, and a new turn inherits nothing (USAGE).

use serde_json::{Number, Value};

use crate::context::Context;
use crate::json::Lenient;
use crate::session::Session;
use crate::{Event, Usage};

#[derive(Default)]
pub(crate) struct Figures {
    pub reported: Usage,
    /// The turn's share of the session's totals, for an agent that reports only those (USAGE-5).
    pub derived: Option<Usage>,
    /// Those totals when the turn began.
    baseline: Option<Usage>,
}

impl Figures {
    pub fn starting_at(totals: Option<Usage>) -> Self {
        Self { baseline: totals, ..Self::default() }
    }
}

impl Usage {
    /// Reads ACP's token counts (USAGE-1).
    pub(crate) fn from_counts(counts: &Value) -> Self {
        Self {
            total_tokens: counts["totalTokens"].count(),
            input_tokens: counts["inputTokens"].count(),
            output_tokens: counts["outputTokens"].count(),
            thought_tokens: counts["thoughtTokens"].count(),
            cached_read_tokens: counts["cachedReadTokens"].count(),
            cached_write_tokens: counts["cachedWriteTokens"].count(),
            ..Self::default()
        }
    }

    /// Reads a `usage_update`.
    pub(crate) fn from_update(update: &Value) -> Self {
        Self {
            context_used: update["used"].count(),
            context_size: update["size"].count(),
            session_cost: update["cost"]["amount"].as_number().cloned(),
            currency: update["cost"]["currency"].string(),
            ..Self::default()
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Sets each token count from its own value and the other's.
    fn combine(&mut self, other: &Self, with: impl Fn(Option<u64>, Option<u64>) -> Option<u64>) {
        self.total_tokens = with(self.total_tokens, other.total_tokens);
        self.input_tokens = with(self.input_tokens, other.input_tokens);
        self.output_tokens = with(self.output_tokens, other.output_tokens);
        self.thought_tokens = with(self.thought_tokens, other.thought_tokens);
        self.cached_read_tokens = with(self.cached_read_tokens, other.cached_read_tokens);
        self.cached_write_tokens = with(self.cached_write_tokens, other.cached_write_tokens);
    }

    /// Takes the figures that a newer report has, and keeps the rest (USAGE-4).
    pub(crate) fn update(&mut self, newer: Self) {
        self.combine(&newer, |old, new| new.or(old));
        self.context_used = newer.context_used.or(self.context_used);
        self.context_size = newer.context_size.or(self.context_size);
        self.session_cost = newer.session_cost.or(self.session_cost.take());
        self.currency = newer.currency.or(self.currency.take());
    }

    /// Replaces all token counts, even with blanks.
    pub(crate) fn replace_counts(&mut self, snapshot: &Self) {
        self.combine(snapshot, |_, new| new);
    }

    /// Only for counts that are known to cover one model call each.
    pub(crate) fn add_call(&mut self, call: &Self) {
        self.combine(call, |sum, more| more.map(|it| it.saturating_add(sum.unwrap_or(0))).or(sum));
    }

    /// How far totals have grown since `before`, and at least 0.
    pub(crate) fn since(&self, before: &Self) -> Self {
        let mut growth = self.clone();
        growth.combine(before, |now, then| now.map(|now| now.saturating_sub(then.unwrap_or(0))));
        let cost = |usage: &Self| usage.session_cost.as_ref().and_then(Number::as_f64);
        growth.session_cost = cost(self).and_then(|now| {
            // Rounding drops the noise of subtracting binary fractions.
            let spent = ((now - cost(before).unwrap_or(0.0)).max(0.0) * 1e12).round() / 1e12;
            Number::from_f64(spent)
        });
        growth
    }
}

impl Session {
    /// Changes the figures of the running turn, or between turns those of the last (USAGE-4).
    /// What an agent repeats on load belongs to no turn (VIBE-31).
    pub fn report_usage(&mut self, cx: &mut Context, change: impl FnOnce(&mut Figures)) {
        let mut apart = Figures::default();
        let (turn, figures) = match self.turn.as_mut().filter(|turn| !turn.loaded) {
            Some(turn) => (Some(turn.id), &mut turn.figures),
            None => (None, &mut apart),
        };
        change(figures);
        let usage = Box::new(figures.reported.clone());
        let derived = figures.derived.clone().filter(|_| turn.is_some()).map(Box::new);
        cx.emit(Event::Usage { session: self.id.clone(), turn, usage, derived });
    }

    pub fn usage_update(&mut self, cx: &mut Context, update: &Value) {
        let totals = cx.provider.totals(update);
        if totals.is_some() {
            self.totals.clone_from(&totals);
        }
        self.report_usage(cx, |figures| {
            figures.reported.update(Usage::from_update(update));
            if let Some(totals) = totals {
                // After a resume, the first totals to come are the old ones (VIBE-32).
                let baseline = figures.baseline.get_or_insert_with(|| totals.clone());
                figures.derived = Some(totals.since(baseline));
            }
        });
    }
}
