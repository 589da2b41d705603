//! Dealing under the three ordinary first-click rules.

use minesweeper::board::{BoardError, Size};
use minesweeper::deal::{FirstClick, Options, deal, fresh_seed};
use minesweeper::game::{Game, Status};
use serde_json::{Value, json};
use std::collections::HashMap;

const RULES: [FirstClick; 3] = [FirstClick::Random, FirstClick::Safe, FirstClick::Opening];

fn options(width: usize, height: usize, mines: usize, rule: FirstClick, seed: impl ToString) -> Options {
    Options::new(Size::new(width, height).unwrap(), mines, seed.to_string()).with_first_click(rule)
}

fn may_hold_mine(size: Size, rule: FirstClick, first: usize, cell: usize) -> bool {
    let ((x, y), (first_x, first_y)) = (size.xy(cell), size.xy(first));
    match rule {
        FirstClick::Random => true,
        FirstClick::Safe => cell != first,
        _ => x.abs_diff(first_x) > 1 || y.abs_diff(first_y) > 1,
    }
}

/// Fails if the counts are less even, or more even, than chance makes them once in 15,000 times.
#[track_caller]
fn assert_uniform(counts: &[usize], variance: f64) {
    let mean = counts.iter().sum::<usize>() as f64 / counts.len() as f64;
    let chi_square: f64 = counts.iter().map(|&count| (count as f64 - mean).powi(2) / variance).sum();
    // The cube root of chi-square is close to normal (Wilson and Hilferty).
    let freedom = (counts.len() - 1) as f64;
    let spread = 2.0 / (9.0 * freedom);
    let deviations = ((chi_square / freedom).cbrt() - (1.0 - spread)) / spread.sqrt();
    assert!(deviations.abs() < 4.0, "chi-square is {chi_square} with {freedom} degrees of freedom");
}

#[test]
fn every_layout_that_keeps_the_promise_is_equally_likely() {
    // Three mines among 12, 11 and 6 cells.
    for (rule, layouts) in RULES.into_iter().zip([220, 165, 20]) {
        let mut counts: HashMap<Vec<u8>, usize> = HashMap::new();
        for seed in 0..200 * layouts {
            *counts.entry(deal(&options(4, 3, 3, rule, seed), 4).unwrap().layout.bitmap()).or_default() += 1;
        }
        assert_eq!(counts.len(), layouts, "{rule:?}");
        assert_uniform(&counts.into_values().collect::<Vec<_>>(), 200.0);
    }
}

#[test]
fn on_expert_every_cell_that_may_hold_a_mine_does_so_equally_often() {
    const DEALS: usize = 3000;
    for (rule, first) in RULES.into_iter().flat_map(|rule| [(rule, 0), (rule, 255)]) {
        let mut counts = vec![0; 480];
        for seed in 0..DEALS {
            for cell in deal(&options(30, 16, 99, rule, seed), first).unwrap().layout.mine_cells() {
                counts[cell] += 1;
            }
        }
        let size = Size::new(30, 16).unwrap();
        let allowed: Vec<usize> = (0..480)
            .filter(|&cell| may_hold_mine(size, rule, first, cell))
            .map(|cell| counts[cell])
            .collect();
        assert_eq!(allowed.iter().sum::<usize>(), 99 * DEALS, "{rule:?} put a mine where it may not");
        let chance = 99.0 / allowed.len() as f64;
        assert_uniform(&allowed, DEALS as f64 * chance * (1.0 - chance));
    }
}

#[test]
fn the_emptiest_and_the_fullest_board_keep_the_promise_wherever_the_first_click_lands() {
    for (width, height, most_for_opening) in
        [(1, 1, 0), (2, 2, 0), (1, 7, 4), (5, 2, 4), (3, 3, 0), (6, 5, 21)]
    {
        let size = Size::new(width, height).unwrap();
        for (rule, max) in RULES.into_iter().zip([size.cells() - 1, size.cells() - 1, most_for_opening]) {
            let overfull = options(width, height, max + 1, rule, "");
            assert_eq!(Game::new(overfull.clone()), Err(BoardError::TooManyMines { max }));
            assert_eq!(deal(&overfull, 0), Err(BoardError::TooManyMines { max }.into()));
            for (first, mines) in (0..size.cells()).flat_map(|first| [(first, 0), (first, max)]) {
                let layout = deal(&options(width, height, mines, rule, first), first).unwrap().layout;
                assert_eq!(layout.mines(), mines);
                assert!(layout.mine_cells().all(|cell| may_hold_mine(size, rule, first, cell)));
            }
        }
    }
}

#[test]
fn the_fullest_board_of_the_largest_size_is_dealt() {
    let mut game = Game::new(options(1000, 1000, 999_991, FirstClick::Opening, "full")).unwrap();
    assert_eq!(game.reveal(500, 500, 0).unwrap().opened(), 9);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn mines_are_dealt_by_the_first_reveal_that_opens_a_cell_and_flags_do_not_move_them() {
    let options = options(9, 9, 10, FirstClick::Opening, "seed");
    let mut game = Game::new(options.clone()).unwrap();
    game.flag(0, 0, 0).unwrap();
    game.reveal(0, 0, 0).unwrap();
    game.chord(4, 4, 0).unwrap();
    assert_eq!(game.layout(), None);
    game.reveal(4, 4, 0).unwrap();
    assert_eq!(game.layout(), Some(&deal(&options, 40).unwrap().layout));
    assert_eq!(deal(&options, 81), Err(BoardError::OffBoard { width: 9, height: 9 }.into()));
}

#[test]
fn fresh_seeds_differ() {
    assert_ne!(fresh_seed().unwrap(), fresh_seed().unwrap());
}

/// The tests of the built wasm read the same file. A seed's board must never change.
#[test]
fn seeds_give_their_golden_boards() {
    let boards: Vec<Value> = serde_json::from_str(include_str!("../fixtures/ordinary-boards.json")).unwrap();
    assert!(!boards.is_empty());
    for board in boards {
        let number = |name: &str| board[name].as_u64().unwrap() as usize;
        let rule =
            RULES[["random", "safe", "opening"].iter().position(|name| board["deal"] == *name).unwrap()];
        let options = options(
            number("width"),
            number("height"),
            number("mines"),
            rule,
            board["seed"].as_str().unwrap(),
        );
        let layout = deal(&options, options.size.cell(number("x"), number("y")).unwrap()).unwrap().layout;
        assert_eq!(json!(layout.mine_cells().collect::<Vec<_>>()), board["mineCells"], "{options:?}");
    }
}
