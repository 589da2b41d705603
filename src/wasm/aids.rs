//! Moves made for the player, and what a glance at the numbers tells.

use super::answers::{Cells, typed};
use super::arguments;
use super::error::Thrown;
use super::game::{Game, read_ms};
use super::options::read_cells;
use crate::game::{Aid, NumberState};
use js_sys::{Number, Uint8Array, Uint32Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The codes in `Game.numberStates`.
#[wasm_bindgen(js_name = NumberState)]
#[derive(Clone, Copy)]
pub enum NumberCode {
    /// Nothing to remark, or no number.
    Plain = 0,
    /// It has as many flags as it shows, and no other covered neighbour.
    Spent = 1,
    /// It touches more flags than it shows.
    Overflagged = 2,
}

#[wasm_bindgen]
impl Game {
    /// Flags the neighbours of a number, if they must all be mines. Returns the cells that it flagged.
    #[wasm_bindgen(js_name = flagAround)]
    pub fn flag_around(&mut self, cell: &Number, ms: Option<Number>) -> Result<Uint32Array, Thrown> {
        Ok(Cells::of(&self.0.flag_around(arguments::cell(self.0.size(), cell)?, read_ms(ms)?)?).0)
    }

    /// Makes every move that one number settles as the board now stands, and returns their cells.
    pub fn autopilot(&mut self, ms: Option<Number>) -> Result<Uint32Array, Thrown> {
        Ok(Cells::of(&self.0.autopilot(read_ms(ms)?)).0)
    }

    /// Notes that an aid was on at the last move, whether or not it had anything to do.
    #[wasm_bindgen(js_name = noteAid)]
    pub fn note_aid(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Aid")] aid: &JsValue,
    ) -> Result<(), Thrown> {
        self.0.note_aid(arguments::choice(aid, "aid", Aid::ALL)?);
        Ok(())
    }

    /// The aids that have been on in this game.
    pub fn aids(&self) -> Result<Vec<Ts<Aid>>, Thrown> {
        self.0.aids().map(|aid| typed(&aid)).collect()
    }

    /// By cell, a `NumberState`: how its number stands with the flags around it.
    #[wasm_bindgen(js_name = numberStates)]
    pub fn number_states(&self) -> Uint8Array {
        let code = |cell| match self.0.number_state(cell) {
            None => NumberCode::Plain,
            Some(NumberState::Spent) => NumberCode::Spent,
            Some(NumberState::Overflagged) => NumberCode::Overflagged,
        };
        (0..self.0.size().cells()).map(|cell| code(cell) as u8).collect::<Vec<_>>().as_slice().into()
    }

    /// The numbers that are met, and those that are broken, if `mines` are mines and `safe` are safe.
    #[wasm_bindgen(js_name = checkPencil)]
    pub fn check_pencil(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] mines: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] safe: &JsValue,
    ) -> Result<Ts<PencilCheck>, Thrown> {
        let size = self.0.size();
        let check =
            self.0.check_pencil(&read_cells(size, mines, "mines")?, &read_cells(size, safe, "safe")?)?;
        typed(&PencilCheck { met: Cells::of(&check.met), broken: Cells::of(&check.broken) })
    }
}

/// The numbers beside pencil marks that then have exactly their mines, and those that then cannot.
#[derive(Serialize, Tsify)]
pub struct PencilCheck {
    met: Cells,
    broken: Cells,
}
