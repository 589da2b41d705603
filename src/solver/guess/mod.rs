//! The move that wins most often.

use super::{SolveError, probabilities};
use crate::board::{Cell, Position};

/// Why a move is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The cell is certainly safe.
    Safe,
    /// No cell is safe, and none is less risky.
    Safest,
    /// It is riskier than the safest cell, but more likely to lead on.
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

/// The cell to open next.
pub fn best_move(position: &Position) -> Result<BestMove, SolveError> {
    let odds = probabilities(position)?;
    let risks = (0..position.size().cells()).filter_map(|cell| Some((cell, odds.chance(cell)?)));
    let safest = risks.filter(|&(_, risk)| risk < 1.0).min_by(|a, b| a.1.total_cmp(&b.1));
    let (cell, risk) = safest.ok_or(SolveError::NothingToOpen)?;
    let reason = if risk == 0.0 { Reason::Safe } else { Reason::Safest };
    Ok(BestMove { cell, risk, safest_risk: risk, reason, win_chance: None })
}

/// Whether opening `cell` is as good as [`best_move`].
pub fn is_best_guess(position: &Position, cell: Cell) -> Result<bool, SolveError> {
    let best = best_move(position)?.risk;
    Ok(probabilities(position)?.chance(cell).is_some_and(|risk| risk <= best * (1.0 + 1e-9)))
}
