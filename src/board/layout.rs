use super::{BoardError, Cell, Size};

const MINE: u8 = u8::MAX;

/// Where the mines are, and the number that each other cell shows. At least one cell is safe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    size: Size,
    mines: usize,
    numbers: Vec<u8>,
}

impl Layout {
    /// A layout with a mine in each of `cells`, given in any order.
    ///
    /// # Errors
    ///
    /// If a cell is off the board or comes twice, or no cell is left safe.
    pub fn new(size: Size, cells: impl IntoIterator<Item = Cell>) -> Result<Self, BoardError> {
        let mut layout = Self { size, mines: 0, numbers: vec![0; size.cells()] };
        for cell in cells {
            layout.add_mine(cell)?;
        }
        if layout.mines == size.cells() {
            return Err(BoardError::TooManyMines { max: size.cells() - 1 });
        }
        Ok(layout)
    }

    /// Reads one bit a cell, top bit first. Cells past the end of `bits` are safe.
    ///
    /// # Errors
    ///
    /// If no cell is left safe.
    pub fn from_bitmap(size: Size, bits: &[u8]) -> Result<Self, BoardError> {
        let is_set = |cell: &Cell| bits.get(cell / 8).is_some_and(|byte| byte & (0x80 >> (cell % 8)) != 0);
        Self::new(size, (0..size.cells()).filter(is_set))
    }

    /// The form that [`Layout::from_bitmap`] reads.
    pub fn bitmap(&self) -> Vec<u8> {
        let byte = |eight: &[u8]| {
            eight
                .iter()
                .enumerate()
                .fold(0, |bits, (at, &number)| bits | u8::from(number == MINE) << (7 - at))
        };
        self.numbers.chunks(8).map(byte).collect()
    }

    fn add_mine(&mut self, cell: Cell) -> Result<(), BoardError> {
        if self.is_mine(self.size.check(cell)?) {
            let (x, y) = self.size.xy(cell);
            return Err(BoardError::RepeatedMine { x, y });
        }
        self.mines += 1;
        self.numbers[cell] = MINE;
        for near in self.size.neighbours(cell) {
            self.numbers[near] = self.numbers[near].saturating_add(1);
        }
        Ok(())
    }

    /// Takes the mine from each of `cells` that has one, and lays one in each of the others.
    pub(crate) fn toggle(&mut self, cells: &[Cell]) {
        for &cell in cells {
            let was_mine = self.is_mine(cell);
            let mut around = 0;
            for near in self.size.neighbours(cell) {
                match &mut self.numbers[near] {
                    &mut MINE => around += 1,
                    number if was_mine => *number -= 1,
                    number => *number += 1,
                }
            }
            self.numbers[cell] = if was_mine { around } else { MINE };
            self.mines = if was_mine { self.mines - 1 } else { self.mines + 1 };
        }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How many mines there are.
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// Whether `cell` holds a mine.
    ///
    /// # Panics
    ///
    /// If `cell` is off the board.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.numbers[cell] == MINE
    }

    /// The number that `cell` shows once opened, or `None` for a mine.
    ///
    /// # Panics
    ///
    /// If `cell` is off the board.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        Some(self.numbers[cell]).filter(|&number| number != MINE)
    }

    /// The cells that hold mines, in ascending order.
    pub fn mine_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.size.cells()).filter(|&cell| self.is_mine(cell))
    }
}
