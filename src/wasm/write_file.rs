//! Writing files and links.

use super::arguments::{self, field, given};
use super::error::Thrown;
use super::speed::BbbvRange;
use crate::formats::{self, Details, Export, FileError, MAX_DATE_MS, MAX_EVENTS, Point};
use js_sys::Float32Array;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Default, Tsify)]
#[serde(rename_all = "camelCase", default)]
#[tsify(missing_as_null)]
struct ExportDetails {
    player: Option<String>,
    /// In milliseconds since 1970.
    started_at: Option<u64>,
    assisted: Option<bool>,
    known_board: Option<bool>,
    /// The range of 3BV that the board was chosen in.
    bbbv_range: Option<BbbvRange>,
    /// The pointer, as `FileContent` has it.
    #[tsify(type = "Float32Array | null")]
    path: Vec<Point>,
}

/// The fragment `#position=…` of a link to a position.
#[wasm_bindgen(js_name = positionLink)]
pub fn position_link(
    #[wasm_bindgen(unchecked_param_type = "string")] position: &JsValue,
) -> Result<String, Thrown> {
    Ok(formats::position_link(&arguments::position(position)?))
}

/// Bytes as the value of a `#set=` or `#challenge=` link.
#[wasm_bindgen]
pub fn seal(#[wasm_bindgen(unchecked_param_type = "Uint8Array")] bytes: &JsValue) -> Result<String, Thrown> {
    Ok(formats::seal(arguments::bytes(bytes)?))
}

/// The bytes that `seal` was given.
#[wasm_bindgen]
pub fn unseal(#[wasm_bindgen(unchecked_param_type = "string")] value: &JsValue) -> Result<Vec<u8>, Thrown> {
    Ok(formats::unseal(&arguments::text(value, "value")?)?)
}

/// Writes what `Game.save` returned as a replay (`evf`, `rawvf`), a board (`mbf`) or a position (`mine`).
#[wasm_bindgen(js_name = writeFile)]
pub fn write_file(
    #[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "ExportFormat")] format: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ExportDetails")] details: &JsValue,
) -> Result<Vec<u8>, Thrown> {
    let exports = [Export::Evf, Export::Rawvf, Export::Mbf, Export::Mine];
    let export = arguments::choice(format, "format", &exports)?;
    let game = arguments::saved(saved)?;
    let given = given(details).map(read_details).transpose()?.unwrap_or_default();
    let details = Details {
        player: given.player.unwrap_or_default(),
        started_at: given.started_at,
        assisted: given.assisted.unwrap_or_default(),
        known_board: given.known_board.unwrap_or_default(),
        bbbv_range: given.bbbv_range.map(|BbbvRange { min, max }| min..=max),
    };
    Ok(formats::write_with_path(&game, export, &details, &given.path)?)
}

fn read_path(value: &JsValue) -> Result<Vec<Point>, Thrown> {
    let bad = || Thrown::bad_argument("path", "a Float32Array of ms, x and y");
    let triples = value.dyn_ref::<Float32Array>().filter(|array| array.length() % 3 == 0).ok_or_else(bad)?;
    if triples.length() as usize > 3 * MAX_EVENTS {
        return Err(FileError::TooManyEvents.into());
    }
    let point = |triple: &[f32]| {
        triple.iter().all(|number| number.is_finite()).then(|| Point {
            ms: triple[0] as i64,
            x: triple[1],
            y: triple[2],
        })
    };
    triples.to_vec().chunks(3).map(point).collect::<Option<_>>().ok_or_else(bad)
}

fn read_details(object: &JsValue) -> Result<ExportDetails, Thrown> {
    if !object.is_object() {
        return Err(Thrown::bad_argument("details", "an object"));
    }
    let read_date = |value: &JsValue| match value.as_f64() {
        Some(ms) if (0.0..=MAX_DATE_MS as f64).contains(&ms) => Ok(ms as u64),
        _ => Err(Thrown::bad_argument("startedAt", "a number of milliseconds since 1970")),
    };
    let read_name = |value| arguments::text(value, "player");
    Ok(ExportDetails {
        player: given(&field(object, "player")).map(read_name).transpose()?,
        started_at: given(&field(object, "startedAt")).map(read_date).transpose()?,
        assisted: Some(arguments::switch(&field(object, "assisted"), "assisted")?),
        known_board: Some(arguments::switch(&field(object, "knownBoard"), "knownBoard")?),
        bbbv_range: given(&field(object, "bbbvRange")).map(BbbvRange::read).transpose()?,
        path: given(&field(object, "path")).map(read_path).transpose()?.unwrap_or_default(),
    })
}
