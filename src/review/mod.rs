//! A verdict on each move of a game, from what the player could see at the time.

mod judge;
mod loss;
mod summary;

pub use loss::{Loss, LossKind, loss_verdict};
pub use summary::{PatternTime, Summary};

use crate::board::Cell;
use crate::game::{Action, Game, Ruling};
use crate::names::variant_name;
use crate::solver::{Edge, Pattern};
use judge::Judge;
use serde::Serialize;

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// The opening click, about which nothing could be known.
    First,
    /// Every cell that it opened was certainly safe.
    Proven,
    /// It took a risk when no cell was safe or, under fair rules, on a 50/50 that nothing could settle.
    ForcedGuess,
    /// It took a risk although a cell was safe.
    NeedlessGuess,
    /// It was certain to hit a mine, or it flagged a certainly safe cell.
    Mistake,
    /// Any other change of a flag or question mark.
    Mark,
    /// The position was too complex, or the review had used up its work.
    Unjudged,
}

impl Verdict {
    /// Every verdict.
    pub const ALL: &[Self] = &[
        Self::First,
        Self::Proven,
        Self::ForcedGuess,
        Self::NeedlessGuess,
        Self::Mistake,
        Self::Mark,
        Self::Unjudged,
    ];

    /// A name such as `"forced-guess"`. It never changes between releases.
    pub fn code(self) -> &'static str {
        variant_name(self)
    }
}

/// A move that changed the board or was a slip, and the verdict on it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Its place in [`Game::moves`].
    pub index: usize,
    /// Milliseconds since the first reveal.
    pub ms: u64,
    /// Milliseconds since the previous move that changed the board.
    pub think_ms: u64,
    /// What was done.
    pub action: Action,
    /// Where.
    pub cell: Cell,
    /// How good it was.
    pub verdict: Verdict,
    /// The cell that the verdict is about: `cell`; for a chord, the riskiest or hardest cell that it opened, or a
    /// provably wrong flag that it counted on.
    pub subject: Cell,
    /// The chance that it would hit a mine. For the opening click, only if it did.
    pub risk: Option<f64>,
    /// For a forced guess, whether none was better by an [`Edge`] that matters.
    pub is_best_guess: Option<bool>,
    /// The reasoning that decides `subject`, if any does.
    pub pattern: Option<Pattern>,
    /// A cell that would have been better to open.
    pub better: Option<Cell>,
    /// The chance of a mine in that cell.
    pub better_risk: Option<f64>,
    /// For a forced guess, what that cell has over it.
    pub edge: Option<Edge>,
    /// How many cells were open afterwards.
    pub opened: usize,
    /// Whether it lost the game.
    pub exploded: bool,
    /// What fair rules, or a puzzle's, made of it. `risk` is then what it would have been without them.
    pub ruling: Option<Ruling>,
    /// Whether an aid made it, and not the player.
    pub is_automatic: bool,
}

/// The verdicts on a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// Every move that changed the board, and every slip.
    pub moves: Vec<ReviewedMove>,
    /// The game as a whole.
    pub summary: Summary,
}

/// Judges a game, finished or not. `progress` hears the share that is done, up to a hundred times.
///
/// ```
/// use minesweeper::board::{Layout, Size};
/// use minesweeper::{game::Game, review::{Verdict, review}};
///
/// let mut game = Game::from_layout(Layout::new(Size::new(4, 1)?, [1])?);
/// game.reveal(0, 0, 0)?;
/// game.reveal(1, 0, 900)?;
/// assert_eq!(review(&game, &mut |_| {}).moves[1].verdict, Verdict::Mistake);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review(game: &Game, progress: &mut dyn FnMut(f64)) -> Review {
    let (record, mut judge) = (game.moves(), Judge::before(game, 0));
    let start = game.start_ms().unwrap_or(u64::MAX);
    let mut moves: Vec<ReviewedMove> = Vec::new();
    for (index, made) in record.iter().enumerate() {
        if let Some(judged) = judge.judge(made, game.annotations()[index]) {
            let ms = made.ms.saturating_sub(start);
            moves.push(ReviewedMove { ms, think_ms: ms - moves.last().map_or(0, |last| last.ms), ..judged });
        }
        if (record.len() - 1 - index).is_multiple_of(record.len().div_ceil(100)) {
            progress((index + 1) as f64 / record.len() as f64);
        }
    }
    Review { summary: Summary::of(&moves), moves }
}
