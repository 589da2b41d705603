//! Chooses the order in which a component's groups are walked. The fewer numbers are half met at any time, the
//! fewer states there are.

use super::frontier::Frontier;
use super::{Budget, USUAL_GROUPS};
use crate::solver::SolveError;
use crate::solver::grid::PaddedGrid;

/// A component with no more groups than this is cheap in any order.
const SMALL_COMPONENT: usize = 24;
/// Trying one more order costs about as much as walking this many states for each group.
const STATES_WORTH_A_TRY: f64 = 40.0;
const MOST_TRIES: usize = 24;

/// Which of the half-met equations to finish next.
#[derive(Clone, Copy)]
enum Pick {
    FewestGroupsLeft,
    FewestEquationsOpened,
    ByRow,
    ByColumn,
}

#[derive(Clone, Copy, Default)]
struct Progress {
    groups: u8,
    cells: u8,
}

#[derive(Default)]
pub struct Planner {
    /// By equation: how much of it has been walked.
    progress: Vec<Progress>,
    is_walked: Vec<bool>,
    half_met: Vec<usize>,
    /// The equations of the component, as they were finished.
    finished: Vec<usize>,
    order: Vec<usize>,
    best: Vec<usize>,
}

impl Planner {
    pub fn new() -> Self {
        let list = || Vec::with_capacity(USUAL_GROUPS);
        Self { half_met: list(), finished: list(), order: list(), ..Self::default() }
    }

    pub fn reset(&mut self, frontier: &Frontier) {
        self.progress.clear();
        self.progress.resize(frontier.equations.len(), Progress::default());
        self.is_walked.clear();
        self.is_walked.resize(frontier.groups.len(), false);
    }

    /// The groups of the component that holds equation `first`, or `None` if that component was planned before.
    pub fn plan(
        &mut self,
        frontier: &Frontier,
        first: usize,
        grid: &PaddedGrid,
        budget: &mut Budget,
    ) -> Result<Option<&[usize]>, SolveError> {
        if self.progress[first].groups > 0 {
            return Ok(None);
        }
        self.walk(frontier, first, Pick::FewestGroupsLeft, grid, budget)?;
        if self.order.len() <= SMALL_COMPONENT {
            return Ok(Some(&self.order));
        }
        let mut fewest = f64::INFINITY;
        for tries in 1..=MOST_TRIES {
            let states = self.estimate_states(frontier);
            if tries == 1 || states < fewest {
                fewest = states;
                self.best.clone_from(&self.order);
            }
            if fewest < STATES_WORTH_A_TRY * (tries * self.order.len()) as f64 {
                break;
            }
            let (start, pick) = match tries {
                2 => (first, Pick::ByRow),
                3 => (first, Pick::ByColumn),
                // Where one walk ended is a far end of the component, and so a good start.
                1 | 4 | 5 => (self.finished[self.finished.len() - 1], Pick::FewestEquationsOpened),
                _ => {
                    (self.finished[self.finished.len() * (tries * 7 % 19) / 19], Pick::FewestEquationsOpened)
                }
            };
            self.forget_equations();
            self.order.iter().for_each(|&group| self.is_walked[group] = false);
            self.walk(frontier, start, pick, grid, budget)?;
        }
        Ok(Some(&self.best))
    }

    fn forget_equations(&mut self) {
        self.finished.iter().for_each(|&equation| self.progress[equation] = Progress::default());
    }

    fn walk(
        &mut self,
        frontier: &Frontier,
        start: usize,
        pick: Pick,
        grid: &PaddedGrid,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        self.order.clear();
        self.finished.clear();
        self.half_met.clear();
        self.half_met.push(start);
        while !self.half_met.is_empty() {
            budget.spend(
                self.half_met.len() as u64 * if let Pick::FewestEquationsOpened = pick { 40 } else { 5 },
            )?;
            let cost = |&at: &usize| self.cost(frontier, self.half_met[at], pick, grid);
            let next = (0..self.half_met.len()).min_by_key(cost).unwrap_or(0);
            let equation = self.half_met.remove(next);
            self.finished.push(equation);
            for group in frontier.equations[equation].groups.iter() {
                if std::mem::replace(&mut self.is_walked[group], true) {
                    continue;
                }
                self.order.push(group);
                for other in frontier.groups[group].equations.iter() {
                    if self.progress[other].groups == 0 && other != equation {
                        self.half_met.push(other);
                    }
                    self.progress[other].groups += 1;
                }
            }
        }
        Ok(())
    }

    fn cost(&self, frontier: &Frontier, index: usize, pick: Pick, grid: &PaddedGrid) -> usize {
        let equation = &frontier.equations[index];
        let groups_left = equation.groups.len() - usize::from(self.progress[index].groups);
        match pick {
            _ if groups_left == 0 => 0,
            Pick::FewestGroupsLeft => groups_left,
            Pick::FewestEquationsOpened => {
                let ahead = equation.groups.iter().filter(|&group| !self.is_walked[group]);
                let is_new = |&equation: &usize| self.progress[equation].groups == 0;
                ahead.map(|group| frontier.groups[group].equations.iter().filter(is_new).count()).sum()
            }
            Pick::ByRow => equation.clue,
            Pick::ByColumn => equation.clue % grid.stride * 1024 + equation.clue / grid.stride,
        }
    }

    /// An upper bound on the states of the last walk: it takes the equations' needs to be independent.
    fn estimate_states(&mut self, frontier: &Frontier) -> f64 {
        let (mut states, mut sum) = (1.0, 0.0);
        self.finished.iter().for_each(|&equation| self.progress[equation].cells = 0);
        for &group in &self.order {
            let group = &frontier.groups[group];
            for index in group.equations.iter() {
                let (equation, walked) = (&frontier.equations[index], &mut self.progress[index].cells);
                let fewer = equation.need.min(equation.cells.saturating_sub(equation.need));
                let needs = |walked: u8| f64::from(fewer.min(walked).min(equation.cells - walked) + 1);
                states /= needs(*walked);
                *walked += group.cells.len() as u8;
                states *= needs(*walked);
            }
            sum += states;
        }
        sum
    }
}
