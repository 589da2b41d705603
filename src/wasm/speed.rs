//! Speed players' figures, the shortest clear, and the pace of a game.

use super::coach::list;
use super::fields::{Fields, field};
use super::game::write_click;
use super::options::{read_layout, read_options};
use super::review::load;
use super::solver::write_dealt;
use super::values::{self, Thrown};
use crate::speed::{self, Waste};
use js_sys::{Array, Float64Array, Number};
use wasm_bindgen::prelude::*;

/// ZiNi, effective clicks, correctness, throughput, estimated time, STNB and NF of a saved game.
#[wasm_bindgen(unchecked_return_type = "SpeedFigures")]
pub fn figures(#[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue) -> Result<JsValue, Thrown> {
    let figures = speed::figures(&load(saved)?);
    Ok(Fields::new()
        .count("zini", figures.zini)
        .count("effectiveClicks", figures.effective_clicks)
        .with("noFlags", figures.no_flags)
        .nullable("correctness", figures.correctness)
        .nullable("throughput", figures.throughput)
        .nullable("estimatedTimeMs", figures.estimated_time_ms)
        .nullable("stnb", figures.stnb)
        .into())
}

/// Clicks that win on these mines, and never more than ZiNi.
#[wasm_bindgen(js_name = shortestClear, unchecked_return_type = "Click[]")]
pub fn shortest_clear(
    width: &Number,
    height: &Number,
    #[wasm_bindgen(js_name = mineCells, unchecked_param_type = "ArrayLike<number>")] mine_cells: &JsValue,
) -> Result<Array, Thrown> {
    let layout = read_layout(values::size(width, height)?, mine_cells)?;
    Ok(list(&speed::shortest_clear(&layout), |&click| write_click(click)))
}

/// A game that the shortest clear of a saved game's board has won, at one click every `stepMs`, as save text.
#[wasm_bindgen(js_name = shortestGame)]
pub fn shortest_game(
    #[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue,
    #[wasm_bindgen(js_name = stepMs)] step_ms: &Number,
) -> Result<String, Thrown> {
    let (layout, step_ms) = (load(saved)?.layout().cloned(), values::whole(step_ms, "stepMs")? as u64);
    let layout = layout.ok_or_else(|| Thrown::bad_argument("saved", "a game that is dealt"))?;
    let mut game = crate::game::Game::from_layout(layout.clone());
    for (at, click) in speed::shortest_clear(&layout).into_iter().enumerate() {
        game.play(click, at as u64 * step_ms)?;
    }
    Ok(game.save())
}

/// The clicks of a saved game that could have been saved, going by what its player could see.
#[wasm_bindgen(js_name = wastedClicks, unchecked_return_type = "Waste[]")]
pub fn wasted_clicks(
    #[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue,
) -> Result<Array, Thrown> {
    let write = |waste: &Waste| {
        Fields::new()
            .count("index", waste.index)
            .with("kind", waste.kind.code())
            .nullable("cell", waste.cell)
            .count("clicks", waste.clicks)
    };
    Ok(list(&speed::wasted_clicks(&load(saved)?), write))
}

/// For each 3BV that a saved game solved, the milliseconds from its start until then, in ascending order.
#[wasm_bindgen]
pub fn pace(
    #[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue,
) -> Result<Float64Array, Thrown> {
    Ok(speed::pace(&load(saved)?).into_iter().map(|ms| ms as f64).collect::<Vec<_>>().as_slice().into())
}

/// A board for `Game.accept` whose 3BV lies in a range.
#[wasm_bindgen(js_name = dealInRange, unchecked_return_type = "Dealt")]
pub fn deal_in_range(
    #[wasm_bindgen(unchecked_param_type = "Options")] options: &JsValue,
    x: &Number,
    y: &Number,
    #[wasm_bindgen(unchecked_param_type = "BbbvRange")] range: &JsValue,
) -> Result<JsValue, Thrown> {
    let options = read_options(options)?;
    let (min, max) =
        (values::whole(&field(range, "min"), "min")?, values::whole(&field(range, "max"), "max")?);
    if min > max {
        return Err(Thrown::bad_argument("min", "from 0 to max"));
    }
    Ok(write_dealt(speed::deal_in_range(&options, values::cell_at(options.size, x, y)?, min..=max)?))
}
