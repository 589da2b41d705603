use super::answers::{Cells, typed};
use super::arguments::{self, field};
use super::error::Thrown;
use super::options::{Options, read_dealt, read_layout, read_options};
use super::outcome::Outcome;
use super::state::{State, Summary};
use crate::game::{self, Action, Click};
use js_sys::{JsString, Number, Uint32Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// One game. `x` and `y` count from 0, and `ms` is the time of the move on any steady clock.
#[wasm_bindgen]
pub struct Game(pub(super) game::Game);

#[wasm_bindgen]
impl Game {
    /// A game whose mines are dealt when its first cell is opened.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Options")] options: &JsValue) -> Result<Game, Thrown> {
        Ok(Self(game::Game::new(read_options(options)?)?))
    }

    /// A game with a mine in each of `cells`. The first click has no protection.
    #[wasm_bindgen(js_name = fromMines)]
    pub fn from_mines(
        width: &Number,
        height: &Number,
        #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] cells: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Shape")] shape: &JsValue,
    ) -> Result<Game, Thrown> {
        let size = arguments::in_shape(arguments::size(width, height)?, shape)?;
        Ok(Self(game::Game::from_layout(read_layout(size, cells)?)))
    }

    /// Reads what `save` wrote.
    pub fn load(#[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue) -> Result<Game, Thrown> {
        arguments::saved(saved).map(Self)
    }

    /// The whole game as one line of URL-safe text.
    pub fn save(&self) -> String {
        self.0.save()
    }

    /// What `save` gives, but quickly in a long game. `earlier` is this game's save when it had so many `moves`.
    #[wasm_bindgen(js_name = saveAfter, unchecked_return_type = "string")]
    pub fn save_after(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] earlier: &JsValue,
        moves: &Number,
    ) -> Result<JsString, Thrown> {
        // Only its end is copied into wasm, and back.
        let earlier: &JsString =
            earlier.dyn_ref().ok_or_else(|| Thrown::bad_argument("earlier", "a string"))?;
        let kept = earlier.length().saturating_sub(8) / 4 * 4 + 2;
        let end = String::from(earlier.slice(kept, earlier.length()));
        let is_aligned = earlier.char_code_at(1) == f64::from(b'.');
        Ok(match self.0.save_end(&end, arguments::whole(moves, "moves")?).filter(|_| is_aligned) {
            Some(end) => earlier.slice(0, kept).concat(&end.into()),
            None => self.save().into(),
        })
    }

    /// Opens a cell.
    pub fn reveal(&mut self, x: &Number, y: &Number, ms: Option<Number>) -> Result<Ts<Outcome>, Thrown> {
        self.play_at(Action::Reveal, x, y, ms)
    }

    /// Plants a flag, or steps it on to a question mark or to nothing.
    pub fn flag(&mut self, x: &Number, y: &Number, ms: Option<Number>) -> Result<Ts<Outcome>, Thrown> {
        self.play_at(Action::Flag, x, y, ms)
    }

    /// Takes a flag or question mark away.
    pub fn unflag(&mut self, x: &Number, y: &Number, ms: Option<Number>) -> Result<Ts<Outcome>, Thrown> {
        self.play_at(Action::Unflag, x, y, ms)
    }

    /// Opens the neighbours of a number that has all its flags.
    pub fn chord(&mut self, x: &Number, y: &Number, ms: Option<Number>) -> Result<Ts<Outcome>, Thrown> {
        self.play_at(Action::Chord, x, y, ms)
    }

    /// Makes any move, such as one that `Mouse` returned.
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Click")] click: &JsValue,
        ms: Option<Number>,
    ) -> Result<Ts<Outcome>, Thrown> {
        self.play_click(self.read_click(click)?, ms)
    }

    /// Whether this click would have the mines dealt.
    #[wasm_bindgen(js_name = wouldDeal)]
    pub fn would_deal(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Click")] click: &JsValue,
    ) -> Result<bool, Thrown> {
        Ok(self.0.deals_at(self.read_click(click)?).is_some())
    }

    /// Hands in a layout that `dealBoard` made elsewhere, such as in a worker.
    pub fn accept(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Dealt")] dealt: &JsValue,
    ) -> Result<(), Thrown> {
        Ok(self.0.accept(read_dealt(self.0.size(), dealt)?)?)
    }

    /// Takes back the last move that changed the board. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// A new game that stands where this one stood after `moves` moves, without the seed once that is needless.
    pub fn rewound(&self, moves: &Number) -> Result<Game, Thrown> {
        match arguments::whole(moves, "moves")? {
            moves if moves <= self.0.moves().len() => Ok(Self(self.0.rewound(moves).without_seed())),
            _ => Err(Thrown::bad_argument("moves", "from 0 to the number of moves made")),
        }
    }

    /// A new game on the mines as they lie now, to play the same board again.
    pub fn restarted(&self) -> Game {
        Self(self.0.restarted().without_seed())
    }

    /// What to draw.
    pub fn state(&self) -> Result<Ts<State>, Thrown> {
        typed(&State::of(&self.0))
    }

    /// What the player sees, as `.mine` text.
    pub fn position(&self) -> String {
        self.0.position().to_string()
    }

    /// The options that the game began with, its seed included.
    pub fn options(&self) -> Result<Ts<Options>, Thrown> {
        typed(&Options::of(self.0.options()))
    }

    /// The cells around `cell`, in reading order.
    pub fn neighbours(&self, cell: &Number) -> Result<Uint32Array, Thrown> {
        Ok(Cells::from_iter(self.0.size().neighbours(arguments::cell(self.0.size(), cell)?)).0)
    }

    /// The next number after `cell` (or before it) that still touches a cell neither opened nor flagged.
    #[wasm_bindgen(js_name = nextUnresolved)]
    pub fn next_unresolved(&self, cell: &Number, backwards: bool) -> Result<Option<usize>, Thrown> {
        Ok(self.0.next_unresolved(arguments::cell(self.0.size(), cell)?, backwards))
    }

    /// A number that a game keeps through every link and replay file, by which to tell that two are one.
    pub fn fingerprint(&self) -> f64 {
        self.0.fingerprint() as f64
    }

    /// Time, 3BV and clicks so far. It scans the board, so ask at the end and not at every move.
    pub fn summary(&self) -> Result<Ts<Summary>, Thrown> {
        typed(&Summary::of(&self.0))
    }
}

impl Game {
    pub(super) fn read_click(&self, click: &JsValue) -> Result<Click, Thrown> {
        let action = arguments::choice(&field(click, "action"), "action", &Action::ALL)?;
        Ok(Click { action, cell: arguments::optional_cell(self.0.size(), &field(click, "cell"))? })
    }

    fn play_at(
        &mut self,
        action: Action,
        x: &Number,
        y: &Number,
        ms: Option<Number>,
    ) -> Result<Ts<Outcome>, Thrown> {
        self.play_click(Click::on(action, arguments::cell_at(self.0.size(), x, y)?), ms)
    }

    fn play_click(&mut self, click: Click, ms: Option<Number>) -> Result<Ts<Outcome>, Thrown> {
        let outcome = self.0.play(click, read_ms(ms)?)?;
        typed(&Outcome::of(outcome, &self.0))
    }
}

pub fn read_ms(ms: Option<Number>) -> Result<u64, Thrown> {
    let ms =
        ms.map_or(Some(0.0), |ms| ms.as_f64()).filter(|ms| (0.0..=Number::MAX_SAFE_INTEGER).contains(ms));
    Ok(ms.ok_or_else(|| Thrown::bad_argument("ms", "a number of milliseconds, 0 or more"))? as u64)
}
