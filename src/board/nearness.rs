//! Which cells lie near one another, also across the edges of a board that wraps.

use super::shape::Step;
use super::{Cell, Size};

impl Size {
    /// How many columns and how many rows lie between two cells, by the shortest way.
    pub(crate) fn gap(self, from: Cell, to: Cell) -> (usize, usize) {
        let shortest = |gap: usize, side: usize| if self.wraps() { gap.min(side - gap) } else { gap };
        let (from, to) = (self.xy(from), self.xy(to));
        (shortest(from.0.abs_diff(to.0), self.width()), shortest(from.1.abs_diff(to.1), self.height()))
    }

    /// The columns and the rows that lie at most `reach` from `centre`, each once, from left to right and from top to
    /// bottom. They may run over an edge that wraps.
    pub(crate) fn lines_near(self, centre: Cell, reach: usize) -> [Vec<usize>; 2] {
        let (x, y) = self.xy(centre);
        [(x, self.width()), (y, self.height())].map(|(at, side)| {
            let lines = match self.wraps() {
                false => at.saturating_sub(reach)..side.min(at + reach + 1),
                true if side > 2 * reach => at + side - reach..at + side + reach + 1,
                true => 0..side,
            };
            lines.map(|line| line % side).collect()
        })
    }

    /// The shortest step that leads where `step` does. It is another only on a small board that wraps.
    #[inline]
    pub(crate) fn shortest(self, step: Step) -> Step {
        let shortest = |lines: isize, side: isize| (lines + side / 2).rem_euclid(side) - side / 2;
        if self.wraps() {
            (shortest(step.0, self.width() as isize), shortest(step.1, self.height() as isize))
        } else {
            step
        }
    }

    fn wraps(self) -> bool {
        self.shape().neighbourhood().wraps
    }
}
