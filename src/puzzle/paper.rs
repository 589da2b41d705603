//! A puzzle on paper, where a cell that is proved safe shows no new number.

use super::Puzzle;
use super::grade::play_through;
use crate::board::{Cell, Layout, Position};
use crate::rng::SeededRng;
use crate::solver::SolveError;
use crate::solver::count::Budget;
use crate::solver::knowledge::Knowledge;

/// Each try costs a step a cell. This is enough for 100×100.
const TRIES: Budget = Budget(100_000_000);

/// The cells to print as open, in ascending order, so that their numbers alone lead to every mine.
///
/// They are the puzzle's own, and as few others as a search finds. Single numbers and pairs are then enough, in no more
/// rounds than the puzzle takes on a screen.
///
/// ```
/// use minesweeper::board::{Layout, Size};
/// use minesweeper::puzzle::{Puzzle, cells_to_print};
///
/// let one_two_one = Puzzle::new(Layout::new(Size::new(3, 2)?, [0, 2])?, vec![3, 4, 5], None)?;
/// assert_eq!(cells_to_print(&one_two_one)?, [3, 4, 5]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// [`SolveError::TooComplex`] if the puzzle is too complex to grade, or far larger than a page.
pub fn cells_to_print(puzzle: &Puzzle) -> Result<Vec<Cell>, SolveError> {
    let (layout, (_, rounds)) = (puzzle.layout(), play_through(puzzle)?);
    let (size, mut tries) = (layout.size(), TRIES);
    let covered = Knowledge::as_seen(&Position::covering(layout));
    let mut printed = Vec::from_iter((0..size.cells()).filter(|&cell| !layout.is_mine(cell)));
    let mut spare = printed.clone();
    spare.retain(|cell| puzzle.opened().binary_search(cell).is_err());
    // In reading order, the numbers that stay would gather at the foot.
    SeededRng::new("paper").shuffle(&mut spare);
    for cell in spare {
        tries.spend(size.cells() as u64)?;
        let others = Vec::from_iter(printed.iter().copied().filter(|&other| other != cell));
        if is_settled(covered.clone(), layout, &others, rounds.pair + rounds.deep) {
            printed = others;
        }
    }
    Ok(printed)
}

/// Whether so many rounds of pairs prove every safe cell, with no number but those of `printed`.
fn is_settled(mut knowledge: Knowledge, layout: &Layout, printed: &[Cell], most_rounds: usize) -> bool {
    let grid = knowledge.grid;
    for &cell in printed {
        knowledge.decide(grid.pad(cell), false);
    }
    for (cell, number) in printed.iter().filter_map(|&cell| Some((cell, layout.number(cell)?))) {
        knowledge.show(grid.pad(cell), number as i8);
    }
    for _ in 0..=most_rounds {
        if knowledge.apply_singles().is_ok() && knowledge.safe_cells_left() == 0 {
            return true;
        }
        if !knowledge.apply_all_pairs() {
            break;
        }
    }
    false
}
