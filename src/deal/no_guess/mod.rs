//! Boards that logic alone clears.
//!
//! A seed must give the same board in every release. So every choice here rests on the random numbers and on
//! what can be deduced, never on the order or the cost of deducing it, and the constants of this module must not
//! change.

mod alternatives;
mod mine_bits;
mod repair;
mod trial;

pub use alternatives::{Alternatives, alternatives};

use super::{DealError, Dealt, Grade, Method, Options};
use crate::board::Cell;
use repair::Repair;
use trial::Trial;

/// Work is measured in cells: a layout tried costs the board's cells, and at least this.
const LEAST_WORK_A_LAYOUT: usize = 200;
const UNIFORM_WORK: usize = 6_000_000;
/// If no layout within this much work could be half cleared, dealing again and again is hopeless.
const SCOUTING_WORK: usize = 200_000;
const MOST_WORK: usize = 40_000_000;
const WORK_A_REPORT: usize = 2_000_000;

struct Meter<'a> {
    work: usize,
    limit: usize,
    report: &'a mut dyn FnMut(f64),
}

impl Meter<'_> {
    fn spend(&mut self, work: usize) -> Result<(), DealError> {
        let reports = self.work / WORK_A_REPORT;
        self.work += work;
        if self.work > self.limit {
            return Err(DealError::NoBoardFound);
        }
        if self.work / WORK_A_REPORT > reports {
            (self.report)(self.work as f64 / self.limit as f64);
        }
        Ok(())
    }
}

pub fn deal(options: &Options, first: Cell, report: &mut dyn FnMut(f64)) -> Result<Dealt, DealError> {
    deal_within(options, first, Meter { work: 0, limit: MOST_WORK, report })
}

fn deal_within(options: &Options, first: Cell, mut meter: Meter) -> Result<Dealt, DealError> {
    let mut trial = Trial::new(options, first)?;
    let work_a_layout = options.size.cells().max(LEAST_WORK_A_LAYOUT);
    let is_wanted = |grade| options.grade.is_none_or(|wanted| wanted == grade);

    let mut limit = SCOUTING_WORK;
    while meter.work < limit {
        meter.spend(work_a_layout)?;
        // While scouting, it matters how far a layout with a square can be cleared.
        if !trial.shuffle_and_screen(limit == UNIFORM_WORK) {
            continue;
        }
        trial.restart();
        if trial.play(options.grade.unwrap_or(Grade::Hard))? && is_wanted(trial.grade) {
            return trial.dealt(Method::Uniform);
        }
        if 2 * trial.opened.len() >= trial.safe_cells {
            limit = UNIFORM_WORK;
        }
    }

    let mut repair = Repair::new(options.grade.unwrap_or(Grade::Medium));
    trial.shuffle();
    loop {
        meter.spend(work_a_layout)?;
        if repair.play_through(&mut trial, &mut meter)? {
            if is_wanted(trial.grade) {
                return trial.dealt(Method::Repair);
            }
            trial.shuffle();
        }
    }
}
