//! A reviewed game in a few figures.

use super::{ReviewedMove, Verdict};
use crate::game::Ruling;
use crate::solver::Pattern;
use serde::Serialize;
use std::cmp::Reverse;

const LONGEST_THINKS: usize = 5;

/// How long the player took over one kind of reasoning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PatternTime {
    /// The kind of reasoning.
    pub pattern: Pattern,
    /// How many proven moves and flags needed it.
    pub count: usize,
    /// The mean time before each of them.
    pub mean_ms: u64,
}

/// A game as a whole. Moves that an aid made count for nothing here.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// Of the proven moves, guesses and mistakes, the share that were proven or the best guess; `None` of none.
    pub accuracy: Option<f64>,
    /// The chance of surviving all the guesses made, a fatal one included, even as the opening click. A spared
    /// guess was sure to be survived, and a punished one sure not to be.
    pub luck: f64,
    /// How many moves got each verdict, in the order of [`Verdict::ALL`].
    pub counts: Vec<(Verdict, usize)>,
    /// The kinds of reasoning that the game needed, slowest first.
    pub patterns: Vec<PatternTime>,
    /// The places in [`Review::moves`](super::Review::moves) of the five longest thinks, longest first.
    pub longest_thinks: Vec<usize>,
}

impl Summary {
    pub(super) fn of(moves: &[ReviewedMove]) -> Self {
        let count =
            |verdict| moves.iter().filter(|made| made.verdict == verdict && !made.is_automatic).count();
        let counts = Verdict::ALL.iter().map(|&verdict| (verdict, count(verdict))).collect();
        let (mut sound, mut judged, mut luck, mut thinks) = (0, 0, 1.0, Vec::new());
        for (at, made) in moves.iter().enumerate().filter(|(_, made)| !made.is_automatic) {
            let is_guess = matches!(made.verdict, Verdict::ForcedGuess | Verdict::NeedlessGuess);
            luck *= match made.ruling {
                Some(Ruling::Spared | Ruling::Unproven) => 1.0,
                Some(Ruling::Punished) => 0.0,
                _ if is_guess || made.verdict == Verdict::First => 1.0 - made.risk.unwrap_or(0.0),
                _ => 1.0,
            };
            sound += u32::from(made.verdict == Verdict::Proven || made.is_best_guess == Some(true));
            judged += u32::from(is_guess || matches!(made.verdict, Verdict::Proven | Verdict::Mistake));
            if made.think_ms > 0 {
                thinks.push(at);
            }
        }
        thinks.sort_by_cached_key(|&at| Reverse(moves[at].think_ms));
        thinks.truncate(LONGEST_THINKS);
        Self {
            accuracy: (judged > 0).then(|| f64::from(sound) / f64::from(judged)),
            luck,
            counts,
            patterns: pattern_times(moves),
            longest_thinks: thinks,
        }
    }
}

fn pattern_times(moves: &[ReviewedMove]) -> Vec<PatternTime> {
    let mut totals: Vec<(Pattern, usize, u64)> = Vec::new();
    for made in moves.iter().filter(|made| made.verdict != Verdict::Mistake && !made.is_automatic) {
        let Some(pattern) = made.pattern else { continue };
        match totals.iter_mut().find(|total| total.0 == pattern) {
            Some((_, count, ms)) => (*count, *ms) = (*count + 1, *ms + made.think_ms),
            None => totals.push((pattern, 1, made.think_ms)),
        }
    }
    let time = |(pattern, count, ms)| PatternTime { pattern, count, mean_ms: ms / count as u64 };
    let mut times: Vec<PatternTime> = totals.into_iter().map(time).collect();
    times.sort_by_cached_key(|time| Reverse(time.mean_ms));
    times
}
