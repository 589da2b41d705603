//! How the solver numbers cells, and gets from one to those around it.

use crate::board::shape::{MOST_NEIGHBOURS, Neighbourhood, Step};
use crate::board::{Cell, Size};

/// A cell's index on a board with a border so wide that no step leads over it.
pub(crate) type PaddedCell = usize;

/// A cell of the border. It stands in for a neighbour that a cell lacks.
const NOWHERE: PaddedCell = 0;

/// Converts between cells and padded cells, and finds their neighbours.
///
/// Every cell has eight _sides_, and is on side `7 - n` of its neighbour on side `n`. A side with no neighbour leads to
/// the border.
#[derive(Clone, Copy)]
pub(crate) struct PaddedGrid {
    pub size: Size,
    pub stride: usize,
    border: usize,
    rows_differ: bool,
    wraps: bool,
    /// By side, what to add to a cell, if that is the same for every cell. It spares working out where the cell lies.
    offsets: Option<[usize; MOST_NEIGHBOURS]>,
}

impl PaddedGrid {
    pub fn new(size: Size) -> Self {
        let &Neighbourhood { steps: [even, odd], wraps, reach: border } = size.shape().neighbourhood();
        let (stride, rows_differ) = (size.width() + 2 * border, even != odd);
        let steps = <[Step; MOST_NEIGHBOURS]>::try_from(even).ok().filter(|_| !rows_differ && !wraps);
        let offsets = steps.map(|steps| steps.map(|step| offset(stride, step)));
        Self { size, stride, border, rows_differ, wraps, offsets }
    }

    /// How many padded cells there are, the border included.
    pub fn len(&self) -> usize {
        self.stride * (self.size.height() + 2 * self.border)
    }

    /// The padded cell in a column and row of the board.
    #[inline]
    pub fn at(&self, (x, y): (usize, usize)) -> PaddedCell {
        (y + self.border) * self.stride + x + self.border
    }

    pub fn pad(&self, cell: Cell) -> PaddedCell {
        self.at(self.size.xy(cell))
    }

    #[inline]
    pub fn xy(&self, cell: PaddedCell) -> (usize, usize) {
        (cell % self.stride - self.border, cell / self.stride - self.border)
    }

    pub fn unpad(&self, cell: PaddedCell) -> Cell {
        let (x, y) = self.xy(cell);
        y * self.size.width() + x
    }

