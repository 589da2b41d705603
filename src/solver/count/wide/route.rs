//! Chooses the order in which the clues are met, by beam searches for the fewest states.

use super::apart;
use super::clues::{Clue, MOST_CLUES, Sides, count};
use crate::board::MAX_SIDE;
use crate::solver::SolveError;
use crate::solver::count::Budget;
use crate::solver::grid::PaddedGrid;

const BEAM: usize = 40;
/// By rows and by columns, from each corner, free and on the leash.
const MOST_TRIES: usize = 16;
/// A clue's depth is its place in a sweep by rows or columns, each of which is this deep.
const A_LINE: usize = MAX_SIDE;
/// Left free, a beam takes the cheap clues first and may end in a wide front. On the leash it keeps this near to its
/// hindmost half-met clue.
const LEASH: usize = 4 * A_LINE;
/// Trying one more start costs about as much as this many estimated states for each clue.
const STATES_WORTH_A_TRY: f64 = 20_000.0;
/// The estimate runs high, but not so high that a route past this could be walked.
const HOPELESS: f64 = 1e10;
/// For each clue, each route of a beam looks at every clue.
const STEPS_A_LOOK: usize = 4;

/// The way in which one try sweeps the board.
struct Heading {
    /// By clue. Each component is started at its least.
    depths: [usize; MOST_CLUES],
    leash: usize,
}

impl Heading {
    fn new(clues: &[Clue], grid: &PaddedGrid, tries: usize) -> Self {
        let (across, down) = if (tries + tries / 4).is_multiple_of(2) { (1, A_LINE) } else { (A_LINE, 1) };
        let (right, bottom) = (tries % 2, tries / 2 % 2);
        let mut depths = [0; MOST_CLUES];
        for (depth, clue) in depths.iter_mut().zip(clues) {
            let (x, y) = grid.xy(clue.cell);
            *depth = across * x.abs_diff(right * MAX_SIDE) + down * y.abs_diff(bottom * MAX_SIDE);
        }
        Self { depths, leash: if (4..12).contains(&tries) { LEASH } else { usize::MAX } }
    }
}

#[derive(Clone, Copy)]
pub struct Route {
    /// By clue, the cells that are not yet walked.
    pub ahead: [Sides; MOST_CLUES],
    order: [u8; MOST_CLUES],
    len: usize,
    last: Step,
}

/// One more clue on a route of the beam.
#[derive(Clone, Copy, Default)]
struct Step {
    route: usize,
    clue: usize,
    /// An estimate of the states after it, which takes the needs to be independent.
    states: f64,
    /// The sum of those over the whole route.
    cost: f64,
    /// Of the set of clues that have been met.
    hash: u64,
}

impl Route {
    /// One that has met no clue.
    pub fn new(clues: &[Clue]) -> Self {
        let mut ahead = [0; MOST_CLUES];
        ahead.iter_mut().zip(clues).for_each(|(ahead, clue)| *ahead = clue.sides);
        Self { ahead, order: [0; MOST_CLUES], len: 0, last: Step { states: 1.0, ..Step::default() } }
    }

    pub fn order(&self) -> &[u8] {
        &self.order[..self.len]
    }

    /// The cheapest that is found from here.
    pub fn finished(
        &self,
        clues: &[Clue],
        grid: &PaddedGrid,
        budget: &mut Budget,
    ) -> Result<Self, SolveError> {
        let mut best = Self { last: Step { cost: HOPELESS, ..self.last }, ..*self };
        for tries in 0..MOST_TRIES {
            budget.spend((STEPS_A_LOOK * BEAM * clues.len() * clues.len()) as u64)?;
            apart(&mut || self.search(clues, &Heading::new(clues, grid, tries), &mut best));
            if best.last.cost < STATES_WORTH_A_TRY * (tries * clues.len()) as f64 {
                break;
            }
        }
        if best.len == 0 { Err(SolveError::TooComplex) } else { Ok(best) }
    }

    /// Replaces `best` with any cheaper route on this heading.
    fn search(&self, clues: &[Clue], heading: &Heading, best: &mut Self) {
        let (mut beam, mut steps) = (vec![*self], Vec::<Step>::new());
        while !beam.is_empty() {
            for (index, route) in beam.iter().enumerate() {
                route.offer_steps(index, clues, heading, &mut steps, best);
            }
            let mut next = Vec::new();
            for &last in &steps {
                let mut route = Self { last, ..beam[last.route] };
                route.order[route.len % MOST_CLUES] = last.clue as u8;
                route.len += 1;
                for overlap in &clues[last.clue].overlaps {
                    route.ahead[usize::from(overlap.other)] &= !overlap.others;
                }
                next.push(route);
            }
            beam = next;
            steps.clear();
        }
    }

    /// A route that has no steps left is compared with the `best`.
    fn offer_steps(
        &self,
        index: usize,
        clues: &[Clue],
        heading: &Heading,
        steps: &mut Vec<Step>,
        best: &mut Self,
    ) {
        const NONE: usize = usize::MAX;
        let Heading { depths, leash } = heading;
        let (mut hindmost, mut start, mut start_depth) = (NONE, NONE, NONE);
        for (at, (clue, (&ahead, &depth))) in clues.iter().zip(self.ahead.iter().zip(depths)).enumerate() {
            if ahead == clue.sides && depth < start_depth {
                (start, start_depth) = (at, depth);
            } else if ahead != clue.sides && ahead != 0 {
                hindmost = hindmost.min(depth);
            }
        }
        for (at, (clue, (&ahead, &depth))) in clues.iter().zip(self.ahead.iter().zip(depths)).enumerate() {
            let is_half_met = ahead != clue.sides && ahead != 0;
            if is_half_met && depth - hindmost <= *leash || hindmost == NONE && at == start {
                offer(steps, self.step(index, clues, at), best.last.cost);
            }
        }
        if hindmost == NONE && start == NONE && self.last.cost < best.last.cost {
            *best = *self;
        }
    }

    fn step(&self, route: usize, clues: &[Clue], clue: usize) -> Step {
        let (mut before, mut after) = (1.0, self.last.states);
        for overlap in &clues[clue].overlaps {
            let other = usize::from(overlap.other);
            let needs = |ahead: Sides| f64::from(count(clues[other].may_hold[usize::from(ahead)]).max(1));
            before *= needs(self.ahead[other]);
            after *= needs(self.ahead[other] & !overlap.others);
        }
        let (states, key) = (after / before, (clue as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let hash = self.last.hash ^ key.wrapping_mul(key >> 29);
        Step { route, clue, states, cost: self.last.cost + states, hash }
    }
}

/// Keeps the cheapest steps in order, and only one to each set of clues.
fn offer(steps: &mut Vec<Step>, mut step: Step, to_beat: f64) {
    if step.cost >= steps.get(BEAM - 1).map_or(to_beat, |worst| worst.cost) {
        return;
    }
    let hash = step.hash;
    for other in steps.iter_mut() {
        let is_same = other.hash == hash;
        if step.cost <= other.cost {
            std::mem::swap(other, &mut step);
        }
        if is_same {
            return;
        }
    }
    if steps.len() < BEAM {
        steps.push(step);
    }
}
