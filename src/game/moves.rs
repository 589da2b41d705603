use super::Ruling;
use crate::board::Cell;
use serde::Serialize;

/// What a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// Open a cell.
    Reveal,
    /// Step a cell's mark: flag, then question mark if those are on, then none.
    Flag,
    /// Take a cell's mark away.
    Unflag,
    /// Open the neighbours of a number that has all its flags.
    Chord,
    /// Turn question marks on or off. It is a move so that a record replays the same.
    SwitchQuestionMarks,
}

impl Action {
    /// Every action.
    pub const ALL: [Self; 5] =
        [Self::Reveal, Self::Flag, Self::Unflag, Self::Chord, Self::SwitchQuestionMarks];
}

/// An action and its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Click {
    /// What was done.
    pub action: Action,
    /// Where; `None` is off the board, which still counts as a click.
    pub cell: Option<Cell>,
}

impl Click {
    /// An action on a cell.
    pub fn on(action: Action, cell: Cell) -> Self {
        Self { action, cell: Some(cell) }
    }
}

/// One entry of a game's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// What was done, and where.
    pub click: Click,
    /// When, in milliseconds on the caller's clock.
    pub ms: u64,
    /// What came of it.
    pub outcome: Outcome,
}

/// What the record says of a move beyond the move itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Annotation {
    /// What the rules made of it.
    pub ruling: Option<Ruling>,
    /// Whether an [`Aid`](super::Aid) made it, and not the player. It then counts as no click.
    pub is_automatic: bool,
}

impl Annotation {
    /// Whether a puzzle refused the move.
    pub fn is_slip(self) -> bool {
        self.ruling == Some(Ruling::Unproven)
    }
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This many cells opened.
    Opened(usize),
    /// A mine went off. A chord may have opened this many safe cells as well.
    Exploded(usize),
    /// A flag was planted.
    Flagged,
    /// A flag became a question mark.
    Questioned,
    /// A mark was taken away.
    Unflagged,
    /// Question marks were turned on or off.
    Switched,
    /// Nothing changed.
    Nothing(Reason),
}

impl Outcome {
    /// How many safe cells the move opened.
    pub fn opened(self) -> usize {
        if let Self::Opened(count) | Self::Exploded(count) = self { count } else { 0 }
    }

    /// Whether any cell looks different now.
    pub fn changed_board(self) -> bool {
        !matches!(self, Self::Nothing(_) | Self::Switched)
    }
}

/// Why a move changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The cell is open already.
    AlreadyOpen,
    /// A flag protects the cell.
    Flagged,
    /// The flags around a number are more or fewer than it shows.
    FlagsMismatch,
    /// A chord needs an opened cell.
    NotOpen,
    /// Every neighbour of the number is open or flagged; or, in a puzzle, the move was a [slip](Ruling::Unproven).
    NothingToOpen,
    /// There is no mark to take away.
    NotFlagged,
    /// The click was outside the board.
    OffBoard,
    /// The game has ended.
    GameOver,
}

/// Clicks as ranking sites count them, wasted ones included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clicks {
    /// Reveals.
    pub left: usize,
    /// Changes of mark.
    pub right: usize,
    /// Chords.
    pub double: usize,
}

impl Clicks {
    /// All three kinds together.
    pub fn total(self) -> usize {
        self.left + self.right + self.double
    }

    pub(super) fn count(&mut self, click: Click) {
        match click.action {
            Action::Reveal => self.left += 1,
            Action::Flag | Action::Unflag => self.right += 1,
            Action::Chord => self.double += usize::from(click.cell.is_some()),
            Action::SwitchQuestionMarks => {}
        }
    }
}
