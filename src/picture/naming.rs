//! Gives each look the name that best fits the networks, the looks that resemble it, and the rules.
//!
//! Every cost is a negative log probability, or is weighed against one.

use super::evidence::{self, COVERED, Costs, FLAG, NAMES};
use super::looks::Look;
use super::rules::{self, MOST_CONFLICTS};
use super::survey::Verdict;
use crate::board::{Cell, Seen, Sides, Size};
use std::collections::BTreeSet;

/// The cost of a number with too few covered neighbours.
const SHORT_OF_MINES: f32 = 6.0;
/// The cost of a covered cell beside a 0. It is less, since a cell may be held down or flagged by mistake.
const COVERED_BESIDE_EMPTY: f32 = 2.0;
/// The cost of a number with too many flags, which players do place.
const TOO_MANY_FLAGS: f32 = 0.7;
/// The cost of a flag that touches no number. A picture on every covered cell would otherwise pass for a flag.
const FLAG_WITHOUT_NUMBER: f32 = 2.0;
/// What each number beside a 0 speaks for it. The rules never refute "covered", so a 0 that they allow is evidence.
const NUMBER_BESIDE_EMPTY: f32 = 0.15;
const MOST_ROUNDS: usize = 8;

pub(super) struct Naming<'a> {
    size: Size,
    looks: &'a [Look],
    /// By cell.
    look_of: Vec<usize>,
    /// By look, as are the rest: a tile's code.
    names: Vec<usize>,
    costs: Vec<Costs>,
    kin: Vec<Vec<(usize, f32)>>,
}

impl<'a> Naming<'a> {
    pub fn new(size: Size, looks: &'a [Look], verdicts: &[Verdict]) -> Self {
        let mut look_of = vec![0; size.cells()];
        for (at, look) in looks.iter().enumerate() {
            look.cells.iter().for_each(|&cell| look_of[cell] = at);
        }
        let costs = evidence::costs(looks, verdicts);
        let names = costs.iter().map(evidence::cheapest).collect();
        let mut naming = Self { size, looks, look_of, names, costs, kin: evidence::kin(looks) };
        naming.improve();
        naming
    }

    pub fn seen(&self) -> Vec<Seen> {
        let seen = |cell| match self.name(cell) {
            COVERED => Seen::Covered,
            FLAG => Seen::Flag,
            number => Seen::Number(number as u8),
        };
        (0..self.size.cells()).map(seen).collect()
    }

    /// Tries the cheapest other names for looks near a number that cannot be met, and keeps those that help.
    /// A look that is renamed so is left with a negative margin.
    pub fn repair(&mut self, cut: Sides) {
        const MOST_TRIES: usize = 10;
        const MOST_RISE: f32 = 7.0;
        let size = self.size;
        let find_conflicts = |seen, most| rules::conflicts(rules::position(size, seen, cut), most);
        let mut conflicts = find_conflicts(self.seen(), MOST_CONFLICTS);
        if conflicts.len() == MOST_CONFLICTS {
            return;
        }
        let near = conflicts
            .iter()
            .flat_map(|&cell| size.neighbours(cell))
            .flat_map(|cell| size.neighbours(cell).chain([cell]));
        let suspects: BTreeSet<usize> = near.map(|cell| self.look_of[cell]).collect();
        let mut tries = Vec::new();
        for look in suspects {
            let cheap = self.renamings(&[look]).into_iter().take_while(|&(_, rise)| rise < MOST_RISE);
            tries.extend(cheap.map(|(name, rise)| (look, name, rise)));
        }
        tries.sort_by(|a, b| a.2.total_cmp(&b.2));
        for (look, name, _) in tries.into_iter().take(MOST_TRIES) {
            let old = std::mem::replace(&mut self.names[look], name);
            match find_conflicts(self.seen(), conflicts.len()) {
                fewer if fewer.len() < conflicts.len() => conflicts = fewer,
                _ => self.names[look] = old,
            }
        }
    }

    /// For each look, how much more the second best name costs, as if it were one cell. Kin can be misread together, so
    /// it is no more than that of its whole family.
    pub fn margins(&mut self) -> Vec<f32> {
        let mut margins = vec![0.0; self.looks.len()];
        for family in self.family_looks() {
            let shared = self.margin(&family);
            family.iter().for_each(|&look| margins[look] = self.margin(&[look]).min(shared));
        }
        margins
    }

