//! Plays whole games with `best_move` on all cores. benches/lib/native.js runs this.
//!
//! Arguments: `WIDTH HEIGHT SHAPE MINES safe|opening X Y GAMES SEED`. Game `n` is dealt from the seed `SEED-n`.

use minesweeper::board::{Shape, Size};
use minesweeper::deal::{FirstClick, Options};
use minesweeper::game::{Game, Status};
use minesweeper::solver::{best_move, probabilities};
use std::error::Error;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;

#[derive(Default)]
struct Totals {
    games: usize,
    wins: usize,
    time: Duration,
    slowest_move: Duration,
}

/// Whether the game was won, and its slowest move.
fn play(options: Options, x: usize, y: usize) -> Fallible<(bool, Duration)> {
    let (mut game, mut slowest) = (Game::new(options)?, Duration::ZERO);
    game.reveal(x, y, 0)?;
    while game.status() == Status::Playing {
        let (position, start) = (game.position(), Instant::now());
        let mut cells: Vec<_> = probabilities(&position)?.safe_cells().collect();
        if cells.is_empty() {
            cells.push(best_move(&position)?.cell);
        }
        slowest = slowest.max(start.elapsed());
        for (x, y) in cells.into_iter().map(|cell| position.size().xy(cell)) {
            game.reveal(x, y, 0)?;
        }
    }
    Ok((game.status() == Status::Won, slowest))
}

fn show_progress(totals: &Totals, games: usize) {
    const WIDTH: usize = 40;
    if totals.games * 200 / games != (totals.games - 1) * 200 / games {
        let (bar, won) =
            ("#".repeat(totals.games * WIDTH / games), 100.0 * totals.wins as f64 / totals.games as f64);
        eprint!("\r[{bar:WIDTH$}] {} of {games}, {won:.2}% won ", totals.games);
    }
}

fn main() -> Fallible<()> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let [width, height, shape, mines, rule, x, y, games, seed] = &arguments[..] else {
        eprintln!("Run this through `npm run bench -- winrate`.");
        return Ok(());
    };
    let first_click = match rule.as_str() {
        "safe" => FirstClick::Safe,
        "opening" => FirstClick::Opening,
        _ => return Err("the rule must be safe or opening".into()),
    };
    let shape =
        Shape::ALL.into_iter().find(|known| serde_json::json!(known) == *shape).ok_or("no such shape")?;
    let (size, mines) = (Size::new(width.parse()?, height.parse()?)?.with_shape(shape)?, mines.parse()?);
    let (x, y, games) = (x.parse()?, y.parse()?, games.parse()?);

    let (started, totals) = (AtomicUsize::new(0), Mutex::new(Totals::default()));
    let work = || -> Fallible<()> {
        let numbers = std::iter::repeat_with(|| started.fetch_add(1, Ordering::Relaxed));
        for number in numbers.take_while(|&number| number < games) {
            let options = Options::new(size, mines, format!("{seed}-{number}")).with_first_click(first_click);
            let start = Instant::now();
            let (won, slowest_move) = play(options, x, y)?;
            let mut totals = totals.lock().expect("no player panics");
            totals.games += 1;
            totals.wins += usize::from(won);
            totals.time += start.elapsed();
            totals.slowest_move = totals.slowest_move.max(slowest_move);
            show_progress(&totals, games);
        }
        Ok(())
    };
    let cores = std::thread::available_parallelism()?.get();
    std::thread::scope(|scope| {
        let players: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        players.into_iter().try_for_each(|player| player.join().expect("no player panics"))
    })?;
    eprintln!();
    let Totals { wins, time, slowest_move, .. } = totals.into_inner()?;
    let [ms, slowest_ms] = [time, slowest_move].map(|time| time.as_secs_f64() * 1000.0);
    println!(r#"{{"wins": {wins}, "ms": {ms}, "slowestMs": {slowest_ms}}}"#);
    Ok(())
}
