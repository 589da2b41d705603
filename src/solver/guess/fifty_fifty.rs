//! 50/50s, present and to come.
//!
//! A swap is two sets of cells, one mined and one safe, that could change places. Its walls are the cells whose
//! number would show the difference. If they are all mines, only a guess at the swap itself can ever settle it.

use super::TIE;
use crate::board::shape::Step;
use crate::solver::SolveError;
use crate::solver::count::{Budget, Counter};
use crate::solver::counted::CountedPosition;
use crate::solver::grid::{PaddedCell, PaddedGrid};
use crate::solver::knowledge::{CellState, Knowledge};

const BUDGET: Budget = Budget(10_000_000);
const LONGEST_CHAIN: usize = 32;
/// A swap with more undecided walls than this, or less likely than this at a glance, is not counted.
const MOST_WALLS: usize = 2;
const LEAST_CHANCE: f64 = 0.005;

pub struct FiftyFifties {
    /// Cells that hold a mine only in layouts where they are part of a 50/50, so that waiting cannot help.
    pub unavoidable: Vec<PaddedCell>,
    /// By padded cell, what a guess there gains: the share of games lost to a later 50/50 that its being safe
    /// rules out.
    pub relief: Vec<f64>,
}

impl FiftyFifties {
    /// If the budget runs out, no relief is given, since it would favour the cells that were looked at first.
    pub fn find(
        counted: &CountedPosition,
        risks: &[f64],
        is_in_sight: &dyn Fn(PaddedCell) -> bool,
        counter: &mut Counter,
    ) -> Self {
        let mut found = Self { unavoidable: Vec::new(), relief: vec![0.0; risks.len()] };
        counter.budget = BUDGET;
        if found.weigh_all(counted, risks, is_in_sight, counter).is_err() {
            found.relief.fill(0.0);
        }
        found
    }

    fn weigh_all(
        &mut self,
        counted: &CountedPosition,
        risks: &[f64],
        is_in_sight: &dyn Fn(PaddedCell) -> bool,
        counter: &mut Counter,
    ) -> Result<(), SolveError> {
        let mut is_chained = vec![false; risks.len()];
        let Knowledge { grid, at, .. } = &counted.knowledge;
        let by_row = [0, 1].map(|row| compact_swaps(grid, row));
        let all_sides = grid.all_sides();
        let mut swap = Vec::new();
        for cell in (0..risks.len()).filter(|&cell| counted.is_undecided(cell)) {
            let (compact, step_to) = (&by_row[grid.kind_of_row(cell)], grid.steps_from(cell));
            let is_in_the_open = |near: PaddedCell| at[near].undecided == all_sides;
            if is_in_the_open(cell) && compact.iter().flatten().all(|&step| is_in_the_open(step_to(step))) {
                continue;
            }
            let mut chain = chain(counted, cell, &mut is_chained);
            for steps in compact {
                swap.clear();
                swap.extend(steps.iter().map(|&step| step_to(step)));
                if chain.iter().all(|cell| swap.contains(cell)) {
                    chain.clear();
                }
                self.weigh(counted, risks, &swap, is_in_sight, counter)?;
            }
            if !chain.is_empty() {
                self.weigh(counted, risks, &chain, is_in_sight, counter)?;
            }
        }
        Ok(())
    }

    /// `swap` takes its cells from the two sets in turn.
    fn weigh(
        &mut self,
        counted: &CountedPosition,
        risks: &[f64],
        swap: &[PaddedCell],
        is_in_sight: &dyn Fn(PaddedCell) -> bool,
        counter: &mut Counter,
    ) -> Result<(), SolveError> {
        // Beyond a cut, unseen numbers may tell the cells apart.
        if !swap.iter().all(|&cell| counted.is_undecided(cell) && is_in_sight(cell)) {
            return Ok(());
        }
        counter.budget.spend(50)?;
        let Some(walls) = undecided_walls(counted, swap) else { return Ok(()) };
        let mines = || swap.iter().step_by(2).chain(&walls);
        let unrelated = mines().filter(|&&cell| risks[cell] == counted.count.interior);
        if !walls.is_empty() && unrelated.map(|&cell| risks[cell]).product::<f64>() < LEAST_CHANCE {
            return Ok(());
        }
        let Some((_, chance)) = counted.suppose(counter, &|knowledge| {
            mines().for_each(|&cell| knowledge.decide(cell, true));
            swap.iter().skip(1).step_by(2).for_each(|&cell| knowledge.decide(cell, false));
        })?
        else {
            return Ok(());
        };
        self.unavoidable.extend(swap.iter().filter(|&&cell| chance >= risks[cell] * (1.0 - TIE)));
        swap.iter().chain(&walls).for_each(|&cell| self.relief[cell] += chance);
        Ok(())
    }
}

