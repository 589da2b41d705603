//! Reading screenshots.

use super::answers::{Cells, typed};
use super::arguments::{self, field, given};
use super::error::Thrown;
use super::tile::Tiles;
use crate::board::Side;
use crate::picture::{self, Frame, MAX_PIXELS, Picture, PictureError};
use js_sys::{Uint8Array, Uint8ClampedArray};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A board as a picture shows it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct PictureReading {
    /// In whole cells.
    width: usize,
    height: usize,
    /// Only the codes 0 to 10: a question mark or a shown mine is covered.
    tiles: Tiles,
    /// The cells that the player should check.
    doubtful: Cells,
    /// For each cell, a number that it shares with the cells that look like it.
    looks: Cells,
    /// In whole pixels.
    #[serde(rename = "box")]
    #[tsify(type = "[left: number, top: number, right: number, bottom: number]")]
    bounds: [f32; 4],
    /// The sides beyond which the board may go on.
    cut_sides: Vec<Side>,
    /// What the mine counter says, if that is certain.
    mines_left: Option<usize>,
}

/// Where a board lies in a picture, and how many cells it has.
#[derive(Tsify)]
#[expect(dead_code, reason = "it gives TypeScript the type of an argument")]
struct PictureFrame {
    #[serde(rename = "box")]
    #[tsify(type = "[left: number, top: number, right: number, bottom: number]")]
    bounds: [f32; 4],
    width: usize,
    height: usize,
}

/// Finds the board in a decoded picture and reads it. With `frame`, it reads exactly that grid.
#[wasm_bindgen(js_name = readPicture)]
pub fn read_picture(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array | Uint8ClampedArray")] rgba: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] width: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] height: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "PictureFrame")] frame: &JsValue,
) -> Result<Ts<PictureReading>, Thrown> {
    if !rgba.is_instance_of::<Uint8Array>() && !rgba.is_instance_of::<Uint8ClampedArray>() {
        return Err(Thrown::bad_argument("rgba", "a Uint8Array or a Uint8ClampedArray"));
    }
    let (width, height) =
        (arguments::not_negative(width, "width")?, arguments::not_negative(height, "height")?);
    // Before the copy, since wasm memory never shrinks.
    Picture::check(arguments::whole(&field(rgba, "length"), "length")?, width, height)?;
    let frame = given(frame).map(read_frame).transpose()?;
    let rgba = rgba.unchecked_ref::<Uint8Array>().to_vec();
    let picture = Picture::new(&rgba, width, height)?;
    let reading =
        frame.map_or_else(|| picture::read(&picture), |frame| picture::read_frame(&picture, frame))?;
    typed(&PictureReading {
        width: reading.frame.size.width(),
        height: reading.frame.size.height(),
        tiles: Tiles::of(&reading.seen),
        doubtful: Cells::of(&reading.doubtful),
        looks: Cells::of(&reading.looks),
        // Adding 0 turns -0 into 0.
        bounds: reading.frame.bounds.map(|pixel| pixel.round() + 0.0),
        cut_sides: reading.cut_sides.iter().collect(),
        mines_left: reading.mines_left,
    })
}

/// The most pixels that `readPicture` takes. Check a file's header against it before decoding the file.
#[wasm_bindgen(js_name = maxPicturePixels)]
pub fn max_picture_pixels() -> usize {
    MAX_PIXELS
}

fn read_frame(object: &JsValue) -> Result<Frame, Thrown> {
    let bounds = field(object, "box");
    let [Some(left), Some(top), Some(right), Some(bottom)] =
        ["0", "1", "2", "3"].map(|at| field(&bounds, at).as_f64())
    else {
        return Err(PictureError::BadFrame.into());
    };
    let size = arguments::size(&field(object, "width"), &field(object, "height"))?;
    Ok(Frame { bounds: [left, top, right, bottom].map(|pixel| pixel as f32), size })
}
