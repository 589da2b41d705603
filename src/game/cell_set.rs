//! A set of cells, one bit each.

use crate::board::{Cell, Size};

#[derive(Clone, Debug)]
pub(super) struct CellSet(Vec<u64>);

impl CellSet {
    pub fn empty(size: Size) -> Self {
        Self(vec![0; size.cells().div_ceil(64)])
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell / 64] |= 1 << (cell % 64);
    }

    /// In ascending order.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (at, mut word) in self.0.iter().copied().enumerate() {
            while word != 0 {
                cells.push(64 * at + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
        cells
    }
}
