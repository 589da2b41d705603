//! The eight ways in which a board can lie.

use super::exercise;
use crate::board::{Cell, Layout, Seen, Size};
use crate::game::Game;

/// An exercise turned or mirrored. Of `way`, bit 0 swaps left and right, bit 1 top and bottom, and bit 2 then swaps
/// rows and columns. `None` if the game has no mines yet, or is not of squares.
pub fn turned(game: &Game, way: usize) -> Option<Game> {
    let (old, is_transposed) = (game.size().square_only().ok()?, way & 4 != 0);
    let size = if is_transposed { Size::new(old.height(), old.width()).ok()? } else { old };
    let moved = |cell: Cell| {
        let (x, y) = old.xy(cell);
        let x = if way & 1 != 0 { old.width() - 1 - x } else { x };
        let y = if way & 2 != 0 { old.height() - 1 - y } else { y };
        if is_transposed { x * size.width() + y } else { y * size.width() + x }
    };
    let mut seen = vec![Seen::Covered; size.cells()];
    for (cell, tile) in game.tiles().iter().enumerate() {
        seen[moved(cell)] = tile.seen();
    }
    exercise(Layout::new(size, game.layout()?.mine_cells().map(moved)).ok()?, &seen)
}
