//! Code that was written against release 1.0 still compiles, and means the same.

#![cfg(feature = "analysis")]

use minesweeper::solver::Reason::FiftyFifty;
use minesweeper::solver::StepKind::Deduce;
use minesweeper::solver::{Group, Reason, Step, StepKind, Tally, best_move, hint};

#[test]
fn a_proof_is_read_by_its_first_names() {
    let proof = hint(&"4x2x2\nHHHH\n11HH\n".parse().unwrap(), None).unwrap().proof.unwrap();
    let Step { kind, tally: Some(Tally { whole, parts, .. }), .. } = &proof.steps[0] else {
        panic!("a deduction has a tally");
    };
    let (kind, Group { clue, mines, cells, .. }): (StepKind, &Group) = (*kind, &parts[0]);
    assert_eq!((kind, whole.clue, *clue, *mines, &cells[..]), (Deduce, Some(5), Some(4), 1, &[0, 1][..]));
}

#[test]
fn a_best_move_is_read_by_its_first_names() {
    let reason: Reason = best_move(&"2x2x1\n11\nHH\n".parse().unwrap()).unwrap().reason;
    assert_eq!(reason, FiftyFifty);
}
