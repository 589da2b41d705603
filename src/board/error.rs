use super::{LineFault, MAX_SIDE};
use crate::error::Coded;
use std::fmt;

/// Why a size, a place, a layout or a position was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// A side is 0 or longer than [`MAX_SIDE`].
    BadSize,
    /// A side is shorter than the shape allows.
    TooSmallForShape {
        /// The shortest that it does.
        min: usize,
    },
    /// Something that knows only squares was given another shape.
    SquareOnly,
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
    /// A line of pasted text cannot be read, or could be read in two ways.
    BadLine {
        /// Its number in the text, from 1.
        line: usize,
        /// What is wrong with it.
        fault: &'static LineFault,
    },
    /// Fair rules were asked for with a win by flags, under which flags would probe the mines.
    FairWinByFlags,
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadSize => write!(f, "width and height must be from 1 to {MAX_SIDE}"),
            Self::TooSmallForShape { min } => {
                write!(f, "this shape needs a width and height of {min} or more")
            }
            Self::SquareOnly => f.write_str("this works only on boards of the square shape"),
            Self::TooManyMines { max } => write!(f, "too many mines: this board takes from 0 to {max}"),
            Self::OffBoard { width, height } => write!(f, "that cell is off the {width}x{height} board"),
            Self::RepeatedMine { x, y } => write!(f, "the mine at x {x}, y {y} is listed twice"),
            Self::BadHeader => f.write_str("a position must start with WIDTHxHEIGHTxMINES, such as 9x9x10"),
            Self::MissingRows { found, height } => write!(f, "the position has {found} of its {height} rows"),
            Self::BadLine { line, fault } => write!(f, "line {line} {}", fault.message),
            Self::FairWinByFlags => {
                f.write_str("fairness must be off to win by flags, since flags would probe the mines")
            }
        }
    }
}

impl std::error::Error for BoardError {}

impl Coded for BoardError {
    fn code(&self) -> &'static str {
        match self {
            Self::BadSize => "bad-size",
            Self::TooSmallForShape { .. } => "too-small-for-shape",
            Self::SquareOnly => "square-only",
            Self::TooManyMines { .. } => "too-many-mines",
            Self::OffBoard { .. } => "off-board",
            Self::RepeatedMine { .. } => "repeated-mine",
            Self::BadHeader => "bad-header",
            Self::MissingRows { .. } => "missing-rows",
            Self::BadLine { fault, .. } => fault.code,
            Self::FairWinByFlags => "bad-argument",
        }
    }

    fn details(&self) -> Vec<(&'static str, usize)> {
        let details: &[_] = match *self {
            Self::BadSize => &[("max", MAX_SIDE)],
            Self::TooSmallForShape { min } => &[("min", min)],
            Self::TooManyMines { max } => &[("max", max)],
            Self::OffBoard { width, height } => &[("width", width), ("height", height)],
            Self::RepeatedMine { x, y } => &[("x", x), ("y", y)],
            Self::BadHeader | Self::SquareOnly | Self::FairWinByFlags => &[],
            Self::MissingRows { found, height } => &[("found", found), ("height", height)],
            Self::BadLine { line, .. } => &[("line", line)],
        };
        details.to_vec()
    }
}
