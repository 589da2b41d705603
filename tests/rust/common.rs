//! Helpers that the integration tests share.

use minesweeper::board::{Cell, Layout, Position, Seen, Shape, Size};
use minesweeper::deal::{Dealt, FirstClick, Options, deal};
use minesweeper::game::{Action, Click, Game};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::path::{Path, PathBuf};

pub const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

pub fn size(width: usize, height: usize, shape: Shape) -> Size {
    Size::new(width, height).unwrap().with_shape(shape).unwrap()
}

/// The shapes in turn.
pub fn nth_shape(turn: usize) -> Shape {
    Shape::ALL[turn % Shape::ALL.len()]
}

/// Of every shape that the sides allow.
pub fn any_size(sides: impl Strategy<Value = (usize, usize)>) -> impl Strategy<Value = Size> {
    (sides, prop::sample::select(&Shape::ALL[..])).prop_filter_map("too small", |((width, height), shape)| {
        Size::new(width, height).unwrap().with_shape(shape).ok()
    })
}

/// The mines of Expert, which is 30×16 in every shape.
pub fn expert_mines(shape: Shape) -> usize {
    match shape {
        Shape::Square => 99,
        Shape::Hex => 100,
        Shape::Wrap => 129,
        Shape::Knight => 133,
    }
}

/// The neighbours of `cell` by definitions that share nothing with the crate's table.
pub fn around(size: Size, cell: Cell) -> Vec<Cell> {
    (0..size.cells()).filter(|&other| touch(size, cell, other)).collect()
}

fn touch(size: Size, one: Cell, other: Cell) -> bool {
    let ((x, y), (column, row)) = (size.xy(one), size.xy(other));
    let (across, down) = (x.abs_diff(column), y.abs_diff(row));
    match size.shape() {
        Shape::Square => across.max(down) == 1,
        // Centres, in half cells.
        Shape::Hex => matches!(((2 * x + y % 2).abs_diff(2 * column + row % 2), down), (2, 0) | (1, 1)),
        Shape::Wrap => across.min(size.width() - across).max(down.min(size.height() - down)) == 1,
        Shape::Knight => across * down == 2,
    }
}

/// A layout from rows parted by white space, with `*` for a mine.
pub fn layout(drawing: &str) -> Layout {
    let rows: Vec<&str> = drawing.split_whitespace().collect();
    let size = Size::new(rows[0].len(), rows.len()).unwrap();
    Layout::new(size, rows.concat().match_indices('*').map(|(cell, _)| cell)).unwrap()
}

/// Any cell may hold a mine.
pub fn random_layout(size: Size, mines: usize, seed: impl ToString) -> Layout {
    deal(&Options::new(size, mines, seed.to_string()).with_first_click(FirstClick::Random), 0).unwrap().layout
}

/// A game on a drawn layout.
pub fn game(drawing: &str) -> Game {
    Game::from_layout(layout(drawing))
}

/// The same under other rules.
pub fn game_with(drawing: &str, change: impl FnOnce(&mut Options)) -> Game {
    let mut options = game(drawing).options().clone();
    change(&mut options);
    let mut game = Game::new(options).unwrap();
    game.accept(Dealt { layout: layout(drawing), certificate: None }).unwrap();
    game
}

/// The tiles, rows parted by a space: `#` covered, `F` flag, `?`, `*` mine, `!` exploded, `X` wrong flag.
pub fn draw(game: &Game) -> String {
    let symbols = game.tiles().iter().map(|tile| char::from(b"012345678#F?*!X"[usize::from(tile.code())]));
    let rows = symbols.collect::<Vec<_>>();
    rows.chunks(game.size().width()).map(String::from_iter).collect::<Vec<_>>().join(" ")
}

/// A save text made from the description in docs/formats.md alone.
pub fn save_text(version: usize, bytes: &[u8]) -> String {
    let hash =
        bytes.iter().fold(0x811c_9dc5_u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(16_777_619));
    let bits: String = bytes.iter().chain(&hash.to_be_bytes()).map(|byte| format!("{byte:08b}")).collect();
    let value = |six: &[u8]| (0..6).fold(0, |value, at| value * 2 + usize::from(six.get(at) == Some(&b'1')));
    let body: String = bits.as_bytes().chunks(6).map(|six| char::from(DIGITS[value(six)])).collect();
    format!("{version}.{body}")
}

