//! Fair rules: the sampler, the rulings, and a fair game's record, review and files.

mod bot;
mod record;
mod reviews;
mod rulings;
mod sampler;

use crate::common;
use minesweeper::board::Cell;
use minesweeper::deal::{Fairness, FirstClick, Options};
use minesweeper::game::{Action, Click, Game, Outcome, Tile};
use proptest::prelude::*;

/// With [`CORNER_OPENED`] open, 0 and 6 are a 50/50 that nothing can settle, 12 and 13 are certain mines, 4 and 5 hold
/// one mine, and the cells below them are certainly safe.
const CORNER: &str = "*...*. ...... **.... ......";
const CORNER_OPENED: &[Cell] = &[1, 7, 2, 8, 14, 18, 19, 20, 3, 9];

/// With [`POCKET_OPENED`] open, 0, 1 and 2 hold one mine that nothing can find, and 6 is certainly safe.
const POCKET: &str = "*..*... *.**..* .......";
const POCKET_OPENED: &[Cell] = &[4, 5, 8, 11, 12, 14, 15, 16, 17, 18, 19, 20];

const FAIR: [Fairness; 2] = [Fairness::Forgiving, Fairness::Strict];

/// A game on a drawn layout, in which `opened` were revealed whatever the rules would have said.
fn set_up(drawing: &str, fairness: Fairness, seed: &str, opened: &[Cell]) -> Game {
    let mut game =
        common::game_with(drawing, |options| (options.fairness, options.seed) = (fairness, seed.into()));
    for &cell in opened {
        game.play_decided(Click::on(Action::Reveal, cell), &Default::default(), 0).unwrap();
    }
    game
}

fn play(game: &mut Game, action: Action, cell: Cell) -> Outcome {
    game.play(Click::on(action, cell), game.last_ms() + 100).unwrap()
}

/// One bit a cell, on a small board.
fn mine_bits(game: &Game) -> u32 {
    game.layout().unwrap().mine_cells().map(|cell| 1 << cell).sum()
}

/// The options of a small fair game, and its moves as an action and a number to choose a cell by.
fn any_script() -> impl Strategy<Value = (Options, Vec<(Action, usize)>)> {
    let size = common::any_size((2..6_usize, 3..5_usize));
    let options = (size, 1..7_usize, 0..3_usize, 0..2_usize, any::<u32>()).prop_map(
        |(size, mines, first_click, fairness, seed)| {
            let first_click = FirstClick::ALL[first_click];
            let mines = mines.min(first_click.max_mines(size));
            Options::new(size, mines, seed.to_string())
                .with_first_click(first_click)
                .with_fairness(FAIR[fairness])
        },
    );
    let action = prop::sample::select(&[Action::Reveal, Action::Reveal, Action::Flag, Action::Chord][..]);
    (options, prop::collection::vec((action, 0..1000_usize), 1..40))
}

/// A click that does something, if this action has one.
fn click_for(game: &Game, action: Action, choice: usize) -> Option<Click> {
    let clicks = (0..game.size().cells()).map(|cell| Click::on(action, cell));
    let is_useful = |click: &Click| match action {
        Action::Flag => game.opened() > 0 && game.tiles()[click.cell.unwrap()] == Tile::COVERED,
        _ => !game.targets(*click).is_empty(),
    };
    let useful: Vec<_> = clicks.filter(is_useful).collect();
    useful.get(choice % useful.len().max(1)).copied()
}
