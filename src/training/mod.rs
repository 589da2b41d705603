//! Drills, and what a player can learn from their own games. `docs/learning.md` describes the methods.
//!
//! An _exercise_ is a [`Game`] on a puzzle, whose flags are right and in which a safe cell is to be found.

mod cut;
mod drill;
mod objection;
mod playout;
mod skills;
mod specimens;
mod study;
mod tally;
mod turn;

pub use cut::cut_down;
pub use drill::{Drill, NoDrillFound, drill};
pub use objection::{Objection, objection};
pub use skills::{Advice, Skill, Skills, skills};
pub use study::{Lapse, Moment, Study, study};
pub use tally::Tally;
pub use turn::turned;

use crate::board::{Cell, Layout, Seen};
use crate::game::{Action, Annotation, Click, Game};
use crate::puzzle::Puzzle;

/// The exercise on `layout` that has the open cells and flags of `seen`, whatever numbers that shows.
fn exercise(layout: Layout, seen: &[Seen]) -> Option<Game> {
    let cells = |is_wanted: fn(Seen) -> bool| (0..seen.len()).filter(move |&cell| is_wanted(seen[cell]));
    let opened: Vec<Cell> = cells(|seen| matches!(seen, Seen::Number(_))).collect();
    let mut game = Game::from_puzzle(Puzzle::new(layout, opened, None).ok()?);
    for cell in cells(|seen| seen == Seen::Flag) {
        game.record(Click::on(Action::Flag, cell), 0, Annotation::default());
    }
    Some(game)
}

/// The same without the flags that nothing proves.
fn with_proven_flags(layout: Layout, seen: &[Seen]) -> Option<Game> {
    let proven = |odds: crate::solver::Odds| -> Vec<Seen> {
        let keep =
            |cell| if seen[cell] == Seen::Flag && !odds.is_mine(cell) { Seen::Covered } else { seen[cell] };
        (0..seen.len()).map(keep).collect()
    };
    let odds = crate::solver::quick_probabilities(&exercise(layout.clone(), seen)?.position()).ok()?;
    exercise(layout, &proven(odds))
}
