use crate::board::{Cell, Size};

/// A cell's index on a board with a border one cell wide, where no neighbour needs an edge test.
pub(crate) type PaddedCell = usize;

/// Converts between cells and padded cells.
#[derive(Clone, Copy)]
pub(crate) struct PaddedGrid {
    pub size: Size,
    pub stride: usize,
    offsets: [usize; 8],
}

impl PaddedGrid {
    pub fn new(size: Size) -> Self {
        let stride = size.width() + 2;
        let back = usize::wrapping_neg;
        let offsets =
            [back(stride + 1), back(stride), back(stride - 1), back(1), 1, stride - 1, stride, stride + 1];
        Self { size, stride, offsets }
    }

    /// How many padded cells there are, the border included.
    pub fn len(&self) -> usize {
        self.stride * (self.size.height() + 2)
    }

    pub fn pad(&self, cell: Cell) -> PaddedCell {
        let (x, y) = self.size.xy(cell);
        (y + 1) * self.stride + x + 1
    }

    pub fn xy(&self, cell: PaddedCell) -> (usize, usize) {
        (cell % self.stride - 1, cell / self.stride - 1)
    }

    pub fn unpad(&self, cell: PaddedCell) -> Cell {
        let (x, y) = self.xy(cell);
        y * self.size.width() + x
    }

    /// Every cell but the border, padded, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = PaddedCell> + use<> {
        let (stride, mut cell, mut left) = (self.stride, self.stride - 2, 0);
        (0..self.size.cells()).map(move |_| {
            (cell, left) = if left == 0 { (cell + 3, stride - 3) } else { (cell + 1, left - 1) };
            cell
        })
    }

    /// The eight neighbours in reading order, so that `cell` is neighbour `7 - n` of its neighbour `n`.
    #[inline]
    pub fn around(&self, cell: PaddedCell) -> [PaddedCell; 8] {
        self.offsets.map(|offset| cell.wrapping_add(offset))
    }

    /// One of those.
    #[inline]
    pub fn neighbour(&self, cell: PaddedCell, side: usize) -> PaddedCell {
        cell.wrapping_add(self.offsets[side % 8])
    }

    /// The neighbours whose bits are set in `mask`.
    #[inline]
    pub fn among(&self, cell: PaddedCell, mut mask: u8) -> impl Iterator<Item = PaddedCell> {
        std::iter::from_fn(move || {
            let offset = self.offsets.get(mask.trailing_zeros() as usize)?;
            mask &= mask - 1;
            Some(cell.wrapping_add(*offset))
        })
    }
}
