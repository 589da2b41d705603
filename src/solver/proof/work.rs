//! The limit on work.

/// The work that each stage of a search may take.
pub const STAGE: u64 = 10_000_000;

/// Counts steps of roughly ten nanoseconds each.
#[derive(Default)]
pub struct Work {
    pub spent: u64,
    limit: u64,
}

impl Work {
    /// Starts a stage with its own allowance, so that one which fails does not starve the next.
    pub fn allow(&mut self, steps: u64) {
        self.limit = self.spent + steps;
    }

    /// `None` once the stage has used its allowance.
    pub fn spend(&mut self, steps: usize) -> Option<()> {
        self.spent += steps as u64;
        (self.spent <= self.limit).then_some(())
    }
}
