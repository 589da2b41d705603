//! The rules, saves, text and links on every shape, and what refuses all but the square.

mod record;
mod refusals;
mod rules;
mod text;

use crate::common::size;
use minesweeper::board::{Cell, Layout, Shape, Size};
use minesweeper::deal::Options;
use minesweeper::game::{Action, Click, Game};

fn other_shapes() -> impl Iterator<Item = Shape> {
    Shape::ALL.into_iter().filter(|&shape| shape != Shape::Square)
}

fn on_mines(size: Size, mines: &[Cell]) -> Game {
    Game::from_layout(Layout::new(size, mines.iter().copied()).unwrap())
}

/// A game that is won by a player who knows the mines, with flags, chords and reveals. `each` sees it after every move.
fn won(options: Options, mut each: impl FnMut(&Game)) -> Game {
    let mut game = Game::new(options).unwrap();
    game.reveal(1, 1, 0).unwrap();
    for cell in 0..game.size().cells() {
        let is_mine = game.layout().unwrap().is_mine(cell);
        for &action in if is_mine { &[Action::Flag][..] } else { &[Action::Reveal, Action::Chord] } {
            game.play(Click::on(action, cell), game.last_ms() + 100).unwrap();
            each(&game);
        }
    }
    game
}
