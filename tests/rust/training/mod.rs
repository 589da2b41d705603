//! Drills, the study of a game, and skills.

mod drills;
mod moments;
mod player;
mod skills;
