//! Plays one Expert game and explains each guess: `cargo run --release --example bot -- any-seed`.

use minesweeper::board::Size;
use minesweeper::deal::Options;
use minesweeper::game::{Game, Status};
use minesweeper::solver::{MoveReason, best_move};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed = std::env::args().nth(1).unwrap_or_else(|| "bot".into());
    let size = Size::new(30, 16)?;
    let mut game = Game::new(Options::new(size, 99, seed))?;
    game.reveal(3, 3, 0)?;
    while game.status() == Status::Playing {
        let best = best_move(&game.position())?;
        let (x, y) = size.xy(best.cell);
        if best.reason != MoveReason::Safe {
            println!("guess at {x},{y}: {:.1}% risk ({})", 100.0 * best.risk, best.reason.code());
        }
        game.reveal(x, y, 0)?;
    }
    println!("{}{}", game.position(), if game.status() == Status::Won { "won" } else { "lost" });
    Ok(())
}
