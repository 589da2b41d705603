//! A puzzle in the making: how it starts, and the small changes that are tried on it.

use crate::board::{Cell, Size};
use crate::rng::SeededRng;

/// By cell. No cell is both a mine and given.
#[derive(Clone)]
pub struct Draft<'a> {
    pub is_mine: Vec<bool>,
    pub is_given: Vec<bool>,
    size: Size,
    /// Where the given cells should lie.
    motif: &'a [Cell],
}

impl<'a> Draft<'a> {
    /// With every safe cell given.
    pub fn new(size: Size, mines: usize, motif: &'a [Cell], rng: &mut SeededRng) -> Self {
        let mut is_mine = vec![false; size.cells()];
        for &cell in rng.choose(&mut Vec::from_iter(0..size.cells()), mines) {
            is_mine[cell] = true;
        }
        Self { is_given: is_mine.iter().map(|is_mine| !is_mine).collect(), is_mine, size, motif }
    }

    /// Covers each given cell that it can do without, those outside its motif first.
    pub fn thin_out(&mut self, rng: &mut SeededRng, mut will_do: impl FnMut(&Self) -> bool) {
        for is_in_motif in [false, true] {
            let mut cells =
                self.cells_where(|cell| self.is_given[cell] && self.motif.contains(&cell) == is_in_motif);
            rng.shuffle(&mut cells);
            for cell in cells {
                self.is_given[cell] = false;
                self.is_given[cell] = !will_do(self);
            }
        }
    }

    /// A draft that is a little different, unless the change that was drawn cannot be made.
    pub fn changed(&self, moves_far: bool, rng: &mut SeededRng) -> Option<Self> {
        let mut draft = self.clone();
        match rng.below(10) {
            0 => draft.cover_one(rng),
            1 => draft.cover_one(rng).and_then(|()| draft.give_one(rng)),
            2 | 3 => draft.give_one(rng),
            _ => draft.move_mine(moves_far, rng),
        }?;
        Some(draft)
    }

    fn cover_one(&mut self, rng: &mut SeededRng) -> Option<()> {
        let cell = any_of(&self.cells_where(|cell| self.is_given[cell]), rng)?;
        self.is_given[cell] = false;
        Some(())
    }

    fn give_one(&mut self, rng: &mut SeededRng) -> Option<()> {
        let keeps_motif = rng.below(2) > 0;
        let is_free = |cell: Cell| !self.is_given[cell] && !self.is_mine[cell];
        let cell = any_of(
            &self.cells_where(|cell| is_free(cell) && (!keeps_motif || self.motif.contains(&cell))),
            rng,
        )?;
        self.is_given[cell] = true;
        Some(())
    }

    fn move_mine(&mut self, moves_far: bool, rng: &mut SeededRng) -> Option<()> {
        let from = any_of(&self.cells_where(|cell| self.is_mine[cell]), rng)?;
        let mut places = if moves_far {
            Vec::from_iter(0..self.size.cells())
        } else {
            self.size.neighbours(from).collect()
        };
        places.retain(|&place| !self.is_mine[place]);
        let to = any_of(&places, rng)?;
        self.is_mine.swap(from, to);
        self.is_given.swap(from, to);
        Some(())
    }

    pub fn cells_where(&self, is_wanted: impl Fn(Cell) -> bool) -> Vec<Cell> {
        (0..self.size.cells()).filter(|&cell| is_wanted(cell)).collect()
    }
}

fn any_of(cells: &[Cell], rng: &mut SeededRng) -> Option<Cell> {
    (!cells.is_empty()).then(|| cells[rng.below(cells.len())])
}
