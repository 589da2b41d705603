//! A game's record as one line of URL-safe text: a version, and bytes that the version's own module reads.

pub(crate) mod checked_base64;
mod numbers;
mod version_1;
mod version_2;
mod version_3;

use super::Game;
use crate::error::Coded;
use std::fmt;

const NEWEST_VERSION: usize = 3;
const MAX_LENGTH: usize = 32 << 20;

/// Why a saved game was not loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SaveError {
    /// It is cut off, altered, or no saved game at all.
    Damaged,
    /// A later release wrote it.
    TooNew,
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Damaged => "the saved game is damaged or cut off",
            Self::TooNew => "the game was saved by a newer version",
        })
    }
}

impl std::error::Error for SaveError {}

impl Coded for SaveError {
    fn code(&self) -> &'static str {
        match self {
            Self::Damaged => "damaged-save",
            Self::TooNew => "newer-save",
        }
    }
}

impl Game {
    /// The whole game as text, at any stage.
    ///
    /// ```
    /// use minesweeper::{board::Size, deal::Options, game::Game};
    ///
    /// let mut game = Game::new(Options::new(Size::new(9, 9)?, 10, "seed"))?;
    /// game.reveal(4, 4, 0)?;
    /// assert_eq!(Game::load(&game.save())?, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn save(&self) -> String {
        let (version, bytes) = if version_3::is_needed(self) {
            ("3.", version_3::write(self))
        } else if version_2::is_needed(self) {
            ("2.", version_2::write(self))
        } else {
            ("1.", version_1::write(self))
        };
        version.to_owned() + &checked_base64::encode(bytes)
    }

    /// Brings a save up to date without writing it all again. The save was made when this game had so many `moves`, and
    /// `end` is its last characters, from 2 past a multiple of 4 on, and at least 6. They are to be replaced by the
    /// answer, which is `None` if more than the moves may have changed since.
    ///
    /// ```
    /// use minesweeper::{board::{Layout, Size}, game::Game};
    ///
    /// let mut game = Game::from_layout(Layout::new(Size::new(3, 3)?, [4])?);
    /// game.reveal(0, 0, 0)?;
    /// let earlier = game.save();
    /// game.flag(1, 1, 500)?;
    /// assert_eq!(earlier[..10].to_owned() + &game.save_end(&earlier[10..], 1).unwrap(), game.save());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn save_end(&self, end: &str, moves: usize) -> Option<String> {
        let was_dealt = self.moves().get(..moves)?.iter().any(|made| made.outcome.opened() > 0);
        let has_drawn = self.redraws.0.last().is_some_and(|redraw| redraw.index >= moves);
        if !was_dealt || has_drawn || self.aids.iter().any(|&(_, since)| since >= moves) {
            return None;
        }
        let mut out = numbers::Writer(Vec::new());
        let has_notes = version_2::is_needed(self) || version_3::is_needed(self);
        let pack = |noted, click| if has_notes { version_2::pack(noted, click) } else { click };
        version_1::write_moves(&mut out, self, moves, &pack);
        checked_base64::extend(end, &out.0)
    }

    /// Reads what [`Game::save`] wrote, in this release or an earlier one: all of it, or an error.
    ///
    /// # Errors
    ///
    /// [`SaveError::TooNew`] for a whole save of a later version or shape, and otherwise [`SaveError::Damaged`].
    pub fn load(saved: &str) -> Result<Self, SaveError> {
        let (version, body) = saved.trim_ascii().split_once('.').ok_or(SaveError::Damaged)?;
        if saved.len() > MAX_LENGTH {
            return Err(SaveError::Damaged);
        }
        let bytes = checked_base64::decode(body).ok_or(SaveError::Damaged)?;
        match version {
            "1" => version_1::read(&bytes).ok_or(SaveError::Damaged),
            "2" => version_2::read(&bytes).ok_or(SaveError::Damaged),
            "3" => version_3::read(&bytes),
            _ if version.parse::<usize>().is_ok_and(|number| number > NEWEST_VERSION) => {
                Err(SaveError::TooNew)
            }
            _ => Err(SaveError::Damaged),
        }
    }
}
