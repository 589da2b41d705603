use super::fields::Fields;
use super::tile::{read_all_seen, read_seen, write_tiles};
use super::values::{self, Thrown, given};
use crate::board;
use js_sys::{Number, Uint32Array};
use wasm_bindgen::prelude::*;

/// What a player sees, to edit. It has no mines beneath it, and need not be possible.
#[wasm_bindgen]
pub struct Position(pub(super) board::Position);

#[wasm_bindgen]
impl Position {
    /// `tiles` has a code from 0 to 10 for each cell. Without it, all are covered.
    #[wasm_bindgen(constructor)]
    pub fn new(
        width: &Number,
        height: &Number,
        mines: &Number,
        #[wasm_bindgen(unchecked_optional_param_type = "Uint8Array | null")] tiles: &JsValue,
    ) -> Result<Position, Thrown> {
        let size = values::size(width, height)?;
        let mut position = board::Position::covered(size, values::whole(mines, "mines")?)?;
        if let Some(tiles) = given(tiles) {
            for (cell, seen) in read_all_seen(tiles, size.cells())?.into_iter().enumerate() {
                position.set(cell, seen);
            }
        }
        Ok(Self(position))
    }

    /// What to draw.
    #[wasm_bindgen(unchecked_return_type = "PositionState")]
    pub fn state(&self) -> JsValue {
        Fields::new()
            .count("width", self.0.size().width())
            .count("height", self.0.size().height())
            .count("mines", self.0.mines())
            .with("minesLeft", self.0.mines_left() as f64)
            .with("tiles", write_tiles(self.0.seen()))
            .into()
    }

    /// Changes one cell to a tile from 0 to 10.
    pub fn set(&mut self, cell: &Number, tile: &Number) -> Result<(), Thrown> {
        self.0.set(values::cell(self.0.size(), cell)?, read_seen(tile)?);
        Ok(())
    }

    /// A new position that keeps the top left of this one. New cells are covered.
    pub fn resized(&self, width: &Number, height: &Number, mines: &Number) -> Result<Position, Thrown> {
        Ok(Self(self.0.resized(values::size(width, height)?, values::whole(mines, "mines")?)?))
    }

    /// The position as `.mine` text.
    pub fn text(&self) -> String {
        self.0.text()
    }

    /// The cells around `cell`, in reading order.
    pub fn neighbours(&self, cell: &Number) -> Result<Uint32Array, Thrown> {
        values::neighbours(self.0.size(), cell)
    }

    /// The next number after `cell` (or before it) that still touches a cell neither opened nor flagged.
    #[wasm_bindgen(js_name = nextUnresolved)]
    pub fn next_unresolved(&self, cell: &Number, backwards: bool) -> Result<Option<usize>, Thrown> {
        Ok(self.0.next_unresolved(values::cell(self.0.size(), cell)?, backwards))
    }
}
