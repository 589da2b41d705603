//! Hints and explanations: complete, correct step by step, minimal, and the simplest there are.

mod checker;

use crate::common;
use checker::Evidence;
use minesweeper::board::{Cell, Position, Seen, Shape, Size};
use minesweeper::deal::Options;
use minesweeper::game::Game;
use minesweeper::solver::{
    FlagFault, Hint, Pattern, Proof, ProofStepKind, SolveError, best_move, explain, hint, probabilities,
};
use std::collections::BTreeSet;

/// A position from rows parted by white space.
fn position(mines: usize, drawing: &str) -> Position {
    let rows: Vec<&str> = drawing.split_whitespace().collect();
    format!("{}x{}x{mines}\n{}", rows[0].len(), rows.len(), rows.join("\n")).parse().unwrap()
}

fn checked(position: &Position, hint: Hint) -> Option<Proof> {
    let proof = hint.proof?;
    assert_eq!(proof.cell, hint.cell);
    if let Err(fault) = Evidence::of(position, &proof).check(&proof) {
        panic!("{fault}\n{position}{proof:?}");
    }
    Some(proof)
}

fn proof_of(position: &Position) -> Proof {
    checked(position, hint(position, None).unwrap()).unwrap()
}

/// Checks that there is a proof exactly when a cell is safe.
fn complete_hint(position: &Position, near: Option<Cell>) -> Option<Proof> {
    let odds = probabilities(position).unwrap();
    odds.safe_cells().next()?;
    let hint = hint(position, near).unwrap_or_else(|error| panic!("{error}\n{position}"));
    let proof = checked(position, hint).expect("a cell is safe");
    assert!(!proof.is_mine && proof.safe_cells.iter().all(|&cell| odds.is_safe(cell)));
    Some(proof)
}

/// A layout of which about one safe cell in `one_in` is shown, which makes for far harder positions than play does.
fn scattered(size: Size, mines: usize, one_in: usize, seed: usize) -> Position {
    let layout = common::random_layout(size, mines, format!("mines {seed}"));
    let shown = common::random_layout(size, size.cells() / one_in, format!("shown {seed}"));
    let mut position = Position::covered(size, mines).unwrap();
    for cell in 0..size.cells() {
        match layout.number(cell) {
            Some(number) if number > 0 && shown.is_mine(cell) => position.set(cell, Seen::Number(number)),
            _ if seed.is_multiple_of(2) && (layout.is_mine(cell) != (cell % 23 == 0)) => {
                position.set(cell, Seen::Flag)
            }
            _ => {}
        }
    }
    position
}

#[test]
fn well_known_patterns_are_named_and_use_only_their_numbers() {
    for (mines, drawing, pattern, clues, safe) in [
        (2, "1H1HHH", Pattern::Single, vec![0, 2], vec![3]),
        (2, "HHHH 11HH", Pattern::OneOne, vec![4, 5], vec![2, 6]),
        (4, "HHHHH H13HH", Pattern::Pair, vec![6, 7], vec![0, 5]),
        (2, "HHH 121", Pattern::OneTwoOne, vec![3, 4, 5], vec![1]),
        (2, "HHHH 1221", Pattern::OneTwoTwoOne, vec![4, 6, 7], vec![0]),
        (2, "HHHH H121", Pattern::OneTwo, vec![5, 6], vec![0, 4]),
    ] {
        let proof = proof_of(&position(mines, drawing));
        assert_eq!((proof.pattern, proof.clues, proof.safe_cells), (pattern, clues, safe), "{drawing}");
    }
}

#[test]
fn a_row_along_a_wall_keeps_its_name_wherever_the_seam_cuts_it() {
    // The zeros leave only the top row undecided.
    for (numbers, mine, pattern) in [("11211", 3, Pattern::OneTwoOne), ("1221111", 2, Pattern::OneTwoTwoOne)]
    {
        let width = numbers.len();
        for turn in 0..width {
            let (row, covered) = (format!("{}{}", &numbers[turn..], &numbers[..turn]), "H".repeat(width));
            let text = format!("{width}x5x?wrap {covered} {row} {} {covered} {covered}", "0".repeat(width));
            let position = common::position(&text);
            let hint = explain(&position, (mine + width - turn) % width).unwrap().unwrap();
            assert_eq!(checked(&position, hint).unwrap().pattern, pattern, "{position}");
        }
    }
}

#[test]
fn the_nearest_of_equally_simple_proofs_wins_but_a_simpler_one_beats_it() {
    let both_ends = position(3, "HHHHHHHHH 11HHHHH11");
    assert_eq!(hint(&both_ends, Some(0)).unwrap().cell, 2);
    assert_eq!(hint(&both_ends, Some(8)).unwrap().cell, 6);
    let single_far_away = position(3, "HHHHHHH11 11HHHHHH1");
    let proof = checked(&single_far_away, hint(&single_far_away, Some(0)).unwrap()).unwrap();
    assert_eq!(proof.pattern, Pattern::Single);
}

