//! Which cells are worth a closer look.

use super::TIE;
use super::scene::Scene;
use crate::solver::grid::Spot;

/// A cell whose number is known already is worth this share of one that is as safe and may tell something.
pub const SILENT: f64 = 0.5;
/// A candidate is at least this share as safe as the safest.
const NEARLY_SAFEST: f64 = 0.85;
/// What a frontier neighbour does to the promise of an interior cell: about as much as any other neighbour.
const FRONTIER_NEIGHBOUR: f64 = 0.7;

/// The few cells with the highest scores, the best first. Among equals, the first to come stays ahead.
pub struct Ranking {
    pub cells: Vec<(Spot, f64)>,
    room: usize,
}

impl Ranking {
    pub fn new(room: usize) -> Self {
        Self { cells: Vec::with_capacity(room + 1), room }
    }

    pub fn admits(&self, score: f64) -> bool {
        self.cells.get(self.room - 1).is_none_or(|&(_, last)| score > last)
    }

    #[inline(never)]
    pub fn add(&mut self, spot: Spot, score: f64) {
        let place = self.cells.iter().take_while(|&&(_, other)| other >= score * (1.0 - TIE)).count();
        self.cells.insert(place, (spot, score));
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
pub fn candidates(scene: &Scene, risks: &[f64], breadth: Breadth, gain: &dyn Fn(Spot) -> f64) -> Ranking {
    let notes = &scene.notes;
    let score = |spot: Spot| (1.0 - risks[spot]) * gain(spot);
    let mut ranking = Ranking::new(breadth.frontier);
    for &(spot, _) in &scene.tally.frontier {
        if ranking.admits(score(spot)) {
            ranking.add(spot, score(spot) * if notes.may_tell(spot) { 1.0 } else { SILENT });
        }
    }
    let mut interior = Ranking::new(breadth.interior);
    if scene.has_interior() && 1.0 - scene.tally.interior > ranking.top() * NEARLY_SAFEST {
        // Interior cells are all as safe, so they are ranked by the chance that their number decides its cells.
        let factor = |near: Spot| match risks[near] {
            risk if risk == scene.tally.interior => risk.max(1.0 - risk),
            risk => FRONTIER_NEIGHBOUR + risk / 100.0,
        };
        for spot in (0..risks.len()).filter(|&spot| notes.is_interior(spot) && notes.at[spot].undecided != 0)
        {
            let promise =
                notes.grid.among(spot, notes.at[spot].undecided).map(factor).product::<f64>() * gain(spot);
            // Cells of the very same promise are mostly mirror images, of which one will do.
            if interior.admits(promise)
                && interior.cells.iter().all(|&(_, other)| (other - promise).abs() > TIE)
            {
                interior.add(spot, promise);
            }
        }
    }
    ranking.room += breadth.interior;
    interior.cells.iter().for_each(|&(spot, _)| ranking.add(spot, score(spot)));
    ranking.keep_within(NEARLY_SAFEST);
    ranking
}
