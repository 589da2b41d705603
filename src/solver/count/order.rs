//! Chooses the order in which a part's groups are walked. The fewer numbers are half met at any time, the
//! fewer states there are.

use super::Budget;
use super::frontier::Frontier;
use crate::solver::SolveError;
use crate::solver::grid::Grid;

/// A part with no more groups than this is cheap in any order.
const SMALL_PART: usize = 24;
/// Trying one more order costs about as much as walking this many states for each group.
const STATES_WORTH_A_TRY: f64 = 40.0;
const MOST_TRIES: usize = 24;

/// Which of the half-met rules to finish next.
#[derive(Clone, Copy)]
enum Pick {
    FewestGroupsLeft,
    FewestRulesOpened,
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
    /// By rule: how much of it has been walked.
    progress: Vec<Progress>,
    is_walked: Vec<bool>,
    half_met: Vec<usize>,
    /// The rules of the part, as they were finished.
    finished: Vec<usize>,
    order: Vec<usize>,
    best: Vec<usize>,
}

impl Planner {
    pub fn reset(&mut self, frontier: &Frontier) {
        self.progress.clear();
        self.progress.resize(frontier.rules.len(), Progress::default());
        self.is_walked.clear();
        self.is_walked.resize(frontier.groups.len(), false);
    }

    /// The groups of the part that holds rule `first`, or `None` if that part was planned before.
    pub fn plan(
        &mut self,
        frontier: &Frontier,
        first: usize,
        grid: &Grid,
        budget: &mut Budget,
    ) -> Result<Option<&[usize]>, SolveError> {
        if self.progress[first].groups > 0 {
            return Ok(None);
        }
        self.walk(frontier, first, Pick::FewestGroupsLeft, grid, budget)?;
        if self.order.len() <= SMALL_PART {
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
                // Where one walk ended is a far end of the part, and so a good start.
                1 | 4 | 5 => (self.finished[self.finished.len() - 1], Pick::FewestRulesOpened),
                _ => (self.finished[self.finished.len() * (tries * 7 % 19) / 19], Pick::FewestRulesOpened),
            };
            self.forget_rules();
            self.order.iter().for_each(|&group| self.is_walked[group] = false);
            self.walk(frontier, start, pick, grid, budget)?;
        }
        Ok(Some(&self.best))
    }

    fn forget_rules(&mut self) {
        self.finished.iter().for_each(|&rule| self.progress[rule] = Progress::default());
    }

    #[inline(never)]
    fn walk(
        &mut self,
        frontier: &Frontier,
        start: usize,
        pick: Pick,
        grid: &Grid,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        self.order.clear();
        self.finished.clear();
        self.half_met.clear();
        self.half_met.push(start);
        while !self.half_met.is_empty() {
            budget.spend(
                self.half_met.len() as u64 * if let Pick::FewestRulesOpened = pick { 40 } else { 5 },
            )?;
            let cost = |&at: &usize| self.cost(frontier, self.half_met[at], pick, grid);
            let rule = self.half_met.remove((0..self.half_met.len()).min_by_key(cost).unwrap_or(0));
            self.finished.push(rule);
            for group in frontier.rules[rule].groups.iter() {
                if std::mem::replace(&mut self.is_walked[group], true) {
                    continue;
                }
                self.order.push(group);
                for other in frontier.groups[group].rules.iter() {
                    if self.progress[other].groups == 0 && other != rule {
                        self.half_met.push(other);
                    }
                    self.progress[other].groups += 1;
                }
            }
        }
        Ok(())
    }

    fn cost(&self, frontier: &Frontier, index: usize, pick: Pick, grid: &Grid) -> usize {
        let rule = &frontier.rules[index];
        let groups_left = rule.groups.len() - usize::from(self.progress[index].groups);
        match pick {
            _ if groups_left == 0 => 0,
            Pick::FewestGroupsLeft => groups_left,
            Pick::FewestRulesOpened => {
                let ahead = rule.groups.iter().filter(|&group| !self.is_walked[group]);
                let is_new = |&rule: &usize| self.progress[rule].groups == 0;
                ahead.map(|group| frontier.groups[group].rules.iter().filter(is_new).count()).sum()
            }
            Pick::ByRow => rule.spot,
            Pick::ByColumn => rule.spot % grid.stride * 1024 + rule.spot / grid.stride,
        }
    }

    /// An upper bound on the states of the last walk: it takes the rules' needs to be independent.
    fn estimate_states(&mut self, frontier: &Frontier) -> f64 {
        let (mut states, mut sum) = (1.0, 0.0);
        self.finished.iter().for_each(|&rule| self.progress[rule].cells = 0);
        for &group in &self.order {
            let group = &frontier.groups[group];
            for index in group.rules.iter() {
                let (rule, walked) = (&frontier.rules[index], &mut self.progress[index].cells);
                let fewer = rule.need.min(rule.cells.saturating_sub(rule.need));
                let needs = |walked: u8| f64::from(fewer.min(walked).min(rule.cells - walked) + 1);
                states /= needs(*walked);
                *walked += group.spots.len() as u8;
                states *= needs(*walked);
            }
            sum += states;
        }
        sum
    }
}
