//! The one form of inference: a clue set against the mines that other clues can supply to it.

use super::step::Bound;
use super::subproblem::{Claim, Subproblem, Values};
use super::work::Work;
use std::iter::repeat;

/// How hard a step is to follow. Only the ratios matter.
pub mod cost {
    pub const FULL_NUMBER: usize = 60;
    pub const SINGLE: usize = 100;
    /// Added for each number that a clue is set against.
    pub const PART: usize = 200;
    /// Added when a step proves both mines and safe cells, as 1-2 does and 1-1 does not.
    pub const TWO_SIDED: usize = 30;
    pub const SUPPOSITION: usize = 400;
    /// A step that only proves a flag right is this many times cheaper.
    pub const FLAG_DISCOUNT: usize = 30;
}

/// The equation of `whole` less those of `parts`, read as: of these claims, only `slack` can hold.
///
/// Once that many do, the rest are false; if more do, something supposed was wrong.
pub struct Inequality {
    pub whole: usize,
    pub parts: Vec<usize>,
    pub bound: Bound,
    /// Each claim, and how much of the slack it takes up.
    pub claims: Vec<(Claim, i32)>,
    pub slack: i32,
}

impl Inequality {
    pub fn new(subproblem: &Subproblem, whole: usize, parts: &[usize], bound: Bound) -> Self {
        let sign = if bound == Bound::AtLeast { 1 } else { -1 };
        let (mut claims, mut slack) = (Vec::with_capacity(8), sign * subproblem.clues[whole].mines);
        // The variables of a clue ascend, so those of the whole can be searched.
        let mut inside = Vec::new();
        for &part in parts {
            inside.resize(subproblem.clues[whole].variables.len(), sign);
            slack -= sign * subproblem.clues[part].mines;
            for &variable in &subproblem.clues[part].variables {
                let outside = Claim::new(variable, sign < 0);
                if let Ok(at) = subproblem.clues[whole].variables.binary_search(&variable) {
                    inside[at] -= sign;
                } else if let Some((_, weight)) = claims.iter_mut().find(|(claim, _)| *claim == outside) {
                    *weight += 1;
                } else {
                    claims.push((outside, 1));
                }
            }
        }
        for (&variable, factor) in
            subproblem.clues[whole].variables.iter().zip(inside.into_iter().chain(repeat(sign)))
        {
            if factor != 0 {
                claims.push((Claim::new(variable, factor > 0), factor.abs()));
            }
        }
        slack += claims.iter().map(|&(claim, weight)| if claim.is_mine() { 0 } else { weight }).sum::<i32>();
        Self { whole, parts: parts.to_vec(), bound, claims, slack }
    }

    pub fn slack_left(&self, values: &Values) -> i32 {
        self.claims
            .iter()
            .fold(self.slack, |left, &(claim, weight)| left - weight * i32::from(claim.holds(values)))
    }

    /// Whether a part sets no limit on the cells that it shares with the whole.
    pub fn has_idle_part(&self, subproblem: &Subproblem, values: &Values) -> bool {
        self.parts.iter().any(|&part| {
            let (part, whole) = (&subproblem.clues[part], &subproblem.clues[self.whole]);
            let is_shared =
                |variable: &&usize| values[**variable].is_none() && whole.variables.contains(variable);
            let ((need, room), shared) =
                (part.left(values), part.variables.iter().filter(is_shared).count() as i32);
            if self.bound == Bound::AtLeast { need <= room - shared } else { need >= shared }
        })
    }

    pub fn cost(&self) -> usize {
        let has = |is_mine| self.claims.iter().any(|(claim, _)| claim.is_mine() == is_mine);
        if self.parts.is_empty() && self.bound == Bound::AtMost && self.slack == 0 {
            return cost::FULL_NUMBER;
        }
        cost::SINGLE + cost::PART * self.parts.len() + cost::TWO_SIDED * usize::from(has(true) && has(false))
    }
}

