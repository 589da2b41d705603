//! A layout as one bit for each padded cell, in which 50/50s are sought at many places at once.
//!
//! Mines that could change places with safe cells beside them, unseen by any other cell, make a layout that no logic
//! clears. The cells that would see it must all be blind: mines, or the border.

use crate::solver::grid::{PaddedCell, PaddedGrid};

/// A word that is read from any bit has 57 good ones, and a window takes three more than its first.
const WINDOWS_A_WORD: usize = 54;

pub struct MineBits {
    grid: PaddedGrid,
    /// The border, and enough beyond it for every window.
    border: Vec<u8>,
    blind: Vec<u8>,
}

impl MineBits {
    /// `None` unless neighbours fill a block and end at the edges, which is what its windows take for granted.
    pub fn new(grid: PaddedGrid) -> Option<Self> {
        grid.offsets().filter(|_| grid.size.shape().has_blocks())?;
        let mut border = vec![u8::MAX; grid.len() / 8 + 9];
        grid.cells().for_each(|cell| border[cell / 8] ^= 1 << (cell % 8));
        Some(Self { grid, blind: border.clone(), border })
    }

    pub fn lay(&mut self, mines: &[PaddedCell]) {
        self.blind.copy_from_slice(&self.border);
        mines.iter().for_each(|&cell| self.blind[cell / 8] |= 1 << (cell % 8));
    }

    /// Whether a mine and a safe cell lie side by side between two blind walls or, with `squares`, two of each lie
    /// crosswise between four blind corners.
    pub fn has_fifty_fifty(&self, squares: bool) -> bool {
        let stride = self.grid.stride;
        // Bit `n` of each word belongs to the 4×4 window whose top left is `first + n`.
        (0..self.grid.len() - 2 * stride).step_by(WINDOWS_A_WORD).any(|first| {
            let row = |bits: &[u8], row: usize| {
                let cell = first + row * stride;
                let bytes = bits.get(cell / 8..).and_then(<[u8]>::first_chunk);
                bytes.map_or(u64::MAX, |&bytes| u64::from_le_bytes(bytes) >> (cell % 8))
            };
            let blind = &self.blind;
            let (top, upper, lower, bottom) = (row(blind, 0), row(blind, 1), row(blind, 2), row(blind, 3));
            let (upper_inside, lower_inside) = (!row(&self.border, 1), !row(&self.border, 2));
            let differ_across = ((upper ^ upper >> 1) & upper_inside & upper_inside >> 1) >> 1;
            let differ_down = ((upper ^ lower) & upper_inside & lower_inside) >> 1;
            let (sides, ends) = (top & upper & lower, top & bottom);
            let mut found = differ_across & sides & sides >> 3 | differ_down & ends & ends >> 1 & ends >> 2;
            if squares {
                found |= differ_across & differ_down & differ_down >> 1 & ends & ends >> 3;
            }
            found & ((1 << WINDOWS_A_WORD) - 1) != 0
        })
    }
}
