//! Why a game was lost.

use super::{Judge, ReviewedMove, Verdict};
use crate::board::Cell;
use crate::game::{Action, Game, Ruling, Status};
use crate::names::variant_name;
use crate::solver::{Edge, Gamble, Measure};
use serde::Serialize;

/// What to tell the player about the fatal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum LossKind {
    /// The opening click hit a mine.
    FirstClick,
    /// A chord counted on a wrong flag.
    WrongFlagChord,
    /// Some cell was certainly safe.
    SafeExisted,
    /// A guess was needed, and none was better by an [`Edge`] that matters.
    BestGuess,
    /// A guess was needed, but the best one was less risky.
    SaferExisted,
    /// A guess was needed, and the best one was about as risky or more, but wins or leads on more often.
    StrongerExisted,
    /// The position was too complex to judge.
    Unjudged,
}

impl LossKind {
    /// A name such as `"safe-existed"`. It never changes between releases.
    pub fn code(self) -> &'static str {
        variant_name(self)
    }
}

/// The verdict on a fatal move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Loss {
    /// What to tell the player.
    pub kind: LossKind,
    /// The move's place in [`Game::moves`].
    pub index: usize,
    /// The cell that was clicked.
    pub cell: Cell,
    /// The chance that the move would hit a mine, where that is known.
    pub risk: Option<f64>,
    /// A cell that would have been better to open.
    pub better: Option<Cell>,
    /// The chance of a mine in that cell.
    pub better_risk: Option<f64>,
    /// After a forced guess, what that cell has over it.
    pub edge: Option<Edge>,
    /// The wrong flags that a chord counted on.
    pub wrong_flags: Vec<Cell>,
    /// What fair rules made of the move.
    pub ruling: Option<Ruling>,
    /// Whether it was a guess, after the first click, that fair rules would have spared.
    pub was_forced: bool,
}

/// Judges the last move of a game, and no other. `None` unless the game is lost.
///
/// ```
/// use minesweeper::board::{Layout, Size};
/// use minesweeper::{game::Game, review::{LossKind, loss_verdict}};
///
/// let mut game = Game::from_layout(Layout::new(Size::new(3, 1)?, [0])?);
/// game.reveal(1, 0, 0)?;
/// game.reveal(0, 0, 900)?;
/// let loss = loss_verdict(&game).unwrap();
/// assert_eq!((loss.kind, loss.risk), (LossKind::BestGuess, Some(0.5)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn loss_verdict(game: &Game) -> Option<Loss> {
    let fatal = game.moves().last().filter(|_| game.status() == Status::Lost)?;
    let (index, is_chord) = (game.moves().len() - 1, fatal.click.action == Action::Chord);
    let mut judge = Judge::before(game, index);
    let made = judge.judge(fatal, game.annotations()[index])?;
    let kind = match (made.better_risk, made.edge) {
        _ if made.verdict == Verdict::First => LossKind::FirstClick,
        _ if is_chord => LossKind::WrongFlagChord,
        _ if made.is_best_guess == Some(true) => LossKind::BestGuess,
        (Some(0.0), _) => LossKind::SafeExisted,
        (Some(_), Some(edge)) if edge.measure != Measure::Risk => LossKind::StrongerExisted,
        (Some(_), _) => LossKind::SaferExisted,
        _ => LossKind::Unjudged,
    };
    let wrong_flags = if is_chord { judge.wrong_flags_around(made.cell) } else { Vec::new() };
    let is_in_sealed_pocket = || {
        let before = game.rewound(index);
        Gamble::of(&before.position(), &before.targets(fatal.click)) == Ok(Gamble::Forced)
    };
    let was_forced = match made.verdict {
        Verdict::ForcedGuess => true,
        Verdict::NeedlessGuess => made.ruling.is_none() && is_in_sealed_pocket(),
        _ => false,
    };
    let ReviewedMove { cell, risk, better, better_risk, edge, ruling, .. } = made;
    Some(Loss { kind, index, cell, risk, better, better_risk, edge, wrong_flags, ruling, was_forced })
}
