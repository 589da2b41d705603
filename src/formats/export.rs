//! Writing a game for other programs.

use super::{FileError, Point, evf, mbf, rawvf};
use crate::board::Size;
use crate::game::Game;

pub const PROGRAM: &str = concat!("minesweeper ", env!("CARGO_PKG_VERSION"));

/// Whether a file that names this program was written by any release of this crate.
pub fn is_own_program(program: &[u8]) -> bool {
    program
        .strip_prefix(b"minesweeper ")
        .is_some_and(|version| version.first().is_some_and(u8::is_ascii_digit))
}

/// A kind of file that is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Export {
    /// The game, as EVF 4.
    Evf,
    /// The game, as text.
    Rawvf,
    /// Its mines.
    Mbf,
    /// What its player sees.
    Mine,
}

/// What a replay says beyond the game itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Details {
    /// The player's name. Control characters become spaces, and 255 characters are kept.
    pub player: String,
    /// When the first cell was opened, in milliseconds since 1970.
    pub started_at: Option<u64>,
    /// Whether the player had help, such as hints or undo. A game with aids is marked so in any case.
    pub assisted: bool,
    /// Whether the player had seen the board before, as in a retry. The formats call that UPK.
    pub known_board: bool,
}

/// The bytes of a file that holds `game`, its mines or its position.
///
/// # Errors
///
/// If the game has not come far enough for the format, or is more than it can hold.
pub fn write(game: &Game, export: Export, details: &Details) -> Result<Vec<u8>, FileError> {
    write_with_path(game, export, details, &[])
}

/// The same, and in a replay the pointer follows `path`, which is in order of time.
///
/// # Errors
///
/// As [`write()`].
pub fn write_with_path(
    game: &Game,
    export: Export,
    details: &Details,
    path: &[Point],
) -> Result<Vec<u8>, FileError> {
    let layout = game.layout().ok_or(FileError::NotDealt);
    let details = &Details { assisted: details.assisted || game.aids().next().is_some(), ..details.clone() };
    match export {
        Export::Evf | Export::Rawvf if game.puzzle().is_some() => Err(FileError::PuzzleReplay),
        Export::Evf => evf::write(game, layout?, details, path),
        Export::Rawvf => rawvf::write(game, layout?, details, path).map(String::into_bytes),
        Export::Mbf => mbf::write(layout?),
        Export::Mine => Ok(game.position().to_string().into_bytes()),
    }
}

/// Width and height.
pub fn sides_as_bytes(size: Size) -> Result<[u8; 2], FileError> {
    let byte = |side| u8::try_from(side).map_err(|_| FileError::SideTooLong);
    Ok([byte(size.width())?, byte(size.height())?])
}
