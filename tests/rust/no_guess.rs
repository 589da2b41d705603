//! No-guess boards: solvable, graded, uniform, evenly spread, and the same for ever.

use crate::common;
use minesweeper::board::{Cell, Figures, Layout, Position, Seen, Shape, Size};
use minesweeper::deal::{DealError, Dealt, FirstClick, Grade, Method, Options, deal, deal_with_progress};
use minesweeper::solver::probabilities;
use proptest::prelude::*;
use std::collections::BTreeMap;

type Level = (usize, usize, usize);
const LEVELS: [Level; 4] = [(9, 9, 10), (16, 16, 40), (30, 16, 99), (30, 20, 130)];

fn options((width, height, mines): Level, seed: impl ToString, grade: Option<Grade>) -> Options {
    let mut options = Options::new(Size::new(width, height).unwrap(), mines, seed.to_string());
    (options.first_click, options.grade) = (FirstClick::NoGuess, grade);
    options
}

fn centre((width, height, _): Level) -> Cell {
    height / 2 * width + width / 2
}

fn dealt(level: Level, seed: usize) -> Dealt {
    deal(&options(level, seed, None), centre(level)).unwrap()
}

/// The undecided cells that one number, or two together, decide: found by trying every way to fill them.
fn decided_by(layout: &Layout, is_known: &[bool], numbers: [Cell; 2]) -> Vec<Cell> {
    let size = layout.size();
    let mut cells: Vec<Cell> = numbers.iter().flat_map(|&number| size.neighbours(number)).collect();
    cells.retain(|&cell| !is_known[cell]);
    cells.sort_unstable();
    cells.dedup();
    let bits =
        |test: &dyn Fn(Cell) -> bool| (0..cells.len()).map(|at| u32::from(test(cells[at])) << at).sum();
    let truth: u32 = bits(&|cell| layout.is_mine(cell));
    let masks: [u32; 2] =
        numbers.map(|number| bits(&|cell| size.neighbours(number).any(|near| near == cell)));
    let fits = |way: &u32| masks.iter().all(|mask| (way & mask).count_ones() == (truth & mask).count_ones());
    let in_doubt = (0..1 << cells.len()).filter(fits).fold(0, |doubt, way| doubt | way ^ truth);
    (0..cells.len()).filter(|at| in_doubt >> at & 1 == 0).map(|at| cells[at]).collect()
}

/// The grade by a slow logician who shares no rule with the dealer; `None` if a guess is needed.
fn grade_of(layout: &Layout, first: Cell) -> Option<Grade> {
    let size = layout.size();
    let mut position = Position::covered(size, layout.mines()).unwrap();
    let (mut is_known, mut found, mut grade) = (vec![false; size.cells()], vec![first], Grade::Easy);
    while !found.is_empty() {
        for cell in found {
            is_known[cell] = true;
            position.set(cell, layout.number(cell).map_or(Seen::Covered, Seen::Number));
        }
        if (0..size.cells()).all(|cell| is_known[cell] || layout.is_mine(cell)) {
            return Some(grade);
        }
        let is_clue = |&cell: &Cell| {
            position.number(cell).is_some() && size.neighbours(cell).any(|near| !is_known[near])
        };
        let clues: Vec<Cell> = (0..size.cells()).filter(is_clue).collect();
        found = clues.iter().flat_map(|&clue| decided_by(layout, &is_known, [clue, clue])).collect();
        if found.is_empty() {
            grade = grade.max(Grade::Medium);
            let near = |clue| size.neighbours(clue).flat_map(|cell| size.neighbours(cell)).filter(is_clue);
            let pairs = clues.iter().flat_map(|&clue| near(clue).map(move |other| [clue, other]));
            found = pairs.flat_map(|pair| decided_by(layout, &is_known, pair)).collect();
        }
        if found.is_empty() {
            grade = Grade::Hard;
            found = probabilities(&position).unwrap().safe_cells().collect();
        }
    }
    None
}

fn assert_keeps_its_promise(options: &Options, first: Cell, Dealt { layout, certificate }: &Dealt) {
    let grade = certificate.unwrap().grade;
    assert_eq!((layout.mines(), layout.number(first)), (options.mines, Some(0)));
    assert_eq!(grade_of(layout, first), Some(grade), "{options:?} from {first}");
    assert_eq!(options.grade.unwrap_or(grade), grade);
}

#[test]
fn expert_has_every_grade_in_every_other_shape() {
    for shape in [Shape::Hex, Shape::Wrap, Shape::Knight] {
        for (grade, first) in Grade::ALL.into_iter().zip([0, 255, 479]) {
            let mut options = options((30, 16, common::expert_mines(shape)), "grades", Some(grade));
            options.size = common::size(30, 16, shape);
            assert_keeps_its_promise(&options, first, &deal(&options, first).unwrap());
        }
    }
}

/// Many of its layouts can be half cleared but hardly any wholly, and each takes wide counts to find that out.
#[test]
fn a_dense_knights_board_is_repaired_before_its_counts_pass_their_limit() {
    let options =
        Options::new(common::size(30, 16, Shape::Knight), 180, "d2").with_first_click(FirstClick::NoGuess);
    assert_eq!(deal(&options, 255).unwrap().certificate.unwrap().method, Method::Repair);
}

#[test]
fn every_level_has_every_grade_from_the_centre_and_from_a_corner() {
    for level in LEVELS.into_iter().chain([(30, 16, 170), (40, 40, 480)]) {
        for (grade, first) in Grade::ALL.into_iter().flat_map(|grade| [(grade, 0), (grade, centre(level))]) {
            let options = options(level, "grades", Some(grade));
            assert_keeps_its_promise(&options, first, &deal(&options, first).unwrap());
        }
    }
}

