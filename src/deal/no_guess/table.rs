//! A layout under trial, and a logician who plays it.

use crate::board::{Cell, Layout, Position};
use crate::deal::dice::Dice;
use crate::deal::{Certificate, DealError, Dealt, Grade, Method, Options, cells_that_may_hold_mines};
use crate::solver::count::Counter;
use crate::solver::grid::{Grid, Spot};
use crate::solver::notes::{Mark, Notes};

pub struct Table {
    pub dice: Dice,
    pub grid: Grid,
    /// By spot.
    pub is_mine: Vec<bool>,
    pub notes: Notes,
    /// The cells opened in this play, in no order that may be relied on.
    pub opened: Vec<Spot>,
    /// The hardest reasoning that this play has needed.
    pub grade: Grade,
    pub safe_cells: usize,
    /// Where mines may lie. After a shuffle they lie in the first `mines`.
    places: Vec<Spot>,
    mines: usize,
    first: Spot,
    covered: Notes,
    counter: Counter,
}

impl Table {
    pub fn new(options: &Options, first: Cell) -> Result<Self, DealError> {
        let covered = Notes::as_seen(&Position::covered(options.size, options.mines)?);
        let grid = covered.grid;
        let mut places = cells_that_may_hold_mines(options, first);
        places.iter_mut().for_each(|place| *place = grid.spot(*place));
        Ok(Self {
            dice: Dice::new(&options.seed),
            grid,
            is_mine: vec![false; grid.len()],
            notes: covered.clone(),
            opened: Vec::new(),
            grade: Grade::Easy,
            safe_cells: options.size.cells() - options.mines,
            places,
            mines: options.mines,
            first: grid.spot(first),
            covered,
            counter: Counter::new(grid),
        })
    }

    /// Lays the mines afresh, each layout with the same chance.
    pub fn shuffle(&mut self) {
        self.is_mine.fill(false);
        for &spot in self.dice.choose(&mut self.places, self.mines) {
            self.is_mine[spot] = true;
        }
    }

    /// Whether a shuffle left a mine that could change places with the safe cell beside it, and no other cell
    /// would show it. No logic clears such a layout.
    pub fn has_sure_fifty_fifty(&self) -> bool {
        let stride = self.grid.stride as isize;
        let is_border = |spot: Spot| self.covered.at[spot].mark == Mark::Border;
        let is_wall = |middle: Spot, across: isize| {
            let is_blind = |spot: Spot| self.is_mine[spot] || is_border(spot);
            [0, across, -across].iter().all(|&step| is_blind(middle.wrapping_add_signed(step)))
        };
        self.places[..self.mines].iter().any(|&mine| {
            [(1, stride), (-1, stride), (stride, 1), (-stride, 1)].iter().any(|&(along, across)| {
                let twin = mine.wrapping_add_signed(along);
                is_wall(mine.wrapping_add_signed(-along), across)
                    && !(self.is_mine[twin] || is_border(twin))
                    && is_wall(twin.wrapping_add_signed(along), across)
            })
        })
    }

    pub fn mines_around(&self, spot: Spot) -> i8 {
        self.grid.around(spot).iter().map(|&near| i8::from(self.is_mine[near])).sum()
    }

    /// Covers the board and makes the first click.
    pub fn restart(&mut self) {
        self.notes.reset_to(&self.covered);
        self.notes.decide(self.first, false);
        self.opened.clear();
        self.grade = Grade::Easy;
    }

    /// Opens all that reasoning up to `hardest` can prove safe, and says whether the board is then cleared. Harder
    /// reasoning is used only where easier fails, so the grade does not depend on the order of the steps.
    pub fn play(&mut self, hardest: Grade) -> Result<bool, DealError> {
        loop {
            while let Some(spot) = self.notes.safe.pop() {
                self.notes.show(spot, self.mines_around(spot));
                self.opened.push(spot);
            }
            if self.opened.len() == self.safe_cells {
                return Ok(true);
            }
            self.notes.apply_singles().map_err(|_| DealError::NoBoardFound)?;
            if !self.notes.safe.is_empty() {
                continue;
            }
            if hardest >= Grade::Medium && self.notes.apply_a_pair() {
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
        let tally = self.counter.count(&self.notes).map_err(|_| DealError::NoBoardFound)?;
        let helps = tally.has_safe_cell();
        if helps {
            self.notes.apply_tally(&tally);
        }
        Ok(helps)
    }

    /// The layout that was just cleared.
    pub fn dealt(&self, method: Method) -> Result<Dealt, DealError> {
        let mines = self.grid.spots().enumerate().filter(|&(_, spot)| self.is_mine[spot]);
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
            let mut table = Table::new(&Options::new(size, mines, "share"), first).unwrap();
            let (mut cleared, mut rejected) = (0, 0);
            for _ in 0..LAYOUTS {
                table.shuffle();
                table.restart();
                let (is_cleared, is_rejected) =
                    (table.play(Grade::Hard).unwrap(), table.has_sure_fifty_fifty());
                assert!(!(is_cleared && is_rejected));
                cleared += usize::from(is_cleared);
                rejected += usize::from(is_rejected);
            }
            let found = cleared as f64 / LAYOUTS as f64;
            assert!((found - share).abs() < 2.0 * margin && rejected > 0, "{width}x{height}: {found}");
        }
    }
}
