//! The review of a game, and the verdict on a loss.

use super::answers::{Cells, typed};
use super::arguments;
use super::error::Thrown;
use super::pairs::Pairs;
use super::progress::reporting;
use crate::board::Cell;
use crate::game::Ruling;
use crate::review::{self, LossKind, PatternTime, ReviewedMove, Verdict};
use crate::solver::Edge;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Review {
    moves: Vec<ReviewedMove>,
    summary: ReviewSummary,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct ReviewSummary {
    accuracy: Option<f64>,
    luck: f64,
    #[tsify(type = "Record<Verdict, number>")]
    counts: Pairs<Verdict, usize>,
    /// The slowest first.
    patterns: Vec<PatternTime>,
    /// Places in the review's `moves`, the longest first.
    #[tsify(type = "Uint32Array")]
    longest_thinks: Cells,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct LossVerdict {
    kind: LossKind,
    index: usize,
    cell: Cell,
    risk: Option<f64>,
    better: Option<Cell>,
    better_risk: Option<f64>,
    edge: Option<Edge>,
    /// Those that a fatal chord counted on.
    wrong_flags: Cells,
    #[tsify(type = "Exclude<Ruling, 'unproven'> | null")]
    ruling: Option<Ruling>,
    /// Whether fair rules would have spared this guess.
    was_forced: bool,
}

/// A verdict on each move of a saved game. `onProgress` hears the share that is done, from 0 to 1.
#[wasm_bindgen]
pub fn review(
    #[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue,
    #[wasm_bindgen(js_name = onProgress, unchecked_optional_param_type = "(done: number) => void")]
    on_progress: &JsValue,
) -> Result<Ts<Review>, JsValue> {
    reporting(on_progress, |report| {
        let review::Review { moves, summary } = review::review(&arguments::saved(saved)?, report);
        let review::Summary { accuracy, luck, counts, patterns, longest_thinks } = summary;
        let (counts, longest_thinks) = (Pairs(counts), Cells::of(&longest_thinks));
        typed(&Review { moves, summary: ReviewSummary { accuracy, luck, counts, patterns, longest_thinks } })
    })
}

/// Why a saved game was lost.
#[wasm_bindgen(js_name = lossVerdict)]
pub fn loss_verdict(
    #[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue,
) -> Result<Ts<LossVerdict>, Thrown> {
    let loss = review::loss_verdict(&arguments::saved(saved)?);
    let loss = loss.ok_or_else(|| Thrown::bad_argument("saved", "a lost game"))?;
    typed(&LossVerdict {
        kind: loss.kind,
        index: loss.index,
        cell: loss.cell,
        risk: loss.risk,
        better: loss.better,
        better_risk: loss.better_risk,
        edge: loss.edge,
        wrong_flags: Cells::of(&loss.wrong_flags),
        ruling: loss.ruling,
        was_forced: loss.was_forced,
    })
}
