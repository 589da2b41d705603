//! What kind of move it is to open some cells, as fair rules see it.

use super::SolveError;
use super::count::Counter;
use super::counted::CountedPosition;
use super::grid::PaddedCell;
use super::knowledge::{CellState, Knowledge};
use crate::board::{Cell, Position};

/// A risk that is this near to a half may be one but for rounding.
const NEARLY_EVEN: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gamble {
    /// Every cell is certainly safe, or one is certainly a mine.
    Certain,
    /// No cell of the board is certainly safe, or all that is risked is 50/50s that nothing can settle.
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
        if counted.knowledge.safe.is_empty() {
            return Ok(Self::Forced);
        }
        for &cell in cells.iter().filter(|cell| state(cell) == CellState::Undecided) {
            if !is_lasting_fifty_fifty(&counted, grid.pad(cell), &mut counter)? {
                return Ok(Self::Needless);
            }
        }
        Ok(Self::Forced)
    }
}

/// Takes the cells that are mines in one of `cell`'s two cases and safe in the other. If they can change places
/// without the mine total or any number that may yet be opened showing it, only a guess among them settles them.
fn is_lasting_fifty_fifty(
    counted: &CountedPosition,
    cell: PaddedCell,
    counter: &mut Counter,
) -> Result<bool, SolveError> {
    let on_frontier = counted.count.frontier.iter().find(|&&(other, _)| other == cell);
    if (on_frontier.map_or(counted.count.interior, |&(_, risk)| risk) - 0.5).abs() > NEARLY_EVEN {
        return Ok(false);
    }
    let mut case = |is_mine| counted.suppose(counter, &|knowledge| knowledge.decide(cell, is_mine));
    let (Some((mined, _)), Some((clear, _))) = (case(true)?, case(false)?) else { return Ok(false) };
    let change = |cell: PaddedCell| match (mined.knowledge.at[cell].state, clear.knowledge.at[cell].state) {
        (CellState::Mine, CellState::Safe) => 1,
        (CellState::Safe, CellState::Mine) => -1,
        _ => 0,
    };
    let Knowledge { grid, at, .. } = &counted.knowledge;
    // What the swap would add to the number of each cell.
    let (mut differences, mut mines) = (vec![0i8; at.len()], 0);
    for cell in (0..at.len()).filter(|&cell| change(cell) != 0) {
        mines += i32::from(change(cell));
        grid.among(cell, u8::MAX).for_each(|near| differences[near] += change(cell));
    }
    let could_tell = |near: PaddedCell| {
        differences[near] != 0
            && !matches!(at[near].state, CellState::Mine | CellState::Border)
            && change(near) == 0
    };
    Ok(mines == 0 && !(0..at.len()).any(could_tell))
}