proptest! {
    #![proptest_config(common::seeded(common::cases(80) as u32))]

    #[test]
    fn any_shape_and_density_keeps_the_promise(
        size in common::any_size((4..16usize, 1..12usize)), percent in 0..=100usize, first in 0..200usize, seed: u32,
    ) {
        let (height, first) = (size.height(), first % size.cells());
        let mines = FirstClick::NoGuess.max_mines(size) * percent / 100;
        let options = Options::new(size, mines, seed.to_string()).with_first_click(FirstClick::NoGuess);
        match deal(&options, first) {
            Ok(dealt) => assert_keeps_its_promise(&options, first, &dealt),
            Err(error) => prop_assert!(error == DealError::NoBoardFound && (height < 4 || percent > 60)),
        }
    }
}

#[test]
fn every_solvable_layout_of_a_tiny_board_is_equally_likely() {
    let level = (4, 4, 3);
    let size = Size::new(4, 4).unwrap();
    let mut opened = Position::covered(size, 3).unwrap();
    opened.set(0, Seen::Number(0));
    let layouts = common::layouts_that_fit(&opened).into_iter();
    let layouts =
        layouts.map(|bits| Layout::new(size, (0..16).filter(|cell| bits >> cell & 1 == 1)).unwrap());
    let solvable = layouts.filter(|layout| grade_of(layout, 0).is_some());
    let mut counts: BTreeMap<_, _> = solvable.map(|layout| (layout.bitmap(), 0.0)).collect();
    for seed in 0..100 * counts.len() {
        *counts.get_mut(&deal(&options(level, seed, None), 0).unwrap().layout.bitmap()).unwrap() += 1.0;
    }
    let chi_squared: f64 = counts.values().map(|count: &f64| (count - 100.0).powi(2) / 100.0).sum();
    let freedom = counts.len() as f64 - 1.0;
    assert!(freedom > 50.0 && chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(), "{chi_squared}");
}

#[test]
fn standard_levels_are_uniform_and_have_the_known_mean_3bv() {
    let known =
        [(10_000, Some((14.24, 0.15))), (4000, Some((63.5, 0.5))), (2500, Some((171.6, 1.1))), (200, None)];
    for (level, (boards, known)) in LEVELS.into_iter().zip(known) {
        let bbbv = |seed| {
            let Dealt { layout, certificate } = dealt(level, seed);
            assert_eq!(certificate.unwrap().method, Method::Uniform);
            Figures::of(&layout).bbbv as f64
        };
        let mean = (0..boards).map(bbbv).sum::<f64>() / boards as f64;
        assert!(known.is_none_or(|(known, margin)| (mean - known).abs() < margin), "{level:?}: {mean}");
    }
}

#[test]
fn repaired_boards_have_no_clumps_and_no_drift() {
    for (level @ (width, height, mines), boards) in [((30, 16, 170), 100), ((200, 200, 8000), 2)] {
        let (mut touching, mut outer) = (0, 0);
        for Dealt { layout, certificate } in (0..boards).map(|seed| dealt(level, seed)) {
            assert_eq!(certificate.unwrap().method, Method::Repair);
            for mine in layout.mine_cells() {
                touching += layout.size().neighbours(mine).filter(|&near| layout.is_mine(near)).count();
                outer += usize::from(!(width / 10..width - width / 10).contains(&(mine % width)));
            }
        }
        let (size, density) = (Size::new(width, height).unwrap(), mines as f64 / (width * height - 9) as f64);
        let pairs: usize = (0..size.cells()).map(|cell| size.neighbours(cell).count()).sum();
        let clumping = touching as f64 / ((boards * pairs) as f64 * density * density);
        let drift = outer as f64 / ((boards * width / 5 * height) as f64 * density);
        assert!(
            (clumping - 1.0).abs() < 0.06 && (drift - 1.0).abs() < 0.06,
            "{level:?}: {clumping}, {drift}"
        );
    }
}

#[test]
fn an_impossible_board_is_refused_after_rising_reports() {
    let mut reports = vec![0.0];
    let dealt = deal_with_progress(&options((4, 2, 1), "", None), 0, &mut |fraction| reports.push(fraction));
    assert_eq!(dealt, Err(DealError::NoBoardFound));
    assert!(reports.len() == 20 && reports.is_sorted() && (0.9..1.0).contains(&reports[19]), "{reports:?}");
}

/// tests/wasm/solver.test.js checks the same files. They must never change: players keep seeds.
#[test]
fn seeds_give_the_pinned_boards() {
    let files =
        [include_str!("../fixtures/no-guess-boards.json"), include_str!("../fixtures/no-guess-shapes.json")];
    for board in
        files.into_iter().flat_map(|file| serde_json::from_str::<Vec<serde_json::Value>>(file).unwrap())
    {
        let number = |name: &str| board[name].as_u64().unwrap() as usize;
        let name = |value: &dyn std::fmt::Debug| format!("{value:?}").to_lowercase();
        let grade = Grade::ALL.into_iter().find(|grade| board["grade"] == name(grade));
        let shape = Shape::ALL.into_iter().find(|shape| board["shape"] == name(shape));
        let mut options = options((number("width"), number("height"), number("mines")), "pinned", grade);
        options.size = options.size.with_shape(shape.unwrap_or_default()).unwrap();
        let Dealt { layout, certificate } =
            deal(&options, number("y") * number("width") + number("x")).unwrap();
        let checksum =
            layout.mine_cells().fold(0u32, |sum, cell| sum.wrapping_mul(31).wrapping_add(cell as u32));
        let certificate = certificate.unwrap();
        assert_eq!(
            board["gives"],
            format!("{} {} {checksum}", name(&certificate.method), name(&certificate.grade))
        );
    }
}
