//! Draws one layout from the counted paths. Each choice is made by the layouts that it leaves, so all are equally
//! likely. Weights are only added, multiplied and divided, which gives the same draw on every device.

use super::frontier::Frontier;
use super::graph::{Component, Graph};
use super::weigh::{PathCounts, Run, WAYS};
use super::weight::{Weight, WideFloat};
use crate::rng::SeededRng;
use crate::solver::SolveError;
use crate::solver::grid::PaddedCell;

/// Numbered choices, each with its weight. Wide floats round as `f64` does, so they serve for both.
#[derive(Default)]
pub struct Lottery {
    choices: Vec<(usize, WideFloat)>,
    total: WideFloat,
}

impl Lottery {
    pub fn add(&mut self, choice: usize, weight: WideFloat) {
        if !weight.is_zero() {
            self.choices.push((choice, weight));
            self.total = self.total.plus(weight);
        }
    }

    /// Takes all choices out, and gives one of them; `None` if all weighed nothing.
    pub fn pick(&mut self, rng: &mut SeededRng) -> Option<usize> {
        let (mut left, total) = (rng.fraction(), std::mem::take(&mut self.total));
        // The last takes whatever rounding leaves over.
        let mut chosen = None;
        for &(choice, weight) in &self.choices {
            chosen = Some(choice);
            left -= weight.over(total);
            if left < 0.0 {
                break;
            }
        }
        self.choices.clear();
        chosen
    }
}

struct Draw<'a, W> {
    graph: &'a Graph,
    frontier: &'a Frontier,
    runs: &'a [Run],
    paths: &'a [W],
    lottery: Lottery,
    rng: &'a mut SeededRng,
}

/// The mines of one layout. `interior` holds the undecided cells that touch no number.
pub fn draw<W: Weight>(
    counts: &PathCounts<W>,
    interior: &mut [PaddedCell],
    rng: &mut SeededRng,
) -> Result<Vec<PaddedCell>, SolveError> {
    let mut lottery = Lottery::default();
    counts.splits(&mut |split| lottery.add(split.in_frontier, split.layouts.into()));
    let PathCounts { graph, frontier, runs, paths, spare, .. } = counts;
    let mut draw = Draw { graph, frontier, runs, paths, lottery, rng };
    draw.layout(*spare, interior).ok_or(SolveError::Contradiction { at: None })
}

impl<W: Weight> Draw<'_, W> {
    /// The lottery must hold the ways to give the frontier its share of the `spare` mines.
    fn layout(&mut self, spare: usize, interior: &mut [PaddedCell]) -> Option<Vec<PaddedCell>> {
        let in_frontier = self.lottery.pick(self.rng)?;
        let mut mines = self.rng.choose(interior, spare - in_frontier).to_vec();
        if let Some(whole) = self.runs.len().checked_sub(1) {
            self.run(whole, in_frontier, &mut mines)?;
        }
        Some(mines)
    }

    /// Lays `spare` mines more than its fewest in a run of components.
    fn run(&mut self, run: usize, spare: usize, mines: &mut Vec<PaddedCell>) -> Option<()> {
        let Some((left, right)) = self.runs[run].halves else {
            return self.path(&self.graph.components[run], spare, mines);
        };
        let (lefts, rights) = (&self.runs[left].weights, &self.runs[right].weights);
        for on_left in (spare + 1).saturating_sub(rights.len())..lefts.len().min(spare + 1) {
            let on_right: WideFloat = self.paths[rights.start + spare - on_left].into();
            self.lottery.add(on_left, on_right.times(self.paths[lefts.start + on_left].into()));
        }
        let on_left = self.lottery.pick(self.rng)?;
        self.run(right, spare - on_left, mines)?;
        self.run(left, on_left, mines)
    }

    /// The same in one component.
    fn path(&mut self, component: &Component, spare: usize, mines: &mut Vec<PaddedCell>) -> Option<()> {
        let graph = self.graph;
        let (mut node, mut left) = (component.root, graph.nodes[component.root].fewest as usize + spare);
        for layer in &graph.layers[component.layers.clone()] {
            let mut cells: Vec<PaddedCell> = self.frontier.groups[layer.group].cells.iter().collect();
            for (laid, to) in graph.steps(node) {
                let onward = &graph.nodes[to];
                let beyond = left.wrapping_sub(laid).wrapping_sub(onward.fewest as usize);
                if let Some(paths) = onward.weights().nth(beyond).map(|at| self.paths[at].into()) {
                    self.lottery.add(laid, WideFloat::scaled(paths, WAYS[cells.len()][laid].into()));
                }
            }
            let laid = self.lottery.pick(self.rng)?;
            mines.extend(self.rng.choose(&mut cells, laid));
            (node, left) = (graph.steps(node).find(|&(mines, _)| mines == laid)?.1, left - laid);
        }
        Some(())
    }
}
