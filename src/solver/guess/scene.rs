//! A position that has been counted, and the positions that may follow it.

use crate::solver::SolveError;
use crate::solver::count::{Counter, Tally};
use crate::solver::grid::Spot;
use crate::solver::notes::{Mark, Notes};

/// Notes in which everything certain is decided, and the chances of the rest.
pub struct Scene {
    pub notes: Notes,
    pub tally: Tally,
}

impl Scene {
    pub fn count(mut notes: Notes, counter: &mut Counter) -> Result<Self, SolveError> {
        notes.apply_singles()?;
        let mut tally = counter.count(&notes)?;
        notes.apply_tally(&tally);
        tally.frontier.retain(|&(spot, _)| notes.at[spot].mark == Mark::Undecided);
        Ok(Self { notes, tally })
    }

    /// The scene after `change`, and the chance that the change holds; `None` if it cannot.
    pub fn suppose(
        &self,
        counter: &mut Counter,
        change: &dyn Fn(&mut Notes),
    ) -> Result<Option<(Self, f64)>, SolveError> {
        let mut notes = self.notes.clone();
        change(&mut notes);
        match Self::count(notes, counter) {
            Ok(scene) => {
                let chance = scene.tally.layouts.share_of(self.tally.layouts);
                Ok(Some((scene, chance)))
            }
            Err(SolveError::Contradiction { .. }) => Ok(None),
            Err(error) => Err(error),
        }
    }

    pub fn is_undecided(&self, spot: Spot) -> bool {
        self.notes.at[spot].mark == Mark::Undecided
    }

    pub fn has_interior(&self) -> bool {
        self.notes.undecided > self.tally.frontier.len()
    }

    /// By spot, the chance of a mine in each undecided cell, and 0 elsewhere.
    pub fn risks(&self) -> Vec<f64> {
        let risk = |spot| if self.is_undecided(spot) { self.tally.interior } else { 0.0 };
        let mut risks: Vec<f64> = (0..self.notes.at.len()).map(risk).collect();
        self.tally.frontier.iter().for_each(|&(spot, risk)| risks[spot] = risk);
        risks
    }
}
