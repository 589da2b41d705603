//! What is known of each cell, kept up to date as cells are decided.

use super::SolveError;
use super::count::LayoutCount;
use super::grid::{PaddedCell, PaddedGrid};
use super::overlap::{Overlap, overlaps};
use super::survey::Survey;
use crate::board::Position;
use std::cell::OnceCell;
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CellState {
    Border,
    Undecided,
    Open,
    Mine,
    /// Proved safe, but its number is not known.
    Safe,
}

#[derive(Clone, Copy)]
#[repr(C, align(4))]
pub(crate) struct CellKnowledge {
    pub state: CellState,
    /// One bit for each undecided neighbour.
    pub undecided: u8,
    /// The number shown, or 0 while covered, less the known mines around.
    pub need: i8,
    /// Whether it waits in [`Knowledge::changed`], or is to be kept out of it.
    pub(super) is_changed: bool,
}

#[derive(Clone)]
pub(crate) struct Knowledge {
    pub grid: PaddedGrid,
    pub at: Vec<CellKnowledge>,
    /// Mines not yet found. Negative in a contradictory position.
    pub mines: isize,
    /// Without a total, `mines` is only the most that there can be.
    pub has_total: bool,
    pub undecided: usize,
    /// The cells that are [`CellState::Safe`].
    pub safe: Vec<PaddedCell>,
    /// Numbers that may decide their neighbours on their own.
    ripe: Vec<PaddedCell>,
    /// Numbers that have changed since they were last compared with those near them.
    changed: Vec<PaddedCell>,
    /// By [`PaddedGrid::kind_of_row`]. They are worked out when first needed, and shared by all copies.
    overlaps: Rc<[OnceCell<Vec<Overlap>>; 2]>,
}

impl Knowledge {
    /// A position, with all that follows from single numbers.
    pub fn read(position: &Position) -> Result<Self, SolveError> {
        let mut knowledge = Self::as_seen(position);
        knowledge.apply_singles()?;
        Ok(knowledge)
    }

    /// A position, with nothing deduced.
    pub fn as_seen(position: &Position) -> Self {
        let Survey { grid, at, undecided, ripe } = Survey::of(position);
        debug_assert!(position.cut_sides().is_empty(), "a piece is solved inside its rim");
        let (mines, has_total) = (position.mines() as isize, position.total().is_some());
        Self {
            grid,
            at,
            mines,
            has_total,
            undecided,
            safe: Vec::with_capacity(64),
            ripe,
            changed: Vec::new(),
            overlaps: Rc::default(),
        }
    }

    /// Goes back to `start`, on which nothing is open, without allocating.
    pub fn reset_to(&mut self, start: &Self) {
        self.at.copy_from_slice(&start.at);
        (self.mines, self.undecided) = (start.mines, start.undecided);
        self.safe.clear();
        self.ripe.clear();
        self.changed.clear();
    }

    /// How many undecided cells are safe, where the total is known and the numbers are true.
    pub fn safe_cells_left(&self) -> usize {
        self.undecided - self.mines as usize
    }

    /// Records that an undecided cell is a mine, or safe.
    pub fn decide(&mut self, cell: PaddedCell, is_mine: bool) {
        self.at[cell].state = if is_mine { CellState::Mine } else { CellState::Safe };
        self.mines -= isize::from(is_mine);
        self.undecided -= 1;
        if !is_mine {
            self.safe.push(cell);
        }
        // No processor predicts which neighbours are numbers, so they are first noted.
        let (at, mut numbers) = (&mut self.at[..], 0_u8);
        self.grid.visit_around(cell, |side, near| {
            let known = &mut at[near];
            known.undecided &= !(0x80 >> side);
            known.need -= i8::from(is_mine);
            numbers |= u8::from(known.state == CellState::Open) << side;
        });
        while numbers != 0 {
            self.revisit(self.grid.neighbour(cell, numbers.trailing_zeros() as usize));
            numbers &= numbers - 1;
        }
    }

    /// Records the number that a safe cell shows or, once it is open, a change in that number.
    pub fn show(&mut self, cell: PaddedCell, number: i8) {
        self.at[cell].state = CellState::Open;
        self.at[cell].need += number;
        self.revisit(cell);
    }

    #[inline]
    fn revisit(&mut self, cell: PaddedCell) {
        let known = &mut self.at[cell];
        if known.is_ripe() {
            self.ripe.push(cell);
        } else if known.undecided != 0 && !std::mem::replace(&mut known.is_changed, true) {
            self.changed.push(cell);
        }
    }

    /// Decides every cell that follows from one number at a time.
    pub fn apply_singles(&mut self) -> Result<(), SolveError> {
        while let Some(cell) = self.ripe.pop() {
            let known @ CellKnowledge { undecided, need, .. } = self.at[cell];
            if !known.is_ripe() {
                self.revisit(cell);
            } else if need == 0 || need == undecided.count_ones() as i8 {
                self.decide_all(cell, undecided, need != 0);
            } else {
                return Err(SolveError::Contradiction { at: Some(self.grid.xy(cell)) });
            }
        }
        Ok(())
    }

    fn decide_all(&mut self, cell: PaddedCell, mut neighbours: u8, are_mines: bool) {
        while neighbours != 0 {
            self.decide(self.grid.neighbour(cell, neighbours.trailing_zeros() as usize), are_mines);
            neighbours &= neighbours - 1;
        }
    }

