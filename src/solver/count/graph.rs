//! A layered graph for each component. A layer is a group, an edge is a number of mines in it, and a node is what
//! the half-met equations still need. The paths from a component's root to its end are its arrangements of mines.

use super::frontier::Frontier;
use super::{Budget, USUAL_GROUPS};
use crate::solver::SolveError;
use crate::solver::grid::PaddedGrid;
use std::ops::Range;

/// With the limit on weights, these keep a count within 256 MB.
const MOST_NODES: usize = 1 << 21;
const MOST_EDGES: usize = 1 << 22;
const STEPS_AN_EDGE: u64 = 30;
/// A layer of no more nodes than this is searched without hashing.
const SMALL_LAYER: usize = 24;

/// Four bits for the need of each half-met equation.
type Needs = [u64; 2];

#[derive(Clone, Copy, Default)]
pub struct Node {
    /// Its edges run from here to the next node's first.
    first_edge: u32,
    /// The fewest mines on a path from here to the end.
    pub fewest: u32,
    /// How many mine counts lie from the fewest to the most; 0 at a dead end.
    pub span: u32,
    /// Where its `span` weights start.
    pub offset: u32,
}

impl Node {
    pub fn weights(&self) -> Range<usize> {
        self.offset as usize..(self.offset + self.span) as usize
    }
}

pub struct Layer {
    pub group: usize,
    /// The nodes before the group is walked. Those after it follow at once.
    pub nodes: Range<usize>,
}

pub struct Component {
    pub layers: Range<usize>,
    pub root: usize,
    pub end: usize,
}

#[derive(Default)]
pub struct Graph {
    pub components: Vec<Component>,
    pub layers: Vec<Layer>,
    pub nodes: Vec<Node>,
    /// The sum of all spans.
    pub weights: usize,
    /// The target node, above four bits for the mines.
    edges: Vec<u32>,
    needs: Vec<Needs>,
    next_needs: Vec<Needs>,
    /// An open hash table of indices into `next_needs`, plus one.
    table: Vec<u32>,
}

/// What walking one group does to the needs.
#[derive(Default)]
struct Transition {
    /// The needs of the equations that it is the first to touch.
    opened: Needs,
    /// What each mine in the group takes off.
    unit: Needs,
    /// For each equation touched: its slot, and the cells that it has left afterwards.
    equations: [(u8, u8); 8],
}

impl Graph {
    pub fn new() -> Self {
        Self {
            components: Vec::with_capacity(USUAL_GROUPS / 4),
            needs: Vec::with_capacity(SMALL_LAYER),
            next_needs: Vec::with_capacity(SMALL_LAYER),
            layers: Vec::with_capacity(USUAL_GROUPS),
            nodes: Vec::with_capacity(4 * USUAL_GROUPS),
            edges: Vec::with_capacity(4 * USUAL_GROUPS),
            ..Self::default()
        }
    }

    pub fn clear(&mut self) {
        self.components.clear();
        self.layers.clear();
        self.nodes.clear();
        self.edges.clear();
        self.weights = 0;
    }

    /// Every edge from `node`: the mines that it places, and the index of the node that it leads to.
    #[inline]
    pub fn steps(&self, node: usize) -> impl Iterator<Item = (usize, usize)> {
        let edges =
            &self.edges[self.nodes[node].first_edge as usize..self.nodes[node + 1].first_edge as usize];
        edges.iter().map(|&edge| (edge as usize & 15, edge as usize >> 4))
    }

    /// The edges from `node` that are no dead ends: the mines that each places, and where it leads.
    #[inline]
    pub fn edges(&self, node: usize) -> impl Iterator<Item = (usize, &Node)> {
        self.steps(node).map(|(mines, to)| (mines, &self.nodes[to])).filter(|(_, to)| to.span > 0)
    }

    pub fn add_component(
        &mut self,
        frontier: &mut Frontier,
        order: &[usize],
        grid: &PaddedGrid,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        let (root, first_layer) = (self.nodes.len(), self.layers.len());
        let mut free_slots = u32::MAX;
        self.needs.clear();
        self.needs.push([0; 2]);
        for &group in order {
            let transition = Transition::take(frontier, group, &mut free_slots)?;
            let (first_node, first_edge) = (self.nodes.len(), self.edges.len());
            let walked = &frontier.groups[group];
            self.add_layer(&transition, walked.equations.len(), walked.cells.len() as u8)?;
            self.layers.push(Layer { group, nodes: first_node..self.nodes.len() });
            budget.spend(STEPS_AN_EDGE * (self.edges.len() - first_edge) as u64)?;
            if self.needs.is_empty() {
                let equations = walked.equations.iter().map(|equation| &frontier.equations[equation]);
                let at = equations
                    .min_by_key(|equation| equation.cells_ahead)
                    .map(|equation| grid.xy(equation.clue));
                return Err(SolveError::Contradiction { at });
            }
        }
        let end = self.nodes.len();
        self.nodes.push(Node { first_edge: self.edges.len() as u32, ..Node::default() });
        self.components.push(Component { layers: first_layer..self.layers.len(), root, end });
        self.measure_spans(root, end)
    }

