//! Dealing, odds and the best move.

use super::values::{self, Fields, Thrown};
use crate::solver;
use js_sys::Float64Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/**
 * Certainly safe | no cell is less risky | riskier, but more likely to lead on | a 50/50 that no later move can
 * help with | wins most often, by exact search.
 */
export type MoveReason = 'safe' | 'safest' | 'progress' | 'fifty-fifty' | 'endgame';
/** `winChance` is the chance of winning with perfect play, where the search was exact. */
export type BestMove = { cell: number; risk: number; safestRisk: number; reason: MoveReason; winChance: number | null };
"#;

/// By cell, the chance of a mine: exactly 0 or 1 only when certain, and NaN where opened.
#[wasm_bindgen]
pub fn probabilities(
    #[wasm_bindgen(unchecked_param_type = "string")] position: &JsValue,
) -> Result<Float64Array, Thrown> {
    Ok(solver::probabilities(&values::position(position)?)?.as_slice().into())
}

/// The cell to open next: a safe one if there is one, and otherwise the guess that wins most often.
#[wasm_bindgen(js_name = bestMove, unchecked_return_type = "BestMove")]
pub fn best_move(
    #[wasm_bindgen(unchecked_param_type = "string")] position: &JsValue,
) -> Result<JsValue, Thrown> {
    let best = solver::best_move(&values::position(position)?)?;
    let fields = Fields::new()
        .count("cell", best.cell)
        .with("risk", best.risk)
        .with("safestRisk", best.safest_risk)
        .with("reason", best.reason.code())
        .nullable("winChance", best.win_chance);
    Ok(fields.into())
}