    fn margin(&mut self, group: &[usize]) -> f32 {
        let weight: f32 = group.iter().map(|&look| evidence::weight(&self.looks[look])).sum();
        self.renamings(group)[0].1 / weight
    }

    /// For each cell, a number that it shares with its kin of the same name, and with theirs.
    pub fn families(&self) -> Vec<usize> {
        let mut family_of = vec![0; self.looks.len()];
        for (at, family) in self.family_looks().iter().enumerate() {
            family.iter().for_each(|&look| family_of[look] = at);
        }
        self.look_of.iter().map(|&look| family_of[look]).collect()
    }

    fn family_looks(&self) -> Vec<Vec<usize>> {
        let mut is_placed = vec![false; self.looks.len()];
        let mut families = Vec::new();
        for first in 0..self.looks.len() {
            let (mut family, mut waiting) = (Vec::new(), vec![first]);
            while let Some(look) = waiting.pop() {
                if self.names[look] == self.names[first] && !std::mem::replace(&mut is_placed[look], true) {
                    family.push(look);
                    waiting.extend(self.kin[look].iter().map(|&(other, _)| other));
                }
            }
            families.extend((!family.is_empty()).then_some(family));
        }
        families
    }

    /// Renames single looks and whole families for as long as that lowers the cost.
    fn improve(&mut self) {
        for _ in 0..MOST_ROUNDS {
            let before = self.names.clone();
            let singles = (0..self.looks.len()).map(|look| vec![look]);
            for group in self.family_looks().into_iter().filter(|family| family.len() > 1).chain(singles) {
                let (name, rise) = self.renamings(&group)[0];
                if rise < 0.0 {
                    group.iter().for_each(|&look| self.names[look] = name);
                }
            }
            if self.names == before {
                break;
            }
        }
    }

    /// The other names for a group of looks that share one, each with how much it would raise the cost; the best first.
    fn renamings(&mut self, group: &[usize]) -> Vec<(usize, f32)> {
        let cells = group.iter().flat_map(|&look| &self.looks[look].cells);
        let mut affected: Vec<Cell> =
            cells.flat_map(|&cell| self.size.neighbours(cell).chain([cell])).collect();
        affected.sort_unstable();
        affected.dedup();
        let present = self.names[group[0]];
        let mut cost_as = |name| {
            group.iter().for_each(|&look| self.names[look] = name);
            let of_looks: f32 = group.iter().map(|&look| self.look_cost(look)).sum();
            of_looks + affected.iter().map(|&cell| self.rule_cost(cell)).sum::<f32>()
        };
        let mut rivals: Vec<_> =
            (0..NAMES).filter(|&name| name != present).map(|name| (name, cost_as(name))).collect();
        let present_cost = cost_as(present);
        rivals.iter_mut().for_each(|(_, cost)| *cost -= present_cost);
        rivals.sort_by(|a, b| a.1.total_cmp(&b.1));
        rivals
    }

    fn name(&self, cell: Cell) -> usize {
        self.names[self.look_of[cell]]
    }

    fn look_cost(&self, look: usize) -> f32 {
        let name = self.names[look];
        let splits = self.kin[look].iter().filter(|&&(other, _)| self.names[other] != name);
        self.costs[look][name] + splits.map(|(_, cost)| cost).sum::<f32>()
    }

    /// Any side may be cut, so a number on the edge may have its mines beyond it.
    fn rule_cost(&self, cell: Cell) -> f32 {
        let number = self.name(cell);
        if number == COVERED {
            return 0.0;
        }
        let mut around = [0; NAMES];
        self.size.neighbours(cell).for_each(|near| around[self.name(near)] += 1);
        let numbers: usize = around[1..COVERED].iter().sum();
        if number == FLAG {
            return FLAG_WITHOUT_NUMBER * f32::from(numbers == 0);
        }
        if number == 0 {
            let covered = (around[COVERED] + around[FLAG]).min(3);
            return COVERED_BESIDE_EMPTY * covered as f32 - NUMBER_BESIDE_EMPTY * numbers as f32;
        }
        let is_short = number > 8 - numbers - around[0];
        SHORT_OF_MINES * f32::from(is_short) + TOO_MANY_FLAGS * f32::from(around[FLAG] > number)
    }
}
