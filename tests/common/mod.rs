//! Helpers that the integration tests share.

// Each test file is its own crate and uses only some of these.
#![allow(dead_code)]

use minesweeper::board::{Layout, Size};
use minesweeper::game::Game;
use proptest::test_runner::{Config, RngSeed};
use std::io::Write;
use std::path::{Path, PathBuf};

/// A layout from rows parted by white space, with `*` for a mine.
pub fn layout(drawing: &str) -> Layout {
    let rows: Vec<&str> = drawing.split_whitespace().collect();
    let size = Size::new(rows[0].len(), rows.len()).unwrap();
    Layout::new(size, rows.concat().match_indices('*').map(|(cell, _)| cell)).unwrap()
}

/// A game on a drawn layout.
pub fn game(drawing: &str) -> Game {
    Game::from_layout(layout(drawing))
}

/// The tiles, rows parted by a space: `#` covered, `F` flag, `?`, `*` mine, `!` exploded, `X` wrong flag.
pub fn draw(game: &Game) -> String {
    let symbols = game.tiles().iter().map(|tile| char::from(b"012345678#F?*!X"[usize::from(tile.code())]));
    let rows = symbols.collect::<Vec<_>>();
    rows.chunks(game.size().width()).map(String::from_iter).collect::<Vec<_>>().join(" ")
}

/// Property tests run the same cases every time.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

/// A path under `../shared`, or `None` and a word on stderr where that folder is absent.
pub fn shared(name: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(name);
    if !path.exists() {
        // Written directly, since the test runner hides `eprintln!` from tests that pass.
        writeln!(std::io::stderr(), "skipped: ../shared/{name} is not here").unwrap();
    }
    path.exists().then_some(path)
}
