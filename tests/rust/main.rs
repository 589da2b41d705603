//! The crate's tests through its public API. They are one program, which links once and keeps every core busy.

#![cfg(feature = "analysis")]

mod aids;
mod best_move;
mod common;
mod dealing;
mod fair;
mod formats;
mod mouse;
mod no_guess;
mod odds;
mod off_board;
#[cfg(feature = "pictures")]
mod pictures;
mod pieces;
mod proofs;
mod puzzles;
mod record;
mod review;
mod rules;
mod shapes;
mod speed;
mod training;
