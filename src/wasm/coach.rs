//! Hints and their proofs.

use super::answers::{Cells, typed, untyped};
use super::arguments;
use super::error::Thrown;
use super::proof::{ProofSentence, ProofStep};
use crate::board::{Cell, Size};
use crate::solver::{self, BestMove, FlagFault, Pattern};
use js_sys::Number;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A hint is never about a certain mine.
#[derive(Serialize, Tsify)]
#[tsify(type = "Omit<Explanation, 'kind'> & { kind: 'safe' | 'guess' }")]
pub struct Hint(Explanation);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Explanation {
    kind: ExplanationKind,
    /// The board's, so that a cell can be told as a row and a column.
    width: usize,
    cell: Cell,
    risk: f64,
    /// Every opened cell whose number the proof uses.
    clues: Cells,
    uses_mine_count: bool,
    safe_cells: Cells,
    pattern: Option<Pattern>,
    steps: Vec<ProofStep>,
    sentences: Vec<ProofSentence>,
    wrong_flags: Cells,
    /// `hint` sets this when the flags cannot all be right.
    flag_check: Option<FlagCheck>,
    /// `hint` sets this when it advises a guess.
    guess: Option<BestMove>,
    /// Whether the mine total, which is unknown, might spare that guess.
    total_may_settle: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
enum ExplanationKind {
    Safe,
    Mine,
    Guess,
}

/// `chance` is that of all `flags` being right. Of wrong ones, `sentences` and `pattern` are about the first.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct FlagCheck {
    fault: FlagFault,
    width: usize,
    flags: Cells,
    chance: f64,
    pattern: Option<Pattern>,
    sentences: Vec<ProofSentence>,
}

/// The safe cell with the simplest proof, nearest to the cell `near` among equals; or else the best guess.
#[wasm_bindgen]
pub fn hint(
    #[wasm_bindgen(unchecked_param_type = "string")] position: &JsValue,
    near: Option<Number>,
) -> Result<Ts<Hint>, Thrown> {
    let position = arguments::position(position)?;
    let near = arguments::optional_cell(position.size(), &near.into())?;
    typed(&Hint(Explanation::of(&solver::hint(&position, near)?, position.size())))
}

/// Why a covered cell is safe or a mine, or else its risk.
#[wasm_bindgen]
pub fn explain(
    #[wasm_bindgen(unchecked_param_type = "string")] position: &JsValue,
    cell: &Number,
) -> Result<Ts<Explanation>, Thrown> {
    let position = arguments::position(position)?;
    let hint = solver::explain(&position, arguments::cell(position.size(), cell)?)?;
    typed(&Explanation::of(&hint.ok_or_else(|| Thrown::bad_argument("cell", "covered"))?, position.size()))
}

/// Why a chord on the number in `cell` cannot trust its flags; null if they are all certainly right.
#[wasm_bindgen(js_name = checkChord, unchecked_return_type = "FlagCheck | null")]
pub fn check_chord(
    #[wasm_bindgen(unchecked_param_type = "string")] position: &JsValue,
    cell: &Number,
) -> Result<JsValue, Thrown> {
    let position = arguments::position(position)?;
    let cell = arguments::cell(position.size(), cell)?;
    position.number(cell).ok_or_else(|| Thrown::bad_argument("cell", "opened"))?;
    untyped(&solver::check_chord(&position, cell)?.map(|check| FlagCheck::of(&check, position.size())))
}

impl Explanation {
    fn of(hint: &solver::Hint, size: Size) -> Self {
        let proof = hint.proof.as_ref();
        Self {
            kind: match proof {
                None => ExplanationKind::Guess,
                Some(proof) if proof.is_mine => ExplanationKind::Mine,
                Some(_) => ExplanationKind::Safe,
            },
            width: size.width(),
            cell: hint.cell,
            risk: hint.risk,
            clues: Cells::of(proof.map_or(&[], |proof| &proof.clues)),
            uses_mine_count: proof.is_some_and(|proof| proof.uses_mine_count),
            safe_cells: Cells::of(proof.map_or(&[], |proof| &proof.safe_cells)),
            pattern: proof.map(|proof| proof.pattern),
            steps: proof.iter().flat_map(|proof| &proof.steps).map(ProofStep::of).collect(),
            sentences: hint.sentences.iter().map(ProofSentence::of).collect(),
            wrong_flags: Cells::of(&hint.wrong_flags),
            flag_check: hint.flag_check.as_ref().map(|check| FlagCheck::of(check, size)),
            guess: hint.guess,
            total_may_settle: hint.total_may_settle,
        }
    }
}

impl FlagCheck {
    fn of(check: &solver::FlagCheck, size: Size) -> Self {
        Self {
            fault: check.fault,
            width: size.width(),
            flags: Cells::of(&check.flags),
            chance: check.chance,
            pattern: check.pattern,
            sentences: check.sentences.iter().map(ProofSentence::of).collect(),
        }
    }
}
