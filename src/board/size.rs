#[cfg(feature = "analysis")]
use super::Side;
use super::shape::{MOST_NEIGHBOURS, Neighbourhood, Step};
use super::{BoardError, Shape};

/// A cell's index: `y * width + x`.
pub type Cell = usize;

/// The longest side that a board may have.
pub const MAX_SIDE: usize = 1000;

/// A checked width and height, and the shape that says which cells touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    width: usize,
    height: usize,
    shape: Shape,
}

impl Size {
    /// A board of squares. Accepts sides from 1 to [`MAX_SIDE`].
    ///
    /// # Errors
    ///
    /// [`BoardError::BadSize`] for any other.
    pub fn new(width: usize, height: usize) -> Result<Self, BoardError> {
        let fits = |side| (1..=MAX_SIDE).contains(&side);
        let size = Self { width, height, shape: Shape::Square };
        if fits(width) && fits(height) { Ok(size) } else { Err(BoardError::BadSize) }
    }

    /// The same columns and rows in another shape.
    ///
    /// # Errors
    ///
    /// [`BoardError::TooSmallForShape`] if a side is shorter than [`Shape::min_side`].
    pub fn with_shape(self, shape: Shape) -> Result<Self, BoardError> {
        let min = shape.min_side();
        if self.width.min(self.height) < min {
            return Err(BoardError::TooSmallForShape { min });
        }
        Ok(Self { shape, ..self })
    }

    /// The way in which its cells touch.
    pub fn shape(self) -> Shape {
        self.shape
    }

    /// Passes the size on to code that knows only squares.
    pub(crate) fn square_only(self) -> Result<Self, BoardError> {
        if self.shape == Shape::Square { Ok(self) } else { Err(BoardError::SquareOnly) }
    }

    /// So much wider and higher. It may pass [`MAX_SIDE`], so it must not leave the crate.
    #[cfg(feature = "analysis")]
    pub(crate) fn grown(self, columns: usize, rows: usize) -> Self {
        Self { width: self.width + columns, height: self.height + rows, ..self }
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        self.height
    }

    /// The number of cells.
    pub fn cells(self) -> usize {
        self.width * self.height
    }

    /// The cell in column `x` and row `y`, both from 0.
    ///
    /// # Errors
    ///
    /// [`BoardError::OffBoard`] if the board has no such cell.
    pub fn cell(self, x: usize, y: usize) -> Result<Cell, BoardError> {
        if x < self.width && y < self.height { Ok(y * self.width + x) } else { Err(self.off_board()) }
    }

    /// Passes a cell on if the board has it.
    ///
    /// # Errors
    ///
    /// [`BoardError::OffBoard`] if the board has no such cell.
    pub fn check(self, cell: Cell) -> Result<Cell, BoardError> {
        if cell < self.cells() { Ok(cell) } else { Err(self.off_board()) }
    }

    /// A cell's column and row.
    ///
    /// # Panics
    ///
    /// If `cell` is off the board.
    pub fn xy(self, cell: Cell) -> (usize, usize) {
        let (x, y) = (cell % self.width, cell / self.width);
        assert!(y < self.height, "the cell is off the board");
        (x, y)
    }

    /// Whether `cell` lies in the outermost row or column on that `side`.
    #[cfg(feature = "analysis")]
    pub(crate) fn is_on(self, side: Side, cell: Cell) -> bool {
        let (x, y) = self.xy(cell);
        match side {
            Side::Top => y == 0,
            Side::Right => x + 1 == self.width,
            Side::Bottom => y + 1 == self.height,
            Side::Left => x == 0,
        }
    }

    /// The up to eight cells that touch `cell`, in reading order.
    ///
    /// ```
    /// let size = minesweeper::board::Size::new(3, 3)?;
    /// assert_eq!(size.neighbours(0).collect::<Vec<_>>(), [1, 3, 4]);
    /// # Ok::<(), minesweeper::board::BoardError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If `cell` is off the board.
    #[inline]
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let mut cells = [0; MOST_NEIGHBOURS];
        let count = self.list_neighbours(cell, &mut cells);
        // The compiler unrolls each loop over an array's own iterator, which adds a tenth to the page's wasm. The
        // remainder spares each loop a check of bounds.
        (0..count).map(move |place| cells[place % MOST_NEIGHBOURS])
    }

    /// Puts them at the front of `cells`, and returns how many they are.
    #[inline(never)]
    fn list_neighbours(&self, cell: Cell, cells: &mut [Cell; MOST_NEIGHBOURS]) -> usize {
        let ((x, y), reach) = (self.xy(cell), self.shape.reach());
        let steps = self.shape.neighbourhood().steps[y % 2];
        // Most cells are far from every edge, and need no checks.
        if x.min(y) >= reach && x + reach < self.width && y + reach < self.height {
            for (near, &(across, down)) in cells.iter_mut().zip(steps) {
                *near = cell.wrapping_add_signed(down * self.width as isize + across);
            }
            return steps.len();
        }
        let mut count = 0;
        for (x, y) in steps.iter().filter_map(|&step| self.step((x, y), step)) {
            cells[count] = y * self.width + x;
            count += 1;
        }
        // A step over an edge that wraps comes out of order.
        cells[..count].sort_unstable();
        count
    }

    /// The column and row that a step leads to, unless it leaves the board. It must not be longer than a side that wraps.
    #[inline]
    pub(crate) fn step(self, (x, y): (usize, usize), (across, down): Step) -> Option<(usize, usize)> {
        let (x, y) = (x.wrapping_add_signed(across), y.wrapping_add_signed(down));
        if x < self.width && y < self.height {
            return Some((x, y));
        }
        // Of the three, only the one that lies on the board is less than the side.
        let wrapped =
            |line: usize, side: usize| line.min(line.wrapping_add(side)).min(line.wrapping_sub(side));
        self.shape.neighbourhood().wraps.then(|| (wrapped(x, self.width), wrapped(y, self.height)))
    }

    /// The most neighbours that any of its cells has.
    pub fn most_neighbours(self) -> usize {
        let Neighbourhood { steps, reach, .. } = self.shape.neighbourhood();
        if self.width.min(self.height) > 2 * reach {
            return steps[0].len();
        }
        // Further in, cells only repeat what those of this corner have.
        let corner =
            Self { width: self.width.min(2 * reach + 2), height: self.height.min(2 * reach + 2), ..self };
        (0..corner.cells()).map(|cell| corner.neighbours(cell).count()).max().unwrap_or(0)
    }

    /// Every cell once, in reading order or against it, from the one after `from` around to `from` itself.
    pub(crate) fn cells_after(self, from: Cell, backwards: bool) -> impl Iterator<Item = Cell> {
        let cells = self.cells();
        (1..=cells).map(move |distance| (from + if backwards { cells - distance } else { distance }) % cells)
    }

    pub(crate) fn off_board(self) -> BoardError {
        BoardError::OffBoard { width: self.width, height: self.height }
    }
}
