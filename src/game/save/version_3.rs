//! The bytes of version 3, which adds the board's shape to version 2. `docs/formats.md` lays them out.

use super::numbers::{Reader, Writer};
use super::{SaveError, version_2};
use crate::board::Shape;
use crate::game::Game;

/// The hash does not cover the version. No save of an earlier one starts so, and none can pass for another.
const LEAD: [u8; 2] = [0, 4];

pub fn is_needed(game: &Game) -> bool {
    game.size().shape() != Shape::Square
}

pub fn write(game: &Game) -> Vec<u8> {
    let mut out = Writer(LEAD.to_vec());
    out.numbers(&[game.size().shape().place()]);
    version_2::write_game(out, game)
}

pub fn read(bytes: &[u8]) -> Result<Game, SaveError> {
    let mut reader = Reader(bytes.strip_prefix(&LEAD).ok_or(SaveError::Damaged)?);
    // A later release may add a shape without a new version.
    let &shape = Shape::ALL.get(reader.number().ok_or(SaveError::Damaged)?).ok_or(SaveError::TooNew)?;
    version_2::read_game(reader, shape).filter(is_needed).ok_or(SaveError::Damaged)
}
