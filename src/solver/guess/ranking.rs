//! Which cells are worth a closer look.

use super::TIE;
use crate::solver::counted::CountedPosition;
use crate::solver::grid::PaddedCell;

/// A cell whose number is known already is worth this share of one that is as safe and may tell something.
pub const SILENT: f64 = 0.5;
/// A candidate is at least this share as safe as the safest.
const NEARLY_SAFEST: f64 = 0.85;
/// What a frontier neighbour does to the promise of an interior cell: about as much as any other neighbour.
const FRONTIER_NEIGHBOUR: f64 = 0.7;

/// The few cells with the highest scores, the best first. Among equals, the first to come stays ahead.
pub struct Ranking {
    pub cells: Vec<(PaddedCell, f64)>,
    room: usize,
}

impl Ranking {
    pub fn new(room: usize) -> Self {
        Self { cells: Vec::with_capacity(room + 1), room }
    }

    pub fn admits(&self, score: f64) -> bool {
        self.cells.get(self.room - 1).is_none_or(|&(_, last)| score > last)
    }

    pub fn add(&mut self, cell: PaddedCell, score: f64) {
        let place = self.cells.iter().take_while(|&&(_, other)| other >= score * (1.0 - TIE)).count();
        self.cells.insert(place, (cell, score));
        self.cells.truncate(self.room);
    }

    pub fn top(&self) -> f64 {
        self.cells.first().map_or(0.0, |&(_, score)| score)
    }

    /// Keeps the cells that reach this share of the top score.
    pub fn keep_within(&mut self, share: f64) {
        let least = self.top() * share;
        self.cells.retain(|&(_, score)| score > 0.0 && score >= least);
    }
}

/// How many candidates to take from the cells that touch a number, and from those that touch none.
#[derive(Clone, Copy)]
pub struct Breadth {
    pub frontier: usize,
    pub interior: usize,
}

/// The safest cells of the frontier and the most promising of the interior, by their safety times their `gain`.
pub fn candidates(
    counted: &CountedPosition,
    risks: &[f64],
    breadth: Breadth,
    gain: &dyn Fn(PaddedCell) -> f64,
) -> Ranking {
    let knowledge = &counted.knowledge;
    let score = |cell: PaddedCell| (1.0 - risks[cell]) * gain(cell);
    let mut ranking = Ranking::new(breadth.frontier);
    for &(cell, _) in &counted.count.frontier {
        if ranking.admits(score(cell)) {
            ranking.add(cell, score(cell) * if knowledge.may_tell(cell) { 1.0 } else { SILENT });
        }
    }
    let mut interior = Ranking::new(breadth.interior);
    if counted.has_interior() && 1.0 - counted.count.interior > ranking.top() * NEARLY_SAFEST {
        // Interior cells are all as safe, so they are ranked by the chance that their number decides its cells.
        let factor = |near: PaddedCell| match risks[near] {
            risk if risk == counted.count.interior => risk.max(1.0 - risk),
            risk => FRONTIER_NEIGHBOUR + risk / 100.0,
        };
        for cell in
            (0..risks.len()).filter(|&cell| knowledge.is_interior(cell) && knowledge.at[cell].undecided != 0)
        {
            let promise =
                knowledge.grid.among(cell, knowledge.at[cell].undecided).map(factor).product::<f64>()
                    * gain(cell);
            // Cells of the very same promise are mostly mirror images, of which one will do.
            if interior.admits(promise)
                && interior.cells.iter().all(|&(_, other)| (other - promise).abs() > TIE)
            {
                interior.add(cell, promise);
            }
        }
    }
    ranking.room += breadth.interior;
    interior.cells.iter().for_each(|&(cell, _)| ranking.add(cell, score(cell)));
    ranking.keep_within(NEARLY_SAFEST);
    ranking
}
