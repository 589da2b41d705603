use super::fields::{Fields, field};
use super::options::{read_dealt, read_layout, read_options, write_certificate, write_options};
use super::tile::write_tiles;
use super::values::{self, Thrown};
use crate::game::{self, Action, Click, Outcome, Reason, Ruling, Status};
use crate::puzzle::Tier;
use js_sys::{JsString, Number, Uint32Array};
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
    ) -> Result<Game, Thrown> {
        Ok(Self(game::Game::from_layout(read_layout(values::size(width, height)?, cells)?)))
    }

    /// Reads what `save` wrote.
    pub fn load(#[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue) -> Result<Game, Thrown> {
        Ok(Self(game::Game::load(&values::text(saved, "saved")?)?))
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
        Ok(match self.0.save_end(&end, values::whole(moves, "moves")?).filter(|_| is_aligned) {
            Some(end) => earlier.slice(0, kept).concat(&end.into()),
            None => self.save().into(),
        })
    }

    /// Opens a cell.
    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn reveal(&mut self, x: &Number, y: &Number, ms: Option<Number>) -> Result<JsValue, Thrown> {
        self.play_at(Action::Reveal, x, y, ms)
    }

    /// Plants a flag, or steps it on to a question mark or to nothing.
    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn flag(&mut self, x: &Number, y: &Number, ms: Option<Number>) -> Result<JsValue, Thrown> {
        self.play_at(Action::Flag, x, y, ms)
    }

    /// Takes a flag or question mark away.
    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn unflag(&mut self, x: &Number, y: &Number, ms: Option<Number>) -> Result<JsValue, Thrown> {
        self.play_at(Action::Unflag, x, y, ms)
    }

    /// Opens the neighbours of a number that has all its flags.
    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn chord(&mut self, x: &Number, y: &Number, ms: Option<Number>) -> Result<JsValue, Thrown> {
        self.play_at(Action::Chord, x, y, ms)
    }

    /// Makes any move, such as one that `Mouse` returned.
    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Click")] click: &JsValue,
        ms: Option<Number>,
    ) -> Result<JsValue, Thrown> {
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
        match values::whole(moves, "moves")? {
            moves if moves <= self.0.moves().len() => Ok(Self(self.0.rewound(moves).without_seed())),
            _ => Err(Thrown::bad_argument("moves", "from 0 to the number of moves made")),
        }
    }

    /// A new game on the mines as they lie now, to play the same board again.
    pub fn restarted(&self) -> Game {
        Self(self.0.restarted().without_seed())
    }

    /// What to draw.
    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self) -> JsValue {
        let game = &self.0;
        let first = game.first_reveal().filter(|_| game.puzzle().is_none());
        let puzzle = game.puzzle().map(|puzzle| {
            Fields::new().nullable("tier", puzzle.tier().map(Tier::number)).count("slips", game.slips())
        });
        Fields::new()
            .count("width", game.size().width())
            .count("height", game.size().height())
            .with("minesLeft", game.mines_left() as f64)
            .word("status", status_name(game.status()))
            .with("tiles", write_tiles(game.tiles()))
            .count("moves", game.moves().len())
            .count("opened", game.opened())
            .with("questionMarks", game.question_marks())
            .nullable("firstCell", first.and_then(|first| first.click.cell))
            .nullable("lastCell", game.moves().iter().rev().find_map(|made| made.click.cell))
            .nullable("puzzle", puzzle)
            .nullable("certificate", game.certificate().map(write_certificate))
            .into()
    }

    /// What the player sees, as `.mine` text.
    pub fn position(&self) -> String {
        self.0.position().text()
    }

    /// The options that the game began with, its seed included.
    #[wasm_bindgen(unchecked_return_type = "Options")]
    pub fn options(&self) -> JsValue {
        write_options(self.0.options()).into()
    }

    /// The cells around `cell`, in reading order.
    pub fn neighbours(&self, cell: &Number) -> Result<Uint32Array, Thrown> {
        values::neighbours(self.0.size(), cell)
    }

    /// The next number after `cell` (or before it) that still touches a cell neither opened nor flagged.
    #[wasm_bindgen(js_name = nextUnresolved)]
    pub fn next_unresolved(&self, cell: &Number, backwards: bool) -> Result<Option<usize>, Thrown> {
        Ok(self.0.next_unresolved(values::cell(self.0.size(), cell)?, backwards))
    }

    /// Time, 3BV and clicks so far. It scans the board, so ask at the end and not at every move.
    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> JsValue {
        let (figures, clicks) = (self.0.figures().unwrap_or_default(), self.0.clicks());
        let spared = self.0.annotations().iter().filter(|noted| noted.ruling == Some(Ruling::Spared));
        Fields::new()
            .with("timeMs", self.0.time_ms() as f64)
            .count("bbbv", figures.bbbv)
            .count("solvedBbbv", figures.solved_bbbv)
            .count("openings", figures.openings)
            .count("islands", figures.islands)
            .count("left", clicks.left)
            .count("right", clicks.right)
            .count("double", clicks.double)
            .count("flags", self.0.flags())
            .nullable("rightFlags", self.0.right_flags())
            .nullable("bbbvPerSecond", figures.per_second(self.0.time_ms()))
            .nullable("efficiency", figures.efficiency(clicks.total()))
            .count("spared", spared.count())
            .count("slips", self.0.slips())
            .with("noFlags", !self.0.has_placed_flag())
            .into()
    }
}

