use crate::board::BoardError;
use crate::error::Coded;
use std::fmt;

/// Why there is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PuzzleError {
    /// A cell does not fit the board.
    Board(BoardError),
    /// A cell that is to be open from the start holds a mine.
    OpenedMine {
        /// Its column.
        x: usize,
        /// Its row.
        y: usize,
    },
    /// No puzzle of the tier was found within the step limit.
    NoPuzzleFound,
}

impl From<BoardError> for PuzzleError {
    fn from(error: BoardError) -> Self {
        Self::Board(error)
    }
}

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board(error) => error.fmt(f),
            Self::OpenedMine { x, y } => write!(f, "the opened cell at {x}, {y} holds a mine"),
            Self::NoPuzzleFound => f.write_str("no puzzle of that tier was found: try another seed"),
        }
    }
}

impl std::error::Error for PuzzleError {}

impl Coded for PuzzleError {
    fn code(&self) -> &'static str {
        match self {
            Self::Board(error) => error.code(),
            Self::OpenedMine { .. } => "opened-mine",
            Self::NoPuzzleFound => "no-puzzle-found",
        }
    }

    fn details(&self) -> Vec<(&'static str, usize)> {
        match *self {
            Self::Board(ref error) => error.details(),
            Self::OpenedMine { x, y } => vec![("x", x), ("y", y)],
            Self::NoPuzzleFound => Vec::new(),
        }
    }
}
