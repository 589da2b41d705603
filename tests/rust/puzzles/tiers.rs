//! Every puzzle against the definition of its tier. `PUZZLES=1000` tries so many of each.

use super::grader::Board;
use minesweeper::game::{Action, Click, Game, Status};
use minesweeper::puzzle::{Puzzle, Tier, puzzle};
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

fn check_tier(number: usize, usual_count: usize) {
    let count = std::env::var("PUZZLES").map_or(usual_count, |count| count.parse().unwrap());
    let ((width, height), deep, rounds) = DEFINITIONS[number - 1].clone();
    let (mut sizes, mut starts, mut patterns) = (HashSet::new(), HashSet::new(), HashSet::new());
    for seed in 0..count {
        let made = puzzle(Tier::new(number).unwrap(), &format!("test {seed}")).unwrap();
        let size = made.layout().size();
        assert!(size.width() <= width && size.height() <= height);
        assert_eq!(made.tier().map(Tier::number), Some(number));
        for flags_mines in [false, true] {
            let grade = board(&made).grade(flags_mines);
            let meets_tier = deep.contains(&grade.deep) && grade.pair + grade.deep >= rounds;
            assert!(grade.is_finished && meets_tier, "seed {seed}: {grade:?}");
            assert!(grade.head == 0 && (grade.tail <= 3 || !flags_mines), "seed {seed} is dull: {grade:?}");
        }
        let kinds: HashSet<_> = follow_hints(&made).into_iter().map(Pattern::code).collect();
        assert!(kinds.iter().filter(|&&kind| kind != "single").count() >= 2, "seed {seed}: {kinds:?}");
        patterns.extend(kinds);
        sizes.insert((size.width(), size.height()));
        starts.insert(made.opened().to_vec());
    }
    assert!(
        sizes.len() >= 3 && starts.len() * 10 >= count * 9 && patterns.len() >= 4,
        "{sizes:?} {patterns:?}"
    );
}

#[test]
fn tier_1() {
    check_tier(1, 100);
}

#[test]
fn tier_2() {
    check_tier(2, 40);
}

#[test]
fn tier_3() {
    check_tier(3, 40);
}

#[test]
fn tier_4() {
    check_tier(4, 12);
}

#[test]
fn tier_5() {
    check_tier(5, 8);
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
