//! The first look at a position.

use super::grid::{PaddedCell, PaddedGrid};
use super::knowledge::{CellKnowledge, CellState};
use crate::board::{Position, Seen};

/// A cell's byte has one of these bits. An opened cell has its number in the bits below.
const COVERED: u8 = 0x40;
const OPEN: u8 = 0x20;
/// 1 in every byte.
const EACH: u64 = u64::MAX / 0xff;

pub(crate) struct Survey {
    pub grid: PaddedGrid,
    pub at: Vec<CellKnowledge>,
    pub undecided: usize,
    /// The numbers that decide their neighbours or cannot be met, in reading order.
    pub ripe: Vec<PaddedCell>,
}

impl Survey {
    pub fn of(position: &Position) -> Self {
        let grid = PaddedGrid::new(position.size());
        let mut bytes = vec![0; grid.len() + 8];
        let border = CellKnowledge { state: CellState::Border, undecided: 0, need: 0, is_changed: false };
        let mut at = vec![border; bytes.len()];
        for (row, cells) in position.seen().chunks(position.size().width()).enumerate() {
            let first = grid.at((0, row));
            for ((byte, known), &seen) in bytes[first..].iter_mut().zip(&mut at[first..]).zip(cells) {
                (*byte, *known) = match seen {
                    Seen::Number(number) => {
                        let need = number.min(9);
                        // A position's own numbers are not compared in pairs, so they are never listed as changed.
                        (
                            OPEN | need,
                            CellKnowledge {
                                state: CellState::Open,
                                need: need as i8,
                                is_changed: true,
                                ..border
                            },
                        )
                    }
                    _ => (COVERED, CellKnowledge { state: CellState::Undecided, ..border }),
                };
            }
        }
        let mut survey = Self { grid, at, undecided: 0, ripe: Vec::with_capacity(256) };
        match grid.offsets() {
            Some(offsets) => survey.look_by_words(&bytes, offsets),
            None => survey.look_by_cells(&bytes),
        }
        survey.at.truncate(grid.len());
        survey
    }

    fn look_by_cells(&mut self, bytes: &[u8]) {
        for cell in self.grid.cells() {
            let known = &mut self.at[cell];
            self.grid
                .visit_around(cell, |side, near| known.undecided |= u8::from(bytes[near] == COVERED) << side);
            self.undecided += usize::from(known.state == CellState::Undecided);
            if known.is_ripe() {
                self.ripe.push(cell);
            }
        }
    }

    /// The same for eight cells at a time, as the bytes of one word.
    fn look_by_words(&mut self, bytes: &[u8], offsets: &[usize; 8]) {
        let word = |first: usize| bytes[first..].first_chunk().map_or(0, |&word| u64::from_le_bytes(word));
        let start = self.grid.at((0, 0));
        for first in (start..self.grid.len() - start).step_by(8) {
            let (own, mut mask, mut rooms) = (word(first), 0, 0);
            for &offset in offsets.iter().rev() {
                let covered = word(first.wrapping_add(offset)) >> COVERED.ilog2() & EACH;
                (mask, rooms) = (mask << 1 | covered, rooms + covered);
            }
            for (known, mask) in self.at[first..][..8].iter_mut().zip(u64::to_le_bytes(mask)) {
                known.undecided = mask;
            }
            self.undecided += (own & (EACH * u64::from(COVERED))).count_ones() as usize;

            // The bit for `OPEN` survives a subtraction unless more is taken than lies below it. A number with no
            // need and no room passes both tests, and is not ripe.
            let (needs, open) = (own & (EACH * 15), EACH * u64::from(OPEN));
            let (needs_all, needs_none) = ((needs | open) - rooms, open - needs);
            let mut are_ripe = (needs_all ^ needs_none) & own & open;
            while are_ripe != 0 {
                self.ripe.push(first + are_ripe.trailing_zeros() as usize / 8);
                are_ripe &= are_ripe - 1;
            }
        }
    }
}
