//! Draws one layout from the counted paths. Each choice is made by the layouts that it leaves, so all are equally
//! likely. Weights are only added, multiplied and divided, which gives the same draw on every device.

use super::graph::Component;
use super::weigh::{PathCounts, WAYS};
use super::weight::Weight;
use crate::rng::SeededRng;
use crate::solver::SolveError;
use crate::solver::grid::PaddedCell;

/// One of `choices`, by their weights; `None` if all weigh nothing.
pub fn pick<T, W: Weight>(choices: impl Iterator<Item = (T, W)>, rng: &mut SeededRng) -> Option<T> {
    let mut choices: Vec<_> = choices.filter(|(_, weight)| !weight.is_zero()).collect();
    let total = choices.iter().fold(W::default(), |total, &(_, weight)| total.plus(weight));
    let mut left = rng.fraction();
    // The last takes whatever rounding leaves over.
    let last = choices.pop()?;
    let chosen = choices.into_iter().find(|&(_, weight)| {
        left -= weight.over(total);
        left < 0.0
    });
    Some(chosen.unwrap_or(last).0)
}

/// The mines of one layout. `interior` holds the undecided cells that touch no number.
pub fn draw<W: Weight>(
    counts: &PathCounts<W>,
    interior: &mut [PaddedCell],
    rng: &mut SeededRng,
) -> Result<Vec<PaddedCell>, SolveError> {
    let no_layout = SolveError::Contradiction { at: None };
    let splits = counts.splits().map(|split| ((split.in_frontier, split.in_interior), split.layouts));
    let (in_frontier, in_interior) = pick(splits, rng).ok_or(no_layout)?;
    let mut mines = rng.choose(interior, in_interior).to_vec();

    let mut waiting = Vec::from_iter(counts.runs.len().checked_sub(1).map(|whole| (whole, in_frontier)));
    while let Some((run, spare)) = waiting.pop() {
        let Some((left, right)) = counts.runs[run].halves else {
            draw_path(counts, &counts.graph.components[run], spare, rng, &mut mines).ok_or(no_layout)?;
            continue;
        };
        let [lefts, rights] = [left, right].map(|half| &counts.paths[counts.runs[half].weights.clone()]);
        let shares = (lefts.iter().enumerate().take(spare + 1))
            .filter_map(|(on_left, weight)| Some((on_left, weight.times(*rights.get(spare - on_left)?))));
        let on_left = pick(shares, rng).ok_or(no_layout)?;
        waiting.extend([(left, on_left), (right, spare - on_left)]);
    }
    Ok(mines)
}

/// Walks a component on a path that uses `spare` mines more than its fewest.
fn draw_path<W: Weight>(
    counts: &PathCounts<W>,
    component: &Component,
    spare: usize,
    rng: &mut SeededRng,
    mines: &mut Vec<PaddedCell>,
) -> Option<()> {
    let graph = counts.graph;
    let (mut node, mut left) = (component.root, graph.nodes[component.root].fewest as usize + spare);
    for layer in &graph.layers[component.layers.clone()] {
        let mut cells: Vec<PaddedCell> = counts.frontier.groups[layer.group].cells.iter().collect();
        let steps = graph.steps(node).filter_map(|(laid, to)| {
            let onward = &counts.paths[graph.nodes[to].weights()];
            let paths = onward.get(left.checked_sub(laid + graph.nodes[to].fewest as usize)?)?;
            Some(((laid, to), paths.scaled(WAYS[cells.len()][laid].into())))
        });
        let (laid, to) = pick(steps, rng)?;
        mines.extend(rng.choose(&mut cells, laid));
        (node, left) = (to, left - laid);
    }
    Some(())
}
