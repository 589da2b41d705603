//! The three actions on a grid of tiles. It knows nothing of time, turns or dealing.

use super::{Outcome, Reason, Tile};
use crate::board::{Cell, Layout, Size};
use fixedbitset::FixedBitSet;

#[derive(Clone, Debug)]
pub(super) struct Field {
    size: Size,
    pub tiles: Vec<Tile>,
    pub opened: usize,
    pub flags: usize,
    /// The cells that were opened or marked since [`Field::take_unchecked`]. It only spares work.
    changed: FixedBitSet,
}

impl PartialEq for Field {
    fn eq(&self, other: &Self) -> bool {
        (self.size, &self.tiles, self.opened, self.flags)
            == (other.size, &other.tiles, other.opened, other.flags)
    }
}

impl Eq for Field {}

impl Field {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            tiles: vec![Tile::COVERED; size.cells()],
            opened: 0,
            flags: 0,
            changed: FixedBitSet::with_capacity(size.cells()),
        }
    }

    /// In ascending order, every cell that a single number may have settled since the last call.
    pub fn take_unchecked(&mut self) -> Vec<Cell> {
        let mut found = std::mem::replace(&mut self.changed, FixedBitSet::with_capacity(self.size.cells()));
        // A change may fill a number, whose mines may satisfy other numbers, whose other neighbours are then safe.
        for wants_numbers in [true, false, true, false] {
            for cell in found.clone().ones() {
                let is_wanted = |&near: &Cell| self.tiles[near].number().is_some() == wants_numbers;
                self.size.neighbours(cell).filter(is_wanted).for_each(|near| found.insert(near));
            }
        }
        found.ones().collect()
    }

    /// The cell that a reveal would open.
    pub fn reveal_targets(&self, cell: Cell) -> Result<Vec<Cell>, Reason> {
        match self.tiles[cell] {
            tile if tile.can_open() => Ok(vec![cell]),
            Tile::FLAG => Err(Reason::Flagged),
            _ => Err(Reason::AlreadyOpen),
        }
    }

    /// The cells that a chord would open.
    pub fn chord_targets(&self, cell: Cell) -> Result<Vec<Cell>, Reason> {
        let number = self.tiles[cell].number().ok_or(Reason::NotOpen)?;
        if self.flags_around(cell) != usize::from(number) {
            return Err(Reason::FlagsMismatch);
        }
        let targets: Vec<Cell> =
            self.size.neighbours(cell).filter(|&near| self.tiles[near].can_open()).collect();
        if targets.is_empty() { Err(Reason::NothingToOpen) } else { Ok(targets) }
    }

    /// The neighbours of `cell` that are not opened, flagged or not.
    pub fn unopened_around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.size.neighbours(cell).filter(|&near| self.tiles[near].number().is_none())
    }

    pub fn flags_around(&self, cell: Cell) -> usize {
        self.size.neighbours(cell).filter(|&near| self.tiles[near] == Tile::FLAG).count()
    }

    /// Whether `cell` shows a number that all its unopened neighbours are needed to meet.
    pub fn needs_all_around(&self, cell: Cell) -> bool {
        self.tiles[cell]
            .number()
            .is_some_and(|number| usize::from(number) == self.unopened_around(cell).count())
    }

    /// Whether one number shows that the unopened `cell` is a mine.
    pub fn is_plainly_mine(&self, cell: Cell) -> bool {
        self.size.neighbours(cell).any(|near| self.needs_all_around(near))
    }

    /// Whether the unopened `cell` touches a number whose mines are plainly elsewhere. No flag is trusted.
    pub fn is_plainly_safe(&self, cell: Cell) -> bool {
        let has_its_mines = |near: Cell, number: u8| {
            let mines =
                self.unopened_around(near).filter(|&other| other != cell && self.is_plainly_mine(other));
            mines.count() == usize::from(number)
        };
        self.size
            .neighbours(cell)
            .any(|near| self.tiles[near].number().is_some_and(|number| has_its_mines(near, number)))
    }

    pub fn open(&mut self, layout: &Layout, targets: &[Cell]) -> Outcome {
        let before = self.opened;
        let mut zeros = Vec::new();
        for &cell in targets {
            self.open_one(layout, cell, &mut zeros);
        }
        while let Some(zero) = zeros.pop() {
            for near in self.size.neighbours(zero) {
                if self.tiles[near].can_open() {
                    self.open_one(layout, near, &mut zeros);
                }
            }
        }
        let count = self.opened - before;
        if targets.iter().any(|&cell| layout.is_mine(cell)) {
            Outcome::Exploded(count)
        } else {
            Outcome::Opened(count)
        }
    }

    #[inline]
    fn open_one(&mut self, layout: &Layout, cell: Cell, zeros: &mut Vec<Cell>) {
        let number = layout.number(cell);
        self.tiles[cell] = number.map_or(Tile::EXPLODED, Tile::opened);
        self.changed.insert(cell);
        self.opened += usize::from(number.is_some());
        if number == Some(0) {
            zeros.push(cell);
        }
    }

    pub fn cycle_mark(&mut self, cell: Cell, question_marks: bool) -> Outcome {
        match self.tiles[cell] {
            Tile::COVERED => self.mark(cell, Tile::FLAG, Outcome::Flagged),
            Tile::FLAG if question_marks => self.mark(cell, Tile::QUESTION, Outcome::Questioned),
            _ => self.clear_mark(cell),
        }
    }

    pub fn clear_mark(&mut self, cell: Cell) -> Outcome {
        match self.tiles[cell] {
            Tile::FLAG | Tile::QUESTION => self.mark(cell, Tile::COVERED, Outcome::Unflagged),
            Tile::COVERED => Outcome::Nothing(Reason::NotFlagged),
            _ => Outcome::Nothing(Reason::AlreadyOpen),
        }
    }

    fn mark(&mut self, cell: Cell, tile: Tile, outcome: Outcome) -> Outcome {
        self.flags += usize::from(tile == Tile::FLAG);
        self.flags -= usize::from(self.tiles[cell] == Tile::FLAG);
        self.tiles[cell] = tile;
        self.changed.insert(cell);
        outcome
    }

    pub fn right_flags(&self, layout: &Layout) -> usize {
        layout.mine_cells().filter(|&cell| self.tiles[cell] == Tile::FLAG).count()
    }

    pub fn right_flags_among(&self, layout: &Layout, cells: &[Cell]) -> usize {
        cells.iter().filter(|&&cell| layout.is_mine(cell) && self.tiles[cell] == Tile::FLAG).count()
    }

    pub fn show_loss(&mut self, layout: &Layout) {
        for (cell, tile) in self.tiles.iter_mut().enumerate() {
            if layout.is_mine(cell) && tile.can_open() {
                *tile = Tile::MINE;
            } else if !layout.is_mine(cell) && *tile == Tile::FLAG {
                *tile = Tile::WRONG_FLAG;
            }
        }
    }

    pub fn show_win(&mut self, layout: &Layout) {
        for cell in layout.mine_cells() {
            self.tiles[cell] = Tile::FLAG;
        }
        self.flags = layout.mines();
    }
}
