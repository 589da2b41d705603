//! Playing: moves and their outcomes, the mouse buttons, and the record that a game is.

mod field;
mod mouse;
mod moves;
mod play;
mod save;
mod tile;

pub use mouse::{Mouse, MouseEvent};
pub use moves::{Action, Click, Clicks, Move, Outcome, Reason};
pub use play::{Game, Status};
pub use save::SaveError;
pub use tile::Tile;
