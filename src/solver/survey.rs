//! The first look at a position. Eight cells are taken at a time, as the bytes of one word.

use super::grid::{PaddedCell, PaddedGrid};
use super::knowledge::{CellKnowledge, CellState};
use crate::board::{Position, Seen, Size};

/// In ASCII, `H` and `F` have the one bit, and digits the other, with their number below it.
const COVERED: u8 = 0x40;
const OPEN: u8 = 0x20;
/// 1 in every byte.
const EACH: u64 = u64::MAX / 0xff;

/// What each symbol says, and 1 for those that clean text does not hold.
static BY_SYMBOL: ([CellKnowledge; 256], [u8; 256]) = {
    let covered = CellKnowledge { state: CellState::Undecided, undecided: 0, need: 0, is_changed: false };
    let (mut known, mut faults) = ([covered; 256], [1; 256]);
    (faults[b'H' as usize], faults[b'F' as usize]) = (0, 0);
    let mut need = 0;
    while need <= 9 {
        let symbol = b'0' as usize + need as usize;
        // A position's own numbers are not compared in pairs, so they need never be listed as changed.
        known[symbol] = CellKnowledge { state: CellState::Open, need, is_changed: true, ..covered };
        faults[symbol] = (need == 9) as u8;
        need += 1;
    }
    (known, faults)
};

pub(crate) struct Survey {
    pub grid: PaddedGrid,
    pub at: Vec<CellKnowledge>,
    pub undecided: usize,
    /// The numbers that decide their neighbours or cannot be met, in reading order.
    pub ripe: Vec<PaddedCell>,
    /// Whether the rows held only `0` to `8`, `H` and `F`, and ended in line feeds.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only wasm is handed text"))]
    pub is_clean: bool,
}

impl Survey {
    pub fn of(position: &Position) -> Self {
        let size = position.size();
        let mut rows = vec![b'\n'; (size.width() + 1) * size.height()];
        for (row, seen) in rows.chunks_mut(size.width() + 1).zip(position.seen().chunks(size.width())) {
            for (symbol, &seen) in row.iter_mut().zip(seen) {
                *symbol = if let Seen::Number(number) = seen { b'0' + number.min(9) } else { b'H' };
            }
        }
        Self::of_rows(size, &rows)
    }

    /// Of the rows of `.mine` text, each with its line end.
    pub fn of_rows(size: Size, rows: &[u8]) -> Self {
        let grid = PaddedGrid::new(size);
        let (stride, mut faults) = (grid.stride, 0);
        let mut bytes = vec![0; grid.len() + 8];
        let border = CellKnowledge { state: CellState::Border, undecided: 0, need: 0, is_changed: false };
        let mut at = vec![border; bytes.len()];
        for row in 0..size.height() {
            let (first, line) = ((row + 1) * stride + 1, &rows[row * (stride - 1)..][..stride - 1]);
            let Some((end, symbols)) = line.split_last() else { break };
            faults |= end ^ b'\n';
            for ((byte, known), &symbol) in bytes[first..].iter_mut().zip(&mut at[first..]).zip(symbols) {
                (*byte, *known) = (symbol, BY_SYMBOL.0[usize::from(symbol)]);
                faults |= BY_SYMBOL.1[usize::from(symbol)];
            }
        }

        let (mut undecided, mut ripe) = (0, Vec::with_capacity(256));
        for first in (stride + 1..grid.len() - stride - 1).step_by(8) {
            let (mut own, mut mask, mut rooms) = (0, 0, 0);
            // From the last neighbour to the first.
            for (line, row) in [first + stride, first, first - stride].into_iter().enumerate() {
                let window = &bytes[row - 1..][..10];
                for column in [2, 1, 0] {
                    let word = window[column..].first_chunk().map_or(0, |&word| u64::from_le_bytes(word));
                    if (line, column) == (1, 1) {
                        own = word;
                    } else {
                        let covered = word >> COVERED.ilog2() & EACH;
                        (mask, rooms) = (mask << 1 | covered, rooms + covered);
                    }
                }
            }
            for (known, mask) in at[first..][..8].iter_mut().zip(u64::to_le_bytes(mask)) {
                known.undecided = mask;
            }
            undecided += (own & (EACH * u64::from(COVERED))).count_ones() as usize;

            // The bit for `OPEN` survives a subtraction unless more is taken than lies below it. A number with no
            // need and no room passes both tests, and is not ripe.
            let (needs, open) = (own & (EACH * 15), EACH * u64::from(OPEN));
            let (needs_all, needs_none) = ((needs | open) - rooms, open - needs);
            let mut are_ripe = (needs_all ^ needs_none) & own & open;
            while are_ripe != 0 {
                ripe.push(first + are_ripe.trailing_zeros() as usize / 8);
                are_ripe &= are_ripe - 1;
            }
        }
        at.truncate(grid.len());
        Self { grid, at, undecided, ripe, is_clean: faults == 0 }
    }
}
