//! Drills, exercises from a player's games, and their skills.

use super::coach::{cells, list};
use super::fields::{Fields, field};
use super::game::Game;
use super::options::read_seed;
use super::review::load;
use super::values::{self, Thrown};
use crate::solver::Pattern;
use crate::training::{self, Advice, Moment, Skill, Tally};
use js_sys::{Array, Number};
use wasm_bindgen::prelude::*;

fn read_pattern(object: &JsValue) -> Result<Pattern, Thrown> {
    values::choice(&field(object, "pattern"), "pattern", Pattern::ALL, Pattern::code)
}

/// A small position whose easiest safe move needs a pattern.
#[wasm_bindgen(unchecked_return_type = "Drill")]
pub fn drill(
    #[wasm_bindgen(unchecked_param_type = "DrillOptions")] options: &JsValue,
) -> Result<JsValue, Thrown> {
    let drill = training::drill(read_pattern(options)?, &read_seed(options)?)?;
    Ok(Fields::new()
        .with("position", drill.game.position().to_string())
        .with("safeCells", cells(&drill.safe_cells))
        .with("save", drill.game.save())
        .into())
}

/// Why a click is not proven; null if it opens only certainly safe cells, flags a certain mine, or does neither.
#[wasm_bindgen(unchecked_return_type = "Objection | null")]
pub fn objection(
    #[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Click")] click: &JsValue,
) -> Result<JsValue, Thrown> {
    let game = Game(load(saved)?);
    let Some(found) = training::objection(&game.0, game.read_click(click)?)? else {
        return Ok(JsValue::NULL);
    };
    let fields = Fields::new().count("cell", found.cell).with("risk", found.risk);
    Ok(fields.with("mineCells", cells(&found.mine_cells)).into())
}

/// The moments of a saved game at which a safe cell was missed, and how its player fared with each pattern.
#[wasm_bindgen(unchecked_return_type = "Study")]
pub fn study(#[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue) -> Result<JsValue, Thrown> {
    let study = training::study(&load(saved)?);
    let fields = Fields::new().with("moments", list(&study.moments, write_moment));
    Ok(fields.with("tallies", list(&study.tallies, write_tally)).into())
}

/// The save of a small exercise with the pattern that is easiest at the cell `near`.
#[wasm_bindgen(js_name = cutDown)]
pub fn cut_down(
    #[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue,
    near: &Number,
) -> Result<String, Thrown> {
    let game = load(saved)?;
    let piece = training::cut_down(&game, values::cell(game.size(), near)?);
    Ok(piece.ok_or_else(|| Thrown::bad_argument("saved", "a game with a provably safe cell"))?.save())
}

/// The save of an exercise turned or mirrored in one of eight ways, of which 0 changes nothing.
#[wasm_bindgen]
pub fn turned(
    #[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue,
    way: &Number,
) -> Result<String, Thrown> {
    let way = Some(values::whole(way, "way")?).filter(|&way| way < 8);
    let game =
        training::turned(&load(saved)?, way.ok_or_else(|| Thrown::bad_argument("way", "from 0 to 7"))?);
    Ok(game.ok_or_else(|| Thrown::bad_argument("saved", "a game that is dealt"))?.save())
}

/// Sums up the `tallies` of a player's games, the oldest first, and names what to practise.
#[wasm_bindgen(unchecked_return_type = "Skills")]
pub fn skills(
    #[wasm_bindgen(unchecked_param_type = "PatternTally[][]")] games: &JsValue,
) -> Result<JsValue, Thrown> {
    let skills = training::skills(&read_list(games, |game| read_list(game, read_tally))?);
    let (advice, pattern) = match skills.advice {
        Advice::TooFewGames => ("too-few-games", None),
        Advice::NoWeakness => ("no-weakness", None),
        Advice::Missed(pattern) => ("missed", Some(pattern)),
        Advice::Slow(pattern) => ("slow", Some(pattern)),
    };
    Ok(Fields::new()
        .count("games", skills.games)
        .with("patterns", list(&skills.patterns, write_skill))
        .with("advice", advice)
        .nullable("pattern", pattern.map(Pattern::code))
        .into())
}

fn read_list<T>(value: &JsValue, read: fn(&JsValue) -> Result<T, Thrown>) -> Result<Vec<T>, Thrown> {
    let array: &Array = value.dyn_ref().ok_or_else(|| Thrown::bad_argument("games", "arrays of tallies"))?;
    array.iter().map(|item| read(&item)).collect()
}

fn read_tally(object: &JsValue) -> Result<Tally, Thrown> {
    let amount = |name| {
        let number = field(object, name).as_f64().filter(|number| (0.0..=u32::MAX.into()).contains(number));
        number.ok_or_else(|| Thrown::bad_argument(name, "a number, 0 or more"))
    };
    Ok(Tally {
        pattern: read_pattern(object)?,
        seen: amount("seen")? as usize,
        missed: amount("missed")? as usize,
        log_ms: amount("logMs")?,
        log_ms_squared: amount("logMsSquared")?,
    })
}

fn write_tally(tally: &Tally) -> Fields {
    Fields::new()
        .with("pattern", tally.pattern.code())
        .count("seen", tally.seen)
        .count("missed", tally.missed)
        .with("logMs", tally.log_ms)
        .with("logMsSquared", tally.log_ms_squared)
}

fn write_moment(moment: &Moment) -> Fields {
    Fields::new()
        .count("at", moment.at)
        .with("lapse", moment.lapse.code())
        .count("played", moment.played)
        .with("thinkMs", moment.think_ms as f64)
        .count("answer", moment.answer)
        .with("pattern", moment.pattern.code())
        .with("save", moment.game.save())
}

fn write_skill(skill: &Skill) -> Fields {
    Fields::new()
        .with("pattern", skill.pattern.code())
        .count("chances", skill.chances)
        .nullable("reliability", skill.reliability)
        .nullable("typicalMs", skill.typical_ms)
        .nullable("earlierReliability", skill.earlier_reliability)
        .nullable("earlierMs", skill.earlier_ms)
}
