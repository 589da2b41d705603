use super::MAX_SIDE;
use crate::error::Coded;
use std::fmt;

/// Why a size, a place, a layout or a position was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// A side is 0 or longer than [`MAX_SIDE`].
    BadSize,
    /// The mines do not fit.
    TooManyMines {
        /// The most that do.
        max: usize,
    },
    /// A place lies outside the board.
    OffBoard {
        /// The board's width.
        width: usize,
        /// The board's height.
        height: usize,
    },
    /// A list of mines names one cell twice.
    RepeatedMine {
        /// Its column, from 0.
        x: usize,
        /// Its row, from 0.
        y: usize,
    },
    /// A position does not start with `WIDTHxHEIGHTxMINES`.
    BadHeader,
    /// A position has fewer rows than its header says.
    MissingRows {
        /// The rows that are there.
        found: usize,
        /// The rows that the header promises.
        height: usize,
    },
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadSize => write!(f, "width and height must be from 1 to {MAX_SIDE}"),
            Self::TooManyMines { max } => write!(f, "too many mines: this board takes from 0 to {max}"),
            Self::OffBoard { width, height } => write!(f, "that cell is off the {width}x{height} board"),
            Self::RepeatedMine { x, y } => write!(f, "the mine at x {x}, y {y} is listed twice"),
            Self::BadHeader => f.write_str("a position must start with WIDTHxHEIGHTxMINES, such as 9x9x10"),
            Self::MissingRows { found, height } => write!(f, "the position has {found} of its {height} rows"),
        }
    }
}

impl std::error::Error for BoardError {}

impl Coded for BoardError {
    fn code(&self) -> &'static str {
        match self {
            Self::BadSize => "bad-size",
            Self::TooManyMines { .. } => "too-many-mines",
            Self::OffBoard { .. } => "off-board",
            Self::RepeatedMine { .. } => "repeated-mine",
            Self::BadHeader => "bad-header",
            Self::MissingRows { .. } => "missing-rows",
        }
    }

    fn details(&self) -> Vec<(&'static str, usize)> {
        match *self {
            Self::BadSize => vec![("max", MAX_SIDE)],
            Self::TooManyMines { max } => vec![("max", max)],
            Self::OffBoard { width, height } => vec![("width", width), ("height", height)],
            Self::RepeatedMine { x, y } => vec![("x", x), ("y", y)],
            Self::BadHeader => Vec::new(),
            Self::MissingRows { found, height } => vec![("found", found), ("height", height)],
        }
    }
}
