//! What the best guess has over another, in a figure that a player can be shown.

use super::BestMove;
use super::endgame::Endgame;
use crate::board::{Cell, Position};
use crate::names::variant_name;
use crate::solver::count::Counter;
use crate::solver::counted::CountedPosition;
use crate::solver::grid::PaddedCell;
use crate::solver::knowledge::Knowledge;
use serde::Serialize;

/// Chances that lie closer than this are not worth telling apart. It is two points, less a rounding error.
const SMALLEST_EDGE: f64 = 0.02 - 1e-9;

/// A chance by which guesses are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Measure {
    /// Of hitting a mine.
    Risk,
    /// Of winning the game, with perfect play afterwards.
    Wins,
    /// Of surviving the guess and then having a cell that is certainly safe.
    Progress,
}

impl Measure {
    /// A name such as `"wins"`. It never changes between releases.
    pub fn code(self) -> &'static str {
        variant_name(self)
    }
}

/// A difference between the best guess and another that is large enough to matter.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Edge {
    /// Which chance differs.
    pub measure: Measure,
    /// That chance for the other guess.
    pub own: f64,
    /// That chance for the best guess.
    pub best: f64,
}

/// The edge of `best` over a move that opens `cell` and takes `risk` in all. `None` if it has none that matters.
pub(crate) fn edge_over(position: &Position, best: &BestMove, cell: Cell, risk: f64) -> Option<Edge> {
    if risk - best.risk >= SMALLEST_EDGE {
        return Some(Edge { measure: Measure::Risk, own: risk, best: best.risk });
    }
    let knowledge = Knowledge::as_seen(position);
    let grid = knowledge.grid;
    let counted = CountedPosition::new(knowledge, &mut Counter::new(grid)).ok()?;
    let (cell, best_cell) = (grid.pad(cell), grid.pad(best.cell));
    let wins = best.win_chance.and_then(|best| {
        Some(Edge {
            measure: Measure::Wins,
            own: Endgame::solve(&counted, Some(cell)).ok()?.win_chance(),
            best,
        })
    });
    let edge = wins.or_else(|| {
        let [own, best] = [cell, best_cell].map(|cell| chance_of_progress(&counted, cell));
        Some(Edge { measure: Measure::Progress, own: own?, best: best? })
    });
    edge.filter(|edge| edge.best - edge.own >= SMALLEST_EDGE)
}

fn chance_of_progress(counted: &CountedPosition, cell: PaddedCell) -> Option<f64> {
    let (known, mut counter, mut progress) =
        (counted.knowledge.at[cell], Counter::new(counted.knowledge.grid), 0.0);
    for mines in 0..=known.undecided.count_ones() as i8 {
        let outcome = counted.suppose(&mut counter, &|knowledge| {
            knowledge.decide(cell, false);
            knowledge.safe.clear();
            knowledge.show(cell, mines - known.need);
        });
        if let Some((next, chance)) = outcome.ok()?
            && (!next.knowledge.safe.is_empty() || next.knowledge.undecided == 0)
        {
            progress += chance;
        }
    }
    Some(progress)
}
