//! Small boards with some cells already open, which logic alone finishes. `docs/puzzles.md` defines their tiers.

#[cfg(feature = "analysis")]
mod brief;
#[cfg(feature = "analysis")]
mod draft;
mod error;
#[cfg(feature = "analysis")]
mod grade;
#[cfg(feature = "analysis")]
mod make;
#[cfg(feature = "analysis")]
mod motif;
#[cfg(feature = "analysis")]
mod paper;
#[cfg(feature = "analysis")]
mod repair;
#[cfg(feature = "analysis")]
mod rounds;
#[cfg(feature = "analysis")]
mod tuning;

pub use error::PuzzleError;
#[cfg(feature = "analysis")]
pub use grade::{PuzzleGrade, grade_puzzle};
#[cfg(feature = "analysis")]
pub use make::{puzzle, shaped_puzzle};
#[cfg(feature = "analysis")]
pub use paper::cells_to_print;
#[cfg(feature = "analysis")]
pub use repair::cells_to_open;

use crate::board::{Cell, Layout};
use serde::Serialize;

/// How hard a puzzle is, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type = "1 | 2 | 3 | 4 | 5"))]
pub struct Tier(u8);

impl Tier {
    /// Every tier, the easiest first.
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// The tier of that number, if there is one.
    pub fn new(number: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|tier| tier.number() == number)
    }

    /// From 1 to 5.
    pub fn number(self) -> usize {
        self.0.into()
    }
}

/// Mines, and the safe cells that are open from the start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    layout: Layout,
    opened: Vec<Cell>,
    tier: Option<Tier>,
}

impl Puzzle {
    /// A puzzle of your own. Nothing checks that logic finishes it, or that it is of the `tier` that it claims.
    ///
    /// # Errors
    ///
    /// If one of `opened` is off the board, or a mine.
    pub fn new(layout: Layout, mut opened: Vec<Cell>, tier: Option<Tier>) -> Result<Self, PuzzleError> {
        let mut is_open = vec![false; layout.size().cells()];
        for cell in opened.drain(..) {
            if layout.is_mine(layout.size().check(cell)?) {
                let (x, y) = layout.size().xy(cell);
                return Err(PuzzleError::OpenedMine { x, y });
            }
            is_open[cell] = true;
        }
        opened.extend((0..is_open.len()).filter(|&cell| is_open[cell]));
        Ok(Self { layout, opened, tier })
    }

    /// Where the mines are.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The cells that are open from the start, in ascending order.
    pub fn opened(&self) -> &[Cell] {
        &self.opened
    }

    /// The tier that it was made for.
    pub fn tier(&self) -> Option<Tier> {
        self.tier
    }
}
