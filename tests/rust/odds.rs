//! Exact quick_probabilities, against brute force and reference values.

use crate::common::{self, position, shown, shown_on};
use minesweeper::board::{Layout, Position, Seen, Shape, Size};
use minesweeper::error::Coded;
use minesweeper::solver::{Odds, SolveError, probabilities, quick_probabilities};
use proptest::prelude::*;

/// Chances must add up to the mine total, and around each number to that number.
fn assert_sums(position: &Position) {
    assert_sums_of(&quick_probabilities(position).unwrap(), position);
}

fn assert_sums_of(odds: &Odds, position: &Position) {
    let size = position.size();
    let total: f64 = (0..size.cells()).filter_map(|cell| odds.chance(cell)).sum();
    assert!((total / position.mines() as f64 - 1.0).abs() < 1e-9, "{total} mines");
    for cell in 0..size.cells() {
        let around: f64 = size.neighbours(cell).filter_map(|near| odds.chance(near)).sum();
        assert!(position.number(cell).is_none_or(|number| (around - f64::from(number)).abs() < 1e-9));
    }
}

proptest! {
    #![proptest_config(common::seeded(common::cases(1500) as u32))]

    #[test]
    fn agrees_with_brute_force(
        size in common::any_size((1..7usize, 1..6usize)), mines in 0..8usize, open: u32, seed: u32,
        forged in proptest::option::weighted(0.3, (0..30usize, 0..4u8)),
    ) {
        // Beyond 16 cells every second is open, which keeps the layouts few.
        let (cells, open) = (size.cells(), open | 0x5555_0000);
        let mut position =
            shown_on(size, mines % cells, &seed.to_string(), |x, y| open >> (y * size.width() + x) & 1 == 1);
        if let Some((cell, number)) = forged {
            position.set(cell % cells, Seen::Number(number));
        }
        let layouts = common::layouts_that_fit(&position);
        match quick_probabilities(&position) {
            Err(error) => prop_assert_eq!((error.code(), layouts.len()), ("contradiction", 0)),
            Ok(odds) => for cell in (0..cells).filter(|&cell| position.number(cell).is_none()) {
                let mined = layouts.iter().filter(|&&layout| layout >> cell & 1 == 1).count();
                prop_assert!((odds.chance(cell).unwrap() - mined as f64 / layouts.len() as f64).abs() < 1e-12);
                prop_assert_eq!((odds.is_safe(cell), odds.is_mine(cell)), (mined == 0, mined == layouts.len()));
            },
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn agrees_with_the_reference_positions() {
    let path = common::shared("positions.jsonl");
    for line in std::fs::read_to_string(path).unwrap().lines() {
        let entry: serde_json::Value = serde_json::from_str(line).unwrap();
        let Some(expected) = entry["probabilities"].as_array() else { continue };
        let odds = quick_probabilities(&position(entry["position"].as_str().unwrap())).unwrap();
        for (cell, expected) in expected.iter().enumerate() {
            let error = odds.chance(cell).unwrap_or(-1.0) - expected.as_f64().unwrap_or(-1.0);
            assert!(error.abs() < 1e-9, "{}, cell {cell}", entry["name"]);
        }
    }
}

#[test]
fn flags_count_as_covered_cells() {
    let odds = quick_probabilities(&position("3x1x1 F1H")).unwrap();
    assert_eq!([0, 1, 2, 3].map(|cell| odds.chance(cell)), [Some(0.5), None, Some(0.5), None]);
}

#[test]
fn a_contradiction_names_a_cell_where_it_can() {
    let fault = |text| quick_probabilities(&position(text)).unwrap_err();
    assert_eq!(fault("3x2x2 HHH HH4").details(), [("x", 2), ("y", 1)]);
    assert_eq!(fault("3x1x1 010").details(), [("x", 1), ("y", 0)]);
    assert!(matches!(fault("2x3x3 HH 13 HH"), SolveError::Contradiction { at: Some((_, 1)) }));
    for text in ["3x1x2 H1H", "3x1x0 H1H", "2x1x0 1H", "2x1x1 00"] {
        assert_eq!(fault(text), SolveError::Contradiction { at: None }, "{text}");
    }
}

#[test]
fn solves_a_lattice_of_16_by_16() {
    assert_sums(&shown(16, 16, 51, "lattice", |x, y| x % 2 == 1 && y % 2 == 1));
}

/// Every cell of odd row and column shows a number, since none of them is dealt a mine.
fn lattice(side: usize, mines: usize, seed: &str) -> Position {
    let size = Size::new(side, side).unwrap();
    let (numbers, others): (Vec<_>, Vec<_>) =
        (0..size.cells()).partition(|cell| cell % side % 2 + cell / side % 2 == 2);
    let row = common::random_layout(Size::new(others.len(), 1).unwrap(), mines, seed);
    let layout = Layout::new(size, row.mine_cells().map(|at| others[at])).unwrap();
    let mut position = Position::covered(size, mines).unwrap();
    numbers.into_iter().for_each(|cell| position.set(cell, Seen::Number(layout.number(cell).unwrap())));
    position
}

#[test]
fn a_thorough_count_solves_a_lattice_that_the_usual_one_refuses() {
    let position = lattice(21, 150, "lattice");
    assert_eq!(quick_probabilities(&position).unwrap_err(), SolveError::TooComplex);
    assert_sums_of(&probabilities(&position).unwrap(), &position);
}

#[test]
fn a_thorough_count_has_its_limit_too() {
    assert_eq!(probabilities(&lattice(35, 450, "lattice")).unwrap_err(), SolveError::TooComplex);
}

#[test]
fn refuses_a_lattice_that_is_too_wide() {
    let position = shown(60, 60, 800, "lattice", |x, y| x % 2 == 1 && y % 2 == 1);
    assert_eq!(quick_probabilities(&position).unwrap_err(), SolveError::TooComplex);
}

#[test]
fn large_boards_neither_overflow_nor_underflow() {
    assert_sums(&shown(200, 200, 8000, "patches", |x, y| x % 10 < 4 && y % 10 < 4));
    assert_sums(&shown(1000, 3, 900, "one long chain", |x, y| x % 2 == 1 && y == 1));
    assert_sums(&shown(1000, 1000, 200_000, "corner", |x, y| x < 30 && y < 30));
    for shape in [Shape::Hex, Shape::Wrap, Shape::Knight] {
        let is_in_corner = |x, y| (x + 10) % 300 < 20 && (y + 10) % 300 < 20;
        assert_sums(&shown_on(common::size(300, 300, shape), 18_000, "corners", is_in_corner));
    }
}
