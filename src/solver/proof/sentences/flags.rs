//! What a proof shows of the player's flags.

use super::lists::{count, filtered, unique, within};
use super::sentence::{Narrator, Phrase, Roles};
use crate::board::{Cell, Position, Seen};
use crate::solver::ProofStep;
use crate::solver::proof::work::sorted;

/// One sentence in place of all the steps that only prove flags right.
pub fn say_right_flags(narrator: &mut Narrator, position: &Position, steps: &[ProofStep]) {
    let (mut proven, mut clues) = (Vec::new(), Vec::new());
    for step in steps.iter().filter(|step| step.folded) {
        if step.depth == 0 {
            proven.extend_from_slice(&step.mines);
        }
        if let Some(comparison) = &step.tally {
            clues.extend_from_slice(&comparison.clues());
        }
    }
    let (proven, mut relied_on) = (sorted(&proven), Vec::new());
    for comparison in steps.iter().filter(|step| !step.folded).filter_map(|step| step.tally.as_ref()) {
        relied_on.extend_from_slice(&within(&comparison.known_mines, &proven));
        relied_on.extend_from_slice(&comparison.right_flags);
    }
    let mines = flagged(position, &unique(&relied_on));
    if !mines.is_empty() {
        let roles = Roles { clues: &unique(&clues), mines: &mines, ..Roles::default() };
        narrator.say(Phrase::new("flagsRight", &[("n", count(&mines))]), roles);
    }
}

/// The flags on cells that the player has just been shown to be safe.
pub fn say_wrong_flags(narrator: &mut Narrator, position: &Position, steps: &[ProofStep]) {
    let mut safe = Vec::new();
    for step in steps.iter().filter(|step| !step.folded && step.depth == 0) {
        safe.extend_from_slice(&flagged(position, &step.safe));
    }
    if !safe.is_empty() {
        narrator.say(
            Phrase::new("wrongFlags", &[("n", count(&safe))]),
            Roles { safe: &safe, ..Roles::default() },
        );
    }
}

fn flagged(position: &Position, cells: &[Cell]) -> Vec<Cell> {
    filtered(cells, &mut |cell| position.seen()[cell] == Seen::Flag)
}
