//! Puzzles: that each meets its tier, and how one is played, kept and reviewed; and pencil marks.

#[path = "../common/mod.rs"]
mod common;
mod grader;
mod pencil;
mod play;
mod tiers;
