//! Settles one cell from the numbers around it, in a time that does not grow with the board.

use super::count::{Budget, Counter};
use super::knowledge::{CellState, Knowledge};
use crate::board::{Cell, Position, Seen, Size};

/// How far each window reaches from the cell.
const REACHES: [usize; 3] = [4, 16, 64];
const STEPS_A_CELL: u64 = 5000;

/// Whether the covered `cell` is a mine, if the numbers near it say so. `number` gives what a cell shows.
pub(crate) fn is_mine_by_nearby_numbers(
    size: Size,
    number: &dyn Fn(Cell) -> Option<u8>,
    cell: Cell,
) -> Option<bool> {
    // A window of much of the board would cost about as much as the count that it is to spare.
    let is_worthwhile = |&reach: &usize| reach == REACHES[0] || 8 * reach * reach < size.cells();
    REACHES.into_iter().filter(is_worthwhile).find_map(|reach| in_window(size, number, cell, reach))
}

fn in_window(size: Size, number: &dyn Fn(Cell) -> Option<u8>, cell: Cell, reach: usize) -> Option<bool> {
    let (x, y) = size.xy(cell);
    let (left, top) = (x.saturating_sub(reach), y.saturating_sub(reach));
    let window =
        Size::new(size.width().min(x + reach + 1) - left, size.height().min(y + reach + 1) - top).ok()?;

    // A number on the rim also counts cells outside, so all that it says here is that its own cell is safe.
    let (mut position, mut rim) = (Position::covered(window, 0).ok()?, Vec::new());
    for inside in 0..window.cells() {
        let (column, row) = window.xy(inside);
        let Some(shown) = number((top + row) * size.width() + left + column) else { continue };
        if (left + column).abs_diff(x).max((top + row).abs_diff(y)) == reach {
            rim.push(inside);
        } else {
            position.set(inside, Seen::Number(shown));
        }
    }
    let mut knowledge = Knowledge::as_seen(&position);
    let grid = knowledge.grid;
    rim.into_iter().for_each(|inside| knowledge.decide(grid.pad(inside), false));
    knowledge.apply_singles().ok()?;

    let centre = grid.pad(window.cell(x - left, y - top).ok()?);
    match knowledge.at[centre].state {
        CellState::Undecided => {
            let mut counter = Counter::new(grid);
            counter.budget = Budget(STEPS_A_CELL * window.cells() as u64);
            counter.is_mine_by_numbers(&knowledge, centre)
        }
        state => Some(state == CellState::Mine),
    }
}
