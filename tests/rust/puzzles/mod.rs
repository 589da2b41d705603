//! Puzzles: that each meets its tier, and how one is played, kept and reviewed; and pencil marks.

mod grader;
mod grading;
mod pencil;
mod play;
mod tiers;
