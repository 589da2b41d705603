use super::answers::{Cells, untyped};
use super::arguments;
use super::error::Thrown;
use super::game::Game;
use crate::game::{self, MouseEvent};
use wasm_bindgen::prelude::*;

/// The classic button rules: turns button events into clicks for `Game.play`.
#[wasm_bindgen]
#[derive(Default)]
pub struct Mouse(pub(super) game::Mouse);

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

    /// Whether the middle button overrules the others: a left press that overlaps it reveals nothing, and a right
    /// press during it flags nothing. Off by default, as in recorded games.
    #[wasm_bindgen(js_name = setMiddleSpendsLeft)]
    pub fn set_middle_spends_left(&mut self, on: bool) {
        self.0.middle_spends_left = on;
    }

    /// Takes an event over a cell (`null` off the board), and returns the click that it completes.
    #[wasm_bindgen(unchecked_return_type = "Click | null")]
    pub fn handle(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "MouseEventName")] event: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number | null")] cell: &JsValue,
        game: &Game,
    ) -> Result<JsValue, Thrown> {
        let (event, cell) = (read_event(event)?, arguments::optional_cell(game.0.size(), cell)?);
        untyped(&self.0.handle(event, cell, &game.0))
    }

    /// The cells that look pressed.
    pub fn pressed(&self, game: &Game) -> js_sys::Uint32Array {
        Cells::from_iter(self.0.pressed(&game.0)).0
    }

    /// Lets go of every button without a click.
    pub fn reset(&mut self) {
        self.0.reset();
    }
}

pub(super) fn read_event(name: &JsValue) -> Result<MouseEvent, Thrown> {
    arguments::choice(name, "event", &MouseEvent::ALL)
}