    fn add_layer(&mut self, transition: &Transition, equations: usize, cells: u8) -> Result<(), SolveError> {
        let first_target = self.nodes.len() + self.needs.len();
        let most_targets = self.needs.len() * (usize::from(cells) + 1);
        if first_target + self.needs.len() > MOST_NODES || self.edges.len() + most_targets > MOST_EDGES {
            return Err(SolveError::TooComplex);
        }
        self.next_needs.clear();
        self.table.clear();
        if most_targets > SMALL_LAYER {
            self.table.resize((most_targets * 3 / 2).next_power_of_two(), 0);
        }
        for from in 0..self.needs.len() {
            self.nodes.push(Node { first_edge: self.edges.len() as u32, ..Node::default() });
            let needs =
                [self.needs[from][0] | transition.opened[0], self.needs[from][1] | transition.opened[1]];
            let (mut fewest, mut most) = (0, cells);
            for &(slot, cells_ahead) in &transition.equations[..equations] {
                let need = (needs[usize::from(slot >> 4 & 1)] >> (slot % 16 * 4)) as u8 & 15;
                fewest = fewest.max(need.saturating_sub(cells_ahead));
                most = most.min(need);
            }
            for mines in u64::from(fewest)..u64::from(most) + 1 {
                let to = self.find_or_add([
                    needs[0] - mines * transition.unit[0],
                    needs[1] - mines * transition.unit[1],
                ]);
                self.edges.push(((first_target + to) << 4) as u32 | mines as u32);
            }
        }
        std::mem::swap(&mut self.needs, &mut self.next_needs);
        Ok(())
    }

    #[inline]
    fn find_or_add(&mut self, needs: Needs) -> usize {
        let is_same = |other: &Needs| (other[0] ^ needs[0]) | (other[1] ^ needs[1]) == 0;
        if self.table.is_empty() {
            if let Some(found) = self.next_needs.iter().position(is_same) {
                return found;
            }
        } else {
            let hash = (needs[0] ^ needs[1].rotate_left(29)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let mut place = (hash >> (64 - self.table.len().trailing_zeros())) as usize;
            while let Some(found) = (self.table[place] as usize).checked_sub(1) {
                if is_same(&self.next_needs[found]) {
                    return found;
                }
                place = (place + 1) & (self.table.len() - 1);
            }
            self.table[place] = self.next_needs.len() as u32 + 1;
        }
        self.next_needs.push(needs);
        self.next_needs.len() - 1
    }

    fn measure_spans(&mut self, root: usize, end: usize) -> Result<(), SolveError> {
        for node in (root..end + 1).rev() {
            let (mut fewest, mut past_most) = (0, 1);
            if node != end {
                (fewest, past_most) = (u32::MAX, 0);
                for (mines, to) in self.edges(node) {
                    fewest = fewest.min(to.fewest + mines as u32);
                    past_most = past_most.max(to.fewest + to.span + mines as u32);
                }
            }
            let (span, offset) = (past_most.saturating_sub(fewest), self.weights as u32);
            self.nodes[node] = Node { fewest, span, offset, ..self.nodes[node] };
            self.weights += span as usize;
            if self.weights > 1 << 30 {
                return Err(SolveError::TooComplex);
            }
        }
        Ok(())
    }
}

impl Transition {
    fn take(frontier: &mut Frontier, group: usize, free_slots: &mut u32) -> Result<Self, SolveError> {
        let (mut transition, mut freed) = (Self::default(), 0);
        let group = &frontier.groups[group];
        for (touched, equation) in transition.equations.iter_mut().zip(group.equations.iter()) {
            let equation = &mut frontier.equations[equation];
            let is_new = equation.cells_ahead == equation.cells;
            if is_new {
                if *free_slots == 0 {
                    return Err(SolveError::TooComplex);
                }
                equation.slot = free_slots.trailing_zeros() as u8;
                *free_slots &= *free_slots - 1;
            }
            let (word, shift) = (usize::from(equation.slot >> 4 & 1), equation.slot % 16 * 4);
            transition.opened[word] |= u64::from(if is_new { equation.need } else { 0 }) << shift;
            transition.unit[word] |= 1 << shift;
            equation.cells_ahead -= group.cells.len() as u8;
            freed |= u32::from(equation.cells_ahead == 0) << equation.slot;
            *touched = (equation.slot, equation.cells_ahead);
        }
        *free_slots |= freed;
        Ok(transition)
    }
}
