//! Boards whose 3BV lies in a range.

use crate::board::{Cell, Figures};
use crate::deal::{DealError, Dealt, Grade, Meter, Options, deal_metered};
use crate::error::Coded;
use std::{fmt, ops::RangeInclusive};

/// Dealing and measuring a board costs its cells, and at least this.
const LEAST_WORK_A_BOARD: usize = 100;
/// A layout that has to be Easy is rejected about so many times as fast as another.
const EASY_LAYOUTS_FOR_ONE: usize = 3;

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
/// As [`deal`](crate::deal::deal), or if no such board comes within the step limit.
pub fn deal_in_range(
    options: &Options,
    first: Cell,
    bbbv: RangeInclusive<usize>,
) -> Result<Dealt, RangeError> {
    deal_in_range_with_progress(options, first, bbbv, &mut |_| {})
}

/// The same as [`deal_in_range`]. `report` is told how much of the step limit has been used, from 0 to 1.
///
/// # Errors
///
/// As [`deal_in_range`].
pub fn deal_in_range_with_progress(
    options: &Options,
    first: Cell,
    bbbv: RangeInclusive<usize>,
    report: &mut dyn FnMut(f64),
) -> Result<Dealt, RangeError> {
    // All the boards share the work that one may take.
    let scale = if options.grade == Some(Grade::Easy) { EASY_LAYOUTS_FOR_ONE } else { 1 };
    let mut meter = Meter::new(scale * Meter::MOST_WORK, report);
    let (mut tried, mut lowest, mut highest) = (options.clone(), usize::MAX, 0);
    for number in 0_usize.. {
        tried.seed = format!("{}/{number}", options.seed);
        let dealt = match deal_metered(&tried, first, &mut meter) {
            Err(DealError::NoBoardFound) if number > 0 => break,
            dealt => dealt.map_err(RangeError::Deal)?,
        };
        let found = Figures::of(&dealt.layout).bbbv;
        if bbbv.contains(&found) {
            return Ok(dealt);
        }
        (lowest, highest) = (lowest.min(found), highest.max(found));
        if meter.spend(scale * options.size.cells().max(LEAST_WORK_A_BOARD)).is_err() {
            break;
        }
    }
    Err(RangeError::OutOfRange { lowest, highest })
}
