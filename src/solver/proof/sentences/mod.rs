//! Puts the steps of a proof into sentences. Each speaks of one number where it can, so that "this 2" is never
//! in doubt. The page has the words for each key, under `proof.` in `www/text`.

mod comparison;
mod flags;
mod lists;
mod net;
mod sentence;
mod single;

pub use sentence::{Phrase, Sentence};

use super::{Constraint, ProofStep, ProofStepKind};
use crate::board::Position;
use comparison::say_comparison;
use flags::{say_right_flags, say_wrong_flags};
use lists::{count, unique};
use sentence::{Narrator, Roles};

/// So many full numbers, or more, share one sentence.
const FEWEST_FULL_TOGETHER: usize = 3;

/// The sentences that the player pages through.
pub fn sentences(position: &Position, steps: &[ProofStep]) -> Vec<Sentence> {
    let mut narrator = Narrator::default();
    say_right_flags(&mut narrator, position, steps);
    let shown = || steps.iter().filter(|step| !step.folded);
    let full: Vec<&Constraint> = shown().filter_map(full_number).collect();
    let together = full.len() >= FEWEST_FULL_TOGETHER;
    if together {
        say_full_numbers(&mut narrator, &full);
    }
    for step in shown().filter(|step| !(together && full_number(step).is_some())) {
        match &step.tally {
            Some(comparison) => say_comparison(&mut narrator, step, comparison),
            None if step.kind == ProofStepKind::Suppose => say_supposition(&mut narrator, step),
            None => say_conclusion(&mut narrator, step),
        }
    }
    say_wrong_flags(&mut narrator, position, steps);
    narrator.sentences
}

/// The step's number, if that alone is used, outside any supposition, and touches only as many cells as it shows.
fn full_number(step: &ProofStep) -> Option<&Constraint> {
    let comparison =
        step.tally.as_ref().filter(|comparison| step.depth == 0 && comparison.parts.is_empty())?;
    Some(&comparison.whole).filter(|whole| whole.clue.is_some() && whole.cells.len() == whole.mines)
}

fn say_full_numbers(narrator: &mut Narrator, numbers: &[&Constraint]) {
    let (mut clues, mut mines) = (Vec::new(), Vec::new());
    for number in numbers {
        clues.extend_from_slice(number.clue.as_slice());
        mines.extend_from_slice(&number.cells);
    }
    let roles = Roles { clues: &clues, mines: &unique(&mines), ..Roles::default() };
    narrator.say(Phrase::new("fullNumbers", &[("n", count(numbers))]), roles);
}

fn say_supposition(narrator: &mut Narrator, step: &ProofStep) {
    narrator.supposed.extend(step.mines.first().or(step.safe.first()));
    if step.depth > 1 {
        say_mine_or_safe(narrator, step, "supposeAlsoMine", "supposeAlsoSafe");
    } else {
        say_mine_or_safe(narrator, step, "supposeMine", "supposeSafe");
    }
}

fn say_conclusion(narrator: &mut Narrator, step: &ProofStep) {
    narrator.supposed.pop();
    if step.depth > 0 {
        say_mine_or_safe(narrator, step, "otherCaseMine", "otherCaseSafe");
    } else {
        say_mine_or_safe(narrator, step, "concludeMine", "concludeSafe");
    }
}

#[inline(never)]
fn say_mine_or_safe(narrator: &mut Narrator, step: &ProofStep, if_mine: &'static str, if_safe: &'static str) {
    let key = if step.mines.is_empty() { if_safe } else { if_mine };
    narrator.say(Phrase::new(key, &[]), Roles { mines: &step.mines, safe: &step.safe, ..Roles::default() });
}
