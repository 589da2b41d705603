//! Ruling on a move in one place, such as a worker, and playing it in another.

use super::fields::field;
use super::game::{Game, read_ms};
use super::options::read_layout;
use super::values::{self, Thrown, given};
use crate::game::{Decision, Ruling};
use js_sys::Number;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Game {
    /// Whether this click takes the solver: the rules are fair or a puzzle's, and single numbers do not settle it.
    #[wasm_bindgen(js_name = needsRuling)]
    pub fn needs_ruling(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Click")] click: &JsValue,
    ) -> Result<bool, Thrown> {
        Ok(self.0.needs_ruling(self.read_click(click)?))
    }

    /// Makes a move as `decide` said.
    #[wasm_bindgen(js_name = playDecided, unchecked_return_type = "Outcome")]
    pub fn play_decided(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Click")] click: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Decision")] decision: &JsValue,
        ms: Option<Number>,
    ) -> Result<JsValue, Thrown> {
        if !decision.is_object() {
            return Err(Thrown::bad_argument("decision", "an object"));
        }
        let read_ruling = |ruling| values::choice(ruling, "ruling", Ruling::ALL, Ruling::code);
        let decision = Decision {
            ruling: given(&field(decision, "ruling")).map(read_ruling).transpose()?,
            layout: given(&field(decision, "mineCells"))
                .map(|cells| read_layout(self.0.size(), cells))
                .transpose()?,
        };
        let outcome = self.0.play_decided(self.read_click(click)?, &decision, read_ms(ms)?)?;
        Ok(self.write_move(outcome))
    }
}

/// What the rules of a saved game make of a click, for `Game.playDecided`.
#[cfg(feature = "analysis")]
#[wasm_bindgen(unchecked_return_type = "Decision")]
pub fn decide(
    #[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Click")] click: &JsValue,
) -> Result<JsValue, Thrown> {
    let game = Game::load(saved)?;
    let Decision { ruling, layout } = game.0.decide(game.read_click(click)?)?;
    let mines = layout.map(|layout| values::cell_array(layout.mine_cells()));
    Ok(super::fields::Fields::new()
        .nullable("ruling", ruling.map(Ruling::code))
        .nullable("mineCells", mines)
        .into())
}
