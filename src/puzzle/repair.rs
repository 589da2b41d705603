//! Finds few further cells whose opening lets logic finish a puzzle.
//!
//! Opening a cell never makes another harder to prove, so the order in which cells are opened does not matter.

use super::Puzzle;
use super::grade::play_through;
use super::rounds::Grader;
use crate::board::Cell;
use crate::solver::SolveError;
use crate::solver::count::Budget;
use crate::solver::knowledge::Knowledge;

/// A count over any of these limits finds nothing. That may cost a cell too many, but never one too few.
const ONE_COUNT: Budget = Budget(20_000_000);
const COUNTS_TO_GATHER: Budget = Budget(300_000_000);
const COUNTS_TO_SWAP: Budget = Budget(200_000_000);
const COUNTS_TO_PRUNE: Budget = Budget(700_000_000);

/// What all plays may take apart from their counts. Each costs a step a cell, and more for those that it decides.
const PLAYS: Budget = Budget(600_000_000);
const STEPS_A_DECISION: usize = 20;

/// As few further safe cells as can be found whose opening lets logic finish a puzzle, in ascending order.
///
/// If one cell is enough, the answer is one cell, and no cell of an answer can be dropped. On a large board whose
/// counts pass the limits on work, the answer is still enough, but may have cells to spare.
///
/// ```
/// use minesweeper::board::{Layout, Size};
/// use minesweeper::puzzle::{Puzzle, cells_to_open};
///
/// let fifty_fifty = Puzzle::new(Layout::new(Size::new(2, 2)?, [0])?, vec![2, 3], None)?;
/// assert_eq!(cells_to_open(&fifty_fifty)?, [1]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// [`SolveError::TooComplex`] if the puzzle is too complex to grade, or far too large to search.
pub fn cells_to_open(puzzle: &Puzzle) -> Result<Vec<Cell>, SolveError> {
    let (mut grader, rounds) = play_through(puzzle)?;
    if rounds.left == 0 {
        return Ok(Vec::new());
    }
    grader.deep_round = ONE_COUNT;
    let stuck = grader.knowledge.clone();
    let mut search = Search { grader, plays: PLAYS };
    let gathered = search.gather(&stuck)?;
    let pruned = search.prune(&stuck, gathered)?;
    let mut cells = search.swap(&stuck, pruned.clone())?;
    if cells != pruned {
        cells = search.prune(&stuck, cells)?;
    }
    cells.sort_unstable();
    Ok(cells)
}

struct Search {
    grader: Grader,
    plays: Budget,
}

impl Search {
    /// Opens the most telling cell each time that logic is stuck.
    fn gather(&mut self, stuck: &Knowledge) -> Result<Vec<Cell>, SolveError> {
        self.grader.budget = COUNTS_TO_GATHER;
        let (mut cells, mut known) = (Vec::new(), stuck.clone());
        while let Some((cell, after)) = self.most_telling(&known)? {
            cells.push(cell);
            known = after;
        }
        Ok(cells)
    }

    /// Drops each cell that the others can do without.
    fn prune(&mut self, stuck: &Knowledge, mut cells: Vec<Cell>) -> Result<Vec<Cell>, SolveError> {
        self.grader.budget = COUNTS_TO_PRUNE;
        for cell in cells.clone() {
            let others = without(&cells, &[cell]);
            if self.play(stuck, &others)?.safe_cells_left() == 0 {
                cells = others;
            }
        }
        Ok(cells)
    }

    /// Replaces two cells by one for as long as it can.
    fn swap(&mut self, stuck: &Knowledge, mut cells: Vec<Cell>) -> Result<Vec<Cell>, SolveError> {
        self.grader.budget = COUNTS_TO_SWAP;
        while let Some(fewer) = self.one_for_two(stuck, &cells)? {
            cells = fewer;
        }
        Ok(cells)
    }

    fn one_for_two(&mut self, stuck: &Knowledge, cells: &[Cell]) -> Result<Option<Vec<Cell>>, SolveError> {
        let pairs =
            (0..cells.len()).flat_map(|second| (0..second).map(move |first| [cells[first], cells[second]]));
        for pair in pairs {
            if self.grader.budget.0 == 0 {
                break;
            }
            let mut others = without(cells, &pair);
            let known = self.play(stuck, &others)?.clone();
            let found = self.most_telling(&known)?;
            if found.as_ref().is_none_or(|(_, after)| after.safe_cells_left() == 0) {
                others.extend(found.map(|(cell, _)| cell));
                return Ok(Some(others));
            }
        }
        Ok(None)
    }

    /// The cell whose opening leaves the least undecided, and what is then known; `None` if no safe cell is covered.
    fn most_telling(&mut self, known: &Knowledge) -> Result<Option<(Cell, Knowledge)>, SolveError> {
        let rank = |known: &Knowledge| (known.safe_cells_left(), known.undecided);
        self.grader.knowledge.clone_from(known);
        let mut untried = Vec::from_iter(0..known.grid.size.cells());
        let mut best: Option<(Cell, Knowledge)> = None;
        loop {
            // A cell that follows from another tells no more than that one.
            untried.retain(|&cell| self.grader.is_covered_and_safe(cell));
            let Some(cell) = untried.pop() else { return Ok(best) };
            let after = self.play(known, &[cell])?;
            if best.as_ref().is_none_or(|(_, best)| rank(after) < rank(best)) {
                best = Some((cell, after.clone()));
            }
        }
    }

    /// All that logic finds once `cells` are opened too.
    fn play(&mut self, known: &Knowledge, cells: &[Cell]) -> Result<&Knowledge, SolveError> {
        self.grader.knowledge.clone_from(known);
        self.grader.play_on(cells);
        let decided = known.undecided - self.grader.knowledge.undecided;
        self.plays.spend((known.at.len() + STEPS_A_DECISION * decided) as u64)?;
        Ok(&self.grader.knowledge)
    }
}

fn without(cells: &[Cell], dropped: &[Cell]) -> Vec<Cell> {
    cells.iter().copied().filter(|cell| !dropped.contains(cell)).collect()
}
