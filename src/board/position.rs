use super::{BoardError, Cell, Shape, Sides, Size};
#[cfg(feature = "analysis")]
use super::{Layout, Side};
use crate::names::variant_name;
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
///
/// Its mine total may be unknown, and it may be only a piece of a board:
///
/// ```
/// use minesweeper::board::{Position, Side};
///
/// let piece: Position = "3x1x?rb\n1FH\n".parse()?;
/// assert_eq!(piece.total(), None);
/// assert!(piece.cut_sides().iter().eq([Side::Right, Side::Bottom]));
/// # Ok::<(), minesweeper::board::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    size: Size,
    extent: Extent,
    seen: Vec<Seen>,
}

/// How much of a board a position shows. The total of a board says nothing of a piece, so none has both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extent {
    /// All of it, with so many mines.
    Counted(usize),
    /// Its mine total is unknown, and it may go on beyond these sides.
    Uncounted { cut: Sides },
    /// For the solver: the outermost cells on these sides stand for what lies beyond a cut.
    #[cfg(feature = "analysis")]
    Rimmed { rim: Sides },
}

impl Position {
    /// A board with every cell covered. `mines` is the total, flagged ones included.
    ///
    /// # Errors
    ///
    /// If there are more mines than cells.
    pub fn covered(size: Size, mines: usize) -> Result<Self, BoardError> {
        Self::blank(size, Extent::Counted(mines))
    }

    pub(crate) fn blank(size: Size, extent: Extent) -> Result<Self, BoardError> {
        Self::of(size, extent, vec![Seen::Covered; size.cells()])
    }

    /// `seen` must have every cell.
    pub(crate) fn of(size: Size, extent: Extent, seen: Vec<Seen>) -> Result<Self, BoardError> {
        match extent {
            Extent::Counted(mines) if mines > size.cells() => {
                Err(BoardError::TooManyMines { max: size.cells() })
            }
            Extent::Uncounted { cut } if !cut.is_empty() => {
                Ok(Self { size: size.square_only()?, extent, seen })
            }
            _ => Ok(Self { size, extent, seen }),
        }
    }

    /// The same cells as a whole board, with this mine total or an unknown one.
    ///
    /// # Errors
    ///
    /// If there are more mines than cells.
    pub fn with_total(self, total: Option<usize>) -> Result<Self, BoardError> {
        Self::of(
            self.size,
            total.map_or(Extent::Uncounted { cut: Sides::default() }, Extent::Counted),
            self.seen,
        )
    }

    /// The same cells, with walls on the other sides. The mine total is unknown if any side is cut.
    ///
    /// # Errors
    ///
    /// [`BoardError::SquareOnly`] if a side of a board of another shape is cut.
    pub fn with_cut_sides(self, cut: Sides) -> Result<Self, BoardError> {
        if cut == self.cut_sides() {
            Ok(self)
        } else {
            Self::of(self.size, Extent::Uncounted { cut }, self.seen)
        }
    }

    /// For callers whose size, mines and cells are known to agree.
    pub(crate) fn from_checked(size: Size, mines: usize, seen: Vec<Seen>) -> Self {
        debug_assert!(seen.len() == size.cells() && mines <= seen.len());
        Self { size, extent: Extent::Counted(mines), seen }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The total number of mines, flagged ones included, if it is known.
    pub fn total(&self) -> Option<usize> {
        if let Extent::Counted(mines) = self.extent { Some(mines) } else { None }
    }

    /// The most mines that it can hold: its total or, where that is unknown, one in every cell.
    pub fn mines(&self) -> usize {
        self.total().unwrap_or(self.seen.len())
    }

    /// The sides beyond which the board may go on.
    pub fn cut_sides(&self) -> Sides {
        if let Extent::Uncounted { cut } = self.extent { cut } else { Sides::default() }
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

    /// [`Position::mines`] less the flags; it can be negative.
    pub fn mines_left(&self) -> isize {
        self.mines() as isize - self.flags() as isize
    }

    pub(crate) fn flags(&self) -> usize {
        self.seen.iter().filter(|&&seen| seen == Seen::Flag).count()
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

    /// The cells that show the same as `from` and that join it side by side, as they are drawn. None if it is
    /// off the board.
    pub fn area(&self, from: Cell) -> Vec<Cell> {
        let Self { size, seen, .. } = self;
        let (mut area, mut is_reached) = (Vec::from_iter(size.check(from)), vec![false; seen.len()]);
        let mut done = 0;
        while let Some(&cell) = area.get(done) {
            (is_reached[cell], done) = (true, done + 1);
            let (x, y) = size.xy(cell);
            for &(across, down) in size.shape().steps_over_sides()[y % 2] {
                if let Ok(near) = size.cell(x.wrapping_add_signed(across), y.wrapping_add_signed(down))
                    && seen[near] == seen[from]
                    && !std::mem::replace(&mut is_reached[near], true)
                {
                    area.push(near);
                }
            }
        }
        area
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

#[cfg(feature = "analysis")]
impl Position {
    /// The board of `layout`, with every cell covered.
    pub(crate) fn covering(layout: &Layout) -> Self {
        Self::from_checked(layout.size(), layout.mines(), vec![Seen::Covered; layout.size().cells()])
    }

    /// The same cells, with a line of covered ones beyond each cut side.
    pub(crate) fn in_rim(&self) -> Self {
        let rim = self.cut_sides();
        let [top, right, bottom, left] = Side::ALL.map(|side| usize::from(rim.contains(side)));
        let size = self.size.grown(left + right, top + bottom);
        let mut seen = vec![Seen::Covered; size.cells()];
        for (row, own) in seen.chunks_mut(size.width()).skip(top).zip(self.seen.chunks(self.size.width())) {
            row[left..][..own.len()].copy_from_slice(own);
        }
        Self { size, extent: Extent::Rimmed { rim }, seen }
    }

    pub(crate) fn has_rim(&self) -> bool {
        matches!(self.extent, Extent::Rimmed { .. })
    }

    pub(crate) fn is_in_rim(&self, cell: Cell) -> bool {
        let Extent::Rimmed { rim } = self.extent else { return false };
        rim.iter().any(|side| self.size.is_on(side, cell))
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
        write!(f, "{}x{}x", self.size.width(), self.size.height())?;
        match self.total() {
            Some(mines) => write!(f, "{mines}")?,
            None => f.write_char('?')?,
        }
        self.cut_sides().iter().try_for_each(|side| f.write_char(side.initial().into()))?;
        if self.size.shape() != Shape::Square {
            f.write_str(variant_name(self.size.shape()))?;
        }
        writeln!(f)?;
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
