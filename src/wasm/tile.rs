//! Tile codes, to and from JavaScript.

use crate::game;
use js_sys::Uint8Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// The codes in `tiles`. Those from 0 to 8 are opened cells, and are the number shown.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Tile {
    /// Not opened, and not marked.
    Covered = 9,
    /// Flagged.
    Flag = 10,
    /// Marked with a question mark.
    Question = 11,
    /// After a loss: a mine that was not flagged.
    Mine = 12,
    /// After a loss: a mine that went off.
    Exploded = 13,
    /// After a loss: a flag on a safe cell.
    WrongFlag = 14,
}

// wasm-bindgen takes only literals above, so the build fails here if one differs from the crate's code.
const _: () = {
    assert!(Tile::Covered as u8 == game::Tile::COVERED.code());
    assert!(Tile::Flag as u8 == game::Tile::FLAG.code());
    assert!(Tile::Question as u8 == game::Tile::QUESTION.code());
    assert!(Tile::Mine as u8 == game::Tile::MINE.code());
    assert!(Tile::Exploded as u8 == game::Tile::EXPLODED.code());
    assert!(Tile::WrongFlag as u8 == game::Tile::WRONG_FLAG.code());
};

/// By cell: 0-8 opened, 9 covered, 10 flag, 11 question mark; after a loss also 12 mine, 13 exploded, 14 wrong flag.
#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct Tiles(#[serde(with = "serde_wasm_bindgen::preserve")] Uint8Array);

impl Tiles {
    pub fn of<T: Copy + Into<game::Tile>>(tiles: &[T]) -> Self {
        Self(tiles.iter().map(|&tile| tile.into().code()).collect::<Vec<_>>().as_slice().into())
    }
}
