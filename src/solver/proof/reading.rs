//! A proof argued again for the player, who has flagged some of its mines already.
//!
//! A proof trusts no flag, and uses as few numbers as it can. Read with the flags in sight, its steps may compare
//! numbers that have nothing left to say. So it is argued again from the numbers that are shown, net of right flags.

use super::lists::{filtered, joined, sorted};
use super::outline::steps;
use super::pattern::{Pattern, classify};
use super::prover::{Prover, Style};
use super::step::{Proof, ProofStep};
use super::subproblem::{Subproblem, all_flags, flagged, flags_around};
use super::work::{STAGE, Work};
use crate::board::{Cell, Position};
use crate::solver::Odds;

/// The steps that the player reads.
pub struct Reading {
    /// The flags that are taken to be mines, in ascending order. The steps' constraints are net of them.
    pub flags: Vec<Cell>,
    pub steps: Vec<ProofStep>,
    pub pattern: Pattern,
}

impl Reading {
    /// `None` if that takes too much work.
    pub fn of(position: &Position, odds: Option<&Odds>, proof: &Proof, work: &mut Work) -> Option<Self> {
        let (mut numbers, mut with_total) = (Vec::new(), false);
        for comparison in
            proof.steps.iter().filter(|step| !step.folded).filter_map(|step| step.tally.as_ref())
        {
            numbers.extend_from_slice(&comparison.clues());
            with_total |= comparison.whole.clue.is_none();
        }
        // With its flags, a number that the proof can do without may make it much shorter.
        numbers.extend(position.size().neighbours(proof.cell).filter(|&near| {
            position.number(near).is_some()
                && flags_around(position, near).iter().any(|&flag| flag != proof.cell)
        }));
        let numbers = sorted(&numbers);
        let in_sight = if with_total { all_flags(position) } else { flags_around_all(position, &numbers) };
        let proven = proven_flags(position, proof);
        let flags = filtered(&in_sight, |flag| {
            flag != proof.cell && odds.map_or(proven.binary_search(&flag).is_ok(), |odds| odds.is_mine(flag))
        });

        let subproblem = Subproblem::net_of(position, &numbers, with_total, &flags);
        let goal = subproblem.claim(proof.cell, proof.is_mine)?;
        work.allow(4 * STAGE);
        let style = if proof.pattern == Pattern::Single { Style::Singles } else { Style::Plain };
        let (mut prover, state) = Prover::start(subproblem, style, work)?;
        let root = prover.prove(&state, goal, true)?;
        let steps = steps(&prover, root, Some(goal), &|_| false);
        Some(Self { pattern: classify(position, &steps), flags, steps })
    }
}

pub fn flags_around_all(position: &Position, numbers: &[Cell]) -> Vec<Cell> {
    let mut flags = Vec::new();
    for &number in numbers {
        flags.append(&mut flags_around(position, number));
    }
    sorted(&flags)
}

/// The flags that `proof` itself knows to be right.
fn proven_flags(position: &Position, proof: &Proof) -> Vec<Cell> {
    let mut mines = Vec::new();
    for step in &proof.steps {
        let right_flags = step.tally.as_ref().map_or(&[][..], |comparison| &comparison.right_flags);
        mines.append(&mut joined(right_flags, if step.depth == 0 { &step.mines } else { &[] }));
    }
    sorted(&flagged(position, &mines))
}
