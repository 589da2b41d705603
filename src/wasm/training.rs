//! Drills, exercises from a player's games, and their skills.

use super::answers::{Cells, typed, untyped};
use super::arguments::{self, field, given};
use super::error::Thrown;
use super::game::Game;
use super::options::read_seed;
use crate::board::{BoardError, Cell, Shape};
use crate::solver::Pattern;
use crate::training::{self, Lapse, Skill, Tally as PatternTally};
use js_sys::{Array, Number};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Tsify)]
struct DrillOptions {
    pattern: Pattern,
    #[tsify(optional)]
    seed: String,
}

/// Any of `safeCells` is a right answer. `save` is the position as an exercise: a puzzle game, for `Game.load`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Drill {
    position: String,
    safe_cells: Cells,
    save: String,
}

/// `mineCells` are a layout that fits the position, and in which the move is wrong at `cell`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Objection {
    cell: Cell,
    risk: f64,
    mine_cells: Cells,
}

#[derive(Serialize, Tsify)]
pub struct Study {
    moments: Vec<Moment>,
    tallies: Vec<PatternTally>,
}

/// `at` is a place in the review's `moves`. `save` is the position before that move, as an exercise.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Moment {
    at: usize,
    lapse: Lapse,
    played: Cell,
    think_ms: u64,
    answer: Cell,
    pattern: Pattern,
    save: String,
}

/// `pattern` is the one that is 'missed' or 'slow'.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Skills {
    games: usize,
    patterns: Vec<Skill>,
    advice: Advice,
    pattern: Option<Pattern>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
enum Advice {
    TooFewGames,
    NoWeakness,
    Missed,
    Slow,
}

fn read_pattern(object: &JsValue) -> Result<Pattern, Thrown> {
    arguments::choice(&field(object, "pattern"), "pattern", Pattern::ALL)
}

/// A small position whose easiest safe move needs a pattern.
#[wasm_bindgen]
pub fn drill(
    #[wasm_bindgen(unchecked_param_type = "DrillOptions")] options: &JsValue,
) -> Result<Ts<Drill>, Thrown> {
    if let Some(shape) = given(&field(options, "shape"))
        && arguments::choice(shape, "shape", &Shape::ALL)? != Shape::Square
    {
        return Err(BoardError::SquareOnly.into());
    }
    let options = DrillOptions { pattern: read_pattern(options)?, seed: read_seed(options)? };
    let training::Drill { game, safe_cells, .. } = training::drill(options.pattern, &options.seed)?;
    typed(&Drill {
        position: game.position().to_string(),
        safe_cells: Cells::of(&safe_cells),
        save: game.save(),
    })
}

/// Why a click is not proven; null if it opens only certainly safe cells, flags a certain mine, or does neither.
#[wasm_bindgen(unchecked_return_type = "Objection | null")]
pub fn objection(
    #[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Click")] click: &JsValue,
) -> Result<JsValue, Thrown> {
    let game = Game(arguments::saved(saved)?);
    let found = training::objection(&game.0, game.read_click(click)?)?;
    untyped(&found.map(|found| Objection {
        cell: found.cell,
        risk: found.risk,
        mine_cells: Cells::of(&found.mine_cells),
    }))
}

/// The moments of a saved game at which a safe cell was missed, and how its player fared with each pattern.
#[wasm_bindgen]
pub fn study(#[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue) -> Result<Ts<Study>, Thrown> {
    let training::Study { moments, tallies } = training::study(&arguments::saved_square(saved)?);
    let moments = moments.into_iter().map(|moment| {
        let training::Moment { at, lapse, played, think_ms, answer, pattern, game } = moment;
        Moment { at, lapse, played, think_ms, answer, pattern, save: game.save() }
    });
    typed(&Study { moments: moments.collect(), tallies })
}

/// The save of a small exercise with the pattern that is easiest at the cell `near`.
#[wasm_bindgen(js_name = cutDown)]
pub fn cut_down(
    #[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue,
    near: &Number,
) -> Result<String, Thrown> {
    let game = arguments::saved_square(saved)?;
    let piece = training::cut_down(&game, arguments::cell(game.size(), near)?);
    Ok(piece.ok_or_else(|| Thrown::bad_argument("saved", "a game with a provably safe cell"))?.save())
}

/// The save of an exercise turned or mirrored in one of eight ways, of which 0 changes nothing.
#[wasm_bindgen]
pub fn turned(
    #[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue,
    way: &Number,
) -> Result<String, Thrown> {
    let way = Some(arguments::whole(way, "way")?).filter(|&way| way < 8);
    let game = training::turned(
        &arguments::saved_square(saved)?,
        way.ok_or_else(|| Thrown::bad_argument("way", "from 0 to 7"))?,
    );
    Ok(game.ok_or_else(|| Thrown::bad_argument("saved", "a game that is dealt"))?.save())
}

/// Sums up the `tallies` of a player's games, the oldest first, and names what to practise.
#[wasm_bindgen]
pub fn skills(
    #[wasm_bindgen(unchecked_param_type = "PatternTally[][]")] games: &JsValue,
) -> Result<Ts<Skills>, Thrown> {
    let skills = training::skills(&read_list(games, |game| read_list(game, read_tally))?);
    let (advice, pattern) = match skills.advice {
        training::Advice::TooFewGames => (Advice::TooFewGames, None),
        training::Advice::NoWeakness => (Advice::NoWeakness, None),
        training::Advice::Missed(pattern) => (Advice::Missed, Some(pattern)),
        training::Advice::Slow(pattern) => (Advice::Slow, Some(pattern)),
    };
    typed(&Skills { games: skills.games, patterns: skills.patterns, advice, pattern })
}

fn read_list<T>(value: &JsValue, read: fn(&JsValue) -> Result<T, Thrown>) -> Result<Vec<T>, Thrown> {
    let array: &Array = value.dyn_ref().ok_or_else(|| Thrown::bad_argument("games", "arrays of tallies"))?;
    array.iter().map(|item| read(&item)).collect()
}

fn read_tally(object: &JsValue) -> Result<PatternTally, Thrown> {
    let amount = |name| {
        let number = field(object, name).as_f64().filter(|number| (0.0..=u32::MAX.into()).contains(number));
        number.ok_or_else(|| Thrown::bad_argument(name, "a number, 0 or more"))
    };
    Ok(PatternTally {
        pattern: read_pattern(object)?,
        seen: amount("seen")? as usize,
        missed: amount("missed")? as usize,
        log_ms: amount("logMs")?,
        log_ms_squared: amount("logMsSquared")?,
    })
}
