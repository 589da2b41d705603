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

use super::{DealError, Dealt, Grade, Meter, Method, Options};
use crate::board::Cell;
use repair::Repair;
use trial::Trial;

/// A layout tried costs the board's cells, and at least this.
const LEAST_WORK_A_LAYOUT: usize = 200;
const UNIFORM_WORK: usize = 6_000_000;
/// In its place where numbers reach further than the next row. Counts are far costlier there, and would pass their limit.
const FAR_REACHING_UNIFORM_WORK: usize = 400_000;
/// If no layout within this much work could be half cleared, dealing again and again is hopeless.
const SCOUTING_WORK: usize = 200_000;

pub fn deal(options: &Options, first: Cell, meter: &mut Meter) -> Result<Dealt, DealError> {
    let mut trial = Trial::new(options, first)?;
    let work_a_layout = options.size.cells().max(LEAST_WORK_A_LAYOUT);
    let uniform_work =
        if options.size.shape().reach() > 1 { FAR_REACHING_UNIFORM_WORK } else { UNIFORM_WORK };
    let is_wanted = |grade| options.grade.is_none_or(|wanted| wanted == grade);

    let (start, mut limit) = (meter.work(), SCOUTING_WORK);
    while meter.work() - start < limit {
        meter.spend(work_a_layout)?;
        // While scouting, it matters how far a layout with a square can be cleared.
        if !trial.shuffle_and_screen(limit == uniform_work) {
            continue;
        }
        trial.restart();
        if trial.play(options.grade.unwrap_or(Grade::Hard))? && is_wanted(trial.grade) {
            return trial.dealt(Method::Uniform);
        }
        if 2 * trial.opened.len() >= trial.safe_cells {
            limit = uniform_work;
        }
    }

    let mut repair = Repair::new(options.grade.unwrap_or(Grade::Medium));
    trial.shuffle();
    loop {
        meter.spend(work_a_layout)?;
        if repair.play_through(&mut trial, meter)? {
            if is_wanted(trial.grade) {
                return trial.dealt(Method::Repair);
            }
            trial.shuffle();
        }
    }
}
