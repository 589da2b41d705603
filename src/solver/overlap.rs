//! The cells that share neighbours with a cell, and which neighbours those are.

use super::grid::PaddedGrid;
use crate::board::shape::Step;

/// How a cell's neighbours overlap those of another. The masks have a bit for each side.
#[derive(Clone, Copy, Default)]
pub(super) struct Overlap {
    /// From the cell to the other.
    pub step: Step,
    /// The shared neighbours, as the cell sees them.
    pub own: u8,
    /// The same as the other sees them, and the cell itself if they touch.
    pub others: u8,
}

/// Those of a cell on an even row, or on an odd one, in reading order.
pub(super) fn overlaps(grid: &PaddedGrid, row: usize) -> Vec<Overlap> {
    let reach = 2 * grid.size.shape().reach() as isize;
    let place = |(across, down): Step| ((down + reach) * (2 * reach + 1) + across + reach) as usize;
    let mut overlaps = vec![Overlap::default(); place((reach, reach)) + 1];
    for (side, out) in grid.sides(row) {
        overlaps[place(grid.size.shortest(out))].others |= 0x80 >> side;
        for (onward_side, onward) in grid.sides(row + out.1.unsigned_abs()) {
            let step = grid.size.shortest((out.0 + onward.0, out.1 + onward.1));
            let known = &mut overlaps[place(step)];
            *known = Overlap { step, own: known.own | 1 << side, others: known.others | 0x80 >> onward_side };
        }
    }
    overlaps.retain(|overlap| overlap.own != 0 && overlap.step != (0, 0));
    overlaps
}
