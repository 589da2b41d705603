//! Comforts: moves that one number settles, made for the player, and what a glance at a number tells.

use super::{Action, Annotation, Click, Game, Status, Tile};
use crate::board::{BoardError, Cell};
use serde::Serialize;

/// Something that makes moves for the player. A game remembers each that was on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Aid {
    /// [`Game::flag_around`].
    FlagAround,
    /// [`Game::autopilot`].
    Autopilot,
}

impl Aid {
    /// Every aid.
    pub const ALL: &[Self] = &[Self::FlagAround, Self::Autopilot];
}

/// How a number stands with the flags around it, be they right or wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NumberState {
    /// It has as many flags as it shows, and no other covered neighbour.
    Spent,
    /// It touches more flags than it shows.
    Overflagged,
}

impl Game {
    /// Notes that an aid was on at the last move, whether or not it had anything to do.
    pub fn note_aid(&mut self, aid: Aid) {
        if !self.aids().any(|noted| noted == aid) {
            self.aids.push((aid, self.moves().len()));
        }
    }

    /// The aids that have been on in this game.
    pub fn aids(&self) -> impl Iterator<Item = Aid> {
        self.aids.iter().map(|&(aid, _)| aid)
    }

    /// Flags the neighbours of the number in `cell`, if they must all be mines. Returns the cells that it flagged.
    ///
    /// # Errors
    ///
    /// [`BoardError::OffBoard`] if the board has no such cell.
    pub fn flag_around(&mut self, cell: Cell, ms: u64) -> Result<Vec<Cell>, BoardError> {
        let is_needed = self.field.needs_all_around(self.size().check(cell)?);
        let mines =
            self.field.unopened_around(cell).filter(|&near| is_needed && self.tiles()[near].can_open());
        Ok(self.make_for_player(
            Aid::FlagAround,
            mines.map(|mine| Click::on(Action::Flag, mine)).collect(),
            ms,
        ))
    }

    /// Makes every move that one number settles as the board now stands: it flags mines and opens safe cells, flagged
    /// ones too. It trusts no flag, so it never loses. Returns the cells of those moves; call it until there are none.
    ///
    /// ```
    /// use minesweeper::board::{Layout, Size};
    /// use minesweeper::game::{Game, Status};
    ///
    /// let mut game = Game::from_layout(Layout::new(Size::new(5, 1)?, [1])?);
    /// game.reveal(0, 0, 0)?;
    /// game.reveal(2, 0, 500)?;
    /// assert_eq!(game.autopilot(600), [1, 3]);
    /// assert_eq!(game.status(), Status::Won);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn autopilot(&mut self, ms: u64) -> Vec<Cell> {
        let unchecked = self.field.take_unchecked();
        let settled = |cell: Cell| match self.tiles()[cell] {
            tile if tile.number().is_some() => None,
            tile if self.field.is_plainly_mine(cell) => {
                tile.can_open().then_some(Click::on(Action::Flag, cell))
            }
            _ => self.field.is_plainly_safe(cell).then_some(Click::on(Action::Reveal, cell)),
        };
        self.make_for_player(Aid::Autopilot, unchecked.into_iter().filter_map(settled).collect(), ms)
    }

    /// Plays flags and reveals that are certainly right, and clears whatever mark is in their way.
    fn make_for_player(&mut self, aid: Aid, clicks: Vec<Click>, ms: u64) -> Vec<Cell> {
        let mut cells = Vec::new();
        for click in clicks {
            // A flood may have got there first, or the game be won.
            let is_due =
                |&cell: &Cell| self.status() == Status::Playing && self.tiles()[cell].number().is_none();
            let Some(cell) = click.cell.filter(is_due) else { continue };
            let unmark = (self.tiles()[cell] != Tile::COVERED).then_some(Click::on(Action::Unflag, cell));
            for click in unmark.into_iter().chain([click]) {
                self.record(click, ms, Annotation { is_automatic: true, ruling: None });
                self.note_aid(aid);
            }
            cells.push(cell);
        }
        cells
    }

    /// How the number in `cell` stands with its flags; `None` if there is nothing to remark, or the game is over.
    pub fn number_state(&self, cell: Cell) -> Option<NumberState> {
        let number = usize::from(self.tiles().get(cell)?.number()?);
        if number == 0 || self.status().is_over() {
            return None;
        }
        let flags = self.field.flags_around(cell);
        if flags > number {
            return Some(NumberState::Overflagged);
        }
        (flags == number && self.field.needs_all_around(cell)).then_some(NumberState::Spent)
    }
}
