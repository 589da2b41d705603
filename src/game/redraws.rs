//! How the mines lay before fair rules drew them again, so that taking a move back takes back its draw.

use crate::board::{Cell, Layout};

/// A draw on a huge board moves mines by the hundred thousand, and a save has to stay small. So the oldest draws are
/// forgotten past this many cells. The later layout then stands in, which fits every earlier move as well.
pub(super) const MOST_CELLS: usize = 50_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Redraw {
    /// The move for which the mines were drawn again.
    pub index: usize,
    /// The cells that gained or lost a mine, in ascending order.
    pub cells: Vec<Cell>,
}

/// The oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Redraws(pub Vec<Redraw>);

impl Redraws {
    pub fn remember(&mut self, redraw: Redraw) {
        self.0.push(redraw);
        let mut cells: usize = self.0.iter().map(|redraw| redraw.cells.len()).sum();
        while cells > MOST_CELLS {
            cells -= self.0.remove(0).cells.len();
        }
    }

    /// Takes `layout` back to how it was after so many `moves`, and returns the draws that are left.
    pub fn take_back(&self, layout: &mut Layout, moves: usize) -> Self {
        let (earlier, later) = self.0.split_at(self.0.partition_point(|redraw| redraw.index < moves));
        later.iter().for_each(|redraw| layout.toggle(&redraw.cells));
        Self(earlier.to_vec())
    }
}
