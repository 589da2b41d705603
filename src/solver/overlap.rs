//! The cells that share neighbours with a cell, and which neighbours those are.

use super::grid::PaddedGrid;
use crate::board::shape::Step;

/// How a cell's neighbours overlap those of another. The masks have a bit for each side.
#[derive(Clone, Copy)]
pub(super) struct Overlap {
    /// From the cell to the other.
    pub step: Step,
    /// The shared neighbours, as the cell sees them.
    pub own: u8,
    /// The same as the other sees them, and the cell itself if they touch.
    pub others: u8,
}

/// Those of a cell on an even row, and on an odd one, in reading order.
pub(super) fn overlaps(grid: &PaddedGrid) -> [Vec<Overlap>; 2] {
    [0, 1].map(|row: usize| {
        // On a small board that wraps, different steps lead to the same cell.
        let is_same = |a: Step, b: Step| a == b || grid.size.is_round_trip((a.0 - b.0, a.1 - b.1));
        let mut overlaps: Vec<Overlap> = Vec::with_capacity(32);
        for (side, out) in grid.sides(row) {
            for (onward_side, onward) in grid.sides(row + out.1.unsigned_abs()) {
                let step = (out.0 + onward.0, out.1 + onward.1);
                let at = overlaps.iter().position(|known| is_same(known.step, step)).unwrap_or_else(|| {
                    overlaps.push(Overlap { step, own: 0, others: 0 });
                    overlaps.len() - 1
                });
                overlaps[at].own |= 1 << side;
                overlaps[at].others |= 0x80 >> onward_side;
            }
        }
        overlaps.retain(|overlap| !is_same(overlap.step, (0, 0)));
        for (side, step) in grid.sides(row) {
            if let Some(overlap) = overlaps.iter_mut().find(|overlap| is_same(overlap.step, step)) {
                overlap.others |= 0x80 >> side;
            }
        }
        overlaps.sort_unstable_by_key(|overlap| (overlap.step.1, overlap.step.0));
        overlaps
    })
}
