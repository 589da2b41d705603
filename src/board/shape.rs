//! Which cells touch. Nothing else in the crate says so.

use serde::Serialize;

/// From a cell to a neighbour: so many columns to the right, and rows down.
pub(crate) type Step = (isize, isize);

/// The most neighbours that a cell may have. The solver gives each one bit of a byte.
pub(crate) const MOST_NEIGHBOURS: usize = 8;

/// The way in which a board's cells touch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    /// The eight cells around.
    #[default]
    Square,
    /// Hexagons, with six neighbours. Odd rows lie half a cell to the right.
    Hex,
    /// The eight cells around, with opposite edges joined.
    Wrap,
    /// The eight cells that a knight's move reaches.
    Knight,
}

/// All that defines a shape. Touching must be mutual.
pub(crate) struct Neighbourhood {
    /// For a cell on an even row, and on an odd one. In reading order, so that the way back from the first neighbour
    /// is that neighbour's last step, and so on. Both rows have as many, and that is an even number.
    pub steps: [&'static [Step]; 2],
    /// Whether a step over an edge comes back in at the opposite one.
    pub wraps: bool,
    /// The most columns or rows that lie between a cell and a neighbour.
    pub reach: usize,
}

const AROUND: &[Step] = &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
const HEX_EVEN: &[Step] = &[(-1, -1), (0, -1), (-1, 0), (1, 0), (-1, 1), (0, 1)];
const HEX_ODD: &[Step] = &[(0, -1), (1, -1), (-1, 0), (1, 0), (0, 1), (1, 1)];
const LEAPS: &[Step] = &[(-1, -2), (1, -2), (-2, -1), (2, -1), (-2, 1), (2, 1), (-1, 2), (1, 2)];

impl Shape {
    /// Every shape. Saves and links hold a shape's place in this list, so a new one goes last.
    pub const ALL: [Self; 4] = [Self::Square, Self::Hex, Self::Wrap, Self::Knight];

    #[inline]
    pub(crate) const fn neighbourhood(self) -> &'static Neighbourhood {
        match self {
            Self::Square => &Neighbourhood { steps: [AROUND; 2], wraps: false, reach: 1 },
            Self::Hex => &Neighbourhood { steps: [HEX_EVEN, HEX_ODD], wraps: false, reach: 1 },
            Self::Wrap => &Neighbourhood { steps: [AROUND; 2], wraps: true, reach: 1 },
            Self::Knight => &Neighbourhood { steps: [LEAPS; 2], wraps: false, reach: 2 },
        }
    }

    /// To the cells that share a side with one as it is drawn, on an even row and on an odd one. They need not be its
    /// neighbours.
    pub(crate) const fn steps_over_sides(self) -> [&'static [Step]; 2] {
        match self {
            Self::Square | Self::Wrap | Self::Knight => [&[(0, -1), (-1, 0), (1, 0), (0, 1)]; 2],
            Self::Hex => [HEX_EVEN, HEX_ODD],
        }
    }

    /// Its place in [`Shape::ALL`].
    pub(crate) fn place(self) -> usize {
        self as usize
    }

    /// The most columns or rows that lie between a cell and a neighbour.
    pub(crate) fn reach(self) -> usize {
        self.neighbourhood().reach
    }

    /// Whether a cell's neighbours fill the 3×3 block around it.
    #[cfg(feature = "analysis")]
    pub(crate) fn has_blocks(self) -> bool {
        self.neighbourhood().steps == [AROUND; 2]
    }

    /// The shortest side that a board may have. On a shorter one that wraps, a neighbour would count twice.
    pub fn min_side(self) -> usize {
        if self.neighbourhood().wraps { 2 * self.reach() + 1 } else { 1 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_reach_is_that_of_the_longest_step() {
        for shape in Shape::ALL {
            let steps = shape.neighbourhood().steps.into_iter().flatten();
            let longest = steps.map(|&(across, down)| across.unsigned_abs().max(down.unsigned_abs())).max();
            assert_eq!(longest, Some(shape.reach()), "{shape:?}");
        }
    }
}