    /// Decides the cells that follow from one pair of numbers, and says whether there was such a pair. It looks
    /// only at numbers that [`Knowledge::show`] gave, and that have changed since it last looked.
    pub fn apply_a_pair(&mut self) -> bool {
        while let Some(&cell) = self.changed.last() {
            let pair = self.pairs_with(cell).next();
            if let Some(pair) = pair {
                pair.into_iter()
                    .for_each(|(cell, neighbours, are_mines)| self.decide_all(cell, neighbours, are_mines));
                return true;
            }
            self.at[cell].is_changed = false;
            self.changed.pop();
        }
        false
    }

    /// The same for all such pairs at once, as the numbers now stand.
    pub fn apply_all_pairs(&mut self) -> bool {
        let mut findings = Vec::new();
        while let Some(cell) = self.changed.pop() {
            findings.extend(self.pairs_with(cell));
            self.at[cell].is_changed = false;
        }
        for &(cell, neighbours, are_mines) in findings.iter().flatten() {
            self.decide_all(cell, neighbours & self.at[cell].undecided, are_mines);
        }
        !findings.is_empty()
    }

    /// What the number in `cell` proves with each other number that helps: for both, its own neighbours and whether
    /// those are mines.
    ///
    /// If one number needs as many more mines than the other as it has cells of its own, those are mines and the
    /// other's own cells are safe. Whatever else two numbers prove, one of them proves alone.
    #[inline]
    fn pairs_with(&self, cell: PaddedCell) -> impl Iterator<Item = [(PaddedCell, u8, bool); 2]> {
        let known = self.at[cell];
        self.clues_sharing(cell, known.undecided).filter_map(move |(other_cell, other, overlap)| {
            let (own, others_own) = (known.undecided & !overlap.own, other.undecided & !overlap.others);
            let more = known.need - other.need;
            let own_are_mines = more == own.count_ones() as i8;
            (own | others_own != 0 && (own_are_mines || -more == others_own.count_ones() as i8))
                .then_some([(cell, own, own_are_mines), (other_cell, others_own, !own_are_mines)])
        })
    }

    /// Whether the number of a covered cell may be news. It is none where other numbers count the same cells.
    pub fn may_tell(&self, cell: PaddedCell) -> bool {
        let around = self.at[cell].undecided;
        let mut uncounted = around;
        for (_, clue, overlap) in self.clues_sharing(cell, around) {
            let shared = around & overlap.own;
            if clue.undecided & !overlap.others == 0 && shared & !uncounted == 0 {
                uncounted &= !shared;
            }
        }
        uncounted != 0
    }

    /// The other numbers that touch a neighbour of `cell` on one of these `sides`.
    #[inline]
    fn clues_sharing(
        &self,
        cell: PaddedCell,
        sides: u8,
    ) -> impl Iterator<Item = (PaddedCell, CellKnowledge, &Overlap)> {
        let row = self.grid.kind_of_row(cell);
        let overlaps =
            if sides == 0 { &[][..] } else { self.overlaps[row].get_or_init(|| overlaps(&self.grid, row)) };
        let step_to = self.grid.steps_from(cell);
        overlaps.iter().filter_map(move |overlap| {
            let other_cell = step_to(overlap.step);
            let other = *self.at.get(other_cell)?;
            ((other.state == CellState::Open) & (overlap.own & sides != 0))
                .then_some((other_cell, other, overlap))
        })
    }

    /// The cells of which a count is certain, and whether each is a mine.
    pub fn certainties(&self, count: &LayoutCount) -> Vec<(PaddedCell, bool)> {
        let is_certain = |chance| chance == 0.0 || chance == 1.0;
        let mut certain = Vec::new();
        for &(cell, chance) in count.frontier.iter().filter(|(_, chance)| is_certain(*chance)) {
            certain.push((cell, chance == 1.0));
        }
        if is_certain(count.interior) {
            for cell in (0..self.at.len()).filter(|&cell| self.is_interior(cell)) {
                certain.push((cell, count.interior == 1.0));
            }
        }
        certain
    }

    /// Decides those.
    pub fn apply_certainties(&mut self, count: &LayoutCount) {
        for (cell, is_mine) in self.certainties(count) {
            self.decide(cell, is_mine);
        }
    }

    /// Adds the undecided cells that touch no number, in reading order.
    pub fn list_interior(&self, cells: &mut Vec<PaddedCell>) {
        cells.extend((0..self.at.len()).filter(|&cell| self.is_interior(cell)));
    }

    /// Whether a cell is undecided and touches no number.
    pub fn is_interior(&self, cell: PaddedCell) -> bool {
        self.at[cell].state == CellState::Undecided && !self.touches(cell, CellState::Open)
    }

    pub fn touches(&self, cell: PaddedCell, state: CellState) -> bool {
        self.grid.count_around(cell, |near| self.at[near].state == state) > 0
    }
}

impl CellKnowledge {
    /// Whether this is a number with undecided neighbours.
    pub fn is_clue(self) -> bool {
        (self.state == CellState::Open) & (self.undecided != 0)
    }

    /// Whether this is a number that decides its neighbours, or that cannot be met.
    #[inline]
    pub(super) fn is_ripe(self) -> bool {
        let room = self.undecided.count_ones() as i8;
        (self.state == CellState::Open) & ((self.need <= 0) | (self.need >= room)) & (self.need | room != 0)
    }
}
