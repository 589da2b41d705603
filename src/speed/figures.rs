//! The figures by which speed players compare games.

use super::zini;
use crate::board::Shape;
use crate::game::{Game, Outcome};

/// STNB's constant, by width, height and mines.
const STNB_LEVELS: [((usize, usize, usize), f64); 3] =
    [((8, 8, 10), 36.0), ((16, 16, 40), 162.0), ((30, 16, 99), 435.0)];

/// A figure that would divide by zero is `None`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SpeedFigures {
    /// The board's [`zini()`]; 0 until it is dealt.
    pub zini: usize,
    /// Reveals and chords that opened a safe cell, and each mine's first flag.
    pub effective_clicks: usize,
    /// The opposite of [`Game::has_placed_flag`].
    pub no_flags: bool,
    /// The share of all clicks that were effective.
    pub correctness: Option<f64>,
    /// Solved 3BV for each effective click.
    pub throughput: Option<f64>,
    /// The time that the whole board would have taken at this pace.
    pub estimated_time_ms: Option<f64>,
    /// A score that compares across the three ranked levels of squares, and is `None` on any other.
    pub stnb: Option<f64>,
}

/// Measures a game, finished or not. The moves of an aid are no clicks.
pub fn figures(game: &Game) -> SpeedFigures {
    let (size, board) = (game.size(), game.figures().unwrap_or_default());
    let mut was_flagged = vec![false; size.cells()];
    let mut effective_clicks = 0;
    for (made, noted) in game.counted_moves() {
        let is_on_mine = |&cell: &usize| {
            made.outcome == Outcome::Flagged && game.layout().is_some_and(|layout| layout.is_mine(cell))
        };
        let is_first_flag = made
            .click
            .cell
            .filter(is_on_mine)
            .is_some_and(|cell| !std::mem::replace(&mut was_flagged[cell], true));
        effective_clicks += usize::from(!noted.is_automatic && (is_first_flag || made.outcome.opened() > 0));
    }
    let ratio = |top: f64, bottom: f64| (bottom > 0.0).then(|| top / bottom);
    let (solved, bbbv, ms) = (board.solved_bbbv as f64, board.bbbv as f64, game.time_ms() as f64);
    let own_level = (size.width(), size.height(), game.options().mines);
    let level = STNB_LEVELS.iter().find(|(level, _)| *level == own_level && size.shape() == Shape::Square);
    SpeedFigures {
        zini: game.layout().map_or(0, zini),
        effective_clicks,
        no_flags: !game.has_placed_flag(),
        correctness: ratio(effective_clicks as f64, game.clicks().total() as f64),
        throughput: ratio(solved, effective_clicks as f64),
        estimated_time_ms: ratio(ms * bbbv, solved),
        stnb: level.and_then(|(_, constant)| {
            ratio(constant * solved * ratio(solved, bbbv)?.sqrt(), libm::pow(ms / 1000.0, 1.7))
        }),
    }
}
