use super::game::{Game, write_click};
use super::values::{self, Thrown};
use crate::game::{self, MouseEvent};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Move; left, right and middle down (`c`) and up (`r`); left down with Shift; left and right both down. */
export type MouseEventName = 'mv' | 'lc' | 'lr' | 'rc' | 'rr' | 'mc' | 'mr' | 'sc' | 'cc';
"#;

/// The classic button rules: turns button events into clicks for `Game.play`.
#[wasm_bindgen]
#[derive(Default)]
pub struct Mouse(game::Mouse);

#[wasm_bindgen]
impl Mouse {
    /// A mouse with every button up.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether a left click on an opened cell chords. Off by default.
    #[wasm_bindgen(js_name = setLeftChords)]
    pub fn set_left_chords(&mut self, on: bool) {
        self.0.left_chords = on;
    }

    /// Takes an event over a cell (`null` off the board), and returns the click that it completes.
    #[wasm_bindgen(unchecked_return_type = "Click | null")]
    pub fn handle(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "MouseEventName")] event: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number | null")] cell: &JsValue,
        game: &Game,
    ) -> Result<JsValue, Thrown> {
        let event = MouseEvent::named(&values::text(event, "event")?);
        let event = event.ok_or_else(|| Thrown::bad_argument("event", "a mouse event's name, such as lc"))?;
        let click = self.0.handle(event, values::optional_cell(game.0.size(), cell)?, &game.0);
        Ok(click.map_or(JsValue::NULL, |click| write_click(click).into()))
    }

    /// The cells that look pressed.
    pub fn pressed(&self, game: &Game) -> js_sys::Uint32Array {
        values::cell_array(self.0.pressed(&game.0))
    }

    /// Lets go of every button without a click.
    pub fn reset(&mut self) {
        self.0.reset();
    }
}
