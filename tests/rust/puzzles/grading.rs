//! Grading any puzzle, and the cells that make one solvable, against the independent grader.

use super::grader::{Board, Grade};
use crate::common::{any_size, cases, layout, random_layout, seeded, size};
use minesweeper::board::{Cell, Layout, Position, Seen, Shape, Size};
use minesweeper::game::Game;
use minesweeper::puzzle::{Puzzle, Tier, cells_to_open, cells_to_print, grade_puzzle, puzzle};
use minesweeper::solver::{SolveError, probabilities};
use proptest::prelude::*;

/// About a quarter of the cells are mines, and a fifth are open.
fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    (any_size((1..6_usize, 1..6_usize)), prop::collection::vec(0..20, 25)).prop_filter_map(
        "all mines",
        |(size, rolls)| {
            let cells = |range: std::ops::Range<i32>| {
                Vec::from_iter((0..size.cells()).filter(|&cell| range.contains(&rolls[cell])))
            };
            Puzzle::new(Layout::new(size, cells(0..5)).ok()?, cells(5..9), None).ok()
        },
    )
}

fn board(puzzle: &Puzzle, opened: &[Cell]) -> Board {
    Board::new(puzzle.layout().size(), &Vec::from_iter(puzzle.layout().mine_cells()), opened)
}

fn grade_with(puzzle: &Puzzle, more: &[Cell]) -> Grade {
    let mut opened = [puzzle.opened(), more].concat();
    opened.sort_unstable();
    opened.dedup();
    board(puzzle, &opened).grade(true)
}

fn with(puzzle: &Puzzle, more: &[Cell]) -> Puzzle {
    Puzzle::new(puzzle.layout().clone(), [puzzle.opened(), more].concat(), None).unwrap()
}

fn random_puzzle(size: Size, mines: usize, is_given: fn(Cell) -> bool) -> Puzzle {
    let layout = random_layout(size, mines, "grading");
    let opened = (0..size.cells()).filter(|&cell| is_given(cell) && !layout.is_mine(cell)).collect();
    Puzzle::new(layout, opened, None).unwrap()
}

proptest! {
    #![proptest_config(seeded(cases(300) as u32))]

    #[test]
    fn a_grade_is_that_of_the_independent_grader(puzzle in any_puzzle()) {
        let (grade, expected) = (grade_puzzle(&puzzle)?, grade_with(&puzzle, &[]));
        prop_assert_eq!((grade.is_solvable(), grade.stuck_at.is_none()), (expected.is_finished, expected.is_finished));
        prop_assert_eq!(grade.deep_rounds, expected.deep);
        prop_assert!(grade.pair_rounds <= expected.pair, "it leaves out rounds that only find mines");
        if let Some(stuck) = grade.stuck_at {
            let open = Vec::from_iter((0..stuck.size().cells()).filter(|&cell| stuck.number(cell).is_some()));
            prop_assert_eq!(board(&puzzle, &open).certain(false), 0);
            prop_assert_eq!(open.len(), expected.open as usize);
            prop_assert_eq!(stuck, Game::from_puzzle(with(&puzzle, &open)).position());
        }
    }

    #[test]
    fn the_printed_numbers_alone_prove_every_safe_cell(puzzle in any_puzzle()) {
        let (printed, layout) = (cells_to_print(&puzzle)?, puzzle.layout());
        prop_assert!(puzzle.opened().iter().all(|cell| printed.contains(cell)));
        let mut position = Position::covered(layout.size(), layout.mines())?;
        for &cell in &printed {
            position.set(cell, Seen::Number(layout.number(cell).unwrap()));
        }
        let odds = probabilities(&position)?;
        for cell in (0..layout.size().cells()).filter(|cell| !printed.contains(cell)) {
            prop_assert_eq!(odds.is_safe(cell), !layout.is_mine(cell));
        }
    }

    #[test]
    fn the_cells_to_open_are_enough_and_none_can_be_dropped(puzzle in any_puzzle()) {
        let cells = cells_to_open(&puzzle)?;
        prop_assert!(cells.is_sorted() && cells.iter().all(|&cell| !puzzle.layout().is_mine(cell)));
        prop_assert!(grade_with(&puzzle, &cells).is_finished);
        for dropped in 0..cells.len() {
            prop_assert!(!grade_with(&puzzle, &[&cells[..dropped], &cells[dropped + 1..]].concat()).is_finished);
        }
        if cells.len() > 1 {
            let mut safe = (0..puzzle.layout().size().cells()).filter(|&cell| !puzzle.layout().is_mine(cell));
            prop_assert!(!safe.any(|cell| grade_with(&puzzle, &[cell]).is_finished));
        }
    }
}

#[test]
fn boards_with_nothing_to_find_or_nothing_to_go_on() {
    let graded = |drawing, opened: &[Cell]| {
        let puzzle = Puzzle::new(layout(drawing), opened.to_vec(), Tier::new(5)).unwrap();
        let grade = grade_puzzle(&puzzle).unwrap();
        (grade.tier.map(Tier::number), grade.deep_rounds, cells_to_open(&puzzle).unwrap().len())
    };
    assert_eq!(graded(".", &[0]), (Some(1), 0, 0));
    assert_eq!(graded("*. ..", &[1, 2, 3]), (Some(1), 0, 0), "all is open");
    assert_eq!(graded("... ..*", &[0, 2]), (Some(1), 0, 0), "a 0 opens its neighbours");
    assert_eq!(graded(".", &[]), (Some(1), 1, 0), "only the total shows that it is safe");
    assert_eq!(graded("... ...", &[]), (Some(1), 1, 0));
    assert_eq!(graded("*. ..", &[]), (None, 0, 3));
    assert_eq!(graded("** *.", &[]), (None, 0, 1));
}

#[test]
fn paper_leaves_much_of_a_puzzle_to_find() {
    for tier in &Tier::ALL[..3] {
        let made = puzzle(*tier, "paper").unwrap();
        let covered = made.layout().size().cells() - made.layout().mines() - made.opened().len();
        let added = cells_to_print(&made).unwrap().len() - made.opened().len();
        assert!(3 * added < 2 * covered, "{added} of {covered}");
    }
}

#[test]
fn a_claimed_tier_plays_no_part() {
    let made = puzzle(Tier::ALL[1], "claim").unwrap();
    let claiming = Puzzle::new(made.layout().clone(), made.opened().to_vec(), Tier::new(5)).unwrap();
    assert_eq!(grade_puzzle(&claiming).unwrap().tier, Tier::new(2));
}

#[test]
fn a_large_covered_board_is_made_solvable() {
    let puzzle = random_puzzle(size(30, 30, Shape::Square), 150, |_| false);
    let cells = cells_to_open(&puzzle).unwrap();
    assert!(cells.len() < 10 && grade_puzzle(&with(&puzzle, &cells)).unwrap().is_solvable());
}

#[test]
fn a_count_that_is_too_complex_is_an_error_and_not_a_stuck_puzzle() {
    let lattice =
        random_puzzle(size(61, 61, Shape::Square), 1300, |cell| cell % 2 == 0 && cell / 61 % 2 == 0);
    assert_eq!(grade_puzzle(&lattice), Err(SolveError::TooComplex));
}
