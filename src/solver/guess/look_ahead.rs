//! Scores guesses by looking ahead. A score is roughly the chance of surviving until safe moves flow again.
//!
//! The constants were tuned by playing the same Expert boards with different values.

use super::TIE;
use super::ranking::{Breadth, Ranking, SILENT, candidates};
use crate::solver::SolveError;
use crate::solver::count::{Budget, Counter};
use crate::solver::counted::CountedPosition;
use crate::solver::grid::PaddedCell;

const STEPS: u64 = 30_000_000;
const FIRST_GUESSES: Breadth = Breadth { frontier: 16, interior: 8 };
const SECOND_GUESSES: Breadth = Breadth { frontier: 4, interior: 1 };
/// At most so many guesses, all within this share of the best at a glance, are followed for a second move.
const FINALISTS: usize = 6;
const FINALIST_MARGIN: f64 = 0.95;
/// Estimates within this share of the best count as just as good.
const AS_GOOD: f64 = 0.998;

/// The part of a 50/50's relief that is believed.
const RELIEF_WEIGHT: f64 = 0.9;
/// What it costs to have only one safe cell, and how each further one shrinks that.
const ONE_SAFE_CELL_DOUBT: f64 = 0.05;
const DOUBT_LEFT_BY_ANOTHER: f64 = 0.4;
/// What a stuck position is worth, as a share of its safest guess, or of its best guess where that is followed.
const STUCK: f64 = 0.96;
const STUCK_AND_FOLLOWED: f64 = 0.99;
/// The weight of the second safest guess, which will be needed if the safest leads nowhere.
const SECOND_SAFEST: f64 = 0.2;
/// Numbers that are together less likely than this are not counted, but given a typical worth.
const NEGLIGIBLE: f64 = 0.001;
const TYPICAL_WORTH: f64 = 0.8;

#[derive(Clone, Copy, PartialEq)]
enum Depth {
    OneMove,
    TwoMoves,
}

pub struct LookAhead<'a> {
    pub counted: &'a CountedPosition,
    pub risks: &'a [f64],
    pub relief: &'a [f64],
    pub is_in_sight: &'a dyn Fn(PaddedCell) -> bool,
    pub counter: &'a mut Counter,
}

