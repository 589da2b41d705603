use super::SolveError;
use super::count::{Counter, LayoutCount};
use super::knowledge::{CellState, Knowledge};
use crate::board::{Cell, Position};

/// The chance of a mine in every covered cell, with all layouts that fit the position equally likely.
///
/// A chance is exactly 0 or 1 only when that is certain, however near to either it comes.
#[derive(Clone, Debug)]
pub struct Odds {
    chances: Vec<f64>,
}

impl Odds {
    pub(super) fn new(knowledge: &Knowledge, count: &LayoutCount) -> Self {
        let chance = |cell: usize| match knowledge.at[cell].state {
            CellState::Undecided => count.interior,
            CellState::Mine => 1.0,
            CellState::Safe => 0.0,
            CellState::Open | CellState::Border => f64::NAN,
        };
        let mut chances: Vec<f64> = knowledge.grid.cells().map(chance).collect();
        for &(cell, chance) in &count.frontier {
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

/// The exact chance of a mine in every covered cell. It uses the mine total, and treats flags as covered cells.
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
    let knowledge = Knowledge::read(position)?;
    let count = Counter::new(knowledge.grid).count(&knowledge)?;
    Ok(Odds::new(&knowledge, &count))
}

/// The chance that all of `cells` are mines. It is exactly 0 only if no layout has them so.
pub(crate) fn chance_of_mines(position: &Position, cells: &[Cell]) -> Result<f64, SolveError> {
    let mut knowledge = Knowledge::read(position)?;
    let grid = knowledge.grid;
    let all = Counter::new(grid).count(&knowledge)?.layouts;
    for cell in cells.iter().map(|&cell| grid.pad(cell)) {
        match knowledge.at[cell].state {
            CellState::Undecided => knowledge.decide(cell, true),
            CellState::Mine => {}
            _ => return Ok(0.0),
        }
    }
    match knowledge.apply_singles().and_then(|()| Counter::new(grid).count(&knowledge)) {
        Err(SolveError::Contradiction { .. }) => Ok(0.0),
        count => Ok(count?.layouts.share_of(all).clamp(f64::EPSILON, 1.0)),
    }
}
