//! The limit on the search for a board.

use super::DealError;

const REPORTS: usize = 20;

/// Counts work in cells dealt, and reports the share of its limit that is used.
pub(crate) struct Meter<'a> {
    work: usize,
    limit: usize,
    report: &'a mut dyn FnMut(f64),
}

impl<'a> Meter<'a> {
    /// What one board may take. Which seeds get a board depends on it, so it must not fall.
    pub const MOST_WORK: usize = 40_000_000;

    pub fn new(limit: usize, report: &'a mut dyn FnMut(f64)) -> Self {
        Self { work: 0, limit, report }
    }

    pub fn work(&self) -> usize {
        self.work
    }

    pub fn spend(&mut self, work: usize) -> Result<(), DealError> {
        let work_a_report = self.limit / REPORTS;
        let reports = self.work / work_a_report;
        self.work += work;
        if self.work > self.limit {
            return Err(DealError::NoBoardFound);
        }
        if self.work / work_a_report > reports {
            (self.report)(self.work as f64 / self.limit as f64);
        }
        Ok(())
    }
}
