//! The best move, against exhaustive play and on known shapes.

use crate::common::{self, position, shown, shown_on};
use minesweeper::board::{Cell, Layout, Position, Seen, Shape, Size};
use minesweeper::deal::Options;
use minesweeper::game::{Game, Status};
use minesweeper::solver::{MoveReason, SolveError, best_move, is_best_guess, probabilities};
use proptest::prelude::*;
use std::collections::HashMap;

/// Tries every cell at every turn, with no pruning.
struct Exhaustive {
    size: Size,
    known: HashMap<(Vec<u32>, u32), usize>,
}

impl Exhaustive {
    fn wins(&mut self, layouts: Vec<u32>, covered: u32) -> usize {
        if layouts.len() <= 1 {
            return layouts.len();
        }
        if let Some(&wins) = self.known.get(&(layouts.clone(), covered)) {
            return wins;
        }
        let cells = (0..self.size.cells()).filter(|cell| covered >> cell & 1 == 1);
        let wins = cells.map(|cell| self.wins_after(&layouts, covered, cell)).max().unwrap();
        self.known.insert((layouts, covered), wins);
        wins
    }

    fn wins_after(&mut self, layouts: &[u32], covered: u32, cell: Cell) -> usize {
        let around: u32 = common::around(self.size, cell).iter().map(|near| 1 << near).sum();
        let showing = |number| {
            let shows = |layout: &u32| layout >> cell & 1 == 0 && (layout & around).count_ones() == number;
            layouts.iter().copied().filter(shows).collect()
        };
        (0..=8).map(|number| self.wins(showing(number), covered & !(1 << cell))).sum()
    }
}

proptest! {
    #![proptest_config(common::seeded(common::cases(300) as u32))]

    #[test]
    fn the_endgame_agrees_with_exhaustive_play(
        size in common::any_size(prop::sample::select(&[(4, 3), (3, 4), (3, 3), (6, 2), (5, 2), (9, 1)][..])),
        mines in 2..6usize, open in proptest::collection::vec(0..12usize, 1..5), seed: u32,
    ) {
        let position = shown_on(size, mines, &seed.to_string(), |x, y| open.contains(&(y * size.width() + x)));
        let layouts = common::layouts_that_fit(&position);
        let cells: Vec<Cell> = (0..size.cells()).filter(|&cell| position.number(cell).is_none()).collect();
        let is_safe = |cell: Cell| layouts.iter().all(|layout| layout >> cell & 1 == 0);
        if cells.len() == mines {
            prop_assert_eq!(best_move(&position), Err(SolveError::NothingToOpen));
            return Ok(());
        }
        let best = best_move(&position).unwrap();
        let mut best_cells: Vec<Cell> = cells.iter().copied().filter(|&cell| is_safe(cell)).collect();
        prop_assert_eq!(best.reason == MoveReason::Safe, !best_cells.is_empty());
        if best_cells.is_empty() {
            let covered = cells.iter().map(|cell| 1 << cell).sum();
            let mut player = Exhaustive { size, known: HashMap::new() };
            let wins = player.wins(layouts.clone(), covered);
            prop_assert_eq!(best.win_chance, Some(wins as f64 / layouts.len() as f64));
            best_cells = cells.into_iter().filter(|&cell| player.wins_after(&layouts, covered, cell) == wins).collect();
        }
        prop_assert!(best_cells.contains(&best.cell));
        for cell in 0..=size.cells() {
            prop_assert_eq!(is_best_guess(&position, cell), Ok(best_cells.contains(&cell)));
        }
    }
}

#[test]
fn a_covered_board_is_opened_in_a_corner() {
    for (width, height, mines) in [(9, 9, 10), (30, 16, 99), (1000, 1000, 200_000)] {
        let covered = Position::covered(Size::new(width, height).unwrap(), mines).unwrap();
        let best = best_move(&covered).unwrap();
        assert_eq!((best.cell, best.reason, best.win_chance), (0, MoveReason::Safest, None));
        assert!(is_best_guess(&covered, width * height - 1).unwrap(), "the corners are alike");
        assert!(!is_best_guess(&covered, height / 2 * width + width / 2).unwrap());
    }
}

#[test]
fn an_unavoidable_fifty_fifty_is_taken_before_safer_cells() {
    // The 4 and the 5 prove the mines that wall in the two cells of the top left corner.
    let mut position = Position::covered(Size::new(30, 16).unwrap(), 60).unwrap();
    for (cell, number) in [(30, 1), (31, 4), (60, 2), (61, 5)] {
        position.set(cell, Seen::Number(number));
    }
    let best = best_move(&position).unwrap();
    assert_eq!((best.reason, best.win_chance), (MoveReason::FiftyFifty, None));
    assert!((best.risk - 0.5).abs() < 1e-12 && best.safest_risk < 0.2);
    assert_eq!([0, 1, 479].map(|cell| is_best_guess(&position, cell).unwrap()), [true, true, false]);
}