/// The inequalities of each number alone, and if `compare`, against one or two of its neighbours.
pub fn local_inequalities(subproblem: &Subproblem, compare: bool) -> Vec<Inequality> {
    let mut inequalities = Vec::new();
    // A number that decides its cells by itself, or shares a single cell, adds nothing to a comparison.
    let is_open = |clue: usize| {
        (1..subproblem.clues[clue].variables.len() as i32).contains(&subproblem.clues[clue].mines)
    };
    for whole in subproblem.numbers() {
        let mut add =
            |parts: &[usize], bound| inequalities.push(Inequality::new(subproblem, whole, parts, bound));
        add(&[], Bound::AtLeast);
        add(&[], Bound::AtMost);
        if !compare || !is_open(whole) {
            continue;
        }
        let (mut met, mut partners) = (Vec::new(), Vec::new());
        for &other in
            subproblem.clues[whole].variables.iter().flat_map(|&variable| &subproblem.touching[variable])
        {
            if !met.contains(&other) {
                met.push(other);
            } else if other != whole && is_open(other) && !partners.contains(&other) {
                // The other bound of a pair is this bound with the two numbers swapped.
                add(&[other], Bound::AtLeast);
                for &earlier in &partners {
                    add(&[earlier, other], Bound::AtLeast);
                    add(&[earlier, other], Bound::AtMost);
                }
                partners.push(other);
            }
        }
    }
    inequalities
}

/// The mine total against the numbers that bound it most tightly, as far as a short search can tell.
pub fn total_inequality(
    subproblem: &Subproblem,
    values: &Values,
    bound: Bound,
    work: &mut Work,
) -> Option<Inequality> {
    let total = subproblem.total?;
    let mut parts = Vec::new();
    for component in subproblem.components(&subproblem.numbers(), values) {
        let mut packing = Packing {
            subproblem,
            values,
            bound,
            cover: vec![0; values.len()],
            chosen: Vec::new(),
            best: (0, Vec::new()),
            tries: Packing::TRIES,
        };
        packing.extend(&component, 0);
        work.spend((Packing::TRIES - packing.tries) * component.len())?;
        parts.append(&mut packing.best.1);
    }
    work.spend(values.len() + 4 * total)?;
    Some(Inequality::new(subproblem, total, &parts, bound))
}

/// A search for the numbers that between them demand the most mines, or the most safe cells.
struct Packing<'a> {
    subproblem: &'a Subproblem<'a>,
    values: &'a Values,
    bound: Bound,
    /// By variable, how many of the chosen numbers touch it.
    cover: Vec<i32>,
    chosen: Vec<usize>,
    best: (i32, Vec<usize>),
    tries: usize,
}

impl Packing<'_> {
    const TRIES: usize = 1000;

    /// What a number adds to the demand. Ties go to fewer shared cells, then to fewer numbers.
    fn gain(&self, clue: usize) -> i32 {
        let clue = &self.subproblem.clues[clue];
        let (need, room) = clue.left(self.values);
        let shared = clue
            .variables
            .iter()
            .filter(|&&variable| self.values[variable].is_none() && self.cover[variable] > 0);
        let demand = if self.bound == Bound::AtLeast { need } else { room - need };
        (1024 * demand - 1040 * shared.count() as i32 - 1).max(0)
    }

    fn extend(&mut self, rest: &[usize], score: i32) {
        if score > self.best.0 {
            self.best = (score, self.chosen.clone());
        }
        let mut hope = score + rest.iter().map(|&clue| self.gain(clue)).sum::<i32>();
        for (at, &clue) in rest.iter().enumerate() {
            if self.tries == 0 || hope <= self.best.0 {
                return;
            }
            let gain = self.gain(clue);
            if gain > 0 {
                self.tries -= 1;
                self.chosen.push(clue);
                self.change_cover(clue, 1);
                self.extend(&rest[at + 1..], score + gain);
                self.change_cover(clue, -1);
                self.chosen.pop();
                hope -= gain;
            }
        }
    }

    fn change_cover(&mut self, clue: usize, by: i32) {
        for &variable in &self.subproblem.clues[clue].variables {
            self.cover[variable] += by;
        }
    }
}
