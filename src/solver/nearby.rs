//! Settles one cell from the numbers around it, in a time that does not grow with the board.

use super::count::{Budget, Counter};
use super::knowledge::{CellState, Knowledge};
use crate::board::{Cell, Position, Seen, Size};

/// How many steps each window reaches from the cell.
const REACHES: [usize; 3] = [4, 16, 64];
const STEPS_A_CELL: u64 = 5000;

/// Whether the covered `cell` is a mine, if the numbers near it say so. `number` gives what a cell shows.
pub(crate) fn is_mine_by_nearby_numbers(
    size: Size,
    number: &dyn Fn(Cell) -> Option<u8>,
    cell: Cell,
) -> Option<bool> {
    let reaches = REACHES.map(|steps| steps * size.shape().reach());
    // A window of much of the board would cost about as much as the count that it is to spare.
    let is_worthwhile = |&reach: &usize| reach == reaches[0] || 8 * reach * reach < size.cells();
    reaches.into_iter().filter(is_worthwhile).find_map(|reach| in_window(size, number, cell, reach))
}

fn in_window(size: Size, number: &dyn Fn(Cell) -> Option<u8>, cell: Cell, reach: usize) -> Option<bool> {
    let [columns, rows] = size.lines_near(cell, reach);
    // Odd rows must stay odd, so the window may begin with a blank one.
    let blank = rows[0] % 2;
    let window = Size::new(columns.len(), blank + rows.len()).ok()?.with_shape(size.shape()).ok()?;

    // A number on the rim also counts cells outside, so all that it says here is that its own cell is safe.
    let (mut position, mut rim, mut centre) = (Position::covered(window, 0).ok()?, Vec::new(), 0);
    let (inner, cells) = (
        reach - size.shape().reach(),
        rows.iter().flat_map(|row| columns.iter().map(move |column| row * size.width() + column)),
    );
    for (inside, outside) in (blank * columns.len()..).zip(cells) {
        if outside == cell {
            centre = inside;
        }
        let Some(shown) = number(outside) else { continue };
        let (across, down) = size.gap(cell, outside);
        if across.max(down) > inner {
            rim.push(inside);
        } else {
            position.set(inside, Seen::Number(shown));
        }
    }
    let mut knowledge = Knowledge::as_seen(&position);
    let grid = knowledge.grid;
    rim.into_iter().for_each(|inside| knowledge.decide(grid.pad(inside), false));
    knowledge.apply_singles().ok()?;

    let centre = grid.pad(centre);
    match knowledge.at[centre].state {
        CellState::Undecided => {
            let mut counter = Counter::new(grid);
            counter.budget = Budget(STEPS_A_CELL * window.cells() as u64);
            counter.is_mine_by_numbers(&knowledge, centre)
        }
        state => Some(state == CellState::Mine),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Layout, Shape};
    use crate::rng::SeededRng;

    /// The boards are wider than a window, and their odd height puts two even rows side by side across a seam.
    #[test]
    fn is_never_wrong_and_finds_what_a_number_beside_the_cell_decides() {
        let mut rng = SeededRng::new("nearby");
        for shape in Shape::ALL {
            let size = Size::new(22, 19).unwrap().with_shape(shape).unwrap();
            let mut cells = Vec::from_iter(0..size.cells());
            let layout = Layout::new(size, rng.choose(&mut cells, 90).iter().copied()).unwrap();
            let shown: Vec<_> =
                (0..size.cells()).map(|cell| layout.number(cell).filter(|_| rng.below(3) > 0)).collect();
            let covered = |cell| size.neighbours(cell).filter(|&near| shown[near].is_none()).count() as u8;
            let decides =
                |cell: Cell| shown[cell].is_some_and(|number| number == 0 || number == covered(cell));
            for cell in (0..size.cells()).filter(|&cell| shown[cell].is_none()) {
                match is_mine_by_nearby_numbers(size, &|cell| shown[cell], cell) {
                    Some(is_mine) => assert_eq!(is_mine, layout.is_mine(cell), "{shape:?} {cell}"),
                    None => assert!(!size.neighbours(cell).any(decides), "{shape:?} {cell}"),
                }
            }
        }
    }
}
