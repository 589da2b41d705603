//! What follows from a position.

pub(crate) mod count;
mod error;
pub(crate) mod grid;
mod guess;
pub(crate) mod knowledge;
mod odds;
mod proof;

pub use error::SolveError;
pub use guess::{BestMove, MoveReason, best_move, is_best_guess};
pub use odds::{Odds, probabilities};
pub use proof::{
    Bound, Comparison, Constraint, Hint, Pattern, Phrase, Proof, ProofStep, ProofStepKind, Sentence, explain,
    hint,
};
pub(crate) use proof::{Queue, Search, Work};

// The names of release 1.0. Not `type` aliases, through which an enum's variants could not be imported.
#[doc(hidden)]
pub use {
    Comparison as Tally, Constraint as Group, MoveReason as Reason, ProofStep as Step,
    ProofStepKind as StepKind,
};
