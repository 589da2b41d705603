//! What follows from a position.

pub(crate) mod count;
mod counted;
mod error;
mod gamble;
pub(crate) mod grid;
mod guess;
pub(crate) mod knowledge;
mod nearby;
mod odds;
mod overlap;
mod piece;
mod pocket;
mod proof;
mod sample;
mod survey;
mod total;

pub use count::ASSUMED_DENSITY;
pub use error::SolveError;
pub(crate) use gamble::Gamble;
pub(crate) use guess::edge_over;
pub use guess::{BestMove, Edge, Measure, MoveReason, best_move, is_best_guess};
pub(crate) use nearby::is_mine_by_nearby_numbers;
pub(crate) use odds::chance_of_mines;
pub use odds::{Odds, probabilities, quick_probabilities};
pub use proof::{
    Bound, Comparison, Constraint, FlagCheck, FlagFault, Hint, OutlinedGroup, Pattern, Phrase, Proof,
    ProofStep, ProofStepKind, Sentence, check_chord, explain, hint,
};
pub(crate) use proof::{Reading, Search, Target, Work};
pub use sample::sample_mines;
pub(crate) use sample::{sample_hitting, sample_sparing};
