//! What is known of each cell, kept up to date as cells are decided.

use super::SolveError;
use super::count::Tally;
use super::grid::{Grid, Spot};
use crate::board::{Position, Seen};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mark {
    Undecided,
    Mine,
    /// Proved safe, but its number is not known.
    Safe,
    Open,
    Border,
}

#[derive(Clone, Copy)]
pub(crate) struct Note {
    pub mark: Mark,
    /// One bit for each undecided neighbour.
    pub undecided: u8,
    /// The number shown, or 0 while covered, less the known mines around.
    pub need: i8,
    /// Whether it waits in [`Notes::changed`].
    is_changed: bool,
}

#[derive(Clone)]
pub(crate) struct Notes {
    pub grid: Grid,
    pub at: Vec<Note>,
    /// Mines not yet found. Negative in a contradictory position.
    pub mines: isize,
    pub undecided: usize,
    /// The cells marked [`Mark::Safe`].
    pub safe: Vec<Spot>,
    /// Numbers that may decide their neighbours on their own.
    ripe: Vec<Spot>,
    /// Numbers that have changed since they were last compared with those near them.
    changed: Vec<Spot>,
}

impl Notes {
    /// A position, with all that follows from single numbers.
    pub fn read(position: &Position) -> Result<Self, SolveError> {
        let mut notes = Self::as_seen(position);
        notes.apply_singles()?;
        Ok(notes)
    }

    /// A position, with nothing deduced.
    pub fn as_seen(position: &Position) -> Self {
        let grid = Grid::new(position.size());
        let mut at = vec![Note { mark: Mark::Border, undecided: 0, need: 0, is_changed: false }; grid.len()];
        let mut undecided = 0;
        for (&seen, spot) in position.seen().iter().zip(grid.spots()) {
            if let Seen::Number(number) = seen {
                (at[spot].mark, at[spot].need) = (Mark::Open, number.min(9) as i8);
                continue;
            }
            at[spot].mark = Mark::Undecided;
            undecided += 1;
            for (side, near) in grid.around(spot).into_iter().enumerate() {
                at[near].undecided |= 0x80 >> side;
            }
        }
        let ripe = (0..at.len()).filter(|&spot| at[spot].is_ripe()).collect();
        let mines = position.mines() as isize;
        Self { grid, at, mines, undecided, safe: Vec::new(), ripe, changed: Vec::new() }
    }

    /// Goes back to `start`, on which nothing is open, without allocating.
    pub fn reset_to(&mut self, start: &Self) {
        self.at.copy_from_slice(&start.at);
        (self.mines, self.undecided) = (start.mines, start.undecided);
        self.safe.clear();
        self.ripe.clear();
        self.changed.clear();
    }

    /// Records that an undecided cell is a mine, or safe.
    pub fn decide(&mut self, spot: Spot, is_mine: bool) {
        self.at[spot].mark = if is_mine { Mark::Mine } else { Mark::Safe };
        self.mines -= isize::from(is_mine);
        self.undecided -= 1;
        if !is_mine {
            self.safe.push(spot);
        }
        for (side, near) in self.grid.around(spot).into_iter().enumerate() {
            let note = &mut self.at[near];
            note.undecided &= !(0x80 >> side);
            note.need -= i8::from(is_mine);
            if note.mark == Mark::Open {
                self.revisit(near);
            }
        }
    }

    /// Records the number that a safe cell shows or, once it is open, a change in that number.
    pub fn show(&mut self, spot: Spot, number: i8) {
        self.at[spot].mark = Mark::Open;
        self.at[spot].need += number;
        self.revisit(spot);
    }

    #[inline]
    fn revisit(&mut self, spot: Spot) {
        let note = &mut self.at[spot];
        if note.is_ripe() {
            self.ripe.push(spot);
        } else if note.undecided != 0 && !std::mem::replace(&mut note.is_changed, true) {
            self.changed.push(spot);
        }
    }

    /// Decides every cell that follows from one number at a time.
    pub fn apply_singles(&mut self) -> Result<(), SolveError> {
        while let Some(spot) = self.ripe.pop() {
            let note @ Note { undecided, need, .. } = self.at[spot];
            if !note.is_ripe() {
                self.revisit(spot);
            } else if need == 0 || need == undecided.count_ones() as i8 {
                self.decide_all(spot, undecided, need != 0);
            } else {
                return Err(SolveError::Contradiction { at: Some(self.grid.xy(spot)) });
            }
        }
        Ok(())
    }

    fn decide_all(&mut self, spot: Spot, neighbours: u8, are_mines: bool) {
        self.grid.among(spot, neighbours).for_each(|near| self.decide(near, are_mines));
    }

