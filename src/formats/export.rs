//! Writing a game for other programs.

use super::{Details, FileError, Point, evf, mbf, rawvf};
use crate::game::Game;
use serde::Serialize;

/// A kind of file that is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "ExportFormat"))]
#[serde(rename_all = "kebab-case")]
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

/// The bytes of a file that holds `game`, its mines or its position.
///
/// # Errors
///
/// If the game has not come far enough for the format, or is more than it can hold. Only [`Export::Mine`] holds
/// a shape other than the square.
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
    if export != Export::Mine {
        game.size().square_only()?;
    }
    let layout = game.layout().ok_or(FileError::NotDealt);
    match export {
        Export::Evf | Export::Rawvf if game.puzzle().is_some() => Err(FileError::PuzzleReplay),
        Export::Evf => evf::write(game, layout?, details, path),
        Export::Rawvf => rawvf::write(game, layout?, details, path).map(String::into_bytes),
        Export::Mbf => mbf::write(layout?),
        Export::Mine => Ok(game.position().to_string().into_bytes()),
    }
}