impl LookAhead<'_> {
    /// The best of the guesses that the budget allows to be scored.
    pub fn best(&mut self) -> Option<PaddedCell> {
        self.counter.budget = self.budget();
        let gain = |cell| if (self.is_in_sight)(cell) { self.gain(cell) } else { 0.0 };
        let candidates = candidates(self.counted, self.risks, FIRST_GUESSES, &gain);
        let finalists = self.rank(&candidates, Depth::OneMove, FINALISTS, FINALIST_MARGIN);
        let winner = (finalists.cells.len() > 1).then(|| self.rank(&finalists, Depth::TwoMoves, 1, 1.0));
        let best = winner.as_ref().and_then(|winner| winner.cells.first()).or(finalists.cells.first());
        best.map(|&(cell, _)| cell)
    }

    /// Compares two guesses as deeply as the budget allows.
    pub fn is_as_good(&mut self, rival: PaddedCell, best: PaddedCell) -> bool {
        let verdict = [Depth::TwoMoves, Depth::OneMove].into_iter().find_map(|depth| {
            self.counter.budget = self.budget();
            let to_beat = AS_GOOD * self.score(best, depth, 0.0).ok()?;
            Some(self.score(rival, depth, to_beat).ok()? > to_beat)
        });
        verdict.unwrap_or(self.risks[rival] <= self.risks[best] * (1.0 + TIE))
    }

    /// Where numbers reach further, counts are so costly that nearly every guess would take the whole budget. So it
    /// shrinks with the area that they reach over.
    fn budget(&self) -> Budget {
        Budget(STEPS / self.counted.knowledge.grid.size.shape().reach().pow(2) as u64)
    }

    fn rank(&mut self, guesses: &Ranking, depth: Depth, room: usize, margin: f64) -> Ranking {
        let mut ranking = Ranking::new(room);
        for &(cell, _) in &guesses.cells {
            let Ok(score) = self.score(cell, depth, ranking.top() * margin) else { break };
            ranking.add(cell, score);
        }
        ranking.keep_within(margin);
        ranking
    }

    fn gain(&self, cell: PaddedCell) -> f64 {
        1.0 / (1.0 - RELIEF_WEIGHT * self.relief[cell].min(0.5))
    }

    fn score(&mut self, cell: PaddedCell, depth: Depth, to_beat: f64) -> Result<f64, SolveError> {
        let gain = self.gain(cell);
        Ok(gain * self.open(self.counted, cell, 1.0 - self.risks[cell], depth, to_beat / gain)?)
    }

    /// The worth of opening `cell`, over every number that it may show; 0 once that cannot exceed `to_beat`.
    fn open(
        &mut self,
        counted: &CountedPosition,
        cell: PaddedCell,
        safety: f64,
        depth: Depth,
        to_beat: f64,
    ) -> Result<f64, SolveError> {
        let (known, is_guess) = (counted.knowledge.at[cell], counted.is_undecided(cell));
        let (mut worth, mut unseen) = (0.0, safety);
        for mines in 0..=known.undecided.count_ones() as i8 {
            if worth + unseen <= to_beat {
                return Ok(0.0);
            }
            if unseen < NEGLIGIBLE * safety {
                return Ok(worth + unseen * TYPICAL_WORTH);
            }
            let outcome = counted.suppose(self.counter, &|knowledge| {
                if is_guess {
                    knowledge.decide(cell, false);
                }
                knowledge.safe.retain(|&other| other != cell);
                knowledge.show(cell, mines - known.need);
            })?;
            let Some((next, chance)) = outcome else { continue };
            if is_guess && chance >= safety * (1.0 - TIE) && next.knowledge.safe.is_empty() {
                return Ok(safety * SILENT);
            }
            unseen -= chance;
            worth += chance * self.worth(&next, depth, (to_beat - worth - unseen) / chance)?;
        }
        Ok(worth)
    }

    /// The worth, from 0 to 1, of the position that the first of `depth` moves has led to.
    fn worth(&mut self, counted: &CountedPosition, depth: Depth, to_beat: f64) -> Result<f64, SolveError> {
        if counted.knowledge.undecided == 0 {
            return Ok(1.0);
        }
        let mut telling =
            counted.knowledge.safe.iter().copied().filter(|&cell| counted.knowledge.may_tell(cell));
        match (telling.next(), telling.take(5).count(), depth) {
            (Some(cell), 0, Depth::TwoMoves) => self.open(counted, cell, 1.0, Depth::OneMove, to_beat),
            (Some(_), others, _) => {
                Ok(1.0 - (0..others).fold(ONE_SAFE_CELL_DOUBT, |doubt, _| doubt * DOUBT_LEFT_BY_ANOTHER))
            }
            (None, _, Depth::OneMove) => Ok(worth_when_stuck(counted)),
            (None, _, Depth::TwoMoves) => {
                let (risks, mut best) = (counted.risks(), 0.0);
                for (cell, _) in candidates(counted, &risks, SECOND_GUESSES, &|_| 1.0).cells {
                    let to_beat = (to_beat / STUCK_AND_FOLLOWED).max(best);
                    best = self.open(counted, cell, 1.0 - risks[cell], Depth::OneMove, to_beat)?.max(best);
                }
                Ok(best * STUCK_AND_FOLLOWED)
            }
        }
    }
}

fn worth_when_stuck(counted: &CountedPosition) -> f64 {
    let mut safest = Ranking::new(2);
    if counted.has_interior() {
        (0..2).for_each(|_| safest.add(0, 1.0 - counted.count.interior));
    }
    for &(cell, risk) in &counted.count.frontier {
        if safest.admits(1.0 - risk) && counted.knowledge.may_tell(cell) {
            safest.add(cell, 1.0 - risk);
        }
    }
    let Some(&(_, second)) = safest.cells.last() else { return SILENT };
    STUCK * (safest.top() + SECOND_SAFEST * (second - safest.top()))
}
