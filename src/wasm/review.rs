//! The review of a game, and the verdict on a loss.

use super::coach::{cells, list};
use super::fields::Fields;
use super::game::write_click;
use super::progress::reporting;
use super::values::{self, Thrown};
use crate::game::{Click, Game, Ruling};
use crate::review::{PatternTime, ReviewedMove, Summary};
use crate::solver::Edge;
use wasm_bindgen::prelude::*;

/// A verdict on each move of a saved game. `onProgress` hears the share that is done, from 0 to 1.
#[wasm_bindgen(unchecked_return_type = "Review")]
pub fn review(
    #[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue,
    #[wasm_bindgen(js_name = onProgress, unchecked_optional_param_type = "(done: number) => void")]
    on_progress: &JsValue,
) -> Result<JsValue, JsValue> {
    let review = reporting(on_progress, |report| Ok(crate::review::review(&load(saved)?, report)))?;
    let moves = list(&review.moves, write_move);
    Ok(Fields::new().with("moves", moves).with("summary", write_summary(&review.summary)).into())
}

/// Why a saved game was lost.
#[wasm_bindgen(js_name = lossVerdict, unchecked_return_type = "LossVerdict")]
pub fn loss_verdict(
    #[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue,
) -> Result<JsValue, Thrown> {
    let loss = crate::review::loss_verdict(&load(saved)?);
    let loss = loss.ok_or_else(|| Thrown::bad_argument("saved", "a lost game"))?;
    let fields = Fields::new()
        .with("kind", loss.kind.code())
        .count("index", loss.index)
        .count("cell", loss.cell)
        .nullable("risk", loss.risk)
        .nullable("better", loss.better)
        .nullable("betterRisk", loss.better_risk)
        .nullable("edge", loss.edge.map(write_edge))
        .with("wrongFlags", cells(&loss.wrong_flags))
        .nullable("ruling", loss.ruling.map(Ruling::code))
        .with("wasForced", loss.was_forced);
    Ok(fields.into())
}

pub fn load(saved: &JsValue) -> Result<Game, Thrown> {
    Ok(Game::load(&values::text(saved, "saved")?)?)
}

fn write_move(made: &ReviewedMove) -> Fields {
    write_click(Click::on(made.action, made.cell))
        .count("index", made.index)
        .with("ms", made.ms as f64)
        .with("thinkMs", made.think_ms as f64)
        .with("verdict", made.verdict.code())
        .count("subject", made.subject)
        .nullable("risk", made.risk)
        .nullable("isBestGuess", made.is_best_guess)
        .nullable("pattern", made.pattern.map(|pattern| pattern.code()))
        .nullable("better", made.better)
        .nullable("betterRisk", made.better_risk)
        .nullable("edge", made.edge.map(write_edge))
        .count("opened", made.opened)
        .with("exploded", made.exploded)
        .nullable("ruling", made.ruling.map(Ruling::code))
        .with("isAutomatic", made.is_automatic)
}

fn write_edge(Edge { measure, own, best }: Edge) -> Fields {
    Fields::new().with("measure", measure.code()).with("own", own).with("best", best)
}

fn write_summary(summary: &Summary) -> Fields {
    let counts =
        summary.counts.iter().fold(Fields::new(), |all, &(verdict, count)| all.count(verdict.code(), count));
    let write_time = |time: &PatternTime| {
        Fields::new()
            .with("pattern", time.pattern.code())
            .count("count", time.count)
            .with("meanMs", time.mean_ms as f64)
    };
    Fields::new()
        .nullable("accuracy", summary.accuracy)
        .with("luck", summary.luck)
        .with("counts", counts)
        .with("patterns", list(&summary.patterns, write_time))
        .with("longestThinks", cells(&summary.longest_thinks))
}
