//! Builds one graph for the whole frontier. A layer meets a clue, and a node is what the half-met clues still need.

use super::apart;
use super::clues::{Clue, MOST_CLUES, count, each, subsets};
use super::layer::{Edge, Filling, Layer};
use super::route::Route;
use crate::solver::SolveError;
use crate::solver::count::Budget;
use crate::solver::grid::PaddedGrid;

/// These keep a sweep within 256 MB.
const MOST_NODES_A_LAYER: usize = 1 << 20;
const MOST_EDGES_A_LAYER: usize = 1 << 22;
const MOST_EDGES: usize = 36 << 20;
const STEPS_AN_EDGE: u64 = 20;
/// How many edges have their targets looked up together.
const BATCH: usize = 128;

/// Four bits for the need of each half-met clue. No need is 8, which leaves the top bit to catch a borrow.
type Needs = [u64; 2];
const TOP_BITS: u64 = u64::MAX / 15 * 8;

/// What meeting one clue does to the needs.
struct Transition {
    /// Where the clue's own need lies.
    slot: u8,
    /// The needs of the clues that it is the first to touch.
    opened: Needs,
    /// The bounds on the needs afterwards.
    fewest: Needs,
    most: Needs,
    /// What each filling takes off the needs.
    taken: [Needs; 256],
    /// By the mines that they lay, where the fillings start.
    starts: [u8; 9],
}

pub fn sweep(clues: &[Clue], grid: &PaddedGrid, budget: &mut Budget) -> Result<Vec<Layer>, SolveError> {
    let mut walked = Route::new(clues);
    let route = walked.finished(clues, grid, budget)?;
    let (mut slots, mut free_slots) = ([0; MOST_CLUES], u32::MAX);
    let (mut layers, mut needs, mut edges) = (Vec::new(), vec![[0; 2]], 0);
    let mut transition = Transition {
        slot: 0,
        opened: [0; 2],
        fewest: [0; 2],
        most: [0; 2],
        taken: [[0; 2]; 256],
        starts: [0; 9],
    };
    for met in route.order().iter().map(|&met| usize::from(met)) {
        let (clue, sides) = (&clues[met], walked.ahead[met]);
        let (mut freed, mut units) = (0, [[0; 2]; 8]);
        transition.opened = [0; 2];
        for overlap in clue.overlaps.iter().filter(|overlap| overlap.own & sides != 0) {
            let index = usize::from(overlap.other);
            let (other, ahead, slot) = (&clues[index], &mut walked.ahead[index], &mut slots[index]);
            if *ahead == other.sides {
                *slot = free_slots.trailing_zeros() as u8;
                free_slots &= free_slots.checked_sub(1).ok_or(SolveError::TooComplex)?;
                set(&mut transition.opened, *slot, other.need.into());
            }
            *ahead &= !overlap.others;
            freed |= u32::from(*ahead == 0) << *slot;
            let may_hold = other.may_hold[usize::from(*ahead)];
            set(&mut transition.fewest, *slot, may_hold.trailing_zeros());
            set(&mut transition.most, *slot, (may_hold | 1).ilog2());
            each(overlap.own).for_each(|side| set(&mut units[side], *slot, 1));
        }
        free_slots |= freed;
        transition.slot = slots[met];

        let mut layer = Layer { clue: clue.cell, sides, nodes: needs.len(), ..Layer::default() };
        transition.list_fillings(&mut layer, &units);
        let mut targets = None;
        apart(&mut || targets = transition.apply(&needs, &mut layer.edges));
        needs = targets.ok_or(SolveError::TooComplex)?;
        if needs.is_empty() {
            return Err(SolveError::Contradiction { at: Some(grid.xy(clue.cell)) });
        }
        budget.spend(STEPS_AN_EDGE * layer.edges.len() as u64)?;
        edges += layer.edges.len();
        if edges > MOST_EDGES {
            return Err(SolveError::TooComplex);
        }
        layers.push(layer);
    }
    Ok(layers)
}

fn set(needs: &mut Needs, slot: u8, need: u32) {
    let (word, shift) = (&mut needs[usize::from(slot >> 4 & 1)], slot % 16 * 4);
    *word = *word & !(15 << shift) | u64::from(need) << shift;
}

