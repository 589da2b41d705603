//! Telling that two records are of one game.

use super::{Game, Move, Outcome, Status};
use crate::board::Shape;
use fnv::FnvHasher;
use std::hash::Hasher;

impl Game {
    /// A number that a game keeps through every link and replay file, and that no other game is likely to have. It goes
    /// by the board, by which cells were opened when, and by the end. It has 53 bits, which JavaScript's numbers hold.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = FnvHasher::default();
        let mut add = |number: u64| hasher.write(&number.to_le_bytes());
        let (start, end) = (self.start_ms().unwrap_or(0), self.last_ms());
        for number in
            [self.size().width() as u64, self.size().height() as u64, self.status() as u64, self.time_ms()]
        {
            add(number);
        }
        // Histories hold the fingerprints of square games from before there were shapes.
        if self.size().shape() != Shape::Square {
            add(self.size().shape().place() as u64);
        }
        // A file makes a win by flags end in reveals, so those at the very end of a win are left out.
        let counts = |made: &&Move| made.ms < end || self.status() != Status::Won;
        let opens = |made: &&Move| matches!(made.outcome, Outcome::Opened(_) | Outcome::Exploded(_));
        let openings = self.moves().iter().filter(opens).filter(counts);
        for made in self.first_reveal().into_iter().chain(openings) {
            add(made.click.cell.unwrap_or(0) as u64);
            add(made.ms - start);
        }
        if let Some(layout) = self.layout() {
            hasher.write(&layout.bitmap());
        }
        hasher.finish() % (1 << f64::MANTISSA_DIGITS)
    }
}
