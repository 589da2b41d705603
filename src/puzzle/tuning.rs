//! How the search for a puzzle goes about it. This decides how soon one is found, and not what counts as one.

use crate::board::Shape;
use crate::solver::count::Budget;
use std::ops::Range;

pub struct Tuning {
    pub mines_percent: Range<usize>,
    /// The smallest of a tier's boards that is used, as a percentage of the cells of the largest.
    pub least_room: usize,
    /// In 1000, the chance of keeping a change that is worse by 1, 2 or 3. Without it a climb sticks on the first hill.
    pub lenience: [usize; 3],
    /// A factor on the changes that are tried without a gain before a climb is given up.
    pub patience: usize,
    /// Whether a mine may move to any cell, and not only to a neighbour.
    pub moves_far: bool,
    /// A deep round that would take more finds nothing. That steers the climb away from drafts that are slow to play.
    pub deep_round: Budget,
}

impl Tuning {
    /// On the other shapes, long runs of pairs are rarer and counts are wider than on squares.
    pub fn of(shape: Shape) -> Self {
        if shape == Shape::Square {
            Self {
                mines_percent: 27..33,
                least_room: 0,
                lenience: [200, 50, 12],
                patience: 1,
                moves_far: false,
                deep_round: Budget::FULL,
            }
        } else {
            Self {
                mines_percent: 30..36,
                least_room: 85,
                lenience: [40, 2, 0],
                patience: 2,
                moves_far: true,
                deep_round: Budget(50_000),
            }
        }
    }
}
