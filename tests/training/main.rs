//! Drills, the study of a game, and skills.

#[path = "../common/mod.rs"]
mod common;
mod drills;
mod moments;
mod player;
mod skills;
