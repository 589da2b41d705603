//! The move that wins most often.

mod endgame;
mod fifty_fifty;
mod outlook;
mod ranking;
mod scene;

use super::SolveError;
use super::count::Counter;
use super::grid::Spot;
use super::notes::Notes;
use crate::board::{Cell, Position};
use endgame::Endgame;
use fifty_fifty::FiftyFifties;
use outlook::Outlook;
use scene::Scene;

/// Chances that differ by less than this share are equal but for rounding.
const TIE: f64 = 1e-9;

/// Why a move is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The cell is certainly safe.
    Safe,
    /// No cell is safe, and none is less risky.
    Safest,
    /// It is riskier than the safest cell, but more likely to open something, or to head off a 50/50.
    Progress,
    /// It is a 50/50 that no later move can help with.
    FiftyFifty,
    /// It wins most often, by a search of every way in which the game can go on.
    Endgame,
}

impl Reason {
    /// A name such as `"fifty-fifty"`. It never changes between releases.
    pub fn code(self) -> &'static str {
        match self {
            Self::Safe => "safe",
            Self::Safest => "safest",
            Self::Progress => "progress",
            Self::FiftyFifty => "fifty-fifty",
            Self::Endgame => "endgame",
        }
    }
}

/// A cell to open, and why.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BestMove {
    /// The cell. It may carry a flag, since flags count as covered cells.
    pub cell: Cell,
    /// The chance that it holds a mine.
    pub risk: f64,
    /// The lowest such chance on the board.
    pub safest_risk: f64,
    /// Why this cell.
    pub reason: Reason,
    /// The chance of winning with perfect play, where the search was exact.
    pub win_chance: Option<f64>,
}

/// The cell to open next: a safe one if there is one, and otherwise the guess that wins most often.
///
/// ```
/// use minesweeper::solver::{Reason, best_move};
///
/// let best = best_move(&"2x2x1\n11\nHH\n".parse()?)?;
/// assert_eq!((best.reason, best.risk, best.win_chance), (Reason::FiftyFifty, 0.5, Some(0.5)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn best_move(position: &Position) -> Result<BestMove, SolveError> {
    Ok(judge(position, None)?.0)
}

/// Whether opening `cell` is as good as [`best_move`]: it is safe, or no cell is and it wins as often. Where that
/// is an estimate, it may fall short of the best by 0.2%. A cell that is open or off the board is not.
pub fn is_best_guess(position: &Position, cell: Cell) -> Result<bool, SolveError> {
    Ok(judge(position, position.size().check(cell).ok())?.1)
}

/// The best move, and whether `rival` is as good.
fn judge(position: &Position, rival: Option<Cell>) -> Result<(BestMove, bool), SolveError> {
    let notes = Notes::as_seen(position);
    let (grid, mut counter) = (notes.grid, Counter::new(notes.grid));
    let scene = Scene::count(notes, &mut counter)?;
    let rival = rival.map(|cell| grid.spot(cell));
    if let Some(&spot) = scene.notes.safe.iter().min() {
        let best = BestMove {
            cell: grid.cell(spot),
            risk: 0.0,
            safest_risk: 0.0,
            reason: Reason::Safe,
            win_chance: None,
        };
        return Ok((best, rival.is_some_and(|rival| scene.notes.safe.contains(&rival))));
    }
    let risks = scene.risks();
    let safer = |best: Spot, spot: Spot| if risks[spot] < risks[best] * (1.0 - TIE) { spot } else { best };
    let safest = (0..risks.len())
        .filter(|&spot| scene.is_undecided(spot))
        .reduce(safer)
        .ok_or(SolveError::NothingToOpen)?;
    let rival = rival.filter(|&rival| scene.is_undecided(rival));

    let FiftyFifties { unavoidable, relief } = FiftyFifties::find(&scene, &risks, &mut counter);
    let is_even = |spot: Spot| (risks[spot] - 0.5).abs() < TIE && unavoidable.contains(&spot);
    let even = unavoidable.iter().copied().find(|&spot| is_even(spot));
    let mut outlook = Outlook { scene: &scene, risks: &risks, relief: &relief, counter: &mut counter };
    let mut endgame = Endgame::solve(&scene, even).ok();
    let spot = (endgame.as_ref().map(|endgame| endgame.best))
        .or(even)
        .or(unavoidable.iter().copied().reduce(safer))
        .or_else(|| outlook.best())
        .unwrap_or(safest);

    let is_as_good = rival.is_some_and(|rival| {
        let exact = if rival == spot {
            Some(true)
        } else {
            endgame.as_mut().and_then(|endgame| endgame.is_as_good(rival).ok())
        };
        exact.unwrap_or_else(|| {
            if unavoidable.contains(&spot) {
                unavoidable.contains(&rival)
            } else {
                outlook.is_as_good(rival, spot)
            }
        })
    });
    let is_safest = safer(spot, safest) == spot;
    let reason = match endgame {
        _ if is_even(spot) => Reason::FiftyFifty,
        Some(_) => Reason::Endgame,
        None if is_safest => Reason::Safest,
        None => Reason::Progress,
    };
    let (risk, safest_risk) = (risks[spot], risks[if is_safest { spot } else { safest }]);
    let win_chance = endgame.map(|endgame| endgame.win_chance());
    Ok((BestMove { cell: grid.cell(spot), risk, safest_risk, reason, win_chance }, is_as_good))
}
