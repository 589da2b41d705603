//! A layout under trial, and a logician who plays it.

use super::mine_bits::MineBits;
use crate::board::{Cell, Layout, Position};
use crate::deal::{Certificate, DealError, Dealt, Grade, Method, Options, cells_that_may_hold_mines};
use crate::rng::SeededRng;
use crate::solver::count::Counter;
use crate::solver::grid::{PaddedCell, PaddedGrid};
use crate::solver::knowledge::Knowledge;

pub struct Trial {
    pub rng: SeededRng,
    pub grid: PaddedGrid,
    /// By padded cell.
    pub is_mine: Vec<bool>,
    pub knowledge: Knowledge,
    /// The cells opened in this play, in no order that may be relied on.
    pub opened: Vec<PaddedCell>,
    /// The hardest reasoning that this play has needed.
    pub grade: Grade,
    pub safe_cells: usize,
    /// Where mines may lie. After a shuffle they lie in the first `mines`.
    places: Vec<PaddedCell>,
    mines: usize,
    bits: Option<MineBits>,
    first: PaddedCell,
    covered: Knowledge,
    counter: Counter,
}

impl Trial {
    pub fn new(options: &Options, first: Cell) -> Result<Self, DealError> {
        let knowledge = Knowledge::as_seen(&Position::covered(options.size, options.mines)?);
        let (grid, covered) = (knowledge.grid, knowledge.clone());
        let mut places = cells_that_may_hold_mines(options, first);
        places.iter_mut().for_each(|place| *place = grid.pad(*place));
        Ok(Self {
            rng: SeededRng::new(&options.seed),
            grid,
            is_mine: vec![false; grid.len()],
            knowledge,
            opened: Vec::with_capacity(options.size.cells()),
            grade: Grade::Easy,
            safe_cells: options.size.cells() - options.mines,
            places,
            mines: options.mines,
            bits: MineBits::new(grid),
            first: grid.pad(first),
            covered,
            counter: Counter::new(grid),
        })
    }

    /// Lays the mines afresh, each layout with the same chance.
    pub fn shuffle(&mut self) {
        self.rng.choose(&mut self.places, self.mines);
        self.lay_mines();
    }

    /// Shuffles, and says whether the layout is worth a play. It is not if it has a sure 50/50: a pair or, with
    /// `squares`, also a square. Such a layout is left half laid.
    pub fn shuffle_and_screen(&mut self, squares: bool) -> bool {
        let mines = self.rng.choose(&mut self.places, self.mines);
        let is_worthwhile = self.bits.as_mut().is_none_or(|bits| {
            bits.lay(mines);
            !bits.has_fifty_fifty(squares)
        });
        if is_worthwhile {
            self.lay_mines();
        }
        is_worthwhile
    }

    fn lay_mines(&mut self) {
        self.is_mine.fill(false);
        self.places[..self.mines].iter().for_each(|&cell| self.is_mine[cell] = true);
    }

    #[inline]
    pub fn mines_around(&self, cell: PaddedCell) -> i8 {
        self.grid.count_around(cell, |near| self.is_mine[near])
    }

    /// Covers the board and makes the first click.
    pub fn restart(&mut self) {
        self.knowledge.reset_to(&self.covered);
        self.knowledge.decide(self.first, false);
        self.opened.clear();
        self.grade = Grade::Easy;
    }

    /// Opens all that reasoning up to `hardest` can prove safe, and says whether the board is then cleared. Harder
    /// reasoning is used only where easier fails, so the grade does not depend on the order of the steps.
    pub fn play(&mut self, hardest: Grade) -> Result<bool, DealError> {
        loop {
            while let Some(cell) = self.knowledge.safe.pop() {
                self.knowledge.show(cell, self.mines_around(cell));
                self.opened.push(cell);
            }
            if self.opened.len() == self.safe_cells {
                return Ok(true);
            }
            self.knowledge.apply_singles().map_err(|_| DealError::NoBoardFound)?;
            if !self.knowledge.safe.is_empty() {
                continue;
            }
            if hardest >= Grade::Medium && self.knowledge.apply_a_pair() {
                self.grade = self.grade.max(Grade::Medium);
            } else if hardest == Grade::Hard && self.apply_count()? {
                self.grade = Grade::Hard;
            } else {
                return Ok(false);
            }
        }
    }

    /// A count that passes its limit ends the deal. Going on would make the board depend on that limit.
    fn apply_count(&mut self) -> Result<bool, DealError> {
        let count = self.counter.count(&self.knowledge).map_err(|_| DealError::NoBoardFound)?;
        let helps = count.has_safe_cell();
        if helps {
            self.knowledge.apply_certainties(&count);
        }
        Ok(helps)
    }

    /// The layout that was just cleared.
    pub fn dealt(&self, method: Method) -> Result<Dealt, DealError> {
        let mines = self.grid.cells().enumerate().filter(|&(_, padded)| self.is_mine[padded]);
        let layout = Layout::new(self.grid.size, mines.map(|(cell, _)| cell))?;
        Ok(Dealt { layout, certificate: Some(Certificate { method, grade: self.grade }) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Size;

    /// The shares come from an independent complete solver, with their 95% intervals.
    #[test]
    fn clears_the_known_share_of_layouts_and_the_shortcut_rejects_none_of_them() {
        const LAYOUTS: usize = 20_000;
        for (width, height, mines, share, margin) in
            [(9, 9, 10, 0.905, 0.004), (16, 16, 40, 0.708, 0.006), (30, 16, 99, 0.157, 0.004)]
        {
            let size = Size::new(width, height).unwrap();
            let first = size.cell(width / 2, height / 2).unwrap();
            let mut trial = Trial::new(&Options::new(size, mines, "share"), first).unwrap();
            let (mut cleared, mut rejected) = (0, 0);
            for _ in 0..LAYOUTS {
                let is_rejected = !trial.shuffle_and_screen(true);
                trial.lay_mines();
                trial.restart();
                let is_cleared = trial.play(Grade::Hard).unwrap();
                assert!(!(is_cleared && is_rejected));
                cleared += usize::from(is_cleared);
                rejected += usize::from(is_rejected);
            }
            let found = cleared as f64 / LAYOUTS as f64;
            assert!((found - share).abs() < 2.0 * margin && rejected > 0, "{width}x{height}: {found}");
        }
    }
}
