use super::{BoardError, Cell, Size};
use std::fmt::{self, Write};
use std::str::FromStr;

/// What a player sees in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    /// Opened, showing this many neighbouring mines.
    Number(u8),
    /// Not opened.
    Covered,
    /// Not opened, and flagged, rightly or not.
    Flag,
}

/// A board as its player sees it. It holds no layout, so nothing that works from it can cheat.
///
/// It prints as `.mine` text, and parses from that, also as people paste it:
///
/// ```
/// use minesweeper::board::{Position, Seen};
///
/// let position: Position = "3x1x1\n1FH\n".parse()?;
/// assert_eq!(position.seen(), [Seen::Number(1), Seen::Flag, Seen::Covered]);
/// assert_eq!("Is this safe? `3×1/1`\n> 1 🚩 #".parse(), Ok(position));
/// # Ok::<(), minesweeper::board::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    size: Size,
    mines: usize,
    seen: Vec<Seen>,
}

impl Position {
    /// A board with every cell covered. `mines` is the total, flagged ones included.
    ///
    /// # Errors
    ///
    /// If there are more mines than cells.
    pub fn covered(size: Size, mines: usize) -> Result<Self, BoardError> {
        if mines > size.cells() {
            return Err(BoardError::TooManyMines { max: size.cells() });
        }
        Ok(Self { size, mines, seen: vec![Seen::Covered; size.cells()] })
    }

    /// For callers whose size, mines and cells are known to agree.
    pub(crate) fn from_checked(size: Size, mines: usize, seen: Vec<Seen>) -> Self {
        debug_assert!(seen.len() == size.cells() && mines <= seen.len());
        Self { size, mines, seen }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The total number of mines, flagged ones included.
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// Every cell, by index.
    pub fn seen(&self) -> &[Seen] {
        &self.seen
    }

    /// The number that `cell` shows, if it is opened.
    ///
    /// # Panics
    ///
    /// If `cell` is off the board.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        if let Seen::Number(number) = self.seen[cell] { Some(number) } else { None }
    }

    /// Changes one cell.
    ///
    /// # Panics
    ///
    /// If `cell` is off the board.
    pub fn set(&mut self, cell: Cell, seen: Seen) {
        self.seen[cell] = seen;
    }

    /// Mines less flags; it can be negative.
    pub fn mines_left(&self) -> isize {
        self.mines as isize - self.seen.iter().filter(|&&seen| seen == Seen::Flag).count() as isize
    }

    /// A position of another size or number of mines that keeps the top left of this one. New cells are covered.
    ///
    /// # Errors
    ///
    /// [`BoardError::TooManyMines`] if there are more mines than cells.
    pub fn resized(&self, size: Size, mines: usize) -> Result<Self, BoardError> {
        let mut resized = Self::covered(size, mines)?;
        let kept = size.width().min(self.size.width());
        for (new, old) in resized.seen.chunks_mut(size.width()).zip(self.seen.chunks(self.size.width())) {
            new[..kept].copy_from_slice(&old[..kept]);
        }
        Ok(resized)
    }

    /// The nearest number after `from` (or before it) that still touches a cell neither opened nor flagged.
    /// The search wraps around the board.
    pub fn next_unresolved(&self, from: Cell, backwards: bool) -> Option<Cell> {
        let Self { size, seen, .. } = self;
        size.cells_after(size.check(from).ok()?, backwards).find(|&cell| {
            self.number(cell).is_some() && size.neighbours(cell).any(|near| seen[near] == Seen::Covered)
        })
    }
}

impl FromStr for Position {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        super::text::read(text)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}x{}x{}", self.size.width(), self.size.height(), self.mines)?;
        for row in self.seen.chunks(self.size.width()) {
            for &seen in row {
                f.write_char(match seen {
                    Seen::Number(number) => char::from(b'0' + number),
                    Seen::Covered => 'H',
                    Seen::Flag => 'F',
                })?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
