//! What kind of move it is to open some cells, as fair rules see it.

use super::SolveError;
use super::count::Counter;
use super::counted::CountedPosition;
use super::knowledge::{CellState, Knowledge};
use super::pocket::are_sealed;
use crate::board::{Cell, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gamble {
    /// Every cell is certainly safe, or one is certainly a mine.
    Certain,
    /// No cell of the board is certainly safe, or all that is risked lies in sealed pockets.
    Forced,
    Needless,
}

impl Gamble {
    /// Of opening the covered `cells` at once.
    pub fn of(position: &Position, cells: &[Cell]) -> Result<Self, SolveError> {
        let knowledge = Knowledge::as_seen(position);
        let (grid, mut counter) = (knowledge.grid, Counter::new(knowledge.grid));
        let counted = CountedPosition::new(knowledge, &mut counter)?;
        let state = |&cell: &Cell| counted.knowledge.at[grid.pad(cell)].state;
        if cells.iter().all(|cell| state(cell) == CellState::Safe)
            || cells.iter().any(|cell| state(cell) == CellState::Mine)
        {
            return Ok(Self::Certain);
        }
        let risked = cells.iter().filter(|cell| state(cell) == CellState::Undecided);
        let is_forced = counted.knowledge.safe.is_empty()
            || are_sealed(&counted, risked.map(|&cell| grid.pad(cell)).collect(), &mut counter)?;
        Ok(if is_forced { Self::Forced } else { Self::Needless })
    }
}
