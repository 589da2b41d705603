//! What is known of each cell, kept up to date as cells are decided.

use super::SolveError;
use super::count::{Clue, Puzzle};
use super::grid::{Grid, Spot};
use crate::board::{Position, Seen, Size};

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
}

#[derive(Clone)]
pub(crate) struct Notes {
    pub grid: Grid,
    pub at: Vec<Note>,
    /// Mines not yet found. Negative in a contradictory position.
    pub mines: isize,
    pub undecided: usize,
    /// Numbers that may decide their neighbours on their own.
    ripe: Vec<Spot>,
}

impl Notes {
    /// A position, with all that follows from single numbers.
    pub fn read(position: &Position) -> Result<Self, SolveError> {
        let seen = position.seen();
        let number = |cell: usize| if let Seen::Number(number) = seen[cell] { Some(number) } else { None };
        let mut notes = Self::marked(position.size(), position.mines(), &number);
        notes.apply_singles()?;
        Ok(notes)
    }

    fn marked(size: Size, mines: usize, number: &impl Fn(usize) -> Option<u8>) -> Self {
        let grid = Grid::new(size);
        let mut at = vec![Note { mark: Mark::Border, undecided: 0, need: 0 }; grid.len()];
        let (mut undecided, mut ripe) = (0, Vec::new());
        for (cell, spot) in grid.spots().enumerate() {
            if let Some(number) = number(cell) {
                (at[spot].mark, at[spot].need) = (Mark::Open, number.min(9) as i8);
                continue;
            }
            at[spot].mark = Mark::Undecided;
            undecided += 1;
            for (side, near) in grid.around(spot).into_iter().enumerate() {
                at[near].undecided |= 0x80 >> side;
            }
        }
        ripe.extend((0..at.len()).filter(|&spot| at[spot].is_ripe()));
        Self { grid, at, mines: mines as isize, undecided, ripe }
    }

    /// Records that an undecided cell is a mine, or safe.
    pub fn decide(&mut self, spot: Spot, is_mine: bool) {
        self.at[spot].mark = if is_mine { Mark::Mine } else { Mark::Safe };
        self.mines -= isize::from(is_mine);
        self.undecided -= 1;
        for (side, near) in self.grid.around(spot).into_iter().enumerate() {
            let note = &mut self.at[near];
            note.undecided &= !(0x80 >> side);
            note.need -= i8::from(is_mine);
            if note.is_ripe() {
                self.ripe.push(near);
            }
        }
    }

    /// Decides every cell that follows from one number at a time.
    pub fn apply_singles(&mut self) -> Result<(), SolveError> {
        while let Some(spot) = self.ripe.pop() {
            let Note { undecided, need, .. } = self.at[spot];
            if need != 0 && need != undecided.count_ones() as i8 {
                return Err(SolveError::Contradiction { at: Some(self.grid.xy(spot)) });
            }
            for near in self.grid.among(spot, undecided) {
                self.decide(near, need != 0);
            }
        }
        Ok(())
    }

    /// What is left to count.
    pub fn puzzle(&self) -> Result<Puzzle, SolveError> {
        let mines = usize::try_from(self.mines).map_err(|_| SolveError::Contradiction { at: None })?;
        let clues = self.at.iter().enumerate().filter(|(_, note)| note.is_clue());
        let clues = clues.map(|(spot, note)| Clue { spot, cells: note.undecided, need: note.need as u8 });
        Ok(Puzzle { clues: clues.collect(), cells: self.undecided, mines })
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