#[test]
fn a_right_flag_is_proven_in_folded_steps() {
    let folded =
        |drawing| proof_of(&position(2, drawing)).steps.iter().map(|step| step.folded).collect::<Vec<_>>();
    assert_eq!(folded("1H1HHH"), [false, false]);
    assert_eq!(folded("1F1HHH"), [true, false]);
    assert_eq!(proof_of(&position(2, "1F1HHH")).clues, [0, 2]);
    assert_eq!(hint(&position(3, "1H1HHHH1F1"), Some(0)).unwrap().cell, 6, "the flag makes that end simpler");
}

#[test]
fn a_supposition_compares_only_numbers_that_cannot_decide_alone() {
    let position = position(12, "HHHHHHHH HHH1HHHH HH11H1HH H22H1HHH HH3HHHHH HHHHHHHH");
    let proof = checked(&position, explain(&position, 29).unwrap().unwrap()).unwrap();
    assert_eq!(proof.pattern, Pattern::Contradiction);
    for comparison in proof.steps.iter().filter_map(|step| step.tally.as_ref()) {
        let is_open =
            |cell: &&Cell| !comparison.known_mines.contains(cell) && !comparison.known_safe.contains(cell);
        assert!(comparison.parts.iter().all(|part| part.cells.iter().filter(is_open).count() > 1));
    }
}

#[test]
fn flags_are_not_trusted_and_wrong_ones_are_pointed_out() {
    let unproven = hint(&position(1, "F1H"), None).unwrap();
    assert_eq!((unproven.proof, unproven.risk, unproven.wrong_flags), (None, 0.5, vec![]));
    let wrong = hint(&position(2, "1H1FHH"), None).unwrap();
    assert_eq!((wrong.cell, wrong.wrong_flags), (3, vec![3]));
}

#[test]
fn the_mine_total_is_used_only_when_nothing_else_will_do() {
    let proof = proof_of(&position(1, "H1HHH"));
    assert_eq!((proof.pattern, proof.uses_mine_count), (Pattern::MineCount, true));
    assert_eq!((proof.clues, proof.safe_cells), (vec![1], vec![3, 4]));
    assert!(proof_of(&position(0, "HHH")).clues.is_empty());
    assert!(!proof_of(&position(1, "1H1HH")).uses_mine_count);
}

#[test]
fn a_guess_is_the_best_move() {
    let position = position(2, "H1HHHHH");
    let hint = hint(&position, None).unwrap();
    let best = best_move(&position).unwrap();
    assert_eq!((hint.guess, hint.cell, hint.risk, hint.proof), (Some(best), best.cell, best.risk, None));
}

#[test]
fn positions_without_an_answer_are_errors() {
    assert!(matches!(hint(&position(1, "0H1 HHH 8HH"), None), Err(SolveError::Contradiction { .. })));
    assert!(matches!(explain(&position(3, "1H1HH"), 3), Err(SolveError::Contradiction { .. })));
    assert_eq!(hint(&position(1, "1H"), None), Err(SolveError::NothingToOpen));
    assert_eq!(explain(&position(1, "1H"), 0), Ok(None));
    assert_eq!(explain(&position(1, "1H"), 2), Ok(None));
}

#[test]
fn a_position_too_complex_to_count_still_gets_a_local_proof() {
    let size = Size::new(101, 101).unwrap();
    let mut lattice = Position::covered(size, 3500).unwrap();
    for cell in (0..size.cells()).filter(|&cell| size.xy(cell).0 % 2 == 1 && size.xy(cell).1 % 2 == 1) {
        lattice.set(cell, Seen::Number(3));
    }
    lattice.set(size.cells() - 1, Seen::Number(0));
    assert_eq!(probabilities(&lattice).err(), Some(SolveError::TooComplex));
    assert_eq!(proof_of(&lattice).clues, [size.cells() - 1]);
}

#[test]
fn every_hint_of_whole_expert_games_is_proven() {
    let mut patterns = BTreeSet::new();
    for seed in 0..common::cases(40) {
        let shape = if seed < 24 { Shape::Square } else { common::nth_shape(seed / 2) };
        let options =
            Options::new(common::size(30, 16, shape), common::expert_mines(shape), seed.to_string());
        let mut game = Game::new(options).unwrap();
        game.reveal(3, 3, 0).unwrap();
        let (layout, mut near) = (game.layout().unwrap().clone(), None);
        while !game.status().is_over() {
            let mut position = game.position();
            let odds = probabilities(&position).unwrap();
            for cell in (0..480).filter(|&cell| seed % 2 == 0 && odds.is_mine(cell)) {
                position.set(cell, Seen::Flag);
            }
            let proof = complete_hint(&position, near);
            let is_wall = |proof: &Proof| matches!(proof.pattern, Pattern::OneTwoOne | Pattern::OneTwoTwoOne);
            assert!(matches!(shape, Shape::Square | Shape::Wrap) || !proof.as_ref().is_some_and(is_wall));
            patterns.extend(proof.as_ref().map(|proof| proof.pattern));
            let lucky = (0..480).find(|&cell| position.number(cell).is_none() && !layout.is_mine(cell));
            for cell in proof.map_or(Vec::from_iter(lucky), |proof| proof.safe_cells) {
                game.reveal(cell % 30, cell / 30, 0).unwrap();
                near = Some(cell);
            }
        }
    }
    assert!(patterns.len() >= 9, "{patterns:?}");
}

