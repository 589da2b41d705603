//! What one number, or the mine total, says by itself.

use super::narrator::{Narrator, Roles};
use super::net::NetClue;
use super::sentence::Phrase;
use crate::solver::proof::lists::count;
use crate::solver::{ProofStep, ProofStepKind};

pub fn say_single(narrator: &mut Narrator, step: &ProofStep, clue: &NetClue) {
    let NetClue { number, need, .. } = *clue;
    if need < 0 {
        return say_too_many(narrator, clue);
    }
    let mut roles = Roles { mines: &step.mines, safe: &step.safe, ..Roles::default() };
    let key = if step.kind == ProofStepKind::Contradict {
        roles.cells = &clue.undecided;
        if clue.undecided.is_empty() { "noneLeft" } else { "tooFew" }
    } else if need == 0 {
        rest_is_safe(clue, narrator.is_supposing())
    } else {
        rest_is_mines(clue, narrator.is_supposing())
    };
    let phrase = Phrase::new(key, &[("number", number), ("n", need), ("count", count(&clue.undecided))]);
    narrator.say(phrase.with("needs", clue.needs()), &[clue], roles);
}

pub fn say_too_many(narrator: &mut Narrator, clue: &NetClue) {
    let key = if clue.is_total() { "totalTooMany" } else { "tooMany" };
    let phrase = Phrase::new(key, &[("number", clue.number), ("found", count(&clue.mines))]);
    narrator.say(phrase, &[clue], Roles::default());
}

fn rest_is_safe(clue: &NetClue, is_supposing: bool) -> &'static str {
    match clue.number {
        0 if clue.is_total() => "totalNone",
        _ if clue.is_total() => "totalDone",
        0 => "blank",
        _ if is_supposing => "thenDone",
        _ => "done",
    }
}

fn rest_is_mines(clue: &NetClue, is_supposing: bool) -> &'static str {
    if clue.is_total() {
        "totalFull"
    } else if clue.mines.is_empty() && clue.safe.is_empty() {
        "full"
    } else if is_supposing {
        "thenFull"
    } else {
        "fullAfter"
    }
}
