//! Boards whose 3BV lies in a range.

use crate::board::{Cell, Figures};
use crate::deal::{DealError, Dealt, FirstClick, Options, deal};
use crate::error::Coded;
use std::{fmt, ops::RangeInclusive};

/// So many cells are dealt before giving up. A no-guess board counts as many times its cells.
const MAX_CELLS: usize = 40_000_000;
const NO_GUESS_COST: usize = 16;

/// Why no board was dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RangeError {
    /// The options gave no board at all.
    Deal(DealError),
    /// None that was tried had its 3BV in the range.
    OutOfRange {
        /// The lowest 3BV among them.
        lowest: usize,
        /// The highest.
        highest: usize,
    },
}

impl fmt::Display for RangeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Deal(error) => error.fmt(f),
            Self::OutOfRange { lowest, highest } => {
                write!(f, "no board had its 3BV in the range: those tried had from {lowest} to {highest}")
            }
        }
    }
}

impl std::error::Error for RangeError {}

impl Coded for RangeError {
    fn code(&self) -> &'static str {
        match self {
            Self::Deal(error) => error.code(),
            Self::OutOfRange { .. } => "no-board-in-range",
        }
    }

    fn details(&self) -> Vec<(&'static str, usize)> {
        match *self {
            Self::Deal(ref error) => error.details(),
            Self::OutOfRange { lowest, highest } => vec![("lowest", lowest), ("highest", highest)],
        }
    }
}

/// Deals until a board's 3BV is in the range, so that all such boards are as likely as they were. Hand the result to
/// [`Game::accept`](crate::game::Game::accept).
///
/// # Errors
///
/// As [`deal`], or if no such board comes within the step limit.
pub fn deal_in_range(
    options: &Options,
    first: Cell,
    bbbv: RangeInclusive<usize>,
) -> Result<Dealt, RangeError> {
    let cost =
        options.size.cells() * if options.first_click == FirstClick::NoGuess { NO_GUESS_COST } else { 1 };
    let (mut tried, mut lowest, mut highest) = (options.clone(), usize::MAX, 0);
    for number in 0..MAX_CELLS.div_ceil(cost.max(100)) {
        tried.seed = format!("{}/{number}", options.seed);
        let dealt = deal(&tried, first).map_err(RangeError::Deal)?;
        let found = Figures::of(&dealt.layout).bbbv;
        if bbbv.contains(&found) {
            return Ok(dealt);
        }
        (lowest, highest) = (lowest.min(found), highest.max(found));
    }
    Err(RangeError::OutOfRange { lowest, highest })
}
