use crate::board::{Cell, Size};

/// A cell's index on a board with a border one cell wide, where no neighbour needs an edge test.
pub(crate) type Spot = usize;

/// Converts between cells and spots.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    pub size: Size,
    pub stride: usize,
    steps: [usize; 8],
}

impl Grid {
    pub fn new(size: Size) -> Self {
        let stride = size.width() + 2;
        let back = usize::wrapping_neg;
        let steps =
            [back(stride + 1), back(stride), back(stride - 1), back(1), 1, stride - 1, stride, stride + 1];
        Self { size, stride, steps }
    }

    /// How many spots there are, the border included.
    pub fn len(&self) -> usize {
        self.stride * (self.size.height() + 2)
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        let (x, y) = self.size.xy(cell);
        (y + 1) * self.stride + x + 1
    }

    pub fn xy(&self, spot: Spot) -> (usize, usize) {
        (spot % self.stride - 1, spot / self.stride - 1)
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        let (x, y) = self.xy(spot);
        y * self.size.width() + x
    }

    /// The spot of every cell, in the order of the cells.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let (stride, mut spot, mut left) = (self.stride, self.stride - 2, 0);
        (0..self.size.cells()).map(move |_| {
            (spot, left) = if left == 0 { (spot + 3, stride - 3) } else { (spot + 1, left - 1) };
            spot
        })
    }

    /// The eight neighbours in reading order, so that `spot` is neighbour `7 - n` of its neighbour `n`.
    #[inline]
    pub fn around(&self, spot: Spot) -> [Spot; 8] {
        self.steps.map(|step| spot.wrapping_add(step))
    }

    /// The neighbours whose bits are set in `mask`.
    #[inline]
    pub fn among(&self, spot: Spot, mut mask: u8) -> impl Iterator<Item = Spot> + use<> {
        let steps = self.steps;
        std::iter::from_fn(move || {
            let step = steps.get(mask.trailing_zeros() as usize)?;
            mask &= mask - 1;
            Some(spot.wrapping_add(*step))
        })
    }
}