#[test]
fn every_cell_of_scattered_positions_is_explained() {
    let (mut patterns, mut deepest) = (BTreeSet::new(), 0);
    for seed in 0..common::cases(300) {
        let size = common::size(5 + seed % 3, 5, common::nth_shape(seed / 2));
        let position = scattered(size, 6 + seed % 7, 2 + seed % 5 / 3, seed);
        let odds = probabilities(&position).unwrap();
        complete_hint(&position, None);
        for cell in (0..position.size().cells()).filter(|&cell| position.number(cell).is_none()) {
            let hint = explain(&position, cell)
                .unwrap_or_else(|error| panic!("{error} {cell}\n{position}"))
                .unwrap();
            assert_eq!((hint.cell, Some(hint.risk)), (cell, odds.chance(cell)));
            let proof = checked(&position, hint);
            assert_eq!(proof.is_some(), odds.is_safe(cell) || odds.is_mine(cell));
            patterns.extend(proof.as_ref().map(|proof| proof.pattern));
            deepest =
                proof.iter().flat_map(|proof| &proof.steps).fold(deepest, |most, step| most.max(step.depth));
        }
    }
    assert!(
        patterns.contains(&Pattern::Contradiction) && patterns.contains(&Pattern::MineCount) && deepest > 1
    );
}

#[test]
fn flags_are_faulted_exactly_when_no_layout_has_them_all() {
    let mut faults = Vec::new();
    for seed in 0..common::cases(1500) {
        let mut position =
            scattered(common::size(5, 4, common::nth_shape(seed / 20)), 4 + seed % 3, 3, 2 * seed + 1);
        let (layouts, odds) = (common::layouts_that_fit(&position), probabilities(&position).unwrap());
        let is_flagged = |&cell: &Cell| {
            odds.chance(cell).is_some_and(|chance| chance > 0.0 || seed % 4 == 0)
                && (cell * 7 + seed) % 5 == 0
        };
        let flags: Vec<Cell> = (0..20).filter(is_flagged).collect();
        flags.iter().for_each(|&flag| position.set(flag, Seen::Flag));
        let fit =
            |flags: &[Cell]| layouts.iter().any(|layout| flags.iter().all(|flag| layout >> flag & 1 == 1));
        let Ok(Hint { flag_check, .. }) = hint(&position, None) else { continue };
        assert_eq!(flag_check.is_none(), fit(&flags), "{position}");
        if let Some(check) = flag_check {
            assert!(!fit(&check.flags) && check.flags.iter().all(|flag| flags.contains(flag)), "{position}");
            faults.push((check.fault, check.sentences.len() > 1));
        }
    }
    assert!(
        [(FlagFault::Wrong, true), (FlagFault::Clash, false), (FlagFault::Clash, true)]
            .iter()
            .all(|kind| faults.contains(kind))
    );
}

#[test]
#[ignore = "needs ../shared"]
fn the_reference_positions_are_proven() {
    let path = common::shared("positions.jsonl");
    for line in std::fs::read_to_string(path).unwrap().lines() {
        let record: serde_json::Value = serde_json::from_str(line).unwrap();
        // The lattices are there to strain the counter, and take it seconds.
        if !record["name"].as_str().unwrap().starts_with("lattice") {
            complete_hint(&record["position"].as_str().unwrap().parse().unwrap(), None);
        }
    }
}

#[test]
fn the_checker_refuses_faulty_proofs() {
    let position = position(2, "1H1HHH");
    let fault = |spoil: fn(&mut Proof)| {
        let mut proof = proof_of(&position);
        spoil(&mut proof);
        Evidence::of(&position, &proof).check(&proof).unwrap_err()
    };
    assert_eq!(fault(|proof| drop(proof.steps.remove(0))), "a premise was never shown");
    assert_eq!(fault(|proof| proof.steps[1].safe.push(4)), "it does not follow");
    assert_eq!(fault(|proof| proof.clues.truncate(1)), "a constraint is not among the clues");
    assert_eq!(fault(|proof| proof.uses_mine_count = true), "the clue None is needless");
    assert_eq!(fault(|proof| proof.steps[1].kind = ProofStepKind::Suppose), "a malformed step");
}