/// So many cases, or twenty times as many with `THOROUGH` set.
pub fn cases(usual: usize) -> usize {
    if std::env::var_os("THOROUGH").is_some() { 20 * usual } else { usual }
}

/// Property tests run the same cases every time.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

/// A small game under any ordinary rules, stopped at any stage. Its moves are of every kind: wasted, off the
/// board, and after long pauses. Most fatal ones are left out, so that some games are won.
pub fn any_game() -> impl Strategy<Value = Game> {
    let rules = (4..7_usize, 3..6_usize, 0..4_usize, 0..3_usize, any::<(u32, bool, bool)>());
    let gap = prop_oneof![20 => 0..600_u64, 1 => 60_000..300_000_u64];
    let moves = prop::collection::vec((0..Action::ALL.len(), 0..33_usize, gap, 0..6), 0..120);
    (rules, moves).prop_map(
        |((width, height, mines, first_click, (seed, win_by_flags, question_marks)), moves)| {
            let mut options = Options::new(Size::new(width, height).unwrap(), mines, format!("é{seed}"));
            options.first_click = FirstClick::ALL[first_click];
            (options.win_by_flags, options.question_marks) = (win_by_flags, question_marks);
            let mut game = Game::new(options).unwrap();
            for (action, place, gap, care) in moves {
                let click = Click {
                    action: Action::ALL[action],
                    cell: (place < 30).then_some(place % (width * height)),
                };
                let is_mine = |&cell: &usize| game.layout().is_some_and(|layout| layout.is_mine(cell));
                if care == 0 || !game.targets(click).iter().any(is_mine) {
                    game.play(click, game.last_ms() + gap).unwrap();
                }
            }
            game
        },
    )
}

/// A path under `../shared`. Tests that need it are ignored, and `npm test` includes them where that folder is.
pub fn shared(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(name)
}

/// Every layout that fits a position of at most 32 cells, as one bit a cell, by trying them all.
pub fn layouts_that_fit(position: &Position) -> Vec<u32> {
    let size = position.size();
    let mut layouts = vec![0u32];
    for cell in (0..size.cells()).filter(|&cell| position.number(cell).is_none()) {
        let has_room = |layout: &&u32| (layout.count_ones() as usize) < position.mines();
        layouts.extend(layouts.iter().filter(has_room).map(|layout| layout | 1 << cell).collect::<Vec<_>>());
    }
    let masks: Vec<u32> =
        (0..size.cells()).map(|cell| around(size, cell).iter().map(|near| 1 << near).sum()).collect();
    let shows = |layout: u32, cell: Cell| (layout & masks[cell]).count_ones() as u8;
    let fits = |layout, cell| position.number(cell).is_none_or(|number| number == shows(layout, cell));
    layouts.retain(|&layout| {
        layout.count_ones() as usize == position.mines() && (0..size.cells()).all(|cell| fits(layout, cell))
    });
    layouts
}

/// A position from `.mine` text, whose lines may be parted by spaces.
pub fn position(text: &str) -> Position {
    text.replace(' ', "\n").parse().unwrap()
}

/// A random layout, of whose safe cells those that pass `is_open` are shown.
pub fn shown(
    width: usize,
    height: usize,
    mines: usize,
    seed: &str,
    is_open: impl Fn(usize, usize) -> bool,
) -> Position {
    shown_on(Size::new(width, height).unwrap(), mines, seed, is_open)
}

/// The same in any shape.
pub fn shown_on(size: Size, mines: usize, seed: &str, is_open: impl Fn(usize, usize) -> bool) -> Position {
    let width = size.width();
    let layout = random_layout(size, mines, seed);
    let mut position = Position::covered(size, mines).unwrap();
    for cell in (0..size.cells()).filter(|&cell| is_open(cell % width, cell / width)) {
        position.set(cell, layout.number(cell).map_or(Seen::Covered, Seen::Number));
    }
    position
}
