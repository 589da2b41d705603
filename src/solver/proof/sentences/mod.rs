//! Puts the steps of a proof into sentences. Each speaks of one number where it can.
//! The page has the words for each key, under `proof.` in `www/text`.

mod comparison;
mod narrator;
mod net;
mod sentence;
mod single;

pub use sentence::{OutlinedGroup, Phrase, Sentence};

use super::lists::{count, sorted, within, without};
use super::reading::Reading;
use super::subproblem::{all_flags, covered_around, flagged, flags_around, is_full};
use super::{ProofStep, ProofStepKind};
use crate::board::{Cell, Position};
use comparison::say_comparison;
use narrator::{Narrator, Roles};
use net::NetClue;
use single::say_too_many;

/// So many full numbers, or more, share one sentence.
const FEWEST_FULL_TOGETHER: usize = 3;

/// The sentences of a proof. The last names the flags that it has shown to be wrong, if there are any.
pub fn proof(position: &Position, Reading { flags, steps, .. }: &Reading) -> Vec<Sentence> {
    let mut narrator = Narrator::new(position, flags);
    let full: Vec<Cell> = steps.iter().map_while(|step| full_number(position, step)).collect();
    let together = if full.len() >= FEWEST_FULL_TOGETHER { full.len() } else { 0 };
    if together > 0 {
        say_full_numbers(&mut narrator, &full);
    }
    say_steps(&mut narrator, &steps[together..]);
    let mut safe = Vec::new();
    for step in steps.iter().filter(|step| step.depth == 0) {
        safe.append(&mut flagged(position, &step.safe));
    }
    if !safe.is_empty() {
        let phrase = Phrase::new("wrongFlags", &[("n", count(&safe))]);
        narrator.say(phrase, &[], Roles { safe: &safe, ..Roles::default() });
    }
    narrator.sentences
}

/// Stands in for a proof that could not be put into words.
pub fn too_long(position: &Position, cell: Cell, is_mine: bool) -> Vec<Sentence> {
    let (mut narrator, cell) = (Narrator::new(position, &[]), &[cell][..]);
    let (mines, safe) = if is_mine { (cell, &[][..]) } else { (&[][..], cell) };
    let phrase = Phrase::new(if is_mine { "tooLongMine" } else { "tooLongSafe" }, &[]);
    narrator.say(phrase, &[], Roles { mines, safe, ..Roles::default() });
    narrator.sentences
}

/// That the `doubted` flags lead by these `steps` to a contradiction. The other `flags` are right.
pub fn refutation(
    position: &Position,
    flags: &[Cell],
    doubted: &[Cell],
    steps: &[ProofStep],
) -> Vec<Sentence> {
    supposing_flags(Narrator::new(position, flags), doubted, &|narrator| say_steps(narrator, steps))
}

fn supposing_flags(
    mut narrator: Narrator,
    flags: &[Cell],
    contradict: &dyn Fn(&mut Narrator),
) -> Vec<Sentence> {
    let how_many = [("n", count(flags))];
    narrator.suppose(Phrase::new("supposeFlags", &how_many), flags, &[]);
    contradict(&mut narrator);
    narrator.end_supposition();
    narrator.say(Phrase::new("flagsClash", &how_many), &[], Roles { cells: flags, ..Roles::default() });
    narrator.sentences
}

/// Stands in for a refutation that was not found.
pub fn no_layout(position: &Position, flags: &[Cell]) -> Vec<Sentence> {
    let (mut narrator, phrase) =
        (Narrator::new(position, &[]), Phrase::new("noLayout", &[("n", count(flags))]));
    narrator.say(phrase, &[], Roles { cells: flags, ..Roles::default() });
    narrator.sentences
}

/// That a number, or else the mine total, has no room for these `flags`. All but the `doubted` ones are right.
pub fn too_many_flags(
    position: &Position,
    cell: Option<Cell>,
    flags: &[Cell],
    doubted: &[Cell],
) -> Vec<Sentence> {
    let number = cell.and_then(|cell| position.number(cell)).map_or(position.mines() as i32, i32::from);
    let (mut narrator, cells) = (Narrator::new(position, &[]), &within(flags, doubted));
    let in_sight = cell.map_or_else(|| all_flags(position), |cell| flags_around(position, cell));
    if in_sight.len() > flags.len() {
        // It has other flags too, of which nothing is being said.
        let clue = NetClue { cell, number, mines: flags.to_vec(), ..NetClue::default() };
        return supposing_flags(narrator, cells, &|narrator| say_too_many(narrator, &clue));
    }
    let key = if cell.is_some() { "tooManyFlags" } else { "totalTooManyFlags" };
    let clue = NetClue { cell, mines: without(flags, doubted), ..NetClue::default() };
    let phrase = Phrase::new(key, &[("number", number), ("found", count(flags))]);
    narrator.say(phrase, &[&clue], Roles { cells, ..Roles::default() });
    narrator.sentences
}

fn say_steps(narrator: &mut Narrator, steps: &[ProofStep]) {
    for step in steps {
        match &step.tally {
            Some(comparison) => say_comparison(narrator, step, comparison),
            None if step.kind == ProofStepKind::Suppose => say_supposition(narrator, step),
            None => say_conclusion(narrator, step),
        }
    }
}

/// The step's number, if that alone is used, outside any supposition, and touches only as many cells as it shows.
fn full_number(position: &Position, step: &ProofStep) -> Option<Cell> {
    let comparison =
        step.tally.as_ref().filter(|comparison| step.depth == 0 && comparison.parts.is_empty())?;
    comparison.whole.clue.filter(|&number| is_full(position, number))
}

fn say_full_numbers(narrator: &mut Narrator, numbers: &[Cell]) {
    let (mut clues, mut mines) = (Vec::new(), Vec::new());
    for &number in numbers {
        clues.push(NetClue { cell: Some(number), ..NetClue::default() });
        mines.append(&mut covered_around(narrator.position, number));
    }
    let phrase = Phrase::new("fullNumbers", &[("n", count(numbers))]);
    narrator.say(phrase, &Vec::from_iter(&clues), Roles { mines: &sorted(&mines), ..Roles::default() });
}

fn say_supposition(narrator: &mut Narrator, step: &ProofStep) {
    let key = match (narrator.is_supposing(), step.mines.is_empty()) {
        (false, false) => "supposeMine",
        (false, true) => "supposeSafe",
        (true, false) => "supposeAlsoMine",
        (true, true) => "supposeAlsoSafe",
    };
    narrator.suppose(Phrase::new(key, &[]), &step.mines, &step.safe);
}

fn say_conclusion(narrator: &mut Narrator, step: &ProofStep) {
    narrator.end_supposition();
    let key = match (narrator.is_supposing(), step.mines.is_empty()) {
        (false, false) => "concludeMine",
        (false, true) => "concludeSafe",
        (true, false) => "otherCaseMine",
        (true, true) => "otherCaseSafe",
    };
    narrator.say(
        Phrase::new(key, &[]),
        &[],
        Roles { mines: &step.mines, safe: &step.safe, ..Roles::default() },
    );
}
