//! The clicks that a player could have saved, going by what they could see at the time.

use crate::board::Cell;
use crate::game::{Action, Game, Outcome, Status, Tile};
use crate::names::variant_name;
use serde::Serialize;

/// Why clicks were spent for nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum WasteKind {
    /// It changed nothing, or took a mark back.
    #[serde(rename = "wasted-click")]
    Click,
    /// No number beside the flag had two cells to open, and no chord ever used it.
    #[serde(rename = "needless-flag")]
    Flag,
    /// A number's mines were plain to see, and its neighbours were then opened one by one for more than a chord costs.
    MissedChord,
}

impl WasteKind {
    /// A name such as `"missed-chord"`. It never changes between releases.
    pub fn code(self) -> &'static str {
        variant_name(self)
    }
}

/// One way to have saved clicks. No click is counted in two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Waste {
    /// The move's place in [`Game::moves`]; for a missed chord, that of the first click that it would have saved.
    pub index: usize,
    /// Which of the player's [clicks](Game::clicks) that move was, from 1.
    pub number: usize,
    /// What it was.
    pub kind: WasteKind,
    /// Where the click was, or the number to chord. `None` is off the board.
    pub cell: Option<Cell>,
    /// How many it would have saved.
    pub clicks: usize,
}

/// In the order of the game, from its start.
pub fn wasted_clicks(game: &Game) -> Vec<Waste> {
    let size = game.size();
    let (mut is_revealed, mut last_chord_beside) = (vec![false; size.cells()], vec![0; size.cells()]);
    for (index, (made, noted)) in game.moves().iter().zip(game.annotations()).enumerate() {
        match made.click.cell.filter(|_| made.outcome.opened() > 0 && !noted.is_automatic) {
            Some(cell) if made.click.action == Action::Reveal => is_revealed[cell] = true,
            Some(cell) => size.neighbours(cell).for_each(|near| last_chord_beside[near] = index),
            None => {}
        }
    }
    let (mut replay, mut all) = (game.on_last_layout(0), Vec::new());
    for (index, (made, &noted)) in game.moves().iter().zip(game.annotations()).enumerate() {
        let number = replay.clicks().total() + 1;
        let one = |kind| Some(Waste { index, number, kind, cell: made.click.cell, clicks: 1 });
        let is_click =
            made.click.cell.is_some() || matches!(made.click.action, Action::Reveal | Action::Flag);
        all.extend(match (made.outcome, made.click.cell) {
            _ if noted.is_automatic || !is_click || replay.status() == Status::Ready => None,
            (Outcome::Nothing(_) | Outcome::Unflagged | Outcome::Questioned, _) => one(WasteKind::Click),
            (Outcome::Flagged, Some(cell))
                if last_chord_beside[cell] < index.max(1) && !game.options().win_by_flags =>
            {
                one(WasteKind::Flag)
                    .filter(|_| size.neighbours(cell).all(|near| left_to_open(&replay, near) < 2))
            }
            (Outcome::Opened(_), Some(cell)) if is_revealed[cell] && made.click.action == Action::Reveal => {
                let savings =
                    size.neighbours(cell).map(|near| (chord_saving(&replay, near, &is_revealed), near));
                savings.max().filter(|&(clicks, _)| clicks > 0).map(|(clicks, chord)| {
                    size.neighbours(chord).for_each(|near| is_revealed[near] = false);
                    Waste { index, number, kind: WasteKind::MissedChord, cell: Some(chord), clicks }
                })
            }
            _ => None,
        });
        replay.record(made.click, made.ms, noted);
    }
    all
}

fn unopened_around(game: &Game, cell: Cell) -> impl Iterator<Item = Cell> {
    game.size().neighbours(cell).filter(|&near| game.tiles()[near].number().is_none())
}

/// How many safe cells an open number still has around it.
fn left_to_open(game: &Game, cell: Cell) -> usize {
    game.tiles()[cell].number().map_or(0, |number| unopened_around(game, cell).count() - usize::from(number))
}

/// The reveals that were yet to be made around a number, less its chord and its missing flags; 0 unless each of its
/// mines is flagged, or shown by one number.
fn chord_saving(game: &Game, cell: Cell, is_revealed: &[bool]) -> usize {
    let (tiles, Some(layout)) = (game.tiles(), game.layout()) else { return 0 };
    let is_full = |near: Cell| tiles[near].number().is_some() && left_to_open(game, near) == 0;
    let (mut reveals, mut cost) = (0usize, 1);
    for near in unopened_around(game, cell).filter(|_| tiles[cell].number().is_some()) {
        match (layout.is_mine(near), tiles[near] == Tile::FLAG) {
            (true, true) => {}
            (true, false) if game.size().neighbours(near).any(is_full) => cost += 1,
            (false, false) => reveals += usize::from(is_revealed[near]),
            _ => return 0,
        }
    }
    reveals.saturating_sub(cost)
}
