//! What one number, or the mine total, says by itself.

use super::lists::{count, joined};
use super::net::NetClue;
use super::sentence::{Narrator, Phrase, Roles};
use crate::solver::{Bound, ProofStep, ProofStepKind};

pub fn say_single(narrator: &mut Narrator, step: &ProofStep, clue: &NetClue, bound: Bound) {
    let NetClue { number, need, .. } = *clue;
    let has_all_mines = bound == Bound::AtLeast;
    let mines = joined(&clue.mines, &step.mines);
    let safe = if has_all_mines { &step.safe } else { &clue.safe };
    let mut roles = Roles { clues: clue.clues(), cells: &[], mines: &mines, safe };
    if need < 0 {
        let key = if clue.is_total() { "totalTooMany" } else { "tooMany" };
        return narrator.say(Phrase::new(key, &[("number", number), ("found", count(&clue.mines))]), roles);
    }
    let (key, cells) = if step.kind == ProofStepKind::Contradict {
        roles.cells = &clue.undecided;
        (if clue.undecided.is_empty() { "noneLeft" } else { "tooFew" }, count(&clue.undecided))
    } else {
        let key = if has_all_mines { rest_is_safe(step, clue) } else { rest_is_mines(step, clue) };
        (key, count(&step.mines) + count(&step.safe))
    };
    let phrase = Phrase::new(key, &[("number", number), ("n", need), ("count", cells)]);
    narrator.say(phrase.with("needs", clue.needs(None)), roles);
}

fn rest_is_safe(step: &ProofStep, clue: &NetClue) -> &'static str {
    if clue.is_total() {
        "totalDone"
    } else if step.depth > 0 {
        "thenDone"
    } else if clue.number == 0 {
        "blank"
    } else {
        "done"
    }
}

fn rest_is_mines(step: &ProofStep, clue: &NetClue) -> &'static str {
    if clue.is_total() {
        "totalFull"
    } else if step.depth > 0 {
        "thenFull"
    } else if clue.mines.is_empty() && count(&clue.undecided) == clue.number {
        "full"
    } else {
        "fullAfter"
    }
}
