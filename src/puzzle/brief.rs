//! What the puzzles of each tier are like, and how far a draft is from that.

use super::Tier;
use super::rounds::Rounds;
use crate::board::{Cell, Layout, Position, Seen, Size};
use crate::solver::{Pattern, Proof, hint};
use std::ops::RangeInclusive;

/// The most numbers that a proof may name.
const MOST_CLUES: usize = 12;
/// The most cells that may fall from the last deduction.
const LONGEST_TAIL: usize = 3;
const MOST_GIVEN_PERCENT: usize = 45;

pub struct Brief {
    sizes: &'static [(usize, usize)],
    pub deep_rounds: RangeInclusive<usize>,
    /// Pair and deep rounds together, at least.
    rounds: usize,
    /// The most cells that may fall from one round.
    most_in_round: usize,
    /// How many patterns its hints name at least, beside single numbers.
    patterns: usize,
}

const SMALL: &[(usize, usize)] = &[(5, 5), (6, 5), (5, 6), (6, 4)];
const MIDDLING: &[(usize, usize)] = &[(6, 6), (7, 6), (6, 7), (7, 7)];
const LARGE: &[(usize, usize)] = &[(7, 7), (8, 7), (7, 8), (8, 8)];
const LARGEST: &[(usize, usize)] = &[(8, 8), (7, 9), (8, 9), (7, 10), (8, 10)];

const BRIEFS: [Brief; 5] = [
    Brief { sizes: SMALL, deep_rounds: 0..=0, rounds: 4, most_in_round: 4, patterns: 2 },
    Brief { sizes: MIDDLING, deep_rounds: 0..=0, rounds: 7, most_in_round: 4, patterns: 2 },
    Brief { sizes: MIDDLING, deep_rounds: 2..=3, rounds: 7, most_in_round: 5, patterns: 3 },
    Brief { sizes: LARGE, deep_rounds: 4..=5, rounds: 10, most_in_round: 5, patterns: 3 },
    Brief { sizes: LARGEST, deep_rounds: 6..=12, rounds: 12, most_in_round: 6, patterns: 3 },
];

impl Brief {
    pub fn of(tier: Tier) -> &'static Self {
        &BRIEFS[tier.number() - 1]
    }

    /// The widths and heights that have at least this percentage of the cells of the largest.
    pub fn sizes(&self, least_room: usize) -> Vec<(usize, usize)> {
        let most = self.sizes.iter().map(|(width, height)| width * height).max().unwrap_or(0);
        self.sizes
            .iter()
            .copied()
            .filter(|(width, height)| 100 * width * height >= least_room * most)
            .collect()
    }

    /// How far a play is from the tier's definition. A deep round is the hardest to come by, and so weighs most.
    pub fn shortfall(&self, rounds: &Rounds) -> usize {
        4 * self.deep_rounds.start().saturating_sub(rounds.deep)
            + self.rounds.saturating_sub(rounds.pair + rounds.deep)
            + rounds.left
    }

    /// The cells too many that are given, or that fall without thought. It only grows as a play goes on.
    pub fn dullness(&self, rounds: &Rounds, size: Size) -> usize {
        let tail = rounds.yields.last().filter(|_| rounds.left == 0).copied().unwrap_or(0);
        rounds.start.len().saturating_sub(size.cells() * MOST_GIVEN_PERCENT / 100)
            + rounds.yields.iter().map(|opened| opened.saturating_sub(self.most_in_round)).sum::<usize>()
            + tail.saturating_sub(LONGEST_TAIL)
    }

    /// Whether hints lead through a puzzle with short proofs and several kinds of reasoning, both for a player who
    /// opens one cell of each and for one who opens all that it proves and asks again there.
    pub fn is_followable(&self, layout: &Layout, start: &[Cell]) -> bool {
        let patterns = |step| patterns_on_the_way(layout, start, step).map_or(0, |patterns| patterns.len());
        patterns(|proof| (vec![proof.cell], None)) >= self.patterns
            && patterns(|proof| (proof.safe_cells, Some(proof.cell))) > 0
    }
}

/// The cells that a player opens after a hint, and where they ask for the next.
type Step = fn(Proof) -> (Vec<Cell>, Option<Cell>);

/// Those beyond single numbers; `None` if a proof is too long.
fn patterns_on_the_way(layout: &Layout, start: &[Cell], step: Step) -> Option<Vec<Pattern>> {
    let mut position = Position::covering(layout);
    let (mut next, mut near) = (start.to_vec(), None);
    let (mut left, mut patterns) = (layout.size().cells() - layout.mines(), Vec::new());
    loop {
        while let Some(cell) = next.pop() {
            let Some(number) = layout.number(cell).filter(|_| position.number(cell).is_none()) else {
                continue;
            };
            position.set(cell, Seen::Number(number));
            left -= 1;
            if number == 0 {
                next.extend(layout.size().neighbours(cell));
            }
        }
        if left == 0 {
            return Some(patterns);
        }
        let proof = hint(&position, near).ok()?.proof.filter(|proof| proof.clues.len() <= MOST_CLUES)?;
        if proof.pattern != Pattern::Single && !patterns.contains(&proof.pattern) {
            patterns.push(proof.pattern);
        }
        (next, near) = step(proof);
    }
}
