//! What the writers of every format share.

use super::FileError;
use crate::board::Size;
use std::ops::RangeInclusive;

pub const PROGRAM: &str = concat!("minesweeper ", env!("CARGO_PKG_VERSION"));

/// What a replay says beyond the game itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Details {
    /// The player's name. Control characters become spaces, and 255 characters are kept.
    pub player: String,
    /// When the first cell was opened, in milliseconds since 1970.
    pub started_at: Option<u64>,
    /// Whether the player had help, such as hints or undo. A game with aids is marked so in any case.
    pub assisted: bool,
    /// Whether the player had seen the board before, as in a retry. The formats call that UPK.
    pub known_board: bool,
    /// The range of 3BV that the board was chosen in, if it was.
    pub bbbv_range: Option<RangeInclusive<usize>>,
}

/// Width and height.
pub fn sides_as_bytes(size: Size) -> Result<[u8; 2], FileError> {
    let byte = |side| u8::try_from(side).map_err(|_| FileError::SideTooLong);
    Ok([byte(size.width())?, byte(size.height())?])
}
