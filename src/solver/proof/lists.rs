//! Lists of cells.

use crate::board::Cell;

/// Signed, since a number may need fewer than no mines under a false supposition.
pub fn count<T>(items: &[T]) -> i32 {
    items.len() as i32
}

pub fn filtered(cells: &[Cell], mut keeps: impl FnMut(Cell) -> bool) -> Vec<Cell> {
    cells.iter().copied().filter(|&cell| keeps(cell)).collect()
}

/// Those of `cells` that are among the `ascending` ones.
pub fn within(cells: &[Cell], ascending: &[Cell]) -> Vec<Cell> {
    filtered(cells, |cell| ascending.binary_search(&cell).is_ok())
}

/// Those of `cells` that are not among the `ascending` ones.
pub fn without(cells: &[Cell], ascending: &[Cell]) -> Vec<Cell> {
    filtered(cells, |cell| ascending.binary_search(&cell).is_err())
}

/// The cells in ascending order, each once.
pub fn sorted(cells: &[Cell]) -> Vec<Cell> {
    let mut cells = cells.to_vec();
    cells.sort_unstable();
    cells.dedup();
    cells
}

pub fn joined(first: &[Cell], second: &[Cell]) -> Vec<Cell> {
    [first, second].concat()
}

/// Each cell that comes more than once, in the order of second mention.
pub fn repeated(cells: &[Cell]) -> Vec<Cell> {
    let distinct = sorted(cells);
    let mut mentions = vec![0; distinct.len()];
    filtered(cells, |cell| {
        let at = distinct.partition_point(|&other| other < cell);
        mentions[at] += 1;
        mentions[at] == 2
    })
}
