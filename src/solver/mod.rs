//! What follows from a position.

mod count;
mod error;
mod grid;
mod guess;
mod notes;
mod odds;

pub use error::SolveError;
pub use guess::{BestMove, Reason, best_move, is_best_guess};
pub use odds::{Odds, probabilities};
