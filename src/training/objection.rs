//! What speaks against a move that nothing proves.

use crate::board::Cell;
use crate::game::{Action, Click, Game, Tile};
use crate::rng::SeededRng;
use crate::solver::{SolveError, quick_probabilities, sample_hitting, sample_sparing};

/// Why a move is not proven.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Objection {
    /// The riskiest cell that it would open, or the one that it would flag.
    pub cell: Cell,
    /// The chance of a mine there. At 0 or 1, [`explain`](crate::solver::explain) has the proof.
    pub risk: f64,
    /// The mines of a layout that fits the position, and in which the move is wrong.
    pub mine_cells: Vec<Cell>,
}

/// `None` if `click` opens only certainly safe cells, flags a certain mine, or does neither.
///
/// ```
/// use minesweeper::board::{Layout, Size};
/// use minesweeper::{game::{Action, Click, Game}, training::objection};
///
/// let mut game = Game::from_layout(Layout::new(Size::new(3, 1)?, [0])?);
/// game.reveal(1, 0, 0)?;
/// assert_eq!(objection(&game, Click::on(Action::Reveal, 2))?.unwrap().mine_cells, [2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// [`SolveError::TooComplex`] if the position cannot be counted.
pub fn objection(game: &Game, click: Click) -> Result<Option<Objection>, SolveError> {
    let position = game.position();
    let odds = quick_probabilities(&position)?;
    let risk = |cell| odds.chance(cell).unwrap_or(0.0);
    let rng = &mut SeededRng::new("objection");
    let is_covered = |&cell: &Cell| game.tiles().get(cell) == Some(&Tile::COVERED);
    if let Some(cell) =
        click.cell.filter(is_covered).filter(|&cell| click.action == Action::Flag && risk(cell) < 1.0)
    {
        return Ok(Some(Objection {
            cell,
            risk: risk(cell),
            mine_cells: sample_sparing(&position, &[cell], rng)?,
        }));
    }
    let riskiest = game.targets(click).into_iter().max_by(|&one, &other| risk(one).total_cmp(&risk(other)));
    let Some(cell) = riskiest.filter(|&cell| risk(cell) > 0.0) else { return Ok(None) };
    Ok(Some(Objection { cell, risk: risk(cell), mine_cells: sample_hitting(&position, &[cell], rng)? }))
}