    /// Every cell but the border, padded, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = PaddedCell> + use<> {
        let (width, gap) = (self.size.width(), 2 * self.border);
        let (mut next, mut left) = (self.at((0, 0)), width);
        (0..self.size.cells()).map(move |_| {
            let cell = next;
            (next, left) = if left == 1 { (cell + gap + 1, width) } else { (cell + 1, left - 1) };
            cell
        })
    }

    pub fn offsets(&self) -> Option<&[usize; MOST_NEIGHBOURS]> {
        self.offsets.as_ref()
    }

    /// The first row, 0 or 1, whose cells have the same steps as `cell`.
    #[inline]
    pub fn kind_of_row(&self, cell: PaddedCell) -> usize {
        if self.rows_differ { self.xy(cell).1 % 2 } else { 0 }
    }

    /// Each side that has a neighbour on some cell of row `y`, and the step to it.
    pub fn sides(&self, y: usize) -> impl Iterator<Item = (usize, Step)> + Clone + use<> {
        let steps = self.size.shape().neighbourhood().steps[y % 2];
        (first_side(steps)..).zip(steps.iter().copied())
    }

    /// One bit for each of those sides.
    pub fn all_sides(&self) -> u8 {
        self.sides(0).fold(0, |sides, (side, _)| sides | 1 << side)
    }

    /// Visits the sides of `cell` that [`PaddedGrid::sides`] gives, with what lies there.
    #[inline(always)]
    pub fn visit_around(&self, cell: PaddedCell, mut visit: impl FnMut(usize, PaddedCell)) {
        if let Some(offsets) = &self.offsets {
            (0..MOST_NEIGHBOURS).for_each(|side| visit(side, cell.wrapping_add(offsets[side])));
        } else {
            let step_to = self.steps_from(cell);
            self.sides(self.kind_of_row(cell)).for_each(|(side, step)| visit(side, step_to(step)));
        }
    }

    /// What lies on each side of `cell`.
    pub fn around(&self, cell: PaddedCell) -> [PaddedCell; MOST_NEIGHBOURS] {
        let mut around = [NOWHERE; MOST_NEIGHBOURS];
        self.visit_around(cell, |side, near| around[side] = near);
        around
    }

    /// How many neighbours of `cell` pass a test. The border is tested too.
    #[inline]
    pub fn count_around(&self, cell: PaddedCell, passes: impl Fn(PaddedCell) -> bool) -> i8 {
        let mut count = 0;
        self.visit_around(cell, |_, near| count += i8::from(passes(near)));
        count
    }

    /// What lies on one side of `cell`.
    #[inline]
    pub fn neighbour(&self, cell: PaddedCell, side: usize) -> PaddedCell {
        match &self.offsets {
            Some(offsets) => cell.wrapping_add(offsets[side % MOST_NEIGHBOURS]),
            None => self.neighbour_by_step(cell, side),
        }
    }

    fn neighbour_by_step(&self, cell: PaddedCell, side: usize) -> PaddedCell {
        let steps = self.size.shape().neighbourhood().steps[self.kind_of_row(cell)];
        steps.get(side.wrapping_sub(first_side(steps))).map_or(NOWHERE, |&step| self.steps_from(cell)(step))
    }

    /// The neighbours on the sides whose bits are set in `mask`.
    #[inline]
    pub fn among(&self, cell: PaddedCell, mut mask: u8) -> impl Iterator<Item = PaddedCell> {
        std::iter::from_fn(move || {
            let side = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
            mask &= mask - 1;
            Some(self.neighbour(cell, side))
        })
    }

    /// Where steps lead from `cell`, each as long as two neighbours' at most. One that leaves the board leads to the
    /// border, or out of the grid.
    #[inline]
    pub fn steps_from(&self, cell: PaddedCell) -> impl Fn(Step) -> PaddedCell {
        let from = self.wraps.then(|| self.xy(cell));
        move |step| match from.and_then(|from| self.size.step(from, step)) {
            Some(to) => self.at(to),
            None => cell.wrapping_add(offset(self.stride, step)),
        }
    }
}

/// Fewer than eight steps take the sides in the middle, so that opposite sides still add up to 7.
fn first_side(steps: &[Step]) -> usize {
    (MOST_NEIGHBOURS - steps.len()) / 2
}

fn offset(stride: usize, (across, down): Step) -> usize {
    (down * stride as isize + across) as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Shape;

    #[test]
    fn sides_lead_to_the_neighbours_and_their_opposites_lead_back() {
        for (shape, (width, height)) in Shape::ALL
            .into_iter()
            .flat_map(|shape| [(1, 4), (3, 3), (4, 5), (7, 6)].map(|sides| (shape, sides)))
        {
            let Ok(size) = Size::new(width, height).unwrap().with_shape(shape) else { continue };
            let grid = PaddedGrid::new(size);
            let cells: Vec<_> = grid.cells().collect();
            for (cell, &padded) in cells.iter().enumerate() {
                let mut neighbours = Vec::new();
                for (side, near) in grid.around(padded).into_iter().enumerate() {
                    if cells.contains(&near) {
                        assert_eq!(grid.neighbour(near, 7 - side), padded, "{size:?}");
                        neighbours.push(grid.unpad(near));
                    }
                }
                neighbours.sort_unstable();
                assert_eq!(neighbours, Vec::from_iter(size.neighbours(cell)), "{size:?}");
            }
        }
    }
}
