use super::answers::{Cells, typed, untyped};
use super::arguments::{self, given};
use super::error::Thrown;
use super::mouse::{Mouse, read_event};
use super::tile::Tiles;
use crate::board::{self, Seen, Shape, Side, Sides};
use crate::formats;
use crate::game::Tile;
use js_sys::{Array, Number, Uint8Array, Uint32Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// `mines` is the total, and `minesLeft` that less the flags. Both are null if it is unknown.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct PositionState {
    width: usize,
    height: usize,
    shape: Shape,
    mines: Option<usize>,
    mines_left: Option<isize>,
    tiles: Tiles,
    cut_sides: Vec<Side>,
}

/// What a player sees, to edit. It has no mines beneath it, and need not be possible.
#[wasm_bindgen]
pub struct Position(pub(super) board::Position);

#[wasm_bindgen]
impl Position {
    /// `tiles` has a code from 0 to 10 for each cell. Without it, all are covered. `mines` is null if the total is
    /// unknown, as it must be where the board may go on beyond some `cutSides`. Only squares can be cut.
    #[wasm_bindgen(constructor)]
    pub fn new(
        width: &Number,
        height: &Number,
        #[wasm_bindgen(unchecked_param_type = "number | null")] mines: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Uint8Array | null")] tiles: &JsValue,
        #[wasm_bindgen(js_name = cutSides, unchecked_optional_param_type = "Side[]")] cut_sides: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Shape")] shape: &JsValue,
    ) -> Result<Position, Thrown> {
        let size = arguments::in_shape(arguments::size(width, height)?, shape)?;
        let (total, cut) =
            (read_total(mines)?, given(cut_sides).map(read_sides).transpose()?.unwrap_or_default());
        if total.is_some() && !cut.is_empty() {
            return Err(Thrown::bad_argument("mines", "null where a side is cut"));
        }
        let mut position = board::Position::covered(size, 0)?.with_total(total)?.with_cut_sides(cut)?;
        if let Some(tiles) = given(tiles) {
            for (cell, seen) in read_all_seen(tiles, size.cells())?.into_iter().enumerate() {
                position.set(cell, seen);
            }
        }
        Ok(Self(position))
    }

    /// Reads `.mine` text.
    pub fn parse(
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    ) -> Result<Position, Thrown> {
        Ok(Self(arguments::position(text)?))
    }

    /// Reads the fragment `#position=…` of a link.
    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(
        #[wasm_bindgen(unchecked_param_type = "string")] fragment: &JsValue,
    ) -> Result<Position, Thrown> {
        Ok(Self(formats::read_position_link(&arguments::text(fragment, "fragment")?)?))
    }

    /// What to draw.
    pub fn state(&self) -> Result<Ts<PositionState>, Thrown> {
        typed(&PositionState {
            width: self.0.size().width(),
            height: self.0.size().height(),
            shape: self.0.size().shape(),
            mines: self.0.total(),
            mines_left: self.0.total().map(|_| self.0.mines_left()),
            tiles: Tiles::of(self.0.seen()),
            cut_sides: self.0.cut_sides().iter().collect(),
        })
    }

    /// Changes one cell to a tile from 0 to 10.
    pub fn set(&mut self, cell: &Number, tile: &Number) -> Result<(), Thrown> {
        self.0.set(arguments::cell(self.0.size(), cell)?, read_seen(tile)?);
        Ok(())
    }

    /// A new position that keeps the top left of this one. New cells are covered, and every side is a wall. It keeps
    /// its shape, unless another is given.
    pub fn resized(
        &self,
        width: &Number,
        height: &Number,
        #[wasm_bindgen(unchecked_param_type = "number | null")] mines: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Shape")] shape: &JsValue,
    ) -> Result<Position, Thrown> {
        let size = arguments::size(width, height)?;
        let size = match given(shape) {
            Some(shape) => arguments::in_shape(size, shape)?,
            None => size.with_shape(self.0.size().shape())?,
        };
        Ok(Self(self.0.resized(size, 0)?.with_total(read_total(mines)?)?))
    }

    /// The cells that show the same as `cell` and that join it side by side, as a paint bucket fills them.
    pub fn area(&self, cell: &Number) -> Result<Uint32Array, Thrown> {
        Ok(Cells::of(&self.0.area(arguments::cell(self.0.size(), cell)?)).0)
    }

    /// The position as `.mine` text.
    pub fn text(&self) -> String {
        self.0.to_string()
    }

    /// The cells around `cell`, in reading order.
    pub fn neighbours(&self, cell: &Number) -> Result<Uint32Array, Thrown> {
        Ok(Cells::from_iter(self.0.size().neighbours(arguments::cell(self.0.size(), cell)?)).0)
    }

    /// The next number after `cell` (or before it) that still touches a cell neither opened nor flagged.
    #[wasm_bindgen(js_name = nextUnresolved)]
    pub fn next_unresolved(&self, cell: &Number, backwards: bool) -> Result<Option<usize>, Thrown> {
        Ok(self.0.next_unresolved(arguments::cell(self.0.size(), cell)?, backwards))
    }
}

#[wasm_bindgen]
impl Mouse {
    /// Like `handle`, over a position.
    #[wasm_bindgen(js_name = handleOnPosition, unchecked_return_type = "Click | null")]
    pub fn handle_on_position(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "MouseEventName")] event: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number | null")] cell: &JsValue,
        position: &Position,
    ) -> Result<JsValue, Thrown> {
        let (event, cell) = (read_event(event)?, arguments::optional_cell(position.0.size(), cell)?);
        untyped(&self.0.handle_on_position(event, cell, &position.0))
    }

    /// The cells of a position that look pressed.
    #[wasm_bindgen(js_name = pressedOnPosition)]
    pub fn pressed_on_position(&self, position: &Position) -> js_sys::Uint32Array {
        Cells::from_iter(self.0.pressed_on_position(&position.0)).0
    }
}

/// Only null stands for an unknown total, so that one that was forgotten is still refused.
fn read_total(mines: &JsValue) -> Result<Option<usize>, Thrown> {
    (!mines.is_null()).then(|| arguments::whole(mines, "mines")).transpose()
}

fn read_sides(sides: &JsValue) -> Result<Sides, Thrown> {
    let sides: &Array = sides.dyn_ref().ok_or_else(|| Thrown::bad_argument("cutSides", "an array"))?;
    sides.iter().map(|side| arguments::choice(&side, "cutSides", &Side::ALL)).collect()
}

/// One of the tiles that a position can hold.
fn read_seen(tile: &JsValue) -> Result<Seen, Thrown> {
    seen_of(u8::try_from(arguments::whole(tile, "tile")?).unwrap_or(u8::MAX))
}

/// The tiles of a position that has so many `cells`.
fn read_all_seen(tiles: &JsValue, cells: usize) -> Result<Vec<Seen>, Thrown> {
    let tiles = tiles.dyn_ref::<Uint8Array>().filter(|tiles| tiles.length() as usize == cells);
    let tiles =
        tiles.ok_or_else(|| Thrown::bad_argument("tiles", "a Uint8Array with a tile for each cell"))?;
    tiles.to_vec().into_iter().map(seen_of).collect()
}

fn seen_of(code: u8) -> Result<Seen, Thrown> {
    match code {
        0..=8 => Ok(Seen::Number(code)),
        _ if code == Tile::COVERED.code() => Ok(Seen::Covered),
        _ if code == Tile::FLAG.code() => Ok(Seen::Flag),
        _ => Err(Thrown::bad_argument("tile", "from 0 to 10")),
    }
}
