//! Every puzzle against the definition of its tier. `PUZZLES=1000` tries so many of each tier and shape.

use super::grader::Board;
use minesweeper::board::Shape;
use minesweeper::game::{Action, Click, Game, Status};
use minesweeper::puzzle::{Puzzle, Tier, grade_puzzle, puzzle, shaped_puzzle};
use minesweeper::solver::{Pattern, hint};
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// By tier: the most columns and rows, the deep rounds, and the least pair and deep rounds together.
const DEFINITIONS: [((usize, usize), RangeInclusive<usize>, usize); 5] = [
    ((6, 6), 0..=0, 3),
    ((7, 7), 0..=0, 7),
    ((7, 7), 2..=3, 7),
    ((8, 8), 4..=5, 10),
    ((8, 10), 6..=usize::MAX, 12),
];

fn board(made: &Puzzle) -> Board {
    let (size, mines) = (made.layout().size(), Vec::from_iter(made.layout().mine_cells()));
    Board::new(size, &mines, made.opened())
}

/// The patterns of its hints, none of which may name more than 12 numbers.
fn follow_hints(made: &Puzzle) -> Vec<Pattern> {
    let (mut game, mut patterns) = (Game::from_puzzle(made.clone()), Vec::new());
    assert_eq!(game.opened(), made.opened().len(), "an opened 0 has its neighbours opened");
    while game.status() == Status::Playing {
        let proof = hint(&game.position(), None).unwrap().proof.expect("a safe cell");
        assert!(proof.clues.len() <= 12);
        patterns.push(proof.pattern);
        game.play(Click::on(Action::Reveal, proof.cell), 0).unwrap();
    }
    assert_eq!((game.status(), game.slips()), (Status::Won, 0));
    patterns
}

/// The usual counts are for squares, and for each other shape.
fn check_tier(number: usize, usual_counts: [usize; 2]) {
    for shape in Shape::ALL {
        let usual_count = usual_counts[usize::from(shape != Shape::Square)];
        check_puzzles(
            number,
            shape,
            std::env::var("PUZZLES").map_or(usual_count, |count| count.parse().unwrap()),
        );
    }
}

fn check_puzzles(number: usize, shape: Shape, count: usize) {
    let ((width, height), deep, rounds) = DEFINITIONS[number - 1].clone();
    let (mut sizes, mut starts, mut patterns) = (HashSet::new(), HashSet::new(), HashSet::new());
    for seed in 0..count {
        let made = shaped_puzzle(Tier::new(number).unwrap(), shape, &format!("test {seed}")).unwrap();
        let size = made.layout().size();
        assert!(size.width() <= width && size.height() <= height && size.shape() == shape);
        assert_eq!(made.tier().map(Tier::number), Some(number));
        assert_eq!(grade_puzzle(&made).unwrap().tier, made.tier(), "{shape:?}, seed {seed}");
        for flags_mines in [false, true] {
            let grade = board(&made).grade(flags_mines);
            let meets_tier = deep.contains(&grade.deep) && grade.pair + grade.deep >= rounds;
            assert!(grade.is_finished && meets_tier, "{shape:?}, seed {seed}: {grade:?}");
            assert!(
                grade.head == 0 && (grade.tail <= 3 || !flags_mines),
                "{shape:?}, seed {seed} is dull: {grade:?}"
            );
        }
        let kinds: HashSet<_> = follow_hints(&made).into_iter().map(Pattern::code).collect();
        assert!(
            kinds.iter().filter(|&&kind| kind != "single").count() >= 2,
            "{shape:?}, seed {seed}: {kinds:?}"
        );
        patterns.extend(kinds);
        sizes.insert((size.width(), size.height()));
        starts.insert(made.opened().to_vec());
    }
    // A handful of puzzles need not be varied.
    let is_varied = sizes.len() >= if shape == Shape::Square { 3 } else { 2 } && patterns.len() >= 4;
    assert!(starts.len() * 10 >= count * 9 && (is_varied || count < 8), "{shape:?}: {sizes:?} {patterns:?}");
}

#[test]
fn tier_1() {
    check_tier(1, [50, 12]);
}

#[test]
fn tier_2() {
    check_tier(2, [25, 2]);
}

#[test]
fn tier_3() {
    check_tier(3, [25, 2]);
}

#[test]
fn tier_4() {
    check_tier(4, [8, 1]);
}

#[test]
fn tier_5() {
    check_tier(5, [8, 1]);
}

/// The wasm is held to the same file. A release that improves the generator writes it afresh.
#[test]
fn a_seed_gives_one_puzzle_on_every_device() {
    let pinned: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../fixtures/puzzles.json")).unwrap();
    assert_eq!(pinned.len(), Tier::ALL.len());
    for (tier, pinned) in Tier::ALL.into_iter().zip(pinned) {
        let made = puzzle(tier, pinned["seed"].as_str().unwrap()).unwrap();
        assert_eq!(Game::from_puzzle(made).save(), pinned["save"]);
    }
}

/// The same for the other shapes.
#[test]
fn a_seed_gives_one_puzzle_of_each_shape() {
    let pinned: serde_json::Value =
        serde_json::from_str(include_str!("../../fixtures/puzzle-shapes.json")).unwrap();
    for (shape, name) in [(Shape::Hex, "hex"), (Shape::Wrap, "wrap"), (Shape::Knight, "knight")] {
        assert_eq!(
            Game::from_puzzle(shaped_puzzle(Tier::ALL[2], shape, "pinned").unwrap()).save(),
            pinned[name]
        );
    }
}
