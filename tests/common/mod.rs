//! Helpers that the integration tests share.

// Each test file is its own crate and uses only some of these.
#![allow(dead_code)]

use minesweeper::board::{Layout, Position, Size};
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
        let _ = writeln!(std::io::stderr(), "skipped: ../shared/{name} is not here");
    }
    path.exists().then_some(path)
}

/// Every layout that fits a position of at most 32 cells, as one bit a cell, by trying them all.
pub fn layouts_that_fit(position: &Position) -> Vec<u32> {
    let size = position.size();
    let mut layouts = vec![0u32];
    for cell in (0..size.cells()).filter(|&cell| position.number(cell).is_none()) {
        let has_room = |layout: &&u32| (layout.count_ones() as usize) < position.mines();
        layouts.extend(layouts.iter().filter(has_room).map(|layout| layout | 1 << cell).collect::<Vec<_>>());
    }
    let shows =
        |layout: u32, cell| size.neighbours(cell).filter(|near| layout >> near & 1 == 1).count() as u8;
    let fits = |layout, cell| position.number(cell).is_none_or(|number| number == shows(layout, cell));
    layouts.retain(|&layout| {
        layout.count_ones() as usize == position.mines() && (0..size.cells()).all(|cell| fits(layout, cell))
    });
    layouts
}
