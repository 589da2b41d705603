//! How a game stands.

use super::tile::Tiles;
use crate::board::{Cell, Shape};
use crate::deal::Certificate;
use crate::game::{Game, Ruling, Status};
use crate::puzzle::Tier;
use serde::Serialize;
use tsify::Tsify;

/// What to draw.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct State {
    width: usize,
    height: usize,
    shape: Shape,
    mines_left: isize,
    status: Status,
    tiles: Tiles,
    moves: usize,
    opened: usize,
    question_marks: bool,
    first_cell: Option<Cell>,
    /// Where the latest move on the board was made.
    last_cell: Option<Cell>,
    /// Null unless the game is a puzzle.
    puzzle: Option<PuzzleState>,
    certificate: Option<Certificate>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PuzzleState {
    tier: Option<Tier>,
    slips: usize,
}

impl State {
    pub fn of(game: &Game) -> Self {
        let first = game.first_reveal().filter(|_| game.puzzle().is_none());
        Self {
            width: game.size().width(),
            height: game.size().height(),
            shape: game.size().shape(),
            mines_left: game.mines_left(),
            status: game.status(),
            tiles: Tiles::of(game.tiles()),
            moves: game.moves().len(),
            opened: game.opened(),
            question_marks: game.question_marks(),
            first_cell: first.and_then(|first| first.click.cell),
            last_cell: game.moves().iter().rev().find_map(|made| made.click.cell),
            puzzle: game.puzzle().map(|puzzle| PuzzleState { tier: puzzle.tier(), slips: game.slips() }),
            certificate: game.certificate(),
        }
    }
}

/// `rightFlags` is null until the game is over, and `bbbvPerSecond` while no time has passed. `spared` counts guesses.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Summary {
    time_ms: f64,
    bbbv: usize,
    solved_bbbv: usize,
    openings: usize,
    islands: usize,
    left: usize,
    right: usize,
    double: usize,
    flags: usize,
    right_flags: Option<usize>,
    bbbv_per_second: Option<f64>,
    efficiency: Option<f64>,
    spared: usize,
    slips: usize,
    no_flags: bool,
}

impl Summary {
    pub fn of(game: &Game) -> Self {
        let (figures, clicks) = (game.figures().unwrap_or_default(), game.clicks());
        Self {
            time_ms: game.time_ms() as f64,
            bbbv: figures.bbbv,
            solved_bbbv: figures.solved_bbbv,
            openings: figures.openings,
            islands: figures.islands,
            left: clicks.left,
            right: clicks.right,
            double: clicks.double,
            flags: game.flags(),
            right_flags: game.right_flags(),
            bbbv_per_second: figures.per_second(game.time_ms()),
            efficiency: figures.efficiency(clicks.total()),
            spared: game.annotations().iter().filter(|noted| noted.ruling == Some(Ruling::Spared)).count(),
            slips: game.slips(),
            no_flags: !game.has_placed_flag(),
        }
    }
}
