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
    /// A line of a position has a symbol that is no cell, or that could be more than one kind of cell.
    UnclearSymbol {
        /// Its number in the text, from 1.
        line: usize,
    },
    /// A row of a position is too long, or is short and does not show which cells it leaves out.
    UnclearRow {
        /// The number of its line in the text, from 1.
        line: usize,
        /// The cells that the header promises.
        width: usize,
    },
    /// A position has more rows than its header says.
    ExtraRow {
        /// The number of the first such line in the text, from 1.
        line: usize,
        /// The rows that the header promises.
        height: usize,
    },
    /// A text holds two different positions, boards or links.
    SecondBoard {
        /// The number of the line on which one of them starts, from 1.
        line: usize,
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
            Self::UnclearSymbol { line } => {
                write!(f, "line {line} has an unclear symbol: use 0 to 8, H and F")
            }
            Self::UnclearRow { line, width } => write!(f, "line {line} must have {width} cells"),
            Self::ExtraRow { line, height } => write!(f, "line {line} is past the position's {height} rows"),
            Self::SecondBoard { line } => write!(f, "line {line} has a second board"),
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
            Self::UnclearSymbol { .. } => "unclear-symbol",
            Self::UnclearRow { .. } => "unclear-row",
            Self::ExtraRow { .. } => "extra-row",
            Self::SecondBoard { .. } => "second-board",
        }
    }

    fn details(&self) -> Vec<(&'static str, usize)> {
        let details: &[_] = match *self {
            Self::BadSize => &[("max", MAX_SIDE)],
            Self::TooManyMines { max } => &[("max", max)],
            Self::OffBoard { width, height } => &[("width", width), ("height", height)],
            Self::RepeatedMine { x, y } => &[("x", x), ("y", y)],
            Self::BadHeader => &[],
            Self::MissingRows { found, height } => &[("found", found), ("height", height)],
            Self::UnclearSymbol { line } | Self::SecondBoard { line } => &[("line", line)],
            Self::UnclearRow { line, width } => &[("line", line), ("width", width)],
            Self::ExtraRow { line, height } => &[("line", line), ("height", height)],
        };
        details.to_vec()
    }
}
