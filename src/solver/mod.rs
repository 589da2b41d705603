//! What follows from a position.

pub(crate) mod count;
mod error;
pub(crate) mod grid;
mod guess;
pub(crate) mod notes;
mod odds;
mod proof;

pub use error::SolveError;
pub use guess::{BestMove, Reason, best_move, is_best_guess};
pub use odds::{Odds, probabilities};
pub use proof::{Bound, Group, Hint, Pattern, Proof, Step, StepKind, Tally, explain, hint};
pub(crate) use proof::{Queue, Search, Work};
