//! Playing: moves and their outcomes, the mouse buttons, and the record that a game is.

mod aids;
mod fair;
mod field;
mod fingerprint;
mod mouse;
mod moves;
mod pencil;
mod play;
mod redraws;
#[cfg(feature = "analysis")]
mod referee;
mod rewind;
pub(crate) mod save;
mod tile;

pub use aids::{Aid, NumberState};
pub use fair::{Decision, Ruling};
pub use mouse::{Mouse, MouseEvent};
pub use moves::{Action, Annotation, Click, Clicks, Move, Outcome, Reason};
pub use pencil::PencilCheck;
pub use play::{Game, Status};
pub use save::SaveError;
pub use tile::Tile;
