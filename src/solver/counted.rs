//! A position that has been counted, and the positions that may follow it.

use crate::solver::SolveError;
use crate::solver::count::{Counter, LayoutCount};
use crate::solver::grid::PaddedCell;
use crate::solver::knowledge::{CellState, Knowledge};

/// Knowledge in which everything certain is decided, and the chances of the rest.
pub struct CountedPosition {
    pub knowledge: Knowledge,
    pub count: LayoutCount,
}

impl CountedPosition {
    pub fn new(mut knowledge: Knowledge, counter: &mut Counter) -> Result<Self, SolveError> {
        knowledge.apply_singles()?;
        let mut count = counter.count(&knowledge)?;
        knowledge.apply_certainties(&count);
        count.frontier.retain(|&(cell, _)| knowledge.at[cell].state == CellState::Undecided);
        Ok(Self { knowledge, count })
    }

    /// The position after `change`, and the chance that the change holds; `None` if it cannot.
    pub fn suppose(
        &self,
        counter: &mut Counter,
        change: &dyn Fn(&mut Knowledge),
    ) -> Result<Option<(Self, f64)>, SolveError> {
        let mut knowledge = self.knowledge.clone();
        change(&mut knowledge);
        match Self::new(knowledge, counter) {
            Ok(counted) => {
                let chance = counted.count.layouts.share_of(self.count.layouts);
                Ok(Some((counted, chance)))
            }
            Err(SolveError::Contradiction { .. }) => Ok(None),
            Err(error) => Err(error),
        }
    }

    pub fn is_undecided(&self, cell: PaddedCell) -> bool {
        self.knowledge.at[cell].state == CellState::Undecided
    }

    pub fn has_interior(&self) -> bool {
        self.knowledge.undecided > self.count.frontier.len()
    }

    /// By padded cell, the chance of a mine in each undecided cell, and 0 elsewhere.
    pub fn risks(&self) -> Vec<f64> {
        let risk = |cell| if self.is_undecided(cell) { self.count.interior } else { 0.0 };
        let mut risks: Vec<f64> = (0..self.knowledge.at.len()).map(risk).collect();
        self.count.frontier.iter().for_each(|&(cell, risk)| risks[cell] = risk);
        risks
    }
}
