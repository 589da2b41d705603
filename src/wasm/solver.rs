//! Dealing, odds and the best move.

use super::answers::{Cells, typed};
use super::arguments;
use super::error::Thrown;
use super::options::{Dealt, read_options};
use super::progress::reporting;
use crate::deal::{self, Alternatives, alternatives, deal_with_progress};
use crate::solver::{self, BestMove};
use js_sys::{Float64Array, Number, Uint32Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

fn deal_at(
    options: &JsValue,
    x: &JsValue,
    y: &JsValue,
    report: &mut dyn FnMut(f64),
) -> Result<deal::Dealt, Thrown> {
    let options = read_options(options)?;
    Ok(deal_with_progress(&options, arguments::cell_at(options.size, x, y)?, report)?)
}

/// The mine cells, in ascending order, that a game with these options gets when it is opened at `x`, `y`.
#[wasm_bindgen]
pub fn deal(
    #[wasm_bindgen(unchecked_param_type = "Options")] options: &JsValue,
    x: &Number,
    y: &Number,
) -> Result<Uint32Array, Thrown> {
    Ok(Cells::from_iter(deal_at(options, x, y, &mut |_| {})?.layout.mine_cells()).0)
}

/// The same board as `deal` gives, with its certificate. While it takes long, `onProgress` is told how much of
/// the step limit has been used, from 0 to 1. If that throws, so does this, once the deal has ended.
#[wasm_bindgen(js_name = dealBoard)]
pub fn deal_board(
    #[wasm_bindgen(unchecked_param_type = "Options")] options: &JsValue,
    x: &Number,
    y: &Number,
    #[wasm_bindgen(js_name = onProgress, unchecked_optional_param_type = "(fraction: number) => void")]
    on_progress: &JsValue,
) -> Result<Ts<Dealt>, JsValue> {
    reporting(on_progress, |report| typed(&deal_at(options, x, y, report)?.into()))
}

/// Changes that get a no-guess board from `x`, `y`, where these options got none. Each has been tried.
#[wasm_bindgen(js_name = dealAlternatives)]
pub fn deal_alternatives(
    #[wasm_bindgen(unchecked_param_type = "Options")] options: &JsValue,
    x: &Number,
    y: &Number,
    #[wasm_bindgen(js_name = onProgress, unchecked_optional_param_type = "(fraction: number) => void")]
    on_progress: &JsValue,
) -> Result<Ts<Alternatives>, JsValue> {
    reporting(on_progress, |report| {
        let options = read_options(options)?;
        typed(&alternatives(&options, arguments::cell_at(options.size, x, y)?, report))
    })
}

/// By cell, the chance of a mine: exactly 0 or 1 only when certain, and NaN where opened.
#[wasm_bindgen]
pub fn probabilities(
    #[wasm_bindgen(unchecked_param_type = "string")] position: &JsValue,
) -> Result<Float64Array, Thrown> {
    Ok(solver::probabilities(&arguments::position(position)?)?.as_slice().into())
}

/// The share of cells that odds take to be mines, where a position's total is unknown.
#[wasm_bindgen(js_name = assumedDensity)]
pub fn assumed_density() -> f64 {
    solver::ASSUMED_DENSITY
}

/// The cell to open next: a safe one if there is one, and otherwise the guess that wins most often.
#[wasm_bindgen(js_name = bestMove)]
pub fn best_move(
    #[wasm_bindgen(unchecked_param_type = "string")] position: &JsValue,
) -> Result<Ts<BestMove>, Thrown> {
    typed(&solver::best_move(&arguments::position(position)?)?)
}
