//! A game's record as one line of URL-safe text: a version, and bytes that the version's own module reads.

mod checked_base64;
mod leb128;
mod version_1;
mod version_2;

use super::Game;
use crate::error::Coded;
use std::fmt;

const NEWEST_VERSION: usize = 2;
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
        let (version, bytes) = if version_2::is_needed(self) {
            ("2.", version_2::write(self))
        } else {
            ("1.", version_1::write(self))
        };
        [version, &checked_base64::encode(bytes)].concat()
    }

    /// Reads what [`Game::save`] wrote, in this release or an earlier one: all of it, or an error.
    ///
    /// # Errors
    ///
    /// [`SaveError::TooNew`] for a whole save of a later version, and otherwise [`SaveError::Damaged`].
    pub fn load(saved: &str) -> Result<Self, SaveError> {
        let (version, body) = saved.trim_ascii().split_once('.').ok_or(SaveError::Damaged)?;
        if saved.len() > MAX_LENGTH {
            return Err(SaveError::Damaged);
        }
        let bytes = checked_base64::decode(body).ok_or(SaveError::Damaged)?;
        let game = match version {
            "1" => version_1::read(&bytes),
            "2" => version_2::read(&bytes),
            _ if version.parse::<usize>().is_ok_and(|number| number > NEWEST_VERSION) => {
                return Err(SaveError::TooNew);
            }
            _ => None,
        };
        game.ok_or(SaveError::Damaged)
    }
}
