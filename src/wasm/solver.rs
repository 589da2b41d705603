//! Dealing, odds and the best move.

use super::fields::Fields;
use super::options::{read_options, write_certificate};
use super::progress::reporting;
use super::values::{self, Thrown};
use crate::board::text::plain::clean_rows;
use crate::deal::{Dealt, alternatives, deal_with_progress};
use crate::solver::{self, Survey};
use js_sys::{Float64Array, JsString, Number, Uint32Array};
use wasm_bindgen::prelude::*;

fn deal_at(
    options: &JsValue,
    x: &JsValue,
    y: &JsValue,
    report: &mut dyn FnMut(f64),
) -> Result<Dealt, Thrown> {
    let options = read_options(options)?;
    Ok(deal_with_progress(&options, values::cell_at(options.size, x, y)?, report)?)
}

/// The mine cells, in ascending order, that a game with these options gets when it is opened at `x`, `y`.
#[wasm_bindgen]
pub fn deal(
    #[wasm_bindgen(unchecked_param_type = "Options")] options: &JsValue,
    x: &Number,
    y: &Number,
) -> Result<Uint32Array, Thrown> {
    Ok(values::cell_array(deal_at(options, x, y, &mut |_| {})?.layout.mine_cells()))
}

/// The same board as `deal` gives, with its certificate. While it takes long, `onProgress` is told how much of
/// the step limit has been used, from 0 to 1. If that throws, so does this, once the deal has ended.
#[wasm_bindgen(js_name = dealBoard, unchecked_return_type = "Dealt")]
pub fn deal_board(
    #[wasm_bindgen(unchecked_param_type = "Options")] options: &JsValue,
    x: &Number,
    y: &Number,
    #[wasm_bindgen(js_name = onProgress, unchecked_optional_param_type = "(fraction: number) => void")]
    on_progress: &JsValue,
) -> Result<JsValue, JsValue> {
    Ok(write_dealt(reporting(on_progress, |report| deal_at(options, x, y, report))?))
}

pub fn write_dealt(Dealt { layout, certificate }: Dealt) -> JsValue {
    let fields = Fields::new()
        .with("mineCells", values::cell_array(layout.mine_cells()))
        .nullable("certificate", certificate.map(write_certificate));
    fields.into()
}

/// Changes that get a no-guess board from `x`, `y`, where these options got none. Each has been tried.
#[wasm_bindgen(js_name = dealAlternatives, unchecked_return_type = "Alternatives")]
pub fn deal_alternatives(
    #[wasm_bindgen(unchecked_param_type = "Options")] options: &JsValue,
    x: &Number,
    y: &Number,
    #[wasm_bindgen(js_name = onProgress, unchecked_optional_param_type = "(fraction: number) => void")]
    on_progress: &JsValue,
) -> Result<JsValue, JsValue> {
    let found = reporting(on_progress, |report| {
        let options = read_options(options)?;
        Ok(alternatives(&options, values::cell_at(options.size, x, y)?, report))
    })?;
    Ok(Fields::new().with("anyGrade", found.any_grade).nullable("mines", found.mines).into())
}

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]);
}

/// A short cut for text exactly as it is written, since reading it can cost more than counting. It is copied in
/// one go, and the solver reads its rows as they stand.
fn survey_clean(value: &JsValue) -> Option<(Survey, usize)> {
    let text = value.dyn_ref::<JsString>()?;
    let mut bytes = vec![0; text.length() as usize];
    TextEncoder::new().encode_into(text, &mut bytes);
    let (size, mines, rows) = clean_rows(&bytes)?;
    Some((Survey::of_rows(size, rows), mines)).filter(|(survey, _)| survey.is_clean)
}

/// By cell, the chance of a mine: exactly 0 or 1 only when certain, and NaN where opened.
#[wasm_bindgen]
pub fn probabilities(
    #[wasm_bindgen(unchecked_param_type = "string")] position: &JsValue,
) -> Result<Float64Array, Thrown> {
    let (survey, mines) = match survey_clean(position) {
        Some(clean) => clean,
        None => values::position(position).map(|position| (Survey::of(&position), position.mines()))?,
    };
    Ok(solver::thorough_odds(survey, mines)?.as_slice().into())
}

/// The cell to open next: a safe one if there is one, and otherwise the guess that wins most often.
#[wasm_bindgen(js_name = bestMove, unchecked_return_type = "BestMove")]
pub fn best_move(
    #[wasm_bindgen(unchecked_param_type = "string")] position: &JsValue,
) -> Result<JsValue, Thrown> {
    Ok(write_best_move(solver::best_move(&values::position(position)?)?).into())
}

pub fn write_best_move(best: solver::BestMove) -> Fields {
    Fields::new()
        .count("cell", best.cell)
        .with("risk", best.risk)
        .with("safestRisk", best.safest_risk)
        .with("reason", best.reason.code())
        .nullable("winChance", best.win_chance)
}
