//! Making and grading puzzles, and starting games on them.

use super::answers::{Cells, typed};
use super::arguments::{self, choice, field, given};
use super::error::Thrown;
use super::game::Game;
use super::options::{read_cells, read_layout, read_seed};
use crate::board::Shape;
use crate::game;
use crate::puzzle::{self, Tier};
use js_sys::Uint32Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// `opened` are the cells that are open from the start. Both lists are in ascending order.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Puzzle {
    width: usize,
    height: usize,
    shape: Shape,
    mine_cells: Cells,
    opened: Cells,
    #[serde(skip_serializing_if = "Option::is_none")]
    tier: Option<Tier>,
}

impl From<&puzzle::Puzzle> for Puzzle {
    fn from(puzzle: &puzzle::Puzzle) -> Self {
        let size = puzzle.layout().size();
        Self {
            width: size.width(),
            height: size.height(),
            shape: size.shape(),
            mine_cells: puzzle.layout().mine_cells().collect(),
            opened: Cells::of(puzzle.opened()),
            tier: puzzle.tier(),
        }
    }
}

/// A puzzle whose lists may be plain arrays, and that is square unless it says otherwise.
#[expect(dead_code, reason = "only TypeScript uses it")]
#[derive(Tsify)]
#[tsify(
    type = "Omit<Puzzle, 'shape' | 'mineCells' | 'opened'> & { shape?: Shape } & Record<'mineCells' | 'opened', ArrayLike<number>>"
)]
struct PuzzleLike;

#[derive(Tsify)]
struct PuzzleOptions {
    tier: Tier,
    #[tsify(optional)]
    seed: String,
    #[tsify(optional)]
    shape: Shape,
}

/// `tier` is null unless logic finishes the puzzle. If it does not, `stuckAt` is the position where it ends.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct PuzzleGrade {
    is_solvable: bool,
    tier: Option<Tier>,
    stuck_at: Option<String>,
    pair_rounds: usize,
    deep_rounds: usize,
}

#[wasm_bindgen]
impl Game {
    /// A game on a puzzle. A move that is not certainly safe is a slip: it opens nothing, and is counted.
    #[wasm_bindgen(js_name = fromPuzzle)]
    pub fn from_puzzle(
        #[wasm_bindgen(unchecked_param_type = "PuzzleLike")] puzzle: &JsValue,
    ) -> Result<Game, Thrown> {
        Ok(Self(game::Game::from_puzzle(read_puzzle(puzzle)?)))
    }
}

fn read_puzzle(puzzle: &JsValue) -> Result<puzzle::Puzzle, Thrown> {
    if !puzzle.is_object() {
        return Err(Thrown::bad_argument("puzzle", "an object with width, height, mineCells and opened"));
    }
    let get = |name| field(puzzle, name);
    let size = arguments::shaped_size(puzzle)?;
    let (layout, opened) =
        (read_layout(size, &get("mineCells"))?, read_cells(size, &get("opened"), "opened")?);
    let tier = given(&get("tier")).map(read_tier).transpose()?;
    Ok(puzzle::Puzzle::new(layout, opened, tier)?)
}

fn read_tier(value: &JsValue) -> Result<Tier, Thrown> {
    Tier::new(arguments::whole(value, "tier")?).ok_or_else(|| Thrown::bad_argument("tier", "from 1 to 5"))
}

/// A small board that logic alone finishes, and that is hard all the way through.
#[wasm_bindgen]
pub fn puzzle(
    #[wasm_bindgen(unchecked_param_type = "PuzzleOptions")] options: &JsValue,
) -> Result<Ts<Puzzle>, Thrown> {
    let shape =
        given(&field(options, "shape")).map(|shape| choice(shape, "shape", &Shape::ALL)).transpose()?;
    let options = PuzzleOptions {
        tier: read_tier(&field(options, "tier"))?,
        seed: read_seed(options)?,
        shape: shape.unwrap_or_default(),
    };
    typed(&Puzzle::from(&puzzle::shaped_puzzle(options.tier, options.shape, &options.seed)?))
}

/// The puzzle that a saved game was started on.
#[wasm_bindgen(js_name = puzzleOf)]
pub fn puzzle_of(
    #[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue,
) -> Result<Ts<Puzzle>, Thrown> {
    let game = arguments::saved(saved)?;
    typed(&Puzzle::from(game.puzzle().ok_or_else(|| Thrown::bad_argument("saved", "a game on a puzzle"))?))
}

/// Whether logic finishes a puzzle, and how hard that is. The tier that it claims plays no part.
#[wasm_bindgen(js_name = gradePuzzle)]
pub fn grade_puzzle(
    #[wasm_bindgen(unchecked_param_type = "PuzzleLike")] puzzle: &JsValue,
) -> Result<Ts<PuzzleGrade>, Thrown> {
    let grade = puzzle::grade_puzzle(&read_puzzle(puzzle)?)?;
    typed(&PuzzleGrade {
        is_solvable: grade.is_solvable(),
        tier: grade.tier,
        stuck_at: grade.stuck_at.map(|position| position.to_string()),
        pair_rounds: grade.pair_rounds,
        deep_rounds: grade.deep_rounds,
    })
}

/// As few further safe cells as can be found whose opening lets logic finish a puzzle, in ascending order.
#[wasm_bindgen(js_name = cellsToOpen)]
pub fn cells_to_open(
    #[wasm_bindgen(unchecked_param_type = "PuzzleLike")] puzzle: &JsValue,
) -> Result<Uint32Array, Thrown> {
    Ok(Cells::of(&puzzle::cells_to_open(&read_puzzle(puzzle)?)?).0)
}

/// The cells to print as open, so that a puzzle can be solved on paper, where no further number appears.
#[wasm_bindgen(js_name = cellsToPrint)]
pub fn cells_to_print(
    #[wasm_bindgen(unchecked_param_type = "PuzzleLike")] puzzle: &JsValue,
) -> Result<Uint32Array, Thrown> {
    Ok(Cells::of(&puzzle::cells_to_print(&read_puzzle(puzzle)?)?).0)
}
