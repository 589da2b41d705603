use super::SolveError;
use super::count::{Counter, wide_chances};
use super::grid::PaddedCell;
use super::knowledge::{CellState, Knowledge};
use super::piece::{Crop, Rimmed};
use crate::board::{Cell, Position};

/// The chance of a mine in every covered cell, with all layouts that fit the position equally likely. Where
/// the mine total is unknown, they are weighed by [`ASSUMED_DENSITY`](super::ASSUMED_DENSITY).
///
/// A chance is exactly 0 or 1 only when that is certain, however near to either it comes.
#[derive(Clone, Debug)]
pub struct Odds {
    chances: Vec<f64>,
}

impl Odds {
    fn new(knowledge: &Knowledge, frontier: &[(PaddedCell, f64)], interior: f64) -> Self {
        // A table, since no processor can predict the branches of a board's cells.
        let mut by_state = [f64::NAN; 5];
        by_state[CellState::Undecided as usize] = interior;
        by_state[CellState::Mine as usize] = 1.0;
        by_state[CellState::Safe as usize] = 0.0;
        let size = knowledge.grid.size;
        let mut chances = Vec::with_capacity(size.cells());
        for row in 0..size.height() {
            let row = &knowledge.at[knowledge.grid.at((0, row))..][..size.width()];
            chances.extend(row.iter().map(|known| by_state[known.state as usize]));
        }
        for &(cell, chance) in frontier {
            chances[knowledge.grid.unpad(cell)] = chance;
        }
        Self { chances }
    }

    /// The chance of a mine in `cell`; `None` if it is opened or off the board.
    pub fn chance(&self, cell: Cell) -> Option<f64> {
        self.chances.get(cell).copied().filter(|chance| !chance.is_nan())
    }

    /// Whether `cell` is covered and certainly safe.
    pub fn is_safe(&self, cell: Cell) -> bool {
        self.chance(cell) == Some(0.0)
    }

    /// Whether `cell` is certainly a mine.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.chance(cell) == Some(1.0)
    }

    /// The covered cells that are certainly safe, in ascending order.
    pub fn safe_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.chances.len()).filter(|&cell| self.is_safe(cell))
    }

    /// Every chance, by cell, with NaN where it is opened.
    pub fn as_slice(&self) -> &[f64] {
        &self.chances
    }
}

impl Crop for Odds {
    fn crop(&mut self, rimmed: &Rimmed) {
        self.chances = (0..rimmed.size.cells()).map(|cell| self.chances[rimmed.place(cell)]).collect();
    }
}

/// The same as [`probabilities`], but it gives up on a very wide position within milliseconds. That suits a caller who
/// asks at every move.
///
/// # Errors
///
/// If no layout fits the position, or it is past the limit on work.
pub fn quick_probabilities(position: &Position) -> Result<Odds, SolveError> {
    if let Some(rimmed) = Rimmed::of(position) {
        return rimmed.cropped(quick_probabilities(&rimmed.position));
    }
    let knowledge = Knowledge::read(position)?;
    let count = Counter::count_once(&knowledge)?;
    Ok(Odds::new(&knowledge, &count.frontier, count.interior))
}

/// The exact chance of a mine in every covered cell. It uses the mine total, and treats flags as covered cells. A very
/// wide position can take seconds.
///
/// ```
/// use minesweeper::solver::probabilities;
///
/// let odds = probabilities(&"4x1x1\nH1HH\n".parse()?)?;
/// assert_eq!(odds.chance(0), Some(0.5));
/// assert!(odds.is_safe(3), "the only mine lies beside the 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If no layout fits the position, or it is past the limit on work.
pub fn probabilities(position: &Position) -> Result<Odds, SolveError> {
    if let Some(rimmed) = Rimmed::of(position) {
        return rimmed.cropped(probabilities(&rimmed.position));
    }
    let knowledge = Knowledge::read(position)?;
    let mut counter = Counter::new(knowledge.grid);
    let (frontier, interior) = match counter.count(&knowledge) {
        Ok(count) => (count.frontier, count.interior),
        Err(SolveError::TooComplex) => {
            let mut budget = counter.budget;
            // Both methods could not have their memory at once.
            drop(counter);
            wide_chances(&knowledge, &mut budget)?
        }
        Err(error) => return Err(error),
    };
    Ok(Odds::new(&knowledge, &frontier, interior))
}

/// The chance that all of `cells` are mines. It is exactly 0 only if no layout has them so.
pub(crate) fn chance_of_mines(position: &Position, cells: &[Cell]) -> Result<f64, SolveError> {
    let mut knowledge = Knowledge::read(position)?;
    let grid = knowledge.grid;
    let all = Counter::count_once(&knowledge)?.layouts;
    for cell in cells.iter().map(|&cell| grid.pad(cell)) {
        match knowledge.at[cell].state {
            CellState::Undecided => knowledge.decide(cell, true),
            CellState::Mine => {}
            _ => return Ok(0.0),
        }
    }
    match knowledge.apply_singles().and_then(|()| Counter::count_once(&knowledge)) {
        Err(SolveError::Contradiction { .. }) => Ok(0.0),
        count => Ok(count?.layouts.share_of(all).clamp(f64::EPSILON, 1.0)),
    }
}
