//! Finds the proof that is simplest to read, and puts it into sentences.

use super::pattern::Pattern;
use super::reading::Reading;
use super::search::{Search, Target};
use super::sentences::{self, Sentence};
use super::step::Proof;
use super::subproblem::{all_flags, distance, flags_around};
use super::work::Work;
use crate::board::{Cell, Position, Seen};
use crate::solver::Odds;

/// The simplest proof that can be found, and its sentences.
pub fn told(
    position: &Position,
    odds: Option<&Odds>,
    target: Target,
    near: Cell,
) -> Option<(Proof, Vec<Sentence>)> {
    let may_be_right =
        |cell| position.seen()[cell] == Seen::Flag && !odds.is_some_and(|odds| odds.is_safe(cell));
    let bare = matches!(target, Target::Cell(cell) if may_be_right(cell)).then(|| without_flags(position));
    let (argued, work) = (bare.as_ref().unwrap_or(position), &mut Work::default());
    let mut argue = |target| {
        let proof = Search { position: argued, odds, target, near, work }.run()?;
        Some((Reading::of(argued, odds, &proof, work), proof))
    };
    let mut found = argue(target)?;
    // The search passes over flags that are hard to prove, though the player has them already.
    if found.0.as_ref().is_none_or(|reading| reading.steps.len() > 1 || reading.pattern != Pattern::Single)
        && let Some(cell) = odds.and_then(|odds| safe_by_flags(argued, odds, target, near))
    {
        found = argue(Target::Cell(cell)).unwrap_or(found);
    }
    Some(match found {
        (Some(reading), proof) => {
            (Proof { pattern: reading.pattern, ..proof }, sentences::proof(position, &reading))
        }
        (None, proof) => {
            let sentences = sentences::too_long(position, proof.cell, proof.is_mine);
            (proof, sentences)
        }
    })
}

/// The nearest cell that would do for `target`, and that touches a number whose mines all have right flags.
fn safe_by_flags(position: &Position, odds: &Odds, target: Target, near: Cell) -> Option<Cell> {
    let is_met = |number| {
        let right = flags_around(position, number).into_iter().filter(|&flag| odds.is_mine(flag)).count();
        position.number(number).is_some_and(|mines| mines > 0 && usize::from(mines) == right)
    };
    let will_do = |&cell: &Cell| {
        !matches!(target, Target::Cell(_))
            && target.includes(position, cell, false)
            && position
                .size()
                .neighbours(cell)
                .any(|number| position.number(number).is_some() && is_met(number))
    };
    odds.safe_cells().filter(will_do).min_by_key(|&cell| distance(position, near, cell))
}

fn without_flags(position: &Position) -> Position {
    let mut bare = position.clone();
    all_flags(position).into_iter().for_each(|flag| bare.set(flag, Seen::Covered));
    bare
}
