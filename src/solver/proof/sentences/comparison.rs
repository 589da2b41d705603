//! A number set against others: what the parts supply to the whole, what that leaves the whole, and what that
//! in turn leaves the parts.

use super::lists::{count, joined, repeated, unique, within, without};
use super::net::{NetClue, net_clues};
use super::sentence::{Narrator, Phrase, Roles};
use super::single::say_single;
use crate::board::Cell;
use crate::solver::{Bound, Comparison, ProofStep, ProofStepKind};

/// More parts than this are spoken of together.
const MOST_PARTS_ONE_BY_ONE: usize = 3;

pub fn say_comparison(narrator: &mut Narrator, step: &ProofStep, comparison: &Comparison) {
    let (mut whole, mut parts) = net_clues(comparison);
    let mut at_least = comparison.bound == Bound::AtLeast;
    // The flags may leave a number with nothing to supply.
    parts.retain(|part| !at_least || part.need > 0);
    match &mut parts[..] {
        [] => return say_single(narrator, step, &whole, comparison.bound),
        // A pair reads best when the number whose cells get decided comes last.
        [part] if !whole.is_total() && !step.mines.is_empty() && step.safe.is_empty() => {
            std::mem::swap(part, &mut whole);
            at_least = false;
        }
        _ => {}
    }
    let net = NetComparison { step, whole, parts, at_least };
    let supply = net.say_parts(narrator);
    net.say_whole(narrator, &supply);
    if step.kind != ProofStepKind::Contradict {
        net.say_what_parts_are_left(narrator);
    }
}

struct NetComparison<'a> {
    step: &'a ProofStep,
    whole: NetClue,
    parts: Vec<NetClue>,
    /// Whether the parts supply at least so many mines, and not at most.
    at_least: bool,
}

/// At least, or at most, so many mines in these cells of the whole.
struct Supply {
    mines: i32,
    cells: Vec<Cell>,
}

impl NetComparison<'_> {
    fn supply_of(&self, part: &NetClue) -> Supply {
        let cells = within(&part.undecided, &self.whole.undecided);
        let outside = count(&part.undecided) - count(&cells);
        Supply { mines: if self.at_least { part.need - outside } else { part.need }, cells }
    }

    /// Returns what they supply between them.
    fn say_parts(&self, narrator: &mut Narrator) -> Supply {
        let one_by_one = self.parts.len() <= MOST_PARTS_ONE_BY_ONE;
        let (mut mines, mut mentioned, mut clues, mut previous) = (0, Vec::new(), Vec::new(), None);
        for part in &self.parts {
            let supply = self.supply_of(part);
            if one_by_one {
                self.say_part(narrator, part, previous.replace(part), &supply);
            }
            mines += supply.mines;
            mentioned.extend_from_slice(&supply.cells);
            clues.extend_from_slice(part.clues());
        }
        let cells = unique(&mentioned);
        let roles = Roles { clues: &clues, cells: &cells, ..Roles::default() };
        if !one_by_one {
            let key = if self.at_least { "manyNeed" } else { "manyAllow" };
            narrator.say(Phrase::new(key, &[("count", count(&self.parts)), ("n", mines)]), roles);
        }
        let overlap = repeated(&mentioned);
        if self.at_least && !overlap.is_empty() {
            // One mine there would have been counted once for each part that touches it.
            mines -= count(&mentioned) - count(&cells);
            let phrase = Phrase::new("overlap", &[("count", count(&overlap)), ("n", mines)]);
            narrator.say(phrase, Roles { cells: &overlap, ..roles });
        }
        Supply { mines, cells }
    }

    fn say_part(&self, narrator: &mut Narrator, part: &NetClue, previous: Option<&NetClue>, supply: &Supply) {
        let outside = count(&part.undecided) - count(&supply.cells);
        let key = match outside {
            0 if part.need == count(&part.undecided) => "only",
            0 => "among",
            _ if self.at_least => "atLeast",
            _ => "atMost",
        };
        let numbers = [("n", supply.mines), ("count", count(&supply.cells)), ("outside", outside)];
        let roles = Roles { clues: part.clues(), cells: &supply.cells, mines: &part.mines, safe: &part.safe };
        narrator.say(Phrase::new(key, &numbers).with("needs", part.needs(previous)), roles);
    }

    /// The whole cannot be met, or it decides its other cells, or it only pins the supply down.
    fn say_whole(&self, narrator: &mut Narrator, supply: &Supply) {
        let Self { step, whole, at_least, .. } = self;
        let rest = count(&whole.undecided) - count(&supply.cells);
        let decided = if *at_least { &step.safe } else { &step.mines };
        let key = match (at_least, decided.is_empty()) {
            (true, _) if step.kind == ProofStepKind::Contradict => "overSupplied",
            (false, _) if step.kind == ProofStepKind::Contradict => "underSupplied",
            (true, true) => "takesNoMore",
            (false, true) if rest > 0 => "takesAllAndRest",
            (false, true) => "takesAll",
            (true, false) if whole.is_total() => "totalRestSafe",
            (true, false) => "restSafe",
            (false, false) if whole.is_total() => "totalRestMines",
            (false, false) => "restMines",
        };
        let mut numbers = vec![("n", supply.mines), ("rest", rest), ("most", supply.mines + rest)];
        if !decided.is_empty() {
            numbers.push(("count", count(decided)));
        }
        let mines = joined(&whole.mines, if *at_least { &[] } else { decided });
        let safe = if *at_least && !decided.is_empty() { decided } else { &whole.safe };
        let roles = Roles { clues: whole.clues(), cells: &supply.cells, mines: &mines, safe };
        narrator.say(Phrase::new(key, &numbers).with("needs", whole.needs(self.parts.last())), roles);
    }

    /// That the whole leaves the parts no choice decides their cells: outside it, and where they overlap in it.
    fn say_what_parts_are_left(&self, narrator: &mut Narrator) {
        let (decided, outside_key, shared_key) = if self.at_least {
            (&self.step.mines, "outsideMines", "sharedMines")
        } else {
            (&self.step.safe, "outsideSafe", "sharedSafe")
        };
        self.say_decided(narrator, outside_key, &without(decided, &self.whole.undecided));
        self.say_decided(narrator, shared_key, &within(decided, &self.whole.undecided));
    }

    #[inline(never)]
    fn say_decided(&self, narrator: &mut Narrator, key: &'static str, decided: &[Cell]) {
        if decided.is_empty() {
            return;
        }
        let deciding: Vec<&NetClue> =
            self.parts.iter().filter(|part| !within(&part.undecided, decided).is_empty()).collect();
        let who = match deciding[..] {
            [part] => Phrase::new("byNumber", &[("number", part.number)]),
            _ => Phrase::new("byNumbers", &[]),
        };
        let clues: Vec<Cell> = deciding.iter().filter_map(|part| part.cell).collect();
        let (mines, safe) = if self.at_least { (decided, &[][..]) } else { (&[][..], decided) };
        let phrase = Phrase::new(key, &[("n", count(&deciding)), ("count", count(decided))]);
        narrator.say(phrase.with("who", who), Roles { clues: &clues, cells: &[], mines, safe });
    }
}