impl Transition {
    /// `units` holds what a mine at each side takes off the needs.
    fn list_fillings(&mut self, layer: &mut Layer, units: &[Needs; 8]) {
        for mines in 0..count(layer.sides).min(7) + 1 {
            let start = layer.fillings.len();
            for way in subsets(layer.sides).filter(|&way| count(way) == mines) {
                let taken =
                    each(way).fold([0; 2], |sum, side| [sum[0] + units[side][0], sum[1] + units[side][1]]);
                let mut index = start;
                while index < layer.fillings.len() && !is_same(self.taken[index % 256], taken) {
                    index += 1;
                }
                if index == layer.fillings.len() {
                    self.taken[index % 256] = taken;
                    layer.fillings.push(Filling { mines, ..Filling::default() });
                }
                let filling = &mut layer.fillings[index];
                filling.ways += 1;
                each(way).for_each(|side| filling.mined[side] += 1);
            }
            self.starts[usize::from(mines) + 1] = layer.fillings.len() as u8;
        }
    }

    /// Gives the edges of the nodes that have these `needs`, and returns the needs of their targets, unless too many.
    fn apply(&self, needs: &[Needs], edges: &mut Vec<Edge>) -> Option<Vec<Needs>> {
        let fillings = |from: Needs| {
            let word = usize::from(self.slot >> 4 & 1);
            let need = ((from[word] | self.opened[word]) >> (self.slot % 16 * 4)) as usize & 7;
            self.starts[need]..self.starts[need + 1]
        };
        let most_edges = needs.iter().map(|&from| fillings(from).len()).sum::<usize>();
        if most_edges > MOST_EDGES_A_LAYER {
            return None;
        }
        *edges = Vec::with_capacity(most_edges);
        let mut targets = Targets::new(most_edges.min(MOST_NODES_A_LAYER));
        let mut batch = Vec::with_capacity(2 * BATCH);
        for (node, &from) in needs.iter().enumerate() {
            let first = edges.len();
            for filling in fillings(from).map(usize::from) {
                if let Some(to) = self.after(from, filling) {
                    batch.push((to, edges.len()));
                    edges.push(Edge::new(filling, 0));
                }
            }
            match edges.get_mut(first..) {
                Some([.., last]) => last.mark_last(),
                _ => edges.push(Edge::DEAD_END),
            }
            if batch.len() >= BATCH || node + 1 == needs.len() {
                // The table is far out of cache. Reading its places with no branch between lets the waits overlap.
                std::hint::black_box(
                    batch.iter().fold(0, |any, &(to, _)| any | targets.table[targets.place(to)]),
                );
                for &(to, edge) in &batch {
                    edges[edge].aim(targets.find_or_add(to)?);
                }
                batch.clear();
            }
        }
        edges.shrink_to_fit();
        Some(targets.needs)
    }

    /// The needs that a filling leaves, if they are within bounds.
    #[inline]
    fn after(&self, from: Needs, filling: usize) -> Option<Needs> {
        let mut fits = TOP_BITS;
        let to = [0, 1].map(|word| {
            let left = (from[word] | self.opened[word] | TOP_BITS) - self.taken[filling][word];
            let to = left & !TOP_BITS;
            fits &= left & ((to | TOP_BITS) - self.fewest[word]) & ((self.most[word] | TOP_BITS) - to);
            to
        });
        (fits == TOP_BITS).then_some(to)
    }
}

/// The nodes of the next layer.
struct Targets {
    needs: Vec<Needs>,
    room: usize,
    /// An open hash table of indices into `needs`, plus one.
    table: Vec<u32>,
}

impl Targets {
    fn new(room: usize) -> Self {
        Self { needs: Vec::with_capacity(room), room, table: vec![0; room * 3 / 2 + 1] }
    }

    #[inline]
    fn place(&self, needs: Needs) -> usize {
        let hash = (needs[0] ^ needs[1].rotate_left(29)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (((hash >> 32) * self.table.len() as u64) >> 32) as usize
    }

    /// `None` if there is no more room.
    #[inline]
    fn find_or_add(&mut self, needs: Needs) -> Option<usize> {
        let mut place = self.place(needs);
        while let Some(found) = (self.table[place] as usize).checked_sub(1) {
            if is_same(self.needs[found], needs) {
                return Some(found);
            }
            place = place.checked_sub(1).unwrap_or(self.table.len() - 1);
        }
        if self.needs.len() == self.room {
            return None;
        }
        self.needs.push(needs);
        self.table[place] = self.needs.len() as u32;
        Some(self.needs.len() - 1)
    }
}

fn is_same(left: Needs, right: Needs) -> bool {
    (left[0] ^ right[0]) | (left[1] ^ right[1]) == 0
}
