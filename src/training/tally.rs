//! How often and how fast a player saw one pattern.

use crate::solver::Pattern;
use serde::Serialize;

/// A quicker move was thought out earlier, and in a longer pause the player was away.
const THINK_MS: (u64, u64) = (100, 60_000);
/// The spread of the logarithm of a time is taken to be no less, since a few times can agree by chance.
const LEAST_SPREAD: f64 = 0.35;

/// One pattern in one game, or in several. Times are summed as logarithms, since a few long ones would rule a mean.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "PatternTally"))]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    /// The pattern.
    pub pattern: Pattern,
    /// How often the player made a move that it proves.
    pub seen: usize,
    /// How often they guessed or went wrong where it would have served.
    pub missed: usize,
    /// The sum of the natural logarithms of the milliseconds before each of those moves.
    pub log_ms: f64,
    /// The sum of the squares of those logarithms.
    pub log_ms_squared: f64,
}

impl Tally {
    pub(super) fn new(pattern: Pattern) -> Self {
        Self { pattern, seen: 0, missed: 0, log_ms: 0.0, log_ms_squared: 0.0 }
    }

    pub(super) fn see(&mut self, think_ms: u64) {
        let log_ms = libm::log(think_ms.clamp(THINK_MS.0, THINK_MS.1) as f64);
        *self =
            self.plus(&Self { seen: 1, log_ms, log_ms_squared: log_ms * log_ms, ..Self::new(self.pattern) });
    }

    pub(super) fn plus(self, other: &Self) -> Self {
        Self {
            pattern: self.pattern,
            seen: self.seen.saturating_add(other.seen),
            missed: self.missed.saturating_add(other.missed),
            log_ms: self.log_ms + other.log_ms,
            log_ms_squared: self.log_ms_squared + other.log_ms_squared,
        }
    }

    pub(super) fn chances(&self) -> usize {
        self.seen.saturating_add(self.missed)
    }

    pub(super) fn miss_rate(&self) -> f64 {
        self.missed as f64 / self.chances().max(1) as f64
    }

    pub(super) fn mean_log_ms(&self) -> f64 {
        self.log_ms / self.seen as f64
    }

    /// The square of the standard error of [`Tally::mean_log_ms`].
    pub(super) fn variance_of_mean(&self) -> f64 {
        let (count, mean) = (self.seen as f64, self.mean_log_ms());
        ((self.log_ms_squared - count * mean * mean) / (count - 1.0)).max(LEAST_SPREAD * LEAST_SPREAD) / count
    }
}
