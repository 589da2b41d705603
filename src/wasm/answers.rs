//! Values on their way to JavaScript.

use super::error::Thrown;
use crate::game::SaveError;
use js_sys::Uint32Array;
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A struct as a plain object of the TypeScript type with its name.
pub fn typed<T: Serialize + Tsify>(value: &T) -> Result<Ts<T>, Thrown> {
    untyped(value).map(Ts::new_unchecked)
}

/// For what `Ts` cannot declare, such as `T | null`.
pub fn untyped(value: &impl Serialize) -> Result<JsValue, Thrown> {
    // Only a number past 2⁵³ fails, and only the times in a save can be so large.
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value.serialize(&serializer).map_err(|_| SaveError::Damaged.into())
}

/// `y * width + x`.
#[tsify::declare]
type Cell = usize;

/// A list of cells.
#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct Cells(#[serde(with = "preserve")] pub Uint32Array);

/// A copy, since a view into wasm memory dies when that grows.
impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        Self(cells.into_iter().map(|cell| cell as u32).collect::<Vec<_>>().as_slice().into())
    }
}

impl Cells {
    pub fn of(cells: &[Cell]) -> Self {
        cells.iter().copied().collect()
    }
}
