//! Speed players' figures, the shortest clear, and the pace of a game.

use super::answers::typed;
use super::arguments::{self, field};
use super::error::Thrown;
use super::options::{Dealt, read_layout, read_options};
use super::progress::reporting;
use crate::game::{Click, Game};
use crate::speed::{self, Waste};
use js_sys::{Float64Array, Number};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A figure that would divide by zero is null. `docs/speed.md` defines them.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct SpeedFigures {
    /// 0 until the board is dealt, and null unless it is of squares.
    zini: Option<usize>,
    effective_clicks: usize,
    no_flags: bool,
    correctness: Option<f64>,
    throughput: Option<f64>,
    estimated_time_ms: Option<f64>,
    /// Null but on the three ranked levels of squares.
    stnb: Option<f64>,
}

/// ZiNi, effective clicks, correctness, throughput, estimated time, STNB and NF of a saved game.
#[wasm_bindgen]
pub fn figures(
    #[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue,
) -> Result<Ts<SpeedFigures>, Thrown> {
    let game = arguments::saved(saved)?;
    let figures = speed::figures(&game);
    typed(&SpeedFigures {
        zini: game.size().square_only().is_ok().then_some(figures.zini),
        effective_clicks: figures.effective_clicks,
        no_flags: figures.no_flags,
        correctness: figures.correctness,
        throughput: figures.throughput,
        estimated_time_ms: figures.estimated_time_ms,
        stnb: figures.stnb,
    })
}

/// Clicks that win on these mines, and never more than ZiNi. Any `shape` but the square is refused.
#[wasm_bindgen(js_name = shortestClear)]
pub fn shortest_clear(
    width: &Number,
    height: &Number,
    #[wasm_bindgen(js_name = mineCells, unchecked_param_type = "ArrayLike<number>")] mine_cells: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Shape")] shape: &JsValue,
) -> Result<Vec<Ts<Click>>, Thrown> {
    let size = arguments::in_shape(arguments::size(width, height)?, shape)?.square_only()?;
    let layout = read_layout(size, mine_cells)?;
    speed::shortest_clear(&layout).iter().map(typed).collect()
}

/// A game that the shortest clear of a saved game's board has won, at one click every `stepMs`, as save text.
#[wasm_bindgen(js_name = shortestGame)]
pub fn shortest_game(
    #[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue,
    #[wasm_bindgen(js_name = stepMs)] step_ms: &Number,
) -> Result<String, Thrown> {
    let layout = arguments::saved_square(saved)?.layout().cloned();
    let step_ms = arguments::not_negative(step_ms, "stepMs")? as u64;
    let layout = layout.ok_or_else(|| Thrown::bad_argument("saved", "a game that is dealt"))?;
    let mut game = Game::from_layout(layout.clone());
    for (at, click) in speed::shortest_clear(&layout).into_iter().enumerate() {
        game.play(click, at as u64 * step_ms)?;
    }
    Ok(game.save())
}

/// The clicks of a saved game that could have been saved, going by what its player could see.
#[wasm_bindgen(js_name = wastedClicks)]
pub fn wasted_clicks(
    #[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue,
) -> Result<Vec<Ts<Waste>>, Thrown> {
    speed::wasted_clicks(&arguments::saved(saved)?).iter().map(typed).collect()
}

/// For each 3BV that a saved game solved, the milliseconds from its start until then, in ascending order.
#[wasm_bindgen]
pub fn pace(
    #[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue,
) -> Result<Float64Array, Thrown> {
    Ok(speed::pace(&arguments::saved(saved)?)
        .into_iter()
        .map(|ms| ms as f64)
        .collect::<Vec<_>>()
        .as_slice()
        .into())
}

#[derive(Serialize, Tsify)]
pub struct BbbvRange {
    pub min: usize,
    pub max: usize,
}

impl BbbvRange {
    pub fn read(range: &JsValue) -> Result<Self, Thrown> {
        let bound = |name| arguments::not_negative(&field(range, name), name);
        let (min, max) = (bound("min")?, bound("max")?);
        if min <= max { Ok(Self { min, max }) } else { Err(Thrown::bad_argument("min", "from 0 to max")) }
    }
}

/// A board for `Game.accept` whose 3BV lies in a range. `onProgress` is as for `dealBoard`.
#[wasm_bindgen(js_name = dealInRange)]
pub fn deal_in_range(
    #[wasm_bindgen(unchecked_param_type = "Options")] options: &JsValue,
    x: &Number,
    y: &Number,
    #[wasm_bindgen(unchecked_param_type = "BbbvRange")] range: &JsValue,
    #[wasm_bindgen(js_name = onProgress, unchecked_optional_param_type = "(fraction: number) => void")]
    on_progress: &JsValue,
) -> Result<Ts<Dealt>, JsValue> {
    reporting(on_progress, |report| {
        let options = read_options(options)?;
        let range = BbbvRange::read(range)?;
        let first = arguments::cell_at(options.size, x, y)?;
        typed(&speed::deal_in_range_with_progress(&options, first, range.min..=range.max, report)?.into())
    })
}
