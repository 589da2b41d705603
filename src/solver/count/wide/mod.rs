//! Exact chances where the frontier is too wide for a table of counts by mines at every node.
//!
//! More is spent on the order of the clues ([`clues`], [`route`]), the graph is leaner ([`sweep`], [`layer`]), and a
//! node holds one complex number at a time ([`fourier`]).

mod clues;
mod fourier;
mod layer;
mod route;
mod sweep;

use super::{Budget, MOST_CELLS_IN_F64};
use crate::solver::SolveError;
use crate::solver::grid::PaddedCell;
use crate::solver::knowledge::Knowledge;
use layer::Layer;

/// The chance of a mine in each cell that touches a clue, and in each of the other undecided cells. Single numbers
/// must have been applied.
pub fn wide_chances(
    knowledge: &Knowledge,
    budget: &mut Budget,
) -> Result<(Vec<(PaddedCell, f64)>, f64), SolveError> {
    let (grid, mut interior) = (&knowledge.grid, knowledge.undecided);
    if interior > MOST_CELLS_IN_F64 || !knowledge.has_total {
        return Err(SolveError::TooComplex);
    }
    let mut layers = sweep::sweep(&clues::gather(knowledge)?, grid, budget)?;
    layers.iter().for_each(|layer| interior -= layer.cells());
    let frontier_layers = layers.len();
    layers.resize_with(frontier_layers + interior, Layer::free_cell);
    layer::prune(&mut layers)?;
    let mines = usize::try_from(knowledge.mines).map_err(|_| SolveError::Contradiction { at: None })?;
    let least = fourier::weigh(&mut layers, knowledge.undecided, mines, budget)?;

    let mut frontier = Vec::new();
    for layer in &layers[..frontier_layers] {
        for side in clues::each(layer.sides) {
            frontier.push((grid.neighbour(layer.clue, side), layer.chance(side, least)?));
        }
    }
    Ok((frontier, layers.get(frontier_layers).map_or(Ok(1.0), |layer| layer.chance(0, least))?))
}

/// Keeps `work` a function of its own, even through wasm-opt. A wasm engine optimises a function only for its next
/// call, so a loop that was inlined into the one long call would stay at half speed.
fn apart(work: &mut dyn FnMut()) {
    std::hint::black_box(work)();
}

#[cfg(test)]
mod tests {
    use super::super::Counter;
    use super::*;
    use crate::board::{Layout, Position, Seen, Shape, Size};
    use crate::rng::SeededRng;

    /// A lattice or scattered numbers, perhaps beside cells that touch none, and perhaps with a lie in it.
    fn position(rng: &mut SeededRng) -> Position {
        let size = Size::new(4 + rng.below(10), 3 + rng.below(7))
            .unwrap()
            .with_shape(Shape::ALL[rng.below(Shape::ALL.len())])
            .unwrap();
        let mut cells: Vec<_> = (0..size.cells()).collect();
        let mut mines = size.cells() * (15 + rng.below(35)) / 100;
        let layout = Layout::new(size, rng.choose(&mut cells, mines).iter().copied()).unwrap();
        let (is_lattice, reach, lie) = (rng.below(2) == 0, 3 + rng.below(14), rng.below(8));
        if lie == 0 {
            mines = rng.below(size.cells());
        }
        let mut position = Position::covered(size, mines).unwrap();
        for cell in 0..size.cells() {
            let (x, y) = size.xy(cell);
            if x < reach && if is_lattice { x % 2 == 1 && y % 2 == 1 } else { rng.below(4) == 0 } {
                position.set(cell, layout.number(cell).map_or(Seen::Covered, Seen::Number));
            }
        }
        if lie == 1 {
            position.set(rng.below(size.cells()), Seen::Number(rng.below(5) as u8));
        }
        position
    }

    #[test]
    fn agrees_with_the_narrow_count_or_gives_up() {
        let (mut rng, mut counted, mut agreed) = (SeededRng::new("wide"), 0, 0);
        for _ in 0..300 {
            let position = position(&mut rng);
            let Ok(knowledge) = Knowledge::read(&position) else { continue };
            let wide = wide_chances(&knowledge, &mut { Budget::FULL });
            let Ok(narrow) = Counter::count_once(&knowledge) else {
                assert!(wide.is_err(), "{position}");
                continue;
            };
            counted += 1;
            let Ok((frontier, interior)) = wide else {
                assert_eq!(wide, Err(SolveError::TooComplex), "{position}");
                continue;
            };
            agreed += 1;
            assert_eq!(frontier.len(), narrow.frontier.len(), "{position}");
            let wide_at = |cell| frontier.iter().find(|&&(other, _)| other == cell).unwrap().1;
            let pairs = narrow.frontier.iter().map(|&(cell, chance)| (wide_at(cell), chance));
            for (wide, narrow) in pairs.chain([(interior, narrow.interior)]) {
                assert!((wide - narrow).abs() < 1e-11, "{position}");
                assert_eq!((wide == 0.0, wide == 1.0), (narrow == 0.0, narrow == 1.0), "{position}");
            }
        }
        assert!(agreed * 4 > counted * 3, "{agreed} of {counted}");
    }
}
