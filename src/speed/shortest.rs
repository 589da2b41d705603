//! Few clicks that clear a board, for one who knows its mines.

use super::anneal::anneal;
use super::openings::{Clearing, Openings};
use super::zini::play_greedily;
use crate::board::{Cell, Layout};
use crate::game::{Action, Click};

/// A board with more cells gets the greedy clear, since the search would have only a few steps for each.
const MAX_CELLS_SEARCHED: usize = 100_000;

/// Clicks that win, and never more than [`zini`](super::zini()). The search is limited by steps, so they are the same on
/// every device, and not always the fewest.
///
/// ```
/// use minesweeper::board::{Layout, Size};
/// use minesweeper::game::{Game, Status};
///
/// let layout = Layout::new(Size::new(3, 3)?, [4])?;
/// let mut game = Game::from_layout(layout.clone());
/// for click in minesweeper::speed::shortest_clear(&layout) {
///     game.play(click, 0)?;
/// }
/// assert_eq!((game.status(), game.clicks().total()), (Status::Won, 5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn shortest_clear(layout: &Layout) -> Vec<Click> {
    let openings = Openings::of(layout);
    let (_, mut is_chorded) = play_greedily(layout, &openings);
    let greedy = clicks(layout, &openings, &is_chorded);
    if layout.size().cells() > MAX_CELLS_SEARCHED {
        return greedy;
    }
    anneal(layout, &openings, &mut is_chorded);
    let searched = clicks(layout, &openings, &is_chorded);
    if searched.len() < greedy.len() { searched } else { greedy }
}

/// Opens each group of chords and openings at one cell, and chords through it; and then opens what is left.
fn clicks(layout: &Layout, openings: &Openings, is_chorded: &[bool]) -> Vec<Click> {
    let (size, mut clearing, mut clicks) = (layout.size(), Clearing::new(layout), Vec::new());
    let cells = |is_wanted: &[bool]| (0..size.cells()).filter(|&cell| is_wanted[cell]).collect::<Vec<Cell>>();
    for start in [openings.firsts.clone(), cells(is_chorded), cells(&openings.is_lone)].concat() {
        if clearing.settle(start) {
            clicks.push(Click::on(Action::Reveal, start));
        }
        while let Some(cell) = clearing.changed.pop() {
            let has_work = |near| !layout.is_mine(near) && !clearing.is_done[near];
            if !is_chorded[cell] || !size.neighbours(cell).any(has_work) {
                continue;
            }
            for near in size.neighbours(cell) {
                if clearing.settle(near) && layout.is_mine(near) {
                    clicks.push(Click::on(Action::Flag, near));
                }
            }
            clicks.push(Click::on(Action::Chord, cell));
        }
    }
    clicks
}
