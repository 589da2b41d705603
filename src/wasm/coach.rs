//! Hints and their proofs.

use super::fields::Fields;
use super::values::{self, Thrown};
use crate::board::Cell;
use crate::solver::{
    self, Bound, Comparison, Constraint, FlagCheck, Hint, Phrase, ProofStep, ProofStepKind, Sentence,
};
use js_sys::{Array, Number, Uint32Array};
use wasm_bindgen::prelude::*;

/// The safe cell with the simplest proof, nearest to the cell `near` among equals; or else the best guess.
#[wasm_bindgen(unchecked_return_type = "Hint")]
pub fn hint(
    #[wasm_bindgen(unchecked_param_type = "string")] position: &JsValue,
    near: Option<Number>,
) -> Result<JsValue, Thrown> {
    let position = values::position(position)?;
    let near = values::optional_cell(position.size(), &near.into())?;
    Ok(write_hint(&solver::hint(&position, near)?))
}

/// Why a covered cell is safe or a mine, or else its risk.
#[wasm_bindgen(unchecked_return_type = "Explanation")]
pub fn explain(
    #[wasm_bindgen(unchecked_param_type = "string")] position: &JsValue,
    cell: &Number,
) -> Result<JsValue, Thrown> {
    let position = values::position(position)?;
    let hint = solver::explain(&position, values::cell(position.size(), cell)?)?;
    Ok(write_hint(&hint.ok_or_else(|| Thrown::bad_argument("cell", "covered"))?))
}

/// Why a chord on the number in `cell` cannot trust its flags; null if they are all certainly right.
#[wasm_bindgen(js_name = checkChord, unchecked_return_type = "FlagCheck | null")]
pub fn check_chord(
    #[wasm_bindgen(unchecked_param_type = "string")] position: &JsValue,
    cell: &Number,
) -> Result<JsValue, Thrown> {
    let position = values::position(position)?;
    let cell = values::cell(position.size(), cell)?;
    position.number(cell).ok_or_else(|| Thrown::bad_argument("cell", "opened"))?;
    Ok(solver::check_chord(&position, cell)?.map_or(JsValue::NULL, |check| write_flag_check(&check).into()))
}

fn write_flag_check(check: &FlagCheck) -> Fields {
    Fields::new()
        .with("fault", check.fault.code())
        .with("flags", cells(&check.flags))
        .with("chance", check.chance)
        .nullable("pattern", check.pattern.map(|pattern| pattern.code()))
        .with("sentences", list(&check.sentences, write_sentence))
}

fn write_hint(hint: &Hint) -> JsValue {
    let proof = hint.proof.as_ref();
    Fields::new()
        .with("kind", proof.map_or("guess", |proof| if proof.is_mine { "mine" } else { "safe" }))
        .count("cell", hint.cell)
        .with("risk", hint.risk)
        .with("clues", cells(proof.map_or(&[], |proof| &proof.clues)))
        .with("usesMineCount", proof.is_some_and(|proof| proof.uses_mine_count))
        .with("safeCells", cells(proof.map_or(&[], |proof| &proof.safe_cells)))
        .nullable("pattern", proof.map(|proof| proof.pattern.code()))
        .with("steps", list(proof.map_or(&[], |proof| &proof.steps), write_step))
        .with("sentences", list(&hint.sentences, write_sentence))
        .with("wrongFlags", cells(&hint.wrong_flags))
        .nullable("flagCheck", hint.flag_check.as_ref().map(write_flag_check))
        .nullable("guess", hint.guess.map(super::solver::write_best_move))
        .into()
}

fn write_step(step: &ProofStep) -> Fields {
    Fields::new()
        .word("kind", step_kind_name(step.kind))
        .count("depth", step.depth)
        .with("folded", step.folded)
        .with("mines", cells(&step.mines))
        .with("safe", cells(&step.safe))
        .nullable("tally", step.tally.as_ref().map(write_comparison))
}

fn step_kind_name(kind: ProofStepKind) -> &'static str {
    match kind {
        ProofStepKind::Deduce => "deduce",
        ProofStepKind::Suppose => "suppose",
        ProofStepKind::Contradict => "contradict",
        ProofStepKind::Conclude => "conclude",
    }
}

fn write_comparison(comparison: &Comparison) -> Fields {
    Fields::new()
        .with("whole", write_constraint(&comparison.whole))
        .with("parts", list(&comparison.parts, write_constraint))
        .word("bound", if comparison.bound == Bound::AtLeast { "at-least" } else { "at-most" })
        .with("knownMines", cells(&comparison.known_mines))
        .with("knownSafe", cells(&comparison.known_safe))
        .with("rightFlags", cells(&comparison.right_flags))
}

fn write_constraint(constraint: &Constraint) -> Fields {
    Fields::new()
        .nullable("clue", constraint.clue)
        .count("mines", constraint.mines)
        .with("cells", cells(&constraint.cells))
}

fn write_sentence(sentence: &Sentence) -> Fields {
    write_phrase(&sentence.phrase)
        .with("clues", cells(&sentence.clues))
        .with("cells", cells(&sentence.cells))
        .with("mines", cells(&sentence.mines))
        .with("safe", cells(&sentence.safe))
        .with("elsewhere", cells(&sentence.elsewhere))
        .with("knownMines", cells(&sentence.known_mines))
        .with("knownSafe", cells(&sentence.known_safe))
        .with("supposedMines", cells(&sentence.supposed_mines))
        .with("supposedSafe", cells(&sentence.supposed_safe))
        .count("depth", sentence.depth)
}

fn write_phrase(Phrase { key, numbers, phrases, .. }: &Phrase) -> Fields {
    let values = numbers.iter().fold(Fields::new(), |values, &(name, number)| values.with(name, number));
    let values =
        phrases.iter().fold(values, |values, (name, phrase)| values.with(name, write_phrase(phrase)));
    Fields::new().word("key", key).with("values", values)
}

pub fn cells(cells: &[Cell]) -> Uint32Array {
    values::cell_array(cells.iter().copied())
}

pub fn list<T>(items: &[T], write: fn(&T) -> Fields) -> Array {
    let array = Array::new();
    for item in items {
        array.push(&write(item).into());
    }
    array
}
