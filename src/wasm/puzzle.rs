//! Making puzzles, and starting games on them.

use super::fields::{Fields, field};
use super::game::Game;
use super::options::{read_cells, read_layout, read_seed};
use super::values::{self, Thrown, given};
use crate::game;
use crate::puzzle::{Puzzle, Tier};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Game {
    /// A game on a puzzle. A move that is not certainly safe is a slip: it opens nothing, and is counted.
    #[wasm_bindgen(js_name = fromPuzzle)]
    pub fn from_puzzle(
        #[wasm_bindgen(unchecked_param_type = "PuzzleLike")] puzzle: &JsValue,
    ) -> Result<Game, Thrown> {
        if !puzzle.is_object() {
            return Err(Thrown::bad_argument("puzzle", "an object with width, height, mineCells and opened"));
        }
        let get = |name| field(puzzle, name);
        let size = values::size(&get("width"), &get("height"))?;
        let (layout, opened) =
            (read_layout(size, &get("mineCells"))?, read_cells(size, &get("opened"), "opened")?);
        let tier = given(&get("tier")).map(read_tier).transpose()?;
        Ok(Self(game::Game::from_puzzle(Puzzle::new(layout, opened, tier)?)))
    }
}

fn read_tier(value: &JsValue) -> Result<Tier, Thrown> {
    Tier::new(values::whole(value, "tier")?).ok_or_else(|| Thrown::bad_argument("tier", "from 1 to 5"))
}

/// A small board that logic alone finishes, and that is hard all the way through.
#[wasm_bindgen(unchecked_return_type = "Puzzle")]
pub fn puzzle(
    #[wasm_bindgen(unchecked_param_type = "PuzzleOptions")] options: &JsValue,
) -> Result<JsValue, Thrown> {
    let tier = read_tier(&field(options, "tier"))?;
    let puzzle = crate::puzzle::puzzle(tier, &read_seed(options)?)?;
    Ok(Fields::new()
        .count("width", puzzle.layout().size().width())
        .count("height", puzzle.layout().size().height())
        .with("mineCells", values::cell_array(puzzle.layout().mine_cells()))
        .with("opened", values::cell_array(puzzle.opened().iter().copied()))
        .count("tier", tier.number())
        .into())
}
