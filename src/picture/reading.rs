//! What was read in a picture.

use super::candidate::Candidate;
use super::doubt::Doubts;
use super::naming::Naming;
use super::pixels::Pyramid;
use super::{counter, looks, rules};
use crate::board::{Cell, Position, Seen, Side, Sides, Size};

/// This many numbers along a side that need mines beyond it prove that it is no wall. One may just be misread.
const PROOF_OF_MORE: usize = 2;

/// Where a board lies in a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// The left, top, right and bottom of its cells, in pixels.
    pub bounds: [f32; 4],
    /// In whole cells.
    pub size: Size,
}

/// A board as a picture shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// Where it is.
    pub frame: Frame,
    /// Every cell, by index. A question mark or a shown mine is covered.
    pub seen: Vec<Seen>,
    /// The cells that the player should check, in ascending order. There are some whenever no layout fits.
    pub doubtful: Vec<Cell>,
    /// For each cell, a number that it shares with the cells that look like it.
    pub looks: Vec<usize>,
    /// The sides beyond which the board may go on.
    pub cut_sides: Sides,
    /// What the mine counter says, if that is certain.
    pub mines_left: Option<usize>,
}

impl Reading {
    /// `None` if no board has that size.
    pub(super) fn of(pyramid: &Pyramid, board: &Candidate) -> Option<Self> {
        let Candidate { lattice, block, survey } = board;
        let size = Size::new(block.length(0), block.length(1)).ok()?;
        let verdicts: Vec<_> = survey.within(*block).copied().collect();
        let looks = looks::sort(pyramid, board);
        let mut naming = Naming::new(size, &looks, &verdicts);

        let unrepaired = rules::position(size, naming.seen(), board.open_sides());
        let is_cut = |&side: &Side| {
            unrepaired.cut_sides().contains(side)
                || rules::numbers_needing(&unrepaired, side) >= PROOF_OF_MORE
        };
        let cut_sides = Side::ALL.into_iter().filter(is_cut).collect();
        naming.repair(cut_sides);
        let position = rules::position(size, naming.seen(), cut_sides);

        let displays = counter::read(pyramid.picture, lattice.area(*block), lattice.pitch);
        let counter = displays.filter(|displays| rules::is_counter(&position, displays.left, displays.right));
        let [[left, top], [right, bottom]] =
            [block.start, block.end].map(|corner| [0, 1].map(|axis| lattice.start_of(axis, corner[axis])));
        Some(Self {
            frame: Frame { bounds: [left, top, right, bottom], size },
            seen: naming.seen(),
            doubtful: Doubts::new(&mut naming, &looks, &verdicts, &position).cells(),
            looks: naming.families(),
            cut_sides: rules::without_false_walls(&position),
            mines_left: counter.map(|displays| displays.left),
        })
    }

    /// The position that was read. Its mine total is known if it is a whole board whose counter was read.
    pub fn position(&self) -> Position {
        let uncounted = rules::position(self.frame.size, self.seen.clone(), self.cut_sides);
        let total =
            self.mines_left.filter(|_| self.cut_sides.is_empty()).map(|left| left + uncounted.flags());
        total.and_then(|total| uncounted.clone().with_total(Some(total)).ok()).unwrap_or(uncounted)
    }

    /// The sides beyond which the numbers prove more cells.
    pub(super) fn outgrown_sides(&self) -> Sides {
        let position = self.position();
        Side::ALL
            .into_iter()
            .filter(|&side| rules::numbers_needing(&position, side) >= PROOF_OF_MORE)
            .collect()
    }

    /// Every cell covered and doubtful, with a look of its own.
    pub(super) fn unread(frame: Frame) -> Self {
        let cells = frame.size.cells();
        Self {
            frame,
            seen: vec![Seen::Covered; cells],
            doubtful: (0..cells).collect(),
            looks: (0..cells).collect(),
            cut_sides: Side::ALL.into_iter().collect(),
            mines_left: None,
        }
    }

    /// An unread board, with the cells of `part` put at `cells`.
    pub(super) fn with_part(mut self, part: &Self, cells: impl Iterator<Item = Cell>) -> Self {
        let mut is_doubtful = vec![true; self.seen.len()];
        let cells: Vec<Cell> = cells.collect();
        for (from, &to) in cells.iter().enumerate() {
            self.seen[to] = part.seen[from];
            self.looks[to] = cells[part.looks[from]];
            is_doubtful[to] = part.doubtful.binary_search(&from).is_ok();
        }
        self.doubtful.retain(|&cell| is_doubtful[cell]);
        Self { cut_sides: part.cut_sides, ..self }
    }
}
