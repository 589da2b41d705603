use super::BoardError;

/// What is wrong with a line of pasted text.
#[derive(Debug, PartialEq, Eq)]
pub struct LineFault {
    pub(super) code: &'static str,
    pub(super) message: &'static str,
}

impl LineFault {
    /// A header ends in letters that name no shape.
    pub const UNKNOWN_SHAPE: &Self = &Self {
        code: "bad-header",
        message: "has a header that ends in letters that are the name of no shape",
    };
    /// The words by a position name a shape, and its header does not.
    pub const UNCLEAR_SHAPE: &Self = &Self {
        code: "unclear-shape",
        message: "may belong to a board of another shape: end its header in the shape's name, as in 9x9x10square",
    };
    /// A symbol is no cell, or could be more than one kind of cell.
    pub const UNCLEAR_SYMBOL: &Self = &Self {
        code: "unclear-symbol",
        message: "has a symbol that is not clear: use 0 to 8, H for a covered cell and F for a flag",
    };
    /// A row is too long, or is short and does not show which cells it leaves out.
    pub const UNCLEAR_ROW: &Self =
        &Self { code: "unclear-row", message: "does not have one symbol for each column" };
    /// A position has more rows than its header says.
    pub const EXTRA_ROW: &Self =
        &Self { code: "extra-row", message: "is a row more than the position's height" };
    /// The text holds two different positions, boards or links.
    pub const SECOND_BOARD: &Self =
        &Self { code: "second-board", message: "has one of two different boards: paste one at a time" };

    /// The error of this fault on a line, counted from 1.
    pub fn at(&'static self, line: usize) -> BoardError {
        BoardError::BadLine { line, fault: self }
    }
}
