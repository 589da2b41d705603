//! Hints and their proofs.

use super::values::{self, Fields, Thrown};
use crate::board::Cell;
use crate::solver::{self, Bound, Comparison, Constraint, Hint, ProofStep, ProofStepKind};
use js_sys::{Array, Number, Uint32Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A kind of reasoning, from the easiest to the hardest. */
export type Pattern =
  | 'single' | '1-1' | '1-2' | '1-2-1' | '1-2-2-1' | 'pair' | 'chain' | 'contradiction' | 'cases' | 'mine-count';
/** So many mines among these covered cells, says the number in `clue`, or the mine total if that is null. */
export type ProofConstraint = { clue: number | null; mines: number; cells: Uint32Array };
/**
 * The `parts` put at least, or at most, so many mines among the cells of `whole`. Earlier steps found `knownMines`
 * and `knownSafe`; `rightFlags` are certain mines that the step holds with or without.
 */
export type ProofComparison = {
  whole: ProofConstraint; parts: ProofConstraint[]; bound: 'at-least' | 'at-most';
  knownMines: Uint32Array; knownSafe: Uint32Array; rightFlags: Uint32Array;
};
/** The name that 1.0 gave it. */
export type ProofGroup = ProofConstraint;
/** The name that 1.0 gave it. */
export type ProofTally = ProofComparison;
/** `depth` counts the suppositions open after the step. A `folded` step only serves to prove flags right. */
export type ProofStep = {
  kind: 'deduce' | 'suppose' | 'contradict' | 'conclude'; depth: number; folded: boolean;
  mines: Uint32Array; safe: Uint32Array; tally: ProofComparison | null;
};
/** `clues` holds every opened cell whose number the proof uses. `guess` is set when `hint` advises a guess. */
export type Hint = {
  kind: 'safe' | 'guess'; cell: number; risk: number; clues: Uint32Array; usesMineCount: boolean;
  safeCells: Uint32Array; pattern: Pattern | null; steps: ProofStep[]; wrongFlags: Uint32Array; guess: BestMove | null;
};
export type Explanation = Omit<Hint, 'kind'> & { kind: 'safe' | 'mine' | 'guess' };
"#;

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
        .with("wrongFlags", cells(&hint.wrong_flags))
        .nullable("guess", hint.guess.map(super::solver::write_best_move))
        .into()
}

fn write_step(step: &ProofStep) -> Fields {
    Fields::new()
        .with("kind", step_kind_name(step.kind))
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
        .with("bound", if comparison.bound == Bound::AtLeast { "at-least" } else { "at-most" })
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

#[inline(never)]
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