/// The swaps with the fewest walls, as steps from their first cell, which lies in `row`: two neighbours that agree on
/// at least half of the cells around them, and blocks of two such pairs in which all four touch.
fn compact_swaps(grid: &PaddedGrid, row: usize) -> Vec<Vec<Step>> {
    let touch = |from: Step, to: Step| {
        grid.sides(row + from.1.unsigned_abs()).any(|(_, step)| (from.0 + step.0, from.1 + step.1) == to)
    };
    let around: Vec<Step> = grid.sides(row).map(|(_, step)| step).collect();
    let is_alike =
        |&twin: &Step| 2 * (1 + around.iter().filter(|&&near| touch(twin, near)).count()) >= around.len();
    // The later half, so that each pair is met once.
    let twins: Vec<Step> = around[around.len() / 2..].iter().copied().filter(is_alike).collect();
    let mut swaps: Vec<_> = twins.iter().map(|&twin| vec![(0, 0), twin]).collect();
    for (at, &first) in twins.iter().enumerate() {
        for &second in &twins[at + 1..] {
            let far = (first.0 + second.0, first.1 + second.1);
            if touch(first, second) && around.contains(&far) {
                swaps.push(vec![(0, 0), first, far, second]);
            }
        }
    }
    swaps
}

/// The walls that are not yet known to be mines; `None` if one is known to be safe, or too many are unknown.
fn undecided_walls(counted: &CountedPosition, swap: &[PaddedCell]) -> Option<Vec<PaddedCell>> {
    let grid = &counted.knowledge.grid;
    let (mut walls, mut count) = ([0; MOST_WALLS], 0);
    for near in (0..8 * swap.len()).map(|at| grid.neighbour(swap[at / 8], at % 8)) {
        let state = counted.knowledge.at[near].state;
        if matches!(state, CellState::Mine | CellState::Border)
            || swap.contains(&near)
            || walls.contains(&near)
        {
            continue;
        }
        let touches = |cell: PaddedCell| grid.count_around(near, |other| other == cell);
        if swap.chunks_exact(2).map(|pair| touches(pair[0]) - touches(pair[1])).sum::<i8>() != 0 {
            if state != CellState::Undecided || count == MOST_WALLS {
                return None;
            }
            walls[count] = near;
            count += 1;
        }
    }
    Some(walls[..count].to_vec())
}

/// The swap of the cells linked to `start` by numbers that have one mine in two cells; empty if there is none.
fn chain(counted: &CountedPosition, start: PaddedCell, is_chained: &mut [bool]) -> Vec<PaddedCell> {
    if !counted.knowledge.touches(start, CellState::Open) || std::mem::replace(&mut is_chained[start], true) {
        return Vec::new();
    }
    let (grid, at) = (&counted.knowledge.grid, &counted.knowledge.at);
    let mut cells = vec![(start, false)];
    let mut next = 0;
    while let Some(&(cell, side)) = cells.get(next) {
        next += 1;
        let is_link = |&near: &PaddedCell| at[near].is_clue() && at[near].undecided.count_ones() == 2;
        for link in grid.around(cell).into_iter().filter(is_link) {
            let others = grid.among(link, at[link].undecided);
            for other in others.filter(|&other| !std::mem::replace(&mut is_chained[other], true)) {
                cells.push((other, !side));
            }
        }
    }
    let (mut swap, mut places) = (vec![0; cells.len()], [0, 1]);
    for &(cell, side) in &cells {
        let place = &mut places[usize::from(side)];
        // One set is the larger if it runs past the end.
        let Some(slot) = swap.get_mut(*place) else { return Vec::new() };
        (*slot, *place) = (cell, *place + 2);
    }
    if cells.len() % 2 == 1 || cells.len() > LONGEST_CHAIN { Vec::new() } else { swap }
}