/// Everything is open but the pair, the mines that wall it in, and a band that a thick wall of mines hides. The band has
/// far safer cells, and too many for the endgame.
#[test]
fn a_walled_in_pair_is_a_fifty_fifty_in_every_shape_and_across_a_seam() {
    for (shape, pair) in [
        (Shape::Square, [124, 164]),
        (Shape::Hex, [124, 165]),
        (Shape::Hex, [164, 203]),
        (Shape::Wrap, [199, 160]),
        (Shape::Wrap, [604, 4]),
        (Shape::Knight, [124, 165]),
    ] {
        let size = common::size(40, 16, shape);
        let touching = |cell| common::around(size, cell).iter().filter(|near| pair.contains(near)).count();
        let is_mine = |&cell: &Cell| match cell % 40 {
            15 | 16 | 28 | 29 => true,
            20 => cell % 80 == 20,
            _ => cell == pair[0] || (touching(cell) == 1 && cell != pair[1]),
        };
        let layout = Layout::new(size, (0..size.cells()).filter(is_mine)).unwrap();
        let mut position = Position::covered(size, layout.mines()).unwrap();
        let is_hidden = |cell: &Cell| (15..30).contains(&(cell % 40)) || pair.contains(cell);
        for cell in (0..size.cells()).filter(|cell| !is_hidden(cell)) {
            position.set(cell, layout.number(cell).map_or(Seen::Covered, Seen::Number));
        }
        let best = best_move(&position).unwrap();
        assert_eq!((best.reason, best.win_chance), (MoveReason::FiftyFifty, None), "{position}");
        assert!(pair.contains(&best.cell) && best.safest_risk < 0.3, "{position}");
    }
}

#[test]
fn every_guess_of_a_game_is_described_truly() {
    let mut reasons = Vec::new();
    for (shape, seed) in Shape::ALL
        .into_iter()
        .zip([24, 8, 4, 1])
        .flat_map(|(shape, games)| (0..games).map(move |seed| (shape, seed)))
    {
        let size = common::size(30, 16, shape);
        let mut game = Game::new(Options::new(size, common::expert_mines(shape), seed.to_string())).unwrap();
        game.reveal(3, 3, 0).unwrap();
        while game.status() == Status::Playing {
            let position = game.position();
            let (best, odds) = (best_move(&position).unwrap(), probabilities(&position).unwrap());
            let least = (0..size.cells()).filter_map(|cell| odds.chance(cell)).fold(1.0, f64::min);
            assert_eq!(odds.chance(best.cell), Some(best.risk));
            assert!((best.safest_risk - least).abs() < 1e-9);
            assert!(match best.reason {
                MoveReason::Safe => best.risk == 0.0,
                MoveReason::Safest => least > 0.0 && best.risk == best.safest_risk,
                MoveReason::Progress => least > 0.0 && best.risk > least,
                MoveReason::FiftyFifty => least > 0.0 && (best.risk - 0.5).abs() < 1e-9,
                _ => best.win_chance.unwrap() <= 1.0 - best.risk + 1e-9,
            });
            assert!(is_best_guess(&position, best.cell).unwrap());
            reasons.push(best.reason.code());
            for (x, y) in odds.safe_cells().chain([best.cell]).map(|cell| size.xy(cell)) {
                game.reveal(x, y, 0).unwrap();
            }
        }
    }
    reasons.sort_unstable();
    reasons.dedup();
    assert_eq!(reasons, ["endgame", "fifty-fifty", "progress", "safe", "safest"]);
}

#[test]
fn a_position_that_leaves_no_steps_to_look_ahead_gets_its_safest_cell() {
    let mut lattice = Position::covered(Size::new(21, 13).unwrap(), 60).unwrap();
    for cell in (0..21 * 13).filter(|cell| cell % 21 % 2 == 1 && cell / 21 % 2 == 1) {
        lattice.set(cell, Seen::Number(2));
    }
    let best = best_move(&lattice).unwrap();
    assert_eq!((best.reason, best.risk), (MoveReason::Safest, best.safest_risk));
}

#[test]
fn a_position_with_no_answer_is_refused() {
    let lattice = shown(60, 60, 800, "lattice", |x, y| x % 2 == 1 && y % 2 == 1);
    assert_eq!(best_move(&lattice), Err(SolveError::TooComplex));
    assert_eq!(best_move(&position("3x1x2 H1H")), Err(SolveError::Contradiction { at: None }));
    for finished in ["2x1x1 1F", "2x1x0 00", "2x1x2 HH"] {
        assert_eq!(is_best_guess(&position(finished), 1), Err(SolveError::NothingToOpen));
    }
}
