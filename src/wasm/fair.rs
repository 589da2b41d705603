//! Ruling on a move in one place, such as a worker, and playing it in another.

use super::answers::{Cells, typed};
use super::arguments::{self, field, given};
use super::error::Thrown;
use super::game::{Game, read_ms};
use super::options::read_layout;
use super::outcome::Outcome;
use crate::game::{self, Ruling};
use js_sys::Number;
use serde::Serialize;
use tsify::{Ts, Tsify};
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
    #[wasm_bindgen(js_name = playDecided)]
    pub fn play_decided(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Click")] click: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Decision")] decision: &JsValue,
        ms: Option<Number>,
    ) -> Result<Ts<Outcome>, Thrown> {
        if !decision.is_object() {
            return Err(Thrown::bad_argument("decision", "an object"));
        }
        let read_ruling = |ruling| arguments::choice(ruling, "ruling", Ruling::ALL);
        let decision = game::Decision {
            ruling: given(&field(decision, "ruling")).map(read_ruling).transpose()?,
            layout: given(&field(decision, "mineCells"))
                .map(|cells| read_layout(self.0.size(), cells))
                .transpose()?,
        };
        let outcome = self.0.play_decided(self.read_click(click)?, &decision, read_ms(ms)?)?;
        typed(&Outcome::of(outcome, &self.0))
    }
}

/// `mineCells` are the mines drawn again, where they disagreed with the ruling.
#[cfg_attr(not(feature = "analysis"), expect(dead_code, reason = "`playDecided` names its type"))]
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Decision {
    ruling: Option<Ruling>,
    mine_cells: Option<Cells>,
}

/// What the rules of a saved game make of a click, for `Game.playDecided`.
#[cfg(feature = "analysis")]
#[wasm_bindgen]
pub fn decide(
    #[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Click")] click: &JsValue,
) -> Result<Ts<Decision>, Thrown> {
    let game = Game::load(saved)?;
    let game::Decision { ruling, layout } = game.0.decide(game.read_click(click)?)?;
    typed(&Decision { ruling, mine_cells: layout.map(|layout| layout.mine_cells().collect()) })
}