    /// Decides the cells that follow from one pair of numbers, and says whether there was such a pair. It looks
    /// only at numbers that [`Notes::decide`] or [`Notes::show`] changed.
    pub fn apply_a_pair(&mut self) -> bool {
        while let Some(&spot) = self.changed.last() {
            if self.at[spot].is_clue() && (0..25).any(|place| self.apply_pair(spot, place % 5, place / 5)) {
                return true;
            }
            self.at[spot].is_changed = false;
            self.changed.pop();
        }
        false
    }

    /// If one number needs as many more mines than the other as it has cells of its own, those are mines and the
    /// other's own cells are safe. Whatever else two numbers prove, one of them proves alone.
    #[inline]
    fn apply_pair(&mut self, spot: Spot, column: usize, row: usize) -> bool {
        let Some((other_spot, other)) = self.clue_near(spot, column, row) else { return false };
        let note = self.at[spot];
        let (shift, other_shift) = (2 * 8 + 2, row * 8 + column);
        let (cells, other_cells) = (spread(note.undecided) << shift, spread(other.undecided) << other_shift);
        let (own, others_own) = (cells & !other_cells, other_cells & !cells);
        let more = note.need - other.need;
        let own_are_mines = more == own.count_ones() as i8;
        if own | others_own == 0 || !(own_are_mines || -more == others_own.count_ones() as i8) {
            return false;
        }
        self.decide_all(spot, gather(own >> shift), own_are_mines);
        self.decide_all(other_spot, gather(others_own >> other_shift), !own_are_mines);
        true
    }

    /// Whether the number of a covered cell may be news. It is none where other numbers count the same cells.
    pub fn may_tell(&self, spot: Spot) -> bool {
        let (own, around) = (1 << (3 * 8 + 3), spread(self.at[spot].undecided) << (2 * 8 + 2));
        let mut uncounted = around;
        for (column, row) in (0..25).map(|place| (place % 5, place / 5)) {
            if let Some((_, clue)) = self.clue_near(spot, column, row) {
                let cells = spread(clue.undecided) << (row * 8 + column) & !own;
                uncounted &= if cells & !uncounted == 0 { !cells } else { u64::MAX };
            }
        }
        uncounted != 0
    }

    /// The clue in a column and row of the 5×5 block around `spot`.
    #[inline]
    fn clue_near(&self, spot: Spot, column: usize, row: usize) -> Option<(Spot, Note)> {
        let near = (spot + row * self.grid.stride + column).wrapping_sub(2 * self.grid.stride + 2);
        self.at.get(near).filter(|note| note.is_clue()).map(|&note| (near, note))
    }

    /// Decides the cells of which a count is certain.
    pub fn apply_tally(&mut self, tally: &Tally) {
        let is_certain = |chance| chance == 0.0 || chance == 1.0;
        for &(spot, chance) in tally.frontier.iter().filter(|(_, chance)| is_certain(*chance)) {
            self.decide(spot, chance == 1.0);
        }
        if is_certain(tally.interior) {
            for spot in 0..self.at.len() {
                if self.is_interior(spot) {
                    self.decide(spot, tally.interior == 1.0);
                }
            }
        }
    }

    /// Whether a cell is undecided and touches no number.
    pub fn is_interior(&self, spot: Spot) -> bool {
        self.at[spot].mark == Mark::Undecided && !self.touches(spot, Mark::Open)
    }

    pub fn touches(&self, spot: Spot, mark: Mark) -> bool {
        self.grid.around(spot).iter().any(|&near| self.at[near].mark == mark)
    }
}

impl Note {
    /// Whether this is a number with undecided neighbours.
    pub fn is_clue(self) -> bool {
        self.mark == Mark::Open && self.undecided != 0
    }

    /// Whether this is a number that decides its neighbours, or that cannot be met.
    #[inline]
    fn is_ripe(self) -> bool {
        let room = self.undecided.count_ones() as i8;
        (self.mark == Mark::Open) & ((self.need <= 0) | (self.need >= room)) & (self.need | room != 0)
    }
}

/// Lays a mask of neighbours out as three rows of an 8×8 frame.
fn spread(mask: u8) -> u64 {
    let mask = u64::from(mask);
    mask & 7 | (mask & 8) << 5 | (mask & 16) << 6 | (mask & 0xe0) << 11
}

/// Undoes [`spread`].
fn gather(frame: u64) -> u8 {
    (frame & 7 | frame >> 5 & 8 | frame >> 6 & 16 | frame >> 11 & 0xe0) as u8
}
