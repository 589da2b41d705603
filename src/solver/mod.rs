//! What follows from a position.

pub(crate) mod count;
mod error;
pub(crate) mod grid;
mod guess;
pub(crate) mod notes;
mod odds;

pub use error::SolveError;
pub use guess::{BestMove, Reason, best_move, is_best_guess};
pub use odds::{Odds, probabilities};