impl Game {
    pub(super) fn read_click(&self, click: &JsValue) -> Result<Click, Thrown> {
        let action = values::choice(&field(click, "action"), "action", &Action::ALL, action_name)?;
        Ok(Click { action, cell: values::optional_cell(self.0.size(), &field(click, "cell"))? })
    }

    fn play_at(
        &mut self,
        action: Action,
        x: &Number,
        y: &Number,
        ms: Option<Number>,
    ) -> Result<JsValue, Thrown> {
        self.play_click(Click::on(action, values::cell_at(self.0.size(), x, y)?), ms)
    }

    fn play_click(&mut self, click: Click, ms: Option<Number>) -> Result<JsValue, Thrown> {
        let outcome = self.0.play(click, read_ms(ms)?)?;
        Ok(self.write_move(outcome))
    }

    /// The outcome of the move that has just been made.
    pub(super) fn write_move(&self, outcome: Outcome) -> JsValue {
        let ruling = self.0.ruling().filter(|_| outcome.changed_board());
        let is_slip = self.0.ruling() == Some(Ruling::Unproven);
        write_outcome(outcome, is_slip)
            .word("status", status_name(self.0.status()))
            .nullable("ruling", ruling.map(Ruling::code))
            .into()
    }
}

pub fn read_ms(ms: Option<Number>) -> Result<u64, Thrown> {
    let ms =
        ms.map_or(Some(0.0), |ms| ms.as_f64()).filter(|ms| (0.0..=Number::MAX_SAFE_INTEGER).contains(ms));
    Ok(ms.ok_or_else(|| Thrown::bad_argument("ms", "a number of milliseconds, 0 or more"))? as u64)
}

pub fn write_click(click: Click) -> Fields {
    Fields::new().word("action", action_name(click.action)).nullable("cell", click.cell)
}

fn write_outcome(outcome: Outcome, is_slip: bool) -> Fields {
    let (kind, reason) = match outcome {
        Outcome::Opened(_) => ("opened", None),
        Outcome::Exploded(_) => ("exploded", None),
        Outcome::Flagged => ("flagged", None),
        Outcome::Questioned => ("questioned", None),
        Outcome::Unflagged => ("unflagged", None),
        Outcome::Switched => ("switched", None),
        Outcome::Nothing(_) if is_slip => ("nothing", Some(Ruling::Unproven.code())),
        Outcome::Nothing(reason) => ("nothing", Some(reason_name(reason))),
    };
    Fields::new().word("kind", kind).nullable("reason", reason).count("opened", outcome.opened())
}

fn reason_name(reason: Reason) -> &'static str {
    match reason {
        Reason::AlreadyOpen => "already-open",
        Reason::Flagged => "flagged",
        Reason::FlagsMismatch => "flags-mismatch",
        Reason::NotOpen => "not-open",
        Reason::NothingToOpen => "nothing-to-open",
        Reason::NotFlagged => "not-flagged",
        Reason::OffBoard => "off-board",
        Reason::GameOver => "game-over",
    }
}

fn action_name(action: Action) -> &'static str {
    match action {
        Action::Reveal => "reveal",
        Action::Flag => "flag",
        Action::Unflag => "unflag",
        Action::Chord => "chord",
        Action::SwitchQuestionMarks => "switch-question-marks",
    }
}

fn status_name(status: Status) -> &'static str {
    match status {
        Status::Ready => "ready",
        Status::Playing => "playing",
        Status::Won => "won",
        Status::Lost => "lost",
    }
}
