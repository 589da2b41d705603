//! A layer of the graph: the cells that were left to one clue, and the edges that lay mines in them.

use super::clues::{Sides, count};
use crate::solver::SolveError;
use crate::solver::grid::PaddedCell;
use num_complex::Complex64;

/// For the edges and values that are left after pruning.
const MOST_BYTES: usize = 160 << 20;

/// The ways to lay mines in a layer that no clue tells apart.
#[derive(Clone, Copy, Default)]
pub struct Filling {
    pub mines: u8,
    pub ways: u8,
    /// By side, how many of the ways have a mine there.
    pub mined: [u8; 8],
    /// Whether it lies on a path from the root to the end.
    pub is_live: bool,
    /// What it weighs at the point of the circle in hand.
    pub weight: Complex64,
    /// The layouts that use it, times a factor that all fillings share.
    pub layouts: f64,
}

/// The target's place in the next layer, above eight bits for the filling and one that marks a node's last edge.
#[derive(Clone, Copy)]
pub struct Edge(u32);

impl Edge {
    /// The one edge of a node that leads nowhere. No layer has so many nodes.
    pub const DEAD_END: Self = Self(u32::MAX);

    pub fn new(filling: usize, target: usize) -> Self {
        Self((target << 9 | filling << 1) as u32)
    }

    pub fn target(self) -> usize {
        self.0 as usize >> 9
    }

    pub fn filling(self) -> usize {
        self.0 as usize >> 1 & 255
    }

    pub fn is_last(self) -> bool {
        self.0 & 1 != 0
    }

    /// For one that was made with target 0.
    pub fn aim(&mut self, target: usize) {
        self.0 |= (target as u32) << 9;
    }

    pub fn mark_last(&mut self) {
        self.0 |= 1;
    }
}

#[derive(Default)]
pub struct Layer {
    pub clue: PaddedCell,
    pub sides: Sides,
    pub fillings: Vec<Filling>,
    /// Those of each node in turn.
    pub edges: Vec<Edge>,
    pub nodes: usize,
    /// By node, the weight of the paths from it to the end.
    pub values: Vec<Complex64>,
}

impl Layer {
    /// A cell that touches no clue.
    pub fn free_cell() -> Self {
        let clear = Filling { ways: 1, ..Filling::default() };
        let mut edges = vec![Edge::new(0, 0), Edge::new(1, 0)];
        edges[1].mark_last();
        let fillings = vec![clear, Filling { mines: 1, mined: [1; 8], ..clear }];
        Self { sides: 1, fillings, edges, nodes: 1, ..Self::default() }
    }

    pub fn cells(&self) -> usize {
        count(self.sides).into()
    }

    /// The chance of a mine at one side. Only the graph can show it to be certain. Where the graph allows a case
    /// that has fewer than `least` layouts, rounding hides whether the mine total rules it out, so it is refused.
    pub fn chance(&self, side: usize, least: f64) -> Result<f64, SolveError> {
        let (mut mined, mut clear, mut may_be_mined, mut may_be_clear) = (0.0, 0.0, false, false);
        for filling in self.fillings.iter().filter(|filling| filling.is_live) {
            let (ways, each) = (filling.mined[side % 8], filling.layouts / f64::from(filling.ways));
            mined += each * f64::from(ways);
            clear += each * f64::from(filling.ways - ways);
            may_be_mined |= ways > 0;
            may_be_clear |= ways < filling.ways;
        }
        let is_sure = (mined > least || !may_be_mined) && (clear > least || !may_be_clear);
        if is_sure && (mined + clear).is_finite() {
            Ok(mined / (mined + clear))
        } else {
            Err(SolveError::TooComplex)
        }
    }
}

/// Drops the nodes from which no path leads to the end, which are often most.
pub fn prune(layers: &mut [Layer]) -> Result<(), SolveError> {
    const DROPPED: u32 = u32::MAX;
    let (mut new_places, mut bytes) = (vec![0], 0);
    for layer in layers.iter_mut().rev() {
        let mut places = vec![DROPPED; layer.nodes];
        let (mut node, mut kept) = (0, 0);
        layer.nodes = 0;
        for at in 0..layer.edges.len() {
            let edge = layer.edges[at];
            if let Some(&target) = new_places.get(edge.target()).filter(|&&place| place != DROPPED) {
                layer.edges[kept] = Edge::new(edge.filling(), target as usize);
                layer.fillings[edge.filling()].is_live = true;
                places[node] = layer.nodes as u32;
                kept += 1;
            }
            if edge.is_last() {
                if places[node] != DROPPED {
                    layer.edges[kept - 1].mark_last();
                    layer.nodes += 1;
                }
                node += 1;
            }
        }
        // Shrinking in place would leave holes too small for the values.
        layer.edges = layer.edges[..kept].to_vec();
        bytes += kept * size_of::<Edge>() + layer.nodes * size_of::<Complex64>();
        new_places = places;
    }
    if bytes > MOST_BYTES { Err(SolveError::TooComplex) } else { Ok(()) }
}
