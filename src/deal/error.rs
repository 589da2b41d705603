use crate::board::BoardError;
use crate::error::Coded;
use std::fmt;

/// Why no layout was dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DealError {
    /// The options or the first cell do not fit the board.
    Board(BoardError),
    /// No board that needs no guess was found within the step limit.
    NoBoardFound,
    /// A no-guess board, or a ruling on a guess, was asked of a build without the `analysis` feature.
    NoSolver,
    /// A layout was handed to a game that has one already, or whose size or mine count differs.
    WrongLayout,
    /// A decision was handed in that the rules or the numbers on the board do not allow.
    WrongDecision,
}

impl From<BoardError> for DealError {
    fn from(error: BoardError) -> Self {
        Self::Board(error)
    }
}

impl fmt::Display for DealError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Board(error) => return error.fmt(f),
            Self::NoBoardFound => {
                "no no-guess board was found within the step limit: try fewer mines, any grade, or an ordinary board"
            }
            Self::NoSolver => "this build has no solver, so a no-guess layout or a ruling must be handed in",
            Self::WrongLayout => "the game is already dealt, or the layout has another size or mine count",
            Self::WrongDecision => "that decision does not fit this move, these rules or the numbers shown",
        })
    }
}

impl std::error::Error for DealError {}

impl Coded for DealError {
    fn code(&self) -> &'static str {
        match self {
            Self::Board(error) => error.code(),
            Self::NoBoardFound => "no-board-found",
            Self::NoSolver => "no-solver",
            Self::WrongLayout => "wrong-layout",
            Self::WrongDecision => "wrong-decision",
        }
    }

    fn details(&self) -> Vec<(&'static str, usize)> {
        if let Self::Board(error) = self { error.details() } else { Vec::new() }
    }
}
